package dndbeyond

import (
	"slices"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/sheet"
)

// What a player may customize, by the typeId that the service's adjustmentTypes give it.
type customType int

const (
	overrideAC     customType = 1
	magicAC        customType = 2
	miscAC         customType = 3
	baseAC         customType = 4
	ownName        customType = 8
	ownDamage      customType = 10
	overrideDamage customType = 11
	ownToHit       customType = 12
	overrideToHit  customType = 13
	dualWield      customType = 18
	overrideSkill  customType = 23
	skillScore     customType = 27
	pactWeapon     customType = 28
	hexWeapon      customType = 29
	weaponTraining customType = 33
	overrideSave   customType = 38
	useStrength    customType = 51 // and the other five scores after it
)

// unreadCustoms are those that bear on a fight and are not worked out.
var unreadCustoms = map[customType]string{14: "save DCs", 15: "save DCs", 17: "proficiencies", 30: "dice", 31: "dice", 32: "proficiencies", 48: "dedicated weapon"}

// trainings are the shares of the proficiency bonus, by their ids.
var trainings = map[int64]float64{1: 0, 2: 0.5, 3: 1, 4: 2}

type customKey struct {
	customType
	of string // the id of an item, a skill or a score
}

func (r *reader) readCustom() {
	r.custom = map[customKey]gjson.Result{}
	for _, v := range r.file["characterValues"].Array() {
		key := customKey{customType(pick.Int(v, "typeId")), v.Get("valueId").String()}
		if key.customType <= baseAC {
			key.of = ""
		}
		r.custom[key] = v.Get("value")
		if what := unreadCustoms[key.customType]; what != "" && v.Get("value").Bool() {
			r.Unread = append(r.Unread, "its customized "+what)
		}
	}
}

var (
	// adjusted are the types of the first twelve of each sixteen damageAdjustments, which are followed by force at 47.
	adjusted   = []string{"bludgeoning", "piercing", "slashing", "lightning", "thunder", "poison", "cold", "radiant", "fire", "necrotic", "acid", "psychic"}
	guardOrder = []sheet.Stat{"resistant", "immune", "vulnerable"}
	// nonmagicalGuards are those against weapons that are not magical.
	nonmagicalGuards = map[int]string{13: "nonmagical", 77: "nonmagical-slashing", 78: "nonmagical-piercing", 81: "nonmagical-bludgeoning"}
	conditions       = []string{"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible",
		"paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"}
)

func (r *reader) readCustomDefenses() {
	const ofCondition, force = 1, 47
	for _, own := range r.file["customDefenseAdjustments"].Array() {
		switch id, ofDamage := pick.Int(own, "adjustmentId"), pick.Int(own, "type") != ofCondition; {
		case !ofDamage && id >= 1 && id <= len(conditions):
			r.unnamed.Guard("immune", conditions[id-1])
		case ofDamage && id >= 1 && id < force && (id-1)%16 < len(adjusted):
			r.unnamed.Guard(guardOrder[(id-1)/16], adjusted[(id-1)%16])
		case ofDamage && id >= force && id < force+len(guardOrder):
			r.unnamed.Guard(guardOrder[id-force], "force")
		case ofDamage && nonmagicalGuards[id] != "":
			r.unnamed.Guard("resistant", nonmagicalGuards[id])
		default:
			r.Unread = append(r.Unread, "its customized defenses")
		}
	}
}

// customizeWeapon lays over a weapon what its owner has set, and the scores that features let it use.
func (r *reader) customizeWeapon(it carried) {
	arms := it.Arms
	custom := func(what customType) gjson.Result { return r.custom[customKey{what, it.id}] }
	arms.ToHit, arms.ExtraDamage, arms.Override = int(custom(ownToHit).Int()), int(custom(ownDamage).Int()), pick.Optional(custom(overrideToHit))
	if training, set := trainings[r.custom[customKey{weaponTraining, it.definition.Get("baseItemId").String()}].Int()]; set {
		arms.Untrained = training < 1
	}
	arms.Untrained = arms.Untrained && !custom(pactWeapon).Bool()
	for i, score := range character.Scores {
		may := custom(useStrength+customType(i)).Bool() || it.Magic && r.has("bonus", "magic-item-attack-with-"+nameOf(score)) ||
			score == "cha" && (custom(hexWeapon).Bool() || r.Revised && custom(pactWeapon).Bool())
		if may && r.Modifier(score) > r.WeaponModifier(arms) {
			arms.Score = score
		}
	}
	if fixed := pick.Optional(custom(overrideDamage)); fixed != nil {
		arms.NoModifier, arms.ExtraDamage = true, *fixed-it.Plus
	}
}

// dualWields reports whether a weapon that is in hand is marked as the second.
func (r *reader) dualWields() bool {
	return slices.ContainsFunc(r.carried, func(it carried) bool { return it.worn && r.custom[customKey{dualWield, it.id}].Bool() })
}
