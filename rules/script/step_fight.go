package script

import (
	"riposte/rules"
	"riposte/rules/state"
)

func fightSteps() []stepKind {
	return []stepKind{
		{name: "headline", form: "headline: text", help: "begins a new part of the post", compile: telling((*rules.Step).Headline)},
		{name: "note", form: "note: text", help: "adds a sentence to the post", compile: telling((*rules.Step).Note)},
		{name: "about", form: "about: group", pure: true, compile: compileAbout,
			help: "says whom the rest of the rule is about: if all of them are secret, so are its lines"},
		{name: "provoke", form: "provoke: group", help: "makes me the `attacker` that their tactics know, if they are enemies", compile: compileProvoke},
		{name: "reveal", form: "reveal: who", help: "shows a secret combatant to the players", compile: func(s scope, c *clause) step {
			s.toMe = true
			return acting(s.recipient(c.value), func(m *Machine, who *state.Combatant) { m.Step.Reveal(who) })
		}},
		{name: "go-last", form: "go-last", help: "where sides take turns, mine lets all the others go first from now on", compile: func(scope, *clause) step {
			return acting((*Machine).Me, func(m *Machine, me *state.Combatant) { m.game.goLast(me) })
		}},
		{name: "improve", form: "improve: {stat: formula}", keys: []string{"to"}, compile: compileImprove,
			help: "raises a number for good: in the fight, and on the sheet"},
		{name: "end-turn", form: "end-turn: who", help: "gives up what is left of someone's turn in this round", compile: func(s scope, c *clause) step {
			s.toMe = true
			return acting(s.recipient(c.value), func(m *Machine, who *state.Combatant) { m.game.host.Skip(m.Step, who) })
		}},
	}
}

func telling(tell func(*rules.Step, string, ...any)) func(scope, *clause) step {
	return func(s scope, c *clause) step {
		t := s.message(c.value)
		return plainly(func(m *Machine) { t.tell(m, tell) })
	}
}

func (t text) tell(m *Machine, how func(*rules.Step, string, ...any)) {
	if m.telling && !t.empty() && m.playing() {
		how(m.Step, t.format, t.fill(m, nil)...)
	}
}

func compileAbout(s scope, c *clause) step {
	group := s.formula(c.value, Group).group
	return plainly(func(m *Machine) {
		if m.telling {
			m.letGroup(m.std.about, group(m))
		}
	})
}

func compileProvoke(s scope, c *clause) step {
	group := s.formula(c.value, Group).group
	return acting((*Machine).Me, func(m *Machine, me *state.Combatant) {
		for _, other := range group(m) {
			if other.Side != me.Side {
				other.Attacker = me.ID
			}
		}
	})
}

func compileImprove(s scope, c *clause) step {
	var steps []step
	for _, p := range s.pairs(c.value) {
		field, by := s.modifiableField(p.Key), s.formula(p.Value, Number).number
		steps = append(steps, acting(s.recipient(c.keys["to"]), func(m *Machine, who *state.Combatant) {
			now := m.baseOf(who, field)
			m.Step.Improve(who, field.Name, field.Clamp(now+whole(by(m)))-now)
		}))
	}
	return sequence(steps...)
}
