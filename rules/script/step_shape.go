package script

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func shapeSteps() []stepKind {
	return []stepKind{
		{name: "take-shape", form: "take-shape: name", keys: []string{"to", "keeps"}, compile: compileTakeShape,
			help: "gives someone the stats, health and entries of a built-in character, but for the stats, kinds of entry and entries (as `KIND Name`) that it `keeps`"},
		{name: "drop-shape", form: "drop-shape: who", help: "turns someone back, with the health that they had", compile: doingTo((*rules.Step).DropShape)},
		{name: "side-with", form: "side-with: who", keys: []string{"to"}, compile: compileSideWith,
			help: "has the target fight for someone's side, which does not decide the fight; with nobody, for its own again"},
		{name: "played-by", form: "played-by: who", keys: []string{"to"}, compile: compilePlayedBy,
			help: "hands the target to whoever plays someone, or with nobody to the GM; a player's character stays theirs"},
		{name: "set-loose", form: "set-loose: who", help: "has a summons turn on its summoner, for the GM to play", compile: doingTo((*rules.Step).SetLoose)},
		{name: "send-away", form: "send-away: who", help: "takes someone out of the fight", compile: doingTo((*rules.Step).SendAway)},
	}
}

func shapeWords() []word {
	return []word{
		{name: "shape", help: "the name of the shape that I have taken, if any", personal: true, compile: aboutMe(Word, func(_ *Machine, me *state.Combatant) Value {
			if me.Own == nil {
				return none
			}
			return Value{Word: me.Own.Taken}
		})},
		{name: "built-in-stat", form: "built-in-stat(name, word)", args: 2, compile: inFight(compileBuiltInStat),
			help: "a built-in character's stat as a word; nothing if it is 0, or there is no such character"},
	}
}

func doingTo(do func(*rules.Step, *state.Combatant)) func(scope, *clause) step {
	return func(s scope, c *clause) step {
		s.toMe = true
		return acting(s.recipient(c.value), func(m *Machine, who *state.Combatant) { do(m.Step, who) })
	}
}

func compileTakeShape(s scope, c *clause) step {
	name := s.message(c.value)
	if name.blanks == nil {
		s.checkCharacter(c.value, s.text(c.value))
	}
	var kept state.Retained
	for _, word := range s.texts(c.keys["keeps"]) {
		first, entry, named := strings.Cut(word, " ")
		kind := sheet.EntryKind(lower(first))
		isKind := slices.Contains(s.entryKinds(), kind) || slices.Contains(sheet.EntryKinds, kind)
		if isKind && named {
			kept.Names = append(kept.Names, entry)
		} else if isKind {
			kept.Kinds = append(kept.Kinds, kind)
		} else if field := s.fields[keyOf(word)]; field != nil {
			kept.Stats = append(kept.Stats, field.Name)
		} else {
			s.unknown(c.keys["keeps"], "stat or kind of entry", word, slices.Sorted(maps.Keys(s.fields)))
		}
	}
	return acting(s.recipient(c.keys["to"]), func(m *Machine, who *state.Combatant) { m.Fail(m.Step.TakeShape(who, name.value(m), kept)) })
}

func compileBuiltInStat(s scope, n *formula.Node) expr {
	name, stat := s.typed(n.Args[0], Word).word, s.typed(n.Args[1], Word).word
	return wordExpr(func(m *Machine) string {
		sys, field := m.Fight.System, m.fieldCalled(stat(m))
		found := sys.BuiltInCalled(name(m))
		if found == nil || field == nil {
			return ""
		}
		v := sys.Base(*found, field.Name)
		if v.N != 0 {
			return strconv.Itoa(v.N)
		}
		return v.Word
	})
}

func compileSideWith(s scope, c *clause) step {
	other := s.formula(c.value, Combatant).combatant
	return acting(s.recipient(c.keys["to"]), func(m *Machine, who *state.Combatant) {
		var side state.Side
		if with := other(m); with != nil {
			side = with.Side
		}
		m.Step.LendToSide(who, side)
	})
}

func compilePlayedBy(s scope, c *clause) step {
	other := s.formula(c.value, Combatant).combatant
	return acting(s.recipient(c.keys["to"]), func(m *Machine, who *state.Combatant) {
		switch by := other(m); {
		case who.Hero:
		case by == nil:
			who.Player = ""
		default:
			who.Player = by.Player
		}
	})
}
