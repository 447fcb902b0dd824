package bestiary

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// report tells what was made of a block: in full, or only what falls short.
func (d *draft) report(made sheet.Sheet, inFull bool) (lines []string) {
	var short []string
	list := func(to *[]string, label, between string, items []string) {
		if len(items) > 0 {
			*to = append(*to, label+": "+strings.Join(items, between)+".")
		}
	}
	list(&short, "Not played, kept as text", "; ", slices.Concat(d.unplayed, d.details))
	list(&short, "Played in part, with the rest as text for the GM", "; ", slices.Concat(d.partly, d.inexact))
	list(&short, "Left out by the library", "; ", lists.Each(d.sys.Omissions(made.Entries), rules.Omission.String))
	short = append(short, d.doubts...)
	if !inFull {
		if short != nil {
			lines = []string{made.Name + ". " + strings.Join(short, " ")}
		}
		return lines
	}
	list(&lines, made.Name, ", ", lists.Each(d.own, func(p sheet.Pair) string { return p.Key + " " + strings.ReplaceAll(p.Text, ",", "/") }))
	var spells []string
	for _, e := range made.Entries {
		if e.Kind == sheet.Spell {
			spells = append(spells, e.Name)
		} else if e.From == "" && (e.Has("attack") || e.Has(sheet.Save) || e.Has("heal")) {
			list(&lines, e.Name, ", ", d.figuresOf(e))
		}
	}
	list(&lines, "Spells", ", ", spells)
	list(&lines, "From the library, by name", ", ", d.library)
	return append(lines, short...)
}

// figuresOf gives an action's fields, with each type beside its dice.
func (d *draft) figuresOf(e sheet.Entry) (figures []string) {
	pairs, _ := sheet.SplitPairs(d.sys.EntryStats(e)) // the schema's own writing reads back
	for _, p := range pairs {
		switch {
		case p.Key == "note":
		case strings.Contains(p.Key, "type") && figures != nil:
			figures[len(figures)-1] += " " + p.Text
		case p.Key == "attack":
			figures = append(figures, strings.Replace("+"+p.Text, "+-", "-", 1)+" to hit")
		case p.Key == "targets" && p.Text == "100":
			figures = append(figures, "any number of targets")
		case p.Text == "1" && flags[p.Key] != "":
			figures = append(figures, flags[p.Key])
		default:
			figures = append(figures, cmp.Or(labels[p.Key], p.Key)+" "+p.Text)
		}
	}
	return figures
}

var (
	flags  = map[string]string{"half": "half on a save", "magic": "magical", "bonus": "bonus action", "repeat": "saves again each turn", "once": "then immune"}
	labels = map[string]string{"damage2": "plus", "damage3": "plus", "save-damage": "or takes", "escape": "escape DC"}
)
