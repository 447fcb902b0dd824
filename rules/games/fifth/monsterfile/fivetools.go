package monsterfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/games/fifth/bestiary"
)

func isFiveTools(r gjson.Result) bool {
	return r.Get("hp.average").Exists() || r.Get("hp.special").Exists() || r.Get("_copy.name").Exists() ||
		r.Get("source").Exists() && r.Get("str").Exists() && r.Get("hp").Exists() && r.Get("action").IsArray()
}

var (
	sizes = map[string]string{"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
	// fiveToolsSections are in the order of bestiary's.
	fiveToolsSections = []string{"trait", "action", "bonus", "reaction", "legendary", "mythic"}
)

func fiveToolsBlock(r gjson.Result) bestiary.Block {
	b := bestiary.Block{Name: first(r, "name")}
	if r.Get("_copy").Exists() { // its original is not in the file
		return b
	}
	b.Kind, b.AC, b.HP = fiveToolsKind(r), armorClass(r.Get("ac")), untag(first(r, "hp.average", "hp.special", "hp"))
	b.Speed, b.Saves, b.Skills = speeds(r.Get("speed")), pairs(r.Get("save")), pairs(r.Get("skill"))
	b.Senses, b.Challenge, b.Legendary = untag(listed(r.Get("senses"), ", ", words)), first(r, "cr", "cr.cr"), int(r.Get("legendaryActions").Int())
	b.Vulnerable, b.Resistant = guards(r, "vulnerable", maxDepth), guards(r, "resist", maxDepth)
	b.Immune = guards(r, "immune", maxDepth) + ";" + guards(r, "conditionImmune", maxDepth)
	for i, ability := range bestiary.Abilities {
		b.Scores[i] = int(r.Get(ability[:3]).Int())
	}
	trained := int(r.Get("initiative.proficiency").Int()) * bestiary.Proficiency(b.Challenge)
	b.Initiative = cmp.Or(first(r, "initiative", "initiative.initiative"), strconv.Itoa(bestiary.Modifier(b.Scores[1])+trained))
	for section, key := range fiveToolsSections {
		for _, f := range r.Get(key).Array() {
			b.Features = append(b.Features, bestiary.Feature{Section: bestiary.Section(section), Name: untag(first(f, "name")), Text: untag(body(f, maxEntryDepth))})
		}
	}
	for _, casting := range r.Get("spellcasting").Array() {
		section := bestiary.Section(max(slices.Index(fiveToolsSections, first(casting, "displayAs")), 0))
		b.Features = append(b.Features, bestiary.Feature{Section: section, Name: untag(first(casting, "name")), Text: untag(spellText(casting))})
	}
	if r.Get("legendaryGroup").Exists() {
		b.Doubts = []string{"What it does in its lair is not in this record."}
	}
	return b
}

func fiveToolsKind(r gjson.Result) string {
	kind := first(r, "type", "type.type", "type.type.choose.0")
	if r.Get("type.swarmSize").Exists() {
		kind = "swarm of " + kind
	}
	tags := listed(r.Get("type.tags"), ", ", func(tag gjson.Result) string { return cmp.Or(words(tag), first(tag, "tag")) })
	size := listed(r.Get("size"), "", words) // of a choice, the largest
	return sizes[size[max(len(size)-1, 0):]] + " " + kind + " " + bracketed(tags)
}

// armorClass gives the first way to be armored, and any others after it.
func armorClass(ways gjson.Result) string {
	return untag(listed(ways, ", ", func(way gjson.Result) string {
		return joined([]string{words(way), first(way, "ac", "special"), first(way, "condition")}, " ")
	}))
}

func guards(r gjson.Result, key string, depth int) string {
	if depth == 0 {
		return ""
	}
	return listed(r.Get(key), "; ", func(v gjson.Result) string {
		types := strings.ReplaceAll(guards(v, key, depth-1), "; ", ", ")
		return untag(joined([]string{words(v), first(v, "special", "preNote"), types, first(v, "note")}, " "))
	})
}

const maxEntryDepth = 8

// body writes the paragraphs of an entry, a line each.
func body(entry gjson.Result, depth int) string {
	if depth == 0 || !entry.IsObject() {
		return words(entry)
	}
	var lines []string
	for _, key := range []string{"entries", "entry", "items", "text"} {
		lines = append(lines, listed(entry.Get(key), "\n", func(inner gjson.Result) string {
			return joined([]string{strings.TrimRight(first(inner, "name"), ".:"), body(inner, depth-1)}, ". ")
		}))
	}
	lines = append(lines, listed(entry.Get("rows"), "\n", func(row gjson.Result) string { return listed(row, ": ", words) }))
	return joined(lines, "\n")
}

// spellText prints spellcasting as a book does.
func spellText(casting gjson.Result) string {
	paragraph := func(v gjson.Result) string { return body(v, maxEntryDepth) }
	hidden := listed(casting.Get("hidden"), " ", words) // lists that the header has said already
	lines := []string{listed(casting.Get("headerEntries"), "\n", paragraph)}
	add := func(key, label string, spells gjson.Result) {
		if spells.Exists() && !strings.Contains(hidden, key) {
			lines = append(lines, label+": "+listed(spells, ", ", paragraph))
		}
	}
	add("constant", "Constant", casting.Get("constant"))
	add("will", "At will", casting.Get("will"))
	for _, period := range [][2]string{{"daily", "day"}, {"rest", "rest"}, {"restLong", "long rest"}, {"weekly", "week"}} {
		casting.Get(period[0]).ForEach(func(key, spells gjson.Result) bool {
			times, each := strings.CutSuffix(key.String(), "e")
			if each {
				add(period[0], times+"/"+period[1]+" each", spells)
			} else {
				add(period[0], times+"/"+period[1], spells)
			}
			return true
		})
	}
	add("spells", "Cantrips", casting.Get("spells.0.spells"))
	for i, level := range []string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"} {
		list := casting.Get("spells." + strconv.Itoa(i+1))
		add("spells", level+" level ("+first(list, "slots")+" slots)", list.Get("spells"))
	}
	if footer := listed(casting.Get("footerEntries"), "\n", paragraph); footer != "" {
		lines[len(lines)-1] += ";"
		lines = append(lines, footer)
	}
	return joined(lines, "\n")
}
