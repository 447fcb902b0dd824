package script

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

// This file doubts the words that a file makes up as it goes, and so can misspell: types of damage, and traits.

func everyNode(*gamefile.Node) bool { return true }

// slipFor gives the one of some words that another is most likely a slip for, or "".
func slipFor(word string, known []string) string {
	word = keyOf(word)
	nearest := names.Nearest(word, slices.DeleteFunc(slices.Clone(known), func(other string) bool { return keyOf(other) == word }))
	letters := func(s string) string { return string(slices.Sorted(slices.Values([]rune(s)))) }
	switch distance := levenshtein.ComputeDistance(keyOf(nearest), word); {
	case distance <= min(len(nearest)/4, 2), distance == 2 && letters(keyOf(nearest)) == letters(word):
		return nearest
	}
	return ""
}

// A typeMention is a type of damage where it is dealt, or asked after.
type typeMention struct {
	word  string
	at    *gamefile.Node
	asked bool
}

var typeInText = regexp.MustCompile(`(?i)(?:^|[^\pL-])type(=| is not | is | !?= )'?(\pL+)(?:$|[^\pL.(-])`)

func typeMentions(n *gamefile.Node, found []typeMention) []typeMention {
	for _, match := range typeInText.FindAllStringSubmatch(n.Text, -1) {
		found = append(found, typeMention{lower(match[2]), n, match[1] != "="})
	}
	for _, item := range n.Items {
		found = typeMentions(item, found)
	}
	for _, p := range n.Pairs {
		switch key := keyOf(p.Key.Text); {
		case p.Value == nil || slices.Contains([]string{"help", "guide", "note", "text"}, key):
		case key == string(typeField) && variableName.MatchString(p.Value.Text):
			found = append(found, typeMention{lower(p.Value.Text), p.Value, false})
		default:
			found = typeMentions(p.Value, typeMentions(p.Key, found))
		}
	}
	return found
}

// doubtTypes names a type that is only ever asked after, and one that is dealt once and is all but another.
func (c *compiler) doubtTypes() {
	mentions, asked, dealt := typeMentions(c.file, nil), map[string]int{}, map[string]int{}
	for _, m := range mentions {
		map[bool]map[string]int{true: asked, false: dealt}[m.asked][m.word]++
	}
	known := slices.Concat(slices.Sorted(maps.Keys(dealt)), slices.Sorted(maps.Keys(asked)))
	if f := c.entryFields[string(typeField)]; f != nil {
		known = append(known, f.Choices...)
	}
	mentions = slices.DeleteFunc(mentions, func(m typeMention) bool { return !c.wrote(m.at) || c.variables[m.word] != nil })
	for _, m := range mentions[:min(len(mentions), maxDoubts)] {
		switch count, meant := c.countWord(m.word), slipFor(m.word, known); {
		case m.asked && count == asked[m.word]:
			c.doubt(m.at, "Nothing in the file deals damage of the type “%s”.%s", markdown.Shorten(m.word, 60), names.DidYouMean(meant))
		case !m.asked && count == 1 && asked[meant] > 0 && c.countWord(meant) > asked[meant]:
			c.doubt(m.at, "Nothing else names the type “%s”.%s", markdown.Shorten(m.word, 60), names.DidYouMean(meant))
		}
	}
}

// doubtTraits names a built-in character's trait that has no figures, and that no rule knows of.
func (c *compiler) doubtTraits() {
	characters := &gamefile.Node{Pairs: slices.Concat(c.named(c.file.Get("heroes")), c.named(c.file.Get("foes")))}
	var traits []*gamefile.Node
	for _, p := range characters.Pairs {
		for _, entry := range c.named(p.Value.Get("entries")) {
			if name, isTrait := strings.CutPrefix(entry.Key.Text, string(sheet.Trait)+" "); isTrait && c.wrote(entry.Key) && absent(entry.Value) && !strings.ContainsAny(name, ":,(") {
				traits = append(traits, scalar(name, entry.Key))
			}
		}
	}
	if traits == nil {
		return
	}
	var known []string
	for _, key := range slices.Sorted(maps.Keys(c.features)) {
		known = append(known, c.features[key].name)
	}
	listed := wordsIn(characters, everyNode)
	for _, n := range traits[:min(len(traits), maxDoubts)] {
		if c.countWord(n.Text) == strings.Count(listed, spaced(n.Text)) {
			c.doubt(n, "No feature is called “%s”, so that trait does nothing.%s", markdown.Shorten(n.Text, 60), names.DidYouMean(slipFor(n.Text, known)))
		}
	}
}

// doubtEmptyPools names a pool that was meant to start at 0 and fill, and so has no size.
func (c *compiler) doubtEmptyPools() {
	for i, d := range c.declared {
		f := &c.system.Fields[i]
		if f.IsPool() && c.wrote(d.key) && d.keys["max"] != nil && d.keys["default"] == nil && f.Default == 0 && !f.Optional {
			c.doubt(d.key, "A pool's default is its size, so %s holds nothing unless a sheet gives it one. For points that count up from 0, use a counter.", f.Name)
		}
	}
}

// doubtRemoval names a “none” that removes nothing, and was most likely meant for another item.
func (c *compiler) doubtRemoval(key *gamefile.Node, inherited []gamefile.Pair) {
	c.searches++
	if c.searches > maxDoubts {
		return
	}
	if meant := slipFor(key.Text, lists.Each(inherited, func(p gamefile.Pair) string { return p.Key.Text })); meant != "" {
		c.doubt(key, "There is no “%s” to remove.%s", markdown.Shorten(key.Text, 60), names.DidYouMean(meant))
	}
}
