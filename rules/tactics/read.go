package tactics

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
)

// The limits past which rules are refused.
const (
	maxLines      = 20
	maxConditions = 10 // in a line
)

// A reader turns text into lines. Without a scope it takes names and entries as they stand, as they were checked when set.
type reader struct {
	sys   *rules.System
	scope *rules.Scope
}

func (tc *tactician) Check(typed string, scope rules.Scope) ([]string, error) {
	if n := utf8.RuneCountInString(typed); n > rules.MaxTactics {
		return nil, rules.Refuse("Those tactics have %d characters; the limit is 4,000.", n)
	}
	r := reader{tc.sys, &scope}
	all := split(typed, slices.Concat(scope.Names, scope.Marks, lists.Each(scope.Entries, entryName)))
	if len(all) > maxLines {
		return nil, rules.Refuse("Tactics have at most %d lines, and those have %d.", maxLines, len(all))
	}
	var texts []string
	for i, ws := range all {
		l, err := r.line(ws)
		if err != nil {
			return nil, rules.Refuse("Tactics, line %d: %v", i+1, cmp.Or(r.slip(ws), err))
		}
		texts = append(texts, l.text)
	}
	if n := utf8.RuneCountInString(strings.Join(texts, "; ")); n > rules.MaxTactics {
		return nil, rules.Refuse("With their names written out, those tactics have %d characters; the limit is 4,000.", n)
	}
	return texts, nil
}

func (tc *tactician) Lines(stored string) []string {
	return lists.Each(tc.rules.of(stored), func(l line) string { return l.text })
}

// readStored keeps a line that the game no longer knows, as one that is never played.
func (tc *tactician) readStored(stored string) (lines []line) {
	for _, ws := range split(stored, nil) {
		l, err := reader{sys: tc.sys}.line(ws)
		if err != nil {
			l = line{text: ws.String()}
		}
		lines = append(lines, l)
	}
	return lines[:min(len(lines), maxLines)]
}

func (r reader) line(ws words) (l line, err error) {
	ws = ws.past("else", "otherwise", "always", ":", ",")
	if len(ws) > 0 && (ws[0].is(openers...) || ws[0].is("round") || !r.opensAction(ws) && ws.index(testWords...) > 0) {
		var conditions words
		conditions, ws, err = r.cut(ws.past(openers...))
		if err != nil {
			return l, err
		}
		l.conditions, err = r.conditions(conditions)
		if err != nil {
			return l, err
		}
	}
	l.action, err = r.action(ws)
	if err == nil {
		l.spell()
	}
	return l, err
}

// cut parts a line's conditions from its action.
func (r reader) cut(ws words) (conditions, action words, err error) {
	separators := append([]string{":", ","}, arrows...)
	for i, w := range ws {
		if rest := ws[i:].past(separators...); w.is(separators...) && (!w.is(",") || r.opensAction(rest)) {
			return ws[:i], rest, nil
		}
	}
	for i := 2; i < len(ws); i++ {
		if r.opensAction(ws[i:]) {
			return ws[:i], ws[i:], nil
		}
	}
	return nil, nil, rules.Refuse("Say what to do after a colon, as in “if me below 30%%: flee”.")
}

func (r reader) conditions(ws words) (all []condition, err error) {
	if ws.index("or") >= 0 {
		return nil, rules.Refuse("Conditions are joined by “and”. For “or”, write a line for each.")
	}
	var last who
	for more := true; more; {
		part := ws
		if i := ws.index("and", "&", ","); i >= 0 {
			part, ws = ws[:i], ws[i:].past("and", "&", ",")
		} else {
			more = false
		}
		c, err := r.condition(part.past(openers...), last)
		if err != nil {
			return nil, err
		}
		all = append(all, c)
		if len(all) > maxConditions {
			return nil, rules.Refuse("A line has at most %d conditions.", maxConditions)
		} else if c.test != round {
			last = c.who
		}
	}
	return all, nil
}

const conditionForms = "A condition is me, ally, enemy or a name, with below N%, is CONDITION, is not CONDITION or within N; or round N."

// condition reads one. With no subject, it speaks of the same as the last.
func (r reader) condition(ws words, last who) (c condition, err error) {
	if len(ws) > 0 && ws[0].is("round") {
		c.test = round
		c.n, err = sheet.ParseNumber("round", ws[1:].past("is", "=").String(), 0, sheet.MaxNumber)
		return c, err
	}
	i := ws.index(testWords...)
	if i < 0 && len(ws) >= 2 {
		return c, rules.Refuse("%v %s", unknown("word", ws[len(ws)-2].text, []test{below, within, is, round}), conditionForms)
	} else if i < 0 || i == 0 && last == (who{}) {
		return c, rules.Refuse("%s", conditionForms)
	}
	subject := ws[:i]
	if n := len(subject); n > 1 && subject[n-1].is(healthWords...) {
		subject = subject[:n-1]
	}
	c.who = last
	if i > 0 {
		c.who, err = r.who(subject)
		if err != nil {
			return c, err
		} else if c.selector == rules.Random {
			return c, rules.Refuse("random is for targets. %s", conditionForms)
		}
	}
	ws = ws[i:].past("is", "am")
	if len(ws) == 0 {
		return c, rules.Refuse("%s", conditionForms)
	}
	switch {
	case ws[0].is("below", "under", "<"):
		c.test = below
		c.n, err = percentage(ws[1:])
	case ws[0].is("within"):
		c.test = within
		c.n, err = r.length("within", ws[1:])
	case ws[0].is("not", "isn't"):
		c.test = isNot
		c.mark, c.unknownMark, err = r.mark(ws[1:])
	default:
		c.test = is
		c.mark, c.unknownMark, err = r.mark(ws)
	}
	return c, err
}

func percentage(ws words) (int, error) {
	text := strings.ToLower(ws.String())
	if text == "half" {
		return 50, nil
	}
	for _, unit := range []string{"%", "percent"} {
		if number, after, ok := strings.Cut(text, unit); ok && (after == "" || slices.Contains(healthWords, strings.TrimSpace(after))) {
			return sheet.ParseNumber("The percentage", strings.TrimSpace(number), 1, 100)
		}
	}
	return 0, rules.Refuse("below takes a percentage of health, such as below 30%%; not %s.", markdown.Quote(ws.String()))
}

// length reads a number of the game's unit, which may be written after it.
func (r reader) length(what string, ws words) (int, error) {
	text := strings.ToLower(ws.String())
	number := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz .")
	if _, err := strconv.Atoi(number); err != nil || number == text {
		return sheet.ParseNumber(what, text, 1, sheet.MaxNumber)
	}
	unit := strings.Trim(text[len(number):], " .")
	n, err := sheet.ParseNumber(what, number, 1, sheet.MaxNumber)
	if strings.HasPrefix(unit, "sq") {
		return min(n*r.sys.SquareSize, sheet.MaxNumber), err
	} else if unit != "" && unit[0] != r.sys.Unit[0] {
		return 0, rules.Refuse("%s takes a number of %s, not %s.", what, r.sys.Unit, markdown.Quote(ws.String()))
	}
	return n, err
}

func entryName(e sheet.Entry) string { return e.Name }
