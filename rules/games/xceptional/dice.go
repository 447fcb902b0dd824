package xceptional

import (
	"slices"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// rollDie rolls the game's die, a d6 whose 6 counts as 0 (A).
func rollDie(src dice.Source) (n int, shown string) {
	die := src.Roll(6)
	if die.Face == 6 {
		return 0, die.String() + "→0"
	}
	return die.Face, die.String()
}

// A test multiplies two dice, and succeeds at or under its target (A).
type test struct {
	who    *state.Combatant
	label  string
	target *state.Sum
}

// newTest aims at score × rank, with the score as it stands now. Unskilled it is score − 1, and Weak score − 2.
// shift, if not 0, is the player's word.
func newTest(f *rules.Fight, c *state.Combatant, name, score sheet.Stat, shift int) test {
	target := targetOf(f, c, score, rankOf(f, c, name).shifted(shift))
	target.Terms[1].Declared = shift != 0
	return test{who: c, label: titles[name], target: target}
}

func targetOf(f *rules.Fight, c *state.Combatant, score sheet.Stat, r rank) *state.Sum {
	target := f.Base(titles[score], f.Int(c, score))
	if r > unskilled {
		target.Times("rank", int(r))
	} else {
		target.Add(r.String(), int(r)-1)
	}
	return target
}

// titles spares writing a score or a rank for each test.
var titles = func() map[sheet.Stat]string {
	all := map[sheet.Stat]string{}
	for _, stat := range slices.Concat(scores, combatRanks[:]) {
		all[stat] = title(stat)
	}
	return all
}()

// oneDie reports a target below 0, which only a single die's 0 can meet.
func (t test) oneDie() bool { return t.target.Total < 0 }

// meets knows that 0 always succeeds and 25 always fails.
func (t test) meets(roll int) bool { return roll == 0 || roll <= t.target.Total && roll != 25 }

// chance is for a defense, which is never shifted, and so never down to one die.
func (t test) chance() float64 {
	successes := 0
	for a := range 6 {
		for b := range 6 {
			if t.meets(a * b) {
				successes++
			}
		}
	}
	return float64(successes) / 36
}

func (t test) roll(s *rules.Step, success, failure string) bool {
	roll, met := t.throw(s, success, failure)
	s.Report(t.who, roll)
	return met
}

// throw uses both dice, even when the first is 0 (H). The target would give away a score, so the GM's are concealed.
func (t test) throw(s *rules.Step, success, failure string) (_ state.Roll, met bool) {
	n, shown := rollDie(s)
	second, alsoShown := 1, ""
	if !t.oneDie() {
		second, alsoShown = rollDie(s)
	}
	if n *= second; s.IsQuiet() {
		return state.Roll{}, t.meets(n)
	}
	working := "d6 (" + shown + ")"
	if !t.oneDie() {
		working += " × d6 (" + alsoShown + ")"
	}
	verdict := failure
	if t.meets(n) {
		verdict = success
	} else if n == 25 {
		verdict += " (25 always fails)"
	}
	return state.Roll{Label: t.label, Sum: state.Rolled(working, n), Versus: "target", Against: t.target, Verdict: verdict, Concealed: t.who.OwnedByGM()}, t.meets(n)
}
