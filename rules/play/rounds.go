package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Start rolls initiative.
type Start struct{ Ambush string }

func (a Start) Apply(s *rules.Step) error {
	sides := s.Sides()
	if s.State.Started {
		return rules.Refuse("The fight has started already.")
	} else if len(sides) < 2 {
		return rules.Refuse("A fight needs two sides. Players enter with /join, and foes with /gm add.")
	}
	var ambush rules.Ambush
	if a.Ambush != "" {
		side, err := names.PickWord("side", a.Ambush, append(sides, "both")...)
		if err != nil {
			return err
		}
		ambush.Both = !slices.Contains(sides, side)
		if !ambush.Both {
			ambush.Side = side
			s.Private = s.MentionsSecret([]any{side})
		}
	}
	s.State.Started = true
	s.Headline("%s begins", s.Name)
	for _, c := range s.State.Combatants { // the map may have been laid out after they joined
		rules.TakeStartSquare(s, c)
	}
	rules.NoteUnplaced(s)
	if err := s.Game.Start(s, ambush); err != nil {
		return err
	}
	if ambush.Side != "" {
		spring(s, ambush.Side)
	}
	openRound(s)
	return nil
}

// needsTurns refuses what only makes sense while turns are being taken.
func needsTurns(s *rules.Step) error {
	if !s.State.Started {
		return rules.Refuse("The fight has not started. Use /combat start.")
	} else if q := s.State.Question; q != nil && q.Name != "" {
		return rules.Refuse("%s must answer a question first. You can answer for them, with its buttons.", s.Answerer(*q))
	} else if q != nil {
		defender := s.Answerer(*q)
		return rules.Refuse("%s must answer an attack first. You can answer for them, for example with /take-hit as:%s.", defender, defender)
	}
	return nil
}

// SkipTurn skips the target's turn, or that of everyone who is up.
type SkipTurn struct{ Target string }

func (a SkipTurn) Apply(s *rules.Step) error {
	if err := needsTurns(s); err != nil {
		return err
	}
	up := s.Awaited()
	if a.Target != "" {
		named, _, err := s.Group(a.Target)
		if err != nil {
			return err
		}
		if !s.Declaring() {
			up = s.Up() // one who lurks may be up, and not awaited
		}
		up = lists.Without(up, func(c *state.Combatant) bool { return !slices.Contains(named, c) })
		if up == nil {
			return rules.Refuse("%s is not up; the turn is with %s.", state.NameList(named), s.AwaitedNames(s.CallerView))
		}
	} else if len(up) == 0 {
		return rules.Refuse("Nobody is up. Heal or add someone, or use /combat end.")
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

func (a NextRound) Apply(s *rules.Step) error {
	if err := needsTurns(s); err != nil {
		return err
	}
	s.Headline("The GM ends round %d", s.State.Round)
	return nextRound(s, a.Reroll)
}

// SetInitiative sets initiative totals.
type SetInitiative struct{ Target, Value string }

func (a SetInitiative) Apply(s *rules.Step) error {
	total, err := sheet.ParseNumber("value", a.Value, -sheet.MaxNumber, sheet.MaxNumber)
	if err != nil {
		return err
	} else if !s.State.Started {
		return rules.Refuse("There is no initiative before /combat start. To choose the rolls, use /gm dice first.")
	}
	return rules.ForEachTarget(s, a.Target, "The GM sets initiative", func(c *state.Combatant) error {
		if c.Object() {
			return rules.Refuse("%s is an object, and has no initiative.", c)
		}
		s.Note("%s is now at %d.", c, total)
		return s.Game.SetInitiative(s, c, total)
	})
}

// SetRule switches a rule for one fight.
type SetRule struct{ Name, Value string }

func (a SetRule) Apply(s *rules.Step) error {
	rule, err := s.System.FindRule(a.Name)
	if err != nil {
		return err
	}
	value, err := rule.Parse(a.Value)
	if err != nil {
		return err
	}
	was := s.Together()
	s.State.Rules = lists.WithKey(s.State.Rules, rule.Name, value)
	s.Headline("The rule %s is now %s", rule.Name, value)
	if s.State.Started && s.Together() != was {
		switchPace(s)
	}
	return nil
}

// switchPace makes a new moment, as the table now waits for others. What was declared for a round not yet played becomes a queue.
func switchPace(s *rules.Step) {
	s.State.Turn = s.NewID()
	for _, c := range s.State.Combatants {
		plan := s.Table.Plans[c.ID]
		s.SetPlan(c.ID, state.Plan{Queue: StepsOf(s.Fight, c, plan), Repeat: plan.Repeat})
	}
}
