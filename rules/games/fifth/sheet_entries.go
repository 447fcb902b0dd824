package fifth

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// Fields of entries, besides the shared ones.
const (
	attackBonus    sheet.Stat = "attack"
	reach          sheet.Stat = "reach"
	magical        sheet.Stat = "magic"
	saveDamage     sheet.Stat = "save-damage"
	saveType       sheet.Stat = "save-type"
	repeatSave     sheet.Stat = "repeat"
	escapeDC       sheet.Stat = "escape"
	bonusAction    sheet.Stat = "bonus"
	reaction       sheet.Stat = "reaction"
	recharge       sheet.Stat = "recharge"
	charge         sheet.Stat = "charge"
	saveOnce       sheet.Stat = "once"
	thrownDamage   sheet.Stat = "thrown"
	bloodiedDamage sheet.Stat = "bloodied"
	spellLevel     sheet.Stat = "level"
	upcast         sheet.Stat = "upcast"
	concentration  sheet.Stat = "concentration"
	selfOnly       sheet.Stat = "self"
	note           sheet.Stat = "note"
)

// A damagePart is the pair of fields that give one type of an entry's damage.
type damagePart struct{ dice, kind sheet.Stat }

// damageParts are rolled in this order.
var damageParts = []damagePart{{sheet.Damage, "type"}, {"damage2", "type2"}, {"damage3", "type3"}}

func (p damagePart) fields(help string) []sheet.Field {
	return []sheet.Field{
		{Name: p.dice, Kind: sheet.Dice, Optional: true, Help: help},
		{Name: p.kind, Kind: sheet.Word, Choices: lists.Words(damageTypes), Optional: true, Help: "the type of `" + string(p.dice) + "`"},
	}
}

func flag(name sheet.Stat, help string, aliases ...string) sheet.Field {
	return sheet.Field{Name: name, Aliases: aliases, Max: 1, Optional: true, Help: help}
}

// actionFields are on weapons, spells, abilities and items alike.
var actionFields = slices.Concat(
	damageParts[0].fields("its dice, with the modifier"), damageParts[1].fields("more dice, of another type"), damageParts[2].fields("and more"),
	[]sheet.Field{
		flag(repeatSave, "1 if the bearer of its effect saves again at the end of each of its turns"),
		flag(saveOnce, "1 if whoever saves against it is immune to it for the rest of the fight"),
		{Name: escapeDC, Min: 1, Max: 99, Optional: true, Help: "the DC to /escape its effect"},
		flag(bonusAction, "1 if it takes a bonus action", "bonus-action"),
		{Name: recharge, Min: 2, Max: 6, Optional: true, Help: "once used, it needs this or more on a d6, rolled as its owner's turn starts"},
		{Name: charge, Kind: sheet.Word, Check: checkCharge, Optional: true, Help: "a name: entries with the same one are spent and recharge together"},
		{Name: note, Kind: sheet.Word, Check: checkNote, Optional: true, Help: "text in double quotes, shown when it hits or is used"},
	})

var weaponFields = slices.Concat([]sheet.Field{
	{Name: attackBonus, Aliases: []string{"hit"}, Help: "the whole bonus to hit"},
}, actionFields, []sheet.Field{
	{Name: reach, Max: maxFeet, Optional: true, DefaultText: "5, or none with a `range`", Help: "feet that it reaches in melee"},
	// A pool is typed as a range is, and holds both figures.
	{Name: sheet.Range, Kind: sheet.Pool, Min: 1, Max: maxFeet, Optional: true, Help: "normal and long range in feet: `80/320`. With `reach` too, it is thrown"},
	{Name: thrownDamage, Kind: sheet.Dice, Optional: true, Help: "dice in place of `damage` at range"},
	{Name: bloodiedDamage, Kind: sheet.Dice, Optional: true, Help: "dice in place of `damage` while its owner has half its hit points or fewer"},
	flag(magical, "1 if `nonmagical` does not lessen it", "magical"),
	{Name: sheet.Save, Kind: sheet.Word, Check: asTyped, Optional: true, Help: "`con/11`: after a hit, the target's save against `save-damage` and the effect"},
}, damagePart{saveDamage, saveType}.fields("more dice on a hit, which the save avoids"), []sheet.Field{
	flag(sheet.Half, "1 if the save only halves `save-damage`"),
	{Name: sheet.Uses, Max: sheet.MaxNumber, Optional: true, DefaultText: "no limit", Help: sheet.UsesField.Help},
})

// asTyped leaves a save for the shared rules to spell.
func asTyped(typed string) (string, error) { return typed, nil }

var powerFields = slices.Concat([]sheet.Field{
	{Name: attackBonus, Aliases: []string{"hit"}, Optional: true, DefaultText: "no roll to hit", Help: "the whole bonus to hit"},
}, actionFields, []sheet.Field{
	{Name: temporary, Aliases: []string{"thp"}, Kind: sheet.Dice, Optional: true, Help: "temporary hit points that it gives"},
	flag(selfOnly, "1 if it is for its user alone"),
	flag(reaction, "1 if it answers a hit, with a modifier to `ac`"),
	flag(concentration, "1 if its effects need concentration", "conc"),
})

var entries = vetted(
	sheet.WeaponSpec(weaponFields...),
	sheet.PowerSpec(sheet.Spell, slices.Concat([]sheet.Field{
		{Name: spellLevel, Max: maxLevel, Help: "the slot that it takes; 0 is a cantrip"},
		{Name: upcast, Kind: sheet.Dice, Optional: true, Help: "more damage or healing for each level of slot above its own"},
	}, powerFields)...),
	sheet.PowerSpec(sheet.Ability, powerFields...),
	sheet.PowerSpec(sheet.Item, powerFields...),
	sheet.GearSpec,
)
