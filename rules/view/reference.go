package view

import (
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Reference is a table made from a game's declarations, for /help and the manual. Its cells are Markdown.
type Reference struct {
	Topic  string
	Header []string
	Rows   [][]string
}

// References lists a game's tables.
func References(sys *rules.System) []Reference {
	character := Reference{Topic: "sheet", Header: []string{"field", "meaning", "default"}}
	for _, f := range sys.Fields {
		character.Rows = append(character.Rows, fieldReference(f))
	}
	entries := Reference{Topic: "entries", Header: []string{"entry", "meaning", "default"}, Rows: entryRows(sys)}
	verbs := Reference{Topic: "actions", Header: []string{"command", "what it does"}}
	for _, v := range sys.Verbs {
		verbs.Rows = append(verbs.Rows, []string{"`" + usage(sys, v) + "`", v.Help})
	}
	switches := Reference{Topic: "rules", Header: []string{"rule", "meaning", "values, the default first"}}
	for _, r := range sys.Rules {
		values := "`" + strings.Join(r.Values, "`, `") + "`"
		if r.Free {
			values += ", or any " + map[sheet.FieldKind]string{sheet.Dice: "dice", sheet.Number: "number"}[r.Kind]
		}
		switches.Rows = append(switches.Rows, []string{"`" + string(r.Name) + "`", r.Help, values})
	}
	characters := Reference{Topic: "characters", Header: []string{"built-in", "stats", "carries"}}
	for i, b := range sys.BuiltIns() {
		if len(sys.Foes) > maxFoesInFull && i >= len(sys.Heroes)+foesShownOfMany {
			more := markdown.Plural(len(sys.Foes)-foesShownOfMany, "more foe")
			characters.Rows = append(characters.Rows, []string{more, "`/gm add character:` suggests them as you type", ""})
			break
		}
		role := map[bool]string{true: " (hero)", false: " (foe)"}[i < len(sys.Heroes)]
		characters.Rows = append(characters.Rows, []string{b.Name + role, "`" + b.Stats.Text(sys.Fields) + "`", markdown.List(lists.Each(b.Entries, state.EntryName))})
	}
	return []Reference{character, entries, verbs, switches, characters}
}

// Of a game with many foes, the reference shows only the first few.
const (
	maxFoesInFull   = 24
	foesShownOfMany = 6
)

func fieldReference(f sheet.Field) []string {
	name := "`" + strings.Join(append([]string{string(f.Name)}, f.Aliases...), "`, `") + "`"
	fallback := strconv.Itoa(f.Default)
	switch {
	case f.DefaultText != "":
		fallback = f.DefaultText
	case f.Required:
		fallback = "required"
	case f.Optional:
		fallback = "none"
	}
	if f.House {
		fallback += " (H)"
	}
	return []string{name, f.Help, fallback}
}

func usage(sys *rules.System, v rules.Verb) string {
	usage := sys.Command(v.Name)
	if v.MoreByDo {
		usage = "/do action:" + string(v.Name)
	}
	for _, p := range v.Params {
		if p.Required {
			usage += " " + string(p.Name)
		} else {
			usage += " [" + string(p.Name) + "]"
		}
	}
	return usage
}

// Table writes the reference as a Markdown table, for the manual.
func (r Reference) Table() string {
	lines := []string{"| " + strings.Join(r.Header, " | ") + " |", strings.Repeat("|---", len(r.Header)) + "|"}
	for _, row := range r.Rows {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

// Lines writes the reference as a list, as Discord draws no tables.
func (r Reference) Lines() string {
	var lines []string
	for _, row := range r.Rows {
		line := "• " + row[0]
		if row[1] != "" {
			line += ": " + row[1]
		}
		if len(row) > 2 && row[2] != "" {
			line += " · " + strings.SplitN(r.Header[2], ",", 2)[0] + ": " + row[2]
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
