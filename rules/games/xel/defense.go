package xel

import (
	"fmt"

	"riposte/rules"
	"riposte/rules/state"
)

// A defense is a dodge or a parry, partial or full, by the word that the file gives to may-defend, price and defend-with.
// Any other word is a partial one.
type defense string

const plainDodge defense = "dodge"

func isDefense(verb state.VerbName) bool { return verb == rules.Dodge || verb == rules.Parry }

func defenseOf(d rules.Deed) defense {
	switch {
	case !saysFull(d):
		return defense(d.Verb)
	case d.Verb == rules.Dodge:
		return defense(fullDodge)
	}
	return defense(fullParry)
}

func (def defense) choice() choice {
	if ch := choice(def); ch == fullDodge || ch == fullParry {
		return ch
	}
	return partial
}

// answersOnly reports whether a deed is a partial defense, which cannot be made ahead of an attack.
func answersOnly(d rules.Deed) bool { return isDefense(d.Verb) && !saysFull(d) }

func nothingToAnswer(verb state.VerbName) error {
	return rules.Refuse("A partial %s answers one attack, and none is waiting. /orders sets one for attacks to come, "+
		"and on your turn /%s mode:full gives it the whole round.", verb, verb)
}

func (g *game) checkBrace(d rules.Deed) error {
	if !g.fresh(d.Actor) {
		return rules.Refuse("A %s takes all of a round's actions, and %s has spent one already. It can be made next round.", defenseOf(d).choice(), d.Actor)
	}
	return nil
}

// promise says what a full defense does for the rest of the round.
func (ch choice) promise() string {
	if ch == fullDodge {
		return "is rolled against every ranged attack this round, but makes melee attacks easier"
	}
	return "is rolled against every melee attack this round"
}

// whyDefenseless follows the name of someone who cannot be asked for any defense. It is empty for anyone else.
func (g *game) whyDefenseless(c *state.Combatant) string {
	const noDefense = " this round, so has no defense against this."
	switch chosen := g.chosen(c); {
	case c.LosesTurns():
		return "is losing its turns, and cannot defend."
	case g.offGuard(c):
		return "was caught unaware, and cannot defend before rolling initiative."
	case chosen == fullMove && g.flag(c, brokeRun):
		return "has had the one dodge that a full move allows."
	case chosen == fullMove:
		return ""
	case chosen == fullAttack:
		return "chose a full attack" + noDefense
	case chosen == fullDodge:
		return "chose a full dodge" + noDefense
	case chosen == fullParry:
		return "chose a full parry" + noDefense
	case g.actionsLeft(c) == 0:
		return "has no action left to defend with."
	}
	return ""
}

// takesEveryHit reports whether someone holds no full defense, and has orders to make no other.
func (g *game) takesEveryHit(f *rules.Fight, c *state.Combatant) bool {
	return defense(g.chosen(c)).choice() == partial && f.OrderAgainst(c, state.Melee) == state.Take && f.OrderAgainst(c, state.Ranged) == state.Take
}

// errNeverUnasked spares a quiet run the odds of a full defense, which no standing order picks.
var errNeverUnasked = rules.Refuse("A full defense is never made unasked.")

// mayDefend refuses a defense that the round has no room for.
func (g *game) mayDefend(f *rules.Fight, c *state.Combatant, def defense) error {
	if def.choice() != partial && f.IsQuiet() {
		return errNeverUnasked
	}
	switch why, runs := g.whyDefenseless(c), g.chosen(c) == fullMove; {
	case why != "":
		return rules.Refuse("%s %s", c, why)
	case runs && def != plainDodge:
		return rules.Refuse("%s chose a full move this round, which allows only one partial /dodge.", c)
	case runs:
		return nil
	}
	return g.mayChoose(c, state.VerbName(def), def.choice())
}

// price says what a legal defense would spend.
func (g *game) price(c *state.Combatant, def defense) string {
	left := g.actionsLeft(c)
	switch {
	case g.chosen(c) == fullMove:
		return "ends the run, and is this round's only defense"
	case def.choice() != partial:
		return fmt.Sprintf("spends the whole round (%s), and %s", countActions(left), def.choice().promise())
	case left == 0:
		return "spends nothing"
	}
	price := fmt.Sprintf("spends the slot at %s, leaving %s", slotCount(*g.LastUnspent(c)), countActions(left-1))
	if g.chosen(c) == unsettled && left > 1 {
		price += " (partial only)"
	}
	return price
}

// defendWith pays for a defense with the last unused slot (H), or with a run. The ground already covered stands (H).
func (g *game) defendWith(s *rules.Step, c *state.Combatant, def defense) {
	if !s.IsQuiet() {
		s.Explain("%s's %s %s.", c, string(def), g.price(c, def))
	}
	if g.chosen(c) == fullMove {
		g.setFlag(c, brokeRun, true)
		g.setNumber(c, running, 0)
		return
	}
	if slot := g.LastUnspent(c); slot != nil {
		slot.Spent = true
	}
	g.choose(c, def.choice())
}

// Defenses offers the file's full defenses as modes of /dodge and /parry.
func (g *game) Defenses(f *rules.Fight, q state.Question) []rules.Button {
	options := g.Game.Defenses(f, q)
	for i := range options {
		switch o := &options[i]; o.Verb {
		case fullDodgeAnswer:
			o.Verb, o.Args = rules.Dodge, inFull
		case fullParryAnswer:
			o.Verb, o.Args = rules.Parry, inFull
		default:
		}
	}
	return options
}

func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	switch {
	case d.Verb == rules.TakeHit && q.ID == 0 && q.Asked == 0 && q.Attacker != q.Defender: // nobody was asked, so no headline says so
		s.Explain("%s takes the hit.", d.Actor)
	case d.Verb == rules.Dodge && saysFull(d):
		d.Verb = fullDodgeAnswer
	case d.Verb == rules.Parry && saysFull(d):
		d.Verb = fullParryAnswer
	}
	return g.Game.Defend(s, q, d)
}
