package formula

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind int

const (
	end tokenKind = iota
	numberToken
	diceToken
	nameToken
	quoteToken
	tagToken
	signToken
)

type token struct {
	kind     tokenKind
	text     string
	from, to int
}

type scanner struct {
	text  string
	known Known
	token token
	last  int  // where the token before this one ended
	whole bool // the next name keeps all its hyphens
	err   error
}

var (
	dicePattern   = regexp.MustCompile(`^(?i)\d*d(?:\d+|%|f)(?:(?:kh|kl|k|dh|dl|d|ph|pl|min|mi|max|ma)\d*|(?:!|e|ro|rr|r)(?:[<>]=?\d+|\d+)?)*`)
	numberPattern = regexp.MustCompile(`^\d+(?:\.\d+)?`)
)

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// leadingName is the name that a text begins with, if any. A hyphen is part of it if a letter or a digit follows.
func leadingName(text string) string {
	for i, r := range text {
		switch {
		case unicode.IsLetter(r) || r == '_':
		case i == 0:
			return ""
		case r == '-':
			if after, _ := utf8.DecodeRuneInString(text[i+1:]); !unicode.IsLetter(after) && !isDigit(after) {
				return text[:i]
			}
		case !isDigit(r) && !unicode.IsMark(r):
			return text[:i]
		}
	}
	return text
}

// signs has the longer before their prefixes, each with its plain spelling.
var signs = [][2]string{
	{"<=", "<="}, {">=", ">="}, {"==", "="}, {"!=", "!="}, {"<>", "!="}, {"≤", "<="}, {"≥", ">="}, {"≠", "!="},
	{"<", "<"}, {">", ">"}, {"=", "="}, {"+", "+"}, {"-", "-"}, {"−", "-"}, {"–", "-"}, {"*", "*"}, {"×", "*"},
	{"/", "/"}, {"÷", "/"}, {"(", "("}, {")", ")"}, {",", ","}, {".", "."}, {"!", "!"},
}

var closers = map[rune]string{'\'': "'", '"': `"`, '‘': "’", '“': "”", '[': "]"}

func (s *scanner) advance() {
	s.last = s.token.to
	rest := strings.TrimLeftFunc(s.text[s.last:], unicode.IsSpace)
	from := len(s.text) - len(rest)
	kind, text, length := s.read(rest)
	s.token, s.whole = token{kind, text, from, from + length}, false
}

func (s *scanner) read(rest string) (kind tokenKind, text string, length int) {
	if rest == "" || s.err != nil {
		return end, "", 0
	}
	if first := rune(rest[0]); isDigit(first) || first == 'd' || first == 'D' { // the patterns are slow
		dice := dicePattern.FindString(rest)
		if after, _ := utf8.DecodeRuneInString(rest[len(dice):]); dice != "" && !unicode.IsLetter(after) {
			return diceToken, dice, len(dice)
		}
		if number := numberPattern.FindString(rest); number != "" {
			return numberToken, number, len(number)
		}
	}
	if name := leadingName(rest); name != "" {
		name = s.longestKnown(name)
		return nameToken, name, len(name)
	}
	for _, sign := range signs {
		if strings.HasPrefix(rest, sign[0]) {
			return signToken, sign[1], len(sign[0])
		}
	}
	return s.enclosed(rest)
}

// longestKnown cuts a name at a hyphen that must be a minus, as only what stands before it is known.
func (s *scanner) longestKnown(name string) string {
	if s.whole {
		return name
	}
	for cut := len(name); cut > 0; cut = strings.LastIndexByte(name[:cut], '-') {
		if s.known(strings.ToLower(name[:cut])) {
			return name[:cut]
		}
	}
	return name
}

// enclosed reads a text in quotes, or a tag in brackets.
func (s *scanner) enclosed(rest string) (kind tokenKind, text string, length int) {
	opener, width := utf8.DecodeRuneInString(rest)
	closer, opens := closers[opener]
	if !opens {
		s.err = fmt.Errorf("a formula cannot hold “%c”", opener)
		return end, "", 0
	}
	inside, _, closed := strings.Cut(rest[width:], closer)
	if !closed {
		s.err = fmt.Errorf("%c has no %s to close it", opener, closer)
		return end, "", 0
	}
	kind = quoteToken
	if opener == '[' {
		kind = tagToken
	}
	return kind, inside, width + len(inside) + len(closer)
}

// at reports whether the token is one of some signs or keywords.
func (s *scanner) at(words ...string) bool {
	for _, word := range words {
		if (s.token.kind == signToken || s.token.kind == nameToken) && strings.EqualFold(s.token.text, word) {
			return true
		}
	}
	return false
}

func (s *scanner) accept(word string) bool {
	found := s.at(word)
	if found {
		s.advance()
	}
	return found
}

// expect fails the formula at the token. Only the first failure is kept.
func (s *scanner) expect(what string) {
	switch {
	case s.err != nil:
	case s.token.kind == end:
		s.err = fmt.Errorf("the formula ends where %s was expected", what)
	default:
		s.err = fmt.Errorf("expected %s, and found “%s”", what, s.text[s.token.from:s.token.to])
	}
	s.token.kind = end
}
