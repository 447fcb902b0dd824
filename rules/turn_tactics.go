package rules

import (
	"errors"
	"fmt"
	"slices"

	"riposte/rules/dice"
)

// A Tactician chooses for the combatants that play themselves. Package tactics is one; without any, they wait.
type Tactician interface {
	// Choose picks a legal action for someone who is up, by some rules or else by default. It changes nothing.
	// src is for picking at random, and holds none of the GM's entered dice.
	Choose(f *Fight, c *Combatant, rules string, src dice.Source) Decision
}

// A Decision is a choice, and the line of the rules that made it.
type Decision struct {
	Choice
	Line int    // from 1, or 0 for the default
	Text string // that line, if everyone may read it
}

// TacticsOf gives the rules that a combatant plays by, and whether somebody set them: a built-in's own were not.
func (f *Fight) TacticsOf(c *Combatant) (rules string, set bool) {
	rules = f.Table.Orders[c.ID].Tactics
	return rules, rules != ""
}

// onTactics reports whether a combatant's turns are played for it without waiting.
func (f *Fight) onTactics(c *Combatant) bool {
	orders := f.Table.Orders[c.ID]
	_, set := f.TacticsOf(c)
	return orders.Auto || orders.Away && set
}

// playTactics does what a combatant's tactics choose. Should that fail after all, as dice that cannot be rolled do, the turn is skipped.
func playTactics(s *Step, c *Combatant) error {
	decision := Decision{Choice: Choice{Verb: Wait}}
	if rules, _ := s.TacticsOf(c); s.System.Tactician != nil {
		decision = s.System.Tactician.Choose(s.Fight, c, rules, s.dice)
	}
	err := s.carryOut(func() error {
		switch {
		case s.quiet:
		case decision.Line == 0:
			s.remark("By default tactics.")
		case decision.Text == "":
			s.remark(fmt.Sprintf("By tactics, line %d.", decision.Line))
		default:
			s.remark(fmt.Sprintf("By tactics, line %d: %s.", decision.Line, decision.Text))
		}
		return s.do(s.deedOf(c, decision.Choice), "")
	})
	if _, refused := errors.AsType[*Refusal](err); !refused || s.quiet {
		return err
	}
	c = s.Combatant(c.ID)
	skip(s, c, "is skipped")
	s.noteNotDone(c, "'s tactics failed.", err)
	return nil
}

// delegate has a combatant's tactics play the turn that is now.
func delegate(s *Step, c *Combatant) {
	s.resolution.Kind, s.State.Pacing.Delegated = Play, with(s.State.Pacing.Delegated, c.ID)
}

// nobodyLeft reports whether rounds would follow one another with no person to wait for.
func (f *Fight) nobodyLeft() bool {
	if !f.together() && !slices.ContainsFunc(f.State.Combatants, f.onTactics) {
		return false
	}
	return !slices.ContainsFunc(f.view().Rows, func(row Row) bool { return row.Who.Able() && !row.Dormant && f.attended(row.Who) })
}

// attended reports whether a person chooses for a combatant.
func (f *Fight) attended(c *Combatant) bool {
	orders := f.Table.Orders[c.ID]
	return !orders.Auto && !orders.Away
}

// held reports whether a round that would play itself waits for the GM to let it.
func (f *Fight) held() bool { return f.State.Pacing.Held && f.nobodyLeft() }
