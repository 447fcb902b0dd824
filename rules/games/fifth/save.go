package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// scoreOf gives the score and the save that either of the two names. Any other field stands for itself.
func scoreOf(field sheet.Stat) (score, save sheet.Stat) {
	for _, known := range scores {
		if field == known.stat || field == known.save {
			return known.stat, known.save
		}
	}
	return "", field
}

// nameOf is a score's name in full.
func nameOf(score sheet.Stat) string {
	for _, known := range scores {
		if score == known.stat {
			return known.name
		}
	}
	return string(score)
}

// RollSave rolls the saving throw against a power of whoever is up.
func (g *game) RollSave(s *rules.Step, c *state.Combatant, e sheet.Entry) bool {
	return g.saveAgainst(s, c, s.Combatant(g.Turn.Who), e)
}

// A resistance is someone's success against an entry with once=1.
type resistance struct {
	Who state.ID `json:"who"`
	To  ownEntry `json:"to"`
}

func (g *game) hasResisted(c, user *state.Combatant, e sheet.Entry) bool {
	return slices.Contains(g.Resisted, resistance{c.ID, ownEntry{user.ID, e.Name}})
}

func (g *game) saveAgainst(s *rules.Step, c, user *state.Combatant, e sheet.Entry) (saved bool) {
	once := e.Int(saveOnce) == 1 && user != nil
	if once && g.hasResisted(c, user, e) {
		s.Note("%s has saved against %s before, and is immune to it.", c, e.Name)
		return true
	}
	field, dc := e.Save()
	saved = savingThrow(s, c, field, dc, stakeOf(e), e.Kind == sheet.Spell || e.Int(magical) == 1)
	if saved && once {
		g.Resisted = lists.With(g.Resisted, resistance{c.ID, ownEntry{user.ID, e.Name}})
	}
	return saved
}

// stakeOf says what a save avoids, where its success would leave that untold.
func stakeOf(e sheet.Entry) string {
	switch effect := e.Word(sheet.Effect); {
	case effect != string(exhausted) && slices.Contains(conditions, state.Condition(effect)):
		return " against being " + effect
	case e.Has(saveType):
		return " against " + e.Word(saveType)
	}
	return ""
}

// savingThrow succeeds on a tie.
func savingThrow(s *rules.Step, c *state.Combatant, field sheet.Stat, dc int, stake string, againstMagic bool) (saved bool) {
	score, save := scoreOf(field)
	if failsOutright(c, score) {
		s.Note("%s fails the %s save without a roll.", c, nameOf(score))
		return false
	}
	e := saveEdge(s.Fight, c, score)
	e.up.when(againstMagic && has(c, magicResistance), "Magic Resistance")
	roll := e.roll(s).Add(string(save), s.Int(c, save)).Add(string(allSaves), s.Int(c, allSaves))
	verdict := "fails"
	saved = roll.Total >= dc
	if saved {
		verdict = "saved"
	}
	s.Report(c, state.Roll{Label: nameOf(score) + " save" + stake, Sum: roll, Versus: "DC", Against: state.Base("", dc), Verdict: verdict})
	e.explain(s, c)
	return saved
}

// failsOutright is true of the helpless, for Strength and Dexterity, and of an object.
func failsOutright(c *state.Combatant, score sheet.Stat) bool {
	return c.Object() || (score == strength || score == dexterity) && (c.Down || firstOf(c, paralyzed, petrified, stunned, unconscious) != "")
}

func saveEdge(f *rules.Fight, c *state.Combatant, score sheet.Stat) (e edge) {
	e.up.when(score == dexterity && dodges(f, c), string(dodging))
	e.down.when(score == dexterity && c.Is(restrained), string(restrained))
	e.down.when(exhaustionOf(f, c) >= 3, string(exhausted))
	return e
}

// origin is the entry that left an effect. It is empty if the GM gave it, or if its owner has left.
func origin(f *rules.Fight, effect state.Effect) (e sheet.Entry) {
	if source := f.Combatant(effect.Source); source != nil {
		e, _ = source.Entry(effect.Entry)
	}
	return e
}

// repeatSaves rolls again against each effect that allows it, as its bearer's turn ends.
func (g *game) repeatSaves(s *rules.Step, c *state.Combatant) {
	for _, effect := range c.Effects {
		if e := origin(s.Fight, effect); e.Int(repeatSave) == 1 {
			s.SetActor(c)
			s.Note("%s tries to shake off %s.", c, e.Name)
			if g.saveAgainst(s, c, s.Combatant(effect.Source), e) {
				s.EndEffects(c, func(other state.Effect) bool { return other.Name == effect.Name })
			}
			s.SetActor(nil)
		}
	}
}
