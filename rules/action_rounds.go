package rules

import "slices"

// Start rolls initiative.
type Start struct{ Ambush string }

func (a Start) apply(s *Step) error {
	sides := s.Sides()
	if s.State.Started {
		return Refuse("The fight has started already.")
	} else if len(sides) < 2 {
		return Refuse("A fight needs two sides. Players enter with /join, and foes with /gm add.")
	}
	var ambush Ambush
	if a.Ambush != "" {
		side, err := PickWord("side", a.Ambush, append(sides, "both")...)
		if err != nil {
			return err
		}
		if ambush.Both = !slices.Contains(sides, side); !ambush.Both {
			ambush.Side = side
			s.private = s.mentionsSecret([]any{side})
		}
	}
	s.State.Started = true
	s.Headline("%s begins", s.Name)
	for _, c := range s.State.Combatants { // the map may have been laid out after they joined
		takeStartSquare(s, c)
	}
	if err := s.game.Start(s, ambush); err != nil {
		return err
	}
	if ambush.Side != "" {
		spring(s, ambush.Side)
	}
	openRound(s)
	return nil
}

// needsTurns refuses what only makes sense while turns are being taken.
func needsTurns(s *Step) error {
	if !s.State.Started {
		return Refuse("The fight has not started. Use /combat start.")
	} else if q := s.State.Question; q != nil {
		defender := s.answerer(*q)
		return Refuse("%s must answer an attack first. You can answer for them, for example with /take-hit as:%s.", defender, defender)
	}
	return nil
}

// SkipTurn skips the target's turn, or that of everyone who is up.
type SkipTurn struct{ Target string }

func (a SkipTurn) apply(s *Step) error {
	if err := needsTurns(s); err != nil {
		return err
	}
	up := s.Awaited()
	if a.Target != "" {
		named, _, err := s.group(a.Target)
		if err != nil {
			return err
		}
		if !s.Declaring() {
			up = s.Up() // one who lurks may be up, and not awaited
		}
		if up = without(up, func(c *Combatant) bool { return !slices.Contains(named, c) }); up == nil {
			return Refuse("%s is not up; the turn is with %s.", nameList(named), s.awaitedNames(s.viewer))
		}
	} else if len(up) == 0 {
		return Refuse("Nobody is up. Heal or add someone, or use /combat end.")
	}
	for _, c := range up {
		if s.Declaring() {
			miss(s, c)
			s.Headline("The round does not wait for %s", c)
		} else {
			skip(s, c, "is skipped")
		}
	}
	return nil
}

// NextRound drops the turns that are left.
type NextRound struct{ Reroll bool }

func (a NextRound) apply(s *Step) error {
	if err := needsTurns(s); err != nil {
		return err
	}
	s.Headline("The GM ends round %d", s.State.Round)
	return nextRound(s, a.Reroll)
}

// SetInitiative sets initiative totals.
type SetInitiative struct{ Target, Value string }

func (a SetInitiative) apply(s *Step) error {
	total, err := ParseNumber("value", a.Value, -MaxNumber, MaxNumber)
	if err != nil {
		return err
	} else if !s.State.Started {
		return Refuse("There is no initiative before /combat start. To choose the rolls, use /gm dice first.")
	}
	return forEachTarget(s, a.Target, "The GM sets initiative", func(c *Combatant) error {
		if c.Object() {
			return Refuse("%s is an object, and has no initiative.", c)
		}
		s.Note("%s is now at %d.", c, total)
		return s.game.SetInitiative(s, c, total)
	})
}

// SetRule switches a rule for one fight.
type SetRule struct{ Name, Value string }

func (a SetRule) apply(s *Step) error {
	rule, err := s.System.findRule(a.Name)
	if err != nil {
		return err
	}
	value, err := rule.Parse(a.Value)
	if err != nil {
		return err
	}
	was := s.together()
	s.State.Rules = withKey(s.State.Rules, rule.Name, value)
	s.Headline("The rule %s is now %s", rule.Name, value)
	if s.State.Started && s.together() != was {
		switchPace(s)
	}
	return nil
}

// switchPace makes a new moment, as the table now waits for others. What was declared for a round not yet played becomes a queue.
func switchPace(s *Step) {
	s.State.Turn = s.newID()
	for _, c := range s.State.Combatants {
		plan := s.Table.Plans[c.ID]
		s.setPlan(c.ID, Plan{Queue: s.stepsOf(c, plan), Repeat: plan.Repeat})
	}
}
