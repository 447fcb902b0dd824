package script

import (
	"cmp"
	"reflect"
	"slices"

	"riposte/rules/dice"
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// Steps may run only because someone secret is in the fight: under an if that turns on it, or in its round of a loop.
// They are played, and unless they do something to anyone in sight, the table reads on as though it were not there.

// idleSteps do no more than tell and count, unless they call a rule or change a stat.
var idleSteps = []string{"if", "then", "do", "each", "let", "set", "add", "stop", "note", "explain", "warn"}

// A branch is one way on from an if.
type branch struct {
	steps step
	idle  bool // it only tells and counts
}

func (s scope) branch(compile func() step) branch {
	acts := s.acts
	return branch{compile(), s.acts == acts}
}

// noteChange has a set or an add count as acting, if it changes a stat or one of the engine's variables.
func (s scope) noteChange(place expr) {
	if place.counter == nil && (place.variable == nil || place.variable.slot < s.standardSlots) {
		s.acts++
	}
}

// An ifStep is an if, for a fight with secrets.
type ifStep struct {
	test     expr
	branches [2]branch // then, and else
	rest     branch    // the steps after it in its list, if there are any
	hasElse  bool
	refuses  bool // it decides what is legal
}

// follow tells the if that was compiled last, if that is the last of some steps, which come after it. Call its result once they are all there.
func (s scope) follow(steps *[]step) func() {
	f, from, acts := s.lastIf, len(*steps), s.acts
	s.lastIf = nil
	return func() {
		if f != nil && from < len(*steps) && s.acts == acts {
			f.rest = branch{sequence((*steps)[from:]...), true}
		}
	}
}

func refuses(steps []gamefile.Pair, otherwise *gamefile.Node) bool {
	return find(steps, "refuse") >= 0 || otherwise != nil && find(otherwise.Pairs, "refuse") >= 0
}

func (f *ifStep) run(m *Machine) signal {
	holds := f.test.truth(m)
	if f.refuses {
		holds = m.asKnownTo(cmp.Or(m.get(m.std.actor).Combatant, m.Me()), &f.test, holds)
	}
	if m.err != nil {
		return failed
	}
	taken := whole(truthValue(!holds))
	var a *aside
	if m.turnsOnSecret(&f.test, holds) {
		a = m.setAside(f.branches[1-taken])
	}
	sig := f.branches[taken].steps(m)
	if a != nil && (sig != next || !a.stops) {
		hidden := false
		for m.aside != a.outer {
			hidden = m.endAside(sig, m.top)
		}
		if hidden && sig == stopped && !a.stops && !a.acts && f.rest.idle { // the table reads on past the stop
			m.setAside(f.rest)
			m.endAside(next, m.top)
		}
	}
	if f.hasElse {
		m.leave(sig, taken)
	}
	return sig
}

func isSecret(c *state.Combatant) bool { return c != nil && c.Secret }

// tellsInSight reports whether the table will read the next lines.
func (m *Machine) tellsInSight() bool {
	return m.telling && m.guess == nil && m.playing() && !m.Step.DeedIsSecret() && !isSecret(m.Me())
}

// turnsOnSecret reports whether the table would read of a condition that has come out otherwise than it would without them.
func (m *Machine) turnsOnSecret(test *expr, holds bool) bool {
	return m.tellsInSight() && !isSecret(m.Target()) && m.publicTruth(test, holds) != holds
}

// publicTruth is what a condition that has just been worked out would be with nobody secret.
func (m *Machine) publicTruth(test *expr, holds bool) bool {
	if public, differs := m.publicValue(test, nil); differs {
		return public.N != 0
	}
	return holds
}

// asKnownTo is a condition on what someone may do. A player's goes by what they know, or its menus would tell them more.
func (m *Machine) asKnownTo(who *state.Combatant, test *expr, holds bool) bool {
	if m.keepsSecretsFrom(who) {
		return m.publicTruth(test, holds)
	}
	return holds
}

// keepsSecretsFrom is false where the steps are about a secret one itself.
func (m *Machine) keepsSecretsFrom(who *state.Combatant) bool {
	return m.guess == nil && who != nil && !m.Fight.GMPlays(who) && !isSecret(m.Me()) && !isSecret(m.Target()) && !isSecret(m.get(m.std.actor).Combatant)
}

// knownMembers is a group for a check to go through.
func knownMembers(group func(*Machine) []*state.Combatant) func(*Machine) []*state.Combatant {
	return func(m *Machine) []*state.Combatant {
		if m.secrets && m.keepsSecretsFrom(m.Me()) {
			return m.Fight.Public().Among(group(m))
		}
		return group(m)
	}
}

// An aside is steps that run only because of someone secret. It lasts to the end of its frame, unless it is ended before.
type aside struct {
	outer            *aside
	depth, firstLine int
	before           sight

	// What would have been, with nobody secret.
	acts, stops bool
	lines       []state.Event
	variables   map[int]publicBinding // by slot
	counts      counts
}

// sight is what the table can see of a fight.
type sight struct {
	combatants []*state.Combatant
	areas      []state.Area
	question   *state.Question
	waiting    int
}

func (m *Machine) sight() sight {
	f := m.Fight
	areas := slices.DeleteFunc(append([]state.Area{}, f.State.Areas...), func(a state.Area) bool { return f.AreaIsSecret(&a) })
	return sight{state.CloneCombatants(f.Public().Among(f.State.Combatants)), areas, f.State.Question, len(f.State.Questions)}
}

// noBranch is what stands in for steps that would not have run at all.
var noBranch = branch{nothing, true}

// setAside begins an aside. instead is what would have run in its place.
func (m *Machine) setAside(instead branch) *aside {
	s := m.Step
	a := &aside{outer: m.aside, depth: m.depth, firstLine: len(s.Resolution.Events), before: m.sight(), acts: !instead.idle, variables: map[int]publicBinding{}}
	task, top, source, remarks, real := m.taskState, m.top, s.Source, s.Remarks, m.latest
	m.unseeing(nil, func() {
		if instead.idle {
			m.secrets, m.aside, s.Source, s.Remarks = false, nil, dice.Seeded(0), nil
			a.stops = instead.steps(m) == stopped
		}
		for slot, b := range m.latest {
			if b != nil {
				was, differs := m.publicOf(cmp.Or(real[slot], &unset))
				a.variables[slot] = publicBinding{value: b.Value, counts: !differs || was.counts}
			}
		}
		a.counts = m.game.Counts
	})
	a.lines = slices.Clone(s.Resolution.Events[a.firstLine:])
	m.taskState, m.top, s.Source, s.Remarks, s.Resolution.Events = task, top, source, remarks, s.Resolution.Events[:a.firstLine]
	m.aside = a
	return a
}

// endAsides ends those of the frame that is being left.
func (m *Machine) endAsides(sig signal) {
	for m.aside != nil && m.aside.depth >= m.depth {
		m.endAside(sig, m.frame)
	}
}

// endAside ends the latest, and reports whether it is kept from the table. The variables from some place on the stack are about to end too.
func (m *Machine) endAside(sig signal, ending int) (hidden bool) {
	a, r := m.aside, &m.Step.Resolution
	m.aside = a.outer
	lines := r.Events[min(a.firstLine, len(r.Events)):]
	standsIn := a.acts && slices.ContainsFunc(lines, func(e state.Event) bool { return e.Roll != nil || e.Kind == state.EventHeadline })
	if sig != next && sig != stopped || standsIn || !reflect.DeepEqual(a.before, m.sight()) {
		return false
	}
	for i := range lines {
		lines[i].Secret = lines[i].Secret || lines[i].Kind != state.EventSay && lines[i].Role != state.RoleSwerve
	}
	r.Events = append(r.Events, a.lines...)
	for _, b := range m.latest {
		if b != nil && b.at < ending {
			a.keepPublic(m, b)
		}
	}
	m.showCounts(&a.counts)
	return true
}

// keepPublic has a variable read to the table as it would without the aside. The engine's own stay true, as the working shows them.
func (a *aside) keepPublic(m *Machine, b *binding) {
	v := m.game.program.bySlot[b.slot]
	public, bound := a.variables[b.slot]
	switch {
	case b.slot < m.game.program.standardSlots || v.typ == Combatant || v.typ == Group:
	case new(public.value.only(v.typ)).read() == new(b.only(v.typ)).read():
		delete(m.public, b)
	default:
		m.keepPublic(v, public.value, public.counts || !bound)
	}
}
