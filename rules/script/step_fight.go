package script

import (
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func fightSteps() []stepKind {
	return []stepKind{
		{name: "headline", form: "headline: text", help: "begins a new part of the post", compile: telling((*rules.Step).Headline)},
		{name: "note", form: "note: text", help: "adds a sentence to the post", compile: telling((*rules.Step).Note)},
		{name: "about", form: "about: group", pure: true, compile: compileAbout,
			help: "says whom the rest of the rule is about: if all of them are secret, so are its lines"},
		{name: "apply", form: "apply: name", keys: []string{"to", "rounds", "modify", "text"}, compile: compileApply,
			help: "gives a condition, or an effect with the feature of its name; `text` replaces the sentence that tells of it"},
		{name: "remove", form: "remove: name", keys: []string{"from", "text", "missing"}, compile: compileRemove,
			help: "takes off a condition or an effect; the steps under `missing` are done if there is none"},
		{name: "bestow", form: "bestow: entry", keys: []string{"to"}, help: "gives the effect that an entry's own fields describe, if any",
			compile: func(s scope, c *clause) step {
				entry := s.formula(c.value, Entry).entry
				return acting(s.recipient(c.keys["to"]), func(m *Machine, who *state.Combatant) {
					if e := entry(m); e != nil {
						m.Step.ApplyEffect(who, *e)
					}
				})
			}},
		{name: "summon", form: "summon: entry", help: "calls in whom an entry's field `summon` names", compile: func(s scope, c *clause) step {
			entry := s.formula(c.value, Entry).entry
			return acting((*Machine).Me, func(m *Machine, me *state.Combatant) {
				if e := entry(m); e != nil && e.Has(sheet.Summon) {
					m.Step.Summon(me, *e)
				}
			})
		}},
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
		how(m.Step, t.format, t.fill(m)...)
	}
}

func compileAbout(s scope, c *clause) step {
	group := s.formula(c.value, Group).group
	return plainly(func(m *Machine) {
		if m.telling {
			m.let(m.std.about, Value{Group: group(m)})
		}
	})
}

// effectName reads the name of a condition or an effect, in the spelling that the game gives it.
func (s scope) effectName(c *clause) func(*Machine) string {
	name := s.message(c.value)
	if name.empty() {
		s.wrong("%s needs the name of a condition or an effect.", c.kind.name)
	}
	if f := s.features[keyOf(name.format)]; f != nil {
		name = literal(f.name)
	}
	return name.plain
}

func compileApply(s scope, c *clause) step {
	name, to, told := s.effectName(c), s.recipient(c.keys["to"]), s.message(c.keys["text"])
	rounds, mods := s.optional(c.keys["rounds"], Number, "0").number, map[sheet.Stat]func(*Machine) float64{}
	for _, p := range s.pairs(c.keys["modify"]) {
		if field := s.modifiableField(p.Key); field != nil {
			mods[field.Name] = s.formula(p.Value, Number).number
		}
	}
	order := slices.Sorted(maps.Keys(mods))
	return acting(to, func(m *Machine, who *state.Combatant) {
		effect := state.Effect{Name: name(m)}
		if len(order) > 0 {
			effect.Mods = sheet.Mods{}
		}
		for _, stat := range order {
			effect.Mods[stat] = whole(mods[stat](m))
		}
		m.Step.Apply(who, effect, max(whole(rounds(m)), 0), c.keys["text"] != nil)
		told.tell(m, (*rules.Step).Note)
	})
}

func compileRemove(s scope, c *clause) step {
	name, from, told, missing := s.effectName(c), s.recipient(c.keys["from"]), s.message(c.keys["text"]), s.block(c.keys["missing"])
	return func(m *Machine) signal {
		if m.resuming() {
			return missing(m)
		}
		who := from(m)
		switch {
		case who == nil || !m.playing():
		case !m.Step.Remove(who, name(m), c.keys["text"] != nil):
			return missing(m)
		default:
			told.tell(m, (*rules.Step).Note)
		}
		return next
	}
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
