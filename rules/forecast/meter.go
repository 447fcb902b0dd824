package forecast

import (
	"slices"

	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A meter adds up one fight's damage and spending, in memory that the next fight uses again.
type meter struct {
	run      *play.Run
	cast     []state.ID
	accounts []account // by combatant
}

// An account is what one of the cast has done in a fight.
type account struct {
	own, summons exchange
	spent        []outlay
}

type exchange struct{ dealt, taken int }

// A resource is either a pool or an entry.
type resource struct {
	pool  sheet.Stat
	entry string
}

type outlay struct {
	resource
	n int
}

func newMeter(cast []*state.Combatant) meter {
	return meter{cast: state.IDs(cast), accounts: make([]account, len(cast))}
}

func (m *meter) reset() {
	for i := range m.accounts {
		m.accounts[i] = account{spent: m.accounts[i].spent[:0]}
	}
}

// Damaged credits a dealer only with what enemies take.
func (m *meter) Damaged(by, to *state.Combatant, n int) {
	if e := m.exchangeOf(to); e != nil {
		e.taken += n
	}
	if by == nil || by.Side == to.Side {
		return
	}
	if e := m.exchangeOf(by); e != nil {
		e.dealt += n
	}
}

// exchangeOf counts whoever came later among the summons of the one of the cast who began that.
func (m *meter) exchangeOf(c *state.Combatant) *exchange {
	if i := slices.Index(m.cast, c.ID); i >= 0 {
		return &m.accounts[i].own
	}
	for ; c != nil; c = m.run.Combatant(c.Summoned.By) {
		if i := slices.Index(m.cast, c.Summoned.By); i >= 0 {
			return &m.accounts[i].summons
		}
	}
	return nil
}

func (m *meter) Paid(c *state.Combatant, pool sheet.Stat, n int) { m.spend(c, resource{pool: pool}, n) }

func (m *meter) Used(c *state.Combatant, entry string) { m.spend(c, resource{entry: entry}, 1) }

func (m *meter) spend(c *state.Combatant, what resource, n int) {
	who := slices.Index(m.cast, c.ID)
	if who < 0 || n <= 0 {
		return
	}
	a := &m.accounts[who]
	if i := slices.IndexFunc(a.spent, func(o outlay) bool { return o.resource == what }); i >= 0 {
		a.spent[i].n += n
	} else {
		a.spent = append(a.spent, outlay{what, n})
	}
}
