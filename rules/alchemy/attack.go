package alchemy

import (
	"strconv"

	"riposte/rules"
)

// A hit is an attack that has beaten AC, and waits for its defense.
type hit struct {
	By     int    `json:"by"` // over AC
	Damage string `json:"damage"`
}

// attack is character dice + the weapon's skill + dex. Fists use boxing.
func (g *game) attack(s *rules.Step, d rules.Deed) {
	c := d.Actor
	target, weapon := s.BeginAttack(d)
	roll, kind := rollCharacterDice(s, c), rules.Melee
	if weapon.Unarmed() {
		roll.Add("boxing", s.Int(c, boxing))
	} else {
		roll.Add("skill", weapon.Int(skill))
	}
	if weapon.Has(rules.Range) {
		kind = rules.Ranged
	}
	g.tryAC(s, c, target, s.AddBonus(roll.Add("dex", s.Int(c, dex)), d), weapon, kind)
}

func checkCast(f *rules.Fight, d rules.Deed) error {
	target, err := d.Victim()
	if err != nil {
		return err
	}
	spell, err := d.Entry(spellParam, rules.Spell)
	if err != nil {
		return err
	}
	return f.CheckRange(d, target, spell.Int(rules.Range))
}

// cast is an attack with alchemy: character dice + alchemy + spirit.
func (g *game) cast(s *rules.Step, d rules.Deed) {
	c, target := d.Actor, d.Targets[0]
	spell, _ := d.Entry(spellParam, rules.Spell)
	s.Reveal(c)
	s.Headline("%s casts %s at %s", c, spell.Name, target)
	g.tryAC(s, c, target, rollCharacterDice(s, c).Add("alchemy", s.Int(c, alchemy)).Add("spirit", s.Int(c, spirit)), spell, rules.Magic)
}

// tryAC hits if the roll beats AC. The attack then goes on in Defend.
func (g *game) tryAC(s *rules.Step, c, target *rules.Combatant, roll *rules.Sum, with rules.Entry, kind rules.AttackKind) {
	against := rules.Base("", s.Int(target, ac))
	by := roll.Total - against.Total
	verdict := "miss"
	if by > 0 {
		verdict = "hit by " + strconv.Itoa(by)
		g.Hit = hit{By: by, Damage: with.Word(rules.Damage)}
		s.Ask(c, target, kind, "It hits for "+g.Hit.Damage+". A defense is free, and avoids all of it.")
	} else if by == 0 {
		verdict += " (a tie)"
	}
	s.Report(nil, rules.Roll{Label: "Attack", Sum: roll, Versus: "AC", Against: against, Verdict: verdict})
}
