package script

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Check refuses what the action's file, a feature or the turn's budget forbids.
func (g *Game) Check(f *rules.Fight, d rules.Deed) error {
	a := g.program.action(d.Verb)
	if a == nil {
		return nil
	}
	c := g.begin(f, nil)
	c.check(a, c.hold(d))
	return c.end()
}

func (m *Machine) check(a *action, d *rules.Deed) {
	m.Fail(a.bind(m, d))
	if m.err == nil {
		m.game.checkBudget(m, a)
		a.check(m)
	}
	if m.err == nil {
		m.Fail(a.checkMeans(m, d))
	}
}

// Passes reports whether Check would pass a choice. A Run remembers that, unless the game has Go whose readings it cannot note.
func (g *Game) Passes(f *rules.Fight, who *state.Combatant, choice rules.Choice, how rules.Supposing) bool {
	if g.hosted() || !choice.Square.IsZero() {
		g.forgetInquiry()
		return g.host.Check(f, f.SilentDeed(who, &choice, how)) == nil
	}
	c := g.begin(f, nil)
	about := itsCheck + inquiry(how)
	if choice.Others != nil { // apart, as it reads more
		about += ofSeveral - itsCheck
	}
	memo := c.memoOf(who, &choice, about)
	if memo != nil {
		memo.given = readIDs(choice.Others)
	}
	verdict, known := c.recall(memo)
	if !known {
		verdict = c.remember(memo, who, func() float64 {
			for _, id := range choice.Others {
				c.noteCombatant(id)
			}
			return truthValue(c.passes(f.SilentDeed(who, &choice, how), choice.Entry))
		})
	}
	_ = c.end() // the verdict tells of it
	return verdict.Worth != 0
}

func (c call) passes(d rules.Deed, entry string) bool {
	a := c.game.program.action(d.Verb)
	if a == nil {
		return true
	}
	if c.noting() {
		c.noteEnginesChecks(a, &d, entry)
	}
	c.check(a, c.hold(d))
	return c.err == nil
}

// noteEnginesChecks notes what the engine reads in checking a deed, beyond the Builds of its actor and its target.
func (m *Machine) noteEnginesChecks(a *action, d *rules.Deed, entry string) {
	if a.means == byMovement {
		m.forgetTrail()
	}
	if a.means != byPower {
		return
	}
	e, owned := d.Actor.Entry(entry)
	prepare := m.game.program.hooks.prepare
	if !owned || e.Has(sheet.Cooldown) || e.Has(sheet.Summon) || e.Is(sheet.AtSquare|sheet.OnSelf) || e.IsArea() && !d.Actor.At.IsZero() || !prepare.unheard(m.game.program, d.Actor) {
		m.forgetTrail()
		return
	}
	for _, target := range d.Targets {
		m.noteRange(d, target, m.Fight.Farthest(&e))
	}
}

// noteRange has a check depend on whether its target is in range and in sight.
func (m *Machine) noteRange(d *rules.Deed, target *state.Combatant, reach int) {
	if m.noting() && !d.IgnoresRange() {
		m.notePair(pairQuestion{"range", target.ID, reach}, d.Actor, target, func(m *Machine, actor *state.Combatant) reading {
			return readTruth(m.Fight.InRange(actor, target, reach))
		})
	}
}

// MayTarget lets features refuse the target of a power, and then the rule may-target.
func (g *Game) MayTarget(f *rules.Fight, d rules.Deed, e sheet.Entry, target *state.Combatant) error {
	c := g.begin(f, nil)
	if c.calls > 1 {
		c.trail = c.callers[c.calls-2].trail
	}
	c.silent = d.Silent()
	c.letCombatant(c.std.me, d.Actor)
	c.letCombatant(c.std.actor, d.Actor)
	c.letWord(c.std.action, string(d.Verb))
	c.letCombatant(c.std.target, target)
	c.letGroup(c.std.targets, d.Targets)
	c.letEntry(c.std.power, c.prepared(d.Actor, &e))
	g.program.hooks.mayTarget(c.Machine)
	return c.end()
}
