package games

import (
	"encoding/json"
	"slices"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file opens the fights of formats 1 and 2, in which each game stored a state of its own.

// A landing is a power that waited while its targets answered one by one.
type landing struct {
	Entry    string     `json:"entry"`
	Roll     int        `json:"roll"`
	Targets  []state.ID `json:"targets"`
	Next     int        `json:"next"`
	Resisted []state.ID `json:"resisted"`
}

// waiting gives the variables of the power, and those still to answer: the one asked, and then those that a test keeps.
func (l *landing) waiting(f *rules.Fight, q state.Question, answers func(rules.Power, *state.Combatant) bool) ([]script.Binding, []*state.Combatant) {
	user := f.Combatant(q.Attacker)
	e, _ := user.Entry(l.Entry)
	p := rules.Power{Entry: e, User: user, Targets: f.Present(l.Targets)}
	rest := slices.DeleteFunc(f.Present(l.Targets[min(l.Next, len(l.Targets)):]), func(c *state.Combatant) bool {
		return c.ID != q.Defender && (slices.Contains(l.Resisted, c.ID) || !answers(p, c))
	})
	return append(parties(f, q), entry("power", e), group("targets", p.Targets), group("missed", f.Present(l.Resisted))), rest
}

func parties(f *rules.Fight, q state.Question) []script.Binding {
	who := func(name string, id state.ID) script.Binding {
		return script.Binding{Name: name, Type: script.Combatant, Value: script.Value{Combatant: f.Combatant(id)}}
	}
	return []script.Binding{who("me", q.Attacker), who("actor", q.Attacker), who("target", q.Defender)}
}

func entry(name string, e sheet.Entry) script.Binding {
	return script.Binding{Name: name, Type: script.Entry, Value: script.Value{Entry: &e}}
}

func group(name string, members []*state.Combatant) script.Binding {
	return script.Binding{Name: name, Type: script.Group, Value: script.Value{Group: members}}
}

func number(name string, n int) script.Binding {
	return script.Binding{Name: name, Type: script.Number, Value: script.Value{N: float64(n)}}
}

func word(name, text string) script.Binding {
	return script.Binding{Name: name, Type: script.Word, Value: script.Value{Word: text}}
}

func upgradeAlchemy(g *script.Game, f *rules.Fight, stored []byte) error {
	var old struct {
		rules.Order
		Modifiers map[state.ID]int `json:"modifiers"`
		Sneaking  state.Side       `json:"sneaking"`
		Landing   *landing         `json:"landing"`
		Hit       struct{ Damage, With string }
	}
	if err := json.Unmarshal(stored, &old); err != nil {
		return err
	}
	g.Order, g.Surprise = old.Order, old.Sneaking
	for _, c := range slices.Concat(f.State.Combatants, f.State.Departed) {
		g.SetTie(c.ID, old.Modifiers[c.ID])
	}
	switch q := f.State.Question; {
	case q == nil:
	case old.Landing != nil:
		variables, grazed := old.Landing.waiting(f, *q, func(p rules.Power, c *state.Combatant) bool {
			return p.Contested(c) && old.Landing.Roll-f.Int(c, "ac") == 1
		})
		g.Adopt(*q, "defend-and-land", append(variables, group("grazed", grazed))...)
	default:
		weapon := struckWith(f, *q, old.Hit.With, old.Hit.Damage)
		variables := append(parties(f, *q), number("hit-by", 1), weapon)
		if q.Kind == state.Magic { // format 1 kept a spell as it did a weapon's hit, but none can be parried
			variables = append(variables, entry("power", sheet.Entry{Kind: sheet.Spell, Name: "alchemy", Stats: weapon.Entry.Stats}))
		}
		g.Adopt(*q, "weapon-hit", variables...)
	}
	return nil
}

// struckWith is the weapon of a waiting hit. Format 1 kept only its dice, and a spell's likewise.
func struckWith(f *rules.Fight, q state.Question, name, damage string) script.Binding {
	e, found := f.Combatant(q.Attacker).Entry(name)
	if !found {
		e = sheet.Entry{Kind: sheet.Weapon, Name: sheet.Unarmed}
	}
	e.Stats = e.Stats.With(sheet.Damage, sheet.Value{Word: damage})
	if !found && q.Kind == state.Ranged {
		e.Stats = e.Stats.With(sheet.Range, sheet.Value{N: 1})
	}
	return entry("weapon", e)
}

func upgradeXceptional(g *script.Game, f *rules.Fight, stored []byte) error {
	var old struct {
		rules.Order
		Moved []state.ID `json:"moved"`
		Named string     `json:"named"`
	}
	if err := json.Unmarshal(stored, &old); err != nil {
		return err
	}
	g.Order = old.Order
	for _, c := range slices.Concat(f.State.Combatants, f.State.Departed) {
		g.SetTie(c.ID, int(script.Yes(c.Hero).N))
	}
	for _, id := range old.Moved {
		g.Spent = append(g.Spent, script.Spending{Who: id, Kind: "move", N: 1})
	}
	if q := f.State.Question; q != nil {
		style := map[state.AttackKind]string{state.Melee: "strike", state.Ranged: "aim", state.Magic: "focus"}[q.Kind]
		variables := append(parties(f, *q), word("style", style))
		if old.Named != "" {
			variables = append(variables, word("option.hit", old.Named))
		}
		g.Adopt(*q, "hit", variables...)
	}
	return nil
}

func upgradeTAR(g *script.Game, f *rules.Fight, stored []byte) error {
	var old struct {
		script.SideOrder
		UsedFree []state.ID            `json:"used_free"`
		Focus    map[state.ID]state.ID `json:"focus"`
		Landing  *landing              `json:"landing"`
		Casts    []struct {
			script.Delayed
			Due, Attacks int
		}
	}
	if err := json.Unmarshal(stored, &old); err != nil {
		return err
	}
	g.SideOrder = old.SideOrder
	for _, id := range old.UsedFree {
		g.Spent = append(g.Spent, script.Spending{Who: id, Kind: "free action", N: 1})
	}
	for _, c := range slices.Concat(f.State.Combatants, f.State.Departed) {
		g.AdoptCounter(c.ID, "watched", script.Value{Combatant: f.Combatant(old.Focus[c.ID])})
	}
	for _, cast := range old.Casts {
		g.Delayed = append(g.Delayed, cast.Delayed)
		g.AdoptCounter(cast.Caster, "due", script.Value{N: float64(cast.Due)})
		g.AdoptCounter(cast.Caster, "attacks", script.Value{N: float64(cast.Attacks)})
	}
	if q := f.State.Question; q != nil && old.Landing != nil {
		variables, resisting := old.Landing.waiting(f, *q, resists)
		g.Adopt(*q, "resisting", append(variables, group("resisting", resisting), number("spell-roll", old.Landing.Roll))...)
	}
	return nil
}

// resists is who was still to be asked, of a spell that someone was resisting.
func resists(p rules.Power, target *state.Combatant) bool {
	return target.Side != p.User.Side || target != p.User && p.Harmful() && (p.Has(sheet.Damage) || !p.Has("restore"))
}
