// Package brawl is the smallest of games, as an example.
package brawl

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/tactics"
)

const (
	skill sheet.Stat = "skill"
	armor sheet.Stat = "armor"
)

// System declares the game.
func System() *rules.System {
	return rules.Define(rules.System{
		ID: "brawl", Name: "Brawl",
		Fields: []sheet.Field{
			{Name: sheet.HP, Label: "HP", Kind: sheet.Pool, Min: 1, Default: 10, Vital: true, Help: "health"},
			{Name: skill, Help: "added to attack rolls"},
			{Name: armor, Help: "comes off damage"}},
		Entries: []sheet.EntrySpec{{Kind: sheet.Weapon, Fields: []sheet.Field{sheet.DamageField, sheet.RangeField}}},
		Verbs: []rules.Verb{
			{Name: rules.Attack, When: rules.OnTurn, Help: "Attack", Params: []rules.Param{rules.TargetParam, rules.WithParam}},
			{Name: rules.Dodge, When: rules.InAnswer, Help: "Dodge a hit"},
			{Name: rules.Wait, When: rules.OnTurn, Help: "Do nothing"},
			rules.MoveVerb},
		Heroes:       []sheet.Character{{Name: "Boxer", Stats: "hp=20 skill=3", Entries: "weapon Gloves: damage=1d6"}},
		Foes:         []sheet.Character{{Name: "Thug", Stats: "armor=1", Entries: "weapon Bottle: damage=1d4 range=3"}},
		NewTactician: tactics.New,
		Version:      1, NewGame: func() rules.Game { return new(game) },
	})
}

type game struct {
	rules.InitiativeBase
	Damage string `json:"damage,omitempty"` // of the hit that waits for its defense
}

func (g *game) Clone() rules.Game {
	clone := *g
	clone.Order = g.Copy()
	return &clone
}

func (g *game) RollInitiative(s *rules.Step, c *state.Combatant) (total int, rolled bool) {
	roll := s.Die(6)
	s.Report(c, state.Roll{Label: "initiative", Sum: roll})
	return roll.Total, true
}

func (g *game) Check(f *rules.Fight, d rules.Deed) (err error) {
	switch d.Verb {
	case rules.Attack:
		err = f.CheckAttack(d)
	case rules.Move:
		_, err = f.CheckMove(d, rules.Flat(g.Stride(f, d.Actor)))
	}
	return err
}

func (g *game) Do(s *rules.Step, d rules.Deed) (err error) {
	g.Skip(s, d.Actor)
	switch d.Verb {
	case rules.Attack:
		g.attack(s, d)
	case rules.Move:
		_, err = s.Travel(d, "moves", rules.Flat(g.Stride(s.Fight, d.Actor)))
	default:
		s.Headline("%s waits", d.Actor)
	}
	return err
}

func (g *game) attack(s *rules.Step, d rules.Deed) {
	target, weapon := s.BeginAttack(d)
	roll := state.Roll{Label: "Attack", Sum: s.Die(20).Add("skill", s.Int(d.Actor, skill)), Against: state.Base("", 12), Verdict: "miss"}
	if roll.Sum.Total >= roll.Against.Total {
		roll.Verdict, g.Damage = "hit", weapon.Word(sheet.Damage)
		s.Ask(d.Actor, target, state.Melee, "It hits for "+g.Damage+".")
	}
	s.Report(nil, roll)
}

func (g *game) Defenses(*rules.Fight, state.Question) []rules.Button {
	return []rules.Button{{Verb: rules.Dodge, Label: "Dodge", Chance: 2.0 / 6}}
}

func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	if d.Verb == rules.Dodge {
		roll := s.Die(6)
		s.Report(d.Actor, state.Roll{Label: "Dodge", Sum: roll})
		if roll.Total >= 5 {
			return nil
		}
	}
	s.Deal(rules.Hit{Source: s.Combatant(q.Attacker), Target: d.Actor}, rules.Amount{Sum: s.Dice(g.Damage)})
	return nil
}

func (g *game) Lessen(f *rules.Fight, hit rules.Hit, damage rules.Amount) {
	damage.Add("armor", -f.Int(hit.Target, armor))
}
