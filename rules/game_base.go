package rules

import (
	"errors"

	"riposte/rules/sheet"
	"riposte/rules/state"
)

// GameBase is embedded in a game's state, which then writes only what differs: one action a turn, no defenses, no armor.
type GameBase struct{}

// Cost is the turn's one action.
func (GameBase) Cost(*Fight, Deed) Cost { return Cost{Name: "action", PerRound: 1} }

// Defenses are none.
func (GameBase) Defenses(*Fight, state.Question) []Button { return nil }

// Defend fails: a game that asks a question must finish the attack itself.
func (GameBase) Defend(*Step, state.Question, Deed) error {
	return errors.New("the game calls Step.Ask, but has no Defend")
}

// React does nothing.
func (GameBase) React(*Step, Change) {}

// Modifier adds nothing.
func (GameBase) Modifier(*Fight, *state.Combatant, sheet.Stat) int { return 0 }

// Offers no more buttons.
func (GameBase) Offers(*Fight) []Button { return nil }

// Stride is six squares.
func (GameBase) Stride(*Fight, *state.Combatant) int { return 6 }

// RoundStarts does nothing.
func (GameBase) RoundStarts(*Step) {}

// TurnStarts does nothing.
func (GameBase) TurnStarts(*Step, *state.Combatant) {}

// TurnEnds does nothing.
func (GameBase) TurnEnds(*Step, *state.Combatant) {}

// RoundEnds does nothing.
func (GameBase) RoundEnds(*Step) {}

// Lessen lets all damage through.
func (GameBase) Lessen(*Fight, Hit, Amount) {}

// Wound takes the damage from the pool. At 0 the target is down.
func (GameBase) Wound(s *Step, hit Hit, dealt, _ int) { s.Hurt(hit.Target, hit.Pool, dealt) }

// Impose lets any of the game's conditions be imposed.
func (GameBase) Impose(*Step, *state.Combatant, state.Condition) error { return nil }

// Advise has nothing that comes first.
func (GameBase) Advise(*Fight, *state.Combatant) (Choice, bool) { return Choice{}, false }

// Appraise takes a choice to be worth the mean of its dice.
func (GameBase) Appraise(_ *Fight, _ *state.Combatant, choice Choice, mean float64) (Choice, float64) {
	return choice, mean
}

// Price adds nothing.
func (GameBase) Price(*Fight, Deed, sheet.Entry) Price { return Price{} }

// Hasten gives no further move.
func (GameBase) Hasten(*state.Combatant) (Choice, bool) { return Choice{}, false }

// InitiativeBase is GameBase for a game in which everyone rolls initiative, and takes a turn from the highest down.
// The game adds RollInitiative.
type InitiativeBase struct {
	GameBase
	Order
}

func initiative(s *Step) Initiative {
	in, ok := s.Game.(Initiative)
	if !ok {
		panic(s.System.Name + " embeds InitiativeBase, but has no RollInitiative")
	}
	return in
}

// Start has everyone roll. There is no ambush.
func (b *InitiativeBase) Start(s *Step, ambush Ambush) error {
	if ambush != (Ambush{}) {
		return Refuse("%s has no ambush. Leave ambush out; afterwards /gm initiative can put anyone first.", s.System.Name)
	}
	s.BeginRound(1)
	b.Begin(s, initiative(s), true)
	return nil
}

// NewRound keeps the order, unless the GM or the rule Reroll has it rolled again.
func (b *InitiativeBase) NewRound(s *Step, reroll bool) error {
	b.Begin(s, initiative(s), reroll || s.On(Reroll))
	return nil
}

// SlotsFor gives one turn a round.
func (b *InitiativeBase) SlotsFor(_ *Fight, _ *state.Combatant, total int) []Slot {
	return []Slot{{Count: total}}
}

// Advance moves on to the next who can act.
func (b *InitiativeBase) Advance(s *Step) bool { return b.Order.Advance(s, nil) }

// SetInitiative moves a turn that has not gone by.
func (b *InitiativeBase) SetInitiative(s *Step, c *state.Combatant, total int) error {
	b.Set(s, initiative(s), c, total)
	return nil
}

// React gives a place in the order to whoever joins or gets up without one.
func (b *InitiativeBase) React(s *Step, change Change) {
	if change.Kind == Joined || change.Kind == Rose {
		b.Enter(s, initiative(s), change.Who)
	}
}

// View lists the order.
func (b *InitiativeBase) View(f *Fight) View { return View{Rows: b.Rows(f)} }
