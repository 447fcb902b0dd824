package bestiary

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// A monster is the part of the database's record that a fight needs.
type monster struct {
	Name         string
	HitPoints    int             `json:"hit_points"`
	ArmorClass   json.RawMessage `json:"armor_class"` // a list of ways to be armored, or in older files a number
	Proficiency  int             `json:"proficiency_bonus"`
	Speed        struct{ Walk, Fly, Swim string }
	Strength     int
	Dexterity    int
	Constitution int
	Intelligence int
	Wisdom       int
	Charisma     int

	Proficiencies []struct {
		Value       int
		Proficiency reference
	}
	Vulnerable []string    `json:"damage_vulnerabilities"`
	Resistant  []string    `json:"damage_resistances"`
	Immune     []string    `json:"damage_immunities"`
	Unaffected []reference `json:"condition_immunities"`
	Traits     []action    `json:"special_abilities"`
	Actions    []action
	Reactions  []action
	Legendary  []action `json:"legendary_actions"`

	Type, Subtype, Size string
	Senses              json.RawMessage
	Rating              json.RawMessage `json:"challenge_rating"`
}

type reference struct{ Index, Name string }

// stats are fields as they would be typed.
type stats []sheet.Pair

func (s *stats) set(key, text string) {
	if text != "" {
		*s = append(slices.DeleteFunc(*s, func(p sheet.Pair) bool { return p.Key == key }), sheet.Pair{Key: key, Text: text})
	}
}

func (s *stats) setInt(key string, n int) { s.set(key, strconv.Itoa(n)) }

func (s stats) has(key string) bool {
	return slices.ContainsFunc(s, func(p sheet.Pair) bool { return p.Key == key })
}

func (m *monster) sheet(sys *rules.System, count *tally) (character sheet.Sheet, err error) {
	character.Name, err = names.Clean(markdown.Shorten(m.Name, maxName))
	if err != nil {
		return character, err
	}
	own, entries := m.stats(), m.entries(sys, count)
	m.nature(&own)
	entries = append(entries, m.features(sys, &own, entries)...)
	for _, a := range m.Actions {
		if a.isMultiattack() {
			text, played := ReadMultiattack(a.Desc, entries), whole
			if text == "" {
				text, played = a.routines(entries, m.Traits)
			}
			own.set("multiattack", text)
			count[played]++
			if played == asText {
				entries = append(entries, a.text(sys)...)
			}
		}
	}
	for _, p := range m.Proficiencies {
		if name, ok := strings.CutPrefix(p.Proficiency.Name, "Skill: "); ok {
			if e, err := sys.NewEntry("skill", name, []sheet.Pair{{Key: "bonus", Text: strconv.Itoa(p.Value)}}); err == nil {
				entries = append(entries, e)
			}
		}
	}
	for _, e := range entries { // one by one, so that of two namesakes the later stands
		character, err = character.WithEntries(e)
		if err != nil {
			return character, err
		}
	}
	character, _, err = sys.EditPairs(character, own, nil)
	return character, err
}

var (
	digits        = regexp.MustCompile(`\d+`)
	sneakDice     = regexp.MustCompile(`\((\d+d6)\)`)
	playedTraits  = []string{"cunning-action", "magic-resistance", "pack-tactics"}
	magicalTraits = []string{"Magic Weapons", "Angelic Weapons", "Hellish Weapons"}
)

func (m *monster) stats() (s stats) {
	for _, field := range []struct {
		key string
		n   int
	}{{"hp", m.HitPoints}, {"ac", m.armorClass()}, {"proficiency", m.Proficiency}, {"str", m.Strength}, {"dex", m.Dexterity},
		{"con", m.Constitution}, {"int", m.Intelligence}, {"wis", m.Wisdom}, {"cha", m.Charisma}} {
		if field.n != 0 {
			s.setInt(field.key, field.n)
		}
	}
	s.set("speed", "0")
	s.set("speed", digits.FindString(m.Speed.Walk))
	s.set("fly", digits.FindString(m.Speed.Fly))
	s.set("swim", digits.FindString(m.Speed.Swim))
	for _, p := range m.Proficiencies {
		if score, ok := strings.CutPrefix(p.Proficiency.Index, "saving-throw-"); ok {
			s.setInt(score+"-save", p.Value)
		}
	}
	immune := damageWords(m.Immune)
	for _, condition := range m.Unaffected {
		immune = append(immune, condition.Index)
	}
	s.set("immune", strings.Join(immune, ","))
	s.set("resistant", strings.Join(damageWords(m.Resistant), ","))
	s.set("vulnerable", strings.Join(damageWords(m.Vulnerable), ","))
	var traits []string
	for _, trait := range m.Traits {
		if key := strings.ReplaceAll(strings.ToLower(trait.Name), " ", "-"); slices.Contains(playedTraits, key) {
			traits = append(traits, key)
		} else if dice := sneakDice.FindStringSubmatch(trait.Desc); dice != nil && strings.HasPrefix(key, "sneak-attack") {
			s.set("sneak", dice[1])
		}
	}
	s.set("traits", strings.Join(traits, ","))
	return s
}

// armorClass is the best that the monster has without a spell, and while in no condition.
func (m *monster) armorClass() (best int) {
	for _, way := range gjson.ParseBytes(m.ArmorClass).Array() {
		if kind := way.Get("type").String(); best == 0 || kind != "spell" && kind != "condition" {
			best = max(best, int(way.Int()), int(way.Get("value").Int()))
		}
	}
	return best
}

var physicalTypes = regexp.MustCompile(`bludgeoning|piercing|slashing`)

// damageWords reads a list of resistances or the like. A phrase that hangs on anything but a weapon being nonmagical is left out.
func damageWords(phrases []string) (words []string) {
	for _, phrase := range phrases {
		switch physical := physicalTypes.FindAllString(phrase, -1); {
		case oneDamageType.MatchString(phrase):
			words = append(words, phrase)
		case !strings.Contains(phrase, "nonmagical") || strings.Contains(phrase, "(from "): // a spell that it may not have cast
		case len(physical) == 3:
			words = append(words, "nonmagical")
		default:
			for _, kind := range physical {
				words = append(words, "nonmagical-"+kind)
			}
		}
	}
	return words
}
