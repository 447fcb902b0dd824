package sheetfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/textfile"
)

// format numbers the JSON file. It goes up only when an older Riposte would misread a newer file.
const format = 1

const (
	statsKey   = "stats"
	tacticsKey = "tactics"
)

// farTooManyEntries keeps a refusal quick. The sheet itself knows its limit.
const farTooManyEntries = 500

type jsonFile struct {
	Format     int             `json:"format"`
	System     state.SystemID  `json:"system"`
	Characters []jsonCharacter `json:"characters"`
}

type jsonCharacter struct {
	Name    string       `json:"name"`
	Stats   object       `json:"stats"`
	Entries []jsonEntry  `json:"entries,omitempty"`
	Effects []jsonEffect `json:"effects,omitempty"`
	Tactics string       `json:"tactics,omitempty"`
	Aside   *sheet.Aside `json:"aside,omitempty"`
}

type jsonEntry struct {
	Kind  sheet.EntryKind `json:"kind"`
	Name  string          `json:"name"`
	Stats object          `json:"stats,omitempty"`
}

const fromKey = sheet.FromKey

// JSON writes sheets with the fields that they were given, so that the others go on following their defaults.
func JSON(sys *rules.System, sheets []sheet.Sheet) ([]byte, error) {
	file := jsonFile{Format: format, System: sys.Family(), Characters: []jsonCharacter{}}
	for _, sheet := range sheets {
		sheet = importable(sys, sheet)
		c := jsonCharacter{Name: sheet.Name, Stats: writeStats(sys.Fields, sheet.Stats), Effects: lists.Each(sheet.Effects, writeEffect), Tactics: sheet.Tactics, Aside: sheet.Aside}
		for _, e := range sheet.Entries {
			spec, err := sys.EntrySpec(string(e.Kind))
			if err != nil {
				return nil, err
			}
			e = sys.AsTyped(e)
			stats := writeStats(spec.Fields, e.Stats)
			if e.From != "" {
				from, _ := json.Marshal(e.From) // a string always can be
				stats = append(object{{fromKey, from}}, stats...)
			}
			for _, stat := range slices.Sorted(maps.Keys(e.Mods)) {
				stats = append(stats, member{string(stat), []byte(strconv.Itoa(e.Mods[stat]))})
			}
			c.Entries = append(c.Entries, jsonEntry{e.Kind, e.Name, stats})
		}
		file.Characters = append(file.Characters, c)
	}
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(file)
	return out.Bytes(), err
}

func writeStats(fields []sheet.Field, stats sheet.Stats) object {
	var o object
	for _, f := range fields {
		if v, given := stats[f.Name]; given {
			text := strconv.Quote(v.String())
			if n, err := strconv.Atoi(v.String()); err == nil {
				text = strconv.Itoa(n)
			}
			o = append(o, member{string(f.Name), []byte(text)})
		}
	}
	return o
}

func readJSON(b *batch, text string) error {
	var raw json.RawMessage
	if bad, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &raw)); ok { // raw takes all that is well formed
		return textfile.BrokenJSON(text, bad)
	}
	if read, err := b.readOthers(string(raw)); read {
		return err
	}
	if err := refuseForeign(b.sys, text); err != nil {
		return err
	}
	list, err := characterList(b.sys, raw)
	for i := 0; err == nil && i < len(list); i++ {
		err = b.add("character "+strconv.Itoa(i+1), func() (character, error) { return readCharacter(b.sys, list[i]) })
	}
	return err
}

// characterList finds the characters in a whole file, a bare list, or a single character.
func characterList(sys *rules.System, raw json.RawMessage) ([]json.RawMessage, error) {
	if raw[0] == '[' {
		return readList("The file", raw)
	}
	file, err := readObject("The file", raw)
	if err == nil {
		err = checkOrigin(sys, &file)
	}
	if err != nil {
		return nil, err
	} else if slices.ContainsFunc(file, func(m member) bool { return m.key == nameKey }) {
		return []json.RawMessage{raw}, nil
	}
	list := file.take("characters")
	if len(file) > 0 {
		return nil, rules.Refuse("That JSON has the key %s. A file of sheets has format, system and characters; a single character has a name.", markdown.Quote(file[0].key))
	}
	return readList("characters", list)
}

// checkOrigin takes the format and the game off an object, and refuses those that are not ours. Both may be left out.
func checkOrigin(sys *rules.System, o *object) error {
	number, badNumber := o.takeText("format")
	game, badGame := o.takeText("system")
	if err := cmp.Or(badNumber, badGame); err != nil {
		return err
	}
	if n, _ := strconv.ParseFloat(cmp.Or(strings.TrimSpace(number), "1"), 64); n > format {
		return rules.Refuse("That file has format %s, from a newer Riposte. This one reads format %d.", markdown.Shorten(number, 20), format)
	} else if n != format {
		return rules.Refuse("format must be %d, not %s.", format, markdown.Quote(number))
	}
	if id := names.Fold(game); id != "" && !sys.Reads(state.SystemID(id)) {
		return rules.Refuse("That file is for the game %s, and this channel plays %s. Import it where that game is played.", markdown.Quote(game), sys.Name)
	}
	return nil
}

func readCharacter(sys *rules.System, raw json.RawMessage) (c character, err error) {
	o, err := readObject("A character", raw)
	if err != nil {
		return c, err
	}
	c.name, err = o.takeText(nameKey)
	if err != nil {
		return c, err
	}
	c.tactics, err = o.takeLines(tacticsKey)
	if err != nil {
		return c, err
	}
	c.effects, err = readEffects(o.take(effectsKey))
	if err != nil {
		return c, err
	}
	c.aside, err = readAside(o.take(asideKey))
	if err != nil {
		return c, err
	}
	entries, err := readList(entriesKey, o.take(entriesKey))
	err = cmp.Or(err, checkOrigin(sys, &o))
	if err != nil {
		return c, err
	} else if len(entries) > farTooManyEntries {
		return c, rules.Refuse("%d entries are more than a sheet holds.", len(entries))
	}
	for i, raw := range entries {
		e, err := readEntry(sys, raw)
		if err != nil {
			return c, rules.Refuse("entry %d: %v", i+1, err)
		}
		c.entries = append(c.entries, e)
	}
	c.stats, err = o.pairs()
	return c, err
}

// takeLines is takeText for what may also be a list of texts.
func (o *object) takeLines(key string) (string, error) {
	m := member{key, o.take(key)}
	var lines []string
	if json.Unmarshal(m.value, &lines) == nil {
		return strings.Join(lines, "\n"), nil
	}
	return m.text()
}

func readEntry(sys *rules.System, raw json.RawMessage) (sheet.Entry, error) {
	o, badObject := readObject("An entry", raw)
	kind, badKind := o.takeText("kind")
	name, badName := o.takeText(nameKey)
	pairs, badStats := o.pairs()
	if err := cmp.Or(badObject, badKind, badName, badStats); err != nil {
		return sheet.Entry{}, err
	}
	return sys.NewEntry(kind, name, pairs)
}
