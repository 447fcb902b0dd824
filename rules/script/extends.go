package script

import (
	"slices"
	"strings"

	"riposte/rules/gamefile"
)

// ownKeys say what a file is, and are not passed on to one that extends it.
var ownKeys = []string{"name", "id", "extends"}

// extend lays a file over its base. In each section an item replaces the base's of its name whole, and "none" removes that.
// With leading, the file's own items come first, as they do over base.yaml.
func (c *compiler) extend(base, file *gamefile.Node, leading bool) *gamefile.Node {
	merged := &gamefile.Node{Kind: gamefile.Map, File: file.File, Line: file.Line}
	for _, p := range base.Pairs {
		if key := keyOf(p.Key.Text); !slices.Contains(ownKeys, key) && find(file.Pairs, key) < 0 {
			merged.Pairs = append(merged.Pairs, p)
		}
	}
	for _, p := range file.Pairs {
		key := keyOf(p.Key.Text)
		if i := find(base.Pairs, key); slices.Contains(sections, key) {
			var inherited []gamefile.Pair
			if i >= 0 && !isNone(p.Value) {
				inherited = c.named(base.Pairs[i].Value)
			}
			p.Value = c.mergeSection(key, inherited, p.Value, leading)
		}
		merged.Pairs = append(merged.Pairs, gamefile.Pair{Key: scalar(key, p.Key), Value: p.Value})
	}
	return merged
}

// itemKey is what makes two items the same: a formula's name without its parameters.
func itemKey(text string) string {
	name, _, _ := strings.Cut(text, "(")
	return keyOf(name)
}

// sectionKey is itemKey for formulas. Elsewhere brackets are part of a name.
func sectionKey(section, text string) string {
	if section == "formulas" {
		return itemKey(text)
	}
	return keyOf(text)
}

func find(pairs []gamefile.Pair, key string) int {
	return slices.IndexFunc(pairs, func(p gamefile.Pair) bool { return itemKey(p.Key.Text) == key })
}

func (c *compiler) mergeSection(section string, inherited []gamefile.Pair, n *gamefile.Node, leading bool) *gamefile.Node {
	var own []gamefile.Pair
	if !isNone(n) {
		own = c.named(n)
	}
	places := map[string]int{}
	for i, p := range inherited {
		places[sectionKey(section, p.Key.Text)] = i
	}
	rest, added := slices.Clone(inherited), []gamefile.Pair(nil)
	for _, p := range own {
		i, replaces := places[sectionKey(section, p.Key.Text)]
		if replaces && absent(p.Value) { // it only says where the base's goes
			p.Value = inherited[i].Value
		}
		switch removes := isNone(p.Value) && !slices.Contains(settings, section); {
		case removes && replaces:
			rest[i].Key = nil
		case removes:
			c.doubtRemoval(p.Key, inherited)
		case replaces && !leading:
			rest[i] = p
		case replaces:
			rest[i].Key, added = nil, append(added, p)
		default:
			added = append(added, p)
		}
	}
	rest = slices.DeleteFunc(rest, func(p gamefile.Pair) bool { return p.Key == nil })
	merged := &gamefile.Node{Kind: gamefile.Map, File: n.File, Line: n.Line, Pairs: slices.Concat(rest, added)}
	if leading {
		merged.Pairs = slices.Concat(added, rest)
	}
	return merged
}
