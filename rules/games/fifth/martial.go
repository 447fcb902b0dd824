package fifth

import (
	"cmp"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file gives the martial classes and magic items their words and steps.

func martialWords() []script.NativeWord {
	const entry, word, who = script.Entry, script.Word, script.Combatant
	return []script.NativeWord{
		numberWord("typed-slot", "the level that was typed as `slot:`, or 0", func(a asked) int { return asNumber(a.m.Get("option.slot", word).Word) }),
		truthWord("is-typed", "whether a stat of mine was typed, and so has no default", func(a asked) bool {
			_, typed := a.me.Stats[sheet.Stat(a.args[0].Word)]
			return typed
		}, word),
		truthWord("is-granted", "whether an entry came with a race, a class or another entry, and was not added", func(a asked) bool { return a.entry(0).Granted }, entry),
		numberWord("as-number", "the number that a word spells, or 0", func(a asked) int { return asNumber(a.args[0].Word) }, word),
		truthWord("shares", "whether two lists with commas have a name in common, however it is typed", func(a asked) bool {
			return shares(a.args[0].Word, a.args[1].Word)
		}, word, word),

		numberWord("word-count", "how often a list with commas or spaces holds a word, or with no word any", func(a asked) int {
			items := strings.FieldsFunc(a.args[0].Word, func(r rune) bool { return r == ',' || r == ' ' })
			return len(lists.Only(items, func(item string) bool { return a.args[1].Word == "" || item == a.args[1].Word }))
		}, word, word),
		truthWord("versatile-weapon", "whether a weapon can be held in one hand or two", func(a asked) bool { return gripsOf(a.entry(0)) != nil }, entry),
		diceWord("two-handed-dice", "and its damage in two", func(a asked) string { return twoHandedDice(a.entry(0)) }, entry),

		entryWord("entry-called", "my entry of some name, or an empty one", func(a asked) sheet.Entry {
			e, _ := a.me.Entry(a.args[0].Word)
			return e
		}, word),
		entryWord("fists", "my unarmed strike", func(a asked) sheet.Entry { return unarmedStrike(a.f, a.me) }),
		entryWord("melee-weapon", "my first weapon for melee that is not limited, or else my fists", func(a asked) sheet.Entry {
			return firstWeapon(a, func(e sheet.Entry) bool { return reachOf(e) > 0 })
		}),
		entryWord("ranged-weapon", "likewise, with a range and no reach", func(a asked) sheet.Entry {
			return firstWeapon(a, func(e sheet.Entry) bool { return reachOf(e) == 0 })
		}),
		truthWord("in-reach", "whether my attack with a weapon would reach someone", func(a asked) bool {
			if a.args[1].Combatant == nil {
				return false
			}
			err := checkAim(a.f, rules.Deed{Actor: a.me}, a.args[1].Combatant, a.entry(0))
			return err == nil
		}, entry, who),
		numberWord("longest-reach", "the feet of a weapon's long range, or else of its reach", func(a asked) int {
			e := a.entry(0)
			return max(reachOf(e), longRangeOf(e))
		}, entry),
		numberWord("spread-of", "the most feet between two of a group, or 0 with no map", spreadOf, script.Group),
		groupWord("in-line", "those who stand in a straight line between two, on a map", between, who, who),
		textWord("spell-on", "the spell of some name that someone is under, or for `latest` the last from an enemy", func(a asked) string {
			return spellOn(a.f, a.args[0].Combatant, a.args[1].Word).Entry
		}, who, word),
	}
}

func martialSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("extra-turn", "gives me a second turn in this round, at so much less than my initiative", script.Number, func(a asked, _ *rules.Step) {
			a.AddSlot(a.me, int(a.args[0].N))
		}),
		playing("use-charges", "spends so many more uses of the power", script.Number, useCharges),
		playing("lift-spell", "takes off me the spell that `spell-on` finds", script.Word, func(a asked, s *rules.Step) {
			if spell := spellOn(a.f, a.me, a.args[0].Word); spell.Entry != "" {
				s.EndEffects(a.me, spell.left)
			}
		}),
	}
}

func shares(list, other string) bool {
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		for wanted := range strings.SplitSeq(other, ",") {
			if item != "" && strings.EqualFold(item, strings.TrimSpace(wanted)) {
				return true
			}
		}
	}
	return false
}

func asNumber(word string) int {
	n, _ := strconv.Atoi(word) // 0 if it is none
	return min(max(n, 0), sheet.MaxNumber)
}

func firstWeapon(a asked, suits func(sheet.Entry) bool) sheet.Entry {
	for _, e := range a.me.Entries {
		if e.Kind == sheet.Weapon && suits(e) && !e.Has(sheet.Uses) && !e.Has(recharge) && !e.Counted() {
			return e
		}
	}
	return unarmedStrike(a.f, a.me)
}

func spreadOf(a asked) (feet int) {
	for _, one := range a.args[0].Group {
		for _, other := range a.args[0].Group {
			feet = max(feet, feetOf(a.f.Gap(one, other).Length))
		}
	}
	return feet
}

// between takes a square to be in the line if its center is less than half a square from it.
func between(a asked) []*state.Combatant {
	from, to := a.args[0].Combatant, a.args[1].Combatant
	if from == nil || to == nil || from.At.IsZero() || to.At.IsZero() {
		return nil
	}
	offset := func(square grid.Square) (x, y int) {
		return square.Col - from.At.Col, square.Row - from.At.Row
	}
	dx, dy := offset(to.At)
	length := dx*dx + dy*dy
	return lists.Only(a.f.State.Combatants, func(c *state.Combatant) bool {
		x, y := offset(c.At)
		along, across := x*dx+y*dy, x*dy-y*dx
		return !c.At.IsZero() && c.Targetable() && along > 0 && along < length && 4*across*across < length
	})
}

func spellOn(f *rules.Fight, c *state.Combatant, name string) ownEntry {
	if c == nil {
		return ownEntry{}
	}
	var found ownEntry
	for _, effect := range c.Effects {
		spell, source := origin(f, effect), f.Combatant(effect.Source)
		hostile := source == nil || source.Side != c.Side
		if spell.Kind == sheet.Spell && (strings.EqualFold(spell.Name, name) || name == "latest" && hostile) {
			found = ownEntry{effect.Source, cmp.Or(effect.Entry, spell.Name)}
		}
	}
	return found
}

func useCharges(a asked, s *rules.Step) {
	power := a.m.Power()
	if power == nil {
		return
	}
	for range min(int(a.args[0].N), power.Int(sheet.Uses)) {
		now, _ := a.me.Entry(power.Name)
		a.m.Fail(s.SpendUse(a.me, now))
	}
}
