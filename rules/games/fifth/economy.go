package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file keeps the kinds of action that fifth.yaml declares.

func (g *game) Keeps(kind string) bool {
	p := part(kind)
	return p == action || p == bonusPart || p == reactionPart || p == movement
}

// Left counts movement in feet.
func (g *game) Left(f *rules.Fight, c *state.Combatant, kind string) (n int) {
	t, p := g.turnOf(c), part(kind)
	switch {
	case p == movement:
		return t.feetLeft(f, c)
	case p == reactionPart && !g.canReact(c):
		return 0
	case p == action:
		n = t.ExtraActions
	}
	if !t.spent(p) {
		n++
	}
	return n
}

// Spend takes from the turn what an action does. A weapon or a power says for itself which part that is.
func (g *game) Spend(m *script.Machine, kind string) {
	d := *m.Deed()
	performed, free := m.Performed()
	if !performed && g.takesExtraAction(m, d, part(kind)) {
		g.Turn.ExtraActions--
	}
	switch {
	case performed:
		g.payOutOfTurn(m, d, free)
	case d.Verb == rules.Attack && m.Weapon() != nil:
		m.Fail(g.spendAttack(m.Step, d, *m.Weapon()))
	case takesPower(d.Verb) && m.Power() != nil:
		castWith, again := repeats(m.Fight, d, *m.Power())
		slot, err := g.spendPower(m.Step, d, asPlayed(m.Fight, d, *m.Power()))
		m.Let(bindNumber("slot", max(slot, castWith)))
		m.Let(bindTruth("again", again))
		m.Fail(err)
	case replacesAttack(d.Verb):
		g.Turn.spendOn(d.Actor, unarmedStrike(m.Fight, d.Actor))
	case d.Actor != nil && part(kind) != movement: // a move counts its own feet
		g.Take(d.Actor, kind, 1)
	}
}

// takesExtraAction reports whether a deed needs an action of its own while attacks are left of the last. Those are not lost.
func (g *game) takesExtraAction(m *script.Machine, d rules.Deed, p part) bool {
	t := &g.Turn
	if t.ExtraActions == 0 || !t.Acted || d.Actor == nil || d.Actor.ID != t.Who {
		return false
	}
	var e sheet.Entry
	switch {
	case d.Verb == rules.Attack && m.Weapon() != nil:
		e = *m.Weapon()
	case takesPower(d.Verb) && m.Power() != nil:
		e = asPlayed(m.Fight, d, *m.Power())
	case replacesAttack(d.Verb):
		e = unarmedStrike(m.Fight, d.Actor)
	default:
		return p == action
	}
	return partOf(e) == action && !e.Has(minutes) && !follows(m.Fight, d.Actor, t.Attacks, e) && !g.isOffHand(m.Fight, d.Actor, e)
}

// payOutOfTurn spends the slot, use and charge of an action that a step performs, and nothing of anyone's turn.
func (g *game) payOutOfTurn(m *script.Machine, d rules.Deed, free bool) {
	g.Turn.OffHand = g.Turn.OffHand && d.Actor.ID != g.Turn.Who
	switch {
	case free:
	case m.Power() != nil:
		slot, err := g.pay(m.Step, d, *m.Power())
		m.Let(bindNumber("slot", slot))
		m.Fail(err)
	case m.Weapon() != nil:
		g.drain(d.Actor, *m.Weapon())
		m.Fail(m.Step.SpendUse(d.Actor, *m.Weapon()))
	}
}

// Take spends a reaction at any time, and the rest only in one's own turn.
func (g *game) Take(c *state.Combatant, kind string, n int) {
	switch p := part(kind); {
	case n <= 0:
	case p == reactionPart:
		g.react(c)
	case c.ID != g.Turn.Who:
	case p == movement:
		g.Turn.Moved += n
	default:
		g.Turn.spend(p)
	}
}

// canReact reports whether a combatant has its reaction, which comes back as its turn starts.
func (g *game) canReact(c *state.Combatant) bool {
	return c.Able() && hindrance(c) == "" && !slices.Contains(g.Reacted, c.ID) && !g.Tagged(c, "no-reactions") && !c.Tagged(noReactions)
}

func (g *game) react(c *state.Combatant) {
	g.Reacted = lists.With(lists.Without(g.Reacted, is(c)), c.ID)
}

// endReactionEffects ends those of one round as their caster's turn starts, and not where in the order they were cast.
func endReactionEffects(s *rules.Step, c *state.Combatant) {
	if len(c.Effects) > 0 {
		s.EndEffects(c, func(effect state.Effect) bool {
			e, _ := c.Entry(effect.Entry)
			return effect.Source == c.ID && e.Int(reaction) == 1 && e.Int(sheet.Rounds) == 1
		})
	}
}
