package fifth

import (
	"math/big"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func monsterWords() []script.NativeWord {
	groupWord := native(script.Group, func(group []*state.Combatant) script.Value { return script.Value{Group: group} })
	return []script.NativeWord{
		numberWord("eighths", "a challenge rating in eighths, or 0 if it is none", func(a asked) int { return eighths(a.args[0].Word) }, script.Word),
		truthWord("still-to-act", "whether someone's initiative is below mine", func(a asked) bool {
			who := a.args[0].Combatant
			return who != nil && a.Totals[who.ID] < a.Totals[a.me.ID]
		}, script.Combatant),
		textWord("legendary-choice", "the name of my best legendary action now, if any does good", func(a asked) string {
			return a.bestLegendary(a.f, a.me).entry
		}),
		groupWord("legendary-targets", "and whom it is aimed at", func(a asked) []*state.Combatant { return a.bestLegendary(a.f, a.me).targets }),
		textWord("best-spell", "the name of my most harmful spell for the target alone, of no higher a level than this", func(a asked) string {
			name, _ := a.bestSpell(a.f, a.me, a.m.Target(), int(a.args[0].N))
			return name
		}, script.Number),
	}
}

func monsterSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("refill-legendary", "gives me back my legendary actions", "", func(a asked, _ *rules.Step) {
			most := a.me.Stats[legendary].Max
			a.me.Set(legendary, sheet.Value{N: most, Max: most})
		}),
		playing("add-movement", "adds so many feet to this turn's movement", script.Number, func(a asked, _ *rules.Step) {
			if a.Turn.Who == a.me.ID {
				a.Turn.Moved -= int(a.args[0].N)
			}
		}),
		playing("split-into", "gives half of my hit points to a new built-in of that name and of my size", script.Word, func(a asked, s *rules.Step) {
			split(s, a.me, a.args[0].Word)
		}),
	}
}

func eighths(rating string) int {
	const longest = len("0.125")
	if len(rating) > longest {
		return 0
	}
	r, ok := new(big.Rat).SetString(rating)
	if !ok {
		return 0
	}
	n, _ := r.Float64()
	return int(min(max(n, 0), 99) * 8)
}

// split makes a twin that is nobody's summons, so that it outlives the first.
func split(s *rules.Step, c *state.Combatant, name string) {
	if !s.CallIn(c, sheet.Entry{Name: name, Stats: sheet.Stats{sheet.Summon: {Word: name}}}, rules.Call{}) {
		return
	}
	twin := s.State.Combatants[len(s.State.Combatants)-1]
	half := c.Stats[sheet.HP].N / 2
	twin.Summoned = state.Summoning{}
	twin.Set("size", c.Stats["size"])
	for _, each := range []*state.Combatant{c, twin} {
		each.Set(sheet.HP, sheet.Value{N: half, Max: half})
	}
}
