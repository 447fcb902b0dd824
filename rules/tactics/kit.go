package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A kit is a combatant's entries, sorted by what default tactics might do with them. It follows from the entries alone.
type kit struct {
	habits  []habit
	weapons []tool
	tends   bool // the game has a verb that heals

	// Powers that have uses left.
	heals, cures, summons, boosts []tool
	harms                         []tool // all that do damage
	specials                      []tool // harmful, and more than damage to one target

	ways []way // that have been found best, so that a Run can remember them by their numbers
}

// A way is a blow at anyone.
type way struct {
	verb  state.VerbName
	entry string
	args  state.Args
	draw  bool
	aimed bool // its verb takes a target
}

func (k *kit) number(w way) int {
	same := func(o way) bool {
		return o.verb == w.verb && o.entry == w.entry && o.args.Equal(w.args) && o.draw == w.draw && o.aimed == w.aimed
	}
	if i := slices.IndexFunc(k.ways, same); i >= 0 {
		return i
	}
	k.ways = append(k.ways, w)
	return len(k.ways) - 1
}

// A tool is an entry, with the verb that puts it to use.
type tool struct {
	*sheet.Entry
	verb state.VerbName
	mean float64 // of its damage, or else of its healing
	area bool
}

func (tl tool) choice(target state.ID) rules.Choice {
	return rules.Choice{Verb: tl.verb, Entry: tl.Name, Target: target}
}

func (tc *tactician) kitOf(entries []sheet.Entry) *kit {
	k := new(kit)
	for i := range entries {
		e := &entries[i]
		if e.Kind == sheet.Weapon {
			k.weapons = append(k.weapons, tool{Entry: e, verb: rules.Attack, mean: tc.meanOf(e, sheet.Damage)})
		} else if verb := tc.verbFor(e.Kind); verb != "" && !e.Is(sheet.Manual) && e.Kind != sheet.Gear && (!e.Has(sheet.Uses) || e.Int(sheet.Uses) > 0) {
			tc.sortPower(k, tool{Entry: e, verb: verb, area: e.IsArea()})
		}
	}
	k.tends = tc.healing != nil
	k.habits = habitsFor(k)
	return k
}

func (tc *tactician) sortPower(k *kit, p tool) {
	if p.Damaging() {
		p.mean = tc.meanOf(p.Entry, sheet.Damage)
		k.harms = append(k.harms, p)
	} else if p.Healing() {
		p.mean = tc.meanOf(p.Entry, sheet.Healing)
		k.heals = append(k.heals, p)
	}
	if (p.Has(sheet.Clears) || p.Has(sheet.Regen)) && !p.Harmful() {
		k.cures = append(k.cures, p)
	}
	if p.OnlySummons() {
		k.summons = append(k.summons, p)
	}
	if len(p.Mods) > 0 && !p.Has(sheet.Healing) && rules.Helps(*p.Entry) {
		k.boosts = append(k.boosts, p)
	} else if (p.IsArea() || p.Int(sheet.Targets) > 1 || p.Lasting()) && !rules.Helps(*p.Entry) {
		k.specials = append(k.specials, p)
	}
}

// meanOf is the average of an entry's dice, or 1 if it has none.
func (tc *tactician) meanOf(e *sheet.Entry, dice sheet.Stat) float64 {
	if notation := e.Word(dice); notation != "" {
		return tc.means.of(notation)
	}
	return 1
}

// verbFor is the verb that puts a spell, ability or item to use, if the game has one.
func (tc *tactician) verbFor(kind sheet.EntryKind) state.VerbName {
	for i := range tc.sys.Verbs {
		v := &tc.sys.Verbs[i]
		for j := range v.Params {
			if v.When&rules.OnTurn != 0 && slices.Contains(v.Params[j].Entries, kind) {
				return v.Name
			}
		}
	}
	return ""
}
