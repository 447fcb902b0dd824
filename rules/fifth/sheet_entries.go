package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
)

// Fields of entries, besides the shared ones.
const (
	attackBonus    rules.Stat = "attack"
	reach          rules.Stat = "reach"
	magical        rules.Stat = "magic"
	saveDamage     rules.Stat = "save-damage"
	saveType       rules.Stat = "save-type"
	repeatSave     rules.Stat = "repeat"
	escapeDC       rules.Stat = "escape"
	bonusAction    rules.Stat = "bonus"
	reaction       rules.Stat = "reaction"
	recharge       rules.Stat = "recharge"
	charge         rules.Stat = "charge"
	saveOnce       rules.Stat = "once"
	thrownDamage   rules.Stat = "thrown"
	bloodiedDamage rules.Stat = "bloodied"
	spellLevel     rules.Stat = "level"
	upcast         rules.Stat = "upcast"
	concentration  rules.Stat = "concentration"
	selfOnly       rules.Stat = "self"
	note           rules.Stat = "note"
)

// A damagePart is the pair of fields that give one type of an entry's damage.
type damagePart struct{ dice, kind rules.Stat }

// damageParts are rolled in this order.
var damageParts = []damagePart{{rules.Damage, "type"}, {"damage2", "type2"}, {"damage3", "type3"}}

func (p damagePart) fields(help string) []rules.Field {
	return []rules.Field{
		{Name: p.dice, Kind: rules.Dice, Optional: true, Help: help},
		{Name: p.kind, Kind: rules.Word, Choices: words(damageTypes), Optional: true, Help: "the type of `" + string(p.dice) + "`"},
	}
}

func flag(name rules.Stat, help string, aliases ...string) rules.Field {
	return rules.Field{Name: name, Aliases: aliases, Max: 1, Optional: true, Help: help}
}

// actionFields are on weapons, spells, abilities and items alike.
var actionFields = slices.Concat(
	damageParts[0].fields("its dice, with the modifier"), damageParts[1].fields("more dice, of another type"), damageParts[2].fields("and more"),
	[]rules.Field{
		flag(repeatSave, "1 if the bearer of its effect saves again at the end of each of its turns"),
		flag(saveOnce, "1 if whoever saves against it is immune to it for the rest of the fight"),
		{Name: escapeDC, Min: 1, Max: 99, Optional: true, Help: "the DC to /escape its effect"},
		flag(bonusAction, "1 if it takes a bonus action", "bonus-action"),
		{Name: recharge, Min: 2, Max: 6, Optional: true, Help: "once used, it needs this or more on a d6, rolled as its owner's turn starts"},
		{Name: charge, Kind: rules.Word, Check: checkCharge, Optional: true, Help: "a name: entries with the same one are spent and recharge together"},
		{Name: note, Kind: rules.Word, Check: checkNote, Optional: true, Help: "text in double quotes, shown when it hits or is used"},
	})

var weaponFields = slices.Concat([]rules.Field{
	{Name: attackBonus, Aliases: []string{"hit"}, Help: "the whole bonus to hit"},
}, actionFields, []rules.Field{
	{Name: reach, Max: maxFeet, Optional: true, DefaultText: "5, or none with a `range`", Help: "feet that it reaches in melee"},
	// A pool is typed as a range is, and holds both figures.
	{Name: rules.Range, Kind: rules.Pool, Min: 1, Max: maxFeet, Optional: true, Help: "normal and long range in feet: `80/320`. With `reach` too, it is thrown"},
	{Name: thrownDamage, Kind: rules.Dice, Optional: true, Help: "dice in place of `damage` at range"},
	{Name: bloodiedDamage, Kind: rules.Dice, Optional: true, Help: "dice in place of `damage` while its owner has half its hit points or fewer"},
	flag(magical, "1 if `nonmagical` does not lessen it", "magical"),
	{Name: sheet.Save, Kind: rules.Word, Check: asTyped, Optional: true, Help: "`con/11`: after a hit, the target's save against `save-damage` and the effect"},
}, damagePart{saveDamage, saveType}.fields("more dice on a hit, which the save avoids"), []rules.Field{
	flag(sheet.Half, "1 if the save only halves `save-damage`"),
	{Name: rules.Uses, Max: rules.MaxNumber, Optional: true, DefaultText: "no limit", Help: rules.UsesField.Help},
})

// asTyped leaves a save for the shared rules to spell.
func asTyped(typed string) (string, error) { return typed, nil }

var powerFields = slices.Concat([]rules.Field{
	{Name: attackBonus, Aliases: []string{"hit"}, Optional: true, DefaultText: "no roll to hit", Help: "the whole bonus to hit"},
}, actionFields, []rules.Field{
	{Name: temporary, Aliases: []string{"thp"}, Kind: rules.Dice, Optional: true, Help: "temporary hit points that it gives"},
	flag(selfOnly, "1 if it is for its user alone"),
	flag(reaction, "1 if it answers a hit, with a modifier to `ac`"),
	flag(concentration, "1 if its effects need concentration", "conc"),
})

var entries = vetted(
	sheet.WeaponSpec(weaponFields...),
	sheet.PowerSpec(rules.Spell, slices.Concat([]rules.Field{
		{Name: spellLevel, Max: maxLevel, Help: "the slot that it takes; 0 is a cantrip"},
		{Name: upcast, Kind: rules.Dice, Optional: true, Help: "more damage or healing for each level of slot above its own"},
	}, powerFields)...),
	sheet.PowerSpec(rules.Ability, powerFields...),
	sheet.PowerSpec(rules.Item, powerFields...),
	rules.GearSpec,
)
