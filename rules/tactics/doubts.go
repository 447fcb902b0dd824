package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

func (tc *tactician) Doubts(f *rules.Fight, c *state.Combatant, stored string) (all []error) {
	lines := tc.rules.of(stored)
	for i := range lines {
		if err := lines[i].doubt(f, c); err != nil {
			all = append(all, rules.Refuse("As things stand, line %d would be passed over. %v", i+1, err))
		}
	}
	return all
}

// doubt is the refusal of a line that could be played on someone but for its options, and with them on nobody.
func (l *line) doubt(f *rules.Fight, c *state.Combatant) (doubt error) {
	if l.verb == nil || len(l.args) == 0 {
		return nil
	}
	plain := l.plain().options
	for _, target := range slices.Concat([]state.ID{0}, state.IDs(f.Known(c))) {
		check := func(args state.Args) error {
			return f.CheckFromAfar(f.DeedOf(c, rules.Choice{Verb: l.verb.Name, Entry: l.entry, Args: args, Target: target, Square: l.square}))
		}
		if err := check(l.options); err == nil {
			return nil
		} else if doubt == nil && check(plain) == nil {
			doubt = err
		}
	}
	return doubt
}
