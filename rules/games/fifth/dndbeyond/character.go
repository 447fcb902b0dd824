// Package dndbeyond reads the JSON of a D&D Beyond character.
package dndbeyond

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/games/fifth/character"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// A reader is a file on its way to being a Character.
type reader struct {
	*character.Character
	file     map[string]gjson.Result
	custom   map[customKey]gjson.Result
	features []*source
	unnamed  source // of the bonuses that come from nothing with a name
	carried  []carried
	mods     []modifier
	armored  bool
}

// Read makes a sheet of a character, bare or as the service wraps it. For any other file it gives none, and no error.
func Read(_ context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	file := gjson.ParseBytes(data)
	for _, wrapper := range []string{"data", "character"} {
		if inner := file.Get(wrapper); inner.IsObject() {
			file = inner
		}
	}
	if !file.Get("baseHitPoints").Exists() || !file.Get("stats").IsArray() {
		return nil, nil, nil
	}
	if file.Get("baseHitPoints").Type != gjson.Number {
		return nil, nil, rules.Refuse("Nothing was imported. That D&D Beyond character's baseHitPoints is not a number. Save it again, and leave it as it is.")
	}
	r := &reader{Character: character.New(file.Get("name").String()), file: file.Map()}
	if r.size() > character.MostThings {
		return nil, nil, character.ErrTooMuch
	}
	r.readCustom()
	r.readClasses()
	r.readFeatures()
	r.readWorn()
	r.readScores()
	r.readHealth()
	r.readRolls()
	r.readSpeedAndSenses()
	r.readCustomDefenses()
	r.readBonuses()
	r.Overrides["ac"] = r.armorClass()
	r.readActions()
	for _, f := range r.features {
		r.Things = append(r.Things, f.Thing)
	}
	r.readInventory()
	r.readSpells()
	return r.Import(sys)
}

// size counts what the file lists, before any of it is read.
func (r *reader) size() (n int) {
	for key, path := range map[string]string{"inventory": "#", "feats": "#", "modifiers": "@values.@flatten.#", "actions": "@values.@flatten.#",
		"options": "@values.@flatten.#", "classes": "#.classFeatures|@flatten.#", "race": "racialTraits.#", "customActions": "#"} {
		n += pick.Int(r.file[key], path)
	}
	return n + pick.Int(r.file["inventory"], "#.definition.grantedModifiers|@flatten.#")
}

// scoreCalled is the score with an id from 1 to 6, or else "".
func scoreCalled(id int) sheet.Stat {
	if id < 1 || id > len(character.Scores) {
		return ""
	}
	return character.Scores[id-1]
}

// nameOf is a score's whole name.
func nameOf(score sheet.Stat) string {
	return bestiary.Abilities[slices.Index(character.Scores, score)]
}

var progressions = map[string]character.Progression{"bard": character.Full, "cleric": character.Full, "druid": character.Full, "sorcerer": character.Full,
	"wizard": character.Full, "paladin": character.Half, "ranger": character.Half, "artificer": character.Artificer, "warlock": character.Pact}

// revisedBooks are the Player's Handbook and the free rules of 2024.
var revisedBooks = []int64{145, 148}

func (r *reader) readClasses() {
	for _, c := range r.file["classes"].Array() {
		definition, sub := c.Get("definition"), c.Get("subclassDefinition")
		class := character.Class{Name: definition.Get("name").String(), Subclass: sub.Get("name").String(), Level: pick.Int(c, "level")}
		class.Casts = progressions[names.Fold(class.Name)]
		if class.Casts == "" && sub.Get("canCastSpells").Bool() {
			class.Casts = character.Third
		}
		if c.Get("isStartingClass").Bool() {
			r.Classes = slices.Insert(r.Classes, 0, class)
		} else {
			r.Classes = append(r.Classes, class)
		}
		r.CastsWith(cmp.Or(scoreCalled(pick.Int(definition, "spellCastingAbilityId")), scoreCalled(pick.Int(sub, "spellCastingAbilityId"))))
		r.HitDiceSpent += pick.Int(c, "hitDiceUsed")
		revised := func(book gjson.Result) bool { return slices.Contains(revisedBooks, book.Get("sourceId").Int()) }
		r.Revised = r.Revised || slices.ContainsFunc(definition.Get("sources").Array(), revised)
	}
	r.Race = r.file["race"].Get("fullName").String()
}

// readScores lets nothing but an item take a score past its usual most.
func (r *reader) readScores() {
	if r.file["background"].Get(`definition.grantedFeats.#(name%"*Ability Score*")`).Exists() { // a background of 2024 raises them in place of the race
		r.mods = slices.DeleteFunc(r.mods, func(m modifier) bool { return m.ofRace && m.kind == "bonus" && strings.HasSuffix(m.subType, "-score") })
	}
	for i, score := range character.Scores {
		byID := func(list string) gjson.Result { return r.file[list].Get("#(id==" + strconv.Itoa(i+1) + ").value") }
		base, gained, worn, most, least := int(byID("stats").Int()), 0, 0, 20, 0
		for _, m := range r.mods {
			switch own := m.subType == nameOf(score)+"-score"; {
			case m.kind == "bonus" && m.subType == "ability-score-maximum" && m.score == score:
				most += m.value
			case own && m.kind == "set":
				least = max(least, m.value)
			case own && m.kind == "bonus" && m.from.Kind != sheet.Trait:
				worn += m.value
			case own && m.kind == "bonus":
				gained += m.value
			}
		}
		n := max(min(base+gained, max(most, base))+worn+int(byID("bonusStats").Int()), least)
		r.Scores[score] = cmp.Or(int(byID("overrideStats").Int()), n)
	}
}

func (r *reader) readHealth() {
	figure := func(key string) int { return int(r.file[key].Int()) }
	r.HP = figure("baseHitPoints") + r.Level()*r.Modifier("con")
	for _, m := range r.mods {
		if m.kind == "bonus" && m.subType == "hit-points-per-level" {
			r.HP += m.value * cmp.Or(m.from.levels, r.Level())
		} else if m.kind == "bonus" && m.subType == "hit-points" && m.from.Kind == sheet.Trait && !m.rolled {
			r.HP += m.value
		}
	}
	r.HP = cmp.Or(figure("overrideHitPoints"), r.HP+figure("bonusHitPoints"))
	r.Wounds, r.Temp = figure("removedHitPoints"), figure("temporaryHitPoints")
	const exhaustion = "4"
	r.Exhaustion = pick.Int(r.file["conditions"], "#(id=="+exhaustion+").level")
	for _, slots := range r.file["spellSlots"].Array() {
		if rank := pick.Int(slots, "level"); rank > 0 && rank < len(r.Slots) {
			r.Slots[rank].Spent = pick.Int(slots, "used")
		}
	}
	for _, slots := range r.file["pactMagic"].Array() {
		r.PactSlots.Spent += pick.Int(slots, "used")
	}
}

// senses are in the order of their ids.
var senses = []sheet.Stat{"blindsight", "darkvision", "tremorsense", "truesight"}

func (r *reader) readSpeedAndSenses() {
	const small = 3
	race := r.file["race"]
	feet := map[sheet.Stat]int{"speed": pick.Int(race, "weightSpeeds.normal.walk"), "fly": pick.Int(race, "weightSpeeds.normal.fly"), "swim": pick.Int(race, "weightSpeeds.normal.swim")}
	moves := map[string]sheet.Stat{"innate-speed-walking": "speed", "innate-speed-flying": "fly", "innate-speed-swimming": "swim"}
	for _, m := range r.mods {
		if stat := moves[m.subType]; stat != "" && m.kind == "set" {
			feet[stat] = max(feet[stat], cmp.Or(m.value, feet["speed"]))
		} else if (m.kind == "set-base" || m.kind == "sense") && slices.Contains(senses, sheet.Stat(m.subType)) {
			feet[sheet.Stat(m.subType)] = max(feet[sheet.Stat(m.subType)], m.value)
		}
	}
	for _, own := range r.file["customSenses"].Array() {
		if id := pick.Int(own, "senseId"); id >= 1 && id <= len(senses) && pick.Int(own, "distance") > 0 {
			feet[senses[id-1]] = pick.Int(own, "distance")
		}
	}
	for _, own := range r.file["customSpeeds"].Array() {
		if stat := map[int]sheet.Stat{1: "speed", 4: "fly", 5: "swim"}[pick.Int(own, "movementId")]; stat != "" && pick.Optional(own.Get("distance")) != nil {
			r.Overrides[stat] = pick.Int(own, "distance")
		}
	}
	r.Walk = feet["speed"]
	for _, stat := range append([]sheet.Stat{"fly", "swim"}, senses...) {
		r.Stats.SetNonzero(stat, feet[stat])
	}
	if pick.Int(race, "sizeId") == small || r.has("size", "small") {
		r.Stats.Set("size", "small")
	}
}
