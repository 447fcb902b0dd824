package script

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/grid"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A Delayed is a power that has been aimed and paid for, and lands later. Each combatant has at most one.
type Delayed struct {
	Caster  state.ID         `json:"caster"`
	Entry   string           `json:"entry"`
	Targets []state.ID       `json:"targets"`
	Aim     grid.Square      `json:"aim,omitzero"`
	Hostile bool             `json:"hostile,omitempty"`
	Agreed  *state.Catchment `json:"agreed,omitempty"` // of an area that was planned, which catches no other friend
}

func delaySteps() []stepKind {
	return []stepKind{
		{name: "delay", form: "delay: rounds", keys: []string{"like"}, compile: compileDelay,
			help: "keeps the `power` as it was aimed, as my `delayed` one; tactics weigh it by the steps of `like`, or else `land`, less for each round"},
		{name: "release", form: "release: words", keys: []string{"held"}, compile: compileRelease,
			help: "makes my delayed power the `power` again, and announces it; a planned area that would now catch a friend is `held`, and the rule stops"},
		{name: "give-up", form: "give-up", help: "forgets my delayed power", compile: func(scope, *clause) step {
			return acting((*Machine).Me, func(m *Machine, me *state.Combatant) { m.game.forgetDelayed(me) })
		}},
	}
}

func delayWords() []word {
	return []word{
		{name: "delayed", help: "my power that is still to land, if any", personal: true, compile: inFight(func(s scope, _ *formula.Node) expr {
			me := s.self()
			e := entryExpr(func(m *Machine) *sheet.Entry {
				c := me(m)
				if d := m.game.delayedBy(c); d != nil {
					return m.entryOf(c, d.Entry)
				}
				return nil
			})
			e.given = func(m *Machine) bool { return len(m.game.Delayed) > 0 && m.game.delayedBy(me(m)) != nil }
			return e
		})},
		{name: "delayed-in-vain", help: "whether all its targets have left, or have fallen if it is hostile", personal: true,
			compile: inFight(func(s scope, _ *formula.Node) expr {
				me := s.self()
				return truthExpr(func(m *Machine) bool {
					d := m.game.delayedBy(me(m))
					return d != nil && d.Aim.IsZero() && len(d.Targets) > 0 &&
						!slices.ContainsFunc(m.Fight.Present(d.Targets), func(target *state.Combatant) bool { return !d.Hostile || !target.Down })
				})
			})},
	}
}

func (g *Game) delayedBy(c *state.Combatant) *Delayed {
	for i := range g.Delayed {
		if c != nil && g.Delayed[i].Caster == c.ID {
			return &g.Delayed[i]
		}
	}
	return nil
}

func (g *Game) forgetDelayed(c *state.Combatant) {
	g.Delayed = slices.DeleteFunc(slices.Clone(g.Delayed), func(d Delayed) bool { return d.Caster == c.ID })
}

func compileDelay(s scope, c *clause) step {
	keep, rounds := acting((*Machine).Me, delay), s.optional(c.value, Number, "1").number
	landing := framed(nil, new(s.inner().block(cmp.Or(c.keys["like"], scalar("land", s.at)))))
	return func(m *Machine) signal {
		if m.guess == nil || !m.has(m.std.power) {
			return keep(m)
		}
		before, turns := m.guess.harm, 1+max(rounds(m), 0)
		sig := landing(m)
		m.guess.harm = before + (m.guess.harm-before)/turns
		return sig
	}
}

func delay(m *Machine, me *state.Combatant) {
	if !m.has(m.std.power) {
		return
	}
	p := m.power()
	d := Delayed{Caster: me.ID, Entry: p.Name, Targets: state.IDs(p.Targets), Aim: p.Aim, Hostile: p.Hostile()}
	if m.deed != nil && m.deed.Input == state.Planned && !p.Aim.IsZero() {
		d.Agreed = m.Step.Catchment(p)
	}
	m.game.forgetDelayed(me)
	m.game.Delayed = append(m.game.Delayed, d)
}

func compileRelease(s scope, c *clause) step {
	doing, held := s.message(c.value), s.block(c.keys["held"])
	return func(m *Machine) signal {
		if !m.resuming() {
			me := m.Me()
			d := m.game.delayedBy(me)
			if d == nil || !m.playing() {
				return stopped
			}
			m.game.forgetDelayed(me)
			if m.releaseDelayed(me, d, doing) {
				return next
			}
		}
		if sig := held(m); sig != next {
			return sig
		}
		return stopped
	}
}

// releaseDelayed aims a delayed power as things now stand, and reports whether it lands.
func (m *Machine) releaseDelayed(me *state.Combatant, d *Delayed, doing text) (lands bool) {
	s, e := m.Step, m.entryOf(me, d.Entry)
	p := rules.Power{Entry: *e, User: me, Targets: s.Present(d.Targets)}
	about := p.Targets
	if !d.Aim.IsZero() && !me.At.IsZero() {
		p.Aim, about = d.Aim, nil
		p.Targets = s.Caught(p)
	}
	m.letEntry(m.std.power, e)
	m.letCombatant(m.std.actor, me)
	m.letGroup(m.std.about, about)
	m.playing()
	if d.Agreed != nil && !p.Aim.IsZero() {
		var err error
		if p.Aim, err = play.SpareFriends(s, p, nil, d.Agreed, func(grid.Square) bool { return true }); err != nil {
			play.HoldPower(s, p, err)
			return false
		}
		p.Targets = s.Caught(p)
	}
	m.letGroup(m.std.targets, p.Targets)
	m.let(m.std.aim, Value{Square: p.Aim})
	if d.Hostile {
		s.Reveal(me)
	}
	m.announcePower(doing)
	return true
}
