package fifth

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// deathSaves are those of someone dying.
type deathSaves struct {
	Successes int `json:"successes,omitempty"`
	Failures  int `json:"failures,omitempty"`
}

const (
	deathSaveDC = 10
	firstAidDC  = 10
)

// fall is what 0 hit points mean: a player's character is dying, and anything else is dead.
func (g *game) fall(s *rules.Step, c *state.Combatant) {
	c.Unmark(dodging)
	switch {
	case c.Object() || c.Is(state.Dead):
	case c.Hero:
		g.beginDying(s, c)
		s.Note("%s is dying.", c)
	default:
		c.Mark(state.Dead)
	}
}

// arriveDown is for one who enters at 0. A character whose sheet is not dead is stable (H).
func (g *game) arriveDown(c *state.Combatant) {
	if c.Hero {
		g.become(c, state.Stable)
	} else if !c.Object() {
		g.become(c, state.Dead)
	}
}

// become makes a combatant one of dying, stable and dead, or with "" none, and clears its death saves.
func (g *game) become(c *state.Combatant, current state.Condition) {
	for _, old := range []state.Condition{state.Dying, state.Stable, state.Dead} {
		c.Unmark(old)
	}
	delete(g.Lifeline, c.ID)
	if current != "" {
		c.Mark(current)
	}
}

func (g *game) beginDying(s *rules.Step, c *state.Combatant) {
	g.become(c, state.Dying)
	g.Enter(s, g, c) // it has no turn yet if it came in at 0
}

func (g *game) stabilize(s *rules.Step, c *state.Combatant) {
	g.become(c, state.Stable)
	s.Note("%s is stable.", c)
}

func (g *game) die(s *rules.Step, c *state.Combatant) {
	g.become(c, state.Dead)
	if !c.Down {
		s.Hurt(c, sheet.HP, c.Stats[sheet.HP].N)
	}
	s.Note("%s dies.", c)
}

// rise leaves someone who was unconscious prone, until its turn.
func (g *game) rise(c *state.Combatant) {
	if firstOf(c, state.Dying, state.Stable) != "" && !listsWord(c, immune, prone) {
		c.Mark(prone)
		g.Roused = lists.With(lists.Without(g.Roused, is(c)), c.ID)
	}
	g.become(c, "")
}

// deathSave succeeds on 10 or more. A 1 is two failures, and a 20 gives back a hit point in time for the turn.
func (g *game) deathSave(s *rules.Step, c *state.Combatant) {
	roll := saveEdge(s.Fight, c, "").roll(s).Add(string(allSaves), s.Int(c, allSaves))
	result, verdict := deathSaves{Failures: 1}, "failure"
	switch {
	case roll.Natural() == 20:
		verdict = "natural 20"
	case roll.Natural() == 1:
		result, verdict = deathSaves{Failures: 2}, "two failures (natural 1)"
	case roll.Total >= deathSaveDC:
		result, verdict = deathSaves{Successes: 1}, "success"
	}
	s.Report(c, state.Roll{Label: "death save", Sum: roll, Versus: "DC", Against: state.Base("", deathSaveDC), Verdict: verdict})
	if roll.Natural() == 20 {
		s.Heal(c, sheet.HP, 1)
	} else {
		g.tally(s, c, result)
	}
}

// woundAtZero is a failed death save, or two from a critical hit. It ends being stable.
func (g *game) woundAtZero(s *rules.Step, c *state.Combatant, critical bool) {
	if !c.Is(state.Dying) {
		g.beginDying(s, c)
	}
	if critical {
		g.tally(s, c, deathSaves{Failures: 2})
	} else {
		g.tally(s, c, deathSaves{Failures: 1})
	}
}

// tally counts death saves. The third of a kind settles it.
func (g *game) tally(s *rules.Step, c *state.Combatant, more deathSaves) {
	saves := g.Lifeline[c.ID]
	saves.Successes, saves.Failures = saves.Successes+more.Successes, saves.Failures+more.Failures
	switch {
	case saves.Failures >= 3:
		g.die(s, c)
	case saves.Successes >= 3:
		g.stabilize(s, c)
	default:
		if g.Lifeline == nil {
			g.Lifeline = map[state.ID]deathSaves{}
		}
		g.Lifeline[c.ID] = saves
		s.Note("%s's death saves: %d made, %d failed.", c, saves.Successes, saves.Failures)
	}
}

func checkStabilize(f *rules.Fight, d rules.Deed) error {
	if len(d.Targets) != 1 || !d.Targets[0].Is(state.Dying) {
		return rules.Refuse("/stabilize needs a target who is dying.")
	}
	return f.CheckRange(d, d.Targets[0], 0)
}

// firstAid is a Wisdom (Medicine) check.
func (g *game) firstAid(s *rules.Step, d rules.Deed) {
	s.Headline("%s gives %s first aid", d.Actor, d.Targets[0])
	if passesCheck(s, d, firstAidDC, medicine) {
		g.stabilize(s, d.Targets[0])
	}
}
