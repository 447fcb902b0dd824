package alchemy

import (
	"strconv"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A hit is an attack that has beaten AC, and waits for its defense.
type hit struct {
	By     int    `json:"by"` // over AC
	Damage string `json:"damage"`
	With   string `json:"with,omitempty"` // the weapon, for its rider
}

// attack is character dice + the weapon's skill + dex. Fists use boxing.
func (g *game) attack(s *rules.Step, d rules.Deed) {
	c := d.Actor
	target, weapon := s.BeginAttack(d)
	roll, kind := rollCharacterDice(s, c), state.Melee
	if weapon.Unarmed() {
		roll.Add("boxing", s.Int(c, boxing))
	} else {
		roll.Add("skill", weapon.Int(skill))
	}
	if weapon.Has(sheet.Range) {
		kind = state.Ranged
	}
	by, report := againstAC(s, target, s.AddBonus(roll.Add("dex", s.Int(c, dex)), d))
	if s.Report(nil, report); by > 0 { // it goes on in Defend
		g.Hit = hit{By: by, Damage: weapon.Word(sheet.Damage), With: weapon.Name}
		s.Ask(c, target, kind, "It hits for "+g.Hit.Damage+". A defense is free, and avoids all of it.")
	}
}

// againstAC says by how much a roll beats AC, as it must to hit.
func againstAC(s *rules.Step, target *state.Combatant, roll *state.Sum) (by int, report state.Roll) {
	report = state.Roll{Label: "Attack", Sum: roll, Versus: "AC", Against: s.Base("", s.Int(target, ac)), Verdict: "miss"}
	if by = roll.Total - report.Against.Total; by > 0 {
		report.Verdict = "hit by " + strconv.Itoa(by)
	} else if by == 0 {
		report.Verdict += " (a tie)"
	}
	return by, report
}
