package script

import (
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// meterWound counts damage before the rule wound takes it off, so that it is the same whether that drains a pool or climbs a ladder.
func (m *Machine) meterWound() {
	if m.Step == nil || m.Step.Meter == nil {
		return
	}
	if to := m.Target(); to != nil && !to.Down {
		m.Step.Meter.Damaged(m.dealer(), to, max(whole(m.get(m.std.damage).N), 0))
	}
}

func (m *Machine) inWoundOf(who *state.Combatant) bool {
	return m.Target() == who && m.has(m.std.absorbed)
}

// hurt takes from a pool. Unless that is part of a wound, which is counted already, health that is lost so is damage,
// and what I take from another pool of mine is spent.
func (m *Machine) hurt(who *state.Combatant, pool sheet.Stat, n int) {
	if meter := m.Step.Meter; meter != nil && !who.Down && !m.inWoundOf(who) {
		switch lost, vital := min(n, who.Pool(pool).N), m.Fight.System.Field(pool).Vital; {
		case vital && m.Me() != who:
			meter.Damaged(m.Me(), who, lost)
		case vital:
			meter.Damaged(m.dealer(), who, lost)
		case m.Me() == who:
			meter.Paid(who, pool, lost)
		}
	}
	m.Step.Hurt(who, pool, n)
}
