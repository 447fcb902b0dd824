package xceptional

import (
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// awardAdvances gives one Advance to each target, or else to every player character.
// It passes over the Maxed Out, unless they were named (H).
func awardAdvances(s *rules.Step, d rules.Deed) error {
	targets, named := d.Targets, d.Targets != nil && !d.FromGroup
	if targets == nil {
		targets = slices.DeleteFunc(slices.Clone(s.State.Combatants), func(c *state.Combatant) bool { return !c.Hero })
	}
	if len(targets) == 0 {
		return rules.Refuse("This fight has no player characters. Say who gets the Advance with target:.")
	}
	s.Headline("The GM awards an Advance")
	for _, c := range targets {
		switch {
		case c.Stats[advances].N < maxedOut:
			advance(s, c)
		case named:
			return rules.Refuse("%s is Maxed Out: nobody advances more than %d times.", c, maxedOut)
		default:
			s.Note("%s is Maxed Out, and is passed over.", c)
		}
	}
	return nil
}

func advance(s *rules.Step, c *state.Combatant) {
	before := *c
	s.Improve(c, advances, 1)
	news := ""
	for _, name := range combatRanks {
		if was, now := s.Stat(&before, name), s.Stat(c, name); now != was {
			news += ", " + title(name) + " " + was.String() + " → " + now.String()
		}
	}
	if c.Stats[advances].N == maxedOut {
		news += ", and is Maxed Out"
	}
	s.Note("%s reaches Advance %d%s.", c, c.Stats[advances].N, news)
}
