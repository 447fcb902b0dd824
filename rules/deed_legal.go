package rules

import (
	"cmp"
	"maps"
	"slices"

	"riposte/rules/dice"
	"riposte/rules/grid"
)

// A Choice is one thing that a combatant might do, with nothing left to look up.
type Choice struct {
	Verb   VerbName
	Entry  string      // the weapon, spell or item, or the word that the verb must have, such as a stance
	Target ID          // whom it is aimed at, or whom a move goes toward
	Square grid.Square // where a move ends, or an area is aimed
	Others []ID        // further targets, of a power that takes several
	Args   Args        // other options, which refine it
}

// Legal lists all that a combatant may do now, among those whom its player can see. It rolls nothing and changes nothing.
// While a round is being declared, it lists what may be declared.
func (f *Fight) Legal(c *Combatant) []Choice {
	var legal []Choice
	for _, v := range f.System.Verbs {
		legal = append(legal, f.LegalFor(c, v.Name)...)
	}
	return legal
}

// LegalFor is the part of Legal that has one verb.
func (f *Fight) LegalFor(c *Combatant, name VerbName) (legal []Choice) {
	verb := f.System.Verb(name)
	if verb == nil || !f.mayPlay(c) {
		return nil
	} else if f.State.Question != nil && verb.When&InAnswer != 0 {
		return without(f.answers(c), func(answer Choice) bool { return answer.Verb != name })
	}
	for _, entry := range verb.Subjects(c) {
		plain := Choice{Verb: name, Entry: entry}
		if !f.itsMoment(verb, f.deedOf(c, plain)) {
			continue
		}
		aims := f.aims(c, verb, plain)
		legal = append(legal, without(aims, func(choice Choice) bool { return !f.passes(c, choice) })...)
		// Some verbs are legal only with a further option, as a dodge on one's own turn must be a full one.
		if len(aims) == 1 && !f.passes(c, plain) {
			legal = append(legal, f.Refinements(c, plain)...)
		}
	}
	return legal
}

// aims lists a choice with each target or square that its verb could take.
func (f *Fight) aims(c *Combatant, verb *Verb, plain Choice) (aims []Choice) {
	if verb.aimsAreas() {
		return f.powerAims(c, plain)
	}
	target, to := FindParam(verb.Params, Target), FindParam(verb.Params, To)
	at := func(id ID, square grid.Square) Choice {
		return Choice{Verb: plain.Verb, Entry: plain.Entry, Target: id, Square: square}
	}
	// Leaving an optional target out means oneself, wherever that is legal.
	if target == nil || !target.Required && !f.passes(c, at(c.ID, nowhere)) {
		aims = append(aims, plain)
	}
	if target != nil || to != nil {
		for _, other := range f.Known(c) {
			aims = append(aims, at(other.ID, nowhere))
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
func (f *Fight) Refinements(c *Combatant, choice Choice) (refined []Choice) {
	verb := f.System.Verb(choice.Verb)
	for _, p := range verb.Params {
		if subject := verb.Subject(); subject != nil && subject.Name == p.Name || choice.Args[p.Name] != "" {
			continue
		}
		for _, value := range p.Choices {
			more := choice
			if more.Args = withKey(choice.Args, p.Name, value); f.Can(c, more) {
				refined = append(refined, more)
			}
		}
	}
	return refined
}

// Can reports whether a choice would be accepted now.
func (f *Fight) Can(c *Combatant, choice Choice) bool {
	verb := f.System.Verb(choice.Verb)
	if verb == nil || !f.mayPlay(c) || choice.Target != 0 && !f.knows(c, f.Combatant(choice.Target)) {
		return false
	} else if f.State.Question != nil && verb.When&InAnswer != 0 {
		return slices.ContainsFunc(f.answers(c), func(answer Choice) bool { return answer.Verb == choice.Verb && maps.Equal(answer.Args, choice.Args) })
	}
	return f.itsMoment(verb, f.deedOf(c, choice)) && f.passes(c, choice)
}

// Permits reports whether the game's rules allow a choice as things stand, whoever is up. It is the quick part of Can.
func (f *Fight) Permits(c *Combatant, choice Choice) bool { return f.sift(f.deedOf(c, choice)) }

// PermitsFromAfar is Permits, were range and line of sight no matter.
func (f *Fight) PermitsFromAfar(c *Combatant, choice Choice) bool {
	d := f.deedOf(c, choice)
	d.fromAfar = true
	return f.sift(d)
}

// errSifted stands in for the commonest refusals, where nobody reads them.
var errSifted = Refuse("That cannot be done.")

func (f *Fight) sift(d Deed) bool {
	d.sifted = true
	return f.check(d) == nil
}

func (f *Fight) mayPlay(c *Combatant) bool {
	return !f.Ended && c.Able() && (!f.Table.Paused || f.gmPlays(c))
}

func (f *Fight) itsMoment(verb *Verb, d Deed) bool {
	switch {
	case verb.When == AnyTime:
		return true
	case verb.When&OnTurn == 0:
		return false
	case f.Declaring():
		return slices.Contains(f.MayDeclare(), d.Actor)
	}
	return slices.Contains(f.Up(), d.Actor) || f.turnsAreTaken() && f.costOf(d).OffTurn
}

// passes is the part of Can that does not ask whose turn it is.
func (f *Fight) passes(c *Combatant, choice Choice) bool {
	switch {
	case choice.Verb == Cancel && choice.Entry == cancelQueue:
		return f.planned(c)
	case f.Declaring() && f.System.Verb(choice.Verb).When != AnyTime:
		return f.mayDeclare(f.deedOf(c, choice))
	}
	return f.Permits(c, choice)
}

func (f *Fight) mayDeclare(d Deed) bool {
	cost := f.costOf(d)
	return f.checkDeclaration(d) == nil && (!cost.LeavesAction() || f.checkRoomInQueue(d.Actor, cost) == nil)
}

func (f *Fight) checkFromAfar(d Deed) error {
	d.fromAfar = true
	return f.check(d)
}

// check asks the game about a deed. One that cannot say plays it on a copy, with dice of its own.
func (f *Fight) check(d Deed) error {
	if checker, ok := f.game.(Checker); ok {
		return checker.Check(f, d)
	}
	s := &Step{Fight: f.copy(), viewer: f.Viewer(f.Controller(d.Actor)), dice: dice.Seeded(1), quiet: true}
	at, holding := d.Actor.At, d.Actor.Holding // it may be asked as though these had changed
	s.Table.Dice, d.Actor, d.Targets = nil, s.Combatant(d.Actor.ID), slices.Clone(d.Targets)
	d.Actor.At, d.Actor.Holding = at, holding
	for i, target := range d.Targets {
		d.Targets[i] = s.Combatant(target.ID)
	}
	return cmp.Or(s.game.Do(s, d), s.unrollable)
}
