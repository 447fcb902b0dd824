package xel

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The rulebook has no magic, so all of this is (H).

func checkPower(f *rules.Fight, d rules.Deed) error {
	p, err := f.CheckPower(d)
	if err == nil && p.Harmful() && p.Hostile() && d.Actor.Is(fullDefensive) {
		return rules.Refuse("%s is in a full defensive stance, so cannot attack, even with %s. %v", d.Actor, p.Name,
			rules.Hint("/stance changes it, before the first action of a round."))
	}
	return err
}

// invoke plays a spell, ability or item. Only a spell needs a roll.
func (g *game) invoke(s *rules.Step, d rules.Deed) {
	p := s.BeginPower(d)
	if p.Kind != sheet.Spell {
		s.Land(p)
	} else if total, works := castingRoll(s, p); works {
		p.Missed = resisters(s, p, total)
		s.Land(p)
	}
	for _, target := range p.Targets {
		if target.Side != p.User.Side {
			g.alert(s, target)
		}
	}
}

// castingRoll is d20 + casting, which must reach the spell's difficulty.
func castingRoll(s *rules.Step, p rules.Power) (total int, works bool) {
	roll := s.Die(20).Add("casting", s.Int(p.User, casting))
	needed := p.Int(difficulty)
	verdict := "fails"
	works = roll.Total >= needed
	if works {
		verdict = "cast"
	}
	s.Report(nil, state.Roll{Label: "Casting", Sum: roll, Versus: "difficulty", Against: state.Base("", needed), Verdict: verdict})
	return roll.Total, works
}

// resisters are those whose d20 + resistance beats the casting roll. They roll as they entered the fight, and objects not at all.
func resisters(s *rules.Step, p rules.Power, total int) (resisted []state.ID) {
	for _, c := range slices.SortedFunc(slices.Values(p.Targets), func(a, b *state.Combatant) int { return cmp.Compare(a.ID, b.ID) }) {
		if !p.Contested(c) || !c.Able() {
			continue
		}
		roll, verdict := s.Die(20).Add("resistance", s.Int(c, resistance)), "not resisted"
		if roll.Total > total {
			verdict, resisted = "resisted", append(resisted, c.ID)
		} else if roll.Total == total {
			verdict += " (a tie)"
		}
		s.Report(c, state.Roll{Label: "Resist", Sum: roll, Against: state.Base("", total), Verdict: verdict})
	}
	return resisted
}
