package dice

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const end rune = -1

// A scanner walks over a roll's characters, passing spaces and tags. Copy one to look ahead.
type scanner struct {
	text      string
	next      rune // the character in hand, folded; end when there is none
	at, after int  // its place in text
	spaced    bool // a space or a tag came just before it
	tags      string
}

func (s *scanner) advance() {
	for s.spaced = false; ; s.spaced = true {
		s.at = s.after
		if s.at == len(s.text) {
			s.next = end
			return
		}
		r, size := utf8.DecodeRuneInString(s.text[s.at:])
		s.next, s.after = fold(r), s.at+size
		if s.next != ' ' && (s.next != '[' || !s.passTag()) {
			return
		}
	}
}

// passTag reports false for a tag that is never closed.
func (s *scanner) passTag() bool {
	for i, r := range s.text[s.at:] {
		if fold(r) == ']' {
			s.after = s.at + i + utf8.RuneLen(r)
			s.tags += s.text[s.at:s.after] + " "
			return true
		}
	}
	return false
}

// accept passes word if it comes next, with no space inside it.
func (s *scanner) accept(word string) bool {
	if first, _ := utf8.DecodeRuneInString(word); first != s.next {
		return false
	}
	ahead := *s
	for i, r := range word {
		if ahead.next != r || i > 0 && ahead.spaced {
			return false
		}
		ahead.advance()
	}
	*s = ahead
	return true
}

// number reads the digits in hand.
func (s *scanner) number() (int, error) {
	start, n := *s, 0
	for {
		n = n*10 + int(s.next-'0')
		if n > maxNumber {
			return 0, start.refuse("A number is past the limit of 1,000,000")
		}
		s.advance()
		if s.spaced || !isDigit(s.next) {
			return n, nil
		}
	}
}

// refuse points at the character in hand.
func (s *scanner) refuse(cause string) error {
	const context = 20
	before, after := []rune(s.text[:s.at]), []rune(s.text[s.at:])
	place := fmt.Sprintf("at character %d", len(before)+1)
	if s.next == end {
		place = "at the end"
	}
	if len(before) > context {
		before = append([]rune("…"), before[len(before)-context:]...)
	}
	if len(after) > context {
		after = append(after[:context], '…')
	}
	excerpt := strings.Join(strings.Fields(string(before)+"▸"+string(after)), " ")
	return refusal(fmt.Sprintf("%s (%s: %s).", cause, place, excerpt))
}

// fold maps what keyboards type to the notation's own characters.
func fold(r rune) rune {
	switch {
	case 'A' <= r && r <= 'Z':
		return r - 'A' + 'a'
	case ' ' <= r && r <= '~':
		return r
	case '！' <= r && r <= '～':
		return fold(r - '！' + '!')
	case unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return ' '
	case r == '−' || r == '➖' || unicode.Is(unicode.Pd, r):
		return '-'
	case r == '➕':
		return '+'
	case strings.ContainsRune("×✕✖∗⋅", r):
		return '*'
	case strings.ContainsRune("÷➗∕⁄", r):
		return '/'
	}
	return r
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
