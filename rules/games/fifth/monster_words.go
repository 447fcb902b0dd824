package fifth

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func monsterWords() []script.NativeWord {
	return []script.NativeWord{
		numberWord("eighths", "a challenge rating in eighths, or 0 if it is none", func(a asked) int { return eighths(a.args[0].Word) }, script.Word),
		truthWord("still-to-act", "whether someone has a turn in this round, and has had none yet", func(a asked) bool {
			who := a.args[0].Combatant
			if who == nil {
				return false
			}
			all, left := a.Count(who)
			return all > 0 && left == all
		}, script.Combatant),
		textWord("legendary-choice", "the name of my best legendary action now, if any does good", func(a asked) string {
			return a.bestLegendary(a.f, a.me).entry
		}),
		groupWord("legendary-targets", "and whom it is aimed at", func(a asked) []*state.Combatant { return a.bestLegendary(a.f, a.me).targets }),
		squareWord("legendary-square", "or where it goes, if it is a move", func(a asked) grid.Square { return a.bestLegendary(a.f, a.me).square }),
		textWord("best-spell", "the name of my most harmful spell for the target alone, of no higher a level than this", func(a asked) string {
			name, _ := a.bestSpell(a.f, a.me, a.m.Target(), int(a.args[0].N))
			return name
		}, script.Number),
		groupWord("nearest-seen", "the nearest creatures that I see, of any side", func(a asked) []*state.Combatant { return a.nearestSeen(a.f, a.me) }),
		truthWord("shares-space", "whether someone and I are on the same square", func(a asked) bool { return sharesSpace(a.me, a.args[0].Combatant) }, script.Combatant),
		truthWord("in-a-wall", "whether my square is one", func(a asked) bool { return !a.me.At.IsZero() && a.f.State.Map.At(a.me.At) == grid.Wall }),
		squareWord("push-from", "the square from which a push sends me in a direction, as for `march`", func(a asked) grid.Square {
			return cmp.Or(stepsOn(a.me.At, int(a.args[0].N), -1), stepsOn(a.me.At, int(a.args[0].N), -2)) // A1 has the zero square beside it
		}, script.Number),
		combatantWord("in-my-way", "who stands next to me in that direction, if anyone", func(a asked) *state.Combatant {
			return a.f.Sharing(a.me, stepsOn(a.me.At, int(a.args[0].N), 1))
		}, script.Number),
		numberWord("times-listed", "how often a list with commas holds a name, which may have spaces", func(a asked) int {
			return len(lists.Only(strings.Split(a.args[0].Word, ","), func(item string) bool { return item == a.args[1].Word }))
		}, script.Word, script.Word),
		truthWord("built-in-has", "whether a built-in character has an entry of some name", func(a asked) bool {
			found := a.f.System.BuiltInCalled(a.args[0].Word)
			return found != nil && slices.ContainsFunc(found.Entries, func(e sheet.Entry) bool { return e.Name == a.args[1].Word })
		}, script.Word, script.Word),
		truthWord("magic-armor", "whether I wear armor with a `plus`", func(a asked) bool {
			return slices.ContainsFunc(a.me.Entries, func(e sheet.Entry) bool { return e.Kind == sheet.Gear && e.Word("worn") == "body" && e.Has("plus") })
		}),
	}
}

func stepsOn(from grid.Square, direction, steps int) grid.Square {
	if from.IsZero() || direction < 1 || direction > len(compass) {
		return grid.Square{}
	}
	step := compass[direction-1]
	return grid.Square{Col: from.Col + steps*step.Col, Row: from.Row + steps*step.Row}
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
		checking("may-walk", "refuses an aim that so many feet of movement would not bring me to", script.Number, func(a asked) error {
			_, err := tripOf(a.deed(), int(a.args[0].N)).check(a.f)
			return err
		}),
		playing("walk", "has me go so many feet at most to the aim, or into the target's space, once the action is over", script.Number, func(a asked, _ *rules.Step) {
			a.Turn.Trip, a.Turn.Offered = tripOf(a.deed(), int(a.args[0].N)), nil
			a.Turn.Trip = a.Turn.Trip.covering(a.f, a.deed().Targets) // whose checks ask the turn whether it may enter
		}),
		playing("slip-by", "keeps that walk from drawing opportunity attacks", "", func(a asked, _ *rules.Step) { a.Turn.Trip.Safe = true }),
		playing("stop-short", "has that walk end beside the target", "", func(a asked, _ *rules.Step) { a.Turn.Trip.Onto = false }),
		playing("step-out", "puts me on the nearest square that is free, if mine is not", "", func(a asked, s *rules.Step) {
			if !a.me.At.IsZero() {
				bring(s, a.me, a.me)
			}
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
	twin.Set(creatureSize, c.Stats[creatureSize])
	for _, each := range []*state.Combatant{c, twin} {
		each.Set(sheet.HP, sheet.Value{N: half, Max: half})
	}
}
