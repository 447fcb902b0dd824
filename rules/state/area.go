package state

import "riposte/rules/grid"

// MaxAreas is how many a fight holds.
const MaxAreas = 50

// An Area stays where it was laid, or moves with someone. Whoever is inside has its Effect, marked as Inside.
// Its Effect also says whose it is and how long it lasts.
type Area struct {
	Effect  Effect        `json:"effect"`
	Squares []grid.Square `json:"squares,omitempty"` // none if it follows someone, or there is no map; never written to
	Center  grid.Square   `json:"center,omitzero"`
	Follows ID            `json:"follows,omitempty"`
	Radius  int           `json:"radius,omitempty"` // around whom it follows, in squares
	Heading grid.Heading  `json:"heading,omitzero"` // of a line that goes out from whom it follows
	Side    Side          `json:"side,omitempty"`   // its source's
	Affects Affected      `json:"affects,omitempty"`

	Harmful     bool `json:"harmful,omitempty"` // automatic moves go round it
	Quiet       bool `json:"quiet,omitempty"`   // nobody is told who is inside
	Rough       bool `json:"rough,omitempty"`
	Thick       bool `json:"thick,omitempty"`    // twice as slow as rough
	Headwind    bool `json:"headwind,omitempty"` // it is rough on the way toward its source
	Whole       bool `json:"whole,omitempty"`    // it holds only those who are wholly inside
	Fence       bool `json:"fence,omitempty"`    // only its edge blocks moves, inward and outward
	BlocksMoves bool `json:"blocks_moves,omitempty"`
	BlocksSight bool `json:"blocks_sight,omitempty"`
	Stops       []ID `json:"stops,omitempty"` // those whose moves it blocks, if not everyone's
}

// Affected says whom an area takes in. The zero value is everyone.
type Affected string

// Those whom an area may be limited to.
const (
	AffectsOthers  Affected = "others" // all but its source
	AffectsAllies  Affected = "allies" // its source too
	AffectsEnemies Affected = "enemies"
)

// Takes reports whether the area does anything to a combatant who is in it.
func (a *Area) Takes(c *Combatant) bool {
	switch a.Affects {
	case AffectsOthers:
		return c.ID != a.Effect.Source
	case AffectsAllies:
		return c.Side == a.Side
	case AffectsEnemies:
		return c.Side != a.Side
	}
	return true
}

// Gives reports whether an effect is that of being inside this area, or another of its name and source.
func (a *Area) Gives(e *Effect) bool {
	return e.Inside && e.Source == a.Effect.Source && e.Name == a.Effect.Name
}
