package dndbeyond

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

// carried is one line of the inventory.
type carried struct {
	*source
	definition gjson.Result
	worn       bool   // and attuned, if it must be
	armor      string // its kind, if it is armor or a shield, and on
}

var armorKinds = map[int]string{1: "light", 2: "medium", 3: "heavy", 4: "shield"}

// readWorn gathers the modifiers of what is worn, which the scores may depend on.
func (r *reader) readWorn() {
	for _, line := range r.file["inventory"].Array() {
		definition := line.Get("definition")
		it := carried{source: &source{id: line.Get("id").String()}, definition: definition}
		it.Kind, it.Count = sheet.Goods, pick.Int(line, "quantity")
		it.Name = cmp.Or(r.custom[customKey{ownName, it.id}].String(), definition.Get("name").String())
		attuned := !definition.Get("canAttune").Bool() || line.Get("isAttuned").Bool()
		it.worn = line.Get("equipped").Bool() && attuned && !definition.Get("isConsumable").Bool()
		armor := armorKinds[pick.Int(definition, "armorTypeId")]
		if armor != "" && line.Get("equipped").Bool() {
			it.armor, r.armored = armor, r.armored || armor != "shield"
		}
		it.Magic = definition.Get("magic").Bool()
		for _, m := range definition.Get("grantedModifiers").Array() {
			switch kind := m.Get("type").Str + " " + m.Get("subType").Str; {
			case attuned && (kind == "bonus magic" || kind == "bonus armor-class" && armor != ""):
				it.Plus = pick.Int(m, "value")
			case it.worn:
				r.addModifier(m, it.source, false)
			}
		}
		r.carried = append(r.carried, it)
	}
}

func (r *reader) readInventory() {
	for _, it := range r.carried {
		switch kind := it.definition.Get("filterType").String(); {
		case it.definition.Get("damage.diceString").Str != "" || kind == "Weapon" && pick.Int(it.definition, "attackType") > 0:
			r.readWeapon(it)
		case it.armor != "":
			it.Kind, it.Base = sheet.Gear, it.definition.Get("baseArmorName").String()
			it.Own.SetArmor(it.armor, pick.Int(it.definition, "armorClass")+it.Plus)
			it.Own.SetNonzero("armor-strength", pick.Int(it.definition, "strengthRequirement"))
			it.Own.SetFlag("noisy-armor", pick.Int(it.definition, "stealthCheck") == 2)
		case kind == "Potion" || kind == "Scroll":
			healing := it.definition.Get(`grantedModifiers.#(subType=="hit-points")`)
			it.Kind = sheet.Item
			it.Own.Set(sheet.Healing, diceOf(healing))
		case it.worn && it.Magic:
			it.Kind = sheet.Gear
		}
		r.Things = append(r.Things, it.Thing)
	}
	for _, own := range r.file["customItems"].Array() {
		r.Things = append(r.Things, character.Thing{Kind: sheet.Goods, Name: own.Get("name").String(), Count: max(pick.Int(own, "quantity"), 1)})
	}
}

// diceOf are a modifier's or an action's, under either of their keys.
func diceOf(in gjson.Result) string {
	return strings.ReplaceAll(cmp.Or(in.Get("dice.diceString").Str, in.Get("die.diceString").Str), " ", "")
}

var properties = []string{"ammunition", "finesse", "heavy", "light", "loading", "reach", "special", "thrown", "two-handed", "versatile"}

func (r *reader) readWeapon(it carried) {
	const ranged, martial = 2, 2
	d, arms := it.definition, new(character.Arms)
	it.Kind, it.Arms, it.Base = sheet.Weapon, arms, d.Get("type").String()
	for _, p := range d.Get("properties").Array() {
		name := slug(p.Get("name").String())
		if slices.Contains(properties, name) {
			arms.Properties = append(arms.Properties, name)
		}
		if name == "versatile" {
			arms.Versatile = p.Get("notes").String()
		}
	}
	if pick.Int(d, "attackType") == ranged {
		arms.Properties = append(arms.Properties, "ranged")
	}
	if arms.Is("reach") {
		arms.Reach = 10
	}
	arms.Range, arms.LongRange = pick.Int(d, "range"), pick.Int(d, "longRange")
	if dice := cmp.Or(d.Get("damage.diceString").Str, d.Get("fixedDamage").String()); dice != "" && dice != "0" {
		arms.Damage = []typed.Damage{{Dice: dice, Type: slug(d.Get("damageType").String())}}
	}
	for _, m := range d.Get(`grantedModifiers.#(type=="damage")#`).Array() {
		if m.Get("restriction").String() == "" && diceOf(m) != "" && it.worn {
			arms.Damage = append(arms.Damage, typed.Damage{Dice: diceOf(m), Type: m.Get("subType").String()})
		} else if !slices.Contains(r.Unread, it.Name+"'s further damage") {
			r.Unread = append(r.Unread, it.Name+"'s further damage")
		}
	}
	category := "simple-weapons"
	if pick.Int(d, "categoryId") == martial {
		category = "martial-weapons"
	}
	arms.Untrained = !r.has("proficiency", category) && !r.has("proficiency", slug(it.Base))
	r.customizeWeapon(it)
}
