package dndbeyond

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

// Values of activationType.
const (
	anAction     = 1
	aBonusAction = 3
)

func (r *reader) readSpells() {
	classes := map[string]gjson.Result{}
	for _, class := range r.file["classes"].Array() {
		classes[class.Get("id").String()] = class
	}
	for _, list := range r.file["classSpells"].Array() {
		class := classes[list.Get("characterClassId").String()]
		chosen := pick.Int(class, "definition.spellPrepareType") > 0
		for _, spell := range list.Get("spells").Array() {
			t := r.spell(spell, scoreCalled(pick.Int(class, "definition.spellCastingAbilityId", "subclassDefinition.spellCastingAbilityId")))
			t.Unprepared = chosen && pick.Int(spell, "definition.level") > 0 && !spell.Get("prepared").Bool() && !spell.Get("alwaysPrepared").Bool()
			r.Things = append(r.Things, t)
		}
	}
	for _, group := range []string{"class", "race", "feat", "background"} {
		for _, spell := range r.file["spells"].Get(group).Array() {
			t := r.spell(spell, "")
			t.Innate = pick.Int(spell, "definition.level") > 0 && !spell.Get("usesSpellSlot").Bool()
			r.Things = append(r.Things, t)
		}
	}
}

func (r *reader) spell(spell gjson.Result, ofClass sheet.Stat) character.Thing {
	d := spell.Get("definition")
	t := character.Thing{Kind: sheet.Spell, Name: d.Get("name").String()}
	r.readUses(&t, spell.Get("limitedUse"))
	t.Casting = cmp.Or(scoreCalled(pick.Int(spell, "spellCastingAbilityId")), ofClass)
	r.Casting = cmp.Or(r.Casting, t.Casting)
	t.Own = r.spellMechanics(d, cmp.Or(t.Casting, r.Casting))
	t.Own.Set("level", strconv.Itoa(pick.Int(d, "level")))
	t.Own.SetFlag("concentration", d.Get("concentration").Bool())
	return t
}

// spellMechanics are those of a spell that attacks, calls for a save or heals. Its first dice count, as the others may be choices.
func (r *reader) spellMechanics(d gjson.Result, casting sheet.Stat) (own typed.Stats) {
	harm, healing := d.Get(`modifiers.#(type=="damage")`), d.Get(`modifiers.#(subType=="hit-points")`)
	rolled, activation, bonus := harm, pick.Int(d, "activation.activationType"), r.ProficiencyBonus()+r.Modifier(casting)
	own.SetArea(slug(d.Get("range.aoeType").Str), pick.Int(d, "range.aoeValue"))
	rides := d.Get("range.origin").Str == "Self" && own == nil || d.Get("asPartOfWeaponAttack").Bool()
	switch {
	case activation != anAction && activation != aBonusAction, diceOf(harm) != "" && rides:
		return nil
	case diceOf(harm) != "" && d.Get("requiresAttackRoll").Bool():
		own.Set("attack", strconv.Itoa(bonus))
	case diceOf(harm) != "" && d.Get("requiresSavingThrow").Bool():
		own.SetSave(scoreCalled(pick.Int(d, "saveDcAbilityId")), 8+bonus)
		own.SetFlag(sheet.Half, pick.Int(d, "level") > 0)
	case diceOf(healing) != "":
		rolled = healing
	default:
		return nil
	}
	dice := diceOf(rolled)
	if pick.Int(d, "level") == 0 {
		dice = character.Times(dice, r.CantripDice())
	} else {
		own.Set("upcast", diceOf(rolled.Get("atHigherLevels.higherLevelDefinitions.0")))
	}
	if rolled.Get("usePrimaryStat").Bool() {
		dice = character.Plus(dice, r.Modifier(casting))
	}
	if own.Has("attack", sheet.Save) {
		own.SetDamage([]typed.Damage{{Dice: dice, Type: rolled.Get("subType").Str}})
	} else {
		own.Set(sheet.Healing, dice)
	}
	own.SetNonzero(sheet.Range, pick.Int(d, "range.rangeValue"))
	own.SetFlag("bonus", activation == aBonusAction)
	return own
}

func (r *reader) readUses(t *character.Thing, limit gjson.Result) {
	const shortRest = 1
	t.Uses, t.Spent = pick.Int(limit, "maxUses")+r.Modifier(scoreCalled(pick.Int(limit, "statModifierUsesId"))), pick.Int(limit, "numberUsed")
	if limit.Get("useProficiencyBonus").Bool() {
		t.Uses += r.ProficiencyBonus()
	}
	if pick.Int(limit, "resetType") == shortRest {
		t.Rest = sheet.ShortRest
	}
}

// readActions gives a feature the uses and the dice of its action. One under another name is a thing of its own, if it has either.
func (r *reader) readActions() {
	for _, action := range slices.Concat(r.file["actions"].Get("[class,race,feat]|@flatten").Array(), r.file["customActions"].Array()) {
		t := character.Thing{Kind: sheet.Trait, Name: action.Get("name").String(), Own: r.actionMechanics(action)}
		r.readUses(&t, action.Get("limitedUse"))
		switch i := slices.IndexFunc(r.features, func(f *source) bool { return f.Name == t.Name }); {
		case i >= 0:
			f := r.features[i]
			f.Own, f.Uses, f.Rest, f.Spent = t.Own, t.Uses, t.Rest, t.Spent
		case t.Own != nil || t.Spent > 0 || !action.Get("componentId").Exists():
			r.features = append(r.features, &source{Thing: t})
		}
	}
}

var (
	damageTypes = map[int]string{1: "bludgeoning", 2: "piercing", 3: "slashing", 4: "necrotic", 5: "acid", 6: "cold", 7: "fire", 8: "lightning",
		9: "thunder", 10: "poison", 11: "psychic", 12: "radiant", 13: "force"}
	shapes = map[int]string{1: "cone", 2: "cube", 3: "cylinder", 4: "line", 5: "sphere"}
)

func (r *reader) actionMechanics(action gjson.Result) (own typed.Stats) {
	dice, save := diceOf(action), scoreCalled(pick.Int(action, "saveStatId"))
	if dice == "" && pick.Int(action, "diceType") > 0 {
		dice = strconv.Itoa(max(pick.Int(action, "diceCount"), 1)) + "d" + action.Get("diceType").String()
	}
	mod := r.Modifier(scoreCalled(cmp.Or(pick.Int(action, "abilityModifierStatId"), pick.Int(action, "statId"))))
	switch {
	case dice == "":
		return nil
	case save != "":
		own.SetSave(save, cmp.Or(pick.Int(action, "fixedSaveDc"), 8+r.ProficiencyBonus()+mod))
		own.SetFlag(sheet.Half, true)
	case pick.Int(action, "attackTypeRange")+pick.Int(action, "rangeId") > 0:
		toHit := mod + pick.Int(action, "toHitBonus")
		if action.Get("isProficient").Bool() {
			toHit += r.ProficiencyBonus()
		}
		own.Set("attack", strconv.Itoa(toHit))
		dice = character.Plus(dice, mod+pick.Int(action, "fixedValue"))
	default:
		return nil
	}
	own.SetDamage([]typed.Damage{{Dice: dice, Type: damageTypes[pick.Int(action, "damageTypeId")]}})
	own.SetArea(shapes[pick.Int(action, "range.aoeType")], pick.Int(action, "range.aoeSize"))
	own.SetNonzero(sheet.Range, cmp.Or(pick.Int(action, "range.range"), pick.Int(action, "range")))
	own.SetFlag("bonus", cmp.Or(pick.Int(action, "activation.activationType"), pick.Int(action, "activationType")) == aBonusAction)
	return own
}
