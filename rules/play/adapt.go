package play

import (
	"errors"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/refusal"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file does as much of a declared deed as is still possible, and nothing that goes beyond it.

// doDeclared does a stored deed, or else a step that leads to it, and then reports that the deed is still to come.
// A step takes the deed's narration with it, unless the deed can follow at once.
func doDeclared(s *rules.Step, c *state.Combatant, declared *state.StoredDeed) (closing bool, err error) {
	if err := s.CheckTerms(c, *declared); err != nil {
		return false, err
	}
	in, err := retarget(s, c, *declared)
	if err != nil {
		return false, err
	}
	d, err := s.LookUp(c, in)
	if err != nil {
		return false, err
	}
	d = leaveOut(s, d, s.CheckFromAfar)
	shunned := shunnedOnTheWay(s, d)
	if shunned != "" {
		s.Remark("This keeps out of " + shunned + ", which nobody could foresee when declaring.")
	}
	closing, err = doNearest(s, d, in, declared)
	if _, refused := errors.AsType[*refusal.Refusal](err); refused && shunned != "" {
		err = rules.Refuse("The way now leads through %s.", shunned)
	}
	return closing, err
}

// doNearest is doDeclared once the deed has its targets.
func doNearest(s *rules.Step, d rules.Deed, in state.StoredDeed, declared *state.StoredDeed) (closing bool, err error) {
	c := d.Actor
	if s.Check(d) == nil {
		if step, better := s.Approach(d); better {
			return true, s.Do(s.DeedOf(c, step), "")
		}
		return false, doPlanned(s, d, in)
	}
	if d.Verb != rules.Move && d.Args[rules.To] != "" { // a plain move in its place would lack what the verb adds
		d.AsFar = true
		s.Remark(stopsShort)
		return false, doPlanned(s, d, in)
	}
	if s.CheckFromAfar(d) != nil {
		d = dropOption(s, d)
	}
	step, found := stepToward(s.Fight, d)
	follows := found && follows(s.Fight, step, d)
	if !follows {
		d = leaveOut(s, d, s.Check)
	}
	switch {
	case s.Check(d) == nil:
	case found:
		// A move that leaves the action unspent goes as far as it can, and is then done with.
		closing = d.Verb != rules.Move || step.Square != d.Square && !s.DeedCost(d).LeavesAction()
		if !closing && step.Square != d.Square {
			s.Remark(stopsShort)
		}
		if closing && follows {
			in.Say = ""
		} else {
			declared.Say, declared.Writer = "", ""
		}
		return closing, s.Do(s.DeedOf(c, step), in.Say)
	case d.Verb == rules.Attack && s.CheckFromAfar(d) == nil:
		d, closing = attackOutOfReach(s, d, in)
		declared.Say, declared.Writer = "", ""
	case d.Verb == rules.Attack && in.Args[rules.With] == "" && weaponInReach(s.Fight, d) != "":
		d.Args = lists.WithKey(d.Args, rules.With, weaponInReach(s.Fight, d))
		s.Remark("The usual weapon cannot be used, so this is one that can: " + d.Args[rules.With] + ".")
	case s.CheckFromAfar(d) != nil: // range is then beside the point
		return false, s.CheckFromAfar(d)
	}
	return closing, doPlanned(s, d, in)
}

const stopsShort = "The declared square cannot be reached, so this goes as near as it can."

// retarget finds whom a stored deed means now. If it is hostile and its own targets are all gone, that is the nearest of their side.
func retarget(s *rules.Step, c *state.Combatant, declared state.StoredDeed) (state.StoredDeed, error) {
	in, err := s.Aim(c, declared)
	in = withoutLost(s.Fight, c, in)
	if !in.Hostile || len(in.Targets) > 0 {
		return in, err
	}
	enemy := nearestEnemy(s, c, in, s.CheckFromAfar)
	switch {
	case enemy != nil:
		in.Targets, in.FromGroup = []state.ID{enemy.ID}, false
		s.Remark("The declared target is out of the fight, so this goes to the nearest enemy on that side.")
		return in, nil
	case err != nil:
		return in, err
	}
	return in, rules.Refuse("Its target is out of the fight, and it can go to nobody else on that side.")
}

// withoutLost drops the targets that have left, and of a hostile deed those that have since fallen or changed sides.
// Any other keeps them if none would be left, so that its refusal says why.
func withoutLost(f *rules.Fight, c *state.Combatant, in state.StoredDeed) state.StoredDeed {
	left := lists.Without(in.Targets, func(id state.ID) bool {
		target := f.Combatant(id)
		if target == nil {
			return true
		}
		fell := !target.Targetable() || target.Down && !slices.Contains(in.Fallen, id)
		return in.Hostile && (fell || in.Against != nil && !f.AimsAt(c, in, target))
	})
	if in.Hostile || len(left) > 0 {
		in.Targets = left
	}
	return in
}

// nearestEnemy is the nearest whom a stored deed aims at, and on whom it passes a check. Ties, and a fight with no map, go by order of entry.
func nearestEnemy(s *rules.Step, c *state.Combatant, in state.StoredDeed, check func(rules.Deed) error) (nearest *state.Combatant) {
	for _, other := range s.Known(c) {
		d := rules.Deed{Verb: in.Verb, Actor: c, Targets: []*state.Combatant{other}, Args: in.Args}
		legal := other.Able() && s.AimsAt(c, in, other) && check(d) == nil
		if legal && (nearest == nil || s.Gap(c, other).Length < s.Gap(c, nearest).Length) {
			nearest = other
		}
	}
	return nearest
}

// leaveOut narrows a deed that fails a check to those of its several targets on whom it passes, if there are any.
func leaveOut(s *rules.Step, d rules.Deed, check func(rules.Deed) error) rules.Deed {
	if len(d.Targets) < 2 || check(d) == nil {
		return d
	}
	rest := d
	rest.Targets = lists.Without(d.Targets, func(target *state.Combatant) bool {
		one := d
		one.Targets = target.AsList()
		return check(one) != nil
	})
	if len(rest.Targets) == 0 || check(rest) != nil {
		return d
	}
	out := lists.Without(d.Targets, func(target *state.Combatant) bool { return target.Secret || slices.Contains(rest.Targets, target) })
	if len(out) > 0 {
		s.Remark("It can no longer reach " + state.NameList(out) + ", and goes to the rest.")
	}
	return rest
}

// dropOption is an attack without the one refinement that forbids it, as a full attack is forbidden after a move.
func dropOption(s *rules.Step, d rules.Deed) rules.Deed {
	for _, p := range s.System.Verb(d.Verb).Params {
		if d.Verb != rules.Attack || p.Name == rules.With || p.Choices == nil || d.Args[p.Name] == "" {
			continue
		}
		plain := d
		plain.Args = lists.WithoutKey(d.Args, p.Name)
		if s.CheckFromAfar(plain) == nil {
			s.Remark("It is no longer possible with " + string(p.Name) + ":" + d.Args[p.Name] + ", and is done without.")
			return plain
		}
	}
	return d
}

// stepToward gives what must come before a deed that is illegal now: a move, or for an attack getting up, resting or taking up its weapon.
func stepToward(f *rules.Fight, d rules.Deed) (step rules.Choice, found bool) {
	c := d.Actor
	if f.CheckFromAfar(d) == nil {
		return f.CloseInFor(d, true)
	} else if d.Verb != rules.Attack {
		return f.StepToAllow(d)
	}
	if advice, ok := f.Game.Advise(f, c); ok && (advice.Verb == rules.Move || advice.Verb == rules.Wait) {
		return advice, f.PassesCheck(c, advice)
	}
	if d.Args[rules.With] == "" { // the usual weapon cannot be used, and another may need a move
		with := bestWeapon(f, d, rules.FromAfar)
		if with == "" || weaponInReach(f, d) != "" {
			return step, false
		}
		d.Args = lists.WithKey(d.Args, rules.With, with)
		return f.CloseInFor(d, true)
	}
	weapon, err := d.Entry(rules.With, sheet.Weapon)
	if err != nil || f.System.Verb(rules.Equip) == nil {
		return step, false
	}
	armed := *c
	armed.Hold(weapon.Name)
	d.Actor = &armed
	step = rules.Choice{Verb: rules.Equip, Entry: weapon.Name}
	return step, f.CheckFromAfar(d) == nil && f.PassesCheck(c, step)
}

// follows reports whether a deed can be done in the same turn as a move.
func follows(f *rules.Fight, step rules.Choice, d rules.Deed) bool {
	if step.Square.IsZero() || !f.CostOf(d.Actor, step).LeavesAction() {
		return false
	}
	_, legal := f.FirstLegal(d, []grid.Square{step.Square})
	return legal
}

// attackOutOfReach gives the nearest thing to an attack that no move brings within reach: the same target with another weapon if
// it named none, another of its side, or a dash, after which the attack is still to come.
// With none of those it gives the attack, to be refused.
func attackOutOfReach(s *rules.Step, d rules.Deed, in state.StoredDeed) (nearest rules.Deed, closing bool) {
	c, target := d.Actor, d.Targets[0]
	if with := weaponInReach(s.Fight, d); with != "" && in.Args[rules.With] == "" {
		s.Remark("The target is out of reach of the declared attack, so this is one that reaches: " + with + ".")
		d.Args = lists.WithKey(d.Args, rules.With, with)
		return d, false
	}
	in.Args, in.Against = d.Args, []state.Side{target.Side}
	if enemy := nearestEnemy(s, c, in, s.Check); enemy != nil {
		s.Remark("The declared target is out of reach, so this goes to the nearest enemy on that side.")
		d.Targets = enemy.AsList()
		return d, false
	}
	if dash, ok := s.Game.Hasten(target); ok && s.PassesCheck(c, dash) {
		d = s.DeedOf(c, dash)
		d.Input = state.Planned
		return d, true
	}
	return d, false
}

func weaponInReach(f *rules.Fight, d rules.Deed) string { return bestWeapon(f, d, 0) }

// bestWeapon is the best weapon or style with which an attack would be legal, of those that may be used unasked.
func bestWeapon(f *rules.Fight, d rules.Deed, how rules.Supposing) (best string) {
	c, most := d.Actor, 0.0
	for _, name := range f.System.Verb(rules.Attack).Subjects(c) {
		if e, owned := c.Entry(name); name == "" || owned && !f.MaySpend(c, e) {
			continue
		}
		choice := rules.Choice{Verb: rules.Attack, Entry: name, Target: d.Targets[0].ID, Args: lists.WithoutKey(d.Args, rules.With)}
		if !f.WouldPass(c, choice, how) {
			continue
		}
		if _, worth := f.Game.Appraise(f, c, choice, 1); worth > most {
			best, most = name, worth
		}
	}
	return best
}

// doQueued does a queued deed on those of its targets that it still can. Its player is asked about anything else, so it takes no steps.
func doQueued(s *rules.Step, c *state.Combatant, in state.StoredDeed) error {
	if err := s.CheckTerms(c, in); err != nil {
		return err
	}
	in, err := s.Aim(c, in)
	if err != nil {
		return err
	}
	if left := withoutLost(s.Fight, c, in); len(left.Targets) > 0 {
		in = left
	} else if slices.ContainsFunc(s.Present(in.Targets), (*state.Combatant).Targetable) {
		return rules.Refuse("Its target has changed sides.")
	}
	d, err := s.LookUp(c, in)
	if err != nil {
		return err
	}
	if isDeserted(s.Fight, d, in) {
		return rules.Refuse("Its area would no longer catch any enemy.")
	}
	return doPlanned(s, leaveOut(s, d, s.Check), in)
}
