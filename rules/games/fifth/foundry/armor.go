package foundry

import (
	"cmp"
	"slices"

	"riposte/rules/games/fifth/pick"
)

// armorFormulas give the base of each way to work out AC.
var armorFormulas = map[string]string{
	"default":       "@attributes.ac.armor + @attributes.ac.dex",
	"mage":          "13 + @abilities.dex.mod",
	"draconic":      "13 + @abilities.dex.mod",
	"unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
	"unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
	"unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}

// worn is the first armor of some kinds that is on, or nil.
func (a *actor) worn(kinds ...string) *item {
	for _, it := range a.items {
		if slices.Contains(kinds, it.armorKind()) && it.system.Get("equipped").Bool() {
			return it
		}
	}
	return nil
}

func (it *item) armorClass() int { return pick.Int(it.system, "armor.value") + it.Plus }

// armor is the AC of what is worn, and how much Dexterity that allows.
func (a *actor) armor() (ac, dex int) {
	suit, dex := a.worn("light", "medium", "heavy"), a.Modifier("dex")
	if suit == nil {
		return 10, dex
	} else if suit.armorKind() == "heavy" {
		return suit.armorClass(), 0
	}
	return suit.armorClass(), min(dex, *cmp.Or(pick.Optional(suit.system.Get("armor.dex")), &dex))
}

// readArmorClass leaves the figure to the sheet if its formula cannot be read.
func (a *actor) readArmorClass() {
	ac := a.system.Get("attributes.ac")
	calc, own := a.changed("attributes.ac.calc", ac.Get("calc").String()), a.changed("attributes.ac.formula", ac.Get("formula").String())
	flat := a.changed("attributes.ac.flat", pick.First(ac, "flat", "value").String())
	formula := cmp.Or(armorFormulas[calc], map[string]string{"natural": flat, "custom": own}[calc])
	base := a.bonus("AC", cmp.Or(formula, flat))
	if base <= 0 {
		return
	}
	if shield := a.worn("shield"); shield != nil && formula != "" {
		base += shield.armorClass()
	}
	for _, it := range a.items {
		if formula != "" {
			base += it.Bonuses["ac"]
		}
	}
	a.Overrides["ac"] = max(base, a.bonus("AC", a.changed("attributes.ac.min", "")))
}
