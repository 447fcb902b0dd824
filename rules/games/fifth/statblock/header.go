package statblock

import (
	"regexp"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
)

// A label opens one of the lines above the traits.
type label int

const (
	unlabelled label = iota
	armorClass
	hitPoints
	speed
	initiative
	saves
	skills
	vulnerable
	resistant
	immune
	unaffected
	senses
	challenge
	proficiency
	languages
	gear
	habitat
	scores
)

// repeats reports whether a second line with the label adds to the first.
func (l label) repeats() bool { return saves <= l && l <= senses || l == scores }

// labels has a group for each label, in their order. That of the scores is a part of their text.
var labels = regexp.MustCompile(`^(?i:(armou?r class|AC)|(hit points|HP)|(speed)|(initiative)|(saving throws?|saves)|(skills?)` +
	`|((?:damage )?vulnerabilit(?:y|ies))|((?:damage )?resistances?)|((?:damage )?immunit(?:y|ies))|(condition immunit(?:y|ies))` +
	`|(senses)|(challenge(?: rating)?|CR)|(proficiency(?: bonus)?(?: \(PB\))?|PB)|(languages?)|(gear)|(habitat|treasure|environment|source)` +
	`|(` + scoreName + `|mod|ability score))(?:[:. ]+|$)`)

// sharedLine finds a label that is not the first on its line.
var sharedLine = regexp.MustCompile(`[\w).,;—-] ((?:Initiative|Hit Points|HP|Speed|Proficiency Bonus|Challenge|CR):? [+-]?\d|STR\b` +
	`|(?:Languages|Senses|Skills|Saving Throws|Damage (?:Vulnerabilities|Resistances|Immunities)|Condition Immunities):? )`)

func labelOf(text string) (_ label, value string) {
	const longest = 32
	m := labels.FindStringSubmatch(text[:min(len(text), longest)])
	for i := 1; i < len(m); i++ {
		if m[i] != "" && label(i) == scores {
			return scores, text
		} else if m[i] != "" {
			return label(i), text[len(m[0]):]
		}
	}
	return unlabelled, text
}

// maxHeader is how many lines the figures may take, with each cell of the scores on its own.
const maxHeader = 150

// readHeader reads the labelled lines, and gives the lines after them.
func readHeader(b *bestiary.Block, lines []line) (rest []line, err error) {
	values, last := map[label]string{}, unlabelled
	for rest = lines; len(rest) > 0 && !endsHeader(rest[0], values, last); rest = rest[1:] {
		if len(lines)-len(rest) == maxHeader {
			return nil, rules.Refuse("Its figures go on for over %d lines.", maxHeader)
		}
		for _, text := range partLabels(rest[0].text) {
			found, value := labelOf(text)
			_, seen := values[found]
			if found == unlabelled || seen && !found.repeats() || continues(text, values[last]) {
				found, value = last, text
			} else if seen && found != scores {
				value = "; " + value
			}
			values[found], last = strings.TrimSpace(values[found]+" "+value), found
		}
	}
	b.AC, b.HP, b.Speed, b.Initiative = values[armorClass], values[hitPoints], values[speed], values[initiative]
	b.Saves, b.Skills, b.Senses = values[saves], values[skills], values[senses]
	b.Vulnerable, b.Resistant, b.Immune = values[vulnerable], values[resistant], values[immune]+";"+values[unaffected]
	b.Challenge, b.Proficiency = values[challenge], values[proficiency]
	return rest, readScores(b, values[scores])
}

// continues reports whether a line that opens with a label's word is the rest of a list, as Con +4 may be.
func continues(text, before string) bool {
	found, _ := labelOf(text)
	return found == scores && brokenSave.MatchString(text) && (before == "" || strings.HasSuffix(before, ","))
}

var brokenSave = regexp.MustCompile(`^\w+(?: [+-]\d|$)`)

func partLabels(text string) (parts []string) {
	if found, _ := labelOf(text); found == scores {
		return []string{text}
	}
	from := 0
	for _, at := range sharedLine.FindAllStringSubmatchIndex(text, maxHeader) {
		parts, from = append(parts, text[from:at[2]]), at[2]
	}
	return append(parts, text[from:])
}

var ratingAside = regexp.MustCompile(`^(?:\(|(?:[\d,]+ )?XP\b)`)

func endsHeader(l line, values map[label]string, last label) bool {
	found, _ := labelOf(l.text)
	_, seen := values[found]
	_, rated := values[challenge]
	_, isSection := sectionOf(l.text)
	_, _, titled := titleOf(l)
	switch {
	case isSection:
		return true
	case found != unlabelled && (!seen || found.repeats() && !rated || found == scores):
		return rated && titled && !strings.Contains(l.text[:min(len(l.text), 24)], ":")
	case values[scores] != "" && (last == challenge || last == proficiency && rated):
		return values[last] != "" && !ratingAside.MatchString(l.text)
	}
	return titled && values[last] != "" && values[scores] != "" || titled && len(l.text) > 40
}
