package foundry

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/games/fifth/typed"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// A use is what an item rolls. Since version 4 that is in its activities, and before it on the item itself.
type use struct {
	attack, flat bool // a flat attack adds nothing but its bonus
	toHit        string
	score        sheet.Stat

	save    sheet.Stat
	dc      int
	dcScore sheet.Stat
	half    bool

	damage    []typed.Damage // as formulas; healing is a type
	versatile string
	upcast    string
}

func useOf(it *item) (u use) {
	s := it.system
	if !s.Get("activities").Exists() {
		kind := s.Get("actionType").String()
		u = use{attack: strings.HasSuffix(kind, "ak"), flat: s.Get("attack.flat").Bool(), toHit: pick.First(s, "attack.bonus", "attackBonus").String(),
			score: sheet.Stat(s.Get("ability").Str), save: sheet.Stat(s.Get("save.ability").Str), dcScore: sheet.Stat(s.Get("save.scaling").Str),
			half: pick.Int(s, "level") > 0 || it.kind != "spell", versatile: s.Get("damage.versatile").Str, upcast: s.Get("scaling.formula").Str}
		if u.dcScore == "flat" {
			u.dc = pick.Int(s, "save.dc")
		}
		for _, part := range s.Get("damage.parts").Array() {
			u.damage = append(u.damage, typed.Damage{Dice: part.Get("0").String(), Type: part.Get("1").String()})
		}
		return u
	}
	if base := partOf(s.Get("damage.base")); it.kind == "weapon" && base.Dice != "" {
		naturalSpell := s.Get("type.value").Str == "natural" && s.Get("activities.@values.0.attack.type.classification").Str == "spell"
		if strings.Contains(base.Dice, "d") && !strings.Contains(base.Dice, "@mod") && !naturalSpell {
			base.Dice += "+@mod"
		}
		u.damage, u.versatile = append(u.damage, base), partOf(s.Get("damage.versatile")).Dice
	}
	s.Get("activities").ForEach(func(_, activity gjson.Result) bool { return !u.read(activity) })
	if it.kind == "weapon" && !u.attack && len(u.damage) > 1 && s.Get("damage.base.denomination").Int() > 0 { // only an attack adds the weapon's own
		u.damage = u.damage[1:]
	}
	return u
}

// read takes an activity, and reports whether it rolls to hit, for a save or to heal. Damage alone only rides on something else.
func (u *use) read(activity gjson.Result) bool {
	parts := activity.Get("damage.parts").Array()
	switch activity.Get("type").String() {
	case "attack":
		u.attack, u.flat = true, activity.Get("attack.flat").Bool()
		u.toHit, u.score = activity.Get("attack.bonus").String(), sheet.Stat(activity.Get("attack.ability").Str)
	case "save":
		u.save, u.half = sheet.Stat(pick.First(activity, "save.ability.0", "save.ability").Str), activity.Get("damage.onSave").Str == "half"
		u.dcScore = sheet.Stat(activity.Get("save.dc.calculation").Str)
		if u.dcScore == "" {
			u.dc = pick.Int(activity, "save.dc.formula")
		}
	case "heal":
		parts = activity.Get("healing").Array()
	default:
		return false
	}
	for i, part := range parts {
		u.damage = append(u.damage, partOf(part))
		if i == 0 && part.Get("scaling.mode").Str == "whole" && pick.Int(part, "denomination") > 0 {
			u.upcast = strconv.Itoa(max(pick.Int(part, "scaling.number"), 1)) + "d" + part.Get("denomination").String()
		}
	}
	return true
}

func partOf(part gjson.Result) typed.Damage {
	usual := pick.First(part, `types.#(=="bludgeoning")`, `types.#(=="piercing")`, `types.#(=="slashing")`, `types.#(!="none")`) // of a choice
	d := typed.Damage{Type: usual.Str}
	switch bonus := part.Get("bonus").String(); {
	case part.Get("custom.enabled").Bool():
		d.Dice = part.Get("custom.formula").String()
	case pick.Int(part, "denomination") > 0:
		d.Dice = strings.TrimSuffix(strconv.Itoa(max(pick.Int(part, "number"), 1))+"d"+part.Get("denomination").String()+"+"+bonus, "+")
	default:
		d.Dice = bonus
	}
	return d
}

var properties = map[string]string{"fin": "finesse", "amm": "ammunition", "hvy": "heavy", "lgt": "light", "lod": "loading", "rch": "reach",
	"spc": "special", "thr": "thrown", "two": "two-handed", "ver": "versatile"}

func (a *actor) armsOf(it *item, u use) *character.Arms {
	s, arms := it.system, new(character.Arms)
	for _, key := range words(s.Get("properties")) {
		if properties[key] != "" {
			arms.Properties = append(arms.Properties, properties[key])
		}
	}
	kind := pick.First(s, "type.value", "weaponType").String()
	if reach := pick.Int(s, "range.reach"); kind == "natural" && reach > 0 && pick.Int(s, "range.value") > reach { // a melee or ranged attack
		arms.Properties = append(arms.Properties, "thrown")
	}
	thrown := arms.Is("thrown")
	if strings.HasSuffix(kind, "R") || !thrown && (s.Get("actionType").Str == "rwak" || s.Get("actionType").Str == "rsak" ||
		s.Get("activities.@values.0.attack.type.value").Str == "ranged" || kind == "natural" && pick.Int(s, "range.long") > 0) {
		arms.Properties = append(arms.Properties, "ranged")
	}
	arms.Range, arms.LongRange, arms.Reach = pick.Int(s, "range.value"), pick.Int(s, "range.long"), pick.Int(s, "range.reach")
	if !thrown {
		arms.Reach = cmp.Or(arms.Reach, arms.Range)
	}
	if slices.Contains(arms.Properties, "reach") {
		arms.Reach = max(arms.Reach, 10)
	}
	arms.Untrained, arms.ToHit = !a.trainedWith(it, kind), a.bonus(it.Name, u.toHit)
	if a.monster { // a character's are added on its sheet, unless the library has them
		for _, other := range a.items {
			arms.Add(other.Bonuses)
		}
	}
	if u.flat {
		arms.Override = &arms.ToHit
	}
	usual := u.score == "str" && !arms.Is("ranged") || u.score == "dex" && (arms.Is("ranged") || arms.Is("finesse"))
	if u.score == "spellcasting" || u.score == "" && s.Get("activities.@values.0.attack.type.classification").Str == "spell" {
		arms.Score = a.Casting
	} else if !usual || a.monster {
		arms.Score = u.score
	}
	for i, part := range u.damage {
		dice, n, ok := a.sum(part.Dice, 0)
		if !ok {
			it.Unread = append(it.Unread, it.Name+" "+markdown.Quote(part.Dice))
			continue
		}
		if i == 0 && dice != "" {
			arms.NoModifier, arms.ExtraDamage, n = !strings.Contains(part.Dice, "@mod"), arms.ExtraDamage+n, 0
		} else if i == 0 {
			arms.NoModifier = !strings.Contains(part.Dice, "@mod")
		}
		arms.Damage = append(arms.Damage, typed.Damage{Dice: character.Plus(dice, n), Type: part.Type})
	}
	if arms.Is("versatile") {
		arms.Versatile, _, _ = a.sum(u.versatile, 0)
	}
	return arms
}

func (a *actor) trainedWith(it *item, kind string) bool {
	if set := it.system.Get("proficient"); set.Type != gjson.Null {
		return set.Bool()
	}
	known := words(a.system.Get("traits.weaponProf.value"))
	return a.monster || kind == "natural" || slices.Contains(known, it.Base) || len(kind) > 3 && slices.Contains(known, kind[:3])
}

func (a *actor) saveDC(u use) int {
	if !slices.Contains(character.Scores, u.dcScore) {
		u.dcScore = cmp.Or(u.score, a.Casting)
	}
	return cmp.Or(u.dc, 8+a.ProficiencyBonus()+a.Modifier(u.dcScore))
}

// mechanics are the fields of a spell, a feature or a potion, if it attacks, calls for a save or heals.
func (a *actor) mechanics(it *item, u use) (own typed.Stats) {
	if !slices.Contains(character.Scores, u.score) {
		u.score = cmp.Or(it.Casting, a.Casting)
	}
	s, mod := it.system, a.Modifier(u.score)
	activation, units := pick.First(s, "activation.type", "activities.@values.0.activation.type").Str, s.Get("range.units").Str
	shape := pick.First(s, "target.template.type", "target.type", "activities.@values.0.target.template.type").Str
	var harm []typed.Damage
	for _, part := range u.damage {
		dice, n, ok := a.sum(part.Dice, mod)
		if !ok {
			return nil
		}
		if it.kind == "spell" && pick.Int(s, "level") == 0 {
			dice = character.Times(dice, a.CantripDice())
		}
		if field := map[string]sheet.Stat{"healing": sheet.Healing, "temphp": "temp"}[part.Type]; field != "" {
			own.Set(field, character.Plus(dice, n))
		} else {
			harm = append(harm, typed.Damage{Dice: character.Plus(dice, n), Type: part.Type})
		}
	}
	own.SetArea(shape, pick.Int(s, "target.template.size", "target.value", "activities.@values.0.target.template.size"))
	rides := units == "self" && !own.Has("burst", "cone", "line", "cube") // as a smite does
	switch {
	case activation != "action" && activation != "bonus", harm != nil && (rides || !u.attack && u.save == ""):
		return nil
	case harm != nil && u.attack:
		own.Set("attack", strconv.Itoa(mod+a.ProficiencyBonus()+a.bonus(it.Name, u.toHit)))
	case harm != nil:
		own.SetSave(u.save, a.saveDC(u))
		own.SetFlag(sheet.Half, u.half)
	}
	own.SetDamage(harm)
	own.SetFlag("bonus", activation == "bonus")
	own.SetNonzero("recharge", it.recharge())
	if units == "ft" && !own.Has("cone", "line") {
		own.SetNonzero(sheet.Range, pick.Int(s, "range.value"))
	}
	if upcast, _, _ := a.sum(u.upcast, 0); it.kind == "spell" && pick.Int(s, "level") > 0 {
		own.Set("upcast", upcast)
	}
	return own
}
