package tar

import (
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// resistedBy has another side resist any spell that has no save, and a friend one that does harm.
// One that restores with what it lowers is a gift (all H).
func resistedBy(p rules.Power, target *state.Combatant) bool {
	harmful := p.Harmful() && (p.Has(sheet.Damage) || !p.Has(restore))
	return p.Kind == sheet.Spell && !p.Has(sheet.Save) && (!p.Has(resistible) || p.Int(resistible) == 1) &&
		(target.Side != p.User.Side || target != p.User && harmful)
}

func resistanceRoll(s *rules.Step, c *state.Combatant) *state.Sum {
	return s.Die(20).Add("INT", s.Int(c, intellect)).Add("Magic", s.Int(c, magic))
}

// land has a power's targets resist one by one, in the order they were named (H).
func (g *game) land(s *rules.Step, p rules.Power) {
	g.Landing = p.Landing()
	if resisting := slices.DeleteFunc(slices.Clone(p.Targets), func(target *state.Combatant) bool { return !resistedBy(p, target) }); len(resisting) > 0 {
		s.SetActor(p.User, resisting...)
		roll := resistanceRoll(s, p.User)
		s.Report(nil, state.Roll{Label: "Spell", Sum: roll})
		g.Landing.Roll = roll.Total
	}
	g.continueLanding(s)
}

// continueLanding asks the next target that may resist. After the last, the power takes effect, unless its user fell or left.
func (g *game) continueLanding(s *rules.Step) {
	l := g.Landing
	p, ok := l.Power(s.Fight)
	for ; ok && l.Next < len(l.Targets); l.Next++ {
		if target := s.Combatant(l.Targets[l.Next]); target != nil && resistedBy(p, target) {
			s.Ask(p.User, target, state.Magic, p.Name+" comes with a roll of "+strconv.Itoa(l.Roll)+". Resisting is free.")
			return
		}
	}
	if g.Landing = nil; ok {
		s.SetActor(p.User, p.Targets...)
		g.takeEffect(s, s.StillReached(p))
	}
}

func (g *game) Defenses(f *rules.Fight, q state.Question) []rules.Option {
	bonus := func(id state.ID) int { return f.Int(f.Combatant(id), intellect) + f.Int(f.Combatant(id), magic) }
	chance := beats(bonus(q.Defender), g.Landing.Roll)
	if tying := g.Landing.Roll - bonus(q.Defender); tying >= 1 && tying <= 20 {
		// After a tie both roll until one wins.
		var wins, losses float64
		for face := 1; face <= 20; face++ {
			wins += beats(bonus(q.Defender), face+bonus(q.Attacker))
			losses += beats(bonus(q.Attacker), face+bonus(q.Defender))
		}
		chance += wins / (wins + losses) / 20
	}
	return []rules.Option{{Verb: rules.Resist, Label: "Resist", Chance: chance}}
}

// beats is the chance that d20 + bonus is higher than a total.
func beats(bonus, total int) float64 { return float64(min(max(20+bonus-total, 0), 20)) / 20 }

func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	g.Landing.Answered(d.Verb == rules.Resist && resists(s, s.Combatant(q.Attacker), d.Actor, g.Landing.Roll))
	g.continueLanding(s)
	return nil
}

// resists rolls against the caster's total. The higher wins, and on a tie the pair rolls again (H).
func resists(s *rules.Step, caster, target *state.Combatant, total int) bool {
	for against := state.Base("", total); ; against = resistanceRoll(s, caster) {
		roll := resistanceRoll(s, target)
		verdict := "a tie, so both roll again"
		if roll.Total > against.Total {
			verdict = "resisted"
		} else if roll.Total < against.Total {
			verdict = "not resisted"
		}
		s.Report(target, state.Roll{Label: "Resist", Sum: roll, Against: against, Verdict: verdict})
		if roll.Total != against.Total {
			return roll.Total > against.Total
		}
	}
}

// resumeLanding goes on after a question was dropped.
func (g *game) resumeLanding(s *rules.Step) {
	if g.Landing != nil {
		g.continueLanding(s)
		s.SetActor(nil)
	}
}
