package rules

import (
	"cmp"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Fight is an Encounter opened under its game's rules, for reading. It serves one goroutine.
type Fight struct {
	*state.Encounter
	System *System
	Game   Game

	// Queueing has IsLegal and Legal say what may be queued, whoever is up. It is set only while a menu is drawn.
	Queueing bool

	// BetweenFights marks one that stands in for a party's deed, and is thrown away.
	BetweenFights bool

	// Steps counts those of the game's rules that have been run on this Fight, as a measure of the time taken.
	Steps int

	// Still is a number that holds while nothing in the fight changes, so that what was read of it need not be again. 0 promises nothing.
	Still  int
	stills int

	BuildChanges int // in a Run, it grows whenever anyone's Build may have changed

	paths   pathMemory
	surveys surveyMemory
	args    *lists.Index[string, *listedArgs]
	unarmed *sheet.Entry     // as Fists last made it
	Sight   *grid.SightCache // in a Run
	Sums    *SumPool         // in a Run
	Kept    any              // what the game keeps for the length of a Run, from one fight to the next
}

// Read opens an encounter of this game.
func (sys *System) Read(e *state.Encounter) (*Fight, error) {
	f := &Fight{Encounter: e, System: sys}
	return f, f.LoadGame()
}

// HoldStill promises that the fight does not change until Still is set to 0.
func (f *Fight) HoldStill() {
	f.stills++
	f.Still = f.stills
}

// Combatant finds a combatant, or returns nil if it has left.
func (f *Fight) Combatant(id state.ID) *state.Combatant {
	for _, c := range f.State.Combatants {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Stat is a combatant's stat as it stands now, with defaults, effects and gear applied.
func (f *Fight) Stat(c *state.Combatant, stat sheet.Stat) sheet.Value {
	return f.StatOf(c, f.System.Field(stat))
}

// StatOf is Stat for a field that has been looked up.
func (f *Fight) StatOf(c *state.Combatant, field *sheet.Field) sheet.Value {
	if v := c.Build().Steady(field); v != nil {
		return *v
	}
	modifiers := func() sheet.Modifiers {
		if f.System.Conditional {
			return withFeatures{f, c}
		}
		return c
	}
	if c.Cached() {
		return c.Cache.Stat(f.System.Schema, field, modifiers)
	}
	return f.System.Value(c.Stats, modifiers(), field.Name)
}

// withFeatures adds to a combatant's effects and gear what its game's features do as things stand.
type withFeatures struct {
	fight *Fight
	who   *state.Combatant
}

func (w withFeatures) Modifier(stat sheet.Stat) int {
	return w.who.Modifier(stat) + w.fight.Game.Modifier(w.fight, w.who, stat)
}

// Int is Stat for a number, or for the current value of a pool.
func (f *Fight) Int(c *state.Combatant, stat sheet.Stat) int { return f.Stat(c, stat).N }

// Has reports whether a combatant has an optional field.
func (f *Fight) Has(c *state.Combatant, stat sheet.Stat) bool {
	return c.Holds(f.System.Field(stat))
}

// Sides lists the sides in the order they entered.
func (f *Fight) Sides() []state.Side { return state.SidesOf(f.State.Combatants) }

// Members lists a side's combatants in the order they entered.
func (f *Fight) Members(side state.Side) []*state.Combatant {
	return lists.Without(f.State.Combatants, func(c *state.Combatant) bool { return c.Side != side })
}

// Up lists who may act now: nobody before the start, while a defense is asked, or while a round is being declared.
func (f *Fight) Up() []*state.Combatant {
	if !f.State.Started || f.Ended || f.State.Question != nil || f.Declaring() {
		return nil
	}
	up := f.Game.Up(f)
	if slices.ContainsFunc(up, CannotAct) {
		return lists.Without(up, CannotAct)
	}
	return up
}

// CannotAct reports whether a combatant is gone, unable or losing its turns.
func CannotAct(c *state.Combatant) bool { return c == nil || !c.Able() || c.LosesTurns() }

// Awaited lists whom the table is waiting for: whoever is asked, else those yet to declare, else whoever is up and does not lurk.
func (f *Fight) Awaited() []*state.Combatant {
	if q := f.State.Question; q != nil && !f.Ended {
		return []*state.Combatant{f.Answerer(*q)}
	} else if f.Declaring() {
		return f.Undeclared()
	}
	return f.inSight(f.Up())
}

// Moment identifies what the table is waiting for, a question or a turn. Buttons carry it.
func (f *Fight) Moment() state.ID {
	if q := f.State.Question; q != nil {
		return q.ID
	}
	return f.State.Turn
}

// Controller is the member who plays a combatant.
func (f *Fight) Controller(c *state.Combatant) state.UserID { return cmp.Or(c.Player, f.Table.GM) }

// Of keeps those of some combatants that a member plays.
func (f *Fight) Of(user state.UserID, among []*state.Combatant) []*state.Combatant {
	return lists.Without(among, func(c *state.Combatant) bool { return !f.plays(user, c) })
}

// SidesStanding counts as the players would, so that its announcement gives no secret away.
func (f *Fight) SidesStanding() []state.Side {
	var sides []state.Side
	for _, c := range f.State.Combatants {
		if c.Able() && !c.Secret && !slices.Contains(sides, c.Side) {
			sides = append(sides, c.Side)
		}
	}
	return sides
}

// Decided reports whether fewer than two sides stand. A secret combatant counts only in its own turn,
// or the way in which the others play on would tell of it.
func (f *Fight) Decided() bool { return f.oneSideStands(false) }

// AllDecided reports whether fewer than two sides stand, counting the secret too.
func (f *Fight) AllDecided() bool { return f.oneSideStands(true) }

func (f *Fight) oneSideStands(countSecret bool) bool {
	all := f.State.Combatants
	counts := func(c *state.Combatant) bool { return c.Able() && (!c.Secret || countSecret || f.State.Place.Holds(c)) }
	first := slices.IndexFunc(all, counts)
	for i := len(all) - 1; i > first; i-- { // as sides mostly enter one after the other
		if counts(all[i]) && !lists.Same(all[i].TrueSide(), all[first].TrueSide()) {
			return false
		}
	}
	return true
}

// Lurks reports whether a combatant's turns go by with nobody waiting for it, as waiting would give it away.
func (f *Fight) Lurks(c *state.Combatant) bool { return c.Secret && c.Side != f.State.Springing }

// inSight leaves out those who lurk, unless that would leave nobody.
func (f *Fight) inSight(up []*state.Combatant) []*state.Combatant {
	if !slices.ContainsFunc(up, IsSecret) {
		return up
	} else if seen := lists.Without(up, f.Lurks); seen != nil {
		return seen
	}
	return up
}

// TurnStatus is the game's, with what effects and summoning take away. Before the start, everyone has a turn to come.
func (f *Fight) TurnStatus(c *state.Combatant) TurnStatus {
	if !f.State.Started {
		return TurnStatus{}
	}
	status := f.Game.TurnStatus(f, c)
	status.Busy = status.Busy || c.LosesTurns()
	status.Done = status.Done || served(c.Summoned, f.State.Round) // it leaves before its turn
	status.Dormant = status.Dormant || c.LosesTurnsForGood()
	return status
}

// View lays out the tracker: by side until the start, and then as the game does.
func (f *Fight) View() View {
	if f.State.Started {
		return f.Game.View(f)
	}
	var view View
	for _, side := range f.Sides() {
		for _, c := range f.Members(side) {
			view.Rows = append(view.Rows, Row{Who: c, BySide: true})
		}
	}
	return view
}

// AwaitedNames says whom the table waits for. With nobody in sight, that is the GM.
func (f *Fight) AwaitedNames(v Viewer) string {
	if seen := v.Among(f.Awaited()); len(seen) > 0 {
		return state.NameList(seen)
	}
	return "the GM"
}

// IsQuiet reports whether the fight is a Run's, so that text which takes time to make can be left out. No rule may depend on it.
func (f *Fight) IsQuiet() bool { return f.Sums != nil }
