package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/script"
	"riposte/rules/state"
)

// This file has what spells do to a turn: they hasten it, cut it short, or say where it goes.

// Tags of effects.
const (
	noReactions = "no-reactions"
	unslowed    = "unslowed" // nothing but a condition lowers its speed
	confined    = "confined" // what holds it back is no slowing, so being unslowed does not help
)

// compass lists the steps of the eight directions, clockwise from north, which is 1.
var compass = [...]grid.Square{{Row: -1}, {Col: 1, Row: -1}, {Col: 1}, {Col: 1, Row: 1}, {Row: 1}, {Col: -1, Row: 1}, {Col: -1}, {Col: -1, Row: -1}}

var compassNames = [...]string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}

// bearing is the direction from one to another, or north if no map tells.
func bearing(from, to *state.Combatant) int {
	if from == nil || to == nil || from.At.IsZero() || to.At.IsZero() {
		return 1
	}
	next := grid.Onward(from.At, to.At, 1)
	return 1 + max(slices.Index(compass[:], grid.Square{Col: next.Col - to.At.Col, Row: next.Row - to.At.Row}), 0)
}

// hasSequel reports whether something follows when the turn is ended, before the next in the order is up.
func (t *turn) hasSequel() bool { return t.March != 0 || t.ExtraTurns > 0 }

// marchOff ends a turn with the move that a spell has set. It keeps out of areas that do harm.
func (g *game) marchOff(s *rules.Step, c *state.Combatant) {
	way := g.Turn.March - 1
	g.Turn.March, g.Turn.Forfeit = 0, true
	if c.At.IsZero() {
		s.Note("%s goes as far as it can the way that it is sent.", c)
		return
	}
	step, best := compass[way], c.At
	gain := func(to grid.Square) int {
		cols, rows := to.Col-c.At.Col, to.Row-c.At.Row
		aside := cols*step.Row - rows*step.Col
		return 2*(cols*step.Col+rows*step.Row) - max(aside, -aside)
	}
	for _, square := range s.Destinations(c) {
		deadly := slices.ContainsFunc(s.State.Areas, func(a state.Area) bool {
			return a.Harmful && a.Takes(c) && slices.Contains(s.AreaSquares(&a), square)
		})
		if !deadly && gain(square) > gain(best) {
			best = square
		}
	}
	if best != c.At {
		s.Note("%s must go %s.", c, compassNames[way])
		g.Turn.Goal = best
	}
}

func turnWords() []script.NativeWord {
	return []script.NativeWord{
		numberWord("bearing", "the direction from one to another, for `march`", func(a asked) int {
			return bearing(a.args[0].Combatant, a.args[1].Combatant)
		}, script.Combatant, script.Combatant),
		truthWord("cornered", "whether, on a map, no move would take me further from someone", func(a asked) bool {
			return cornered(a.f, a.me, a.args[0].Combatant)
		}, script.Combatant),
		numberWord("most-attacks", "how many attacks my action can have", func(a asked) int { return mostAttacks(a.f, a.me) }),
		truthWord("takes-action", "whether what I am about to do takes my action", func(a asked) bool {
			d := a.deed()
			return d.Verb != "" && a.Cost(a.f, d).Name == string(action)
		}),
	}
}

func turnSteps() []script.NativeStep {
	return []script.NativeStep{
		inMyTurn("end-attacks", "leaves my action no more attacks", func(t *turn) {
			t.EarlierAttacks, t.Attacks, t.RemainingAttacks = slices.Concat(t.EarlierAttacks, t.Attacks), nil, remainingAttacks{}
		}),
		playing("extra-turns", "says how many more turns I take once this one is over, in which no time passes", script.Number, func(a asked, _ *rules.Step) {
			if a.Turn.Who == a.me.ID {
				a.Turn.ExtraTurns = min(max(int(a.args[0].N), 0), maxAttacks)
			}
		}),
		playing("march", "keeps my movement for the turn's end, when it all goes in a direction from 1 (north) clockwise to 8", script.Number,
			func(a asked, _ *rules.Step) {
				if way := int(a.args[0].N); a.Turn.Who == a.me.ID && way >= 1 && way <= len(compass) {
					a.Turn.March = way
				}
			}),
	}
}
