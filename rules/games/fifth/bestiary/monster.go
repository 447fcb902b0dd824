package bestiary

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/sheet"
)

// A monster is the part of the database's record that a fight needs.
type monster struct {
	Name         string
	HitPoints    int             `json:"hit_points"`
	ArmorClass   json.RawMessage `json:"armor_class"` // a list of ways to be armored, or in older files a number
	Proficiency  int             `json:"proficiency_bonus"`
	Speed        struct{ Walk, Fly, Swim, Climb, Burrow string }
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
	Rating              json.Number `json:"challenge_rating"`
}

type reference struct{ Index, Name string }

func (m *monster) block() Block {
	b := Block{
		Name: m.Name, Kind: m.Size + " " + m.Type + " (" + m.Subtype + ")", HP: strconv.Itoa(m.HitPoints), AC: strconv.Itoa(m.armorClass()),
		Scores:    [6]int{m.Strength, m.Dexterity, m.Constitution, m.Intelligence, m.Wisdom, m.Charisma},
		Challenge: m.Rating.String(), Proficiency: strconv.Itoa(m.Proficiency),
		Vulnerable: strings.Join(m.Vulnerable, ";"), Resistant: strings.Join(m.Resistant, ";"), Immune: strings.Join(m.Immune, ";"),
	}
	for _, way := range [][2]string{{"walk", m.Speed.Walk}, {"fly", m.Speed.Fly}, {"swim", m.Speed.Swim}, {"climb", m.Speed.Climb}, {"burrow", m.Speed.Burrow}} {
		if way[1] != "" {
			b.Speed += way[0] + " " + way[1] + ", "
		}
	}
	for _, p := range m.Proficiencies {
		if score, ok := strings.CutPrefix(p.Proficiency.Index, "saving-throw-"); ok {
			b.Saves += fmt.Sprintf("%s %+d, ", score, p.Value)
		} else if name, ok := strings.CutPrefix(p.Proficiency.Name, "Skill: "); ok {
			b.Skills += fmt.Sprintf("%s %+d, ", name, p.Value)
		}
	}
	for _, condition := range m.Unaffected {
		b.Immune += ";" + condition.Index
	}
	for sense, feet := range gjson.ParseBytes(m.Senses).ForEach {
		b.Senses += sense.Str + " " + feet.Str + ", "
	}
	for section, list := range [][]action{Traits: m.Traits, Actions: m.Actions, Reactions: m.Reactions, LegendaryActions: m.Legendary} {
		for _, a := range list {
			b.Features = append(b.Features, m.feature(Section(section), a))
		}
	}
	return b
}

func (m *monster) feature(section Section, a action) Feature {
	f := Feature{Section: section, Name: a.Name, Text: a.Desc}
	switch a.Usage.Type {
	case onRoll:
		f.Name += fmt.Sprintf(" (Recharge %d)", a.Usage.MinValue)
	case perDay, "recharge after rest":
		f.Name += fmt.Sprintf(" (%d/Day)", max(a.Usage.Times, 1))
	}
	if f.isMultiattack() {
		f.routines = func(entries []sheet.Entry) (string, outcome) { return a.routines(entries, m.Traits) }
	}
	return f
}

// armorClass is the best that the monster has without a spell, and while in no condition. With none it is that of its Dexterity.
func (m *monster) armorClass() (best int) {
	for _, way := range gjson.ParseBytes(m.ArmorClass).Array() {
		if kind := way.Get("type").String(); best == 0 || kind != "spell" && kind != "condition" {
			best = max(best, int(way.Int()), int(way.Get("value").Int()))
		}
	}
	if best == 0 {
		return 10 + Modifier(m.Dexterity)
	}
	return best
}
