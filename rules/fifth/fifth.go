// Package fifth is fifth edition, as the System Reference Document 5.1 has it.
// (H) marks a house ruling, where that is silent or leaves it to the GM.
package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
)

var damageTypes = []rules.DamageType{"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant", "slashing", "thunder"}

var guards = slices.Concat(words(damageTypes), []string{"all", "nonmagical", "nonmagical-bludgeoning", "nonmagical-piercing", "nonmagical-slashing"})

var conditions = []rules.Condition{"blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"}

// System declares the game.
func System() *rules.System {
	return rules.Define(rules.System{
		ID: "5e", Name: "Fifth edition",
		Fields: fields, Entries: entries, Conditions: conditions,
		Verbs: []rules.Verb{
			{Name: rules.Attack, When: rules.OnTurn, Help: "Attack", Params: []rules.Param{rules.TargetParam, rules.WithParam}},
			{Name: rules.Wait, When: rules.OnTurn, Help: "End your turn"}},
		Diagonal: grid.Even, Unit: "feet", SquareSize: feetInSquare,
		Version: 1, NewGame: func() rules.Game { return new(game) },
	})
}

type game struct{ rules.InitiativeBase }

func (g *game) RollInitiative(s *rules.Step, c *rules.Combatant) (int, bool) {
	return s.Die(20).Add("DEX", s.Int(c, initiative)).Total, true
}

func (g *game) Do(s *rules.Step, d rules.Deed) error {
	g.Skip(s, d.Actor)
	s.Headline("%s waits", d.Actor)
	return nil
}
