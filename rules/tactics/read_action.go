package tactics

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

const (
	flee = "flee"
	keep = "keep"
)

// verbs lists the words that can open an action.
func (r reader) verbs() (all []string) {
	for _, v := range r.sys.Verbs {
		if v.When&rules.OnTurn != 0 {
			all = append(all, string(v.Name))
		}
	}
	if r.sys.Verb(rules.Move) != nil {
		all = append(all, flee, keep)
	}
	return all
}

// verb takes a whole verb off the front of some words, with or without its slash and its hyphen.
func (r reader) verb(ws words) (verb string, rest words) {
	for n := min(len(ws), 2); n > 0; n-- {
		verb = strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(ws[:n].String()), " ", "-"), "/")
		if !ws[0].literal && slices.Contains(r.verbs(), verb) {
			return verb, ws[n:]
		}
	}
	return "", ws
}

func (r reader) opensAction(ws words) bool {
	verb, _ := r.verb(ws)
	return verb != ""
}

func (r reader) action(ws words) (a action, err error) {
	if len(ws) == 0 {
		return a, rules.Refuse("Say what to do: %s.", markdown.List(r.verbs()))
	} else if ws.index("if", "when", "unless") >= 0 {
		return a, rules.Refuse("A condition comes first, as in “if me below 30%%: flee”, and a semicolon parts one line from the next.")
	}
	name, rest := r.verb(ws)
	var adverb words // as in "full attack"
	if name == "" {
		name, rest = r.verb(ws[1:])
		if name != "" {
			adverb = ws[:1]
		}
	}
	if name == "" {
		name, err = pick("action", strings.TrimPrefix(ws[0].text, "/"), r.verbs())
		if err != nil {
			return a, rules.Refuse("%v Tactics in %s can %s.", err, r.sys.Name, markdown.List(r.verbs()))
		}
		rest = ws[1:]
	}
	a.verb = r.sys.Verb(state.VerbName(name))
	if a.verb == nil || name == string(rules.Move) && len(rest) > 0 && rest[0].is("away") {
		return r.retreat(name, slices.Concat(adverb, rest))
	} else if adverb != nil && !a.setWord(adverb.String()) {
		return a, unknown("action", adverb.String(), r.verbs())
	}
	for key, part := range a.parts(rest) {
		if err := r.fill(&a, key, part); err != nil {
			return a, err
		}
	}
	if p := a.verb.Subject(); p != nil && p.Required && a.entry == "" {
		_, err = r.value(p, "")
		return a, err
	}
	return a, r.checkChoice(&a)
}

// retreat reads what follows flee, move away or keep.
func (r reader) retreat(name string, ws words) (a action, err error) {
	a = action{verb: r.sys.Verb(rules.Move), flees: true}
	ws = lists.Without(ws, func(w word) bool { return w.is("away", "from") || w.is(enemyWords...) })
	if name == keep {
		a.keep, err = r.length("The N of keep N away", ws)
	} else if len(ws) > 0 {
		err = rules.Refuse("flee moves away from all enemies, and takes nothing more. Leave %s out.", markdown.Quote(ws.String()))
	}
	return a, err
}

// parts goes through what follows a verb, cut at with, on and each option:. The words before any of those have no key.
func (a action) parts(ws words) func(func(state.ParamName, words) bool) {
	return func(yield func(state.ParamName, words) bool) {
		var key state.ParamName
		var part words
		for i := 0; i < len(ws); i++ {
			w, next := ws[i], state.ParamName("")
			switch {
			case i+1 < len(ws) && ws[i+1].is(":") && (key != "" || part != nil || a.takes(state.ParamName(strings.ToLower(w.text))) || w.is(aimWords...)):
				next, i = state.ParamName(strings.ToLower(w.text)), i+1
				if w.is(aimWords...) {
					next = rules.Target
				}
			case w.is("with", "using"):
				next = rules.With
			case w.is(aimWords...):
				next = rules.Target
			case w.is(":"):
				continue
			default:
				part = append(part, w)
				continue
			}
			if (key != "" || part != nil) && !yield(key, part) {
				return
			}
			key, part = next, nil
		}
		if key != "" || part != nil {
			yield(key, part)
		}
	}
}

// fill puts one part in its place.
func (r reader) fill(a *action, key state.ParamName, ws words) (err error) {
	if ws.index(",", "and", "then") >= 0 {
		return rules.Refuse("A line has one action and one target. A semicolon parts one line from the next.")
	}
	subject, p := a.verb.Subject(), rules.FindParam(a.verb.Params, key)
	aims := a.takes(rules.Target) || a.takes(rules.To)
	switch {
	case key == "" && subject != nil && subject.Name != rules.With:
		return r.fillEntry(a, subject, ws)
	case key == "" && len(ws) == 1 && !a.takes(rules.Target) && !ws[0].literal && a.setWord(ws.String()):
	case (key == "" || key == rules.Target) && aims:
		if a.target != (who{}) || !a.square.IsZero() {
			return rules.Refuse("A line has one target, and this names two.")
		} else if square, err := grid.ParseSquare(ws.String()); err == nil && !a.takes(rules.Target) && !ws.quoted() {
			a.square = square
			return nil
		}
		a.target, err = r.who(ws)
		if err == nil && !a.takes(rules.Target) {
			_, noSquare := grid.ParseSquare(a.target.name)
			a.target.quoted = a.target.quoted || noSquare == nil
		}
		if a.target.role == me && (a.verb.Name == rules.Attack || !a.takes(rules.Target)) {
			return rules.Refuse("%s cannot be aimed at oneself.", a.verb.Name)
		}
	case p != nil && p == subject:
		a.entry, err = r.value(p, ws.String())
	case p != nil && fitsLine(p):
		var value string
		value, err = r.option(p, ws.String())
		a.set(key, value)
	case key == "" || key == rules.Target:
		return rules.Refuse("%s takes no target. Leave %s out.", a.verb.Name, markdown.Quote(ws.String()))
	default:
		return rules.Refuse("In tactics, %s takes no %s.", a.verb.Name, markdown.Quote(string(key)))
	}
	return err
}

// fillEntry reads a spell or the like, which its target may follow with no word between.
func (r reader) fillEntry(a *action, subject *rules.Param, ws words) (err error) {
	a.entry, err = r.value(subject, ws.String())
	if err == nil || r.scope == nil {
		return err
	} else if bare := ws.past(articles...); len(bare) > 0 && len(bare) < len(ws) {
		return r.fillEntry(a, subject, bare)
	}
	for n := len(ws) - 1; n > 0 && a.takes(rules.Target); n-- {
		entry, wrong := r.value(subject, ws[:n].String())
		_, isWord := wordFor(ws[n:])
		if target, unknown := r.who(ws[n:]); wrong == nil && unknown == nil && (r.scope.InFight || isWord) && names.Alike(entry, ws[:n].String()) {
			a.entry, a.target = entry, target
			return nil
		}
	}
	return err
}

// setWord sets whichever option has a word among its choices, and reports whether any has.
func (a *action) setWord(text string) bool {
	text = strings.ToLower(text)
	for i := range a.verb.Params {
		if p := &a.verb.Params[i]; p != a.verb.Subject() && slices.Contains(p.Choices, text) {
			a.set(p.Name, text)
			return true
		}
	}
	return false
}

func (a *action) set(option state.ParamName, value string) {
	if a.args == nil {
		a.args = state.Args{}
	}
	a.args[option] = value
}
