package alchemy

import (
	"slices"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// invoke plays a spell, ability or item. A harmful spell with no save is an attack: one roll, against each target's AC (H).
func (g *game) invoke(s *rules.Step, d rules.Deed) {
	p := s.BeginPower(d)
	attacked := slices.DeleteFunc(slices.Clone(p.Targets), func(c *state.Combatant) bool { return !attacks(p, c) })
	g.Landing = p.Landing()
	if len(attacked) > 0 {
		s.SetActor(p.User, attacked...)
		roll := rollCharacterDice(s, p.User).Add("alchemy", s.Int(p.User, alchemy)).Add("spirit", s.Int(p.User, spirit))
		g.Landing.Roll = roll.Total
		alone := len(p.Targets) == 1 && p.Aim.IsZero()
		if !alone {
			s.Report(nil, state.Roll{Label: "Attack", Sum: roll})
			roll = state.Base("", roll.Total)
		}
		for _, c := range attacked {
			by, report := againstAC(s, c, roll)
			if s.SetActor(p.User, c); !alone {
				report.Label = "On " + c.Name
			}
			if s.Report(nil, report); by <= 0 {
				g.Landing.Resisted = append(g.Landing.Resisted, c.ID)
			}
		}
	}
	g.continueLanding(s)
}

func attacks(p rules.Power, target *state.Combatant) bool {
	return p.Kind == sheet.Spell && p.Contested(target)
}

// continueLanding asks the next target that was hit by exactly 1. After the last, the power lands.
func (g *game) continueLanding(s *rules.Step) {
	l := g.Landing
	p, ok := l.Power(s.Fight)
	for ; ok && l.Next < len(l.Targets); l.Next++ {
		c := s.Combatant(l.Targets[l.Next])
		if c != nil && attacks(p, c) && !slices.Contains(l.Resisted, c.ID) && l.Roll-s.Int(c, ac) == 1 {
			g.Hit = hit{By: 1}
			s.Ask(p.User, c, state.Magic, p.Name+" hits. A defense is free, and avoids all of it.")
			return
		}
	}
	if g.Landing = nil; !ok {
		return
	}
	if p.User.Is(shaken) {
		p.Damage = func() []rules.Amount {
			return []rules.Amount{{Sum: s.Dice(p.Word(sheet.Damage)).NotNegative().Over("shaken", 2)}}
		}
	}
	s.Land(s.StillReached(p))
}

// Advance first goes on with a power whose question was dropped.
func (g *game) Advance(s *rules.Step) bool {
	if g.Landing != nil {
		g.continueLanding(s)
		s.SetActor(nil)
	}
	return s.State.Question != nil || g.InitiativeBase.Advance(s)
}

func (g *game) React(s *rules.Step, change rules.Change) {
	if change.Kind == rules.Fell || change.Kind == rules.Removed {
		g.Landing.Spare(change.Who)
	}
	if change.Kind == rules.Removed && s.GoneForGood(change.Who.ID) {
		delete(g.Modifiers, change.Who.ID)
	}
	g.InitiativeBase.React(s, change)
	if change.From != "" && s.State.Started && g.surprised(s.Fight, change.Who) { // it has left the side that has round 0
		g.Skip(s, change.Who)
	}
}
