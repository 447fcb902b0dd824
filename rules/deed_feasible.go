package rules

import "slices"

// This file holds what a menu asks beyond Legal.

// Feasible is LegalFor without the declarations that could not be carried out as things stand, such as with a weapon
// not in hand. If no attack could, they are all kept: a declared one is tried again after getting up or resting.
func (f *Fight) Feasible(c *Combatant, verb VerbName) []Choice {
	legal := f.LegalFor(c, verb)
	feasible := without(legal, func(choice Choice) bool { return !f.feasible(f.deedOf(c, choice)) })
	if feasible == nil && verb == Attack {
		return legal
	}
	return feasible
}

func (f *Fight) feasible(d Deed) bool {
	_, checks := f.game.(Checker)
	return !f.Declaring() || !checks || f.checkFromAfar(d) == nil
}

// OutOfReach lists the choices of one verb that only range or line of sight forbids. Any of those may be declared, so then there are none.
func (f *Fight) OutOfReach(c *Combatant, name VerbName) (far []Choice) {
	verb := f.System.Verb(name)
	if verb == nil || c.At.IsZero() || FindParam(verb.Params, Target) == nil || !slices.Contains(f.Up(), c) || verb.When&OnTurn == 0 {
		return nil
	}
	for _, entry := range verb.Subjects(c) {
		for _, other := range f.Known(c) {
			if choice := (Choice{Verb: name, Entry: entry, Target: other.ID}); !f.Permits(c, choice) && f.PermitsFromAfar(c, choice) {
				far = append(far, choice)
			}
		}
	}
	return far
}

// Hindrance is the refusal that the likeliest use of a verb would meet, if any: on the first enemy, with the first entry.
func (f *Fight) Hindrance(c *Combatant, name VerbName) error {
	verb, known := f.System.Verb(name), f.Known(c)
	enemy := slices.IndexFunc(known, func(other *Combatant) bool { return other.Side != c.Side && other.Able() })
	entries := verb.Subjects(c)
	if enemy < 0 || len(entries) == 0 {
		return nil
	}
	choice := Choice{Verb: name, Target: known[enemy].ID}
	if name != Attack {
		choice.Entry = entries[0]
	}
	d := f.deedOf(c, choice)
	if !f.itsMoment(verb, d) || f.Declaring() && f.feasible(d) {
		return nil
	}
	return f.Viewer(f.Controller(c)).unmask(f.check(d))
}

// HealthWord says how a combatant fares, as far as a viewer may know it.
func (f *Fight) HealthWord(v Viewer, c *Combatant) string {
	if health := v.health(f.System, c); c.Down {
		return "down"
	} else if health >= 0 {
		return healthWord(health)
	}
	return ""
}
