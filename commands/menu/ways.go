package menu

import (
	"iter"
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file finds what is legal only with an option, or only at a square that catches nobody.

// ownChoices lists the ways in which a combatant could do a verb: now, and after closing in.
// Of an entry that has neither, it has one that an option allows, if any does.
func ownChoices(f *rules.Fight, c *state.Combatant, name state.VerbName) (legal, far []rules.Choice) {
	legal, far = play.MenuChoices(f, c, name), farChoices(f, c, name)
	verb := f.System.Verb(name)
	if !takesEntry(verb) || !f.MayPlay(c) || f.State.Question != nil {
		return legal, far
	}
	subjects := verb.Subjects(c)
	for _, entry := range subjects {
		if withEntry(legal, entry) == nil && withEntry(far, entry) == nil {
			legal = append(legal, firstWay(f, c, verb, entry)...)
		}
	}
	slices.SortStableFunc(legal, func(a, b rules.Choice) int { return slices.Index(subjects, a.Entry) - slices.Index(subjects, b.Entry) })
	return legal, far
}

func takesEntry(verb *rules.Verb) bool {
	return verb != nil && verb.Subject() != nil && verb.Subject().Entries != nil
}

func firstWay(f *rules.Fight, c *state.Combatant, verb *rules.Verb, entry string) []rules.Choice {
	plain := rules.Choice{Verb: verb.Name, Entry: entry}
	if !f.ItsMoment(verb, f.DeedOf(c, plain)) {
		return nil
	} else if found := emptySquare(f, c, plain); found != nil {
		return found
	}
	for _, p := range lists.First(verb.Params, func(p rules.Param) bool { return p.Name == rules.ChoiceOption }) { // which is the likeliest to be free
		if p.Name == verb.Subject().Name || p.Name == rules.Bonus || p.Name == rules.Distance {
			continue
		}
		for _, value := range valuesOf(f, c, verb, entry, &p) {
			plain.Args = state.Args{p.Name: value}
			if p.Name != rules.ChoiceOption && !isPromising(f, c, plain) {
				continue
			} else if found := anyWay(f, c, plain); found != nil {
				return found
			}
		}
	}
	return nil
}

// isPromising spares trying a choice on everyone: it asks only of nobody and of one enemy, however far.
func isPromising(f *rules.Fight, c *state.Combatant, choice rules.Choice) bool {
	if f.WouldPass(c, choice, rules.FromAfar) {
		return true
	}
	known := f.Known(c)
	i := slices.IndexFunc(known, func(other *state.Combatant) bool { return other.Side != c.Side && other.Able() })
	if i >= 0 {
		choice.Target = known[i].ID
	}
	return i >= 0 && f.WouldPass(c, choice, rules.FromAfar)
}

// anyWay is one of ways. It tries names first, as surveying an area is slow.
func anyWay(f *rules.Fight, c *state.Combatant, refined rules.Choice) []rules.Choice {
	named := refined
	for _, other := range f.Known(c) {
		if named.Target = other.ID; other != c && f.System.UsesPower(named.Verb) && f.PassesCheck(c, named) && f.IsLegal(c, named) {
			return []rules.Choice{named}
		}
	}
	found := ways(f, c, refined)
	return found[:min(len(found), 1)]
}

// ways lists the aims of an entry with some options.
func ways(f *rules.Fight, c *state.Combatant, refined rules.Choice) []rules.Choice {
	if found := play.MenuWays(f, c, refined); found != nil {
		return found
	}
	return emptySquare(f, c, refined)
}

// emptySquare finds one square near its user, for a power that is of use where nobody stands.
func emptySquare(f *rules.Fight, c *state.Combatant, choice rules.Choice) []rules.Choice {
	const near = 3 // squares
	if e, _ := c.Entry(choice.Entry); e.Is(sheet.Stays | sheet.AtSquare) {
		for found := range squaresWithin(f, c, choice, near) {
			return []rules.Choice{found}
		}
	}
	return nil
}

// squaresWithin is a power at each square, no farther than some, at which it could be aimed.
// That is from where its user stands, unless a move is planned.
func squaresWithin(f *rules.Fight, c *state.Combatant, choice rules.Choice, most int) iter.Seq[rules.Choice] {
	return func(yield func(rules.Choice) bool) {
		e, _ := f.EntryAsUsed(c, choice)
		if c.At.IsZero() || !f.System.UsesPower(choice.Verb) || !e.Is(sheet.AtSquare) && (!e.IsArea() || e.Is(sheet.OnSelf)) {
			return
		}
		reach, how := max(f.System.Squares(f.Farthest(&e)), 1), rules.Supposing(0)
		if plansToMove(f, c) {
			reach, how = most, rules.FromAfar
		}
		reach = min(reach, most)
		around := grid.Space{At: grid.Square{Col: c.At.Col - reach, Row: c.At.Row - reach}, Size: 2*reach + max(c.Span, 1)}
		for choice.Square = range around.Squares() {
			if f.State.Map.Contains(choice.Square) && f.WouldPass(c, choice, how) && f.IsLegal(c, choice) && !yield(choice) {
				return
			}
		}
	}
}

func plansToMove(f *rules.Fight, c *state.Combatant) bool {
	return slices.ContainsFunc(f.Table.Plans[c.ID].Queue, func(in state.StoredDeed) bool { return in.Args[rules.To] != "" })
}

// anySquare is a power at each square of the map at which it could be aimed.
func (t *turn) anySquare(choice rules.Choice) iter.Seq[rules.Choice] {
	if t.State.Map == nil || t.at.who == allOfThem {
		return slices.Values([]rules.Choice(nil))
	}
	return squaresWithin(t.Fight, t.actors[0], choice, max(t.State.Map.Width, t.State.Map.Height))
}

// A chosenEntry is one entry of a verb, on its way to being aimed.
type chosenEntry struct {
	rules.Choice                // with the options that are switched on
	plain        []rules.Choice // its aims with none
}

// aims lists where an entry can be aimed with some options. A group is held to those that it has with none.
func (t *turn) aims(e chosenEntry, args state.Args) []rules.Choice {
	if !takesEntry(t.System.Verb(e.Verb)) || t.at.who == allOfThem {
		return t.refined(e.plain, args)
	} else if len(args) == 0 && e.plain != nil && len(e.plain[0].Args) == 0 {
		return e.plain
	}
	e.Args = args
	if found := ways(t.Fight, t.actors[0], e.Choice); found != nil || len(args) == 0 {
		return found
	}
	return t.refined(lists.Only(e.plain, func(choice rules.Choice) bool { return len(choice.Args) == 0 }), args) // a declared attack is taken on trust
}

// anyAim reports whether some options leave an entry an aim that suits. Only a choice or a rider can give it new ones.
func (t *turn) anyAim(e chosenEntry, args state.Args, changed state.ParamName, suits func(rules.Choice) bool) bool {
	verb, tried := t.System.Verb(e.Verb), e.plain
	own := takesEntry(verb)
	if len(tried) > bestFew && (verb.AimsAreas() && !tried[0].Square.IsZero() || singlesOut(rules.FindParam(verb.Params, changed))) {
		tried = tried[:bestFew] // these can be hundreds, and an option seldom tells them apart
	}
	return slices.ContainsFunc(tried, func(choice rules.Choice) bool {
		if own { // its options are among those chosen, and may be switched off
			choice.Args = nil
		}
		refined := t.refined([]rules.Choice{choice}, args)
		return refined != nil && (len(args) > 0 || t.can(refined[0])) && suits(refined[0])
	}) || own && (changed == rules.ChoiceOption || changed == rules.AddOption || e.plain == nil) && t.gainsAim(e, args, suits)
}

func (t *turn) gainsAim(e chosenEntry, args state.Args, suits func(rules.Choice) bool) bool {
	e.Args = args
	if entry, _ := t.actors[0].Entry(e.Entry); entry.IsArea() && args[rules.ChoiceOption] == "" && !isPromising(t.Fight, t.actors[0], e.Choice) {
		return false
	}
	return slices.ContainsFunc(t.aims(e, args), suits)
}
