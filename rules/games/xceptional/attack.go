package xceptional

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A style is an offensive Combat Rank, the defensive one that answers it, and the class that excels in both.
type style struct {
	attack, defense sheet.Stat
	score           sheet.Stat // Strike's and Resist's are the author's examples (A); the rest follow from those and the classes (H)
	class           class
	kind            state.AttackKind
}

var styles = []style{
	{strike, parry, rage, brawler, state.Melee},
	{aim, dodge, grace, shooter, state.Ranged},
	{focus, resist, precognition, mentalist, state.Magic},
}

func findStyle(match func(style) bool) style { return styles[slices.IndexFunc(styles, match)] }

// classStyle is what a character attacks with unless told otherwise (H).
func classStyle(f *rules.Fight, c *state.Combatant) style {
	return findStyle(func(st style) bool { return st.class == class(f.Stat(c, combatClass).Word) })
}

func styleOf(f *rules.Fight, d rules.Deed) style {
	if with := sheet.Stat(d.Args[rules.With]); with != "" {
		return findStyle(func(st style) bool { return st.attack == with })
	}
	return classStyle(f, d.Actor)
}

// shiftOf reads bonus: as steps along the ladder of ranks (A).
func shiftOf(d rules.Deed) (int, error) {
	if d.Args[rules.Bonus] == "" {
		return 0, nil
	}
	return sheet.ParseNumber("In Xceptional, bonus shifts the rank, so it", d.Args[rules.Bonus], -sheet.MaxNumber, sheet.MaxNumber)
}

// checkAttack keeps Focus for Mentalists alone, and never unskilled.
func checkAttack(f *rules.Fight, d rules.Deed) error {
	target, err := d.Victim()
	if err != nil {
		return err
	}
	st := styleOf(f, d)
	switch shift, err := shiftOf(d); {
	case err != nil:
		return err
	case st.attack != focus:
	case rankOf(f, d.Actor, focus) == barred:
		return rules.Refuse("Only a Mentalist can use Focus. %s can attack with:strike or with:aim.", d.Actor)
	case rankOf(f, d.Actor, focus).shifted(shift) <= unskilled:
		return rules.Refuse("Focus cannot be used unskilled, and that bonus shifts it below rank 1. Attack with:strike or with:aim instead.")
	}
	return st.checkRange(f, d, target)
}

// checkRange holds Strike to an adjacent target, Aim to a distant one in sight, and Focus to any in sight.
func (st style) checkRange(f *rules.Fight, d rules.Deed, target *state.Combatant) error {
	switch gap, err := f.Measure(d, target); {
	case err != nil || d.IgnoresRange():
		return err
	case st.attack == strike && gap.Known && !gap.Adjacent:
		return rules.Refuse("%s is %s away, and Strike needs an adjacent target. /move closer first, or attack with:aim.", target, f.LengthText(gap.Length))
	case st.attack == strike:
		return nil
	case st.attack == aim && gap.Adjacent:
		return rules.Refuse("%s is adjacent, and Aim needs a distant target. /move away first, or attack with:strike.", target)
	}
	return f.CheckRange(d, target, sheet.MaxNumber)
}

func (g *game) attack(s *rules.Step, d rules.Deed) {
	c, target, st := d.Actor, d.Targets[0], styleOf(s.Fight, d)
	s.Reveal(c)
	s.Headline("%s attacks %s with %s", c, target, titles[st.attack])
	shift, _ := shiftOf(d)
	if shift != 0 {
		r := rankOf(s.Fight, c, st.attack)
		s.Note("A declared bonus of %+d shifts %s from %v to %v.", shift, title(st.attack), r, r.shifted(shift))
	}
	if newTest(s.Fight, c, st.attack, st.score, shift).roll(s, "hit", "miss") {
		g.Named = sheet.Stat(d.Args[hitParam])
		s.Ask(c, target, st.kind, st.question(s.Fight))
	}
}
