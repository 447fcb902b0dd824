package rules

import (
	"errors"
	"slices"

	"riposte/rules/dice"
)

// A Tactician chooses for the combatants that play themselves. Package tactics is one; without any, they wait.
type Tactician interface {
	// Choose picks a legal action for someone who is up, by some rules or else by default. It changes nothing.
	// src is for picking at random, and holds none of the GM's entered dice.
	Choose(f *Fight, c *Combatant, rules string, src dice.Source) Decision
	// Check refuses typed rules that have a fault, or gives their lines properly spelled. Those are stored with semicolons between.
	Check(typed string, scope Scope) (lines []string, err error)
	// Lines parts stored rules again.
	Lines(rules string) []string
	// Rename replaces each combatant's name in stored rules. A line is dropped if one of its names becomes empty.
	Rename(rules string, rename func(name string) string) string
}

// A Decision is a choice, and the line of the rules that made it.
type Decision struct {
	Choice
	Line int    // from 1, or 0 for the default
	Text string // as much of that line as everyone may read
	Once bool   // the line leaves the turn's action unspent, and is not to be played again in this turn

	Permitted bool // Fight.Permits has just passed the choice, so a Run need not check it again
}

// An Adviser is a game that knows something which default tactics should do before all else, such as standing up.
type Adviser interface {
	Advise(f *Fight, c *Combatant) (choice Choice, ok bool)
}

// An Appraiser is a game that knows better than an entry's dice what an attack, spell or item is worth to default tactics.
type Appraiser interface {
	// Appraise gives the harm that a choice can be expected to do, and the choice with any option that improves it.
	// mean is the average of its entry's damage dice. The choice may be out of reach, or its weapon not in hand.
	Appraise(f *Fight, c *Combatant, choice Choice, mean float64) (improved Choice, worth float64)
}

// Advice is what the game, if it is an Adviser, would have a combatant do first.
func (f *Fight) Advice(c *Combatant) (choice Choice, ok bool) {
	if adviser, is := f.game.(Adviser); is {
		return adviser.Advise(f, c)
	}
	return choice, false
}

// Appraise is the game's, if it is an Appraiser. Otherwise a choice is worth the mean of its dice.
func (f *Fight) Appraise(c *Combatant, choice Choice, mean float64) (improved Choice, worth float64) {
	if appraiser, is := f.game.(Appraiser); is {
		return appraiser.Appraise(f, c, choice, mean)
	}
	return choice, mean
}

// TacticsOf gives the rules that a combatant plays by, and whether somebody set them: a built-in's own were not.
// What the GM wrote for a combatant does not go with it to a player.
func (f *Fight) TacticsOf(c *Combatant) (rules string, set bool) {
	orders := f.Table.Orders[c.ID]
	lent := !f.gmPlays(c)
	switch {
	case orders.Tactics == NoTactics:
		return "", false
	case orders.Tactics != "" && (!orders.GMs || !lent):
		return orders.Tactics, true
	case c.Sheet.Owner == "" || c.Tactics == "":
		return c.Tactics, false
	case lent && !c.Hero && c.Player != c.Sheet.Owner:
		return "", false
	}
	return c.Tactics, true
}

// onTactics reports whether a combatant's turns are played for it without waiting.
func (f *Fight) onTactics(c *Combatant) bool {
	orders := f.Table.Orders[c.ID]
	_, set := f.TacticsOf(c)
	return orders.Auto || orders.Away && set
}

func playTactics(s *Step, c *Combatant) error { return playDecision(s, c, decide(s, c)) }

// playInPlace is playTactics for one who has come to where it was sent, and stays there.
func playInPlace(s *Step, c *Combatant) error {
	decision := decide(s, c)
	travels := FindParam(s.System.Verb(decision.Verb).Params, To) != nil && (decision.Target != 0 || !decision.Square.IsZero())
	if travels || decision.Verb == Wait {
		s.game.Skip(s, c)
		return nil
	}
	return playDecision(s, c, decision)
}

// playDecision does what tactics chose. Should that fail after all, as dice that cannot be rolled do, the turn is skipped.
func playDecision(s *Step, c *Combatant, decision Decision) error {
	if decision.Verb == Wait && (c.Secret || s.CostOf(c, decision.Choice).Ends) {
		s.resolution.Kind = Play
		s.game.Skip(s, c)
		return nil
	}
	from := len(s.resolution.Events)
	err := s.carryOut(func() error {
		if !s.quiet {
			remarkLine(s, c, decision)
		} else if decision.Permitted {
			return s.doChecked(s.deedOf(c, decision.Choice), "")
		}
		return s.do(s.deedOf(c, decision.Choice), "")
	})
	if decision.Verb == Wait {
		dropIfTold(s, from)
	}
	if s.State.Pacing.Delegated != nil && s.Decided() {
		s.State.Pacing.Delegated = nil
	}
	if err == nil || s.quiet {
		return err
	} else if _, refused := errors.AsType[*Refusal](err); !refused {
		return err
	}
	c = s.Combatant(c.ID)
	skip(s, c, "is skipped")
	s.noteNotDone(c, "'s tactics failed.", err)
	return nil
}

// decide asks the tactician, unless the combatant lies in wait or has had all the steps that one turn can need.
func decide(s *Step, c *Combatant) Decision {
	decision, played := Decision{Choice: Choice{Verb: Wait}}, &s.State.Pacing.Played
	if played.Turn != s.State.Turn || played.Who != c.ID {
		*played = Played{Turn: s.State.Turn, Who: c.ID}
	}
	rules, set := s.TacticsOf(c)
	if played.Steps++; s.System.Tactician != nil && (set || !c.Secret) && played.Steps <= maxDeedsInTurn/2 {
		decision = s.System.Tactician.Choose(s.Fight, c, rules, s.dice)
	}
	if c.Secret && decision.Line == 0 { // only the GM's own rules break its cover
		return Decision{Choice: Choice{Verb: Wait}}
	}
	if decision.Once {
		played.Lines |= 1 << decision.Line
	}
	return decision
}

// Played is what tactics have done for a combatant in one turn, which keeps free steps from being taken for ever.
type Played struct {
	Turn  ID     `json:"turn"`
	Who   ID     `json:"who"`
	Steps int    `json:"steps"`
	Lines uint32 `json:"lines,omitempty"` // a bit for each line that is played only once
}

// PlayedOnce reports whether a line that is played once in a turn has been in this one.
func (f *Fight) PlayedOnce(c *Combatant, line int) bool {
	played := &f.State.Pacing.Played
	return played.Turn == f.State.Turn && played.Who == c.ID && played.Lines&(1<<line) != 0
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
	return !orders.Auto && !orders.Away && !f.lurks(c)
}

// held reports whether a round that would play itself waits for the GM to let it.
func (f *Fight) held() bool { return f.State.Pacing.Held && f.nobodyLeft() }
