package fifth

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives fifth.yaml its words and steps for what Go keeps.

// variables are what the file's rules take from their callers, and give back.
func variables() map[string]script.Type {
	all := map[string]script.Type{"used": script.Entry, "caster": script.Combatant, "striker": script.Combatant, "defender": script.Combatant, "spared": script.Combatant}
	for typ, names := range map[script.Type]string{
		script.Word:   "ability stake peril purpose opposed-by",
		script.Number: "slot weapon-die attack-bonus attack-total critical-on short-by cover effect-source edge amount result",
		script.Truth:  "again hit critical sure-critical saved passed magical ranged near far lands opportunity resistance immunity vulnerability",
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = typ
		}
	}
	return all
}

// asked is one reading of a native word.
type asked struct {
	*game
	m    *script.Machine
	f    *rules.Fight
	me   *state.Combatant
	args []script.Value
}

// entry is an argument, which is empty if there is none.
func (a asked) entry(i int) sheet.Entry {
	if e := a.args[i].Entry; e != nil {
		return *e
	}
	return sheet.Entry{}
}

// deed is the one being played, or else one with no options.
func (a asked) deed() rules.Deed {
	if d := a.m.Deed(); d != nil && d.Actor == a.me {
		return *d
	}
	return rules.Deed{Actor: a.me}
}

// aim is what distance means for an attack on the target. Tactics take a melee weapon to have closed in.
func (a asked) aim() aim {
	target, d := a.m.Target(), rules.Deed{Actor: a.me}
	if target == nil {
		return aim{}
	}
	a.m.NoteRangeClass(a.me, target, new(a.entry(0)))
	if a.Turn.Distance != "" && a.Turn.Who == a.me.ID && !a.m.Appraising() {
		d.Args = state.Args{rules.Distance: a.Turn.Distance}
	}
	if typed := new(a.deed()).Arg(rules.Distance); typed != "" { // the turn has yet to note that of a deed being checked
		d.Args = state.Args{rules.Distance: typed}
	}
	gap, _ := a.f.Measure(d, target) // Check has refused what this would
	how := aimAt(gap, a.entry(0))
	how.near = how.near || a.m.Appraising() && !how.ranged
	return how
}

func native[T any](typ script.Type, set func(*script.Value, T)) func(string, string, func(asked) T, ...script.Type) script.NativeWord {
	return func(name, help string, read func(asked) T, args ...script.Type) script.NativeWord {
		return script.NativeWord{Name: name, Help: help, Args: args, Type: typ, Read: func(m *script.Machine, me *state.Combatant, args []script.Value, result *script.Value) {
			set(result, read(asked{m.Host().(*game), m, m.Fight, me, args}))
		}}
	}
}

func numberValue(n int) script.Value       { return script.Value{N: float64(n)} }
func setWord(v *script.Value, word string) { v.Word = word }
func wordValue(word string) script.Value   { return script.Value{Word: word} }

var (
	truthWord  = native(script.Truth, (*script.Value).SetTruth)
	numberWord = native(script.Number, func(v *script.Value, n int) { v.N = float64(n) })
	textWord   = native(script.Word, setWord)
	diceWord   = native(script.Dice, setWord)

	entryWord     = native(script.Entry, func(v *script.Value, e sheet.Entry) { v.Entry = &e })
	combatantWord = native(script.Combatant, func(v *script.Value, c *state.Combatant) { v.Combatant = c })
	groupWord     = native(script.Group, func(v *script.Value, group []*state.Combatant) { v.Group = group })
	squareWord    = native(script.Square, func(v *script.Value, square grid.Square) { v.Square = square })
)

// mostAdded bounds with-more. A Delayed Blast Fireball needs 12.
const mostAdded = 20

func words() []script.NativeWord {
	const entry, word, who = script.Entry, script.Word, script.Combatant
	return append(slices.Concat(spellWords(), martialWords(), combatWords(), wallWords(), dispelWords(), turnWords(), sectionWords(), itemWords(), portionWords()), []script.NativeWord{
		truthWord("my-turn", "whether it is my turn", func(a asked) bool { return a.Turn.Who == a.me.ID }),
		truthWord("acted", "whether I have begun this turn's action", func(a asked) bool { return a.turnOf(a.me).Acted }),
		truthWord("reacted", "whether I have used my reaction", func(a asked) bool { return slices.Contains(a.Reacted, a.me.ID) }),
		numberWord("attacks-made", "how many attacks my action has had", func(a asked) int { return len(a.turnOf(a.me).Attacks) }),
		numberWord("feet-moved", "how much of this turn's movement I have spent", func(a asked) int { return a.turnOf(a.me).Moved }),
		numberWord("current-speed", "my speed in feet, as my conditions leave it", func(a asked) int { return speedOf(a.f, a.me) }),
		truthWord("flying", "whether I go by a flying speed, and am neither prone nor held still", func(a asked) bool { return flying(a.f, a.me) }),
		truthWord("submerged", "whether the fight is in water, and I neither fly nor walk on it", func(a asked) bool { return submerged(a.f, a.me) }),
		truthWord("incapable", "whether I am down, or any condition incapacitates me", func(a asked) bool { return a.me.Down || incapacity(a.me) != "" }),
		truthWord("hindered", "whether I am incapacitated or surprised", func(a asked) bool { return hindrance(a.me) != "" }),
		truthWord("afraid", "whether what frightens me is in sight", func(a asked) bool { return a.afraid(a.f, a.me) }),
		truthWord("charmed-by", "whether someone has charmed me", func(a asked) bool { return charmedBy(a.me, a.args[0].Combatant) }, who),
		numberWord("exhaustion-level", "my level of exhaustion", func(a asked) int { return exhaustionOf(a.f, a.me) }),
		numberWord("escape-dc", "the DC to escape what holds me, or 0", func(a asked) int {
			_, dc := hold(a.f, a.me)
			return dc
		}),
		truthWord("borrowed", "whether an entry came with the shape that I have taken", func(a asked) bool {
			return a.me.Own != nil && !slices.ContainsFunc(a.me.Own.Entries, func(e sheet.Entry) bool { return e.Name == a.entry(0).Name })
		}, entry),
		truthWord("gm-owned", "whether I am one of the GM's own", func(a asked) bool { return a.me.OwnedByGM() }),
		truthWord("appraising", "whether tactics are only weighing the steps", func(a asked) bool { return a.m.Appraising() }),

		truthWord("is-shot", "whether an attack on the target with an entry is a ranged one", func(a asked) bool { return a.aim().ranged }, entry),
		truthWord("is-near", "whether it is from within 5 feet", func(a asked) bool { return a.aim().near }, entry),
		truthWord("is-far", "whether it is beyond normal range", func(a asked) bool { return a.aim().far }, entry),

		truthWord("listed", "whether a list with commas holds a word", func(a asked) bool { return listed(a.args[0].Word, a.args[1].Word) }, word, word),
		numberWord("check-bonus", "what I add to a check of a skill or an ability", func(a asked) int { return checkBonus(a.f, a.me, a.args[0].Word) }, word),
		textWord("ability-of", "the ability of a skill or a save, such as dex", func(a asked) string { return string(abilityOf(a.args[0].Word)) }, word),
		textWord("save-ability", "the ability of an entry's save", func(a asked) string {
			field, _ := new(a.entry(0)).Save()
			return string(abilityOf(string(field)))
		}, entry),
		textWord("condition-of", "the condition that an entry gives, if any", func(a asked) string { return conditionOf(a.f, a.entry(0)) }, entry),
		numberWord("ac-bonus", "what an entry adds to AC", func(a asked) int { return a.entry(0).Mods[ac] }, entry),
		truthWord("only-heals", "whether an entry heals and does nothing else", func(a asked) bool { return onlyHeals(a.entry(0)) }, entry),
		truthWord("has-saved", "whether someone has saved against another's entry with `once=1`", func(a asked) bool {
			return a.hasResisted(a.args[0].Combatant, a.args[1].Combatant, a.entry(2))
		}, who, who, entry),
		truthWord("lingers", "whether anything is left of my entry of some name", func(a asked) bool { return lingers(a.f, a.me, a.args[0].Word) }, word),

		numberWord("slot-for", "the level of slot that I would spend on a spell", func(a asked) int {
			d, e := a.deed(), a.entry(0)
			if d.Verb == ready {
				e, _ = a.asPaid(a.f, d, e) // checkReady refuses what this would
			}
			slot, _ := slotFor(d, e) // none, if none is left
			return slot
		}, entry),
		diceWord("with-more", "some dice, with others added so many times", func(a asked) string {
			more, times := a.args[1].Word, min(max(int(a.args[2].N), 0), mostAdded)
			if times == 0 || more == "" || more == "0" {
				return a.args[0].Word
			}
			return a.args[0].Word + strings.Repeat("+"+more, times)
		}, script.Dice, script.Dice, script.Number),
		textWord("reaction-price", "what answering with the power would spend", reactionPrice),
		textWord("recharging", "my entries that wait to recharge, as a text", func(a asked) string { return a.recharging(a.me) }),
	}...)
}

func reactionPrice(a asked) string {
	if e := a.m.Power(); e != nil {
		if slot, _ := slotFor(a.deed(), *e); slot > 0 {
			return "your reaction, and a slot of level " + strconv.Itoa(slot)
		}
	}
	return "your reaction"
}

// checking makes a step that may refuse, and changes nothing.
func checking(name, help string, typ script.Type, do func(asked) error) script.NativeStep {
	return script.NativeStep{Name: name, Help: help, Type: typ, Do: func(m *script.Machine, args []script.Value) error {
		if m.Me() == nil {
			return nil
		}
		return do(asked{m.Host().(*game), m, m.Fight, m.Me(), args})
	}}
}

// playing makes a step that changes the fight.
func playing(name, help string, typ script.Type, do func(asked, *rules.Step)) script.NativeStep {
	return checking(name, help, typ, func(a asked) error {
		if a.m.Playing() {
			do(a, a.m.Step)
		}
		return nil
	})
}

// inMyTurn makes a step that changes what my turn has left, and does nothing in another's.
func inMyTurn(name, help string, change func(*turn)) script.NativeStep {
	return playing(name, help, "", func(a asked, _ *rules.Step) {
		if a.Turn.Who == a.me.ID {
			change(&a.Turn)
		}
	})
}

// takesAction is inMyTurn for a step that may leave a declaration unplayed.
func takesAction(name, help string, change func(*turn)) script.NativeStep {
	return playing(name, help, "", func(a asked, s *rules.Step) {
		if a.Turn.Who == a.me.ID {
			change(&a.Turn)
			a.blame(s)
		}
	})
}

// blame names the entry whose rule is running as what has taken my action.
func (a asked) blame(s *rules.Step) {
	if !s.State.Pacing.Playing {
		return
	}
	if e := a.m.Get("entry", script.Entry).Entry; e != nil {
		s.LoseActionTo(a.me, e.Name)
	}
}

func steps() []script.NativeStep {
	const entry, word = script.Entry, script.Word
	return append(slices.Concat(spellSteps(), monsterSteps(), martialSteps(), combatSteps(), dispelSteps(), turnSteps(), sectionSteps(), itemSteps(), cureSteps()), []script.NativeStep{
		inMyTurn("extra-action", "gives my turn another action, once the first is spent", func(t *turn) { t.ExtraActions = min(t.ExtraActions+1, maxAttacks) }),
		inMyTurn("extra-movement", "adds my speed to this turn's movement", func(t *turn) { t.Dashes++ }),
		inMyTurn("provoke-none", "keeps this turn's movement from provoking opportunity attacks", func(t *turn) { t.Disengaged = true }),
		takesAction("use-action", "spends my action", func(t *turn) { t.spend(action) }),
		inMyTurn("use-bonus-action", "spends my bonus action", func(t *turn) { t.spend(bonusPart) }),
		playing("use-reaction", "spends my reaction", "", func(a asked, _ *rules.Step) { a.react(a.me) }),
		playing("take-turns", "gives me a place in the order, if I have none", "", func(a asked, s *rules.Step) { a.Seat(s, a.me) }),
		playing("go", "moves me where the command says, with some words for the headline", word, func(a asked, s *rules.Step) {
			a.m.Fail(a.goAsSaid(s, a.deed(), a.args[0].Word))
		}),

		checking("may-attack", "refuses an attack with a weapon that the turn has no room for, or that does not reach", entry, func(a asked) error {
			if performed, _ := a.m.Performed(); performed {
				return checkReach(a.f, a.deed(), a.entry(0))
			}
			return a.checkAttack(a.f, a.deed(), a.entry(0))
		}),
		checking("may-pay", "refuses a power that I have no slot, use or charge for", entry, func(a asked) error { return a.checkPay(a.f, a.deed(), a.entry(0)) }),
		playing("pay-for", "spends a power's slot, use and charge", entry, func(a asked, s *rules.Step) {
			s.SpendPower(rules.Power{Entry: a.entry(0), User: a.me})
			_, err := a.pay(s, a.deed(), a.entry(0))
			a.m.Fail(err)
		}),

		playing("mark", "gives me a condition, with no sentence and whatever I am immune to", word, func(a asked, _ *rules.Step) {
			a.me.Mark(state.Condition(a.args[0].Word))
		}),
		playing("unmark", "takes one off likewise", word, func(a asked, _ *rules.Step) {
			if condition := state.Condition(a.args[0].Word); condition != "" && a.me.Is(condition) {
				a.me.Unmark(condition)
			}
		}),
		playing("keep-save", "makes me immune to the `caster`'s entry", entry, func(a asked, _ *rules.Step) {
			a.resist(a.me, a.m.Get("caster", script.Combatant).Combatant, a.entry(0))
		}),
		playing("hold-too", "has a target that an entry's grapple restrains be grappled as well", entry, func(a asked, s *rules.Step) {
			if target := a.m.Target(); target != nil {
				holdToo(s, target, a.entry(0))
			}
		}),
		playing("break-free", "ends what holds me", "", func(a asked, s *rules.Step) { breakFree(s, a.me) }),
		playing("end-spell", "ends the effects and summons of my entry of some name", word, func(a asked, s *rules.Step) {
			ownEntry{a.me.ID, a.args[0].Word}.end(s)
		}),
	}...)
}

func bindEntry(name string, e sheet.Entry) script.Binding {
	return script.Binding{Name: name, Type: script.Entry, Value: script.Value{Entry: &e}}
}

func bindCombatant(name string, c *state.Combatant) script.Binding {
	return script.Binding{Name: name, Type: script.Combatant, Value: script.Value{Combatant: c}}
}

func bindNumber(name string, n int) script.Binding {
	return script.Binding{Name: name, Type: script.Number, Value: numberValue(n)}
}

func bindTruth(name string, holds bool) script.Binding {
	return script.Binding{Name: name, Type: script.Truth, Value: script.Yes(holds)}
}

func bindWord(name, word string) script.Binding {
	return script.Binding{Name: name, Type: script.Word, Value: wordValue(word)}
}

func bindGroup(name string, group []*state.Combatant) script.Binding {
	return script.Binding{Name: name, Type: script.Group, Value: script.Value{Group: group}}
}
