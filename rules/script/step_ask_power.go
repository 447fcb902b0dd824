package script

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func askPowerSteps() []stepKind {
	return []stepKind{{name: "ask-power", form: "ask-power: who", keys: []string{"among", "check", "text", "kind", "price", "chosen"}, compile: compileAskPower,
		help: "offers someone each of their own spells, abilities and items that is `among` those meant and passes the steps under `check`; " +
			"they answer with /cast or /use, and do the steps under `chosen`, where it is the `power`"}}
}

// A powerQuestion is a question whose answers are the entries of the one asked.
type powerQuestion struct {
	question
	among         func(*Machine) bool
	check, chosen step
	price         text
}

func compileAskPower(s scope, c *clause) step {
	checking := s.inner()
	checking.pure = true
	q := &powerQuestion{among: s.optional(c.keys["among"], Truth, "yes").truth, price: s.message(c.keys["price"]),
		check: framed(nil, new(checking.block(c.keys["check"]))), chosen: framed(nil, new(s.inner().block(c.keys["chosen"])))}
	q.who, q.text = s.optional(c.value, Combatant, "target").combatant, s.message(c.keys["text"])
	q.kind = s.optional(c.keys["kind"], Word, "melee").word
	return q.run
}

func (q *powerQuestion) run(m *Machine) signal {
	const inAnswer = 1
	if m.position() == inAnswer {
		return m.leave(m.withPower(nil, nil, q.chosen), inAnswer)
	}
	heard, asked := m.reply, q.who(m)
	m.reply = nil
	if heard == nil && m.answersAtOnce() {
		legal := q.buttons(m, asked)
		if legal == nil {
			return next
		}
		m.deed, m.last = nil, true
		heard = &reply{deed: new(m.Fight.AnswerUnasked(asked, state.AttackKind(q.kind(m)), legal))}
	}
	switch {
	case heard == nil && (m.hurried || m.Step == nil || q.buttons(m, asked) == nil):
		return next
	case heard == nil:
		q.put(m, asked)
		return m.leave(paused, atQuestion)
	case heard.listing:
		heard.legal = q.buttons(m, asked)
		return m.leave(paused, atQuestion)
	case heard.dropped:
		_, sig := q.dropped(m)
		return sig
	case heard.deed.Verb == rules.TakeHit:
		return next
	}
	e, err := q.answered(m, heard.deed)
	if err != nil {
		m.Fail(err)
		return failed
	}
	return m.leave(m.withPower(heard.deed, e, q.chosen), inAnswer)
}

// answered finds the entry that an answer names, or refuses it.
func (q *powerQuestion) answered(m *Machine, d *rules.Deed) (*sheet.Entry, error) {
	if d.Verb != rules.Cast && d.Verb != rules.Use {
		return nil, notAnAnswer(m.Fight.System.Command(d.Verb))
	}
	e, err := d.Power()
	if err != nil {
		return nil, err
	}
	return &e, m.try(func(m *Machine) signal {
		return m.withPower(d, &e, func(m *Machine) signal {
			if q.check(m) == next && !q.among(m) {
				m.Fail(notAnAnswer(e.Name))
			}
			return next
		})
	})
}

// withPower runs steps as the one who answers with an entry. While resuming, it needs neither.
func (m *Machine) withPower(d *rules.Deed, e *sheet.Entry, body step) signal {
	asking := m.deed
	outer, fresh := m.enter()
	if fresh && d != nil {
		m.letCombatant(m.std.me, d.Actor)
		m.letEntry(m.std.power, e)
	}
	m.deed = d
	sig := body(m)
	m.deed = asking
	return m.exit(outer, sig)
}

func (q *powerQuestion) buttons(m *Machine, asked *state.Combatant) (legal []rules.Button) {
	if rules.CannotAct(asked) {
		return nil
	}
	for i := range asked.Entries {
		e := &asked.Entries[i]
		if !q.isMeant(m, asked, e) {
			continue
		}
		d := &rules.Deed{Verb: rules.Use, Actor: asked, Args: state.Args{rules.What: e.Name}}
		if e.Kind == sheet.Spell {
			d.Verb, d.Args = rules.Cast, state.Args{rules.SpellOption: e.Name}
		}
		m.withPower(d, e, func(m *Machine) signal {
			if m.passes(q.check) {
				legal = append(legal, rules.Button{Verb: d.Verb, Args: d.Args, Label: e.Name, Chance: 1, Cost: q.price.plain(m)})
			}
			return next
		})
	}
	return legal
}

func (q *powerQuestion) isMeant(m *Machine, asked *state.Combatant, e *sheet.Entry) bool {
	if e.Kind != sheet.Spell && e.Kind != sheet.Ability && e.Kind != sheet.Item {
		return false
	}
	from := m.mark()
	m.place(m.std.me, from).Combatant = asked
	m.place(m.std.power, from).Entry = e
	meant := q.among(m)
	m.unbind(from)
	return meant
}
