package fifth

import (
	"riposte/rules"
	"riposte/rules/sheet"
)

// needs pairs each field of an entry with one that it means nothing without.
var needs = [][2]sheet.Stat{
	{"type", sheet.Damage}, {"damage2", sheet.Damage}, {"type2", "damage2"}, {"damage3", "damage2"}, {"type3", "damage3"},
	{saveDamage, sheet.Save}, {saveType, saveDamage}, {repeatSave, sheet.Save}, {escapeDC, sheet.Effect},
	{saveOnce, sheet.Save}, {charge, recharge}, {thrownDamage, sheet.Damage}, {thrownDamage, sheet.Range}, {bloodiedDamage, sheet.Damage},
}

// vetEntry refuses fields that make no sense together, beyond those that the shared rules know of.
func vetEntry(e sheet.Entry) error {
	field, _ := e.Save()
	score := scoreOf(field)
	weapon, why := e.Kind == sheet.Weapon, ""
	switch {
	case field != "" && score == "":
		why = "needs one of the six scores for its save, as in save=dex/15"
	case e.Kind == sheet.Trait || e.Is(sheet.Scripted|sheet.Bestows): // its steps may read any field
		return nil
	case weapon && !e.Has(sheet.Damage) && !e.Has(saveDamage) && !e.Has(note) && !e.LeavesEffect():
		why = "needs damage, as in damage=1d8+3, or an effect"
	case weapon && e.Has(sheet.Save) && !e.Has(saveDamage) && !e.LeavesEffect():
		why = "has a save, but no save-damage or effect for it to avoid"
	case weapon && e.Int(sheet.Half) == 1 && !e.Has(saveDamage):
		why = "has half=1, but no save-damage to halve"
	case e.Int(reaction) == 1 && (e.Mods[ac] <= 0 || e.Harmful()):
		why = "is a reaction, and the only ones that are played raise ac against a hit, as in reaction=1 ac=+5"
	}
	for _, pair := range needs {
		if why == "" && e.Has(pair[0]) && !e.Has(pair[1]) {
			why = "has " + string(pair[0]) + " without " + string(pair[1])
		}
	}
	if why != "" {
		return rules.Refuse("The %s %s %s.", e.Kind, e.Name, why)
	}
	return nil
}
