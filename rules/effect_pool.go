package rules

import (
	"cmp"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Hurt takes from a pool, with nothing between: damage goes by Deal. At 0 in a vital one the combatant goes down.
func (s *Step) Hurt(c *state.Combatant, pool sheet.Stat, n int) {
	s.movePool(c, pool, -max(n, 0))
	if s.CannotStand(c) {
		s.KnockOut(c)
	}
}

// CannotStand reports whether a combatant is out of health, or meets the game's own condition for being down.
func (f *Fight) CannotStand(c *state.Combatant) bool {
	return f.System.OutOfHealth(c) || f.System.Down != nil && f.System.Down(f, c)
}

// Heal adds to a pool. Any healing of a vital one gets the combatant up, unless another is still empty or it is dead.
func (s *Step) Heal(c *state.Combatant, pool sheet.Stat, n int) {
	if c.Down && c.Is(state.Dead) && s.System.Field(pool).Vital {
		s.Note("%s is dead, and past healing.", c)
		return
	}
	s.movePool(c, pool, max(n, 0))
	if n > 0 && s.System.Field(pool).Vital {
		Revive(s, c)
	}
}

// Pay spends from a pool, or refuses. hint says how to get more.
func (s *Step) Pay(c *state.Combatant, pool sheet.Stat, cost int, hint string) error {
	err := s.CheckPay(c, pool, cost, hint)
	if err == nil && cost > 0 {
		s.movePool(c, pool, -cost)
		if s.Meter != nil {
			s.Meter.Paid(c, pool, cost)
		}
	}
	return err
}

// CheckPay refuses what Step.Pay would.
func (f *Fight) CheckPay(c *state.Combatant, pool sheet.Stat, cost int, hint string) error {
	switch have := c.Pool(pool).N; {
	case have >= cost:
		return nil
	case !f.Public().SeesFigures(c.OwnedByGM()): // a dropped plan's refusal is read by all
		return Refuse("That costs %d %s, and %s has too little. %v", cost, f.System.Field(pool).Title(), c, Hint("%s", hint))
	default:
		return Refuse("That costs %d %s, and %s has %d. %v", cost, f.System.Field(pool).Title(), c, have, Hint("%s", hint))
	}
}

func (s *Step) movePool(c *state.Combatant, pool sheet.Stat, by int) {
	s.System.FillPools(c)
	v := c.Pool(pool)
	if s.Quiet {
		if n := min(max(v.N+by, 0), v.Max); n != v.N {
			c.WritePool(pool, sheet.Value{N: n, Max: v.Max})
		}
		return
	}
	f := s.System.Field(pool)
	change := state.PoolChange{Who: c.Name, Pool: f.Title(), Amount: by, From: v.N, Max: v.Max, Vital: f.Vital, Concealed: c.OwnedByGM()}
	change.To = min(max(v.N+by, 0), v.Max)
	if s.actor != nil && f.Vital {
		change.By = s.actor.Name
	}
	if change.To != v.N {
		c.Set(pool, sheet.Value{N: change.To, Max: v.Max})
	}
	if e := (state.Event{Kind: state.EventPool, Pool: &change, Secret: c.Secret}); f.Vital && !c.OwnedByGM() {
		s.emitFelt(e)
	} else {
		s.Emit(e)
	}
}

// NoteTally tells how a number that leads to being down has moved. With isHarm, a rise counts as damage.
func (s *Step) NoteTally(c *state.Combatant, name string, by int, isHarm bool) {
	e := state.Event{Kind: state.EventNote, Text: c.Name + ": " + name + " " + markdown.Signed(by) + ".", Secret: c.Secret, Facts: state.Facts{Subject: c.Name}}
	if isHarm {
		e.Harm = max(by, 0)
	}
	if c.OwnedByGM() {
		s.Emit(e)
	} else {
		s.emitFelt(e)
	}
}

// KnockOut puts a combatant down, whatever its pools hold, until it is healed.
func (s *Step) KnockOut(c *state.Combatant) {
	if c.Down {
		return
	}
	c.Down = true
	if !s.Quiet {
		s.emitFelt(state.Event{Kind: state.EventDown, Text: c.Name + " is down.", Secret: c.Secret})
	}
	TakeOutOfPlay(s, c, Fell)
}

// TakeOutOfPlay ends whatever hung on a combatant who fell or left.
func TakeOutOfPlay(s *Step, c *state.Combatant, how ChangeKind) {
	if how == Fell && len(s.Table.Plans[c.ID].Queue)+len(s.Table.Plans[c.ID].Declared) > 0 {
		s.PingOwner(c)
		s.Note("What %s had queued is dropped.", c)
	}
	s.SetPlan(c.ID, state.Plan{})
	StopRepeats(s, func(in state.StoredDeed) bool { return slices.Contains(in.Targets, c.ID) })
	s.Game.React(s, Change{Kind: how, Who: c})
	dropQuestions(s, c)
	if s.OnOut != nil {
		s.OnOut(c, how)
	}
	if counted := !s.Quiet && s.State.Started && !c.Secret && !c.Object() && (how == Fell || !c.Down); !counted {
		return
	} else if left := s.SidesStanding(); len(left) == 1 && left[0] != c.Side {
		NoteDecided(s, left[0])
	}
}

// NoteDecided tells the table that one side alone stands, whoever brought that about.
func NoteDecided(s *Step, left state.Side) {
	text := "Only one side is left standing: " + string(left) + ". The fight stays open until the GM uses /combat end."
	s.Resolution.Events = append(s.Resolution.Events, state.Event{Kind: state.EventNote, Text: text})
}

// Revive gets a fallen combatant up if it has health, on the nearest free square if its own is taken.
func Revive(s *Step, c *state.Combatant) {
	if c.Down && !s.CannotStand(c) {
		s.Note("%s gets up.", c)
		if !c.At.IsZero() && s.Sharing(c, c.At) != nil {
			c.At = cmp.Or(s.FindRoom(c, c.At), c.At)
			s.Redraw(c)
			s.Note("That square is taken, so %s stands at %s.", c, c.At)
		}
		c.Down = false
		s.Game.React(s, Change{Kind: Rose, Who: c})
	}
}

// Improve moves a number for good: in the fight, and on the sheet that the combatant came from.
func (s *Step) Improve(c *state.Combatant, stat sheet.Stat, by int) {
	base, given := c.Stats[stat]
	if !given {
		base = s.System.Field(stat).DefaultValue()
	}
	c.SetStats(c.Stats.With(stat, sheet.Value{N: base.N + by}))
	change := state.SheetChange{Sheet: c.Sheet, Stat: stat, N: by}
	if c.Sheet.Owner != "" { // once for a sheet, however many copies of it are fighting
		s.Resolution.Sheets = lists.With(lists.Without(s.Resolution.Sheets, func(other state.SheetChange) bool { return other == change }), change)
	}
}
