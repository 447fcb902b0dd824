package rules_test

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The toy's methods that no test replaces: one action a turn, from the highest initiative down.

func (*toy) Cost(*rules.Fight, rules.Deed) rules.Cost                                { return rules.Cost{Name: "action", PerRound: 1} }
func (*toy) Modifier(*rules.Fight, *state.Combatant, sheet.Stat) int                 { return 0 }
func (*toy) Offers(*rules.Fight) []rules.Button                                      { return nil }
func (*toy) Stride(*rules.Fight, *state.Combatant) int                               { return 6 }
func (*toy) Impose(*rules.Step, *state.Combatant, state.Condition) error             { return nil }
func (*toy) Advise(*rules.Fight, *state.Combatant) (rules.Choice, bool)              { return rules.Choice{}, false }
func (*toy) Price(*rules.Fight, rules.Deed, sheet.Entry) rules.Price                 { return rules.Price{} }
func (*toy) Hasten(*state.Combatant) (rules.Choice, bool)                            { return rules.Choice{}, false }
func (*toy) MayTarget(*rules.Fight, rules.Deed, sheet.Entry, *state.Combatant) error { return nil }

func (*toy) Deal(s *rules.Step, hit rules.Hit, amount rules.Amount) {
	s.Hurt(hit.Target, sheet.HP, amount.Total)
}

func (*toy) Appraise(_ *rules.Fight, _ *state.Combatant, choice rules.Choice, mean float64) (rules.Choice, float64) {
	return choice, mean
}

func (g *toy) Start(s *rules.Step, _ rules.Ambush) error {
	s.BeginRound(1)
	return g.NewRound(s, true)
}

func (g *toy) NewRound(s *rules.Step, reroll bool) error {
	g.Begin(s, g, reroll)
	return nil
}

func (*toy) AppendSlots(slots []rules.Slot, _ *rules.Fight, _ *state.Combatant, total int) []rules.Slot {
	return append(slots, rules.Slot{Count: total})
}

func (g *toy) SetInitiative(s *rules.Step, c *state.Combatant, total int) error {
	g.Set(s, g, c, total)
	return nil
}

func (g *toy) React(s *rules.Step, change rules.Change) {
	if change.Kind == rules.Joined || change.Kind == rules.Rose {
		g.Enter(s, g, change.Who)
	}
}

func (g *toy) View(f *rules.Fight) rules.View { return rules.View{Rows: g.Rows(f)} }
