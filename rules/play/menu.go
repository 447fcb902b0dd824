package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file holds what a menu asks beyond Legal.

// MenuChoices is LegalFor without the declarations that could not be carried out as things stand, such as with a weapon
// not in hand. If no attack could, they are all kept: a declared one is tried again after getting up or resting.
func MenuChoices(f *rules.Fight, c *state.Combatant, verb state.VerbName) []rules.Choice {
	legal := offeredTargets(f, c, f.LegalFor(c, verb))
	shown := lists.Without(legal, func(choice rules.Choice) bool { return !inMenu(f, f.DeedOf(c, choice)) })
	if shown == nil && verb == rules.Attack {
		return legal
	}
	return shown
}

// MenuWays is MenuChoices for one entry, with some options given.
func MenuWays(f *rules.Fight, c *state.Combatant, refined rules.Choice) []rules.Choice {
	return lists.Only(offeredTargets(f, c, f.LegalWith(c, refined)), func(choice rules.Choice) bool { return inMenu(f, f.DeedOf(c, choice)) })
}

// offeredTargets keeps the choices whose targets the game would have a menu offer. Oneself may only stand for naming nobody.
func offeredTargets(f *rules.Fight, c *state.Combatant, legal []rules.Choice) (kept []rules.Choice) {
	for _, choice := range legal {
		if choice.Target == 0 || f.OffersOption(c, choice, rules.Target) {
			kept = append(kept, choice)
		} else if nobody := (rules.Choice{Verb: choice.Verb, Entry: choice.Entry, Args: choice.Args}); choice.Target == c.ID && f.IsLegal(c, nobody) {
			kept = append(kept, nobody)
		}
	}
	return kept
}

func inMenu(f *rules.Fight, d rules.Deed) bool {
	return !f.Declaring() && !f.Queueing || f.CheckFromAfar(d) == nil
}

// OutOfReach lists the choices of one verb that only range or line of sight forbids. Any of those may be declared, so then there are none.
func OutOfReach(f *rules.Fight, c *state.Combatant, name state.VerbName) (far []rules.Choice) {
	verb := f.System.Verb(name)
	if verb == nil || c.At.IsZero() || rules.FindParam(verb.Params, rules.Target) == nil || !slices.Contains(f.Up(), c) || verb.When&rules.OnTurn == 0 {
		return nil
	}
	for _, entry := range verb.Subjects(c) {
		for _, other := range f.Known(c) {
			if choice := (rules.Choice{Verb: name, Entry: entry, Target: other.ID}); !f.PassesCheck(c, choice) && f.WouldPass(c, choice, rules.FromAfar) {
				far = append(far, choice)
			}
		}
	}
	return far
}

// Usable lists a verb's subjects, without the entries that no deed can be done with.
func Usable(f *rules.Fight, c *state.Combatant, name state.VerbName) []string {
	return lists.Without(f.System.Verb(name).Subjects(c), func(subject string) bool {
		e, isEntry := c.Entry(subject)
		return isEntry && f.System.UsesPower(name) && f.CheckUsable(&e) != nil
	})
}

// WhyNot is the refusal that the likeliest use of a verb would meet, if any: with the first entry, on the first enemy or else on oneself.
func WhyNot(f *rules.Fight, c *state.Combatant, name state.VerbName) error {
	verb, known := f.System.Verb(name), f.Known(c)
	enemy := slices.IndexFunc(known, func(other *state.Combatant) bool { return other.Side != c.Side && other.Able() })
	entries := Usable(f, c, name)
	if len(entries) == 0 {
		return rules.Refuse("%s has nothing for that.", c)
	} else if enemy < 0 {
		return nil
	}
	choice := rules.Choice{Verb: name, Target: known[enemy].ID}
	if name != rules.Attack {
		choice.Entry = entries[0]
		if e, _ := c.Entry(choice.Entry); e.Is(sheet.OnSelf|sheet.AtSquare) && (!e.IsArea() || !c.At.IsZero()) || rules.Helps(e) {
			choice.Target = 0
		}
	}
	d := f.DeedOf(c, choice)
	if !f.ItsMoment(verb, d) || f.Declaring() && inMenu(f, d) {
		return nil
	}
	return f.Viewer(f.Controller(c)).Unmask(f.Check(d))
}

// HealthWord says how a combatant fares, as far as a viewer may know it.
func HealthWord(f *rules.Fight, v rules.Viewer, c *state.Combatant) string {
	if health := v.Health(f, c); c.Down {
		return "down"
	} else if health >= 0 {
		return rules.HealthWord(health)
	}
	return ""
}
