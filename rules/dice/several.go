package dice

import (
	"fmt"
	"regexp"
	"strings"
)

const maxRolls = 10

var signedDie = regexp.MustCompile(`^ *[-+]d(?:20\b|%)`)

// ParseSeveral reads rolls with semicolons between them, such as "1d20+5 to hit; 1d8+3".
// A semicolon in a tag, or before mere words, is part of a comment.
func ParseSeveral(text string) ([]Expr, error) {
	if tooLong(strings.TrimSpace(text)) {
		return nil, errLength
	}
	texts := splitRolls(text)
	if len(texts) > maxRolls {
		return nil, refusal("That is more than the limit of 10 rolls at once.")
	}
	rolls := make([]Expr, len(texts))
	for i, text := range texts {
		if signedDie.MatchString(strings.Map(fold, text)) {
			return nil, refusal("A sign before the first die means advantage in some dice rollers and arithmetic in others. Write 1d20 adv, 1d20 dis or -1d20.")
		}
		var err error
		rolls[i], err = Parse(text)
		if err != nil && len(texts) > 1 {
			return nil, refusal(fmt.Sprintf("In roll %d: %v", i+1, err))
		} else if err != nil {
			return nil, err
		}
	}
	return rolls, nil
}

func splitRolls(text string) (texts []string) {
	text = strings.TrimRightFunc(text, func(r rune) bool { return fold(r) == ';' || fold(r) == ' ' })
	s, start := scanner{text: text}, 0
	for s.advance(); s.next != end; s.advance() {
		if ahead := s; ahead.accept(";") && ahead.atRoll() {
			texts, start = append(texts, text[start:s.at]), s.after
		}
	}
	return append(texts, text[start:])
}

func (s *scanner) atRoll() bool {
	ahead := *s
	for strings.ContainsRune("(+-", ahead.next) {
		ahead.advance()
	}
	return isDigit(ahead.next) || ahead.atSides()
}
