package xel

import (
	"fmt"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Modifiers to a defense roll.
const (
	perMeleeDodge  = -2
	unarmedParry   = -6 // against an armed attacker
	parryOfUnarmed = +2 // by an armed defender
)

// A defense is a dodge or a parry, partial or full.
type defense struct {
	verb state.VerbName
	full bool
}

// defenses lists them all, as their buttons stand.
var defenses = []defense{{rules.Dodge, false}, {rules.Parry, false}, {rules.Dodge, true}, {rules.Parry, true}}

func defenseOf(d rules.Deed) defense { return defense{d.Verb, saysFull(d)} }

// answersOnly reports whether a deed is a partial defense, which cannot be made ahead of an attack.
func answersOnly(d rules.Deed) bool {
	return (d.Verb == rules.Dodge || d.Verb == rules.Parry) && !saysFull(d)
}

func nothingToAnswer(verb state.VerbName) error {
	return rules.Refuse("A partial %s answers one attack, and none is waiting. /orders sets one for attacks to come, "+
		"and on your turn /%s mode:full gives it the whole round.", verb, verb)
}

func (def defense) choice() choice {
	switch {
	case !def.full:
		return partial
	case def.verb == rules.Dodge:
		return fullDodge
	}
	return fullParry
}

func (def defense) label() string {
	switch {
	case def.full:
		return "Full " + string(def.verb)
	case def.verb == rules.Dodge:
		return "Dodge"
	}
	return "Parry"
}

// covers says what a defense works against: a parry only melee, and a full dodge only ranged attacks.
func (def defense) covers(kind state.AttackKind) bool {
	if def.verb == rules.Parry {
		return kind == state.Melee
	}
	return !def.full || kind == state.Ranged
}

func (g *game) checkBrace(d rules.Deed) error {
	if !g.fresh(d.Actor) {
		return rules.Refuse("A %s takes all of a round's actions, and %s has spent one already. It can be made next round.", defenseOf(d).choice(), d.Actor)
	}
	return nil
}

// brace is a full dodge or parry on one's own turn.
func (g *game) brace(s *rules.Step, d rules.Deed) {
	def := defenseOf(d)
	g.spend(d.Actor, def.choice())
	s.Headline("%s makes a %s", d.Actor, def.choice())
	s.Note("It %s.", def.promise())
}

// promise says what a full defense does for the rest of the round.
func (def defense) promise() string {
	if def.verb == rules.Dodge {
		return "is rolled against every ranged attack this round, but makes melee attacks easier"
	}
	return "is rolled against every melee attack this round"
}

// heldDefense finds a full defense already made that covers an attack. It is rolled afresh and unasked (H).
func (g *game) heldDefense(c *state.Combatant, kind state.AttackKind) (defense, bool) {
	chosen := g.chosen(c.ID)
	for _, def := range defenses {
		if def.full && def.choice() == chosen && def.covers(kind) && !c.LosesTurns() {
			return def, true
		}
	}
	return defense{}, false
}

// mayDefend says why a defense cannot answer an attack, if it cannot.
func (g *game) mayDefend(c *state.Combatant, def defense, kind state.AttackKind) error {
	switch now := g.Conduct[c.ID]; {
	case c.LosesTurns():
		return rules.Refuse("%s is losing its turns, and cannot defend.", c)
	case g.offGuard(c):
		return rules.Refuse("%s was caught unaware, and cannot defend before rolling initiative.", c)
	case !def.covers(kind) && def.verb == rules.Parry:
		return rules.Refuse("A parry works only against melee. Answer a ranged attack with /dodge or /take-hit.")
	case !def.covers(kind):
		return rules.Refuse("A full dodge works only against ranged attacks. Leave mode: out for a partial one.")
	case now.Choice == fullMove && now.BrokeRun:
		return rules.Refuse("%s has had the one dodge that a full move allows.", c)
	case now.Choice == fullMove && def != defense{verb: rules.Dodge}:
		return rules.Refuse("%s chose a full move this round, which allows only one partial /dodge.", c)
	case now.Choice == fullMove:
		return nil
	case now.Choice != unsettled && now.Choice != partial:
		return rules.Refuse("%s chose a %s this round, so has no defense against this.", c, now.Choice)
	case g.actionsLeft(c) == 0:
		return rules.Refuse("%s has no action left to defend with.", c)
	}
	return g.mayChoose(c, def.verb, def.choice())
}

func (g *game) Defenses(f *rules.Fight, q state.Question) []rules.Button {
	c := f.Combatant(q.Defender)
	options := make([]rules.Button, 0, 2)
	for _, def := range defenses {
		if def.full && f.IsQuiet() || !def.covers(q.Kind) || g.mayDefend(c, def, q.Kind) != nil { // a full one is never chosen unasked
			continue
		}
		stopping := min(max(20+g.defenseBonus(f, c, g.Blow, def).Total-g.Blow.Total, 0), 20) // faces of the d20
		o := rules.Button{Verb: def.verb, Label: def.label(), Chance: float64(stopping) / 20, Cost: g.price(f, c, def), Manual: def.full}
		if def.full {
			o.Args = inFull
		}
		options = append(options, o)
	}
	return options
}

// price says what a legal defense would spend.
func (g *game) price(f *rules.Fight, c *state.Combatant, def defense) string {
	if f.IsQuiet() {
		return "an action"
	}
	left := g.actionsLeft(c)
	switch {
	case g.chosen(c.ID) == fullMove:
		return "ends the run, and is this round's only defense"
	case def.full:
		return fmt.Sprintf("spends the whole round (%s), and %s", countActions(left), def.promise())
	}
	price := fmt.Sprintf("spends the slot at %s, leaving %s", slotCount(*g.Order.LastUnspent(c)), countActions(left-1))
	if g.chosen(c.ID) == unsettled && left > 1 {
		price += " (partial only)"
	}
	return price
}

func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	c, b, def := d.Actor, g.Blow, defenseOf(d)
	g.Blow = nil
	if d.Verb == rules.TakeHit {
		if q.ID == 0 { // nobody was asked, so no headline says so
			s.Note("%s takes the hit.", c)
		}
		g.wound(s, c, b)
		return nil
	}
	if err := g.mayDefend(c, def, b.Kind); err != nil {
		return err
	}
	if !s.IsQuiet() {
		s.Note("%s's %s %s.", c, names.Fold(def.label()), g.price(s.Fight, c, def))
	}
	if g.chosen(c.ID) == fullMove {
		// The ground already covered stands (H).
		g.record(c, func(now *conduct) { now.BrokeRun = true })
		delete(g.Runs, c.ID)
	} else {
		g.choose(c, def.choice(), g.Order.LastUnspent(c)) // (H)
	}
	g.resolve(s, c, b, def)
	return nil
}

// resolve rolls a defense that has been paid for. An attack that ties it still hits.
func (g *game) resolve(s *rules.Step, c *state.Combatant, b *blow, def defense) {
	roll := s.Die(20).Join(g.defenseBonus(s.Fight, c, b, def))
	if def.verb == rules.Dodge && b.Kind == state.Melee {
		g.record(c, func(now *conduct) { now.MeleeDodges++ })
	}
	report := state.Roll{Label: def.label(), Sum: roll, Versus: "attack", Against: s.Base("", b.Total), Verdict: "stopped"}
	if roll.Total == b.Total {
		report.Verdict = "hit (a tie)"
	} else if roll.Total < b.Total {
		report.Verdict = "hit"
	}
	s.Report(c, report)
	if roll.Total <= b.Total {
		g.wound(s, c, b)
	}
}

// defenseBonus is all that goes with the d20, for the roll and for the chance on its button alike.
func (g *game) defenseBonus(f *rules.Fight, c *state.Combatant, b *blow, def defense) *state.Sum {
	bonus := f.Sum()
	if def.verb == rules.Dodge {
		bonus.Add("dodge", f.Int(c, dodge))
		if b.Kind == state.Melee {
			bonus.Add("against melee", perMeleeDodge*(g.Conduct[c.ID].MeleeDodges+1))
		}
		return bonus.Join(b.Guard)
	}
	bonus.Add("parry", f.Int(c, parry))
	if armed := !f.InHand(c).Unarmed(); b.Armed && !armed {
		bonus.Add("unarmed against a weapon", unarmedParry)
	} else if armed && !b.Armed {
		bonus.Add("armed against unarmed", parryOfUnarmed)
	}
	return bonus.Join(b.Guard)
}
