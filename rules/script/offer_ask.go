package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// offersName is that of every question which offers features.
const offersName state.VerbName = "features"

func (h *handler) optional() bool { return h.offer != nil && !h.offer.automatic }

func (h *handler) borneBy(c *state.Combatant) bool {
	if h.offer != nil {
		return h.offer.borneBy(c)
	}
	return h.feature.borneBy(c)
}

// offered reports whether a combatant has a handler's feature, and is in a state to choose it.
func (h *handler) offered(bearer, subject *state.Combatant) bool {
	switch {
	case !h.optional() || h.of == ofMe && bearer != subject:
		return false
	case !h.offer.whileDown && rules.CannotAct(bearer):
		return false
	}
	return h.isFor(bearer, subject)
}

// offer follows a moment's automatic handlers: the subject, and then each of the others, has one question for all of theirs.
// An appraisal counts on none of it.
func (mo *moment) offer(m *Machine, subject *state.Combatant) signal {
	var bearers []*state.Combatant
	if !m.resuming() {
		if m.Step == nil {
			return next
		}
		bearers = mo.bearers(m, subject)
		if bearers == nil {
			return next
		}
	}
	outer, fresh := m.enter()
	if fresh {
		m.letGroup(m.std.loop, bearers)
	}
	bearers = m.first().Group
	for i := m.position(); i < len(bearers); i++ {
		if sig := mo.offerTo(m, bearers[i], subject); sig != next {
			return m.exit(outer, m.leave(sig, i))
		}
	}
	if mo == m.game.program.moments["action"] && subject != nil && subject.Down { // struck down before it could go on
		return m.exit(outer, cancelled)
	}
	return m.exit(outer, next)
}

func (mo *moment) bearers(m *Machine, subject *state.Combatant) (bearers []*state.Combatant) {
	all := m.Fight.State.Combatants
	if subject != nil && subject.Cached() && !m.mayBeWatched(m.Fight, mo) && m.Fight.Combatant(subject.ID) == subject {
		all = subject.AsList()
	}
	for _, c := range all {
		switch {
		case !mo.offersAny(m, c, subject):
		case c == subject:
			bearers = slices.Insert(bearers, 0, c)
		default:
			bearers = append(bearers, c)
		}
	}
	return bearers
}

func (mo *moment) offersAny(m *Machine, c, subject *state.Combatant) bool {
	known := m.game.program.derived(c)
	if known == nil {
		return slices.ContainsFunc(mo.handlers, func(h *handler) bool { return h.offered(c, subject) })
	}
	list, offered := known.handlers[mo.index], func(i int) bool { return mo.handlers[i].offered(c, subject) }
	return list != nil && (c == subject && slices.ContainsFunc(list.own, offered) || slices.ContainsFunc(list.others, offered))
}

// offerTo asks again after each feature that is taken, until none is left or the bearer declines.
func (mo *moment) offerTo(m *Machine, bearer, subject *state.Combatant) signal {
	if bearer == nil && !m.resuming() {
		return next
	}
	outer, fresh := m.enter()
	if fresh {
		m.letCombatant(m.std.me, bearer)
		m.let(m.std.taken, none)
	}
	for m.count() {
		var i int
		var args state.Args
		if key := m.position(); key != 0 {
			i = mo.placeOf(key)
		} else {
			var sig signal
			i, args, sig = mo.hear(m, subject)
			if i < 0 {
				return m.exit(outer, m.leave(sig, 0))
			}
		}
		if sig := mo.take(m, i, args); sig != next && sig != stopped {
			return m.exit(outer, m.leave(sig, mo.handlers[i].pathKey))
		}
	}
	return m.exit(outer, failed)
}

func (mo *moment) take(m *Machine, i int, args state.Args) signal {
	if i >= len(mo.handlers) || !mo.handlers[i].optional() {
		return next
	}
	h := mo.handlers[i]
	if !m.resuming() {
		m.letWord(m.std.taken, m.get(m.std.taken).Word+takenMark(h.offer))
		h.offer.dropRider(m)
	}
	outer, fresh := m.enter()
	if fresh {
		h.offer.bind(m, m.Me())
		for _, o := range h.offer.answer.options {
			if !h.offer.rider { // or it would read what was typed with the action that it answers
				m.let(o.variable, none)
			}
		}
		h.offer.answer.bindOptions(m, args)
	}
	return m.exit(outer, h.body(m))
}

func takenMark(o *offer) string { return "(" + string(o.answer.verb.Name) + ")" }

// open lists the handlers that me may choose now, by their places among the moment's.
func (mo *moment) open(m *Machine, subject *state.Combatant) (open []int) {
	me := m.Me()
	if me == nil {
		return nil
	}
	for _, i := range mo.placesFor(m.game.program, me) {
		h := mo.handlers[i]
		if !h.offered(me, subject) || strings.Count(m.get(m.std.taken).Word, takenMark(h.offer)) >= h.offer.times {
			continue
		}
		if slices.ContainsFunc(open, func(j int) bool { return mo.handlers[j].feature == h.feature }) {
			continue
		}
		m.within(h.offer, func() {
			if h.offer.payable(m) && h.offer.holds(m) && (!m.secrets || m.asKnownTo(m.Me(), new(truthExpr(h.offer.holds)), true)) {
				open = append(open, i)
			}
		})
	}
	return open
}

// within works something out with an offer's variables. It may be called as a task resumes, so it begins no stored frame.
func (m *Machine) within(o *offer, do func()) {
	outer := m.frame
	m.frame = m.mark()
	o.bind(m, m.Me())
	do()
	m.unbind(m.frame)
	m.frame = outer
}

func (mo *moment) buttons(m *Machine, open []int) (legal []rules.Button) {
	for _, i := range open {
		o := mo.handlers[i].offer
		m.within(o, func() {
			plain := rules.Button{Verb: o.answer.verb.Name, Label: o.feature.name, Manual: !o.picked(m)}
			if m.Step == nil { // a person is to read them
				plain.Cost = o.price(m)
			}
			legal = append(append(legal, plain), o.answer.refinements(m, plain)...)
		})
	}
	return legal[:min(len(legal), maxAnswers)]
}

func (mo *moment) offerText(m *Machine, open []int) string {
	var texts []string
	for _, i := range open {
		o := mo.handlers[i].offer
		m.within(o, func() {
			if text := o.text.plain(m); text != "" && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		})
	}
	if r := m.rolling(); texts == nil && r != nil && isBeforeVerdict(mo.name) { // nothing yet shows which roll it is about
		m.asRoller(func() { texts = []string{"The roll is: " + r.label.plain(m) + "."} })
	}
	return markdown.Shorten(strings.Join(texts, " "), maxText)
}

func isBeforeVerdict(moment string) bool {
	return strings.HasSuffix(strings.TrimSuffix(moment, "-against"), "roll") && !strings.Contains(moment, "after-")
}

// hear gives the place of the handler that is chosen, with its options, or else -1 and how the asking ends.
func (mo *moment) hear(m *Machine, subject *state.Combatant) (chosen int, args state.Args, sig signal) {
	heard, open := m.reply, mo.open(m, subject)
	m.reply = nil
	var answer *rules.Deed
	switch {
	case heard != nil && heard.listing:
		heard.legal = mo.buttons(m, open)
		return -1, nil, paused
	case heard != nil && heard.dropped && m.actorIsOut():
		return -1, nil, failed
	case heard != nil && heard.dropped: // which counts as declining
		return -1, nil, next
	case heard != nil:
		answer = heard.deed
	case open == nil:
		return -1, nil, next
	default:
		if i := mo.namedRider(m, open); i >= 0 {
			return i, nil, next
		}
		q := m.namedQuestion(m.Me())
		q.Name, q.Offer = offersName, true
		answer = m.settle(q, mo.buttons(m, open), func() string { return mo.offerText(m, open) }, mo.hasHeadline)
	}
	if answer == nil {
		return -1, nil, paused
	}
	if answer.Verb == rules.TakeHit {
		return -1, nil, next
	}
	for _, i := range open {
		if mo.handlers[i].offer.answer.verb.Name == answer.Verb {
			return i, answer.Args, next
		}
	}
	m.Fail(rules.Refuse("That is not on offer now. %s", rules.AnswersHint(mo.buttons(m, open))))
	return -1, nil, failed
}

// hasHeadline reports whether the feature that an answer takes announces itself.
func (mo *moment) hasHeadline(answer state.VerbName) bool {
	return slices.ContainsFunc(mo.handlers, func(h *handler) bool { return h.optional() && h.offer.headlined && h.offer.answer.verb.Name == answer })
}
