package markdown

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a piece of narration.
type token struct {
	kind tokenKind
	text string

	opens, closes bool // what a mark could do, by what stands on each side of it
}

type tokenKind int

const (
	plain tokenKind = iota // with a mark that has no partner
	link
	lineBreak
	opener
	closer
)

// special matches a line break, an escape, a link or a run of marks, at the start of a text.
var special = regexp.MustCompile(`^(?:\r\n?|\n|\\[[:punct:]]|https?://[\w.~:/?#@!$&'()+,;=%-]*[[:alnum:]/]|\*+|_+|~~|\|\|)`)

func tokenize(text string) (tokens []token) {
	end := 0 // of the last token
	for i := 0; i < len(text); i++ {
		if strings.IndexByte("\r\n\\*_~|", text[i]) < 0 && !strings.HasPrefix(text[i:], "http") {
			continue
		}
		found := special.FindString(text[i:])
		if found == "" {
			continue
		}
		tokens = append(tokens, token{text: text[end:i]})
		end = i + len(found)
		switch found[0] {
		case '\r', '\n':
			tokens = append(tokens, token{kind: lineBreak})
		case '\\':
			tokens = append(tokens, token{text: found[1:]})
		case 'h':
			tokens = append(tokens, token{kind: link, text: found})
		default:
			tokens = append(tokens, markBetween(text[:i], found, text[end:]))
		}
		i = end - 1
	}
	return append(tokens, token{text: text[end:]})
}

// markBetween reads a run of marks. Those in snake_case and in 2*3*4 are plain.
func markBetween(head, run, tail string) token {
	before, _ := utf8.DecodeLastRuneInString(head)
	after, _ := utf8.DecodeRuneInString(tail)
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	t := token{text: run, opens: tail != "" && !unicode.IsSpace(after), closes: head != "" && !unicode.IsSpace(before)}
	switch {
	case len(run) > 3, run == "*" && unicode.IsDigit(before) && unicode.IsDigit(after):
		return token{text: run}
	case run[0] == '_':
		t.opens, t.closes = t.opens && !inWord(before), t.closes && !inWord(after)
	case len(run) == 2 && (run != "**" || !t.opens && !t.closes): // Discord lets these stand beside spaces
		t.opens, t.closes = true, true
	}
	return t
}

// pair finds each mark's partner. Pairs nest, and never cross; only a spoiler outlasts its paragraph.
func pair(tokens []token) (paired []token) {
	var open []int // marks that wait for a partner
	find := func(mark string) int {
		return slices.IndexFunc(open, func(i int) bool { return paired[i].text == mark })
	}
	for i, t := range tokens {
		if t.kind == lineBreak && i > 1 && tokens[i-1].text == "" && tokens[i-2].kind == lineBreak {
			open = slices.DeleteFunc(open, func(i int) bool { return paired[i].text != "||" })
		}
		marks := []string{t.text}
		if len(t.text) == 3 && (t.opens || t.closes) {
			marks = []string{t.text[:2], t.text[:1]}
			if t.closes && find(marks[1]) > find(marks[0]) {
				slices.Reverse(marks)
			}
		}
		for _, mark := range marks {
			t := token{t.kind, mark, t.opens, t.closes}
			at := find(mark)
			if next := at + 1; at >= 0 && t.closes && next < len(open) && open[next] == open[at]+1 && paired[open[next]].text[0] == mark[0] {
				paired[open[at]], paired[open[next]] = paired[open[next]], paired[open[at]] // in ***a** b*, bold is the inner one
				at = next
			}
			switch {
			case at >= 0 && t.closes:
				paired[open[at]].kind, t.kind, open = opener, closer, open[:at]
			case at >= 0 && t.opens:
				open = append(slices.Delete(open, at, at+1), len(paired))
			case t.opens:
				open = append(open, len(paired))
			}
			paired = append(paired, t)
		}
	}
	return paired
}
