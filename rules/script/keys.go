package script

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"riposte/rules/gamefile"
	"riposte/rules/sheet"
)

// keys are the settings of one thing in a file, by their names in lower case.
type keys map[string]*gamefile.Node

// keyOf is a key as it is looked up: "Turn Start" and "turn_start" are turn-start.
func keyOf(text string) string {
	key := make([]byte, 0, 64)
	for _, r := range text {
		switch parts := r == ' ' || r == '_' || r == '-'; {
		case !parts:
			key = utf8.AppendRune(key, unicode.ToLower(r))
		case len(key) > 0 && key[len(key)-1] != '-':
			key = append(key, '-')
		}
	}
	key = bytes.TrimSuffix(key, []byte("-"))
	if string(key) != text {
		return string(key)
	}
	return text
}

// keys reads a map that may hold only some keys.
func (c *compiler) keys(n *gamefile.Node, allowed ...string) keys {
	found := keys{}
	for _, p := range c.pairs(n) {
		key := keyOf(p.Key.Text)
		if slices.Contains(allowed, key) {
			found[key] = p.Value
		} else {
			c.unknown(p.Key, "key", p.Key.Text, slices.Clone(allowed))
		}
	}
	return found
}

func absent(n *gamefile.Node) bool { return n == nil || n.Kind == gamefile.Empty }

// isNone reports whether a value switches off what it would otherwise inherit.
func isNone(n *gamefile.Node) bool {
	return n != nil && n.Kind == gamefile.Scalar && strings.EqualFold(n.Text, "none")
}

// pairs reads a map, which may be absent.
func (c *compiler) pairs(n *gamefile.Node) []gamefile.Pair {
	switch {
	case absent(n):
		return nil
	case n.Kind == gamefile.Scalar:
		c.fault(n, "expected names with their values, as in “name: value” with a space after the colon, and found “%s”.", n.Text)
	case n.Kind == gamefile.List:
		c.fault(n, "expected names with their values, as in “name: value”, and found a list.")
	}
	return n.Pairs
}

// named reads a map, or a list of names that have no values.
func (c *compiler) named(n *gamefile.Node) (pairs []gamefile.Pair) {
	if absent(n) || n.Kind == gamefile.Map {
		return c.pairs(n)
	}
	for _, item := range c.items(n) {
		if item.Kind == gamefile.Map {
			pairs = append(pairs, item.Pairs...)
		} else if c.text(item) != "" {
			pairs = append(pairs, gamefile.Pair{Key: item, Value: &gamefile.Node{File: item.File, Line: item.Line}})
		}
	}
	return pairs
}

// items reads a list. One thing alone is a list of one.
func (c *compiler) items(n *gamefile.Node) []*gamefile.Node {
	switch {
	case absent(n):
		return nil
	case n.Kind == gamefile.List:
		return n.Items
	}
	return []*gamefile.Node{n}
}

// text reads a single value, which may be absent.
func (c *compiler) text(n *gamefile.Node) string {
	c.checkTime()
	switch {
	case absent(n):
		return ""
	case n.Kind == gamefile.Map:
		c.fault(n, "expected a single value, and found names with values. A text that starts with { or holds “: ” needs quotes around it.")
	case n.Kind == gamefile.List:
		c.fault(n, "expected a single value, and found a list. A text that starts with [ needs quotes around it.")
	}
	return strings.TrimSpace(n.Text)
}

// texts reads a list of words, which may also be one text with commas.
func (c *compiler) texts(n *gamefile.Node) (texts []string) {
	for _, item := range c.items(n) {
		for word := range strings.SplitSeq(c.text(item), ",") {
			if word = strings.TrimSpace(word); word != "" {
				texts = append(texts, word)
			}
		}
	}
	return texts
}

func (c *compiler) flag(n *gamefile.Node) bool {
	switch text := strings.ToLower(c.text(n)); text {
	case "yes", "true", "on", "1":
		return true
	case "", "no", "false", "off", "0":
	default:
		c.fault(n, "expected yes or no, and found “%s”.", text)
	}
	return false
}

func (c *compiler) integer(n *gamefile.Node) int {
	text := c.text(n)
	value, ok := parseInteger(text)
	if !ok && text != "" {
		c.fault(n, "expected a whole number within ±1,000,000, and found “%s”.", text)
	}
	return value
}

func parseInteger(text string) (int, bool) {
	n, err := strconv.Atoi(strings.Replace(strings.TrimSpace(text), "−", "-", 1))
	if err != nil || n < -sheet.MaxNumber || n > sheet.MaxNumber {
		return 0, false
	}
	return n, true
}

// choice reads one of some words. The first stands for a value that is absent or wrong.
func (c *compiler) choice(n *gamefile.Node, what string, choices ...string) string {
	word := keyOf(c.text(n))
	if word != "" && !slices.Contains(choices, word) {
		c.unknown(n, what, n.Text, slices.Clone(choices))
	}
	return choices[max(slices.Index(choices, word), 0)]
}

// scalar is a value that the compiler supplies, as though it stood at some place of the file.
func scalar(text string, at *gamefile.Node) *gamefile.Node {
	return &gamefile.Node{Kind: gamefile.Scalar, Text: text, File: at.File, Line: at.Line}
}
