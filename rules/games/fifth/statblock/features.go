package statblock

import (
	"regexp"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/bestiary"
)

var sections = map[string]bestiary.Section{
	"trait": bestiary.Traits, "special trait": bestiary.Traits, "feature": bestiary.Traits, "action": bestiary.Actions, "attack": bestiary.Actions,
	"bonus action": bestiary.BonusActions, "reaction": bestiary.Reactions, "legendary action": bestiary.LegendaryActions,
	"mythic action": bestiary.Other, "lair action": bestiary.Other, "villain action": bestiary.Other, "regional effect": bestiary.Other,
}

func sectionOf(text string) (_ bestiary.Section, found bool) {
	const longest = 40
	if len(text) > longest || lower(text[0]) {
		return 0, false
	}
	name, _, _ := strings.Cut(strings.ToLower(text), " (")
	name = strings.TrimSuffix(name, ":")
	name = strings.TrimSuffix(name, "s")
	section, found := sections[name]
	return section, found && (name != "attack" && name != "action" || len(text) > len(name))
}

const (
	capitalWord = `[\p{Lu}\d+][\pL\d'/+!?,-]*`
	smallWord   = `(?:of|the|and|or|in|on|to|a|an|with|from|for|by|at|into|as|&)`
	limit       = `(?: ?\([^()]*\))*`
	attackStart = `(?i:(?:melee|ranged)[\w ]{0,25} attack)`
)

var (
	titleCase    = regexp.MustCompile(`^(\p{Lu}[\pL\d'/+!?,-]*(?:(?: ` + smallWord + `)* ` + capitalWord + `){0,5}` + limit + `) ?[.:!](?: (.*))?$`)
	sentenceCase = regexp.MustCompile(`^(\p{Lu}[\pL'-]*(?: [\pL'-]+){0,3}` + limit + `)\. (\p{Lu}.*)$`)
	attackTitle  = regexp.MustCompile(`^(\p{Lu}[\pL\d' +/,-]{1,40}?` + limit + `) ?[.:-]? ?(` + attackStart + `(?: Roll)?[:.]? ?[+-].*)$`)
	// notTitle is how a sentence or a part of an action begins.
	notTitle = regexp.MustCompile(`^(?:(?:Hit|Miss|Hit or Miss|(?:First |Second |Subsequent )?Failures?[\w ]*|Success|Trigger|Response|DC \d+|Legendary Action Uses|\w+ Saving Throw|Saving Throw|Throw|Roll|Weapon Attack|Attack Roll)[.:]|` +
		attackStart + `(?: Roll)?:|` + bestiary.SpellList + `)`)
	opener        = regexp.MustCompile(`^(?:The|It|Its|If|An?|On|In|Each|This|That|They|He|She|While|When|Otherwise|Half|No|Any|At|Roll) `)
	sentenceEnd   = regexp.MustCompile(`[.!?]["”)]?$`)
	unfinished    = regexp.MustCompile(`(?:,|\b(?:` + smallWord + `|its|his|her|their|uses?|casts?|is|or))$`)
	spellList     = regexp.MustCompile(bestiary.SpellList)
	legendaryUses = regexp.MustCompile(`(?i)take (\w+) legendary action|action uses: (\d+)`)
	afterword     = regexp.MustCompile(`^(?:Description|Lore)$|^(?:Habitat|Environment|Treasure|Source|Monster Tags):`)
)

// titleOf parts a line that may open a trait or an action.
func titleOf(l line) (name, text string, found bool) {
	const longestBold = 80
	if notTitle.MatchString(l.text) {
		return "", "", false
	}
	if rest, cut := strings.CutPrefix(l.text, l.bold); l.bold != "" && cut && len(l.bold) < longestBold && !lower(l.bold[0]) {
		aside := leadingAside.FindString(rest)
		return strings.TrimRight(l.bold, ".: ") + aside, strings.TrimLeft(rest[len(aside):], ".: "), true
	}
	m := attackTitle.FindStringSubmatch(l.text)
	if m == nil {
		m = titleCase.FindStringSubmatch(l.text)
	}
	if m == nil && !opener.MatchString(l.text) {
		m = sentenceCase.FindStringSubmatch(l.text)
	}
	if m == nil {
		return "", "", false
	}
	return m[1], m[2], true
}

var leadingAside = regexp.MustCompile(`^ ?\([^()]*\)`)

// A paragraph is a feature whose lines are being gathered.
type paragraph struct {
	section bestiary.Section
	name    string
	lines   []string
	spells  bool // it has a list of spells, which ends in no full stop
}

// endsBefore reports whether a line that looks like a title is one, and not the rest of a sentence.
func (p *paragraph) endsBefore(l line) bool {
	if len(p.lines) == 0 {
		return true
	}
	last := p.lines[len(p.lines)-1]
	if sentenceEnd.MatchString(last) || attackTitle.MatchString(l.text) || l.bold != "" && (l.spaced || strings.HasSuffix(l.bold, ".")) {
		return true
	}
	return (p.spells || l.spaced || strings.HasSuffix(last, ":") && titleCase.MatchString(l.text)) && !unfinished.MatchString(last)
}

// readFeatures reads the traits and actions, and gives the lines that are prose around the block.
func readFeatures(b *bestiary.Block, lines []line) (passed []line) {
	var p paragraph
	heading, depth, outside := "", 0, false
	begin := func(section bestiary.Section, name string) {
		p.addTo(b, heading)
		p = paragraph{section: section, name: name}
	}
	for _, l := range lines {
		section, isSection := sectionOf(l.text)
		name, text, titled := titleOf(l)
		subheading := l.heading > depth && depth > 0
		switch {
		case isSection:
			begin(section, "")
			heading, depth, outside = l.text, l.heading, false
			continue
		case outside || l.outside && heading != "" || l.heading > 0 && !subheading || afterword.MatchString(l.text):
			passed, outside = append(passed, l), true
			continue
		case subheading:
			begin(p.section, l.text)
			continue
		case titled && p.endsBefore(l):
			begin(p.section, name)
		default:
			text = l.text
		}
		if text != "" {
			p.lines, p.spells = append(p.lines, text), p.spells || spellList.MatchString(text)
		}
	}
	p.addTo(b, heading)
	return passed
}

var counts = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}

func (p *paragraph) addTo(b *bestiary.Block, heading string) {
	text := strings.Join(p.lines, " ")
	if p.name == "" {
		if m := legendaryUses.FindStringSubmatch(text); m != nil && p.section == bestiary.LegendaryActions {
			n, _ := strconv.Atoi(m[1] + m[2])
			b.Legendary = max(n, counts[m[1]])
			return
		} else if text == "" {
			return
		} else if p.section >= bestiary.LegendaryActions {
			b.Features = append(b.Features, bestiary.Feature{Section: bestiary.Other, Name: heading, Text: text})
			return
		}
	}
	b.Features = append(b.Features, bestiary.Feature{Section: p.section, Name: p.name, Text: text})
}
