// Package monsterfile reads the JSON in which 5etools, Open5e and Improved Initiative keep fifth edition monsters.
package monsterfile

import (
	"context"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// A format knows its own records, and prints one as a stat block.
type format struct {
	has   func(record gjson.Result) bool
	block func(record gjson.Result) bestiary.Block
}

var formats = []format{{isFiveTools, fiveToolsBlock}, {isOpen5eV2, open5eV2Block}, {isOpen5eV1, open5eV1Block}, {isInitiative, initiativeBlock}}

func formatOf(record gjson.Result) *format {
	if i := slices.IndexFunc(formats, func(f format) bool { return f.has(record) }); i >= 0 {
		return &formats[i]
	}
	return nil
}

// Read makes sheets of one monster, a list, or a list in its program's wrapper. For anything else it gives none, and no error.
func Read(ctx context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	if !gjson.ValidBytes(data) {
		return nil, nil, nil
	}
	file := gjson.ParseBytes(data)
	records := recordsIn(file, maxDepth)
	if !slices.ContainsFunc(records, func(r gjson.Result) bool { return formatOf(r) != nil }) {
		return nil, nil, nil
	} else if err := bestiary.CheckCount(len(records)); err != nil {
		return nil, nil, err
	}
	var blocks []bestiary.Block
	var passed []string
	originals := originalsAmong(records)
	seen := map[string]bool{} // an encounter has a record for each of its goblins
	for _, record := range records {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		} else if seen[record.Raw] {
			continue
		}
		seen[record.Raw] = true
		record, whole := originals.copied(record, maxCopies)
		b := bestiary.Block{Name: record.Get("name").String()}
		if f := formatOf(record); f != nil {
			b = f.block(record)
		}
		if !whole {
			b.Doubts = append(b.Doubts, "It is a copy of another monster, and some of its changes could not be made. Compare it with its stat block.")
		}
		if isNumber(b.HP) && isNumber(b.AC) {
			blocks = append(blocks, b)
		} else {
			passed = append(passed, markdown.Quote(b.Name))
		}
	}
	const why = "no hit points or Armor Class of their own, as a summoned monster has none, nor a copy of one that is not in the file: "
	if blocks == nil {
		return nil, nil, rules.Refuse("Nothing was imported. These have %s%s. /sheet paste takes a stat block with its numbers filled in.", why, markdown.List(passed))
	}
	sheets, notes, err = bestiary.Sheets(ctx, sys, blocks)
	if passed != nil {
		notes = slices.Insert(notes, 0, "Passed over, for having "+why+strings.Join(passed, ", ")+".")
	}
	if file.Get("next").Type == gjson.String {
		notes = slices.Insert(notes, 0, "This file is one page of a longer list.")
	}
	return sheets, notes, err
}

func isNumber(text string) bool { return text != "" && '1' <= text[0] && text[0] <= '9' }

const maxDepth = 4

// wrappers are the keys that monsters are kept under.
var wrappers = []string{"monster", "monsters", "results", "creatures", "fields", "Combatants", "StatBlock"}

func recordsIn(v gjson.Result, depth int) (records []gjson.Result) {
	switch {
	case depth == 0 || !v.IsObject() && !v.IsArray():
		return nil
	case v.IsArray():
		for _, item := range v.Array() {
			records = append(records, recordsIn(item, depth-1)...)
		}
		return records
	case formatOf(v) != nil:
		return []gjson.Result{v}
	}
	v.ForEach(func(key, value gjson.Result) bool {
		if slices.Contains(wrappers, key.Str) || libraryKey.MatchString(key.Str) {
			records = append(records, recordsIn(unquoted(value), depth-1)...)
		}
		return true
	})
	if records == nil && v.Get("name").Exists() { // to be named, if it is among monsters
		return []gjson.Result{v}
	}
	return records
}

// unquoted reads JSON that was stored in a string.
func unquoted(v gjson.Result) gjson.Result {
	if v.Type == gjson.String && gjson.Valid(v.Str) {
		return gjson.Parse(v.Str)
	}
	return v
}

// words is a text or a number. Anything else is empty, so that no JSON is ever shown.
func words(v gjson.Result) string {
	if v.Type == gjson.String || v.Type == gjson.Number {
		return strings.TrimSpace(v.String())
	}
	return ""
}

// first is the first of some paths that has words.
func first(v gjson.Result, paths ...string) string {
	for _, path := range paths {
		if text := words(v.Get(path)); text != "" {
			return text
		}
	}
	return ""
}

func joined(texts []string, between string) string {
	return strings.Join(lists.Without(texts, func(text string) bool { return text == "" }), between)
}

// listed writes a list, or a lone value.
func listed(v gjson.Result, between string, item func(gjson.Result) string) string {
	return joined(lists.Each(v.Array(), item), between)
}

// pairs writes an object of numbers as "dex 5, con 11".
func pairs(v gjson.Result) string {
	var all []string
	v.ForEach(func(key, value gjson.Result) bool {
		if words(value) != "" {
			all = append(all, strings.TrimSpace(strings.ReplaceAll(key.String(), "_", " ")+" "+words(value)))
		}
		return true
	})
	return strings.Join(all, ", ")
}

// speeds writes an object of speeds, or one that is text already.
func speeds(v gjson.Result) string {
	if !v.IsObject() {
		return words(v)
	}
	var all []string
	for _, way := range []string{"walk", "fly", "swim", "climb", "burrow"} {
		if feet := first(v, way, way+".number"); feet != "" && (feet != "0" || way == "walk") {
			all = append(all, withAside(way+" "+feet, untag(first(v, way+".condition"))))
		}
	}
	return strings.Join(all, ", ")
}

func bracketed(text string) string {
	if text == "" {
		return ""
	}
	return "(" + text + ")"
}

var emphasis = strings.NewReplacer("*", "", "_", "", "<br>", "\n", `\n`, "\n")

// prose is a text without its Markdown.
func prose(v gjson.Result) string { return emphasis.Replace(words(v)) }

// withAside puts a remark in brackets after a text, whether or not it came in some.
func withAside(text, remark string) string {
	return joined([]string{text, bracketed(strings.Trim(remark, "()"))}, " ")
}
