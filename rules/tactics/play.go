package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// byRules plays the first line that holds and is legal, or else the default.
func (t *turn) byRules(lines []line) rules.Decision {
	for i := range lines {
		l := &lines[i]
		if l.verb == nil || !t.holds(l) || t.unasked(l) {
			continue
		} else if t.PlayedOnce(t.me, i+1) || l.inForce(t.me) {
			t.settled = l.verb.Name
			continue
		}
		if choice, whole := t.freshChoice(l); choice.Verb != "" {
			return rules.Decision{Choice: choice, Line: i + 1, Text: t.shown(l), Once: whole && choice.Verb != rules.Attack && t.free(choice)}
		}
	}
	return rules.Decision{Choice: t.byDefault()}
}

// unasked reports whether a built-in's own line would spend what its player has not allowed.
func (t *turn) unasked(l *line) bool {
	if !t.withholds(l.entry) {
		return false
	}
	_, set := t.TacticsOf(t.me)
	return !set
}

// inForce reports whether a line would only put a combatant in the stance, or the like, that it is in.
func (l *line) inForce(c *state.Combatant) bool {
	return l.entry != "" && c.Is(state.Condition(l.entry)) && l.verb.Subject().Choices != nil
}

// shown is what the table may read of a line. The GM's conditions would tell of health and of plans, so only the action is.
func (t *turn) shown(l *line) string {
	if t.IsQuiet() || !t.Table.IsGM(t.Controller(t.me)) {
		return l.text
	} else if name := l.target.name; name != "" {
		for _, c := range t.members(l.target, nil) {
			if c.Secret || !goesBy(c, name) {
				return ""
			}
		}
	}
	return l.actionText
}

// choiceFor gives what a line's action comes to now, if anything. whole is false for a step that only leads to it.
func (t *turn) choiceFor(l *line) (choice rules.Choice, whole bool) {
	choice = rules.Choice{Verb: l.verb.Name, Entry: l.entry, Args: l.options, Square: l.square}
	if l.entry != "" && l.verb.Subject().Entries != nil {
		if _, owned := t.me.Entry(l.entry); !owned && !slices.Contains(l.verb.Subject().Hints, l.entry) {
			return rules.Choice{}, false // a group's rules may name what only some of them have
		}
	}
	if e, owned := t.me.Entry(l.entry); owned && rules.TakesSquare(t.me, e) && !e.OnlySummons() && !e.IsArea() {
		return t.placePower(l, choice), true
	}
	if step, whole, ok := t.aimPower(l, choice); ok {
		return step, whole
	}
	switch {
	case l.flees:
		return t.flee(l), true
	case l.takes(rules.Target) || l.target != who{}:
		return t.aim(l, choice)
	}
	if step, whole, _ := t.stepToward(choice); step.Verb != "" || !l.square.IsZero() {
		return step, whole
	} else if l.takes(rules.To) && t.onMap() { // it was not told where to
		step, whole = t.aim(l, choice)
		if step.Verb != "" || choice.Verb == rules.Move {
			return step, whole
		}
		return t.retreat(choice.Verb, anyDistance), true
	} else if l.verb.When&rules.InAnswer != 0 { // on one's own turn it needs a further option
		if refined := t.Refinements(t.me, choice); refined != nil {
			return refined[0], true
		}
	}
	return rules.Choice{}, false
}

// flee is told as a plain move where there is no map, and a distance cannot be kept there.
func (t *turn) flee(l *line) rules.Choice {
	switch move := (rules.Choice{Verb: rules.Move}); {
	case t.onMap() && l.keep > 0:
		return t.retreat(rules.Move, grid.Squares(t.System.Squares(l.keep)))
	case t.onMap():
		return t.retreat(rules.Move, anyDistance)
	case l.keep == 0 && t.PassesCheck(t.me, move):
		return move
	}
	return rules.Choice{}
}

// aim tries a choice on each whom its target may mean, and passes over those on whom it could not be done from anywhere.
func (t *turn) aim(l *line, choice rules.Choice) (rules.Choice, bool) {
	order, targets := t.targets(l, make([]*state.Combatant, 0, usual))
	at := func(c *state.Combatant) rules.Choice { choice.Target = c.ID; return choice }
	if inReach := func(c *state.Combatant) bool { return t.PassesCheck(t.me, at(c)) }; order == rules.Random && t.onMap() && slices.ContainsFunc(targets, inReach) {
		targets = slices.DeleteFunc(targets, func(c *state.Combatant) bool { return !inReach(c) })
	}
	for c, rest := t.next(order, targets); c != nil; c, rest = t.next(order, rest) {
		step, whole, suits := t.stepToward(at(c))
		if whole {
			step = t.withFriends(t.clearOfFriends(step, c))
		}
		if step.Verb != "" || suits && l.target.selector != "" {
			return step, whole
		}
	}
	return rules.Choice{}, false
}

// withFriends shares a power that helps several among as many more of its user's side as it can take.
func (t *turn) withFriends(choice rules.Choice) rules.Choice {
	e, owned := t.me.Entry(choice.Entry)
	if !owned || !e.Has(sheet.Targets) || e.IsArea() || !e.Helpful() || !rules.Helps(e) || t.Combatant(choice.Target).Side != t.me.Side {
		return choice
	}
	most, _ := t.TargetLimit(t.me, choice)
	for _, c := range t.AppendHelped(nil, t.me, e) {
		more := choice
		more.Others = lists.With(choice.Others, c.ID)
		if c.ID != choice.Target && len(more.Others) < most && t.PassesCheck(t.me, more) {
			choice = more
		}
	}
	return choice
}

// clearOfFriends shifts a harmful area so that it catches its target and no friend. It gives no choice if no aim will do.
func (t *turn) clearOfFriends(choice rules.Choice, target *state.Combatant) rules.Choice {
	e, owned := t.me.Entry(choice.Entry)
	if !owned || !t.onMap() || !e.IsArea() || rules.Helps(e) || target.At.IsZero() || target.Side == t.me.Side {
		return choice
	}
	unmeant := func(c *state.Combatant) bool {
		return c.Side != target.Side && t.Knows(t.me, c) && (c.Side == t.me.Side || t.spares(c))
	}
	if !slices.ContainsFunc(t.Caught(rules.Power{Entry: e, User: t.me, Aim: rules.AimedAt(t.me, target)}), unmeant) {
		return choice
	}
	for _, aim := range t.Aims(t.me, choice) {
		if slices.Contains(aim.Caught, target) && !slices.ContainsFunc(aim.Caught, unmeant) {
			return aim.Choice
		}
	}
	return rules.Choice{}
}

// targets lists whom a line's target may mean, and says in which order to try them.
func (t *turn) targets(l *line, list []*state.Combatant) (rules.Selector, []*state.Combatant) {
	entry, owned := t.me.Entry(l.entry)
	helps, target := owned && rules.Helps(entry), l.target
	switch {
	case target.selector != "" && t.bearer(target.selector) != nil:
		return rules.Nearest, append(list, t.bearer(target.selector))
	case target.selector != "" && target.role == "" && helps:
		return target.selector, t.AppendHelped(list, t.me, entry)
	case target.selector != "":
		return target.selector, t.pool(target, list)
	case target != who{}:
		return l.order(target), t.found(l, target, list)
	case helps && !entry.Healing() || entry.Is(sheet.OnSelf):
		return rules.Nearest, append(list, t.me)
	}
	for _, c := range l.conditions { // with no target it goes to whom a condition found, if it is for the likes of them
		if found := t.found(l, c.who, list); len(found) > 0 && (found[0].Side == t.me.Side) == helps {
			return l.order(c.who), found
		}
	}
	if helps {
		return rules.Nearest, append(list, t.me)
	}
	return rules.Nearest, t.enemies(list)
}

// order puts first the weakest of those found by their health, and otherwise the nearest.
func (l *line) order(w who) rules.Selector {
	for _, c := range l.conditions {
		if c.who == w && c.test == below {
			return rules.Weakest
		}
	}
	return rules.Nearest
}
