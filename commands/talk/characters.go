package talk

import (
	"slices"
	"strings"

	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/commands/suggest"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
	"riposte/store"
)

// characters finds whom the caller speaks or rolls as: combatants if any fit, and otherwise sheets.
func (st setting) characters(as string) ([]*state.Combatant, error) {
	if st.fight == nil {
		return st.standIns(as)
	}
	named, err := st.fight.Speakers(st.Member.ID, as)
	if named != nil || err != nil {
		return named, err
	}
	// A GM who types Orc among Orc 1 and Orc 2 does not mean the built-in one, least of all if they are secret.
	begun := func(c *state.Combatant) bool { return strings.HasPrefix(names.Fold(c.Name), names.Fold(as)) }
	named, err = st.standIns(as)
	if as != "" && (err != nil || st.gm && slices.ContainsFunc(st.fight.State.Combatants, begun)) {
		return nil, st.fight.NoSuchName(st.Member.ID, as)
	}
	for i, standIn := range named {
		for _, c := range st.fight.Viewer(st.Member.ID).Among(st.fight.State.Combatants) {
			if (c.Hero || c.Secret) && c.Sheet == standIn.Sheet { // it goes by another name here
				named[i] = c
			} else if !st.gm && names.Same(c.Name, standIn.Name) {
				return nil, rules.Refuse("%s in this fight is not yours, and your sheet would pass for it.", c)
			}
		}
	}
	return named, err
}

// standIns finds the sheets that as: names: the party's or the caller's, or for a GM a built-in character.
func (st setting) standIns(as string) ([]*state.Combatant, error) {
	own, err := st.SheetNames(st.sys)
	if err != nil {
		return nil, err
	}
	records, err := st.chooseSheets(as, own)
	var standIns []*state.Combatant
	for _, r := range records {
		r, err := st.ReadSheet(r, nil)
		if err != nil {
			return nil, err
		} else if r.Owner != "" && r.Owner != st.Member.ID && !st.party.IsGM(st.Member.ID) {
			return nil, rules.Refuse("%s is not yours. A player speaks and rolls only for their own.", r.Name)
		}
		standIns = append(standIns, st.sys.StandIn(st.sys.Fit(r.Sheet), r.Owner))
	}
	return standIns, err
}

// members lists the party's sheets, if they are of the game that is played here.
func (st setting) members() []store.SheetRecord {
	return lists.Only(st.party.Sheets, func(r store.SheetRecord) bool { return r.System == st.sys.Family() })
}

func (st setting) ownMembers() []store.SheetRecord {
	return lists.Only(st.members(), func(r store.SheetRecord) bool { return r.Owner == st.Member.ID })
}

func (st setting) chooseSheets(as string, own []store.SheetRecord) ([]store.SheetRecord, error) {
	switch {
	case as == "" && len(st.ownMembers()) == 1:
		return st.ownMembers(), nil
	case as == "" && len(own) == 1:
		return own, nil
	case as == "" && st.gm:
		return nil, rules.Refuse("Say for whom with as:, which takes a character or party.")
	case as == "" && len(own) > 1:
		return nil, rules.Refuse("You have several characters: %s. Say which with as:.", markdown.List(lists.Each(own, pipeline.RecordName)))
	case names.Fold(as) == string(state.PartySide) && st.members() != nil:
		return st.members(), nil
	case names.Fold(as) == string(state.PartySide):
		return nil, rules.Refuse("No party here has anyone in it. A GM makes one with /party create, and players /party join it.")
	}
	known := st.sheetsToName(own)
	if len(known) == 0 || as == "" {
		return nil, rules.Refuse("You have no character here. /sheet create makes one, and /join enters a fight.")
	}
	if r, err := names.Pick("character", as, known, pipeline.RecordName); err == nil { // a name may have a comma in it
		return []store.SheetRecord{r}, nil
	}
	var chosen []store.SheetRecord
	for typed := range strings.SplitSeq(strings.Trim(as, ", "), ",") {
		r, err := names.Pick("character", typed, known, pipeline.RecordName)
		if err != nil {
			return nil, err
		} else if !slices.ContainsFunc(chosen, func(other store.SheetRecord) bool { return other.Name == r.Name }) {
			chosen = append(chosen, r)
		}
	}
	return chosen, nil
}

// sheetsToName lists each name once: a GM means the party's by it, and a player their own.
func (st setting) sheetsToName(own []store.SheetRecord) (known []store.SheetRecord) {
	all := slices.Concat(own, st.members())
	if st.gm {
		all = slices.Concat(st.members(), own)
		for _, builtIn := range st.sys.BuiltIns() {
			all = append(all, store.SheetRecord{Sheet: builtIn})
		}
	}
	taken := map[string]bool{}
	for _, r := range all {
		if name := names.Fold(r.Name); !taken[name] {
			known, taken[name] = append(known, r), true
		}
	}
	return known
}

// characterChoices suggests for as:, with a GM's own word for it first.
func characterChoices(forGM string) slash.Suggester {
	return func(c *pipeline.Call) (choices []string, _ error) {
		st, err := settingOf(c)
		if err != nil {
			return nil, err
		}
		if st.gm {
			choices = []string{forGM}
		}
		if st.fight != nil {
			playing, err := suggest.OwnCombatants(c)
			choices = append(choices, playing...)
			if err != nil {
				return nil, err
			}
		}
		own, err := c.SheetNames(st.sys)
		open := lists.Only(st.sheetsToName(own), func(r store.SheetRecord) bool { return st.gm || r.Owner == c.Member.ID })
		return slices.Concat(choices, lists.Each(st.ownMembers(), pipeline.RecordName), lists.Each(open, pipeline.RecordName)), err
	}
}
