package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// scoreOf gives the score that a score or its save names, or else "".
func scoreOf(field sheet.Stat) sheet.Stat {
	for _, known := range scores {
		if field == known.stat || field == known.save {
			return known.stat
		}
	}
	return ""
}

// A resistance is someone's success against an entry with once=1.
type resistance struct {
	Who state.ID `json:"who"`
	To  ownEntry `json:"to"`
}

func (g *game) hasResisted(c, user *state.Combatant, e sheet.Entry) bool {
	return c != nil && user != nil && slices.Contains(g.Resisted, resistance{c.ID, ownEntry{user.ID, e.Name}})
}

func (g *game) resist(c, user *state.Combatant, e sheet.Entry) {
	if user != nil && !g.hasResisted(c, user, e) {
		g.Resisted = lists.With(g.Resisted, resistance{c.ID, ownEntry{user.ID, e.Name}})
	}
}

// origin is the entry that left an effect. It is empty if the GM gave it.
func origin(f *rules.Fight, effect state.Effect) (e sheet.Entry) {
	if effect.Origin != nil && effect.Entry != "" {
		e = *effect.Origin
	} else if source := f.Combatant(effect.Source); source != nil {
		e, _ = source.Entry(effect.Entry)
	}
	return e
}

// repeatSaves rolls again against each effect that allows it, as its bearer's turn ends.
func (g *game) repeatSaves(s *rules.Step, c *state.Combatant) {
	for _, effect := range c.Effects {
		if e := origin(s.Fight, effect); e.Int(repeatSave) == 1 {
			s.SetActor(c)
			s.Fail(g.Run(s, "repeat-save", c, bindEntry("used", e), bindCombatant("caster", s.Combatant(effect.Source)), bindWord("effect", effect.Name),
				bindNumber("effect-source", int(effect.Source))))
			s.SetActor(nil)
		}
	}
}

// EffectEnded makes whoever a fear has left immune to it, where a save would have.
func (g *game) EffectEnded(s *rules.Step, c *state.Combatant, e *state.Effect) {
	if used := origin(s.Fight, *e); e.Gives(frightened) && used.Int(saveOnce) == 1 && used.Int(repeatSave) == 1 {
		g.resist(c, s.Combatant(e.Source), used)
	}
	g.Game.EffectEnded(s, c, e)
}
