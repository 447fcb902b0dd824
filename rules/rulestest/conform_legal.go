package rulestest

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

// checkLegalActions holds the list to Resolve, both ways, for someone who is waited for and for anyone at all.
func (f *randomFight) checkLegalActions() {
	f.play(func(step int) {
		c := pick(f, f.Awaited())
		if step%4 == 3 {
			c = pick(f, f.State.Combatants)
		}
		before := Save(f.t, f.Encounter) + Plain(view.Tracker(f.Fight))
		legal := f.Legal(c)
		if Save(f.t, f.Encounter)+Plain(view.Tracker(f.Fight)) != before {
			f.t.Fatal("listing the legal actions changed the fight; Check and Cost must only read")
		}
		for _, choice := range legal {
			if !choice.Square.IsZero() && f.random.IntN(4) > 0 {
				continue // squares are many, and alike
			}
			if err := f.resolve(c, play.AsTyped(f.Fight, c, choice)); err != nil || !f.IsLegal(c, choice) {
				f.t.Fatalf("%+v is listed for %s, but is refused: %v\nDo must accept whatever Check has passed.", choice, c, err)
			}
		}
		if step%3 == 0 {
			f.checkAcceptedAreListed(c, legal)
		}
	})
}

func (f *randomFight) resolve(c *state.Combatant, act play.TypedDeed) error {
	_, err := play.Resolve(f.System, f.Last.Encounter, f.Controller(c), act, dice.Seeded(1), f.Now)
	return err
}

// checkAcceptedAreListed types each verb with each entry and target, knowing the verbs only by their declarations.
func (f *randomFight) checkAcceptedAreListed(c *state.Combatant, legal []rules.Choice) {
	for _, verb := range f.System.Verbs {
		if verb.When == rules.ByGM || verb.Name == rules.Decline { // which is listed as TakeHit
			continue
		}
		for _, typed := range f.typings(c, verb) {
			answer := f.AsAnswer(c, state.StoredDeed{Verb: verb.Name, Args: typed.args}).Verb // another way to type one that is listed
			listed := answer != verb.Name || slices.ContainsFunc(legal, func(choice rules.Choice) bool {
				aimed := typed.target == 0 || choice.Target == typed.target || choice.Args[rules.Target] == typed.args[rules.Target] // an answer has it by name
				return choice.Verb == verb.Name && (typed.entry == "" || choice.Entry == typed.entry) && aimed
			})
			if act := (play.TypedDeed{Verb: verb.Name, As: c.Name, Args: typed.args}); !listed && f.resolve(c, act) == nil {
				f.t.Fatalf("%+v is accepted, but is not among the legal actions: %+v", act, legal)
			}
		}
	}
}

// A typing is one way to fill in a verb's options.
type typing struct {
	args   state.Args
	entry  string
	target state.ID
}

func (f *randomFight) typings(c *state.Combatant, verb rules.Verb) []typing {
	all := []typing{{args: state.Args{}}}
	for _, p := range verb.Params {
		var more []typing
		add := func(from typing, value string) *typing {
			from.args = maps.Clone(from.args)
			from.args[p.Name] = value
			more = append(more, from)
			return &more[len(more)-1]
		}
		for _, from := range all {
			switch {
			case p.Name == rules.Target:
				for _, other := range f.State.Combatants {
					add(from, other.Name).target = other.ID
				}
			case p.Entries != nil:
				for _, e := range c.Entries {
					add(from, e.Name).entry = e.Name
				}
			case p.Choices != nil && (p.Required || p.Name == rules.With):
				for _, value := range p.Choices {
					add(from, value).entry = value
				}
			case p.Choices != nil && from.entry == "":
				add(from, pick(f, p.Choices))
			}
		}
		all = append(all, more...)
	}
	return all
}
