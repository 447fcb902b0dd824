package menu

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
)

// verbScreen asks what a verb still needs: its weapon, spell or item, and then its target or square.
// Where there is no way to do it, it says why and shows the other actions.
func (t *turn) verbScreen() *Screen {
	t.settleOnActor()
	verb := t.System.Verb(t.at.verb)
	if verb == nil {
		return t.actionsScreen("choose an action.")
	}
	legal, far := t.choices(verb.Name)
	if len(legal)+len(far) == 0 {
		text := "there is no way to " + t.System.Command(verb.Name) + " just now."
		if err := play.WhyNot(t.Fight, t.actors[0], verb.Name); err != nil {
			text += " " + markdown.Escape(err.Error())
		}
		t.at = t.at.onward(show, "")
		return t.actionsScreen(text)
	}
	var entries []string
	for _, choice := range slices.Concat(legal, far) {
		if !slices.Contains(entries, choice.Entry) {
			entries = append(entries, choice.Entry)
		}
	}
	entry, settled := t.settleOnEntry(entries, legal)
	if !settled {
		s := t.newScreen(heading(verb, "", nil) + ".")
		s.addLists("Which?", t.entryItems(entries, legal, far))
		return t.finish(s)
	}
	t.at.entry = t.at.with(show, rules.Choice{Entry: entry}).entry
	e, aims := t.settleOnOptions(verb, entry, withEntry(legal, entry))
	s := t.newScreen(heading(verb, entry, e.Args) + t.entryNote(entry))
	if t.addAmounts(s, verb, e) || t.addOwnAim(s, e) {
		return t.finish(s)
	}
	t.at.step, s.at.step = show, show
	if len(entries) > 1 {
		s.addList("Which?", t.entryItems(entries, legal, far))
	}
	switch own, _ := t.actors[0].Entry(entry); {
	case rules.FindParam(verb.Params, rules.To) != nil && (rules.FindParam(verb.Params, rules.Target) == nil || slices.ContainsFunc(aims, hasSquare)):
		t.addMoves(s, aims)
	case rules.TakesSquare(t.actors[0], own) && t.addAnySquare(s, e.Choice):
	default:
		t.addTargets(s, aims, withEntry(far, entry), t.ownAimItems(e.Choice, aims))
	}
	if len(s.Components) < maxRows-1 {
		s.addList("Options", t.optionItems(verb, e))
	}
	return t.finish(s)
}

func hasSquare(choice rules.Choice) bool { return !choice.Square.IsZero() }

// settleOnOptions takes those of the path. With none that still work, an entry starts with any that it needs.
func (t *turn) settleOnOptions(verb *rules.Verb, entry string, plain []rules.Choice) (e chosenEntry, aims []rules.Choice) {
	e = chosenEntry{rules.Choice{Verb: verb.Name, Entry: entry, Args: t.at.args(t.Fight, t.actors[0], entry)}, plain}
	var needed state.Args
	if plain != nil && takesEntry(verb) && len(plain[0].Args) > 0 {
		needed = plain[0].Args
		e.plain = t.aims(e, needed)
	}
	if aims = t.aims(e, e.Args); aims == nil {
		aims, e.Args, t.at.options = e.plain, needed, optionKeys(needed)
	}
	return e, aims
}

// settleOnEntry gives the entry that was chosen, or the only one. An attack starts from the likeliest, which can still be changed.
func (t *turn) settleOnEntry(entries []string, legal []rules.Choice) (entry string, settled bool) {
	if i := slices.IndexFunc(entries, func(entry string) bool { return Key(entry) == t.at.entry }); i >= 0 {
		return entries[i], true
	} else if t.at.verb != rules.Attack {
		return entries[0], len(entries) == 1
	}
	c := t.actors[0]
	moves := plansToMove(t.Fight, c) // and then what reaches from here says nothing
	rank := func(entry string) int {
		reaches := !moves && slices.ContainsFunc(withEntry(legal, entry), func(choice rules.Choice) bool {
			target := t.Combatant(choice.Target)
			return target != nil && target.Side != c.Side && t.PassesCheck(c, choice)
		})
		return 2*bit(reaches) + bit(entry == c.Holding)
	}
	return slices.MaxFunc(entries, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) }), true
}

func (t *turn) entryItems(entries []string, legal, far []rules.Choice) (items []item) {
	for _, entry := range entries {
		choice, own := rules.Choice{Verb: t.at.verb, Entry: entry}, withEntry(legal, entry)
		it := item{label: cmp.Or(entry, title(t.at.verb)), to: t.at.with(show, choice), current: Key(entry) == t.at.entry}
		if own != nil {
			choice.Args = own[0].Args
		}
		it.about = t.aboutEntry(choice)
		if t.isFinal(own, withEntry(far, entry)) && !it.current {
			it.label, it.to = t.plainLabel(own[0]), t.at.with(do, own[0])
			if verb := t.System.Verb(t.at.verb); takesEntry(verb) && !verb.Subject().Required && verb.Name != rules.Attack { // it only names the entry, whose figures would mislead
				it.about = verb.Help
			}
		}
		items = append(items, it)
	}
	return items
}
