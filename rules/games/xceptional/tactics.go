package xceptional

import (
	"riposte/rules"
	"riposte/rules/state"
)

// Appraise weighs a style by its chance to hit, as any hit takes 1.
func (g *game) Appraise(f *rules.Fight, c *state.Combatant, choice rules.Choice, mean float64) (rules.Choice, float64) {
	for _, st := range styles {
		if string(st.attack) != choice.Entry {
			continue
		}
		r, score := rankOf(f, c, st.attack), f.Int(c, st.score)
		if r == barred {
			return choice, 0
		} else if r > unskilled {
			return choice, chances[min(score*int(r), len(chances)-1)]
		}
		return choice, chances[min(max(score+int(r)-1, 0), len(chances)-1)]
	}
	return choice, mean
}

// chances holds a test's for each target.
var chances = func() (all [25]float64) {
	for target := range all {
		all[target] = test{target: state.Base("", target)}.chance()
	}
	return all
}()
