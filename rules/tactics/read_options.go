package tactics

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// fitsLine reports whether an option means the same in every turn. A distance, a bonus or a further name does not.
func fitsLine(p *rules.Param) bool {
	return p.Choices != nil || p.Flag && p.Name != rules.Force || p.Name == rules.ChoiceOption || p.Name == rules.AddOption
}

// option spells the value of one that fits a line.
func (r reader) option(p *rules.Param, typed string) (string, error) {
	switch {
	case p.Flag:
		return pick(string(p.Name)+": option", typed, []string{"true", "false"})
	case p.Several:
		return eachPart(typed, func(part string) (string, error) { return r.value(p, part) })
	case p.Choices != nil:
		return r.value(p, typed)
	case typed == "":
		return "", rules.Refuse("Say what to choose after %s:.", p.Name)
	}
	return names.Clean(typed)
}

// checkChoice spells a line's choice: as its entry has it, once that is known. A power's may name what rides on it.
func (r reader) checkChoice(a *action) (err error) {
	typed := a.args[rules.ChoiceOption]
	if typed == "" || r.scope == nil || rules.FindParam(a.verb.Params, rules.ChoiceOption).Choices != nil {
		return nil
	}
	i := slices.IndexFunc(r.scope.Entries, func(e sheet.Entry) bool { return e.Name == a.entry })
	if i < 0 { // it is the weapon in hand
		return nil
	}
	a.args[rules.ChoiceOption], err = r.sys.PickChoice(r.scope.Entries[i], typed)
	if riders := rules.FindParam(a.verb.Params, rules.AddOption); err != nil && riders != nil && a.verb.Name != rules.Attack {
		a.args[rules.ChoiceOption], err = eachPart(typed, func(part string) (string, error) {
			if found := names.Matches(part, riders.Hints, itself); len(found) == 1 {
				return found[0], nil
			}
			return r.sys.PickChoice(r.scope.Entries[i], part)
		})
	}
	return err
}

// eachPart spells a list with commas between.
func eachPart(typed string, spell func(string) (string, error)) (_ string, err error) {
	parts := strings.Split(typed, ",")
	for i, part := range parts {
		if parts[i], err = spell(strings.TrimSpace(part)); err != nil {
			return "", err
		}
	}
	return strings.Join(parts, ", "), nil
}
