package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A figure is a field of a library entry that follows from its owner's sheet, as in attack={spell-attack}.
type figure struct {
	stat    sheet.Stat
	text    text
	written string
}

// readFigureFields compiles the fields of an entry that have formulas, and gives its stats with a plain value for each.
func (c *compiler) readFigureFields(e *libraryEntry) string {
	at := cmp.Or(e.keys["stats"], e.key)
	stats := c.statsText(e.keys["stats"])
	if !strings.Contains(stats, "{") {
		return stats
	}
	words := splitOutsideBraces(stats)
	for i, word := range words {
		key, value, _ := strings.Cut(word, "=")
		if !strings.Contains(value, "{") {
			continue
		}
		key, onSheetOnly := strings.CutSuffix(key, "?") // no one value could stand in for it
		f := &figure{stat: sheet.Stat(keyOf(key)), written: strings.Trim(value, `"`)}
		e.figures = append(e.figures, f)
		c.later(func() {
			s := c.scope(at)
			s.local("entry", Entry)
			f.text = s.message(scalar(f.written, at))
		})
		words[i] = key + "=" + standIn(c.entryFields[string(f.stat)], value)
		if onSheetOnly {
			words[i] = ""
		}
	}
	return strings.Join(words, " ")
}

// splitOutsideBraces parts stats at the spaces that are in no formula and no quotes.
func splitOutsideBraces(stats string) []string {
	var words []string
	depth, quoted, start := 0, false, 0
	for i, r := range stats {
		switch {
		case r == '{':
			depth++
		case r == '}':
			depth--
		case r == '"':
			quoted = !quoted
		case r == ' ' && depth == 0 && !quoted:
			words, start = append(words, stats[start:i]), i+1
		}
	}
	return append(words, stats[start:])
}

// standIn is a value with its formulas as 1, so that the rest of the entry can be checked.
func standIn(f *sheet.Field, value string) string {
	switch {
	case f != nil && f.Choices != nil:
		return f.Choices[0]
	case f != nil && f.Kind == sheet.Number:
		return strconv.Itoa(f.Clamp(1))
	}
	var plain strings.Builder
	depth := 0
	for _, r := range value {
		switch {
		case r == '{':
			depth++
		case r == '}' && depth == 1:
			depth--
			plain.WriteByte('1')
		case r == '}':
			depth--
		case depth == 0:
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// linkGrants finds the entries that grants name, once the library is built.
func (c *compiler) linkGrants(sys *rules.System) {
	for _, e := range c.library {
		for _, name := range c.texts(e.keys["gives"]) {
			e.gives = append(e.gives, c.grantedEntry(sys, scalar(name, e.keys["gives"])))
		}
	}
	for _, g := range c.grants.all {
		for _, n := range g.named {
			g.entries = append(g.entries, levelled[sheet.Entry]{n.level, c.grantedEntry(sys, n.thing)})
		}
	}
}

// grantedEntry is the library's ability or trait of a name, or its entry of the kind that the name begins with.
// Any other name is a trait, which is not played unless the game has such a feature.
func (c *compiler) grantedEntry(sys *rules.System, n *gamefile.Node) sheet.Entry {
	name := n.Text
	ready := cmp.Or(sys.InLibrary(sheet.Ability, name), sys.InLibrary(sheet.Trait, name))
	kind, rest, _ := strings.Cut(name, " ")
	if ready == nil && rest != "" && slices.Contains(c.entryKinds(), sheet.EntryKind(kind)) {
		name, ready = rest, sys.InLibrary(sheet.EntryKind(kind), rest)
	}
	if ready != nil {
		e := ready.Entry
		e.Granted = true
		return e
	}
	name, err := names.Clean(name)
	if err != nil {
		c.fault(n, "%v", err)
	}
	f := c.features[keyOf(name)]
	return sheet.Entry{Kind: sheet.Trait, Name: name, Nature: sheet.Passive, Granted: true, Unplayed: f == nil || f.parts == nil || f.byEffect}
}

// An outfitter completes the sheets of one game.
type outfitter struct {
	*program
	sys *rules.System
}

func (o *outfitter) Granted(stats sheet.Stats) (entries []sheet.Entry) {
	for h := range o.grants.held(func(f *sheet.Field) sheet.Value { return stats[f.Name] }) {
		for _, e := range h.entries {
			twice := slices.ContainsFunc(entries, func(other sheet.Entry) bool { return other.Name == e.thing.Name })
			if e.level <= h.levels && !twice {
				entries = append(entries, e.thing)
			}
		}
	}
	return entries
}

func (o *outfitter) GivenBy(e sheet.Entry) []sheet.Entry {
	if ready := o.ready(&e); ready != nil {
		return ready.gives
	}
	return nil
}

func (o *outfitter) HasFeature(name string) bool { return o.features[keyOf(name)] != nil }

// Derived works the figures out as though the character stood alone in a fight. An entry whose figure is unfit is not played.
func (o *outfitter) Derived(character sheet.Sheet) []sheet.Entry {
	follows := func(e sheet.Entry) bool {
		ready := o.ready(&e)
		return ready != nil && ready.figures != nil
	}
	if !slices.ContainsFunc(character.Entries, follows) {
		return character.Entries
	}
	me := &state.Combatant{ID: 1, Name: character.Name, Stats: character.Stats, Entries: character.Entries}
	entries := slices.Clone(character.Entries)
	_, _ = o.sys.Alone(me, nil, func(s *rules.Step) error { // a fault is marked on its entry
		for i, e := range entries {
			if follows(e) {
				entries[i] = o.withFigures(s.Fight, me, e)
			}
		}
		return nil
	})
	return entries
}

func (o *outfitter) withFigures(f *rules.Fight, me *state.Combatant, e sheet.Entry) sheet.Entry {
	c := gameOf(f).begin(f, nil)
	c.letCombatant(c.std.me, me)
	c.letEntry(c.std.entry, &e)
	for _, figure := range o.ready(&e).figures {
		if !slices.Contains(e.Typed, figure.stat) {
			var err error
			e, err = o.sys.WithFigure(e, figure.stat, figure.text.value(c.Machine))
			c.Fail(err)
		}
	}
	e.Unplayed = c.end() != nil
	return e
}
