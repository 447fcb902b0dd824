package rules

import (
	"maps"
	"slices"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file asks two questions. A deed passes the check if the game's rules allow it as things stand, whoever is up.
// It is legal if it would be accepted now: it passes the check, and its moment has come.

// A Choice is one thing that a combatant might do, by ids: what menus and tactics choose among. DeedOf makes a Deed of it.
type Choice struct {
	Verb   state.VerbName
	Entry  string      // the weapon, spell or item, or the word that the verb must have, such as a stance
	Target state.ID    // whom it is aimed at, or whom a move goes toward
	Square grid.Square // where a move ends, or an area is aimed
	Others []state.ID  // further targets, of a power that takes several
	Args   state.Args  // other options, which refine it
}

// Legal lists all that a combatant may do now, among those whom its player can see. It rolls nothing and changes nothing.
// While a round is being declared, it lists what may be declared.
func (f *Fight) Legal(c *state.Combatant) []Choice {
	var legal []Choice
	for _, v := range f.System.Verbs {
		legal = append(legal, f.LegalFor(c, v.Name)...)
	}
	return legal
}

// LegalFor is the part of Legal that has one verb.
func (f *Fight) LegalFor(c *state.Combatant, name state.VerbName) (legal []Choice) {
	verb := f.System.Verb(name)
	if verb == nil || !f.mayUse(c, verb) {
		return nil
	} else if f.State.Question != nil && verb.When&InAnswer != 0 {
		return lists.Without(f.answers(c), func(answer Choice) bool { return answer.Verb != name })
	}
	for _, entry := range verb.Subjects(c) {
		plain := Choice{Verb: name, Entry: entry}
		if !f.ItsMoment(verb, f.DeedOf(c, plain)) {
			continue
		}
		aims := f.aims(c, verb, plain)
		legal = append(legal, lists.Without(aims, func(choice Choice) bool { return !f.legalInItsMoment(f.DeedOf(c, choice)) })...)
		// Some verbs are legal only with a further option, as a dodge on one's own turn must be a full one.
		if len(aims) == 1 && !f.legalInItsMoment(f.DeedOf(c, plain)) {
			legal = append(legal, f.Refinements(c, plain)...)
		}
	}
	return legal
}

// LegalWith is the part of LegalFor that has a choice's entry, were its options given too.
func (f *Fight) LegalWith(c *state.Combatant, refined Choice) []Choice {
	return lists.Only(f.aims(c, f.System.Verb(refined.Verb), refined), func(choice Choice) bool { return f.IsLegal(c, choice) })
}

// aims lists a choice with each target or square that its verb could take.
func (f *Fight) aims(c *state.Combatant, verb *Verb, plain Choice) (aims []Choice) {
	if verb.AimsAreas() {
		return f.powerAims(c, plain)
	}
	target, to := FindParam(verb.Params, Target), FindParam(verb.Params, To)
	at := func(id state.ID, square grid.Square) Choice {
		return Choice{Verb: plain.Verb, Entry: plain.Entry, Target: id, Square: square, Args: plain.Args}
	}
	// Leaving an optional target out means oneself, wherever that is legal.
	if target == nil || !target.Required && !f.legalInItsMoment(f.DeedOf(c, at(c.ID, Nowhere))) {
		aims = append(aims, plain)
	}
	if target != nil || to != nil {
		for _, other := range f.Known(c) {
			aims = append(aims, at(other.ID, Nowhere))
		}
	}
	if to != nil {
		for _, square := range f.Destinations(c) {
			aims = append(aims, at(0, square))
		}
	}
	return aims
}

// Refinements lists a choice with each further option of its verb that is legal, such as a called shot.
func (f *Fight) Refinements(c *state.Combatant, choice Choice) (refined []Choice) {
	verb := f.System.Verb(choice.Verb)
	for _, p := range verb.Params {
		if subject := verb.Subject(); subject != nil && subject.Name == p.Name || choice.Args[p.Name] != "" {
			continue
		}
		for _, value := range p.Choices {
			more := choice
			more.Args = lists.WithKey(choice.Args, p.Name, value)
			if f.IsLegal(c, more) {
				refined = append(refined, more)
			}
		}
	}
	return refined
}

// IsLegal reports whether a choice would be accepted now.
func (f *Fight) IsLegal(c *state.Combatant, choice Choice) bool {
	verb := f.System.Verb(choice.Verb)
	if verb == nil || !f.mayUse(c, verb) || choice.Target != 0 && !f.Knows(c, f.Combatant(choice.Target)) {
		return false
	} else if f.State.Question != nil && verb.When&InAnswer != 0 {
		return slices.ContainsFunc(f.answers(c), func(answer Choice) bool { return answer.Verb == choice.Verb && maps.Equal(answer.Args, choice.Args) })
	}
	return f.IsLegalDeed(f.DeedOf(c, choice))
}

// IsLegalDeed is IsLegal for a deed that is no answer to a question.
func (f *Fight) IsLegalDeed(d Deed) bool {
	return f.MayPlay(d.Actor) && f.ItsMoment(f.System.Verb(d.Verb), d) && f.legalInItsMoment(d)
}

// Supposing is what a check takes to be otherwise than it is.
type Supposing uint8

// The things that can be supposed, alone or together.
const (
	FromAfar Supposing = 1 << iota // range and line of sight are no matter
	Armed                          // the choice's weapon is in hand
)

// PassesCheck is Check for a choice, and quicker, as no refusal is put into words.
func (f *Fight) PassesCheck(c *state.Combatant, choice Choice) bool { return f.WouldPass(c, choice, 0) }

// WouldPass is PassesCheck, were some things otherwise.
func (f *Fight) WouldPass(c *state.Combatant, choice Choice, how Supposing) bool {
	if game, ok := f.Game.(Rememberer); ok && c.Cached() {
		return game.Passes(f, c, choice, how)
	}
	return f.Game.Check(f, f.SilentDeed(c, &choice, how)) == nil
}

// SilentDeed is DeedOf for a check whose refusal nobody will read.
func (f *Fight) SilentDeed(c *state.Combatant, choice *Choice, how Supposing) (d Deed) {
	if how&Armed != 0 {
		c = new(*c)
		c.Hold(choice.Entry)
	}
	f.fillDeed(&d, c, choice)
	d.silent, d.fromAfar = true, how&FromAfar != 0
	return d
}

// errSilent stands in for the commonest refusals, where nobody reads them.
var errSilent = Refuse("That cannot be done.")

// passesCheck reports whether Check passes a deed, without wording a refusal.
func (f *Fight) passesCheck(d Deed) bool {
	d.silent = true
	return f.Check(d) == nil
}

// MayPlay reports whether a combatant is able, and neither the end nor a pause stops it.
func (f *Fight) MayPlay(c *state.Combatant) bool {
	return !f.Ended && c.Able() && (!f.Table.Paused || f.GMPlays(c))
}

// mayUse is MayPlay, but lets the fallen answer what they are asked.
func (f *Fight) mayUse(c *state.Combatant, verb *Verb) bool {
	if q := f.State.Question; q != nil && q.Fallen && verb.When&InAnswer != 0 {
		return !f.Ended && (!f.Table.Paused || f.GMPlays(c))
	}
	return f.MayPlay(c)
}

// ItsMoment reports whether now is a time for the deed's verb.
func (f *Fight) ItsMoment(verb *Verb, d Deed) bool {
	switch {
	case verb.When == AnyTime:
		return true
	case verb.When&OnTurn == 0:
		return false
	case f.Queueing:
		return true
	case f.Declaring():
		return slices.Contains(f.MayDeclare(), d.Actor)
	}
	return slices.Contains(f.Up(), d.Actor) || f.turnsAreTaken() && f.DeedCost(d).OffTurn
}

// legalInItsMoment is the part of IsLegal that does not ask whose turn it is.
func (f *Fight) legalInItsMoment(d Deed) bool {
	switch {
	case d.Verb == Cancel && d.Args[What] == CancelQueue:
		return f.Planned(d.Actor)
	case f.Queueing && f.System.Verb(d.Verb).When != AnyTime:
		return f.CheckDeclaration(d) == nil && f.CheckRoomInQueue(d.Actor, f.DeedCost(d)) == nil
	case f.Declaring() && f.System.Verb(d.Verb).When != AnyTime:
		cost := f.DeedCost(d)
		return f.CheckDeclaration(d) == nil && (!cost.LeavesAction() || f.CheckRoomInQueue(d.Actor, cost) == nil)
	}
	return f.passesCheck(d)
}

// CheckFromAfar is Check, were range and line of sight no matter.
func (f *Fight) CheckFromAfar(d Deed) error {
	d.fromAfar = true
	return f.Check(d)
}

// Check gives the game's refusal of a deed, if any, whoever is up.
func (f *Fight) Check(d Deed) error { return f.Game.Check(f, d) }
