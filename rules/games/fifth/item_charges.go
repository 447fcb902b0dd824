package fifth

import (
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives wands and staffs their words and steps.

// itemSpell is the library's spell as an item casts it: under the item's name, and with the item's DC if both have one.
func itemSpell(a asked) sheet.Entry {
	item, ready := a.entry(0), a.f.System.InLibrary(sheet.Spell, a.args[1].Word)
	if ready == nil {
		return item
	}
	holder := sheet.Sheet{Stats: sheet.Stats{}, Entries: []sheet.Entry{ready.Entry}}
	for _, stat := range []sheet.Stat{"spell-modifier", "spell-attack", "spell-dc"} {
		holder.Stats[stat] = sheet.Value{N: a.f.Int(a.me, stat)}
	}
	spell := a.f.System.Outfit(holder)[0]
	spell.Name = item.Name
	for _, stat := range []sheet.Stat{sheet.Save, escapeDC} {
		if item.Has(stat) && spell.Has(stat) {
			spell.Stats = spell.Stats.With(stat, item.Stats[stat])
		}
	}
	return spell
}

func regainCharges(a asked, s *rules.Step) {
	for _, e := range a.me.Entries {
		charges := e.Stats[sheet.Uses]
		if !e.Has(sheet.Regain) || charges.N >= charges.Max || rules.CheckStock(a.me, e) != nil {
			continue
		}
		expr, err := dice.Parse(e.Word(sheet.Regain))
		if err != nil {
			a.m.Fail(err)
			return
		}
		charges.N = min(charges.N+max(s.RollExpr(expr).Total, 0), charges.Max)
		e.Stats = e.Stats.With(sheet.Uses, charges)
		a.me.ReplaceEntry(e)
		s.Note("%s's %s has %d of its %d charges.", a.me, e.Name, charges.N, charges.Max)
	}
}

// destroy leaves an item as a stock of none, so that undo can bring it back.
func destroy(a asked, s *rules.Step) {
	e, own := a.me.Entry(a.entry(0).Name)
	if !own || e.Counted() {
		return
	}
	e.Stats = e.Stats.With(sheet.Count, sheet.Value{})
	a.me.ReplaceEntry(e)
	if a.me.Hero && a.me.Sheet.Owner != "" && !s.Quiet {
		s.Resolution.Sheets = lists.With(s.Resolution.Sheets, state.SheetChange{Sheet: a.me.Sheet, Entry: e.Name, Stat: sheet.Count, N: -1})
	}
}

func itemWords() []script.NativeWord {
	return []script.NativeWord{entryWord("item-spell", "the library's spell of some name, as an item casts it", itemSpell, script.Entry, script.Word)}
}

func itemSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("regain-charges", "gives each of my items as many uses back as its `regain` rolls", "", regainCharges),
		playing("destroy", "takes an item from me for good", script.Entry, destroy),
	}
}
