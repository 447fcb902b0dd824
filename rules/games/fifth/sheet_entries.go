package fifth

import (
	"riposte/rules/sheet"
)

// Fields of entries, besides the shared ones.
const (
	attackBonus    sheet.Stat = "attack"
	damageType     sheet.Stat = "type"
	reach          sheet.Stat = "reach"
	saveDamage     sheet.Stat = "save-damage"
	saveType       sheet.Stat = "save-type"
	repeatSave     sheet.Stat = "repeat"
	escapeDC       sheet.Stat = "escape"
	bonusAction    sheet.Stat = "bonus"
	afterAttack    sheet.Stat = "after-attack"
	selfOnly       sheet.Stat = "self"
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
	castsSpell     sheet.Stat = "casts-spell"
	note           sheet.Stat = "note"
)

// asTyped leaves a save for the shared rules to spell.
func asTyped(typed string) (string, error) { return typed, nil }
