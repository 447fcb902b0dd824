package script

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A DiceRoll is dice that have not been rolled yet. It never changes, and is shared by every fight.
type DiceRoll struct {
	text, written string // in the usual spelling, and as a sheet or the file has it
	mean          float64
	steps         int // that rolling so many takes from an action's
	total         func(dice.Source) (int, error)
	show          func(*rules.Step) *state.Sum // rolls them, with their working
	odds          func() []dice.Chance

	notation *dice.Expr // unless they are the game's own
	each     *DiceRoll  // of a handful of those, the die
	count    int        // and how many
	variants sync.Map   // of the *DiceRolls made from these, by variant
}

// A variant names a change to some dice, such as their number.
type variant struct {
	change string
	n      int
}

// variant makes a change once, so that a quiet run does not, and so that equal dice are the same pointer.
func (d *DiceRoll) variant(key variant, build func() *DiceRoll) *DiceRoll {
	known, ok := d.variants.Load(key)
	if !ok {
		known, _ = d.variants.LoadOrStore(key, build())
	}
	return known.(*DiceRoll)
}

func diceOf(e dice.Expr) *DiceRoll {
	d := &DiceRoll{text: e.String(), written: e.String(), mean: e.Mean(), total: e.Total, odds: sync.OnceValue(e.Odds), notation: &e}
	var drawn middling
	_, _ = e.Total(&drawn) // a fault is told when they are rolled
	d.steps = int(drawn) / diceInStep
	d.show = func(s *rules.Step) *state.Sum { return s.RollExpr(e) }
	return d
}

// diceInStep is how many dice count as one step.
const diceInStep = 32

// middling counts the dice that it gives, each on its middle face.
type middling int

func (drawn *middling) Roll(sides int) dice.Die {
	*drawn++
	return dice.Die{Face: (sides + 1) / 2}
}

// parseDice reads notation.
func parseDice(text string) (*DiceRoll, error) {
	e, err := sheet.ParseDice("That", text)
	if err != nil {
		return nil, err
	}
	d := diceOf(e)
	d.written = text
	return d, nil
}

// literalDice is parseDice for a formula, where a lone die that is written as d20 is shown so.
func literalDice(text string) (*DiceRoll, error) {
	d, err := parseDice(text)
	digits, isDie := strings.CutPrefix(lower(text), "d")
	sides, notLone := strconv.Atoi(digits)
	if err == nil && isDie && notLone == nil {
		d.total = func(src dice.Source) (int, error) { return src.Roll(sides).Face, nil }
		d.show = func(s *rules.Step) *state.Sum { return s.Die(sides) }
	}
	return d, err
}

// ownDie is a die whose faces count as a game says.
func ownDie(name string, faces []int) *DiceRoll {
	chances := map[int]float64{}
	for _, n := range faces {
		chances[n] += 1 / float64(len(faces))
	}
	d := withOdds(name, chances)
	d.total = func(src dice.Source) (int, error) { return faces[src.Roll(len(faces)).Face-1], nil }
	d.show = func(s *rules.Step) *state.Sum {
		die := s.Roll(len(faces))
		n, shown := faces[die.Face-1], die.String()
		if n != die.Face {
			shown += "→" + strconv.Itoa(n)
		}
		return state.Rolled("d"+strconv.Itoa(len(faces))+" ("+shown+")", n)
	}
	return d
}

func withOdds(text string, chances map[int]float64) *DiceRoll {
	d := &DiceRoll{text: text, written: text}
	var odds []dice.Chance
	for _, n := range slices.Sorted(maps.Keys(chances)) {
		odds = append(odds, dice.Chance{Total: n, P: chances[n]})
		d.mean += float64(n) * chances[n]
	}
	d.odds = func() []dice.Chance { return odds }
	return d
}

// combine rolls two lots of dice as one. working joins what each showed.
func combine(text string, a, b *DiceRoll, join func(x, y int) int, working func(x, y *state.Sum) string) *DiceRoll {
	chances := map[int]float64{}
	for _, x := range a.odds() {
		for _, y := range b.odds() {
			chances[join(x.Total, y.Total)] += x.P * y.P
		}
	}
	d := withOdds(text, chances)
	d.steps = a.steps + b.steps
	d.total = func(src dice.Source) (int, error) {
		x, err := a.total(src)
		if err != nil {
			return 0, err
		}
		y, err := b.total(src)
		return join(x, y), err
	}
	d.show = func(s *rules.Step) *state.Sum {
		x, y := a.show(s), b.show(s)
		return state.Rolled(working(x, y), join(x.Total, y.Total))
	}
	return d
}

// twice rolls the dice twice, and keeps the higher for a lean of 1 and the lower for -1.
func (d *DiceRoll) twice(lean int) *DiceRoll {
	return d.variant(variant{"twice", lean}, func() *DiceRoll {
		keep, better := "kh1", func(x, y int) int { return max(x, y) }
		if lean < 0 {
			keep, better = "kl1", func(x, y int) int { return min(x, y) }
		}
		if sides, lone := strings.CutPrefix(d.text, "1d"); lone && strings.Trim(sides, "0123456789") == "" {
			both, _ := parseDice("2d" + sides + keep) // it has just been read with one die
			return both
		}
		return combine(d.text, d, d, better, func(x, y *state.Sum) string {
			if better(x.Total, y.Total) == x.Total {
				return inline(x) + ", ~~" + inline(y) + "~~"
			}
			return "~~" + inline(x) + "~~, " + inline(y)
		})
	})
}

// changed makes other notation of dice that are notation.
func (d *DiceRoll) changed(key variant, change func(dice.Expr) dice.Expr) *DiceRoll {
	return d.variant(key, func() *DiceRoll { return diceOf(change(*d.notation)) })
}

// numbered fails the task, unless dice are notation, which alone a word can change face by face.
func (m *Machine) numbered(word string, d *DiceRoll) *DiceRoll {
	if d.notation == nil {
		m.Fail(rules.Refuse("The game's rules use %s on %s, and it takes only plain dice such as 3d6. Its file needs mending.", word, d.text))
		return noDice
	}
	return d
}

func (m *Machine) doubled(d *DiceRoll) *DiceRoll {
	if d.notation == nil {
		return m.handful(cmp.Or(d.each, d), 2*max(d.count, 1))
	}
	return d.changed(variant{change: "doubled"}, dice.Expr.Doubled)
}

var noDice = diceOf(dice.Expr{})

// maxNotations is how many a machine remembers before it starts afresh.
const maxNotations = 512

// dice reads the notation of a sheet or an option. If it cannot be rolled, the task fails.
func (m *Machine) dice(notation string) *DiceRoll {
	if notation == "" {
		return noDice
	}
	if d := m.notations.Get(notation); d != nil {
		return d
	}
	d, err := parseDice(notation)
	if err != nil {
		m.Fail(rules.Refuse("%s cannot be rolled. %v", markdown.Quote(notation), err))
		return noDice
	}
	if m.notations.Len() == maxNotations {
		m.notations = lists.Index[string, *DiceRoll]{}
	}
	m.notations.Add(notation, d)
	return d
}

// throws is what a roll learns of the dice in its formula, as that is worked out.
type throws struct {
	count   int
	natural float64 // what the first came to
	lean    int     // the first is rolled twice: see DiceRoll.twice
	luck    string  // the feature by which a 1 among the first is rolled again

	faces    int  // see DiceRoll.bent
	doubling bool // they are the damage of a critical hit

	// In an appraisal, the first few dice are noted, and the first of those may be given their totals.
	seen   [3]*DiceRoll
	totals [3]float64
	given  int
}

// throw rolls dice with no working. Unless the machine is playing, they come to their mean.
func (m *Machine) throw(d *DiceRoll) float64 {
	if m.throws.doubling {
		d = m.doubled(d)
	}
	t := &m.throws
	if t.faces != 0 {
		d = d.bent(t.faces)
	}
	if t.count == 0 && (t.lean != 0 || t.luck != "") {
		d = t.first(d)
	}
	n := d.mean
	switch {
	case m.Step != nil:
		m.steps += d.steps
		total, err := d.total(m.Step)
		if err != nil {
			m.Fail(rules.Refuse("%s cannot be rolled. %v", markdown.Quote(d.text), err))
		}
		n = float64(total)
	case t.count < t.given:
		n = t.totals[t.count]
	case t.count < len(t.seen):
		t.seen[t.count] = d
	}
	return t.note(n)
}

// throwShown is throw with the working.
func (m *Machine) throwShown(d *DiceRoll) *state.Sum {
	if m.throws.doubling {
		d = m.doubled(d)
	}
	d = d.bent(m.throws.faces)
	if t := &m.throws; t.count == 0 {
		d = t.first(d)
	}
	m.playing()
	m.steps += d.steps
	sum := d.show(m.Step)
	m.throws.note(float64(sum.Total))
	return sum
}

func (t *throws) note(n float64) float64 {
	if t.count == 0 {
		t.natural = n
	}
	t.count++
	return n
}

// mostDice is past what can be rolled, so that any larger number of dice is refused as one and the same.
const mostDice = 1001

// times is so many of a die.
func (d *DiceRoll) times(n int) *DiceRoll {
	n = min(max(n, 0), mostDice)
	return d.changed(variant{"times", n}, func(e dice.Expr) dice.Expr { return e.WithCount(n) })
}
