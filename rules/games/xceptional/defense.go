package xceptional

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func styleAsked(q state.Question) style {
	return findStyle(func(st style) bool { return st.kind == q.Kind })
}

func (st style) question(f *rules.Fight) string {
	if f.IsQuiet() {
		return ""
	} else if f.Rule(goodDefense) == blocks {
		return title(st.defense) + " is free, and a success cancels the hit."
	}
	return title(st.defense) + " is free. On a success you pick the score that is lost, and otherwise the attacker does."
}

// Defenses offers the one rank that answers the attack: plainly, then with each score to lose.
func (g *game) Defenses(f *rules.Fight, q state.Question) []rules.Option {
	st, c := styleAsked(q), f.Combatant(q.Defender)
	plain := rules.Option{Verb: state.VerbName(st.defense), Label: titles[st.defense],
		Chance: newTest(f, c, st.defense, st.score, 0).chance(), Concealed: c.OwnedByGM()}
	options := []rules.Option{plain}
	if f.Rule(goodDefense) == blocks || f.IsQuiet() { // the rest are never chosen unasked
		return options
	}
	for _, score := range scores {
		o := plain
		o.Args, o.Label, o.Manual = state.Args{loseParam: string(score)}, plain.Label+", lose "+title(score), true
		options = append(options, o)
	}
	return options
}

// Defend takes 1 from a score. A successful defense controls the hit: the defender picks the score, not the attacker (A).
func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	st, c := styleAsked(q), d.Actor
	if d.Verb != rules.TakeHit && d.Verb != state.VerbName(st.defense) {
		return rules.Refuse("%s is answered by /%s, not /%s. Use that, or /take-hit.", title(st.attack), st.defense, d.Verb)
	}
	// MinFunc and MaxFunc both give the first of equals.
	byPool := func(a, b sheet.Stat) int { return cmp.Compare(c.Stats[a].N, c.Stats[b].N) }
	picker, lost := s.Combatant(q.Attacker), cmp.Or(g.Named, slices.MinFunc(scores, byPool))
	g.Named = ""
	if d.Verb != rules.TakeHit && newTest(s.Fight, c, st.defense, st.score, 0).roll(s, "success", "failure") {
		if s.Rule(goodDefense) == blocks {
			s.Note("%s blocks the hit.", c)
			return nil
		}
		picker, lost = c, cmp.Or(sheet.Stat(d.Args[loseParam]), slices.MaxFunc(scores, byPool))
	}
	s.Note("%s picks the wound: %s.", picker, titles[lost])
	s.Deal(rules.Hit{Source: s.Combatant(q.Attacker), Target: c, Pool: lost, Shown: true}, rules.Amount{Sum: s.Base("", 1)})
	return nil
}
