package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/markdown"
)

// This file finds what is legal, and yet most likely a slip.

// maxDoubts bounds the searches of a file's text.
const maxDoubts = 100

func (c *compiler) doubt(at *gamefile.Node, format string, args ...any) {
	c.book.Doubts = append(c.book.Doubts, gamefile.Fault{File: at.File, Line: at.Line, Text: fmt.Sprintf(format, args...)})
}

// wordsIn gives all that some part of a file holds, in lower case, with a space on each side of every word.
func wordsIn(n *gamefile.Node, counts func(*gamefile.Node) bool) string {
	var all strings.Builder
	var walk func(*gamefile.Node)
	walk = func(n *gamefile.Node) {
		if n == nil {
			return
		}
		if counts(n) {
			all.WriteString(spaced(n.Text))
		}
		for _, item := range n.Items {
			walk(item)
		}
		for _, p := range n.Pairs {
			walk(p.Key)
			walk(p.Value)
		}
	}
	walk(n)
	return all.String()
}

func spaced(text string) string { return " " + notInID.ReplaceAllString(lower(text), " ") + " " }

// countWord is how often the merged file holds some words.
func (c *compiler) countWord(words string) int {
	if c.allWords == "" {
		c.allWords = wordsIn(c.file, everyNode)
	}
	return strings.Count(c.allWords, spaced(words))
}

// ownMeaning are the keys with which an effect or an area needs no feature.
var ownMeaning = []string{"conditions", "tags", "modify", "rough", "thick", "blocks", "stops"}

// checkEffectName looks at a name that a step gives or takes off, where only a feature could give it a meaning.
func (s scope) checkEffectName(c *clause) {
	n, speaksForItself := c.value, slices.ContainsFunc(ownMeaning, func(key string) bool { return c.keys[key] != nil })
	if step := c.kind.name; step != "apply" && step != "remove" && step != "place" || speaksForItself || slices.Contains([]string{"this", "all", "answer", "choice"}, lower(flat(n))) {
		return
	}
	if absent(n) || !s.wrote(n) || s.book.Source.Native != nil || s.features[keyOf(n.Text)] != nil || strings.ContainsAny(n.Text, "{.") {
		return
	}
	s.finally(func() {
		s.searches++
		if s.searches > maxDoubts || s.countWord(n.Text) > 1 {
			return
		}
		if nearest := slipFor(n.Text, slices.Sorted(maps.Keys(s.features))); nearest != "" {
			s.unknown(n, "condition or feature", n.Text, []string{s.features[nearest].name})
		} else {
			s.doubt(n, "“%s” is no condition or feature, and nothing else names it.", markdown.Shorten(n.Text, 60))
		}
	})
}

// doubtUnused names the file's own rules and rolls that no step calls for, and that replace none of its base's.
func (c *compiler) doubtUnused(base *gamefile.Node) {
	for _, pair := range [][2]string{{"rolls", "roll"}, {"rules", "do"}} {
		section, step := pair[0], pair[1]
		inherited := c.pairs(base.Get(section))
		for _, p := range c.pairs(c.file.Get(section)) {
			name := keyOf(p.Key.Text)
			if c.wrote(p.Key) && !c.called[step+" "+name] && name != "sheet" && name != "lessen" && find(inherited, name) < 0 {
				c.doubt(p.Key, "Nothing uses %s: no step says “%s: %[1]s”.", p.Key.Text, step)
			}
		}
	}
}

// readsWeaponDamage reports whether a weapon's dice matter. In a game of dice pools they may not.
func (c *compiler) readsWeaponDamage() bool {
	return c.native != nil || strings.Contains(wordsIn(c.file, func(n *gamefile.Node) bool { return strings.Contains(lower(n.Text), "weapon.") }), " weapon damage ")
}

// mentions reports whether some steps hold a word anywhere.
func mentions(steps []gamefile.Pair, word string) bool {
	return strings.Contains(wordsIn(&gamefile.Node{Pairs: steps}, everyNode), spaced(word))
}
