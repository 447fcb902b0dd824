package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The senses, in feet.
const (
	darkvision  sheet.Stat = "darkvision"
	blindsight  sheet.Stat = "blindsight"
	truesight   sheet.Stat = "truesight"
	tremorsense sheet.Stat = "tremorsense"
)

// A light is how well a place is lit.
type light string

const (
	sunLight    light = "sun"
	brightLight light = "bright"
	dimLight    light = "dim"
	noLight     light = "dark"
)

const (
	lightRule       state.RuleName  = "light"
	hidden          state.Condition = "hidden"
	witchSightFeet                  = 30
	devilsSightFeet                 = 120
)

// lightOn is the light where someone stands: by its tags, or else the fight's.
func (g *game) lightOn(f *rules.Fight, c *state.Combatant) light {
	around := light(f.Rule(lightRule))
	switch {
	case g.Tagged(c, "darkness"):
		return noLight
	case g.Tagged(c, "sunlight"):
		return sunLight
	case g.Tagged(c, "light") && around != sunLight:
		return brightLight
	case g.Tagged(c, "dark"):
		around = noLight
	case g.Tagged(c, "dim"):
		around = dimLight
	}
	if around == noLight || around == dimLight {
		return lampLight(f, c, around)
	}
	return around
}

// A look is one combatant's at another. With no map, each sense reaches (H).
type look struct {
	*game
	f        *rules.Fight
	who, at  *state.Combatant
	measured bool
	feet     int
}

func (g *game) look(f *rules.Fight, who, at *state.Combatant) look {
	gap := f.Gap(who, at)
	return look{g, f, who, at, gap.Known, feetOf(gap.Length)}
}

func (l *look) by(sense sheet.Stat) bool { return l.f.Int(l.who, sense) >= max(l.feet, 1) }

func (l *look) piercesDarkness() bool {
	return l.by(truesight) || l.feet <= devilsSightFeet && l.Tagged(l.who, "devils-sight")
}

// through reports whether either stands in fog or the like, or on a map whether some lies between them.
func (l *look) through(tag string) bool {
	if l.Tagged(l.who, tag) || l.Tagged(l.at, tag) {
		return true
	}
	return l.measured && len(l.f.State.Areas) > 0 && slices.ContainsFunc(l.f.State.Areas, func(a state.Area) bool {
		return l.AreaTagged(&a, tag) && !l.f.AreaIsSecret(&a) && !l.f.State.Map.Paint(l.f.AreaSquares(&a), grid.Wall).Sees(l.who.Space().Facing(l.at.Space()))
	})
}

// byEye reports whether eyes show the other.
func (l *look) byEye() bool {
	switch {
	case l.who.Is(blinded) || l.Tagged(l.who, "eyeless") || l.through("fog") && !l.who.Tagged("sees-through-fog"):
		return false
	case l.who.Tagged("averted") && l.Tagged(l.at, "gaze"):
		return false
	case l.at.Is(invisible) && !l.Tagged(l.at, "outlined") && !l.Tagged(l.who, "see-invisible") && !l.by(truesight) && !l.piercesDisguise():
		return false
	case l.through("darkness"):
		return l.piercesDarkness()
	}
	return l.lightOn(l.f, l.at) != noLight || l.by(darkvision) || l.piercesDarkness()
}

// inView is sees, hiding aside. Tremorsense misses whatever is flying.
func (g *game) inView(f *rules.Fight, who, other *state.Combatant) bool {
	if who == nil || other == nil || who.ID == other.ID {
		return who != nil && other != nil
	}
	l := g.look(f, who, other)
	if (!l.measured || f.InLine(who, other)) && (l.byEye() || l.by(blindsight)) {
		return true
	}
	return l.by(tremorsense) && !flying(f, other)
}

// sees reports whether someone perceives another well enough to aim, by any sense.
func (g *game) sees(f *rules.Fight, who, other *state.Combatant) bool {
	if !g.inView(f, who, other) {
		return false
	}
	return who.Side == other.Side || !other.Is(hidden) || slices.Contains(state.IDs(g.Counter(f, other.ID, foundBy).Group), who.ID)
}

// seesSquare reports whether someone would see a creature that stood on a square.
func (g *game) seesSquare(f *rules.Fight, who *state.Combatant, square grid.Square) bool {
	return g.inView(f, who, &state.Combatant{At: square, Stats: sheet.Stats{}})
}

// seesDimly reports whether poor light or the like gives someone disadvantage on noticing another.
func (g *game) seesDimly(f *rules.Fight, who, other *state.Combatant) bool {
	if who == nil || other == nil {
		return false
	}
	l, there := g.look(f, who, other), g.lightOn(f, other)
	dim := (there == noLight || there == dimLight && !l.by(darkvision)) && !l.piercesDarkness()
	return (dim || g.Tagged(other, "haze") || g.Tagged(who, "enthralled")) && !l.by(blindsight)
}

// What cover adds to AC and to Dexterity saves.
const (
	halfCover          = 2
	threeQuartersCover = 5
)

// namedCover is what the GM has said that someone has, with or without a map.
func (g *game) namedCover(c *state.Combatant) int {
	switch {
	case g.Tagged(c, "three-quarters-cover") || g.Tagged(c, "total-cover"):
		return threeQuartersCover
	case g.Tagged(c, "half-cover"):
		return halfCover
	}
	return 0
}

// coverFrom is someone's cover by walls: half for up to two hidden corners, and three-quarters for more. Neighbors have none (H).
func (g *game) coverFrom(f *rules.Fight, c *state.Combatant, from grid.Space) int {
	cover := g.namedCover(c)
	own, theirs := c.Space().Facing(from)
	if c.At.IsZero() || from.At.IsZero() || own == theirs || own.Adjacent(theirs) {
		return cover
	}
	switch corners := f.Sight.HiddenCorners(f.State.Map, c.Space(), from); {
	case corners > 2:
		return threeQuartersCover
	case corners > 0:
		return max(cover, halfCover)
	}
	return cover
}

// coverAgainst is coverFrom an attacker, with half cover from any creature that stands between them.
func (g *game) coverAgainst(f *rules.Fight, c, attacker *state.Combatant) int {
	if c == nil || attacker == nil {
		return 0
	}
	cover := g.coverFrom(f, c, attacker.Space())
	if gap := f.Gap(c, attacker); cover > 0 || !gap.Known || gap.Adjacent {
		return cover
	}
	own, theirs := c.Space().Facing(attacker.Space())
	for _, other := range f.State.Combatants {
		if other.ID != c.ID && other.ID != attacker.ID && !other.Down && !other.Secret && other.Space().Between(own, theirs) {
			return halfCover
		}
	}
	return 0
}

// piercesDisguise reports whether Witch Sight shows one whom a spell of illusion or transmutation has made invisible.
func (l *look) piercesDisguise() bool {
	conceals := func(e state.Effect) bool {
		return e.Origin != nil && slices.Contains(e.Conditions(), invisible) && slices.Contains([]string{"illusion", "transmutation"}, e.Origin.Word(school))
	}
	return l.feet <= witchSightFeet && l.Tagged(l.who, "witch-sight") && slices.ContainsFunc(l.at.Effects, conceals)
}
