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

// Passes reports whether Check would pass a choice. A Run remembers that.
func (g *Game) Passes(f *rules.Fight, who *state.Combatant, choice rules.Choice, how rules.Supposing) bool {
	m := g.machineOfRun(f)
	var memo *memo
	if choice.Square.IsZero() {
		about := itsCheck + inquiry(how)
		if choice.Others != nil { // apart, as it reads more
			about += ofSeveral - itsCheck
		}
		memo = m.memoOf(who, &choice, about, m.summaryOf(who))
	}
	if memo != nil {
		memo.given = readIDs(choice.Others)
	}
	verdict, known := m.recall(memo)
	if !known {
		verdict = m.remember(memo, who, func() rules.Finding {
			d := f.SilentDeed(who, &choice, how)
			if m.noting() {
				m.noteEnginesChecks(who, &d, choice.Entry)
			}
			return rules.Finding{Worth: truthValue(g.host.Check(f, d) == nil)}
		})
	}
	return verdict.Worth != 0
}

// noteEnginesChecks notes what Go reads in checking a deed, beyond the Build and the summary of its actor.
func (m *Machine) noteEnginesChecks(who *state.Combatant, d *rules.Deed, entry string) {
	a := m.game.program.action(d.Verb)
	if a == nil || a.means == byMovement || a.means == byItself && m.game.hosted() {
		m.forgetTrail()
		return
	}
	e, owned := who.Entry(entry)
	if owned && m.game.hosted() && m.game.host.(Summarizer).ReadsMore(&e) {
		m.forgetTrail()
	}
	for _, target := range d.Targets {
		m.noteCombatant(target.ID)
		if !d.IgnoresRange() || a.means == byWeapon { // the gap may yet decide which weapon is meant
			m.noteRangeClass(who, target)
		}
	}
	if a.means != byPower {
		return
	}
	if !owned || e.Has(sheet.Cooldown) || e.Has(sheet.Summon) || e.Is(sheet.AtSquare|sheet.OnSelf) || e.IsArea() && !who.At.IsZero() ||
		!m.game.unheard(m.Fight, m.game.program.hooks.prepare, who) {
		m.forgetTrail()
		return
	}
	for _, target := range d.Targets {
		if !m.game.hosted() { // or its band tells
			m.noteRange(d, target, m.Fight.Farthest(&e))
		}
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
