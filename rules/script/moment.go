package script

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/state"
)

// A moment is something that happens to a combatant, its subject, and that features can act on.
type moment struct {
	routine
	index     int // among the program's
	handlers  []*handler
	keys      pathKeys       // of those
	watched   bool           // a handler is for others than the subject
	offers    bool           // some of them are optional
	first     int            // the number of its first handler
	announced bool           // by the engine, or by some step
	wanted    *gamefile.Node // where a feature first asks for it
}

// A handler is a feature's steps for one moment.
type handler struct {
	feature *feature
	moment  *moment
	pathKey int
	of      audience
	body    step
	offer   *offer // its terms, if it has any

	eachEffect bool // of several effects of one name, not only the strongest has it run
}

// An audience says whose moments a feature hears of.
type audience string

const (
	ofMe     audience = "me"
	ofAlly   audience = "ally"
	ofEnemy  audience = "enemy"
	ofAnyone audience = "anyone"
)

func (a audience) hears(bearer, subject *state.Combatant) bool {
	switch a {
	case ofAlly:
		return bearer.Side == subject.Side && bearer != subject
	case ofEnemy:
		return bearer.Side != subject.Side
	}
	return true
}

// A momentKind is a moment that every game has.
type momentKind struct{ name, help string }

var momentKinds = []momentKind{
	{"fight-start", "the fight has started, or I have joined it"},
	{"round-start", "a round has been laid out"},
	{"round-end", "a round is over"},
	{"turn-start", "my turn comes up, even if I am down"},
	{"ready", "the same, once what ticks has ticked"},
	{"turn-end", "my turn is over"},
	{prepareMoment, "my `power` is about to be aimed; steps may only check, `refuse` and `alter` it"},
	{"attempt", "I am about to do an `action`; steps may only check, and `refuse`"},
	{"attempt-against", "the same, by `actor`, where I am a target"},
	{"action", "my `action` has been announced and paid for; `cancel` ends it"},
	{"after-action", "it is over"},
	{"before-roll", "I am about to roll; the place for `advantage`"},
	{"roll", "my dice have fallen; `add` changes the total before anyone sees it"},
	{"after-roll", "the table has seen the outcome; `add` and `reroll` have it judged again"},
	{"before-roll-against", "as `before-roll`, where I am the roller's target"},
	{"roll-against", "as `roll`, where I am the target"},
	{"after-roll-against", "as `after-roll`, where I am the target"},
	{rollingDamage, "I am about to `roll-damage`"},
	{"deal-damage", "I have rolled `damage`"},
	{"before-damage", "`damage` is about to be dealt to me; the place for `redirect`"},
	{"take-damage", "`damage` from `attacker` is about to reach me; the place for armor"},
	{"damaged", "I have taken `damage`"},
	{"dealt-damage", "`target` has taken my `damage`"},
	{"heal", "I am about to regain `healing`"},
	{"landed", "my power has landed on those `struck`"},
	{"down", "I have fallen"},
	{"up", "I have got up again"},
	{"leave", "I have left the fight"},
	{"stunned", "an effect now has me lose my turns"},
	{"condition-end", "the condition that `effect` names has been taken off me"},
	{"take-effect", "the effect or condition that `effect` names is about to be put on me by `actor`; `cancel` makes me immune"},
	{"effect-start", "it has been put on me"},
	{"effect-end", "it has ended"},
	{ownStart, "this feature's own effect has been put on me"},
	{ownEnd, "this feature's own effect has ended"},
	{"before-move", "I am about to move; on a map, `left-behind` are those whose side that takes me from"},
	{ownEnter, "I have moved, or been moved, into this feature's own area"},
	{ownExit, "and out of it"},
	{"before-long-rest", "I am about to have a long rest, and `effect` names any that keeps it from healing me; with `cancel` it gives me nothing"},
	{"short-rest", "I have had a short rest, and have back the pools and uses that it restores"},
	{"long-rest", "the same, of a long one"},
	{ownTread, "I have moved, or been moved, onto one more of its squares"},
	{"moved", "I have moved"},
	{string(rules.Pushed), "I have been pushed"},
	{string(rules.Pulled), "or pulled"},
	{string(rules.Teleported), "or have teleported"},
}

func isUsualMoment(name string) bool {
	return slices.ContainsFunc(momentKinds, func(k momentKind) bool { return k.name == name })
}

func (c *compiler) moment(name string) *moment {
	mo := c.moments[name]
	if mo == nil {
		mo = &moment{index: len(c.moments)}
		mo.name, mo.body = "moment "+name, mo.fire
		mo.announced = isUsualMoment(name)
		c.moments[name], c.routines[mo.name] = mo, &mo.routine
	}
	return mo
}

// announce is the step that has features act on a moment. If one cancels it, the rule around the step stops.
// It is nil if none listens.
func (s scope) announce(name string, subject func(*Machine) *state.Combatant) step {
	mo := s.moment(name)
	mo.announced = true
	if len(mo.handlers) == 0 {
		return nil
	}
	return func(m *Machine) signal {
		var who *state.Combatant
		first := 0
		if !m.resuming() {
			who = subject(m)
			if mo.surelyUnheard(m, who) {
				return next
			}
			first = mo.nextHandler(m, who, 0)
			if first == len(mo.handlers) {
				return next
			}
		}
		outer, fresh := m.enter()
		if fresh {
			m.letCombatant(m.std.subject, who)
		} else {
			who = m.first().Combatant
			first = mo.nextHandler(m, who, mo.resumedAt(m))
		}
		sig := m.exit(outer, mo.fireFrom(m, who, first))
		if sig == cancelled {
			return stopped
		}
		return sig
	}
}

// fire runs the handlers in the order of the file. The subject must be the frame's first variable.
func (mo *moment) fire(m *Machine) signal {
	subject := m.first().Combatant
	return mo.fireFrom(m, subject, mo.nextHandler(m, subject, mo.resumedAt(m)))
}

// inOffers is the position of a moment that has run its automatic handlers.
const inOffers = 1

// resumedAt is the place of the handler in which the moment paused, or 0 if it is only starting.
func (mo *moment) resumedAt(m *Machine) int {
	if !m.resuming() {
		return 0
	}
	return mo.placeOf(m.position())
}

// placeOf is past the last handler for a key that none has.
func (mo *moment) placeOf(key int) int {
	if place, found := mo.keys[key]; found {
		return place
	}
	return len(mo.handlers)
}

func (mo *moment) fireFrom(m *Machine, subject *state.Combatant, first int) signal {
	for i := first; i < len(mo.handlers); i = mo.nextHandler(m, subject, i+1) {
		if mo.handlers[i].optional() {
			continue
		}
		if sig := mo.handlers[i].run(m, subject); sig != next {
			return m.leave(sig, mo.handlers[i].pathKey)
		}
	}
	if !mo.offers {
		return next
	}
	return m.leave(mo.offer(m, subject), inOffers)
}

func (h *handler) run(m *Machine, subject *state.Combatant) signal {
	bearers := m.Fight.State.Combatants
	if h.of == ofMe {
		bearers = alone(subject)
	}
	for i := m.position(); i < len(bearers) || m.resuming(); i++ {
		if !m.resuming() && !h.isFor(bearers[i], subject) {
			continue
		}
		var bearer *state.Combatant
		if i < len(bearers) {
			bearer = bearers[i]
		}
		if sig := h.runFor(m, bearer); sig != next && sig != stopped {
			return m.leave(sig, i)
		}
	}
	return next
}

// isFor leaves out a watcher who cannot act, or who is secret and would show itself.
func (h *handler) isFor(bearer, subject *state.Combatant) bool {
	if h.of != ofMe && (subject == nil || !h.of.hears(bearer, subject) || bearer != subject && (!bearer.Able() || bearer.Secret || subject.Secret)) {
		return false
	}
	return h.borneBy(bearer)
}

// checkMoments refuses a feature that waits for what never happens.
func (c *compiler) checkMoments() {
	faulty := len(c.faults) > 0
	for _, name := range slices.Sorted(maps.Keys(c.moments)) {
		if mo := c.moments[name]; !mo.announced && mo.wanted != nil && (!faulty || !ofARoll(name)) {
			c.unknownMoment(name, mo.wanted)
		}
	}
}

// ofARoll is true of a moment that may be missing only because its roll has a fault.
func ofARoll(moment string) bool { return strings.Contains(moment, "-roll") }

func (c *compiler) unknownMoment(name string, at *gamefile.Node) {
	var announced []string
	for _, kind := range momentKinds {
		announced = append(announced, kind.name)
	}
	for name, mo := range c.moments {
		if mo.announced {
			announced = append(announced, name)
		}
	}
	c.unknown(at, "moment", name, announced)
}

// momentScope sets a scope up for the steps of a moment.
func (s scope) momentScope(name string) (_ scope, afterRoll bool) {
	rolled := strings.HasSuffix(name, "roll") || strings.HasSuffix(name, "roll-against")
	switch {
	case rolled && !strings.HasPrefix(name, "before-"):
		s.subject = s.std.roll
	case strings.HasSuffix(name, "-damage") || name == "damaged":
		s.subject = s.local("damage", Number)
	case name == "heal":
		s.subject = s.local("healing", Number)
	}
	s.pure, s.toMe, s.on = onlyChecks(name), true, name
	return s, rolled && strings.HasPrefix(name, "after-")
}

func onlyChecks(moment string) bool {
	return strings.HasPrefix(moment, "attempt") || moment == prepareMoment
}

// Trigger has features act on one of a combatant's moments, as a task of its own. Whatever it asks waits behind open questions.
func (g *Game) Trigger(s *rules.Step, name string, subject *state.Combatant, variables ...Binding) {
	g.trigger(s, g.program.moments[name], subject, call.play, variables...)
}

func (g *Game) trigger(s *rules.Step, mo *moment, subject *state.Combatant, how func(call, *routine), variables ...Binding) {
	if mo == nil || len(mo.handlers) == 0 || len(g.Tasks) == 0 && g.unheard(s.Fight, mo, subject) {
		return
	}
	c := g.begin(s.Fight, s)
	c.unbind(c.task)
	c.letCombatant(c.std.subject, subject)
	c.letCombatant(c.std.actor, c.wasActor)
	c.letGroup(c.std.about, subject.AsList())
	c.bind(variables)
	how(c, &mo.routine)
}
