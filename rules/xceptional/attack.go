package xceptional

import (
	"slices"

	"riposte/rules"
)

// A style is an offensive Combat Rank, the defensive one that answers it, and the class that excels in both.
type style struct {
	attack, defense rules.Stat
	score           rules.Stat // Strike's and Resist's are the author's examples (A); the rest follow from those and the classes (H)
	class           class
	kind            rules.AttackKind
}

var styles = []style{
	{strike, parry, rage, brawler, rules.Melee},
	{aim, dodge, grace, shooter, rules.Ranged},
	{focus, resist, precognition, mentalist, rules.Magic},
}

func findStyle(match func(style) bool) style { return styles[slices.IndexFunc(styles, match)] }

// classStyle is what a character attacks with unless told otherwise (H).
func classStyle(f *rules.Fight, c *rules.Combatant) style {
	return findStyle(func(st style) bool { return st.class == class(f.Stat(c, combatClass).Word) })
}

func (g *game) attack(s *rules.Step, d rules.Deed) error {
	c := d.Actor
	target, err := d.Victim()
	if err != nil {
		return err
	}
	st := classStyle(s.Fight, c)
	if with := rules.Stat(d.Args[rules.With]); with != "" {
		st = findStyle(func(st style) bool { return st.attack == with })
	}
	s.Reveal(c)
	s.Headline("%s attacks %s with %s", c, target, title(st.attack))
	shift, err := st.shift(s, d)
	if err != nil {
		return err
	}
	if err := st.checkReach(s, d, target); err != nil {
		return err
	}
	if newTest(s.Fight, c, st.attack, st.score, shift).roll(s, "hit", "miss") {
		g.Named = rules.Stat(d.Args[hitParam])
		s.Ask(c, target, st.kind, st.question(s.Fight))
	}
	return nil
}

// shift reads bonus: as steps along the ladder of ranks (A). Focus is for Mentalists alone, and never unskilled.
func (st style) shift(s *rules.Step, d rules.Deed) (by int, err error) {
	if typed := d.Args[rules.Bonus]; typed != "" {
		if by, err = rules.ParseNumber("In Xceptional, bonus shifts the rank, so it", typed, -rules.MaxNumber, rules.MaxNumber); err != nil {
			return 0, err
		}
	}
	switch r := rankOf(s.Fight, d.Actor, st.attack); {
	case r == barred:
		return 0, rules.Refuse("Only a Mentalist can use Focus. %s can attack with:strike or with:aim.", d.Actor)
	case st.attack == focus && r.shifted(by) <= unskilled:
		return 0, rules.Refuse("Focus cannot be used unskilled, and that bonus shifts it below rank 1. Attack with:strike or with:aim instead.")
	case by != 0:
		s.Note("A declared bonus of %+d shifts %s from %v to %v.", by, title(st.attack), r, r.shifted(by))
	}
	return by, nil
}

// checkReach holds Strike to an adjacent target, Aim to a distant one in sight, and Focus to any in sight.
func (st style) checkReach(s *rules.Step, d rules.Deed, target *rules.Combatant) error {
	switch gap, err := s.Measure(d, target); {
	case err != nil:
		return err
	case st.attack == strike && gap.Known && !gap.Adjacent:
		return s.Overrulable(d, rules.Refuse("%s is %s away, and Strike needs an adjacent target. /move closer first, or attack with:aim.", target, s.Far(gap.Length)))
	case st.attack == strike:
		return nil
	case st.attack == aim && gap.Adjacent:
		return s.Overrulable(d, rules.Refuse("%s is adjacent, and Aim needs a distant target. /move away first, or attack with:strike.", target))
	}
	return s.CheckReach(d, target, rules.MaxNumber)
}
