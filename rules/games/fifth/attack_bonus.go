package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file is for attacks that a feature, such as Frenzy or Martial Arts, allows as a bonus action.

// mayHaveBonusAttack is the cheap part of isBonusAttack.
func (g *game) mayHaveBonusAttack(f *rules.Fight, c *state.Combatant) bool {
	t := g.turnOf(c)
	return t.Acted && !t.Bonus && g.Tagged(c, "bonus-attack") && hindrance(c) == "" && g.actionIsSpent(f, c)
}

// isBonusAttack reports whether an attack with a weapon would now be one.
func (g *game) isBonusAttack(f *rules.Fight, c *state.Combatant, e sheet.Entry) bool {
	return e.Kind == sheet.Weapon && g.mayHaveBonusAttack(f, c) && g.Permits(f, "may-strike-again", c, bindEntry("weapon", e))
}

// bonusWeapon is the first that such an attack could be made with.
func (g *game) bonusWeapon(f *rules.Fight, c *state.Combatant) (sheet.Entry, bool) {
	if !g.mayHaveBonusAttack(f, c) {
		return sheet.Entry{}, false
	}
	weapons := weaponsOf(f, c)
	i := slices.IndexFunc(weapons, func(e sheet.Entry) bool { return f.MaySpend(c, e) && g.isBonusAttack(f, c, e) })
	if i < 0 {
		return sheet.Entry{}, false
	}
	return weapons[i], true
}

// bonusAttack finds one that could be made now, at the weakest enemy that it reaches.
func (g *game) bonusAttack(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	e, ok := g.bonusWeapon(f, c)
	if !ok {
		return rules.Choice{}, false
	}
	at := func(other *state.Combatant) rules.Choice {
		return rules.Choice{Verb: rules.Attack, Entry: e.Name, Target: other.ID}
	}
	reached := lists.Only(f.Known(c), func(other *state.Combatant) bool {
		return f.IsFairGame(c, other) && !aimAt(f.Gap(c, other), e).ranged && f.PassesCheck(c, at(other))
	})
	if len(reached) == 0 {
		return rules.Choice{}, false
	}
	return at(f.Select(c, rules.Weakest, reached, nil)), true
}

// RidersLeft keeps the attacks that are left of a press or a plan from paying again for what was named once.
func (g *game) RidersLeft(c *state.Combatant, add string) {
	rest := &g.Turn.RemainingAttacks
	if g.Turn.Who != c.ID || rest.Args[rules.AddOption] == "" {
		return
	}
	args := state.Args{}
	for name, value := range rest.Args {
		if name != rules.AddOption && (name != slotOption || add != "") {
			args[name] = value
		}
	}
	if add != "" {
		args[rules.AddOption] = add
	}
	rest.Args = args
}

// finishWithBonusAttack ends a planned Attack action with the bonus one, unless the plan has more to do than move.
func (g *game) finishWithBonusAttack(s *rules.Step, c, target *state.Combatant) {
	rest := lists.Without(plannedSteps(s.Fight, c), func(in state.StoredDeed) bool { return in.Verb == rules.Move })
	if !g.Turn.Planned || len(rest) > 0 && !s.Cost(c, rest[0]).Later {
		return
	}
	e, ok := g.bonusWeapon(s.Fight, c)
	d := rules.Deed{Verb: rules.Attack, Actor: c, Targets: []*state.Combatant{target}, Args: state.Args{rules.With: e.Name}, Input: state.Pressed}
	if ok && g.Check(s.Fight, d) == nil {
		s.SetActor(c, target)
		s.Fail(g.Game.Do(s, d))
	}
}
