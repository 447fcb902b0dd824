package foundry

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// An item is anything that an actor has: Foundry keeps classes, spells and features as items too.
type item struct {
	character.Thing
	id, kind string
	system   gjson.Result
	effects  []gjson.Result
	cached   bool // a spell that a scroll or a wand casts
}

func newItem(raw gjson.Result) *item {
	it := &item{id: raw.Get("_id").String(), kind: names.Fold(raw.Get("type").String()), system: systemOf(raw), effects: raw.Get("effects").Array()}
	it.Name, it.cached = raw.Get("name").String(), raw.Get("flags.dnd5e.cachedFor").Exists()
	it.Base = pick.First(it.system, "type.baseItem", "baseItem").String()
	if it.Base == "studded" {
		it.Base += "leather"
	}
	it.Plus = pick.Int(it.system, "magicalBonus", "armor.magicalBonus")
	it.Count = pick.Int(it.system, "quantity")
	if it.kind == "weapon" || it.kind == "equipment" {
		it.enchant()
		it.Magic = it.magical()
	}
	if !it.attuned() {
		it.Plus = 0
	}
	it.Feat = it.system.Get("type.value").Str == "feat"
	return it
}

// enchant applies what has been laid on a weapon or on armor.
func (it *item) enchant() {
	for _, effect := range it.effects {
		if effect.Get("type").String() != "enchantment" || effect.Get("origin").String() == "" {
			continue
		}
		for _, c := range changesOf(effect, it) {
			if strings.HasSuffix(c.key, "magicalBonus") {
				it.Plus, _ = strconv.Atoi(c.value) // a formula counts as none
			} else if c.key == "name" && strings.Count(c.value, "{}") == 1 {
				it.Name = strings.Replace(c.value, "{}", it.Name, 1)
			}
		}
	}
}

// active reports whether an item gives its effects: it is worn and attuned, or is not the kind of thing that is.
func (it *item) active() bool {
	if !slices.Contains([]string{"weapon", "equipment", "consumable", "tool", "container"}, it.kind) {
		return it.kind != "spell"
	}
	return it.system.Get("equipped").Bool() && it.attuned()
}

// attuned is also true of what needs no attunement.
func (it *item) attuned() bool {
	attunement := it.system.Get("attunement").String()
	return attunement != "1" && (attunement != "required" || it.system.Get("attuned").Bool())
}

func slug(name string) string { return strings.ReplaceAll(names.Fold(name), " ", "-") }

func (it *item) identifier() string {
	return cmp.Or(it.system.Get("identifier").String(), slug(it.Name))
}

func (it *item) recharge() int {
	return pick.Int(it.system, "recharge.value", `uses.recovery.#(period=="recharge").formula`)
}

func (it *item) progression() character.Progression {
	casts := pick.First(it.system, "spellcasting.progression", "spellcasting")
	if casts.Type != gjson.String || casts.Str == "none" {
		return ""
	}
	return character.Progression(casts.Str)
}

func (it *item) armorKind() string {
	kind := pick.First(it.system, "type.value", "armor.type").String()
	if it.kind != "equipment" || !slices.Contains([]string{"light", "medium", "heavy", "shield"}, kind) {
		return ""
	}
	return kind
}

const mostLevels = 20

// hitPoints are what a class's levels gave. One that was never rolled for counts as the average.
func (it *item) hitPoints(original bool) (total int) {
	die, _ := strconv.Atoi(strings.TrimPrefix(pick.First(it.system, "hd.denomination", "hitDice").String(), "d"))
	var taken gjson.Result
	it.system.Get("advancement").ForEach(func(_, step gjson.Result) bool {
		if step.Get("type").String() == "HitPoints" {
			taken = step.Get("value")
		}
		return true
	})
	for level := 1; level <= min(pick.Int(it.system, "levels"), mostLevels); level++ {
		switch gain := taken.Get(strconv.Itoa(level)); {
		case gain.Int() > 0:
			total += int(gain.Int())
		case gain.Str == "max" || !gain.Exists() && original && level == 1:
			total += die
		default:
			total += die/2 + 1
		}
	}
	return total
}

func (a *actor) readItem(it *item) {
	a.readUses(it)
	switch use := useOf(it); {
	case slices.Contains([]string{"class", "subclass", "race", "background"}, it.kind) || it.cached:
		return
	case it.kind == "bonuses":
		it.Kind = sheet.Trait
		if !slices.ContainsFunc(slices.Collect(maps.Values(it.Bonuses)), func(n int) bool { return n != 0 }) && it.Guards == nil {
			a.Unread = append(a.Unread, it.Unread...)
			return
		}
	case a.monster && (it.kind == "feat" || it.kind == "weapon") && a.readFeature(it, use):
		return
	case it.kind == "weapon" && (use.attack || use.save == ""):
		it.Kind, it.Arms = sheet.Weapon, a.armsOf(it, use)
		if use.save != "" {
			it.Unread = append(it.Unread, it.Name+"'s saving throw")
		}
	case it.kind == "spell":
		a.readSpell(it, use)
	case it.kind == "feat" || it.kind == "weapon":
		it.Kind, it.Own = sheet.Trait, a.mechanics(it, use)
	case it.armorKind() != "" && (it == a.worn("shield") || it == a.worn("light", "medium", "heavy")):
		it.readArmor()
	case it.kind == "equipment" && it.active() && (it.Magic || len(it.effects) > 0):
		it.Kind = sheet.Gear
	case it.kind == "consumable" && slices.Contains([]string{"potion", "scroll", "wand", "poison"}, pick.First(it.system, "type.value", "consumableType").String()):
		it.Kind, it.Own = sheet.Item, a.mechanics(it, use)
	case !it.system.Get("quantity").Exists(): // some module's kind of item
		it.Kind = sheet.Trait
	default:
		it.Kind = sheet.Goods
	}
	a.Things = append(a.Things, it.Thing)
}

func (it *item) magical() bool {
	rarity := strings.ToLower(it.system.Get("rarity").String())
	return slices.Contains(words(it.system.Get("properties")), "mgc") || rarity != "" && rarity != "common"
}

func (a *actor) readUses(it *item) {
	uses := it.system.Get("uses")
	if it.kind != "feat" && it.kind != "spell" && !a.monster {
		return
	}
	_, it.Uses, _ = a.sum(uses.Get("max").String(), 0) // the library knows the uses that scale
	it.Spent = pick.Int(uses, "spent")
	if left := pick.Optional(uses.Get("value")); left != nil {
		it.Spent = it.Uses - *left
	}
	if uses.Get("per").Str == "sr" || uses.Get(`recovery.#(period=="sr")`).Exists() {
		it.Rest = sheet.ShortRest
	}
}

// usualArmor is each suit's AC, by Foundry's name for it. Older files have a magic suit's bonus in its AC.
var usualArmor = map[string]int{"padded": 11, "leather": 11, "studdedleather": 12, "hide": 12, "chainshirt": 13, "scalemail": 14, "breastplate": 14,
	"halfplate": 15, "ringmail": 14, "chainmail": 16, "splint": 17, "plate": 18, "shield": 2}

func (it *item) readArmor() {
	ac := it.armorClass()
	it.Kind = sheet.Gear
	if plus := ac - usualArmor[it.Base]; usualArmor[it.Base] > 0 && plus >= 0 && plus <= 3 {
		it.Plus = plus
	} else {
		it.Base = ""
	}
	it.Own.SetArmor(it.armorKind(), ac)
	it.Own.SetNonzero("armor-strength", pick.Int(it.system, "strength"))
	it.Own.SetFlag("noisy-armor", it.system.Get("stealth").Bool() || slices.Contains(words(it.system.Get("properties")), "stealthDisadvantage"))
}

// knowSpells are the classes that prepare none, whatever the file has ticked.
var knowSpells = []string{"bard", "ranger", "sorcerer", "warlock", "fighter", "rogue"}

func (a *actor) readSpell(it *item, u use) {
	level, mode := pick.Int(it.system, "level"), pick.First(it.system, "method", "preparation.mode").String()
	prepares := slices.ContainsFunc(a.Classes, func(c character.Class) bool {
		return c.Casts != "" && (a.Revised || !slices.Contains(knowSpells, names.Fold(c.Name)))
	})
	it.Kind, it.Innate = sheet.Spell, level > 0 && (mode == "innate" || mode == "atwill")
	it.Unprepared = prepares && level > 0 && (mode == "prepared" || mode == "spell") && !pick.First(it.system, "prepared", "preparation.prepared").Bool()
	it.Casting = sheet.Stat(it.system.Get("ability").Str)
	for _, class := range a.itemsOf("class") {
		if strings.TrimPrefix(pick.First(it.system, "sourceClass", "sourceItem").Str, "class:") == class.identifier() {
			it.Casting = cmp.Or(it.Casting, sheet.Stat(class.system.Get("spellcasting.ability").Str))
		}
	}
	if !slices.Contains(character.Scores, it.Casting) {
		it.Casting = ""
	}
	it.Own = a.mechanics(it, u)
	it.Own.Set("level", strconv.Itoa(level))
	it.Own.SetFlag("concentration", slices.Contains(words(pick.First(it.system, "properties", "components")), "concentration"))
}
