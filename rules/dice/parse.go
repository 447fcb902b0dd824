package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Parse reads a roll such as "4d6kh3 + 2 for strength". Its errors are plain-text sentences for
// players, and may quote the text.
func Parse(text string) (Expr, error) {
	text = strings.TrimSpace(text)
	if tooLong(text) {
		return Expr{}, errLength
	}
	p := parser{scanner: scanner{text: text}}
	p.advance()
	if p.next == end {
		return Expr{}, refusal("There is nothing to roll. Try 1d20+5.")
	}
	root, err := p.sum()
	if err != nil {
		return Expr{}, err
	}
	comment, err := p.comment()
	if err != nil {
		return Expr{}, err
	}
	e := Expr{root: root, random: p.pools > 0, comment: comment}
	if comment != "" || p.edgeOf != nil {
		e.ignored = notCounted(p.tags, p.applyEdge(root, p.text[p.at:]))
		// Advantage is spelled as a second die and a keep, which must fit the limits too.
		if p.edgeOf != nil && tooLong(e.String()) {
			return Expr{}, errLength
		} else if p.edgeOf != nil && p.dice == maxDice {
			return Expr{}, errDice
		}
	}
	if !e.random {
		if _, err := e.Total(nil); err != nil {
			return Expr{}, err
		}
	}
	return e, nil
}

func tooLong(text string) bool {
	return len(text) > maxLength*utf8.UTFMax || utf8.RuneCountInString(text) > maxLength
}

// A parser descends this grammar:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ["+" | "-"] operand
//	operand = number | [number] "d" (number | "%" | "f") {modifier} | "(" sum ")"
type parser struct {
	scanner
	depth, pools, dice int
	edge               edge
	edgeOf             *pool // the d20 that edge is about
}

func (p *parser) sum() (node, error) {
	left, err := p.product()
	for err == nil {
		p.passEdge(left)
		if p.next != '+' && p.next != '-' {
			break
		}
		o := &operation{left: left, operator: byte(p.next)}
		p.advance()
		o.right, err = p.product()
		left = o
	}
	return left, err
}

func (p *parser) product() (node, error) {
	left, err := p.signed()
	for err == nil && (p.next == '*' || p.next == '/') {
		o := &operation{left: left, operator: byte(p.next)}
		p.advance()
		start := *p
		o.right, err = p.signed()
		if err == nil && o.operator == '/' && p.pools == start.pools {
			if divisor, ok := (Expr{root: o.right}).Constant(); ok && divisor == 0 {
				err = start.refuse("The roll divides by zero")
			}
		}
		left = o
	}
	return left, err
}

func (p *parser) signed() (node, error) {
	if p.accept("-") {
		of, err := p.operand()
		return negation{of}, err
	}
	p.accept("+")
	return p.operand()
}

func (p *parser) operand() (node, error) {
	start := p.scanner
	switch {
	case p.next == '(':
		return p.parentheses()
	case p.atSides() || p.atLoneD():
		return p.pool(start, 1)
	case !isDigit(p.next):
		return nil, p.refuse("Expected a number, or dice such as 2d6")
	}
	n, err := p.number()
	if err != nil {
		return nil, err
	}
	if p.next == 'd' && !p.spaced || p.atSides() || p.atLoneD() {
		return p.pool(start, n)
	}
	return number(n), nil
}

func (p *parser) parentheses() (node, error) {
	p.depth++
	if p.depth > maxDepth {
		return nil, p.refuse("Parentheses are nested past the limit of 20 levels")
	}
	p.advance()
	inner, err := p.sum()
	if err != nil {
		return nil, err
	}
	if !p.accept(")") {
		return nil, p.refuse("Expected a closing parenthesis")
	}
	p.depth--
	return parentheses{inner}, nil
}

// atSides tells the "d6" of "2 d6" from the "damage" of "2 damage".
func (s *scanner) atSides() bool {
	if s.next != 'd' {
		return false
	}
	ahead := *s
	ahead.advance()
	if ahead.accept("f") {
		return ahead.spaced || !unicode.IsLetter(ahead.next) || ahead.atModifier()
	}
	return isDigit(ahead.next) || ahead.next == '%'
}

// atLoneD spots dice whose sides were left out.
func (s *scanner) atLoneD() bool {
	ahead := *s
	return ahead.accept("d") && (ahead.spaced || ahead.next == end || strings.ContainsRune("+-*/()", ahead.next))
}

// pool reads from the "d" onward.
func (p *parser) pool(start scanner, count int) (node, error) {
	p.pools++
	p.dice += count
	if p.dice > maxDice {
		return nil, start.refuse("The roll needs more than the limit of 1,000 dice")
	}
	p.advance()
	dice, sides := &pool{count: count}, p.scanner
	switch {
	case isDigit(p.next):
		var err error
		dice.sides, err = p.number()
		if err != nil {
			return nil, err
		}
		if dice.sides == 0 {
			return nil, sides.refuse("A die needs at least 1 side")
		}
	case p.accept("%"):
		dice.sides, dice.symbol = 100, '%'
	case p.accept("f"):
		dice.sides, dice.symbol = 3, 'f'
	default:
		return nil, p.refuse("Expected the die's sides, as in d6, d% or dF")
	}
	return dice, p.modifiers(dice)
}
