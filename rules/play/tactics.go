package play

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/refusal"
	"riposte/rules/state"
)

func playTactics(s *rules.Step, c *state.Combatant) error { return playDecision(s, c, decide(s, c)) }

// playInPlace is playTactics for one who has come to where it was sent, and stays there.
func playInPlace(s *rules.Step, c *state.Combatant) error {
	decision := decide(s, c)
	travels := rules.FindParam(s.System.Verb(decision.Verb).Params, rules.To) != nil && (decision.Target != 0 || !decision.Square.IsZero())
	if travels || decision.Verb == rules.Wait {
		s.Game.Skip(s, c)
		return nil
	}
	return playDecision(s, c, decision)
}

// playDecision does what tactics chose. Should that fail after all, as dice that cannot be rolled do, the turn is skipped.
func playDecision(s *rules.Step, c *state.Combatant, decision rules.Decision) error {
	if decision.Verb == rules.Wait && (c.Secret || s.CostOf(c, decision.Choice).Ends) {
		s.Resolution.Kind = state.Play
		s.Game.Skip(s, c)
		return nil
	}
	if s.Quiet && decision.Checked {
		return playChecked(s, s.DeedOf(c, decision.Choice))
	}
	from := len(s.Resolution.Events)
	err := s.CarryOut(func() error {
		if !s.Quiet {
			remarkLine(s, c, decision)
		}
		return s.Do(s.DeedOf(c, decision.Choice), "")
	})
	if decision.Verb == rules.Wait {
		dropIfTold(s, from)
	}
	if s.State.Pacing.Delegated != nil && s.Decided() {
		s.State.Pacing.Delegated = nil
	}
	if err == nil || s.Quiet {
		return err
	} else if _, refused := errors.AsType[*refusal.Refusal](err); !refused {
		return err
	}
	c = s.Combatant(c.ID)
	skip(s, c, "is skipped")
	s.NoteNotDone(c, "'s tactics failed.", err)
	return nil
}

// playChecked is all that a quiet run needs of playDecision.
func playChecked(s *rules.Step, d rules.Deed) error {
	d.Checked = true
	if err := s.DoChecked(d, ""); err != nil {
		return err
	}
	return s.ObeyOrders()
}

// decide asks the tactician, unless the combatant lies in wait or has had all the steps that one turn can need.
func decide(s *rules.Step, c *state.Combatant) rules.Decision {
	decision, played := rules.Decision{Choice: rules.Choice{Verb: rules.Wait}}, &s.State.Pacing.Played
	if played.Turn != s.State.Turn || played.Who != c.ID {
		*played = state.Played{Turn: s.State.Turn, Who: c.ID}
	}
	tactics, set := s.TacticsOf(c)
	played.Steps++
	if (set || !c.Secret) && played.Steps <= state.MaxDeedsInTurn/2 {
		decision = s.System.Tactician.Choose(s.Fight, c, tactics, s.Source)
	}
	if c.Secret && decision.Line == 0 { // only the GM's own rules break its cover
		return rules.Decision{Choice: rules.Choice{Verb: rules.Wait}}
	}
	if decision.Once {
		played.Lines |= 1 << decision.Line
	}
	return decision
}

// delegate has a combatant's tactics play the turn that is now.
func delegate(s *rules.Step, c *state.Combatant) {
	s.Resolution.Kind, s.State.Pacing.Delegated = state.Play, lists.With(s.State.Pacing.Delegated, c.ID)
}

// nobodyLeft reports whether rounds would follow one another with no person to wait for.
func nobodyLeft(f *rules.Fight) bool {
	if !f.Together() && !slices.ContainsFunc(f.State.Combatants, f.OnTactics) {
		return false
	}
	return !slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
		return c.Able() && f.Attended(c) && !f.TurnStatus(c).Dormant
	})
}

// Held reports whether a round that would play itself waits for the GM to let it.
func Held(f *rules.Fight) bool { return f.State.Pacing.Held && nobodyLeft(f) }
