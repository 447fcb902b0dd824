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
}

// playRound closes the declarations. settle then plays them in the game's own order.
func playRound(s *Step) {
	running := map[ID]Declaration{}
	for _, c := range s.State.Combatants {
		running[c.ID] = Declaration{Complete: true} // one who could not declare may yet get up, or notice, with a turn to play
	}
	for _, c := range s.MayDeclare() {
		plan := s.Table.Plans[c.ID]
		d := Declaration{Steps: s.stepsOf(c, plan), Complete: plan.Complete || plan.Repeat != nil}
		if plan.Repeat != nil {
			d.Steps = append(d.Steps, *plan.Repeat)
			plan.Repeat = standingPart(*plan.Repeat)
			d.Standing = plan.Repeat
		} else if n := len(plan.Declared); n > 0 {
			d.Standing = standingPart(plan.Declared[n-1])
		}
		s.setPlan(c.ID, Plan{Repeat: plan.Repeat})
		running[c.ID] = d
	}
	s.resolution.Kind, s.State.Pacing = Play, Pacing{Playing: true, Running: running}
	if len(s.resolution.Events) == 0 {
		s.Headline("Round %d is played", s.State.Round)
	}
}

// standingPart is what a declared action means for the round's further turns. Something harmless, such as a potion, is done once.
func standingPart(in Intent) *Intent {
	in.Say, in.Writer = "", ""
	switch {
	case in.Verb == NarrateVerb.Name:
		return &Intent{Verb: Wait}
	case in.Verb == Attack || in.Verb == Wait || in.Hostile || in.Verb == Move && in.Args[To] != "":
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
	case err != nil && s.Decided():
		if in.Say != "" {
			s.Headline("%s has nobody left to fight", c)
			noteUnsaid(s, c)
		}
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

func noteUnsaid(s *Step, c *Combatant) { s.Note("%s's narration is handed back in /status.", c) }

// doDeclared does an intent, on the nearest enemy if its own are gone. If it is out of reach, it closes in instead.
// The move takes the intent's narration with it, unless the deed can follow at once.
func doDeclared(s *Step, c *Combatant, declared *Intent) (closing bool, err error) {
	in, err := s.aim(c, *declared)
	if err != nil && (!in.Hostile || nearestEnemy(s, c, in) == nil) {
		return false, err
	}
	gone := func(id ID) bool { target := s.Combatant(id); return target == nil || target.Down }
	if in.Hostile && !slices.ContainsFunc(in.Targets, func(id ID) bool { return !gone(id) }) {
		if enemy := nearestEnemy(s, c, in); enemy != nil {
			in.Targets, in.Swept = []ID{enemy.ID}, false
			s.remark("The declared target is out of the fight, so this goes to the nearest enemy.")
		}
	}
	d, err := s.resolveIntent(c, in)
	if err != nil {
		return false, err
	}
	if s.check(d) != nil && s.checkFromAfar(d) == nil {
		if move, ok := s.closeIn(d); ok {
			// A move that leaves the action unspent goes as far as it can, and is then done with.
			closing = move.Square != d.Square && (d.Verb != Move || !s.costOf(d).LeavesAction())
			if closing && s.follows(move, d) {
				in.Say = ""
			} else {
				declared.Say, declared.Writer = "", ""
			}
			return closing, s.do(s.deedOf(c, move), in.Say)
		}
	}
	return false, s.do(d, in.Say)
}

// follows reports whether a deed can be done in the same turn as a move.
func (f *Fight) follows(move Choice, d Deed) bool {
	leavesAction, there := f.CostOf(d.Actor, move).LeavesAction(), *d.Actor
	there.At, d.Actor = move.Square, &there
	return leavesAction && f.check(d) == nil
}

// nearestEnemy is the nearest on whom an intent would be legal. Ties, and a fight with no map, go by order of entry.
func nearestEnemy(s *Step, c *Combatant, in Intent) (nearest *Combatant) {
	for _, other := range s.Known(c) {
		legal := other.Side != c.Side && other.Able() && s.checkFromAfar(Deed{Verb: in.Verb, Actor: c, Targets: []*Combatant{other}, Args: in.Args}) == nil
		if legal && (nearest == nil || s.Gap(c, other).Length < s.Gap(c, nearest).Length) {
			nearest = other
		}
	}
	return nearest
}
