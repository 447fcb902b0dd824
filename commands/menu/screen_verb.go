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
		s := t.newScreen(title(verb.Name) + ".")
		s.addLists("Which?", t.entryItems(entries, legal, far))
		return t.finish(s)
	}
	t.at.entry = t.at.with(show, rules.Choice{Entry: entry}).entry
	plain, args := withEntry(legal, entry), t.at.args(t.Fight, t.actors[0], entry)
	aims := t.refined(plain, args)
	if aims == nil { // the fight has moved on since they were chosen
		aims, args, t.at.options = plain, state.Args{}, ""
	}
	s := t.newScreen(heading(verb.Name, entry, args))
	if t.addAmounts(s, verb, plain, args) {
		return t.finish(s)
	}
	t.at.step, s.at.step = show, show
	if len(entries) > 1 {
		s.addList("Which?", t.entryItems(entries, legal, far))
	}
	switch e, _ := t.actors[0].Entry(entry); {
	case rules.FindParam(verb.Params, rules.Target) == nil && rules.FindParam(verb.Params, rules.To) != nil:
		t.addMoves(s, aims)
	case rules.TakesSquare(t.actors[0], e):
		t.addSquares(s, aims)
		s.Map = true
	default:
		t.addTargets(s, aims, withEntry(far, entry))
	}
	if len(s.Components) < maxRows-1 {
		s.addList("Options", t.optionItems(verb, plain, args))
	}
	return t.finish(s)
}

// settleOnEntry gives the entry that was chosen, or the only one. An attack starts from the likeliest, which can still be changed.
func (t *turn) settleOnEntry(entries []string, legal []rules.Choice) (entry string, settled bool) {
	if i := slices.IndexFunc(entries, func(entry string) bool { return Key(entry) == t.at.entry }); i >= 0 {
		return entries[i], true
	} else if t.at.verb != rules.Attack {
		return entries[0], len(entries) == 1
	}
	c := t.actors[0]
	// After a planned move, what reaches from here says nothing.
	moves := slices.ContainsFunc(t.Table.Plans[c.ID].Queue, func(in state.StoredDeed) bool { return in.Args[rules.To] != "" })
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
		it := item{label: entry, to: t.at.with(show, rules.Choice{Verb: t.at.verb, Entry: entry}), current: Key(entry) == t.at.entry}
		if e, ok := t.actors[0].Entry(entry); ok {
			it.about = t.System.EntryStats(e)
		}
		if cost := t.CostOf(t.actors[0], rules.Choice{Verb: t.at.verb, Entry: entry}); cost.Minor && t.at.verb != rules.Attack {
			it.about = cost.Name + " · " + it.about
		}
		if own := withEntry(legal, entry); t.isFinal(own, withEntry(far, entry)) && !it.current {
			it.label, it.to = t.plainLabel(own[0]), t.at.with(do, own[0])
		}
		items = append(items, it)
	}
	return items
}
