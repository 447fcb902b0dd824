package alchemy

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// dealDamage rolls a hit's dice, and halves them for the shaken before armor absorbs any (H).
func dealDamage(s *rules.Step, q state.Question, notation string) {
	hit, damage := rules.Hit{Source: s.Combatant(q.Attacker), Target: s.Combatant(q.Defender)}, s.Dice(notation).NotNegative()
	if hit.Source.Is(shaken) && q.Kind != state.Ranged {
		damage.Over("shaken", 2)
	}
	s.Deal(hit, rules.Amount{Sum: damage})
}

// Lessen has armor absorb up to its bonus.
func (g *game) Lessen(f *rules.Fight, hit rules.Hit, damage rules.Amount) {
	damage.Add("armor", -min(f.Int(hit.Target, armor), max(damage.Total, 0)))
}

// Wound wears the armor, takes the rest from hp, and checks for massive damage unless the damage was direct (H).
func (g *game) Wound(s *rules.Step, hit rules.Hit, dealt, absorbed int) {
	wearArmor(s, hit.Target, absorbed)
	s.Hurt(hit.Target, sheet.HP, dealt)
	if hit.Target.Able() && !hit.Direct {
		checkMassiveDamage(s, hit.Target, dealt)
	}
}

// wearArmor takes what the armor absorbed from its durability. The hit that breaks it is still absorbed in full (H).
func wearArmor(s *rules.Step, c *state.Combatant, absorbed int) {
	if absorbed == 0 {
		return
	}
	if s.Hurt(c, durability, absorbed); s.Int(c, durability) == 0 {
		s.Note("%s's armor breaks.", c)
	}
}

// massiveBar is the most damage that is not massive.
func massiveBar(f *rules.Fight, c *state.Combatant) *state.Sum {
	return f.Base("", 10).Add("level/4", f.Int(c, level)/4).Add("con", f.Int(c, con))
}

// checkMassiveDamage has the victim roll against passing out, if what got through the armor (H) is massive.
func checkMassiveDamage(s *rules.Step, c *state.Combatant, damage int) {
	bar := massiveBar(s.Fight, c)
	if damage <= bar.Total {
		return
	}
	s.Report(nil, state.Roll{Label: "Got through", Sum: state.Base("", damage), Against: bar, Verdict: "massive damage"})
	stat := higher(s.Fight, c, con, will)
	roll, dc := rollCharacterDice(s, c).Add(string(stat), s.Int(c, stat)), state.Base("", 10).Add("excess", damage-bar.Total)
	check := state.Roll{Label: "Check", Sum: roll, Versus: "DC", Against: dc, Verdict: "stays up"}
	if roll.Total < dc.Total {
		check.Verdict = "passes out"
		s.Report(c, check)
		s.KnockOut(c)
		return
	}
	s.Report(c, check)
	c.Mark(shaken)
	s.Note("%s is shaken, and deals half damage except with ranged weapons.", c)
	rollForDecrease(s, c, dex, dexDie)
	rollForDecrease(s, c, spirit, spiritDie)
}

// rollForDecrease lowers a modifier to a new roll of its die (A), and never raises it. Effects and gear stay on top of it.
func rollForDecrease(s *rules.Step, c *state.Combatant, modifier, die sheet.Stat) {
	notation, stored := s.Stat(c, die), c.Stats[modifier].N
	roll, verdict := s.Dice(notation.Word), "stays"
	if roll.Total < stored {
		verdict = "falls"
		c.Set(die, notation) // or its default would shrink with the modifier
		c.Set(modifier, sheet.Value{N: roll.Total})
	}
	s.Report(c, state.Roll{Label: string(die), Sum: roll, Versus: string(modifier), Against: state.Base("", stored), Verdict: verdict})
}
