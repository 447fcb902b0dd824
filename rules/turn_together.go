package rules

import (
	"errors"
	"regexp"
	"slices"
)

// A Declaration is what a combatant still has to do in a round that is being played together.
// It is part of the State, so that undoing an answer in the middle of the round keeps the rest.
type Declaration struct {
	Steps    []Intent `json:"steps,omitempty"`
	Standing *Intent  `json:"standing,omitempty"` // done in each turn after the steps
	Complete bool     `json:"complete,omitempty"` // its tactics have any turn that is left
	Stays    bool     `json:"stays,omitempty"`    // but may not move it off the square that it chose
	Against  []Side   `json:"against,omitempty"`  // nor attack by default any side but those that it named
}

// playRound closes the declarations. settle then plays them in the game's own order.
func playRound(s *Step) {
	recordDeclarations(s)
	running := map[ID]Declaration{}
	for _, c := range s.State.Combatants {
		running[c.ID] = Declaration{Complete: true} // one who could not declare may yet get up, or notice, with a turn to play
	}
	for _, c := range s.MayDeclare() {
		plan := s.Table.Plans[c.ID]
		d := Declaration{Steps: s.stepsOf(c, plan), Complete: plan.Complete || plan.Repeat != nil}
		if plan.Repeat != nil {
			d.Steps = append(d.Steps, *plan.Repeat)
			plan.Repeat = s.standingPart(c, *plan.Repeat)
			d.Standing = plan.Repeat
		} else if n := len(plan.Declared); n > 0 {
			d.Standing = s.standingPart(c, plan.Declared[n-1])
		}
		for _, in := range d.Steps {
			d.Against = append(d.Against, in.Against...)
		}
		s.setPlan(c.ID, Plan{Repeat: plan.Repeat})
		running[c.ID] = d
	}
	s.resolution.Kind, s.State.Pacing = Play, Pacing{Playing: true, Running: running}
	if len(s.resolution.Events) == 0 {
		s.Headline("Round %d is played", s.State.Round)
	}
}

// standingPart is what a declared action means for the round's further turns. A power is done once if it is harmless or limited.
func (f *Fight) standingPart(c *Combatant, in Intent) *Intent {
	in.Say, in.Writer = "", ""
	switch {
	case in.Verb == NarrateVerb.Name:
		return &Intent{Verb: Wait}
	case in.Verb == Attack || in.Verb == Wait || in.Verb == Move && in.Args[To] != "":
		return &in
	case in.Hostile && !f.priceOf(Deed{Verb: in.Verb, Actor: c, Args: in.Args}).Limited:
		return &in
	}
	return nil
}

// playDeclared plays one deed of someone who is up in a round that runs.
func playDeclared(s *Step, c *Combatant) error {
	d := s.State.Pacing.Running[c.ID]
	_, set := s.TacticsOf(c)
	switch {
	case len(d.Steps) > 0 && !s.cost(c, d.Steps[0]).Later:
		return playStep(s, c, d, d.Steps[0], false)
	case len(d.Steps) == 0 && d.Standing != nil && !s.cost(c, *d.Standing).Later:
		return playStep(s, c, d, *d.Standing, true)
	case (d.Complete || set || s.onTactics(c)) && s.Decided():
		s.game.Skip(s, c)
	case d.Complete && d.Stays:
		return playInPlace(s, c)
	case d.Complete || set || s.onTactics(c):
		return playTactics(s, c)
	case s.Table.Orders[c.ID].Away:
		return skipAway(s, c)
	default:
		skip(s, c, "has declared nothing, and is skipped")
	}
	return nil
}

// playStep does one step of a declaration, or the nearest thing to it.
func playStep(s *Step, c *Combatant, d Declaration, in Intent, standing bool) error {
	defer s.lookAs(s.Controller(c))()
	id, rest := c.ID, d
	if !standing {
		rest.Steps = d.Steps[1:]
	}
	closing, from := false, len(s.resolution.Events)
	err := s.carryOut(func() (err error) {
		closing, err = doDeclared(s, c, &in)
		return err
	})
	if _, refused := errors.AsType[*Refusal](err); err != nil && !refused {
		return err
	} else if in.Verb == Wait {
		dropIfTold(s, from)
	}
	rest.Stays = rest.Stays || err == nil && in.Args[To] != ""
	arrived := err != nil && standing && in.Verb == Move
	if c = s.Combatant(id); closing && !standing {
		rest.Steps = slices.Concat([]Intent{in}, rest.Steps)
	} else if err != nil && !arrived && len(rest.Steps) == 0 && in.Verb != Attack { // an attack is tried again, as one may get up or pick up a weapon
		rest.Standing = nil
	}
	s.State.Pacing.Running = withKey(s.State.Pacing.Running, id, rest)
	switch {
	case err != nil && (s.Decided() || errors.Is(err, errDecided)):
		tellDecided(s, c, in, errors.Is(err, errDecided))
		s.game.Skip(s, c)
	case arrived:
		return playInPlace(s, c)
	case err != nil:
		tellFallback(s, c, in, err)
		if s.cost(c, in).LeavesAction() && (len(rest.Steps) > 0 || rest.Standing != nil) {
			return nil
		}
		return playTactics(s, c)
	case !closing && len(rest.Steps) > 0 && c != nil && c.Able() && s.offTurn(c, rest.Steps[0]):
		return playStep(s, c, rest, rest.Steps[0], false) // what needs no turn of its own belongs to this one
	}
	return nil
}

// advice is a refusal's last sentence, if that says what to type. In the middle of a round nobody can.
var advice = regexp.MustCompile(`\. [^.]*(/[a-z]|[a-z]:)[^.]*\.$`)

// tellFallback says, once in a round, why a declared step is not played. A reason that touches a secret is for the GM alone.
func tellFallback(s *Step, c *Combatant, in Intent, refusal error) {
	from, why := len(s.resolution.Events), s.Viewer(s.Table.GM).unmask(refusal).Error()
	s.Headline("%s's declared /%s falls to tactics", c, in.Verb)
	s.emit(Event{Kind: eventNote, Text: advice.ReplaceAllString(why, "."), Secret: c.Secret || why != refusal.Error()})
	if in.Say != "" {
		noteUnsaid(s, c)
	}
	dropIfTold(s, from)
}

// tellDecided says what a combatant is left with when the fight is decided before its step.
func tellDecided(s *Step, c *Combatant, in Intent, unspent bool) {
	from := len(s.resolution.Events)
	s.SetActor(c)
	if unspent {
		s.Headline("%s holds the declared /%s", c, in.Verb)
		s.Note("%v", errDecided)
	} else if in.Say != "" {
		s.Headline("%s has nobody left to fight", c)
	}
	if in.Say != "" {
		noteUnsaid(s, c)
	}
	s.SetActor(nil)
	dropIfTold(s, from)
}

func noteUnsaid(s *Step, c *Combatant) { s.Note("%s's narration is handed back in /status.", c) }
