package gamefile

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// A fence has a line to itself, but that a chat message's may touch its first and last words.
	fence = regexp.MustCompile("(?m)^```+ *\\w* *$|\\A```+|```+\\s*\\z")

	beforeValue = regexp.MustCompile(`^([ \t]*(?:-[ \t]+)*)([^\s"'“”„‘\[{#][^#]*?:[ \t]+)?`)
	opensBlock  = regexp.MustCompile(`^(?:&\S+ +)?[|>][-+\d]*\s*(?:#.*)?$`)
	// No part looks past the next quote and then fails, which would make a long line slow.
	quoted = regexp.MustCompile(strings.Join([]string{
		`"([^“”"]*)” *$`,
		`"(?:\\.|[^"\\])*"?|\B'[^']*'\B`, // straight already, so the curly quotes inside are text
		`[“”„]([^“”„"]*)[”“"]`,
		`‘([^‘']*)’`,
	}, "|"))
)

// tidy undoes what wikis, chats and phones do to text. Every line keeps its number.
func tidy(text string) source {
	text = strings.Map(plainSpace, text)
	if strings.Contains(text, "```") {
		text = fence.ReplaceAllString(text, "")
	}
	lines := strings.Split(text, "\n")
	blockIndent := -1 // of the key whose | or > text is being passed
	for i, line := range lines {
		rest := strings.TrimLeft(line, " \t")
		if rest == "" {
			lines[i] = ""
			continue
		} else if blockIndent >= 0 && len(line)-len(rest) > blockIndent {
			continue
		}
		blockIndent = -1
		if !strings.ContainsAny(line, "|>“”„‘") {
			continue
		}
		at := beforeValue.FindStringSubmatchIndex(line)
		lead, value := line[:at[1]], line[at[1]:]
		switch {
		case opensBlock.MatchString(value) && at[4] >= 0:
			blockIndent = at[4]
		case opensBlock.MatchString(value):
			blockIndent = len(line) - len(rest)
		case strings.IndexAny(value, `[{"'“”„‘`) == 0 && strings.ContainsAny(value, "“”„‘"):
			lines[i] = lead + straighten(value)
		}
	}
	return lines
}

func plainSpace(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
	case r == '\u200b' || r == '\ufeff' || r == '\u2060':
		return -1
	case r == '\u0085' || r == '\u2028' || r == '\u2029':
		return '\n'
	case unicode.Is(unicode.Zs, r):
		return ' '
	}
	return r
}

// straighten gives straight quotes to each whole value that has curly ones.
func straighten(text string) string {
	var out strings.Builder
	done := 0
	for _, at := range quoted.FindAllStringSubmatchIndex(text, -1) {
		before, after := strings.TrimRight(text[:at[0]], " "), strings.TrimLeft(text[at[1]:], " \t")
		opens := before == "" || strings.ContainsAny(before[len(before)-1:], "[{,:")
		// Outside brackets, a comma is more of the same text.
		closes := after == "" || strings.ContainsAny(after[:1], ":#") || before != "" && strings.ContainsAny(after[:1], "]},") || after == ","
		switch {
		case !opens || !closes:
			continue
		case at[2] >= 0:
			out.WriteString(text[done:at[0]] + `"` + text[at[2]:at[3]] + `"`)
		case at[4] >= 0:
			out.WriteString(text[done:at[0]] + `"` + text[at[4]:at[5]] + `"`)
		case at[6] >= 0:
			out.WriteString(text[done:at[0]] + `'` + text[at[6]:at[7]] + `'`)
		default:
			continue
		}
		done = at[1]
	}
	return out.String() + text[done:]
}

// controlCharacters finds what YAML forbids, since the library does not say on which line.
func controlCharacters(file string, lines source) (faults Faults) {
	for i, line := range lines {
		for _, r := range line {
			if unicode.IsControl(r) && r != '\t' || r == '\ufffe' || r == '\uffff' {
				faults = append(faults, Fault{file, i + 1, fmt.Sprintf("This has an invisible character (%U). Type the line again.", r)})
				break
			}
		}
	}
	return faults
}
