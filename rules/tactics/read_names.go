package tactics

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

var targetWords = append([]string{string(me), string(ally), string(enemy)}, lists.Each(rules.Selectors, func(s rules.Selector) string { return string(s) })...)

func itself(text string) string { return text }

// unknown refuses something with what is known: the nearest, or else all.
func unknown[S ~string](what, typed string, known []S) error {
	if len(known) == 0 {
		return rules.Refuse("There is no %s %s, nor any other to choose.", what, markdown.Quote(typed))
	} else if nearest := names.Nearest(typed, known); nearest != "" {
		return rules.Refuse("There is no %s %s.%s", what, markdown.Quote(typed), names.DidYouMean(nearest))
	}
	return rules.Refuse("There is no %s %s. Choose from: %s.", what, markdown.Quote(typed), markdown.List(known))
}

// pick is names.PickWord, but for its refusal of the unknown.
func pick(what, typed string, known []string) (string, error) {
	if names.Matches(typed, known, itself) == nil {
		return "", unknown(what, typed, known)
	}
	return names.PickWord(what, typed, known...)
}

// wordFor reads a word of the language that stands for someone.
func wordFor(ws words) (who, bool) {
	ws = ws.past(articles...)
	if len(ws) == 2 && (ws[1].is(enemyWords...) || ws[1].is(allyWords...)) {
		w, _ := wordFor(ws[:1]) // "weakest enemy"
		if w.selector != "" && ws[1].is(allyWords...) {
			w.role = ally
		}
		return w, w.selector != ""
	} else if len(ws) != 1 || ws[0].literal {
		return who{}, false
	}
	switch selector := rules.Selector(strings.ToLower(ws[0].text)); {
	case ws[0].is(meWords...):
		return who{role: me}, true
	case ws[0].is(allyWords...):
		return who{role: ally}, true
	case ws[0].is(enemyWords...):
		return who{role: enemy}, true
	case ws[0].is("closest"):
		return who{selector: rules.Nearest}, true
	case slices.Contains(rules.Selectors, selector):
		return who{selector: selector}, true
	}
	return who{}, false
}

func (r reader) who(ws words) (who, error) {
	if w, ok := wordFor(ws); ok {
		return w, nil
	}
	typed := ws.String()
	_, isWord := wordFor(words{{text: typed}})
	switch {
	case typed == "":
		return who{}, rules.Refuse("Say whom: a name, or %s.", markdown.List(targetWords))
	case r.scope == nil:
		return who{name: typed, quoted: ws.quoted()}, nil
	case !r.scope.InFight:
		return nameOnSheet(ws)
	}
	if stem, ok := strings.CutSuffix(typed, "*"); ok && !slices.Contains(r.scope.Names, typed) {
		if slices.ContainsFunc(r.scope.Names, func(name string) bool { return begins(name, stem) }) {
			return who{name: typed}, nil
		}
	}
	found := names.Matches(typed, r.scope.Names, itself)
	if found == nil {
		found = names.Matches(ws.past(articles...).String(), r.scope.Names, itself)
	}
	switch short := names.Matches(typed, targetWords, itself); {
	case len(found) == 1:
		_, reads := wordFor(words{{text: found[0]}})
		return who{name: found[0], quoted: reads}, nil
	case len(found) > 1:
		return who{}, rules.Refuse("%s fits several: %s. Type more of the name, or end it with * for any of them.", markdown.Quote(typed), markdown.List(found))
	case len(short) == 1 && (len(typed) >= 3 || isWord):
		w, _ := wordFor(words{{text: short[0]}})
		return w, nil
	}
	// The name is not repeated, so that a lucky guess at a secret one shows nowhere.
	return who{}, rules.Refuse("Nobody in this fight has that name.%s", names.DidYouMean(names.Nearest(typed, slices.Concat(r.scope.Names, targetWords))))
}

// nameOnSheet cannot be checked until the fight, but one that is nearly a word of the language is more likely a slip.
func nameOnSheet(ws words) (who, error) {
	name, err := names.Clean(ws.String())
	if err != nil {
		return who{}, err
	}
	folded := strings.ToLower(name)
	near := names.Nearest(folded, targetWords[1:])
	slip := levenshtein.ComputeDistance(folded, near) <= len(near)/3 || len(folded) > 3 && strings.HasPrefix(near, folded)
	if slip && !ws.quoted() {
		return who{}, rules.Refuse("Did you mean %s? If %s is someone's name, put it in quotes.", near, markdown.Quote(name))
	}
	_, isWord := wordFor(words{{text: name}})
	return who{name: name, quoted: slip || isWord}, nil
}

func begins(name, stem string) bool { return strings.HasPrefix(names.Loose(name), names.Loose(stem)) }

// mark reads a condition or an effect. One in quotes may be something that nobody has yet.
func (r reader) mark(ws words) (mark string, unchecked bool, err error) {
	typed := ws.String()
	known := append(lists.Each(r.sys.Conditions, func(c state.Condition) string { return string(c) }), down)
	if hyphenated := strings.ReplaceAll(strings.ToLower(typed), " ", "-"); slices.Contains(known, hyphenated) {
		return hyphenated, false, nil
	} else if typed == "" {
		return "", false, rules.Refuse("Say which condition: %s.", markdown.List(known))
	} else if r.scope == nil {
		return typed, ws.quoted(), nil
	}
	for _, mark := range r.scope.Marks {
		if !slices.ContainsFunc(known, func(other string) bool { return names.Alike(mark, other) }) {
			known = append(known, mark)
		}
	}
	mark, err = pick("condition or effect", typed, known)
	if ws.quoted() && (err != nil || !names.Alike(mark, typed)) {
		mark, err = names.Clean(typed)
		return mark, true, err
	} else if err != nil {
		err = rules.Refuse("%v One that nobody has yet goes in quotes.", err)
	}
	return mark, false, err
}

// value reads what one of a verb's options names: an entry, or one of its own words.
func (r reader) value(p *rules.Param, typed string) (string, error) {
	what, known := string(p.Name)+": option", slices.Concat(p.Choices, p.Hints)
	if p.Entries != nil {
		what = string(p.Entries[0])
		if r.scope == nil {
			return typed, nil
		}
		for _, e := range r.scope.Entries {
			if slices.Contains(p.Entries, e.Kind) && !slices.Contains(known, e.Name) {
				known = append(known, e.Name)
			}
		}
	} else if alias := p.Aliases[strings.ToLower(typed)]; alias != "" {
		return alias, nil
	}
	if typed == "" {
		return "", rules.Refuse("Say which %s: %s.", what, markdown.List(known))
	}
	return pick(what, typed, known)
}
