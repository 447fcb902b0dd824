package fifth

import (
	"riposte/rules/sheet"
)

// Fields of entries, besides the shared ones.
const (
	attackBonus    sheet.Stat = "attack"
	reach          sheet.Stat = "reach"
	saveDamage     sheet.Stat = "save-damage"
	saveType       sheet.Stat = "save-type"
	repeatSave     sheet.Stat = "repeat"
	escapeDC       sheet.Stat = "escape"
	bonusAction    sheet.Stat = "bonus"
	afterAttack    sheet.Stat = "after-attack"
	noAction       sheet.Stat = "free"
	reaction       sheet.Stat = "reaction"
	recharge       sheet.Stat = "recharge"
	charge         sheet.Stat = "charge"
	saveOnce       sheet.Stat = "once"
	thrownDamage   sheet.Stat = "thrown"
	bloodiedDamage sheet.Stat = "bloodied"
	spellLevel     sheet.Stat = "level"
	concentration  sheet.Stat = "concentration"
	innate         sheet.Stat = "innate"
	note           sheet.Stat = "note"
)

// A damagePart is the pair of fields that give one type of an entry's damage.
type damagePart struct{ dice, kind sheet.Stat }

// damageParts are rolled in this order.
var damageParts = []damagePart{{sheet.Damage, "type"}, {"damage2", "type2"}, {"damage3", "type3"}}

// damageTypes are those that respell knows beside dice.
var damageTypes = []string{"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing",
	"poison", "psychic", "radiant", "slashing", "thunder"}

// asTyped leaves a save for the shared rules to spell.
func asTyped(typed string) (string, error) { return typed, nil }
