package actions

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// MakeCheck rolls the game's own test for some characters. It takes no action, and is no undo step.
type MakeCheck struct {
	Who                []*state.Combatant // from Speakers or StandIn
	What, Against, Say string
	Skill              bool // What is the whole name of a skill, which they may all lack
	Secret             bool // for the GM's eyes, and the roller's
}

func (a MakeCheck) Apply(s *rules.Step) error {
	subject, err := rules.CheckSubject{Name: a.What}, error(nil)
	if !a.Skill {
		subject, err = FindCheckSubject(s.System, a.What, a.Who)
	}
	err = cmp.Or(err, beginCheck(s, &subject, a.Who, a.Against, a.Say))
	if err != nil {
		return err
	}
	if seen := s.Public().Among(a.Who); len(a.Who) == 1 || len(seen) == 1 {
		s.Headline("%s makes a check: %s", append(slices.Clip(seen), a.Who...)[0], subject.Name)
	} else {
		s.Headline("A group check: %s", subject.Name)
	}
	rules.ShowPortrait(s)
	var rolled bool
	var refused error
	for _, c := range a.Who {
		c = cmp.Or(s.Combatant(c.ID), c) // the step's own copy, as a roll may use up an effect
		err := s.System.AbilityCheck(s, c, subject.Of(c))
		refused = cmp.Or(refused, err)
		if err != nil {
			s.NoteNotDone(c, " does not roll.", err)
			continue
		}
		rolled = true
	}
	if !rolled {
		return refused
	}
	for i := range s.Resolution.Events {
		s.Resolution.Events[i].Secret = s.Resolution.Events[i].Secret || a.Secret
	}
	return nil
}

// AskCheck calls on some characters' players to roll a check.
type AskCheck struct {
	Who                []*state.Combatant
	What, Against, Say string
	ID                 uint64 // for the button
}

func (a AskCheck) Apply(s *rules.Step) error {
	subject, err := FindCheckSubject(s.System, a.What, a.Who)
	err = cmp.Or(err, beginCheck(s, &subject, a.Who, a.Against, a.Say))
	if err != nil {
		return err
	}
	seen := s.Public().Among(a.Who)
	if seen == nil {
		return rules.Refuse("%s is secret, and asking would show it. Leave ask: out, and it is rolled for you alone.", a.Who[0])
	}
	for _, c := range seen {
		s.PingOwner(c)
	}
	s.SetActor(nil) // the words are the GM's
	s.Resolution.Asks = a.ID
	s.Headline("The GM asks for a check: %s", subject.Name)
	if subject.Against == nil {
		s.Note("To roll: %s.", state.NameList(seen))
	} else {
		s.Note("To roll, against %d: %s.", *subject.Against, state.NameList(seen))
	}
	return nil
}

func beginCheck(s *rules.Step, subject *rules.CheckSubject, who []*state.Combatant, against, say string) (err error) {
	beginTalk(s, who...)
	s.Say, err = rules.CleanNarration(say)
	if err != nil || names.Tidy(against) == "" {
		return err
	}
	n, err := sheet.ParseNumber("against", against, -sheet.MaxNumber, sheet.MaxNumber)
	subject.Against = &n
	return err
}
