package rules

import "slices"

// selectorOf reads a typed target as a selector, unless someone whom the caller knows, or a side, bears that name.
func (s *Step) selectorOf(typed string) Selector {
	selector := Selector(Fold(typed))
	if !slices.Contains(Selectors, selector) {
		return ""
	} else if known := s.viewer.Among(s.State.Combatants); exactly(known, typed) != nil || namesSide(typed, sidesOf(known)) {
		return ""
	}
	return selector
}

// candidates lists whom a selector may mean for a deed: enemies who stand, or the actor's own side if its entry helps.
func (f *Fight) candidates(d Deed) []*Combatant {
	if p := f.System.Verb(d.Verb).Subject(); p != nil && p.Entries != nil && d.Args[p.Name] != "" {
		if e, err := d.Entry(p.Name, p.Entries...); err == nil && Helps(e) {
			return f.AppendHelped(nil, d.Actor, e)
		}
	}
	return without(f.State.Combatants, func(c *Combatant) bool { return !f.Opposes(d.Actor, c) })
}

// selectTarget passes over those on whom the deed could not be done from anywhere, and at random those out of reach.
// If that leaves nobody it picks from all, so that the deed's own refusal says why.
func (s *Step) selectTarget(d Deed, selector Selector, all []*Combatant) (*Combatant, error) {
	pick := func(check func(Deed) error) *Combatant {
		return s.Select(d.Actor, selector, without(all, func(c *Combatant) bool {
			d.Targets = []*Combatant{c}
			return check(d) != nil
		}), s.dice)
	}
	var target *Combatant
	if selector == Random {
		target = pick(s.check)
	}
	if target == nil {
		target = pick(s.checkFromAfar)
	}
	if target == nil {
		target = s.Select(d.Actor, selector, all, s.dice)
	}
	if target == nil {
		return nil, errNobodyIs(selector, d.Actor)
	}
	return target, nil
}

func errNobodyIs(selector Selector, c *Combatant) error {
	if selector == Attacker && c.Attacker == 0 {
		return Refuse("%s has no attacker, as nobody has attacked it yet. Name a target, or say nearest.", c)
	} else if selector == Attacker {
		return Refuse("%s has no attacker who is still standing. Name a target, or say nearest.", c)
	}
	return Refuse("%s has no enemy standing, so %s means nobody.", c, selector)
}

// An intent keeps a selector among its options, where a name would have been looked up and taken out.
func (in Intent) selector() Selector { return Selector(in.Args[Target]) }

// aim puts in place of an intent's selector whom it means now, on the sides that it was planned against.
func (s *Step) aim(actor *Combatant, in Intent) (Intent, error) {
	selector := in.selector()
	if selector == "" {
		return in, nil
	}
	in.Args = withoutKey(in.Args, Target)
	d, _ := s.deed(actor, in) // it names nobody
	meant := without(s.candidates(d), func(c *Combatant) bool { return in.Hostile && !s.aimsAt(actor, in, c) })
	target, err := s.selectTarget(d, selector, meant)
	if err == nil {
		in.Targets = []ID{target.ID}
	}
	return in, err
}

// standIn is a candidate by whom a deed that is still to come can be checked, as its selector will find another.
func (s *Step) standIn(d Deed, selector Selector) ([]*Combatant, error) {
	all := s.candidates(d)
	if all == nil {
		return nil, Refuse("%s has no enemy standing, so %s means nobody.", d.Actor, selector)
	}
	i := 0
	if _, ok := s.game.(Checker); ok {
		i = max(slices.IndexFunc(all, func(c *Combatant) bool { d.Targets = []*Combatant{c}; return s.checkFromAfar(d) == nil }), 0)
	}
	return all[i : i+1], nil
}

// selectForGM reads a selector in one of the GM's tools, among all who stand. nearest and attacker are those of whoever is up.
func (s *Step) selectForGM(selector Selector) ([]*Combatant, error) {
	from, among := &Combatant{}, without(s.State.Combatants, func(c *Combatant) bool { return !c.Able() })
	if selector == Nearest || selector == Attacker {
		awaited := s.Awaited()
		if len(awaited) == 0 {
			return nil, Refuse("%s is reckoned from whoever is up, and nobody is. Name a target.", selector)
		}
		from = awaited[0]
		among = without(among, func(c *Combatant) bool { return c.Side == from.Side })
	}
	if c := s.Select(from, selector, among, s.dice); c != nil {
		return []*Combatant{c}, nil
	}
	return nil, Refuse("%s means nobody just now. Name a target.", selector)
}
