package fifth

import (
	"encoding/json"
	"slices"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/state"
)

// released is the state that formats 1 and 2 stored.
type released struct {
	rules.Order
	Turn struct {
		turn
		Volley struct { // a power that rolls to hit each of its targets in turn
			Entry   string
			Above   int
			Targets []state.ID // those still to come
			Args    state.Args
		}
	}
	Blow struct { // a hit that waits for its reaction
		Entry         string
		Total         int
		Ranged, Sneak bool
	}
	Reacted, Sneaked, Roused []state.ID
	Drained, Focus           []ownEntry
	Resisted                 []resistance
	Helping                  []struct{ By, On state.ID }
	Engaged                  map[state.ID]state.ID
	DeathSaves               map[state.ID]struct{ Successes, Failures int } `json:"death_saves"`
}

func upgrade(_ *script.Game, f *rules.Fight, stored []byte) error {
	var old released
	if err := json.Unmarshal(stored, &old); err != nil {
		return err
	}
	g := f.Game.(*game)
	g.Order, g.Turn, g.Reacted, g.Drained, g.Resisted = old.Order, old.Turn.turn, old.Reacted, old.Drained, old.Resisted
	for _, c := range slices.Concat(f.State.Combatants, f.State.Departed) {
		g.SetTie(c.ID, f.Int(c, dexterity))
		g.SetCounter(c.ID, sneaked, script.Yes(slices.Contains(old.Sneaked, c.ID)))
		g.SetCounter(c.ID, roused, script.Yes(slices.Contains(old.Roused, c.ID)))
		g.SetCounter(c.ID, engaged, script.Value{Combatant: f.Combatant(old.Engaged[c.ID])})
		g.SetCounter(c.ID, savesMade, numberValue(old.DeathSaves[c.ID].Successes))
		g.SetCounter(c.ID, savesFailed, numberValue(old.DeathSaves[c.ID].Failures))
	}
	for _, focus := range old.Focus {
		g.SetCounter(focus.Who, focusOf, wordValue(focus.Entry))
	}
	for _, help := range old.Helping {
		g.AdoptCounter(0, "help-given", script.Yes(true))
		g.SetCounter(help.By, distracts, script.Value{Combatant: f.Combatant(help.On)})
	}
	if q := f.State.Question; q != nil && f.Combatant(q.Attacker) != nil {
		g.Adopt(*q, "resume-attack", old.waitingAttack(g, f, *q)...)
	}
	return nil
}

// waitingAttack gives the variables of the hit that a question is about.
func (old *released) waitingAttack(g *game, f *rules.Fight, q state.Question) []script.Binding {
	attacker, volley := f.Combatant(q.Attacker), old.Turn.Volley
	e, armed := attacker.Entry(old.Blow.Entry)
	if !armed {
		e = unarmedStrike(f, attacker)
	}
	edge := -1 // all that is kept of it is whether it allowed a Sneak Attack
	if old.Blow.Sneak {
		edge = 1
	}
	variables := []script.Binding{bindCombatant("me", attacker), bindCombatant("actor", attacker), bindCombatant("target", f.Combatant(q.Defender)),
		bindEntry("used", e), bindNumber("attack-total", old.Blow.Total), bindNumber("edge", edge),
		bindTruth("hit", true), bindTruth("critical", false), bindTruth("lands", true), bindTruth("ranged", old.Blow.Ranged)}
	if volley.Entry != e.Name {
		return append(variables, bindEntry("weapon", e))
	}
	g.Turn.Distance = volley.Args[rules.Distance]
	variables = append(variables, bindEntry("power", e), bindCombatant("caster", attacker), bindNumber("slot", e.Int(spellLevel)+volley.Above),
		bindGroup("targets", f.Present(volley.Targets)))
	if roll := volley.Args[rollOption]; roll != "" {
		variables = append(variables, bindWord("option.roll", roll))
	}
	if bonus := volley.Args[rules.Bonus]; bonus != "" {
		variables = append(variables, script.Binding{Name: "option.bonus", Type: script.Dice, Value: wordValue(bonus)})
	}
	return variables
}
