package rules

import (
	"slices"

	"riposte/rules/grid"
)

// This file does as much of a declared deed as is still possible, and nothing that goes beyond it.

// A Hastener is a game in which the action can be spent on a further move.
type Hastener interface {
	// Hasten gives that move toward a target. It may be illegal.
	Hasten(target *Combatant) Choice
}

// doDeclared does an intent, or else a step that leads to it, and then reports that the intent is still to come.
// A step takes the intent's narration with it, unless the deed can follow at once.
func doDeclared(s *Step, c *Combatant, declared *Intent) (closing bool, err error) {
	if err := s.checkTerms(c, *declared); err != nil {
		return false, err
	}
	in, err := retarget(s, c, *declared)
	if err != nil {
		return false, err
	}
	d, err := s.resolveIntent(c, in)
	if err != nil {
		return false, err
	}
	d = leaveOut(s, d, s.checkFromAfar)
	if s.check(d) == nil {
		return false, doPlanned(s, d, in)
	}
	if s.checkFromAfar(d) != nil {
		d = dropOption(s, d)
	}
	step, found := s.stepToward(d)
	follows := found && s.follows(step, d)
	if !follows {
		d = leaveOut(s, d, s.check)
	}
	switch {
	case s.check(d) == nil:
	case found:
		// A move that leaves the action unspent goes as far as it can, and is then done with.
		closing = d.Verb != Move || step.Square != d.Square && !s.costOf(d).LeavesAction()
		if closing && follows {
			in.Say = ""
		} else {
			declared.Say, declared.Writer = "", ""
		}
		return closing, s.do(s.deedOf(c, step), in.Say)
	case d.Verb == Attack && s.checkFromAfar(d) == nil:
		d, closing = attackOutOfReach(s, d, in)
		declared.Say, declared.Writer = "", ""
	}
	return closing, doPlanned(s, d, in)
}

// retarget finds whom an intent means now. If it is hostile and its own targets are all gone, that is the nearest of their side.
func retarget(s *Step, c *Combatant, declared Intent) (Intent, error) {
	in, err := s.aim(c, declared)
	if in = s.withoutLost(c, in); !in.Hostile || len(in.Targets) > 0 {
		return in, err
	}
	enemy := nearestEnemy(s, c, in, s.checkFromAfar)
	switch {
	case enemy != nil:
		in.Targets, in.Swept = []ID{enemy.ID}, false
		s.remark("The declared target is out of the fight, so this goes to the nearest enemy on that side.")
		return in, nil
	case err != nil:
		return in, err
	}
	return in, Refuse("Its target is out of the fight, and it can go to nobody else on that side.")
}

// withoutLost drops the targets that have left, and of a hostile intent those that have fallen or changed sides.
// Any other keeps them if none would be left, so that its refusal says why.
func (f *Fight) withoutLost(c *Combatant, in Intent) Intent {
	left := without(in.Targets, func(id ID) bool {
		target := f.Combatant(id)
		return target == nil || in.Hostile && (target.Down || in.Against != nil && !f.aimsAt(c, in, target))
	})
	if in.Hostile || len(left) > 0 {
		in.Targets = left
	}
	return in
}

// nearestEnemy is the nearest whom an intent aims at, and on whom it passes a check. Ties, and a fight with no map, go by order of entry.
func nearestEnemy(s *Step, c *Combatant, in Intent, check func(Deed) error) (nearest *Combatant) {
	for _, other := range s.Known(c) {
		d := Deed{Verb: in.Verb, Actor: c, Targets: []*Combatant{other}, Args: in.Args}
		legal := other.Able() && s.aimsAt(c, in, other) && check(d) == nil
		if legal && (nearest == nil || s.Gap(c, other).Length < s.Gap(c, nearest).Length) {
			nearest = other
		}
	}
	return nearest
}

// leaveOut narrows a deed that fails a check to those of its several targets on whom it passes, if there are any.
func leaveOut(s *Step, d Deed, check func(Deed) error) Deed {
	if len(d.Targets) < 2 || check(d) == nil {
		return d
	}
	rest := d
	rest.Targets = without(d.Targets, func(target *Combatant) bool {
		one := d
		one.Targets = target.alone()
		return check(one) != nil
	})
	if len(rest.Targets) == 0 || check(rest) != nil {
		return d
	}
	out := without(d.Targets, func(target *Combatant) bool { return target.Secret || slices.Contains(rest.Targets, target) })
	if len(out) > 0 {
		s.remark("It can no longer reach " + nameList(out) + ", and goes to the rest.")
	}
	return rest
}

// dropOption is an attack without the one refinement that forbids it, as a full attack is forbidden after a move.
func dropOption(s *Step, d Deed) Deed {
	for _, p := range s.System.Verb(d.Verb).Params {
		if d.Verb != Attack || p.Name == With || p.Choices == nil || d.Args[p.Name] == "" {
			continue
		}
		plain := d
		plain.Args = withoutKey(d.Args, p.Name)
		if s.checkFromAfar(plain) == nil {
			s.remark("It is no longer possible with " + string(p.Name) + ":" + d.Args[p.Name] + ", and is done without.")
			return plain
		}
	}
	return d
}

// stepToward gives what must come before a deed that is illegal now: a move, or for an attack getting up, resting or taking up its weapon.
func (f *Fight) stepToward(d Deed) (step Choice, found bool) {
	c := d.Actor
	if f.checkFromAfar(d) == nil {
		return f.closeIn(d, true)
	} else if d.Verb != Attack {
		return step, false
	}
	if advice, ok := f.Advice(c); ok && (advice.Verb == Move || advice.Verb == Wait) {
		return advice, f.Permits(c, advice)
	}
	weapon, err := d.Entry(With, Weapon)
	if d.Args[With] == "" || err != nil || f.System.Verb(Equip) == nil {
		return step, false
	}
	armed := *c
	armed.Holding, d.Actor = weapon.Name, &armed
	step = Choice{Verb: Equip, Entry: weapon.Name}
	return step, f.checkFromAfar(d) == nil && f.Permits(c, step)
}

// follows reports whether a deed can be done in the same turn as a move.
func (f *Fight) follows(step Choice, d Deed) bool {
	if step.Square.IsZero() || !f.CostOf(d.Actor, step).LeavesAction() {
		return false
	}
	_, legal := f.firstLegal(d, []grid.Square{step.Square})
	return legal
}

// attackOutOfReach gives the nearest thing to an attack that no move brings within reach: the same target with another weapon,
// another of its side, or a dash, after which the attack is still to come. With none of those it gives the attack, to be refused.
func attackOutOfReach(s *Step, d Deed, in Intent) (nearest Deed, closing bool) {
	c, target := d.Actor, d.Targets[0]
	if with := s.weaponInReach(d); with != "" {
		s.remark("The target is out of reach of the declared attack, so this is one that reaches.")
		d.Args = withKey(d.Args, With, with)
		return d, false
	}
	in.Args, in.Against = d.Args, []Side{target.Side}
	if enemy := nearestEnemy(s, c, in, s.check); enemy != nil {
		s.remark("The declared target is out of reach, so this goes to the nearest enemy on that side.")
		d.Targets = enemy.alone()
		return d, false
	}
	if hastener, ok := s.game.(Hastener); ok && s.Permits(c, hastener.Hasten(target)) {
		d = s.deedOf(c, hastener.Hasten(target))
		d.Manner = Planned
		return d, true
	}
	return d, false
}

// weaponInReach is the best weapon or style with which an attack would be legal now, of those that may be used unasked.
func (f *Fight) weaponInReach(d Deed) (best string) {
	c, most := d.Actor, 0.0
	for _, name := range f.System.Verb(Attack).Subjects(c) {
		if e, owned := c.Entry(name); name == "" || owned && !f.MaySpend(c, e) {
			continue
		}
		choice := Choice{Verb: Attack, Entry: name, Target: d.Targets[0].ID, Args: withoutKey(d.Args, With)}
		if !f.Permits(c, choice) {
			continue
		}
		if _, worth := f.Appraise(c, choice, 1); worth > most {
			best, most = name, worth
		}
	}
	return best
}

// doQueued does a queued intent on those of its targets that it still can. Its player is asked about anything else, so it takes no steps.
func doQueued(s *Step, c *Combatant, in Intent) error {
	if err := s.checkTerms(c, in); err != nil {
		return err
	}
	in, err := s.aim(c, in)
	if err != nil {
		return err
	}
	if left := s.withoutLost(c, in); len(left.Targets) > 0 {
		in = left
	} else if slices.ContainsFunc(s.Present(in.Targets), (*Combatant).Targetable) {
		return Refuse("Its target has changed sides.")
	}
	d, err := s.resolveIntent(c, in)
	if err != nil {
		return err
	}
	return doPlanned(s, leaveOut(s, d, s.check), in)
}
