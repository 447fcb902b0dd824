package fifth

import (
	"riposte/rules"
)

// scoreOf gives the score and the save that either of the two names. Any other field stands for itself.
func scoreOf(field rules.Stat) (score, save rules.Stat) {
	for _, known := range scores {
		if field == known.stat || field == known.save {
			return known.stat, known.save
		}
	}
	return "", field
}

// RollSave rolls an entry's saving throw.
func (g *game) RollSave(s *rules.Step, c *rules.Combatant, e rules.Entry) bool {
	field, dc := e.Save()
	return savingThrow(s, c, field, dc, e.Kind == rules.Spell || e.Int(magical) == 1)
}

// savingThrow succeeds on a tie.
func savingThrow(s *rules.Step, c *rules.Combatant, field rules.Stat, dc int, againstMagic bool) (saved bool) {
	score, save := scoreOf(field)
	if failsOutright(c, score) {
		s.Note("%s fails the %s save without a roll.", c, field)
		return false
	}
	e := saveEdge(s.Fight, c, score)
	e.up.when(againstMagic && has(c, magicResistance), "Magic Resistance")
	roll, verdict := e.roll(s).Add(string(save), s.Int(c, save)).Add(string(allSaves), s.Int(c, allSaves)), "fails"
	if saved = roll.Total >= dc; saved {
		verdict = "saved"
	}
	s.Report(c, rules.Roll{Label: "Save", Sum: roll, Versus: "DC", Against: rules.Base("", dc), Verdict: verdict})
	e.explain(s, c)
	return saved
}

// failsOutright is true of the helpless, for Strength and Dexterity, and of an object.
func failsOutright(c *rules.Combatant, score rules.Stat) bool {
	return c.Object() || (score == strength || score == dexterity) && (c.Down || firstOf(c, paralyzed, petrified, stunned, unconscious) != "")
}

func saveEdge(f *rules.Fight, c *rules.Combatant, score rules.Stat) (e edge) {
	e.up.when(score == dexterity && dodges(f, c), string(dodging))
	e.down.when(score == dexterity && c.Is(restrained), string(restrained))
	e.down.when(exhaustionOf(f, c) >= 3, string(exhausted))
	return e
}

// origin is the entry that left an effect. It is empty if the GM gave it, or if its owner has left.
func origin(f *rules.Fight, effect rules.Effect) (e rules.Entry) {
	if source := f.Combatant(effect.Source); source != nil {
		e, _ = source.Entry(effect.Entry)
	}
	return e
}

// repeatSaves rolls again against each effect that allows it, as its bearer's turn ends.
func (g *game) repeatSaves(s *rules.Step, c *rules.Combatant) {
	for _, effect := range c.Effects {
		if e := origin(s.Fight, effect); e.Int(repeatSave) == 1 {
			s.SetActor(c)
			if s.Note("%s tries to shake off %s.", c, e.Name); g.RollSave(s, c, e) {
				s.EndEffects(c, func(other rules.Effect) bool { return other.Name == effect.Name })
			}
			s.SetActor(nil)
		}
	}
}
