package play

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/refusal"
	"riposte/rules/state"
)

// playRound closes the declarations. Settle then plays them in the game's own order.
func playRound(s *rules.Step) {
	recordDeclarations(s)
	running := map[state.ID]state.Declaration{}
	for _, c := range s.State.Combatants {
		running[c.ID] = state.Declaration{Complete: true} // one who could not declare may yet get up, or notice, with a turn to play
	}
	for _, c := range s.MayDeclare() {
		plan := s.Table.Plans[c.ID]
		d := state.Declaration{Steps: roundOf(s.Fight, c, plan), Complete: plan.Complete || plan.Repeat != nil}
		d.Wary = len(d.Steps) > 0
		if plan.Repeat != nil {
			plan.Repeat = standingPart(s.Fight, c, *plan.Repeat)
			d.Standing = plan.Repeat
		} else if n := len(plan.Declared); n > 0 {
			d.Standing = standingPart(s.Fight, c, plan.Declared[n-1])
		}
		for _, in := range d.Steps {
			d.Against = append(d.Against, in.Against...)
		}
		s.SetPlan(c.ID, state.Plan{Repeat: plan.Repeat})
		running[c.ID] = d
	}
	s.Resolution.Kind, s.State.Pacing = state.Play, state.Pacing{Playing: true, Running: running}
	if len(s.Resolution.Events) == 0 {
		s.Headline("Round %d is played", s.State.Round)
	}
}

// standingPart is what a declared action means for the round's further turns. What is harmless, limited or paid for is done once.
func standingPart(f *rules.Fight, c *state.Combatant, in state.StoredDeed) *state.StoredDeed {
	in.Say, in.Writer = "", ""
	switch {
	case in.Verb == rules.NarrateVerb.Name:
		return &state.StoredDeed{Verb: rules.Wait}
	case in.Verb == rules.Attack || in.Verb == rules.Wait || in.Verb == rules.Move && in.Args[rules.To] != "":
		return &in
	case in.Hostile && !f.System.Verb(in.Verb).Costs && !f.PriceOf(rules.Deed{Verb: in.Verb, Actor: c, Args: in.Args}).Limited:
		return &in
	}
	return nil
}

// playDeclared plays one deed of someone who is up in a round that runs.
func playDeclared(s *rules.Step, c *state.Combatant) error {
	d := s.State.Pacing.Running[c.ID]
	_, set := s.TacticsOf(c)
	switch {
	case len(d.Steps) > 0 && !s.Cost(c, d.Steps[0]).Later:
		return playStep(s, c, d, d.Steps[0], false)
	case len(d.Steps) == 0 && d.Standing != nil && !s.Cost(c, *d.Standing).Later:
		return playStep(s, c, d, *d.Standing, true)
	case (d.Complete || set || s.OnTactics(c)) && s.Decided():
		s.Game.Skip(s, c)
	case d.Complete && (d.Stays || d.DoneIn == s.State.Turn && !s.GMPlays(c)): // an extra action is no leave to go anywhere
		return playInPlace(s, c)
	case d.Complete || set || s.OnTactics(c):
		return playTactics(s, c)
	case s.Table.Orders[c.ID].Away:
		return skipAway(s, c)
	case d.DoneIn != 0:
		skip(s, c, "has declared no action, and takes none")
	default:
		skip(s, c, "has declared nothing, and is skipped")
	}
	return nil
}

// playStep does one step of a declaration, or the nearest thing to it.
func playStep(s *rules.Step, c *state.Combatant, d state.Declaration, in state.StoredDeed, standing bool) error {
	defer s.LookAs(s.Controller(c))()
	id, rest := c.ID, d
	if !standing {
		rest.Steps = d.Steps[1:]
	}
	closing, from, stood := false, len(s.Resolution.Events), c.At
	err := s.CarryOut(func() (err error) {
		closing, err = doDeclared(s, c, &in)
		return err
	})
	if _, refused := errors.AsType[*refusal.Refusal](err); err != nil && !refused {
		return err
	} else if in.Verb == rules.Wait {
		dropIfTold(s, from)
	}
	if err == nil && !closing {
		rest.DoneIn = s.State.Turn
	}
	rest.Closing = closing && !standing
	rest.Stays = rest.Stays || err == nil && in.Args[rules.To] != ""
	arrived := err != nil && standing && in.Verb == rules.Move
	c = s.Combatant(id)
	rest.Readying = rest.Closing && c != nil && c.At == stood
	lesser := err != nil && !standing && (in.Minor || s.Cost(c, in).LeavesAction() || nextIsAction(s, c, rest))
	if rest.Closing {
		rest.Steps = slices.Concat([]state.StoredDeed{in}, rest.Steps)
	} else if err != nil && !arrived && !lesser && len(rest.Steps) == 0 && in.Verb != rules.Attack { // an attack is tried again, as one may get up or pick up a weapon
		rest.Standing = nil
	}
	s.State.Pacing.Running = lists.WithKey(s.State.Pacing.Running, id, rest)
	switch {
	case err != nil && (s.Decided() || errors.Is(err, rules.ErrDecided)):
		tellDecided(s, c, in, errors.Is(err, rules.ErrDecided))
		if len(rest.Steps) == 0 {
			s.Game.Skip(s, c)
		}
	case arrived:
		return playInPlace(s, c)
	case err != nil && standing && doneOnce(s, c, d, in):
		return playTactics(s, c)
	case lesser:
		tellFallback(s, c, in, "is left out", err)
	case err != nil:
		tellFallback(s, c, in, "falls to tactics", err)
		return playTactics(s, c)
	case !closing && len(rest.Steps) > 0 && c != nil && c.Able() && s.OffTurn(c, rest.Steps[0]):
		return playStep(s, c, rest, rest.Steps[0], false) // what needs no turn of its own belongs to this one
	}
	return nil
}

// nextIsAction reports whether a declaration goes on with an action, which then has the turn rather than tactics.
func nextIsAction(s *rules.Step, c *state.Combatant, d state.Declaration) bool {
	if len(d.Steps) == 0 || d.Steps[0].Verb == rules.Wait || d.Steps[0].Minor {
		return false
	}
	cost := s.Cost(c, d.Steps[0])
	return !cost.LeavesAction() && !cost.Last
}

// doneOnce reports whether a deed that cannot be done again has been all that was declared: a grapple that holds, or
// one part of a turn with several. A player still hears why tactics take the rest of their attacks.
func doneOnce(s *rules.Step, c *state.Combatant, d state.Declaration, in state.StoredDeed) bool {
	if in.Verb != rules.Attack && !s.System.UsesPower(in.Verb) {
		return true
	}
	return d.DoneIn == s.State.Turn && (in.Verb != rules.Attack || c.OwnedByGM())
}

// tellFallback says, once in a round, why a declared step is not played. A reason that touches a secret is for the GM alone.
// In the middle of a round nobody can follow a hint.
func tellFallback(s *rules.Step, c *state.Combatant, in state.StoredDeed, fate string, refused error) {
	from, why := len(s.Resolution.Events), s.Viewer(s.Table.GM).Unmask(refused)
	s.Headline("%s's declared %s %s", c, stepName(s.Fight, c, in), fate)
	s.Emit(state.Event{Kind: state.EventNote, Text: refusal.Reason(why), Secret: c.Secret || why.Error() != refused.Error(), Facts: state.Facts{Subject: c.Name}})
	if in.Say != "" {
		noteUnposted(s, c)
	}
	dropIfTold(s, from)
}

// tellDecided says what a combatant is left with when the fight is decided before its step.
func tellDecided(s *rules.Step, c *state.Combatant, in state.StoredDeed, unspent bool) {
	from := len(s.Resolution.Events)
	s.SetActor(c)
	if unspent {
		s.Headline("%s holds the declared %s", c, stepName(s.Fight, c, in))
		s.Note("%v", rules.ErrDecided)
	} else if in.Say != "" {
		s.Headline("%s has nobody left to fight", c)
	}
	if in.Say != "" {
		noteUnposted(s, c)
	}
	s.SetActor(nil)
	dropIfTold(s, from)
}

// tellUnplayed says whose declaration the round ends without, as when defenses have spent every action.
// Of the fallen, and of the GM's many, only lost narration needs telling.
func tellUnplayed(s *rules.Step) {
	if s.Quiet {
		return
	}
	for _, c := range s.State.Combatants {
		d := s.State.Pacing.Running[c.ID]
		steps := d.Steps
		if len(steps) == 0 {
			continue
		}
		narrated := slices.ContainsFunc(steps, func(in state.StoredDeed) bool { return in.Say != "" })
		meant := lists.Without(steps, func(in state.StoredDeed) bool { return in.Verb == rules.Wait && len(steps) > 1 })
		lost := markdown.List(slices.Compact(lists.Each(meant, func(in state.StoredDeed) string { return stepName(s.Fight, c, in) })))
		switch {
		case !narrated && (!c.Able() || s.GMPlays(c) || steps[0].Verb == rules.Wait):
		case c.Down:
			s.Headline("%s's %s did not happen: they fell first", c, lost)
		case d.LostTo != "":
			s.Headline("%s's %s did not happen: %s took their action", c, lost, d.LostTo)
		case d.Readying:
			s.Headline("%s's %s did not happen: getting ready for it took the rest of the round", c, lost)
		case d.Closing && steps[0].Verb == rules.Move:
			s.Headline("%s's %s stops short: the round had no time for the rest", c, s.System.Command(rules.Move))
		case d.Closing:
			s.Headline("%s's %s was out of range, and moving left no time for it", c, stepName(s.Fight, c, steps[0]))
		default:
			s.Headline("%s's %s did not happen: they had no action left this round", c, lost)
		}
		if narrated {
			noteUnposted(s, c)
		}
	}
}

// stepName is a step's command, and for a player the power that it names. The GM's powers are not told until they are used.
func stepName(f *rules.Fight, c *state.Combatant, in state.StoredDeed) string {
	name := f.System.Command(in.Verb)
	if f.GMPlays(c) || !f.System.UsesPower(in.Verb) {
		return name
	} else if e, err := f.PowerOf(rules.Deed{Verb: in.Verb, Actor: c, Args: in.Args}); err == nil {
		name += " " + e.Name
	}
	return name
}

func noteUnposted(s *rules.Step, c *state.Combatant) {
	s.Note("%s's narration is handed back in /status.", c)
}
