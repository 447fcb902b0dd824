package xel

import (
	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/state"
)

// This file gives xel.yaml, and any file that extends it, the words and steps that are written in Go.

func gameOf(m *script.Machine) *game { return m.Host().(*game) }

type read[T any] func(*game, *rules.Fight, *state.Combatant) T

func truthWord(name, help string, holds read[bool]) script.NativeWord {
	return script.NativeWord{Name: name, Help: help, Type: script.Truth, Read: func(m *script.Machine, me *state.Combatant, _ []script.Value, result *script.Value) {
		result.SetTruth(holds(gameOf(m), m.Fight, me))
	}}
}

func textWord(name, help string, text func(*game, *state.Combatant) string) script.NativeWord {
	return script.NativeWord{Name: name, Help: help, Type: script.Word, Read: func(m *script.Machine, me *state.Combatant, _ []script.Value, result *script.Value) {
		result.Word = text(gameOf(m), me)
	}}
}

var words = []script.NativeWord{
	truthWord("fresh", "whether I have spent no action this round", func(g *game, _ *rules.Fight, me *state.Combatant) bool { return g.fresh(me) }),
	truthWord("can-defend", "whether the round leaves me any defense to choose", func(g *game, _ *rules.Fight, me *state.Combatant) bool {
		return me.Able() && g.whyDefenseless(me) == ""
	}),
	truthWord("can-drop", "whether I hold a weapon that is not natural", func(_ *game, f *rules.Fight, me *state.Combatant) bool { return canDrop(f, me) }),
	textWord("why-defenseless", "why I cannot defend, to follow my name", (*game).whyDefenseless),
	textWord("commitments", "what I have left this round, and what I have chosen, in words", (*game).commitments),
	textWord("promise", "what my full defense does, in words", func(g *game, me *state.Combatant) string { return g.chosen(me).promise() }),
	{Name: "defense-counts", Help: "always at the table; never to tactics; and in a forecast, unless I am sure to take the hit", Type: script.Truth,
		Read: func(m *script.Machine, me *state.Combatant, _ []script.Value, result *script.Value) {
			result.SetTruth(m.Step != nil && (!m.Fight.IsQuiet() || !gameOf(m).takesEveryHit(m.Fight, me)))
		}},
	{Name: "actions-left", Help: "how many of my slots are unspent", Type: script.Number,
		Read: func(m *script.Machine, me *state.Combatant, _ []script.Value, result *script.Value) {
			result.N = float64(gameOf(m).actionsLeft(me))
		}},
	{Name: "slots", Help: "the counts at which an initiative total has me act, in words", Args: []script.Type{script.Number}, Type: script.Word,
		Read: func(m *script.Machine, me *state.Combatant, args []script.Value, result *script.Value) {
			result.Word = gameOf(m).slotCounts(m.Fight, me, int(args[0].N))
		}},
	{Name: "price", Help: "what a defense would spend of my round, in words", Args: []script.Type{script.Word}, Type: script.Word,
		Read: func(m *script.Machine, me *state.Combatant, args []script.Value, result *script.Value) {
			result.Word = "spends something" // which is all that a standing order asks
			if !m.Fight.IsQuiet() {
				result.Word = gameOf(m).price(me, defense(args[0].Word))
			}
		}},
	{Name: "band", Help: "the band of range that the target is in: point-blank, short, medium, long or max", Type: script.Word,
		Read: func(m *script.Machine, me *state.Combatant, _ []script.Value, result *script.Value) {
			result.Word = currentBand(m, me).name
		}},
	{Name: "band-declared", Help: "whether that rests on a player's word", Type: script.Truth,
		Read: func(m *script.Machine, me *state.Combatant, _ []script.Value, result *script.Value) {
			result.SetTruth(currentBand(m, me).declared)
		}},
}

func currentBand(m *script.Machine, me *state.Combatant) band {
	d, target, weapon := rules.Deed{Actor: me}, m.Target(), m.Weapon()
	if target == nil || weapon == nil {
		return shortRange
	}
	m.NoteRangeClass(me, target, weapon)
	if typed := m.Deed(); typed != nil && typed.Actor == me {
		d = *typed
	}
	return bandOf(m.Fight, d, target, *weapon)
}

type do func(g *game, m *script.Machine, me *state.Combatant, v script.Value) error

// checking is a step that may refuse what I am about to do.
func checking(name, help string, typ script.Type, check do) script.NativeStep {
	return script.NativeStep{Name: name, Help: help, Type: typ, Do: func(m *script.Machine, args []script.Value) error {
		if me := m.Me(); me != nil {
			return check(gameOf(m), m, me, args[0])
		}
		return nil
	}}
}

// changing is a step of mine that does nothing in a check or an appraisal.
func changing(name, help string, typ script.Type, change do) script.NativeStep {
	return script.NativeStep{Name: name, Help: help, Type: typ, Do: func(m *script.Machine, args []script.Value) error {
		if me := m.Me(); me != nil && m.Playing() {
			return change(gameOf(m), m, me, args[0])
		}
		return nil
	}}
}

// ofDeed is a step that needs what was typed, and does nothing without that.
func ofDeed(step do) do {
	return func(g *game, m *script.Machine, me *state.Combatant, v script.Value) error {
		if d := m.Deed(); d == nil || d.Actor != me {
			return nil
		}
		return step(g, m, me, v)
	}
}

var steps = []script.NativeStep{
	checking("in-range", "refuses a target beyond a weapon's last band", script.Entry,
		ofDeed(func(_ *game, m *script.Machine, _ *state.Combatant, weapon script.Value) error {
			if m.Target() == nil || weapon.Entry == nil {
				return nil
			}
			return checkRange(m.Fight, *m.Deed(), m.Target(), *weapon.Entry)
		})),
	checking("backs-away", "refuses a move that ends no farther from the nearest enemy", "",
		ofDeed(func(_ *game, m *script.Machine, _ *state.Combatant, _ script.Value) error {
			return checkYield(m.Fight, *m.Deed())
		})),
	checking("may-defend", "refuses a 'dodge', 'parry', 'full dodge' or 'full parry' that my round has no room for", script.Word,
		func(g *game, m *script.Machine, me *state.Combatant, v script.Value) error {
			return g.mayDefend(m.Fight, me, defense(v.Word))
		}),
	changing("defend-with", "spends what such a defense takes of my round", script.Word,
		func(g *game, m *script.Machine, me *state.Combatant, v script.Value) error {
			g.defendWith(m.Step, me, defense(v.Word))
			return nil
		}),
	changing("travel", "makes the move that was typed, or with mode:full a run", "",
		ofDeed(func(g *game, m *script.Machine, _ *state.Combatant, _ script.Value) error {
			return g.travel(m.Step, *m.Deed())
		})),
	changing("lose-move", "takes from my move for the rest of the fight", script.Number,
		func(_ *game, m *script.Machine, me *state.Combatant, v script.Value) error {
			loseMove(m.Fight, me, int(v.N))
			return nil
		}),
	changing("drop-weapon", "has me drop the weapon in hand, if it can be dropped", "",
		func(g *game, m *script.Machine, me *state.Combatant, _ script.Value) error {
			if canDrop(m.Fight, me) {
				g.drop(m.Step, me)
			}
			return nil
		}),
	changing("alert", "has someone notice the fight, if unaware", script.Combatant,
		func(g *game, m *script.Machine, _ *state.Combatant, v script.Value) error {
			if v.Combatant != nil {
				g.alert(m.Step, v.Combatant)
			}
			return nil
		}),
	{Name: "make-aware", Help: "is the GM's word that a group has noticed, or will not be ambushed", Type: script.Group,
		Do: func(m *script.Machine, args []script.Value) error {
			if !m.Playing() {
				return nil
			}
			return gameOf(m).makeAware(m.Step, args[0].Group)
		}},
}
