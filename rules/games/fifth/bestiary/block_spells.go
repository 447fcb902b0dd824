package bestiary

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

// SpellList is the pattern of the label before a list of spells.
const SpellList = `(?i:(cantrips?(?: ?\([^)]*\))?)|(?:\d\w*-)?(\d)(?:st|nd|rd|th)(?:[ -]level)?(?: ?\((?:(\d+) )?[^)]*\))?|(at[ -]will|constant)|(\d+) ?/ ?(?:day|(?:short |long )?rest|week)(?: each)?) ?:`

var (
	spellList     = regexp.MustCompile(SpellList)
	castsPattern  = regexp.MustCompile(`\bcasts? (?:the )?([\w' /,]+?)(?: spell\b| ?\(| in response|, requiring|, using| on itself|\.)`)
	castingFields = []struct {
		key     string
		pattern *regexp.Regexp
	}{
		{"casting", regexp.MustCompile(`ability is (int|wis|cha)|(?:using|uses) (int|wis|cha)\w+ as`)},
		{"spell-dc", regexp.MustCompile(`save dc:? (\d+)`)},
		{"spell-attack", regexp.MustCompile(`\+ ?(\d+) to hit with spell`)},
		{"caster-level", regexp.MustCompile(`(\d+)\w\w[ -]level spellcaster`)},
	}
	spellSeparators = strings.NewReplacer(", or ", ",", ", and ", ",", "*", "", "•", "")
)

func (f Feature) casts() bool {
	text := tidy(f.Text)
	return strings.Contains(strings.ToLower(f.Name+text), "spell") && spellList.MatchString(text) ||
		strings.Contains(text, "spellcasting ability") && castsPattern.MatchString(text) && !rolls(text)
}

// readSpells takes a feature's spells from the library. Its text is kept too if a list says more than names.
func (d *draft) readSpells(f Feature) {
	text := tidy(f.Text)
	whole, before := d.readCasting(strings.ToLower(text)), len(d.entries)
	labels := spellList.FindAllStringSubmatch(text, -1)
	for i, list := range spellList.Split(text, -1)[1:] {
		m := labels[i]
		var limits typed.Stats
		if m[3] != "" {
			d.own.Set(sheet.Stat("slots"+m[2]), m[3])
		} else if m[1] == "" && (m[2] == "" || strings.Contains(strings.ToLower(m[0]), "will")) {
			limits.Set("innate", "1")
			limits.Set("uses", m[5])
		}
		shared := m[5] != "" && !strings.Contains(strings.ToLower(m[0]), "each") && len(splitList(list)) > 1
		whole = d.addSpells(list, limits) && whole && !shared
	}
	if labels == nil {
		list := strings.ReplaceAll(spellSeparators.Replace(castsPattern.FindStringSubmatch(text)[1]), " or ", ",")
		limits := append(f.action().limits(), sheet.Pair{Key: "innate", Text: "1"})
		if slices.ContainsFunc(splitList(list), func(name string) bool { return d.sys.InLibrary(sheet.Spell, name) == nil }) {
			d.leave(f)
			return
		}
		whole = d.addSpells(list, limits) && whole && len(d.entries) == before+1
	}
	if !whole {
		d.partly = append(d.partly, f.title())
		d.keepText(Feature{Name: f.title() + " text", Text: f.Text})
	}
}

// readCasting reports false if the monster casts with other figures already.
func (d *draft) readCasting(text string) (same bool) {
	same = true
	for _, field := range castingFields {
		m := field.pattern.FindStringSubmatch(text)
		if m == nil {
			continue
		}
		pair := sheet.Pair{Key: field.key, Text: cmp.Or(m[1:]...)}
		if !d.own.Has(sheet.Stat(field.key)) {
			d.own = append(d.own, pair)
		}
		same = same && slices.Contains(d.own, pair)
	}
	return same
}

func (d *draft) addSpells(list string, limits typed.Stats) (whole bool) {
	whole = true
	for _, item := range splitList(spellSeparators.Replace(list)) {
		item = strings.Trim(item, " .-")
		name, ready := d.spellIn(item)
		whole = whole && name == item
		if item == "" || len(d.entries) > maxFeatures {
			whole = whole && item == ""
			continue
		}
		var s typed.Stats
		if ready != nil {
			name = ready.Name
			if limits.Has("uses") || limits.Has("recharge") || limits != nil && ready.Int("level") > 0 {
				s = append(typed.Stats{{Key: sheet.FromKey, Text: name}}, limits...)
			}
		} else {
			name = strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):]
			s.Set("note", "A spell that the library lacks.")
			s = append(s, limits...)
			s = slices.DeleteFunc(s, func(p sheet.Pair) bool { return p.Key == "innate" })
		}
		kind := sheet.Spell
		if ready == nil {
			kind = sheet.Ability
		}
		e, err := d.sys.NewEntry(string(kind), name, s)
		switch {
		case err != nil, ready == nil && strings.Contains(name, "."):
			whole = false
		case slices.ContainsFunc(d.entries, func(old sheet.Entry) bool { return old.Kind == kind && old.Name == e.Name }):
			whole = false // it has the spell in two ways, and the first stands
		case ready == nil:
			d.unplayed = append(d.unplayed, e.Name)
			d.add(e)
		default:
			d.add(e)
		}
	}
	return whole
}

// spellIn finds the spell that an item of a list names. A remark in brackets or a footnote may follow it.
func (d *draft) spellIn(item string) (name string, ready *sheet.LibraryEntry) {
	const longestName, shortestNote = 5, 4 // words
	name, _, _ = strings.Cut(item, " (")
	words := strings.Fields(name)
	for n := min(len(words), longestName); n > 0; n-- {
		opening := strings.TrimSuffix(strings.Join(words[:n], " "), ".")
		ready = d.sys.InLibrary(sheet.Spell, opening)
		if ready != nil && (n == len(words) || len(words)-n >= shortestNote) {
			return opening, ready
		}
	}
	if len(words) > 1 && strings.HasSuffix(words[0], "'s") { // the library has no wizards' names
		return name, d.sys.InLibrary(sheet.Spell, strings.Join(words[1:], " "))
	}
	return name, nil
}
