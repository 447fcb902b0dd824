package script

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/refusal"
	"riposte/rules/state"
)

// A text is plain words with formulas in braces.
type text struct {
	format string // for fmt
	blanks []expr
	hint   *text // of a refusal: what to type instead
}

// maxText bounds a filled text, as one may be built from itself.
const maxText = 1500

// In a text that everyone reads, these stand for a secret combatant and for a fact about one.
const (
	someone   = "someone"
	something = "something"
)

// message compiles a text of the file, which may be absent.
func (s scope) message(n *gamefile.Node) text {
	if absent(n) || isNone(n) {
		return text{}
	}
	s = s.in(n)
	tree, err := formula.ParseText(s.text(n), s.isKnown)
	if err != nil {
		s.wrong("in “%s”, %v.", markdown.Shorten(n.Text, 60), err)
		return text{}
	}
	return s.template(tree)
}

// refusalText compiles why something is refused, with its hint, which may be absent.
func (s scope) refusalText(why, hint *gamefile.Node) text {
	t := s.message(why)
	if !absent(hint) {
		t.hint = new(s.message(hint))
	}
	return t
}

func (s scope) template(n *formula.Node) (t text) {
	for _, part := range n.Args {
		if part.Kind == formula.Literal {
			t.format += strings.ReplaceAll(part.Text, "%", "%%")
			continue
		}
		blank := s.compile(part, faulty)
		if blank.typ == Group && !s.needsFight(part.Source) {
			blank = expr{}
		}
		if blank.typ == Number && blank.random {
			s.wrong("a text rolls no dice. Roll “%s” with let first, and put that name in the text.", part.Source)
		}
		t.format, t.blanks = t.format+"%v", append(t.blanks, blank)
	}
	return t
}

func literal(words string) text { return text{format: strings.ReplaceAll(words, "%", "%%")} }

func (t text) empty() bool { return t.format == "" }

func (t text) expr() expr {
	if t.blanks == nil {
		return constantWord(t.value(nil))
	}
	return wordExpr(t.value)
}

// values gives the blanks' values. A combatant stays itself, so that the engine keeps a line about a secret one from the players.
func (t text) values(m *Machine) []any {
	args, room := make([]any, len(t.blanks)), 2*maxText
	for i := range t.blanks {
		if room < 0 {
			args[i] = ""
			continue
		}
		args[i] = t.blanks[i].shown(m)
		if words, ok := args[i].(string); ok {
			room -= utf8.RuneCountInString(words)
		}
	}
	return args
}

// fill is values for the table to read. A count leaves out the secret, as a group does, and whatever else turns on any
// of them but own is a SecretFact.
func (t text) fill(m *Machine, own *state.Combatant) []any {
	args := t.values(m)
	if !m.secrets {
		return args
	}
	for i, arg := range args {
		blank := &t.blanks[i]
		words, ok := arg.(string)
		if !ok || blank.typ == Group {
			continue
		}
		switch public, differs := m.publicValue(blank, own); {
		case !differs:
		case m.isCount(blank, &public):
			m.unseeing(own, func() { args[i] = blank.shown(m) })
		default:
			args[i] = rules.SecretFact(words)
		}
	}
	return args
}

// masked has what is secret among some values read as a vague word, but for the GM who is refused.
func masked(args []any) []any {
	for i, arg := range args {
		if c, ok := arg.(*state.Combatant); ok && c.Secret {
			args[i] = refusal.Secret{Whole: c.Name, Masked: someone}
		} else if fact, ok := arg.(rules.SecretFact); ok {
			args[i] = refusal.Secret{Whole: string(fact), Masked: something}
		}
	}
	return args
}

func (t text) write(args []any) string {
	return markdown.Shorten(fmt.Sprintf(t.format, args...), maxText)
}

func (e *expr) shown(m *Machine) any {
	switch e.typ {
	case Combatant:
		if c := e.combatant(m); c != nil {
			return c
		}
		return "nobody"
	case Group:
		seen := m.Fight.Public().Among(e.group(m))
		if len(seen) == 0 {
			return "nobody"
		}
		return markdown.List(lists.Each(seen, (*state.Combatant).String))
	case Entry:
		if entry := e.entry(m); entry != nil {
			return entry.Name
		}
		return "nothing"
	case Truth:
		return map[bool]string{true: "yes", false: "no"}[e.truth(m)]
	case Word:
		return markdown.Shorten(e.word(m), maxText)
	case Dice:
		return e.dice(m).written
	case Square:
		return e.square(m).String()
	case faulty:
		return ""
	}
	if e.named != nil {
		if name := e.named(m); name != "" {
			return name
		}
	}
	return strconv.Itoa(whole(e.number(m)))
}

// value is the text for a step or a formula to work with: all is there but the name of a secret combatant.
func (t text) value(m *Machine) string {
	if t.blanks == nil && !strings.Contains(t.format, "%") {
		return t.format
	}
	if t.isOneWord() {
		return markdown.Shorten(t.blanks[0].word(m), maxText)
	}
	return t.write(masked(t.values(m)))
}

func (t text) isOneWord() bool { return t.format == "%v" && t.blanks[0].typ == Word }

// plain is the text for anyone to read who can see me.
func (t text) plain(m *Machine) string { return t.beside(m, m.Me()) }

// beside is the text for anyone to read who can see some combatant.
func (t text) beside(m *Machine, c *state.Combatant) string {
	if !m.secrets {
		return t.value(m)
	}
	return t.write(masked(t.fill(m, c)))
}

// inRoll is plain for the words of a roll, which need hide nothing if only the GM will read of it.
func (t text) inRoll(m *Machine) string {
	if m.secrets && m.playing() && m.Step.DeedIsSecret() {
		return t.whole(m)
	}
	return t.plain(m)
}

// whole is the text for the GM alone.
func (t text) whole(m *Machine) string { return t.write(t.values(m)) }

// errSilent stands in for a refusal that nobody reads.
var errSilent = rules.Refuse("That cannot be done.")

func (m *Machine) unread() bool { return m.silent || m.Step == nil && m.deed != nil && m.deed.Silent() }

// refusal is the text as an error, in which only the GM reads what is secret.
func (t text) refusal(m *Machine) error {
	if m.unread() {
		return errSilent
	}
	if t.hint == nil {
		return rules.Refuse(t.format, masked(t.fill(m, nil))...)
	}
	return rules.Refuse(t.format+" %v", append(masked(t.fill(m, nil)), rules.Hint(t.hint.format, masked(t.hint.fill(m, nil))...))...)
}
