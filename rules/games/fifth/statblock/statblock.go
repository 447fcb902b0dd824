// Package statblock reads fifth edition stat blocks from text or Markdown, in the layouts of 2014 and 2024.
package statblock

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

const kind = `(?i:(?:` + bestiary.Sizes + `)(?: or \w+)?,? (?:swarm of \w+ )?(?:` + bestiary.Types + `|monstrositie|swarm)s?\b)`

var (
	// A spreadsheet may have an AC and hit points too, but not these.
	telltale  = regexp.MustCompile(`(?im)^\W*` + kind + `|^\W*actions\W*$|attack(?: roll)?\W+\d+\W+(?:to hit|reach|range)|^\W*(?:challenge|CR)\W+[\d/]+ \(`)
	figure    = regexp.MustCompile(`(?i)\b(?:armou?r class|AC|hit points|HP)[\s*_:|]+\d`)
	kindLine  = regexp.MustCompile(`^` + kind)
	nameKind  = regexp.MustCompile(`^(.+?),? (` + kind + `.*)$`)
	runOn     = regexp.MustCompile(`(?i)armou?r class \d.* hit points \d.* str\b.* cha\b`)
	jsonStart = regexp.MustCompile(`^[\s[]*\{\s*"`)
	pageBadge = regexp.MustCompile(`^(?:Legacy|Learn More|This doesn't reflect the latest.*)$`)
)

// Read makes sheets of the stat blocks in a text. For any other text it gives none, and no error.
func Read(ctx context.Context, sys *rules.System, data []byte) (sheets []sheet.Sheet, notes []string, err error) {
	blocks, passed, err := parse(ctx, string(data))
	if blocks == nil || err != nil {
		return nil, nil, err
	}
	sheets, notes, err = bestiary.Sheets(ctx, sys, blocks)
	if passed != nil && err == nil {
		notes = append(notes, fmt.Sprintf("Passed over, as no part of a stat block: %s, from %s on.", markdown.Plural(len(passed), "line"), markdown.Quote(passed[0].text)))
	}
	return sheets, notes, err
}

// parse gives the blocks, and the lines that belong to none.
func parse(ctx context.Context, text string) (blocks []bestiary.Block, passed []line, err error) {
	if jsonStart.MatchString(text) {
		return nil, nil, nil
	}
	lines, err := splitLines(ctx, text)
	if err != nil {
		return nil, nil, err
	}
	starts := findStarts(lines)
	if starts == nil && slices.ContainsFunc(lines, func(l line) bool { return runOn.MatchString(l.text) && !strings.Contains(l.text, `"`) }) {
		return nil, nil, rules.Refuse("That stat block has lost its line breaks. Put its name, its type, each figure and each action on a line of its own.")
	} else if starts == nil || !slices.ContainsFunc(lines, func(l line) bool { return telltale.MatchString(l.text) }) {
		return nil, nil, nil
	} else if err := bestiary.CheckCount(len(starts)); err != nil {
		return nil, nil, err
	}
	passed = slices.Clone(lines[:starts[0].name])
	for i, s := range starts {
		if ctx.Err() != nil {
			return nil, nil, context.Cause(ctx)
		}
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1].name
		}
		b, rest, err := readBlock(lines[s.name:s.figures], lines[s.figures:end])
		if err != nil {
			return nil, nil, rules.Refuse("Nothing was imported. The stat block at line %d: %v", lines[s.name].number, err)
		}
		blocks, passed = append(blocks, b), append(passed, rest...)
	}
	if len(passed) == 0 {
		passed = nil
	}
	return blocks, passed, nil
}

// A start is where a block's name is, and its first labelled line.
type start struct{ name, figures int }

// findStarts looks for a labelled line that follows a creature's type, or else for an AC with hit points after it.
func findStarts(lines []line) (starts []start) {
	const near, headerLines = 3, 6
	floor := 0 // no block starts above it
	for i, l := range lines {
		label, _ := labelOf(l.text)
		if i < floor || label != armorClass && label != hitPoints && label != initiative {
			continue
		}
		top, ahead := max(floor, i-near), lines[i:min(i+headerLines, len(lines))]
		kindAt := -1
		for at := top; at < i; at++ {
			if kindLine.MatchString(lines[at].text) {
				kindAt = at
			}
		}
		switch figures := len(figure.FindAllString(joined(ahead), 2)); {
		case kindAt >= 0 && figures > 0:
			starts = append(starts, start{max(kindAt-1, floor), i})
		case figures == 2 && label == armorClass:
			starts = append(starts, start{max(nameAbove(lines, i), floor), i})
		default:
			continue
		}
		s := &starts[len(starts)-1]
		if s.name > floor && strings.EqualFold(lines[s.name-1].text, lines[s.name].text) { // a heading, and the name again
			s.name--
		}
		floor = i + len(ahead)
	}
	return starts
}

var oddKind = regexp.MustCompile(`^(?i:` + bestiary.Sizes + `) .*,|(?i:unaligned|alignment|neutral|good|evil)$`)

// nameAbove steps over a line that gives a type which the books do not have.
func nameAbove(lines []line, figures int) int {
	if figures > 1 && oddKind.MatchString(lines[figures-1].text) && !nameKind.MatchString(lines[figures-1].text) {
		return figures - 2
	}
	return figures - 1
}

func readBlock(top, body []line) (b bestiary.Block, passed []line, err error) {
	if len(top) > 1 && strings.EqualFold(top[0].text, top[1].text) {
		top = top[1:]
	}
	if len(top) > 0 {
		b.Name, b.Kind = top[0].text, joined(top[1:])
	}
	if m := nameKind.FindStringSubmatch(b.Name); m != nil && b.Kind == "" {
		b.Name, b.Kind = m[1], m[2]
	}
	const longestName = 80
	if b.Name == "" || b.Kind == "" && kindLine.MatchString(b.Name) || utf8.RuneCountInString(b.Name) > longestName || strings.HasSuffix(b.Name, ".") && strings.Count(b.Name, " ") > 3 {
		return b, nil, rules.Refuse("It has no name. Put that on its first line.")
	} else if b.Name == strings.ToUpper(b.Name) {
		b.Name = cases.Title(language.English).String(b.Name)
	}
	rest, err := readHeader(&b, body)
	if err != nil {
		return b, nil, err
	}
	passed = readFeatures(&b, rest)
	if !slices.ContainsFunc(b.Features, func(f bestiary.Feature) bool { return f.Section == bestiary.Actions }) {
		b.Doubts = append(b.Doubts, "No actions were found under a heading Actions.")
	}
	return b, passed, nil
}
