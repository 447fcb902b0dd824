package fifth

import (
	"riposte/rules"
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
func (g *game) fall(s *rules.Step, c *rules.Combatant) {
	c.Unmark(dodging)
	switch {
	case c.Object() || c.Is(rules.Dead):
	case c.Hero:
		g.beginDying(s, c)
		s.Note("%s is dying.", c)
	default:
		c.Mark(rules.Dead)
	}
}

// arriveDown is for one who enters at 0. A character whose sheet is not dead is stable (H).
func (g *game) arriveDown(c *rules.Combatant) {
	if c.Hero {
		g.become(c, rules.Stable)
	} else if !c.Object() {
		g.become(c, rules.Dead)
	}
}

// become makes a combatant one of dying, stable and dead, or with "" none, and clears its death saves.
func (g *game) become(c *rules.Combatant, state rules.Condition) {
	for _, old := range []rules.Condition{rules.Dying, rules.Stable, rules.Dead} {
		c.Unmark(old)
	}
	if delete(g.Lifeline, c.ID); state != "" {
		c.Mark(state)
	}
}

func (g *game) beginDying(s *rules.Step, c *rules.Combatant) {
	g.become(c, rules.Dying)
	g.Enter(s, g, c) // it has no turn yet if it came in at 0
}

func (g *game) stabilize(s *rules.Step, c *rules.Combatant) {
	g.become(c, rules.Stable)
	s.Note("%s is stable.", c)
}

func (g *game) die(s *rules.Step, c *rules.Combatant) {
	if g.become(c, rules.Dead); !c.Down {
		s.Hurt(c, rules.HP, c.Stats[rules.HP].N)
	}
	s.Note("%s dies.", c)
}

// rise leaves someone who was unconscious prone, until its turn.
func (g *game) rise(c *rules.Combatant) {
	if firstOf(c, rules.Dying, rules.Stable) != "" && !lists(c, immune, prone) {
		c.Mark(prone)
		g.Roused = plus(minus(g.Roused, is(c)), c.ID)
	}
	g.become(c, "")
}

// deathSave succeeds on 10 or more. A 1 is two failures, and a 20 gives back a hit point in time for the turn.
func (g *game) deathSave(s *rules.Step, c *rules.Combatant) {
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
	s.Report(c, rules.Roll{Label: "death save", Sum: roll, Versus: "DC", Against: rules.Base("", deathSaveDC), Verdict: verdict})
	if roll.Natural() == 20 {
		s.Heal(c, rules.HP, 1)
	} else {
		g.tally(s, c, result)
	}
}

// woundAtZero is a failed death save, or two from a critical hit. It ends being stable.
func (g *game) woundAtZero(s *rules.Step, c *rules.Combatant, critical bool) {
	if !c.Is(rules.Dying) {
		g.beginDying(s, c)
	}
	if critical {
		g.tally(s, c, deathSaves{Failures: 2})
	} else {
		g.tally(s, c, deathSaves{Failures: 1})
	}
}

// tally counts death saves. The third of a kind settles it.
func (g *game) tally(s *rules.Step, c *rules.Combatant, more deathSaves) {
	saves := g.Lifeline[c.ID]
	saves.Successes, saves.Failures = saves.Successes+more.Successes, saves.Failures+more.Failures
	switch {
	case saves.Failures >= 3:
		g.die(s, c)
	case saves.Successes >= 3:
		g.stabilize(s, c)
	default:
		if g.Lifeline == nil {
			g.Lifeline = map[rules.ID]deathSaves{}
		}
		g.Lifeline[c.ID] = saves
		s.Note("%s's death saves: %d made, %d failed.", c, saves.Successes, saves.Failures)
	}
}

func checkStabilize(f *rules.Fight, d rules.Deed) error {
	if len(d.Targets) != 1 || !d.Targets[0].Is(rules.Dying) {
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
