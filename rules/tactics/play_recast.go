package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// freshChoice is choiceFor, but pays for nothing twice. Without its options a line may go on with what it began, for free.
func (t *turn) freshChoice(l *line) (choice rules.Choice, whole bool) {
	choice, whole = t.choiceFor(l)
	if choice.Verb == "" || !t.recasts(l, choice.Target) {
		return choice, whole
	} else if len(l.args) > 0 {
		return t.freshChoice(l.plain())
	}
	return rules.Choice{}, false
}

// plain is the line without its options.
func (l *line) plain() *line {
	plain := *l
	for name := range l.args {
		plain.options = lists.WithoutKey(plain.options, name)
	}
	plain.args = nil
	return &plain
}

// recasts reports whether a line would pay again for what is still at work. One that asks about health may mean to.
func (t *turn) recasts(l *line, target state.ID) bool {
	e, owned := t.me.Entry(l.entry)
	if !owned || !t.System.UsesPower(l.verb.Name) || e.Healing() || !t.atWork(e, nil) ||
		slices.ContainsFunc(l.conditions, func(c condition) bool { return c.test == below }) {
		return false
	}
	price := t.PriceOf(t.DeedOf(t.me, rules.Choice{Verb: l.verb.Name, Entry: e.Name, Args: l.options, Target: target}))
	if price.Cancels || !price.Limited {
		return price.Cancels
	}
	aimedAt := t.Combatant(target)
	return t.atWork(e, t.me) || aimedAt != nil && !e.Damaging() && t.atWork(e, aimedAt)
}

// atWork reports whether something that my entry left is on a combatant who stands, or with none named, anywhere.
func (t *turn) atWork(e sheet.Entry, on *state.Combatant) bool {
	left := func(effect state.Effect) bool {
		return effect.Source == t.me.ID && (effect.Entry == e.Name || effect.Origin != nil && effect.Origin.Name == e.Name)
	}
	bears := func(c *state.Combatant) bool { return !c.Down && slices.ContainsFunc(c.Effects, left) }
	if on != nil {
		return bears(on)
	}
	return slices.ContainsFunc(t.State.Combatants, bears) || slices.ContainsFunc(t.State.Areas, func(a state.Area) bool { return left(a.Effect) })
}
