package console

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A word is a run of text up to a space, or a quotation.
type word struct {
	start, end int // in the text that was split
	text       string
	quoted     bool
	unclosed   bool
}

// An argument is an option's name and the words up to the next one. Those before any name are bare, and have no option.
type argument struct {
	option *option
	start  int // of the value
	words  []word
}

var (
	optionName = regexp.MustCompile(`^([\pL_-]+):`)
	quotations = []*regexp.Regexp{
		regexp.MustCompile(`^["“”„«]((?:\\"|.)*?)["“”»](?:\pZ|\s|$)`),
		regexp.MustCompile(`^['‘’](.*?)['‘’](?:\pZ|\s|$)`),
	}
)

// split cuts the text after a command's name into arguments. The first is the bare one, which may be empty.
// It accepts anything, since completion gives it half a line.
func (c *command) split(text string) []argument {
	args := []argument{{}}
	for at := skipSpace(text, 0); at < len(text); at = skipSpace(text, at) {
		if m := optionName.FindStringSubmatch(text[at:]); m != nil && c.option(m[1]) != nil {
			at = skipSpace(text, at+len(m[0]))
			args = append(args, argument{option: c.option(m[1]), start: at})
			continue
		}
		last, w := &args[len(args)-1], wordAt(text, at)
		last.words, at = append(last.words, w), w.end
	}
	args[0].start = skipSpace(text, 0)
	return args
}

func skipSpace(text string, at int) int {
	return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace))
}

func wordAt(text string, at int) word {
	rest := text[at:]
	for _, quotation := range quotations {
		if m := quotation.FindStringSubmatch(rest); m != nil {
			end := at + len(strings.TrimRightFunc(m[0], unicode.IsSpace))
			return word{start: at, end: end, text: strings.ReplaceAll(m[1], `\"`, `"`), quoted: true}
		}
	}
	if first, size := utf8.DecodeRuneInString(rest); strings.ContainsRune(`"“„«`, first) && !strings.ContainsAny(rest[size:], `"“”»`) {
		return word{start: at, end: len(text), text: rest[size:], quoted: true, unclosed: true}
	}
	if space := strings.IndexFunc(rest, unicode.IsSpace); space >= 0 {
		rest = rest[:space]
	}
	return word{start: at, end: at + len(rest), text: rest}
}

// joined is some words as they were typed. Quotes come off only if they hold the whole value.
func joined(text string, words []word) string {
	switch len(words) {
	case 0:
		return ""
	case 1:
		return words[0].text
	}
	return text[words[0].start:words[len(words)-1].end]
}

// share deals bare words to several options, one each. While there are words to spare, a number stays with the name
// before it, as in "Goblin 1". It reports false if words are left over, since it cannot tell whose they are.
func share(words []word, options int) (shares [][]word, ok bool) {
	if options == 1 && len(words) > 0 {
		return [][]word{words}, true
	}
	for len(words) > 0 && len(shares) < options {
		n := 1
		if len(words) > options-len(shares) && !words[0].quoted && strings.Trim(words[1].text, "0123456789-") == "" {
			n = 2
		}
		shares, words = append(shares, words[:n]), words[n:]
	}
	return shares, len(words) == 0
}
