// Package foundry reads an actor of Foundry's dnd5e system, as Export Data has saved it in any version.
package foundry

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
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// An actor is a file on its way to being a Character.
type actor struct {
	*character.Character
	system  gjson.Result
	items   []*item
	changes []change
	monster bool
}

// Read makes a sheet of an actor. For any other file it gives none, and no error.
func Read(ctx context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	file := gjson.ParseBytes(data)
	if inner := file.Get("actor"); inner.IsObject() { // as macros that export a party wrap each
		file = inner
	}
	system := systemOf(file)
	if !system.Get("abilities.str.value").Exists() || !system.Get("attributes.hp").Exists() || !file.Get("items").IsArray() {
		return nil, nil, nil
	}
	kind, items := file.Get("type").String(), file.Get("items").Array()
	if kind != "character" && kind != "npc" {
		return nil, nil, rules.Refuse("That Foundry actor is a %s. Export a character or an NPC.", markdown.Quote(kind))
	} else if len(items) > character.MostThings {
		return nil, nil, character.ErrTooMuch
	}
	a := &actor{Character: character.New(file.Get("name").String()), system: system, monster: kind == "npc"}
	for _, raw := range items {
		a.items = append(a.items, newItem(raw))
	}
	a.readClasses()
	a.findChanges(file.Get("effects").Array())
	a.readScores()
	a.readRace()
	a.readTraits()
	a.readRolls()
	a.readSlots()
	a.applyChanges()
	a.readHitPoints()
	a.readArmorClass()
	for _, it := range a.items {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		a.readItem(it)
	}
	return a.Import(sys)
}

// systemOf is where a document keeps its figures, which was "data" before Foundry 10.
func systemOf(document gjson.Result) gjson.Result {
	return pick.First(document, "system", "data")
}

func (a *actor) itemsOf(kind string) (items []*item) {
	for _, it := range a.items {
		if it.kind == kind {
			items = append(items, it)
		}
	}
	return items
}

// classes lists first the one that the character began in.
func (a *actor) classes() []*item {
	classes, original := a.itemsOf("class"), a.system.Get("details.originalClass").String()
	if i := slices.IndexFunc(classes, func(it *item) bool { return it.id == original }); i > 0 {
		classes[0], classes[i] = classes[i], classes[0]
	}
	return classes
}

func (a *actor) readClasses() {
	for _, it := range a.classes() {
		class := character.Class{Name: it.Name, Level: pick.Int(it.system, "levels"), Subclass: it.system.Get("subclass").String(), Casts: it.progression()}
		casting := it.system.Get("spellcasting.ability").String()
		for _, sub := range a.itemsOf("subclass") {
			if sub.system.Get("classIdentifier").String() == it.identifier() {
				class.Subclass, class.Casts = sub.Name, cmp.Or(sub.progression(), class.Casts)
				casting = cmp.Or(casting, sub.system.Get("spellcasting.ability").String())
			}
		}
		a.Classes = append(a.Classes, class)
		a.CastsWith(sheet.Stat(casting))
		a.HitDiceSpent += pick.Int(it.system, "hd.spent", "hitDiceUsed")
		a.Revised = a.Revised || it.system.Get("source.rules").String() == "2024"
	}
	a.Casting = cmp.Or(a.Casting, sheet.Stat(a.system.Get("attributes.spellcasting").String()))
	if cr := a.system.Get("details.cr").Float(); a.monster {
		rating := bestiary.Rating(strconv.FormatFloat(cr, 'f', -1, 64))
		a.Proficiency = bestiary.Proficiency(rating)
		a.Stats.Set("cr", rating)
		a.Legendary = pick.Int(a.system, "resources.legact.max")
		a.Stats.Set("creature", a.system.Get("details.type.value").String())
	}
}

// readRace also takes the speeds and senses, where the actor's own stand over its race's.
func (a *actor) readRace() {
	var race gjson.Result
	if !a.monster { // an NPC's is a remark
		a.Race = a.system.Get("details.race").String()
	}
	for _, it := range a.itemsOf("race") {
		a.Race, race = it.Name, it.system
	}
	a.Walk = pick.Int(race, "movement.walk")
	if walk := pick.Optional(a.system.Get("attributes.movement.walk")); walk != nil && a.monster {
		a.Stats.Set("speed", strconv.Itoa(*walk))
	} else if walk != nil {
		a.Walk = *walk
	}
	for _, way := range []string{"movement.fly", "movement.swim", "senses.darkvision", "senses.blindsight", "senses.truesight", "senses.tremorsense"} {
		group, name, _ := strings.Cut(way, ".")
		paths := []string{way, group + ".ranges." + name}
		feet := cmp.Or(pick.Int(a.system.Get("attributes"), paths...), pick.Int(race, paths...))
		a.Stats.SetNonzero(sheet.Stat(name), a.withChanges(feet, "attributes."+paths[0], "attributes."+paths[1]))
	}
}

var sizes = map[string]string{"tiny": "tiny", "sm": "small", "lg": "large", "huge": "huge", "grg": "gargantuan"}

var guards = map[string]sheet.Stat{"dr": "resistant", "di": "immune", "ci": "immune", "dv": "vulnerable"}

func (a *actor) readTraits() {
	traits := a.system.Get("traits")
	a.Stats.Set("size", sizes[traits.Get("size").String()])
	for key, stat := range guards {
		for _, word := range words(traits.Get(key + ".value")) {
			switch physical := word == "bludgeoning" || word == "piercing" || word == "slashing"; {
			case word == "physical":
				word = "nonmagical"
			case physical && slices.Contains(words(traits.Get(key+".bypasses")), "mgc"):
				word = "nonmagical-" + word
			}
			a.Guards[stat] = append(a.Guards[stat], word)
		}
	}
	var trained []string
	for _, key := range slices.Concat(words(traits.Get("weaponProf.value")), words(traits.Get("armorProf.value"))) {
		if word := proficiencies[key]; word != "" {
			trained = append(trained, word)
		}
	}
	a.Stats.Set("proficient", strings.Join(trained, ","))
	a.Exhaustion = pick.Int(a.system, "attributes.exhaustion")
}

var proficiencies = map[string]string{"sim": "simple", "mar": "martial", "lgt": "light-armor", "med": "medium-armor", "hvy": "heavy-armor", "shl": "shields"}

// words reads a set, which older files write as keys that are true.
func words(set gjson.Result) (all []string) {
	set.ForEach(func(key, value gjson.Result) bool {
		if value.Type == gjson.String && value.Str != "" {
			all = append(all, value.Str)
		} else if value.Type == gjson.True {
			all = append(all, key.String())
		}
		return true
	})
	return all
}

var skills = map[string]string{"acr": "Acrobatics", "ani": "Animal Handling", "arc": "Arcana", "ath": "Athletics", "dec": "Deception", "his": "History",
	"ins": "Insight", "itm": "Intimidation", "inv": "Investigation", "med": "Medicine", "nat": "Nature", "prc": "Perception", "prf": "Performance",
	"per": "Persuasion", "rel": "Religion", "slt": "Sleight of Hand", "ste": "Stealth", "sur": "Survival"}

func (a *actor) readRolls() {
	for _, score := range character.Scores {
		own := a.system.Get("abilities." + string(score))
		key := "abilities." + string(score)
		a.Saves[score] = character.Roll{Training: max(own.Get("proficient").Float(), float64(min(a.withChanges(0, key+".proficient"), 1))),
			Bonus: a.withChanges(a.bonus(string(score)+" save", own.Get("bonuses.save").String()), key+".bonuses.save")}
	}
	for key, name := range skills {
		own := a.system.Get("skills." + key)
		a.Skills[name] = character.Roll{Score: sheet.Stat(own.Get("ability").String()),
			Training: max(own.Get("value").Float(), float64(min(a.withChanges(0, "skills."+key+".value"), 2))),
			Bonus: a.withChanges(a.bonus(name, own.Get("bonuses.check").String()), "skills."+key+".bonuses.check",
				everyCheck, "bonuses.abilities.skill", "abilities."+own.Get("ability").Str+".bonuses.check")}
	}
}

func (a *actor) readSlots() {
	read := func(key string) character.Slots {
		slots := a.system.Get("spells." + key)
		return character.Slots{Left: pick.Optional(slots.Get("value")), Most: pick.Optional(slots.Get("override"))}
	}
	for rank := range a.Slots {
		a.Slots[rank] = read("spell" + strconv.Itoa(rank))
	}
	a.PactSlots = read("pact")
	if level := pick.Int(a.system, "attributes.spell.level", "details.spellLevel"); a.monster && a.Classes == nil && level > 0 {
		a.CasterLevel = level
	}
}

// readHitPoints takes a maximum that was typed, or else adds up what each level gave.
func (a *actor) readHitPoints() {
	hp := a.system.Get("attributes.hp")
	if most := pick.Int(hp, "max"); most > 0 {
		a.HP = most
	} else {
		a.HP += a.Level()*(a.Modifier("con")+a.bonus("hit points", hp.Get("bonuses.level").String())) + a.bonus("hit points", hp.Get("bonuses.overall").String())
		for i, class := range a.classes() {
			a.HP += class.hitPoints(i == 0)
		}
	}
	if left := pick.Optional(hp.Get("value")); left != nil {
		a.Wounds = a.HP - *left
	}
	a.Temp = pick.Int(hp, "temp")
}
