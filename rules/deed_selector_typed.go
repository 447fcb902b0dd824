package rules

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/state"
)

// SelectorOf reads a typed target as a selector, unless someone whom the caller knows, or a side, bears that name.
func (s *Step) SelectorOf(typed string) Selector {
	selector := Selector(names.Fold(typed))
	if !slices.Contains(Selectors, selector) {
		return ""
	} else if known := s.CallerView.Among(s.State.Combatants); FindExact(known, typed) != nil || namesSide(typed, state.SidesOf(known)) {
		return ""
	}
	return selector
}

// Candidates lists whom a selector may mean for a deed: enemies who stand, or the actor's own side if its entry helps.
func (f *Fight) Candidates(d Deed) []*state.Combatant {
	if p := f.System.Verb(d.Verb).Subject(); p != nil && p.Entries != nil && d.Args[p.Name] != "" {
		if e, err := d.Entry(p.Name, p.Entries...); err == nil && Helps(e) {
			return f.AppendHelped(nil, d.Actor, e)
		}
	}
	return lists.Without(f.State.Combatants, func(c *state.Combatant) bool { return !f.Opposes(d.Actor, c) })
}

// SelectTarget passes over those on whom the deed could not be done from anywhere, and at random those out of reach.
// If that leaves nobody it picks from all, so that the deed's own refusal says why.
func (s *Step) SelectTarget(d Deed, selector Selector, all []*state.Combatant) (*state.Combatant, error) {
	pick := func(check func(Deed) error) *state.Combatant {
		return s.Select(d.Actor, selector, lists.Without(all, func(c *state.Combatant) bool {
			d.Targets = []*state.Combatant{c}
			return check(d) != nil
		}), s.Source)
	}
	var target *state.Combatant
	if selector == Random {
		target = pick(s.Check)
	}
	if target == nil {
		target = pick(s.CheckFromAfar)
	}
	if target == nil {
		target = s.Select(d.Actor, selector, all, s.Source)
	}
	if target == nil {
		return nil, errNobodyIs(selector, d.Actor)
	}
	return target, nil
}

func errNobodyIs(selector Selector, c *state.Combatant) error {
	if selector == Attacker && c.Attacker == 0 {
		return Refuse("%s has no attacker, as nobody has attacked it yet. Name a target, or say nearest.", c)
	} else if selector == Attacker {
		return Refuse("%s has no attacker who is still standing. Name a target, or say nearest.", c)
	}
	return errNoEnemy(selector, c)
}

func errNoEnemy(selector Selector, c *state.Combatant) error {
	return Refuse("%s has no enemy standing, so %s means nobody.", c, selector)
}

// TargetSelector is the selector that a stored deed keeps among its options, where a name would have been looked up and taken out.
func TargetSelector(in state.StoredDeed) Selector { return Selector(in.Args[Target]) }

// Aim puts in place of a stored deed's selector whom it means now, on the sides that it was planned against.
func (s *Step) Aim(actor *state.Combatant, in state.StoredDeed) (state.StoredDeed, error) {
	selector := TargetSelector(in)
	if selector == "" {
		return in, nil
	}
	in.Args = lists.WithoutKey(in.Args, Target)
	d, _ := s.Deed(actor, in) // it names nobody
	meant := lists.Without(s.Candidates(d), func(c *state.Combatant) bool { return in.Hostile && !s.AimsAt(actor, in, c) })
	if foes := lists.Only(meant, func(c *state.Combatant) bool { return s.AimsAt(actor, in, c) }); foes != nil {
		meant = foes // a bystander is meant only when nobody else can be
	}
	target, err := s.SelectTarget(d, selector, meant)
	if err == nil {
		in.Targets = []state.ID{target.ID}
	}
	return in, err
}

// standIn is a candidate by whom a deed that is still to come can be checked, as its selector will find another.
func (s *Step) standIn(d Deed, selector Selector) ([]*state.Combatant, error) {
	all := s.Candidates(d)
	if all == nil {
		return nil, errNoEnemy(selector, d.Actor)
	}
	for _, c := range all {
		d.Targets = []*state.Combatant{c}
		if s.CheckFromAfar(d) == nil {
			return d.Targets, nil
		}
	}
	return all[:1], nil
}

// selectForGM reads a selector in one of the GM's tools, among all who stand. nearest and attacker are those of whoever is up.
func (s *Step) selectForGM(selector Selector) ([]*state.Combatant, error) {
	from := &state.Combatant{}
	among := lists.Without(s.State.Combatants, func(c *state.Combatant) bool { return !c.Able() })
	if selector == Nearest || selector == Attacker {
		awaited := s.Awaited()
		if len(awaited) == 0 {
			return nil, Refuse("%s is reckoned from whoever is up, and nobody is. Name a target.", selector)
		}
		from = awaited[0]
		among = lists.Without(among, func(c *state.Combatant) bool { return c.Side == from.Side })
	}
	if c := s.Select(from, selector, among, s.Source); c != nil {
		return []*state.Combatant{c}, nil
	}
	return nil, Refuse("%s means nobody just now. Name a target.", selector)
}
