package dice

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// modifiers reads all that follow a pool's sides.
func (p *parser) modifiers(dice *pool) error {
	for unicode.IsLetter(p.next) || p.next == '!' {
		if p.spaced && !p.atModifier() || p.next == 'd' && !p.atDrop() {
			break
		}
		start := p.scanner
		name, ok := p.modifierName()
		if !ok {
			break
		}
		m, err := p.modifier(name, dice)
		if err != nil {
			return err
		}
		switch {
		case m.bare && start.spaced:
			return start.refuse("After a space, ! starts a comment in some dice rollers and explodes in others. Write 2d6! to explode, or leave it out before a comment")
		case name.name == "d" && m.number >= dice.count:
			return start.refuse("That would drop every die. Put + between two rolls")
		case m.bare && slices.Contains(dice.modifiers, m):
			return start.refuse("One ! is enough to make dice explode")
		}
		dice.modifiers = append(dice.modifiers, m)
		if dice.endless() {
			return start.refuse("Every face would be rolled again, so the roll could never end")
		}
	}
	return nil
}

func (p *parser) modifier(name modifierName, dice *pool) (m modifier, err error) {
	m = modifier{effect: name.effect, number: 1}
	if m.effect.compares() {
		m.comparison = p.comparison()
	}
	switch {
	case name.name == "!" && m.comparison == exactly:
		_, m.number = dice.faces()
		m.bare = true
	case isDigit(p.next):
		m.number, err = p.number()
	case !name.optional || m.comparison != exactly:
		err = p.refuse(fmt.Sprintf("A number must follow %q", name.name+string(m.comparison)))
	}
	return m, err
}

func (s *scanner) modifierName() (modifierName, bool) {
	for _, name := range modifierNames {
		if s.accept(name.name) {
			return name, true
		}
	}
	return modifierName{}, false
}

// atDrop tells "4d6d2", "4d6 d1" and "4d6 dl" from the second die of "1d20 d6" and the word in "1d20dis".
func (s *scanner) atDrop() bool {
	ahead := *s
	if ahead.accept("dh") || ahead.accept("dl") {
		return true
	}
	ahead.advance()
	if ahead.spaced || !isDigit(ahead.next) {
		return false
	}
	n, _ := ahead.number()
	return !s.spaced || n == 1
}

// atModifier tells "kh", "r 1" and "max5" from a comment's "kill", "rolled" and "max damage":
// the whole word must be modifiers, each with the number it needs.
func (s *scanner) atModifier() bool {
	if rest := strings.Map(fold, s.text[s.at:]); boundOrWords.MatchString(rest) && !bothBounds.MatchString(rest) {
		return false
	}
	for ahead := *s; ; {
		name, ok := ahead.modifierName()
		switch {
		case !ok:
			return false
		case name.name == "!" || isDigit(ahead.next):
			return true
		case name.effect.compares() && ahead.comparison() != exactly:
			return true
		case !name.optional:
			return false
		case ahead.spaced || !unicode.IsLetter(ahead.next):
			return true
		}
	}
}

func (s *scanner) comparison() comparison {
	switch {
	case s.accept("≤"):
		return atMost
	case s.accept("≥"):
		return atLeast
	case s.accept("<"):
		if s.accept("=") {
			return atMost
		}
		return below
	case s.accept(">"):
		if s.accept("=") {
			return atLeast
		}
		return above
	}
	return exactly
}
