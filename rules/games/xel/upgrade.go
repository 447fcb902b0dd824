package xel

import (
	"encoding/json"
	"maps"
	"slices"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A storedGame is the state that formats 1 and 2 kept.
type storedGame struct {
	Order   rules.Order
	Conduct map[state.ID]struct {
		Choice           string
		MeleeDodges      int  `json:"melee_dodges"`
		BrokeRun         bool `json:"broke_run"`
		Noticed, Stirred bool
	}
	Runs, Yielded   map[state.ID]int
	Dropped         map[state.ID]string
	Blow            *storedAttack
	Alert           []state.ID
	OneAction       bool `json:"one_action"`
	Ambush, Stalled bool
	Stirring        state.ID
}

// A storedAttack waited for its defense.
type storedAttack struct {
	Total             int
	Guard             state.Sum
	Armed             bool
	Damage, With, Aim string
}

func upgrade(g *script.Game, f *rules.Fight, stored []byte) error {
	var old storedGame
	if err := json.Unmarshal(stored, &old); err != nil {
		return err
	}
	host := f.Game.(*game)
	host.Alert, host.OneAction, host.Ambush, host.Stirring, host.Stalled = old.Alert, old.OneAction, old.Ambush, old.Stirring, old.Stalled
	g.Order = old.Order
	for _, id := range slices.Sorted(maps.Keys(old.Conduct)) {
		now := old.Conduct[id]
		g.SetCounter(id, roundsChoice, script.Value{Word: now.Choice})
		g.SetCounter(id, meleeDodges, script.Value{N: float64(now.MeleeDodges)})
		g.SetCounter(id, brokeRun, script.Yes(now.BrokeRun))
		g.SetCounter(id, noticed, script.Yes(now.Noticed))
		g.SetCounter(id, stirred, script.Yes(now.Stirred))
	}
	for _, c := range slices.Concat(f.State.Combatants, f.State.Departed) {
		host.setNumber(c, running, old.Runs[c.ID])
		host.setNumber(c, yielded, old.Yielded[c.ID])
		g.SetCounter(c.ID, dropped, script.Value{Word: old.Dropped[c.ID]})
	}
	if q := f.State.Question; q != nil && old.Blow != nil {
		g.Adopt(*q, "ask-for-defense", old.Blow.variables(f, *q)...)
	}
	return nil
}

func (a *storedAttack) variables(f *rules.Fight, q state.Question) []script.Binding {
	attacker := script.Value{Combatant: f.Combatant(q.Attacker)}
	variables := []script.Binding{
		{Name: "me", Type: script.Combatant, Value: attacker},
		{Name: "actor", Type: script.Combatant, Value: attacker},
		{Name: "target", Type: script.Combatant, Value: script.Value{Combatant: f.Combatant(q.Defender)}},
		{Name: "weapon", Type: script.Entry, Value: script.Value{Entry: a.weapon(attacker.Combatant, q.Kind)}},
		{Name: "attack", Type: script.Roll, Value: script.Value{N: float64(a.Total), Word: "hit"}},
		{Name: "guarded", Type: script.Number, Value: script.Value{N: float64(a.Guard.Total), Working: &a.Guard}},
		{Name: "warded", Type: script.Truth},
	}
	if a.Aim != "" {
		variables = append(variables, script.Binding{Name: "option.hit", Type: script.Word, Value: script.Value{Word: a.Aim}})
	}
	return variables
}

// weapon is what the attack was made with. Format 1 kept no name, only what the defense and the damage need.
func (a *storedAttack) weapon(attacker *state.Combatant, kind state.AttackKind) *sheet.Entry {
	e, found := attacker.Entry(a.With)
	if !found {
		e = sheet.Entry{Kind: sheet.Weapon, Name: sheet.Unarmed}
	}
	if !found && a.Armed {
		e.Name = "a weapon"
	}
	e.Stats = e.Stats.With(sheet.Damage, sheet.Value{Word: a.Damage})
	if !found && kind == state.Ranged {
		e.Stats = e.Stats.With(sheet.Range, sheet.Value{Word: "0/1/1/1"})
	}
	return &e
}
