package script

import (
	"slices"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// leftOutKey names what of an entry, a feature or a character is not played.
const leftOutKey = "left-out"

// otherTraits is the entry by which a built-in character keeps its own left-out, under any name and in any copy.
const otherTraits = "Other traits"

// maxLeftOut keeps a sheet's list within a message.
const maxLeftOut = 400

func (c *compiler) leftOutText(n *gamefile.Node) string {
	text := strings.Join(lists.Each(c.items(n), func(item *gamefile.Node) string { return strings.TrimSuffix(c.text(item), ".") }), ", ")
	if len([]rune(text)) > maxLeftOut {
		c.fault(n, "left-out has at most %d characters. A few words for each thing are enough.", maxLeftOut)
	}
	return text
}

func (c *compiler) leaveOutOfEntry(e *libraryEntry) {
	own := []string{c.leftOutText(e.keys[leftOutKey])}
	for _, part := range slices.Concat(c.items(e.keys["effect"]), c.items(e.keys["feature"])) {
		own = append(own, c.leftOutText(part.Get(leftOutKey)))
	}
	if text := strings.Join(lists.Without(own, func(text string) bool { return text == "" }), ", "); text != "" {
		all := &c.system.LeftOut
		all.Entries = lists.WithKey(all.Entries, e.kind, lists.WithKey(all.Entries[e.kind], e.name, text))
	}
}

func (c *compiler) leaveOutOfFeature(f *feature, n *gamefile.Node) {
	text, all, name := c.leftOutText(n), &c.system.LeftOut, lower(f.name)
	if text == "" {
		return
	}
	if before := all.Features[name]; before != "" {
		text = before + ", " + text
	}
	all.Features = lists.WithKey(all.Features, name, text)
}

// charactersLeftOut gives the library a trait for each built-in character that leaves something out.
func (c *compiler) charactersLeftOut() (traits []gamefile.Pair) {
	for _, p := range slices.Concat(c.named(c.file.Get("heroes")), c.named(c.file.Get("foes"))) {
		if n := p.Value.Get(leftOutKey); !absent(n) {
			body := &gamefile.Node{Kind: gamefile.Map, File: n.File, Line: n.Line, Pairs: []gamefile.Pair{{Key: scalar(leftOutKey, n), Value: n}}}
			traits = append(traits, gamefile.Pair{Key: scalar(string(sheet.Trait)+" "+p.Key.Text, p.Key), Value: body})
		}
	}
	return traits
}

// withOtherTraits adds that trait to a character's entries.
func withOtherTraits(entries string, p gamefile.Pair) string {
	if absent(p.Value.Get(leftOutKey)) {
		return entries
	}
	return entries + "\n" + string(sheet.Trait) + " " + otherTraits + ": " + sheet.FromKey + `="` + p.Key.Text + `"`
}

// leftOutNote follows an action's headline.
func (s scope) leftOutNote(a *action) step {
	if s.library == nil {
		return nil
	}
	return func(m *Machine) signal {
		if e := a.entryInUse(m); m.telling && e != nil && m.deed != nil && m.playing() {
			m.Step.NoteLeftOut(*e)
		}
		return next
	}
}

// Grantable lists every entry that a class, a race or the like can give.
func (book *Rulebook) Grantable() (entries []sheet.Entry) {
	for _, g := range book.program.grants.all {
		for _, e := range g.entries {
			entries = append(entries, e.thing)
		}
	}
	return entries
}
