package bestiary

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/sheet"
)

// features reads all that is no action: traits, spells, reactions and legendary actions.
func (m *monster) features(sys *rules.System, own *stats, actions []sheet.Entry) (entries []sheet.Entry) {
	for _, a := range slices.Concat(m.Traits, m.Reactions) {
		switch key := strings.ReplaceAll(strings.ToLower(a.Name), " ", "-"); {
		case slices.Contains(playedTraits, key) || strings.HasPrefix(key, "sneak-attack"): // fields of the sheet
		case a.Spellcasting != nil:
			entries = append(entries, readSpells(sys, own, gjson.ParseBytes(a.Spellcasting))...)
		default:
			read, _ := ReadTrait(sys, a.Name, a.Desc, actions)
			entries = append(entries, read...)
		}
	}
	for _, a := range m.Legendary {
		read, _ := ReadLegendary(sys, a.Name, a.Desc, actions)
		entries = append(entries, read...)
	}
	if m.Legendary != nil {
		own.set("legendary", "3")
		read, _ := ReadTrait(sys, "Legendary Action", "", nil)
		entries = append(entries, read...)
	}
	return slices.DeleteFunc(entries, func(e sheet.Entry) bool { // an action keeps its name
		return slices.ContainsFunc(actions, func(other sheet.Entry) bool { return strings.EqualFold(e.Name, other.Name) })
	})
}

func readSpells(sys *rules.System, own *stats, casting gjson.Result) (entries []sheet.Entry) {
	for key, path := range map[string]string{"casting": "ability.index", "spell-dc": "dc", "spell-attack": "modifier", "caster-level": "level"} {
		if text := casting.Get(path).String(); text != "0" {
			own.set(key, text)
		}
	}
	for level, count := range casting.Get("slots").Map() {
		own.set("slots"+level, count.String())
	}
	for _, spell := range casting.Get("spells").Array() {
		var s stats
		name := spell.Get("name").String()
		if spell.Get("level").Int() > 0 && (spell.Get("usage").Exists() || !casting.Get("slots").Exists()) {
			s.set("innate", "1")
		}
		if times := spell.Get("usage.times").Int(); times > 0 {
			s.set("uses", strconv.FormatInt(times, 10))
		}
		if s != nil && sys.InLibrary(sheet.Spell, name) != nil {
			s.set(sheet.FromKey, name)
		}
		if e, err := sys.NewEntry(string(sheet.Spell), name, s); err == nil {
			entries = append(entries, e)
		}
	}
	return entries
}

// nature reads what kind of creature it is, and its senses.
func (m *monster) nature(s *stats) {
	kind := strings.ToLower(m.Type)
	if strings.HasPrefix(kind, "swarm") {
		kind = "beast"
	}
	if slices.Contains(creatureTypes, kind) {
		s.set("creature", kind)
	}
	if size := strings.ToLower(m.Size); slices.Contains(sizes, size) {
		s.set("size", size)
	}
	if m.Subtype != "any race" && len(m.Subtype) <= maxName {
		s.set("kin", m.Subtype)
	}
	rating := gjson.ParseBytes(m.Rating).String()
	s.set("cr", strings.NewReplacer("0.125", "1/8", "0.25", "1/4", "0.5", "1/2").Replace(rating))
	for _, sense := range []string{"darkvision", "blindsight", "truesight", "tremorsense"} {
		s.set(sense, digits.FindString(gjson.GetBytes(m.Senses, sense).String()))
	}
}

var (
	creatureTypes = strings.Fields("aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead")
	sizes         = strings.Fields("tiny small medium large huge gargantuan")
)
