package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// fates are what being down can come to. Each excludes the others.
var fates = []state.Condition{state.Dying, state.Stable, state.Dead}

func compileKnockOut(s scope, c *clause) step {
	var fate state.Condition
	if n := c.keys["as"]; n != nil {
		fate = state.Condition(s.choice(n, "way to be down called", "dying", "stable", "dead"))
		if !slices.Contains(s.system.Conditions, fate) {
			s.in(n).wrong("the game has no condition “%s”. List it under conditions.", fate)
		}
	}
	return acting(s.recipient(c.value), func(m *Machine, who *state.Combatant) {
		changes := fate != "" && !who.Is(fate) && !who.Is(state.Dead)
		if changes {
			clearFates(who)
			who.Mark(fate)
		}
		m.Step.KnockOut(who)
		if changes && who.Is(fate) { // unless what the fall set off has had its say
			m.Step.Note("%s is %s.", who, fate)
		}
	})
}

func clearFates(c *state.Combatant) {
	for _, fate := range fates {
		if c.Is(fate) {
			c.Unmark(fate)
		}
	}
}

// readHealth marks the pools that show as health although one can stand with them empty.
func (c *compiler) readHealth(n *gamefile.Node) {
	for _, name := range c.texts(n) {
		f := c.fields[keyOf(name)]
		switch {
		case f == nil || !f.IsPool() || f.Optional:
			c.unknown(n, "pool that everyone has called", name, c.poolNames())
		case !f.Vital:
			f.Vital, f.Survivable = true, true
		}
	}
}

// isDown is the game's own condition for being down.
func (p *program) isDown(f *rules.Fight, c *state.Combatant) bool {
	return gameOf(f).holds(f, c, p.down)
}

// figureSteps change what the game's own condition for being down may read, with no wound to have it looked at.
var figureSteps = []string{"set", "add", "improve", "apply", "remove"}

// mindingDown has such a step fell whoever then meets the condition, and raise whoever no longer does.
func (s scope) mindingDown(c *clause, body step) step {
	if s.down == nil || !slices.Contains(figureSteps, c.kind.name) {
		return body
	}
	return func(m *Machine) signal {
		if m.Step == nil {
			return body(m)
		}
		felled := lists.Only(m.Fight.State.Combatants, func(who *state.Combatant) bool { return who.Down && m.Fight.CannotStand(who) })
		sig := body(m)
		if sig != next || !m.playing() {
			return sig
		}
		for _, who := range m.Fight.State.Combatants {
			switch {
			case !m.count():
				return failed
			case !who.Down && m.Fight.CannotStand(who):
				m.Step.KnockOut(who)
			case slices.Contains(felled, who) && !who.Is(state.Dead):
				rules.Revive(m.Step, who)
			}
		}
		return next
	}
}

// A tally is a combatant's number that changes with no event of its own.
type tally struct {
	name  string
	owner func(*Machine) *state.Combatant
}

// tellingHarm has a change say how it moved a tally that the game's condition for being down reads, such as wounds.
func (s scope) tellingHarm(place expr, change func(*Machine)) func(*Machine) {
	if place.tally == nil || place.typ != Number || !s.downReads(place.tally.name) {
		return change
	}
	isHarm := s.harm == keyOf(place.tally.name) && !s.downReads(string(s.vital))
	return func(m *Machine) {
		who := place.tally.owner(m)
		if who == nil || !m.telling && (m.Step == nil || m.Step.Meter == nil) {
			change(m)
			return
		}
		was := place.number(m)
		change(m)
		by, wounding := whole(place.number(m)-was), m.inWoundOf(who)
		if isHarm && by > 0 && !wounding && m.Step.Meter != nil {
			m.Step.Meter.Damaged(m.dealer(), who, by)
		}
		if m.telling && by != 0 {
			m.Step.NoteTally(who, place.tally.name, by, isHarm && (s.system.NoHealth || !wounding))
		}
	}
}

func (c *compiler) downReads(name string) bool {
	return strings.Contains(wordsIn(c.file.Get("down"), everyNode), spaced(name))
}
