package formula

import (
	"fmt"
	"strings"
)

// A parser descends this grammar:
//
//	either     = both {"or" both}
//	both       = denial {"and" denial}
//	denial     = "not" denial | comparison
//	comparison = sum [("=" | "!=" | "<" | "<=" | ">" | ">=" | ["not"] "in") sum | ("is" ["not"] | "has" ["no"]) words]
//	sum        = product {("+" | "-") product}
//	product    = signed {("*" | "/") signed}
//	signed     = ["+" | "-"] postfix
//	postfix    = operand {"." name | "[" text "]" | dice | "!"}
//	operand    = number | dice | quote | name ["(" either {"," either} ")"] | "(" either ")"
type parser struct {
	scanner
	depth int
}

// node makes a Node of what was read since a position.
func (p *parser) node(from int, kind Kind, text string, args ...*Node) *Node {
	return &Node{Kind: kind, Text: text, Args: args, Source: p.text[from:max(from, p.last)]}
}

func (p *parser) chain(operand func() *Node, operators ...string) *Node {
	from := p.token.from
	left := operand()
	for p.at(operators...) {
		operator := strings.ToLower(p.token.text)
		p.advance()
		right := operand()
		left = p.node(from, Operator, operator, left, right)
	}
	return left
}

func (p *parser) either() *Node  { return p.chain(p.both, "or") }
func (p *parser) both() *Node    { return p.chain(p.denial, "and") }
func (p *parser) sum() *Node     { return p.chain(p.product, "+", "-") }
func (p *parser) product() *Node { return p.chain(p.signed, "*", "/") }

func (p *parser) denial() *Node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxDepth && p.err == nil {
		p.err, p.token.kind = fmt.Errorf("a formula is nested at most %d deep", maxDepth), end
	}
	from := p.token.from
	if !p.accept("not") {
		return p.comparison()
	}
	denied := p.denial()
	return p.node(from, Operator, "not", denied)
}

func (p *parser) comparison() *Node {
	from := p.token.from
	left := p.sum()
	denied := p.accept("not")
	operator := strings.ToLower(p.token.text)
	var right *Node
	switch {
	case p.at("in"), !denied && p.at("=", "!=", "<", "<=", ">", ">="):
		p.advance()
		right = p.sum()
	case denied:
		p.expect("“in” after “not”")
		return left
	case p.at("is", "has"):
		p.advanceToWord()
		denied = p.at("not", "no")
		if denied {
			p.advanceToWord()
		}
		right = p.words()
	default:
		return left
	}
	node := p.node(from, Operator, operator, left, right)
	if denied {
		return p.node(from, Operator, "not", node)
	}
	return node
}

func (p *parser) advanceToWord() {
	p.whole = true
	p.advance()
}

// words reads what something is or has, such as "critical hit". In quotes it is a Template.
func (p *parser) words() *Node {
	if p.token.kind == quoteToken {
		return p.operand()
	}
	from := p.token.from
	var words []string
	for p.token.kind == nameToken && !p.at("and", "or") {
		words = append(words, p.token.text)
		p.advanceToWord()
	}
	if words == nil {
		p.expect("a word, such as a condition")
	}
	return p.node(from, Literal, strings.Join(words, " "))
}

func (p *parser) signed() *Node {
	from := p.token.from
	if !p.accept("-") {
		p.accept("+")
		return p.postfix()
	}
	negated := p.postfix()
	return p.node(from, Operator, "-", negated)
}

func (p *parser) postfix() *Node {
	from := p.token.from
	node := p.operand()
	for {
		next := p.token
		switch {
		case p.at("."):
			p.advance()
			name := p.token
			if name.kind != nameToken {
				p.expect("a name after the dot")
			}
			p.advance()
			node = p.node(from, Member, name.text, node)
		case p.accept("!"):
			node = p.node(from, Call, "exploding", node)
		case next.kind == tagToken:
			tag := p.template(next.text)
			p.advance()
			node = p.node(from, Tagged, "", node, tag)
		case next.kind == diceToken && strings.EqualFold(next.text[:1], "d"):
			p.advance()
			node = p.node(from, Dice, next.text, node)
		default:
			return node
		}
	}
}

func (p *parser) operand() *Node {
	first := p.token
	switch {
	case p.accept("("):
		inner := p.either()
		p.close()
		return inner
	case first.kind == numberToken:
		p.advance()
		return p.node(first.from, Number, first.text)
	case first.kind == diceToken:
		p.advance()
		return p.node(first.from, Dice, first.text)
	case first.kind == quoteToken:
		text := p.template(first.text)
		p.advance()
		return text
	case first.kind == nameToken && !p.at("and", "or", "not", "is", "has", "in"):
		return p.nameOrCall()
	}
	p.expect("a number, dice or a name")
	return &Node{Kind: Number, Text: "0"}
}

func (p *parser) nameOrCall() *Node {
	name := p.token
	p.advance()
	if !p.accept("(") {
		return p.node(name.from, Name, name.text)
	}
	args := []*Node{p.either()}
	for p.accept(",") {
		args = append(args, p.either())
	}
	p.close()
	return p.node(name.from, Call, name.text, args...)
}

func (p *parser) close() {
	if !p.accept(")") {
		p.expect("a closing parenthesis")
	}
}

func (p *parser) template(text string) *Node {
	node, err := parseText(text, p.known, p.depth+1)
	if err != nil && p.err == nil {
		p.err = err
	}
	return node
}
