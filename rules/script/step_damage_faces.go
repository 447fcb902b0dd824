package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// This file lets features bend the dice of roll-damage, at the moment before they fall.

const rollingDamage = "rolling-damage"

// highestFaces is, among counts of dice to roll again, the one that has all show their most.
const highestFaces = -1

// explodingFaces is added to such a count for dice that explode as well.
const explodingFaces = 2 * mostDice

func (c *compiler) declareFaces() *variable { return c.declare("(damage faces)", Number) }

func damageFaceSteps() []stepKind {
	return []stepKind{
		{name: "maximize", form: "maximize", help: "at `rolling-damage`: each die shows its highest face", compile: func(s scope, _ *clause) step {
			faces := s.declareFaces()
			return plainly(func(m *Machine) { m.set(faces, Value{N: highestFaces}) })
		}},
		{name: "explode", form: "explode", help: "or each highest face adds a die", compile: func(s scope, _ *clause) step {
			faces := s.declareFaces()
			return plainly(func(m *Machine) {
				if n := m.get(faces).N; n != highestFaces && n < explodingFaces {
					m.set(faces, Value{N: n + explodingFaces})
				}
			})
		}},
		{name: "reroll-lowest", form: "reroll-lowest: number", help: "or so many of the lowest are rolled again, if they fell below their average",
			compile: func(s scope, c *clause) step {
				faces, count := s.declareFaces(), s.formula(c.value, Number).number
				return plainly(func(m *Machine) {
					if n := int(m.get(faces).N); n != highestFaces {
						m.set(faces, Value{N: float64(n-n%explodingFaces) + min(max(count(m), 0), mostDice)})
					}
				})
			}},
	}
}

// bent is the dice with so many of the lowest rolled again, with highestFaces, or with explodingFaces.
func (d *DiceRoll) bent(faces int) *DiceRoll {
	if faces == 0 || d.notation == nil && faces != highestFaces {
		return d
	}
	if d.notation != nil {
		if _, constant := d.notation.Constant(); constant {
			return d
		}
	}
	if faces >= explodingFaces {
		return d.exploding().bent(faces - explodingFaces)
	}
	return d.variant(variant{"bent", faces}, func() *DiceRoll {
		if faces == highestFaces {
			return d.maximized()
		}
		return d.withRerolls("", func(fallen []*fallenDie) []*fallenDie {
			low := lists.Only(fallen, func(die *fallenDie) bool { return die.shortfall() > 0 })
			slices.SortStableFunc(low, func(a, b *fallenDie) int { return cmp.Compare(b.shortfall(), a.shortfall()) })
			return low[:min(faces, len(low))]
		})
	})
}

func (d *DiceRoll) maximized() *DiceRoll {
	most := d.maximum()
	fixed := withOdds(d.text, map[int]float64{most: 1})
	fixed.total = func(dice.Source) (int, error) { return most, nil }
	fixed.show = func(*rules.Step) *state.Sum { return state.Rolled(strconv.Itoa(most)+" (the most)", most) }
	return fixed
}

// A picker chooses which of some dice are rolled again.
type picker func([]*fallenDie) []*fallenDie

// withRerolls keeps the odds of the plain dice, which only tactics read. cause begins what the working says of it.
func (d *DiceRoll) withRerolls(cause string, pick picker) *DiceRoll {
	better := &DiceRoll{text: d.text, written: d.written, mean: d.mean, steps: d.steps, odds: d.odds}
	better.total = func(src dice.Source) (int, error) {
		again, _ := rerollSome(*d.notation, src, pick)
		return d.notation.Total(again)
	}
	better.show = func(s *rules.Step) *state.Sum {
		again, dropped := rerollSome(*d.notation, s, pick)
		result, err := d.notation.Roll(again)
		s.Fail(err)
		if dropped != nil {
			result.Working += " (" + cause + "rerolled " + strings.Join(dropped, ", ") + ")"
		}
		return state.Rolled(result.Working, result.Total)
	}
	return better
}

// A fallenDie is one that has been rolled.
type fallenDie struct {
	dice.Die
	sides int
}

// shortfall is twice how far it is below its average.
func (d *fallenDie) shortfall() int { return d.sides + 1 - 2*d.Face }

// A diceLog gives the dice that it has from its place on, and then logs new ones.
type diceLog struct {
	source dice.Source
	fallen []*fallenDie
	place  int
}

func (l *diceLog) Roll(sides int) dice.Die {
	if l.place == len(l.fallen) {
		l.fallen = append(l.fallen, &fallenDie{l.source.Roll(sides), sides})
	}
	l.place++
	die := l.fallen[l.place-1].Die
	die.Face = min(die.Face, sides) // dice that explode may not come in the same order
	return die
}

// rerollSome rolls some dice, and gives a source that has them fall as they finally do, with the faces that were replaced.
func rerollSome(e dice.Expr, src dice.Source, pick picker) (_ dice.Source, dropped []string) {
	log := &diceLog{source: src}
	_, _ = e.Total(log) // the caller's own roll tells of a fault
	for _, die := range pick(log.fallen) {
		dropped = append(dropped, die.String())
		die.Die = src.Roll(die.sides)
	}
	log.place = 0
	return log, dropped
}
