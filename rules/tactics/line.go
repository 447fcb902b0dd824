package tactics

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// A line is one rule: an action, and the conditions under which it is tried. Once read it is shared, and never written to.
type line struct {
	conditions []condition
	action

	text, actionText string // as it is stored and shown

	options state.Args // args with the entry among them, so that trying the line makes no map
}

// who is the subject of a condition, or the target of an action. The zero value is nobody.
type who struct {
	role     role
	selector rules.Selector
	name     string
	quoted   bool // the name would be taken for a slip of the thumb without its quotes
}

type role string

const (
	me    role = "me"
	ally  role = "ally" // another of one's side
	enemy role = "enemy"
)

type condition struct {
	who
	test test
	n    int
	mark string // for is and is not: a condition, an effect, or down

	unknownMark bool // it was quoted, and so not checked
}

type test string

const (
	below  test = "below"
	is     test = "is"
	isNot  test = "is not"
	within test = "within"
	round  test = "round"
)

const down = "down"

type action struct {
	verb   *rules.Verb
	entry  string // the weapon, spell or item, or the word that the verb must have
	args   state.Args
	target who
	square grid.Square

	flees bool
	keep  int // how far from enemies is enough for one who flees, or 0 for as far as can be
}

func (w who) String() string {
	switch {
	case w.name == "":
		return strings.TrimSpace(string(w.selector) + " " + string(w.role))
	case w.quoted:
		return quote(w.name)
	}
	return written(w.name)
}

func (c condition) String() string {
	switch c.test {
	case round:
		return "round " + strconv.Itoa(c.n)
	case below:
		return c.who.String() + " below " + strconv.Itoa(c.n) + "%"
	case within:
		return c.who.String() + " within " + strconv.Itoa(c.n)
	case is, isNot:
	}
	if c.unknownMark {
		return c.who.String() + " " + string(c.test) + " " + quote(c.mark)
	} else if c.mark == down {
		return c.who.String() + " " + string(c.test) + " down"
	}
	return c.who.String() + " " + string(c.test) + " " + written(c.mark)
}

func (a action) String() string {
	if a.keep > 0 {
		return "keep " + strconv.Itoa(a.keep) + " away"
	} else if a.flees {
		return "flee"
	}
	words, subject := []string{string(a.verb.Name)}, a.verb.Subject()
	armed := subject != nil && subject.Name == rules.With
	if a.entry != "" && !armed {
		words = append(words, written(a.entry))
	}
	switch {
	case !a.square.IsZero():
		words = append(words, "to", a.square.String())
	case a.target == who{}:
	case !a.takes(rules.Target):
		words = append(words, "toward", a.target.String())
	case subject != nil && !armed:
		words = append(words, "on", a.target.String())
	default:
		words = append(words, a.target.String())
	}
	if a.entry != "" && armed {
		words = append(words, "with", written(a.entry))
	}
	for _, name := range slices.Sorted(maps.Keys(a.args)) {
		words = append(words, string(name)+":"+written(a.args[name]))
	}
	return strings.Join(words, " ")
}

func (a action) takes(option state.ParamName) bool {
	return rules.FindParam(a.verb.Params, option) != nil
}

// spell writes a line out in the one way that reads back the same with no names known.
func (l *line) spell() {
	l.options = l.args
	if l.args != nil && l.entry != "" {
		l.options = maps.Clone(l.args)
		l.options[l.verb.Subject().Name] = l.entry
	}
	l.actionText = l.String()
	l.text = l.actionText
	if l.conditions != nil {
		texts := make([]string, len(l.conditions))
		for i, c := range l.conditions {
			texts[i] = c.String()
		}
		l.text = "if " + strings.Join(texts, " and ") + ": " + l.actionText
	}
}
