package rules

import (
	"cmp"
	"slices"

	"riposte/rules/internal/names"
)

// A Trial is what one check tests.
type Trial struct {
	Name    string
	Field   Stat // empty for a skill
	Trained bool // the character has the skill
	Bonus   int  // and this is its bonus
	Against *int // nil if no number was given
}

// An AbilityCheck rolls a trial for a character, who may be in no fight, or refuses one that the game cannot test.
type AbilityCheck func(*Step, *Combatant, Trial) (Roll, error)

// MakeCheck rolls the game's own test for some characters. It spends nothing, and is no undo step.
type MakeCheck struct {
	Who                []*Combatant // from Personas or StandIn
	What, Against, Say string
	Skill              bool // What is the whole name of a skill, which they may all lack
	Secret             bool // for the GM's eyes, and the roller's
}

func (a MakeCheck) apply(s *Step) error {
	trial, err := Trial{Name: a.What}, error(nil)
	if !a.Skill {
		trial, err = s.System.FindTrial(a.What, a.Who)
	}
	if err = cmp.Or(err, beginCheck(s, &trial, a.Who, a.Against, a.Say)); err != nil {
		return err
	}
	if seen := s.Public().Among(a.Who); len(a.Who) == 1 || len(seen) == 1 {
		s.Headline("%s makes a check: %s", append(slices.Clip(seen), a.Who...)[0], trial.Name)
	} else {
		s.Headline("A group check: %s", trial.Name)
	}
	showPortrait(s)
	check := s.System.AbilityCheck
	if check == nil {
		check = plainCheck
	}
	var rolled bool
	var refused error
	for _, c := range a.Who {
		roll, err := check(s, c, trial.of(c))
		if refused = cmp.Or(refused, err); err != nil {
			s.noteNotDone(c, " does not roll.", err)
			continue
		}
		rolled = true
		s.Report(c, roll)
	}
	if !rolled {
		return refused
	}
	for i := range s.resolution.Events {
		s.resolution.Events[i].Secret = s.resolution.Events[i].Secret || a.Secret
	}
	return nil
}

// AskCheck calls on some characters' players to roll a check.
type AskCheck struct {
	Who                []*Combatant
	What, Against, Say string
	ID                 uint64 // for the button
}

func (a AskCheck) apply(s *Step) error {
	trial, err := s.System.FindTrial(a.What, a.Who)
	if err = cmp.Or(err, beginCheck(s, &trial, a.Who, a.Against, a.Say)); err != nil {
		return err
	}
	seen := s.Public().Among(a.Who)
	if seen == nil {
		return Refuse("%s is secret, and asking would show it. Leave ask: out, and it is rolled for you alone.", a.Who[0])
	}
	for _, c := range seen {
		s.pingOwner(c)
	}
	s.SetActor(nil) // the words are the GM's
	s.resolution.Asks = a.ID
	s.Headline("The GM asks for a check: %s", trial.Name)
	if trial.Against == nil {
		s.Note("To roll: %s.", nameList(seen))
	} else {
		s.Note("To roll, against %d: %s.", *trial.Against, nameList(seen))
	}
	return nil
}

func beginCheck(s *Step, trial *Trial, who []*Combatant, against, say string) (err error) {
	beginTalk(s, who...)
	if s.say, err = CleanProse(say); err != nil || names.Tidy(against) == "" {
		return err
	}
	n, err := ParseNumber("against", against, -MaxNumber, MaxNumber)
	trial.Against = &n
	return err
}

// of fills in a character's own bonus in a skill.
func (t Trial) of(c *Combatant) Trial {
	for _, e := range c.EntriesOf(Skill) {
		if t.Field == "" && Fold(e.Name) == Fold(t.Name) {
			t.Trained, t.Bonus = true, e.Int(SkillBonus)
		}
	}
	return t
}

// Unveiled is a player's secret check as they may read it themselves.
func (r *Resolution) Unveiled() *Resolution {
	own := *r
	own.Events = slices.Clone(r.Events)
	for i := range own.Events {
		own.Events[i].Secret = false
	}
	return &own
}

// plainCheck is the default AbilityCheck: the game's check die, plus the field or the skill's bonus.
func plainCheck(s *Step, c *Combatant, t Trial) (Roll, error) {
	read, against := s.Reader(c), 0
	if t.Against != nil {
		against = *t.Against
	}
	if t.Field == "" {
		const skill Stat = "skill"
		t.Field, read = skill, func(stat Stat) Value {
			if stat == skill {
				return Value{N: t.Bonus}
			}
			return s.Stat(c, stat)
		}
	} else if s.System.Field(t.Field).IsPool() && c.GMs() && !s.Public().counts(true) {
		return Roll{}, Refuse("That would give away its %s, which foe-health conceals.", t.Field)
	}
	return t.Judge(s.System.RollCheck(read, s, t.Field, against)), nil
}

// Judge shows a roll for the trial, with its verdict if there was a number to meet.
func (t Trial) Judge(sum *Sum, passed bool) Roll {
	roll := Roll{Label: t.Name, Sum: sum}
	if t.Against != nil {
		roll.Against, roll.Verdict = Base("", *t.Against), "failure"
		if passed {
			roll.Verdict = "success"
		}
	}
	return roll
}
