package rules

import (
	"slices"

	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file holds the parts of deeds that several games share. Each game still spends the action itself.

// Victim is the one target of an attack, if it may be attacked.
func (d Deed) Victim() (*state.Combatant, error) {
	switch {
	case len(d.Targets) != 1:
		return nil, Refuse("That needs one target. Say whom with target:.")
	case d.Targets[0] == d.Actor:
		return nil, Refuse("%s cannot attack itself. Choose another target.", d.Actor)
	case !d.Targets[0].Targetable():
		return nil, Refuse("%s is down already. Choose another target.", d.Targets[0])
	}
	return d.Targets[0], nil
}

// InHand is the weapon that a combatant holds. With none it is "unarmed", which has a weapon's defaults and the rule's dice.
func (f *Fight) InHand(c *state.Combatant) sheet.Entry {
	if e, ok := c.Entry(c.Holding); ok {
		return e
	}
	return *f.Fists()
}

// Fists is the weapon of someone who holds none. It is only for reading.
func (f *Fight) Fists() *sheet.Entry {
	if f.unarmed != nil && f.unarmed.Word(sheet.Damage) == f.Rule(ruleUnarmed) {
		return f.unarmed
	}
	stats := sheet.Stats{}
	for _, spec := range f.System.Entries {
		if spec.Kind == sheet.Weapon {
			stats = spec.Defaults()
		}
	}
	stats[sheet.Damage] = sheet.Value{Word: f.Rule(ruleUnarmed)}
	f.unarmed = &sheet.Entry{Kind: sheet.Weapon, Name: sheet.Unarmed, Stats: stats}
	return f.unarmed
}

// Weapon is what an attack is made with: the weapon in hand, or none if the deed says so.
func (f *Fight) Weapon(d Deed) (sheet.Entry, error) {
	if with := d.Arg(With); with == "" || with == d.Actor.Holding {
		return f.InHand(d.Actor), nil
	}
	e, err := f.pickEntry("weapon", d.Actor, d.Arg(With), sheet.Weapon)
	if err != nil || e.Unarmed() || e.Name == d.Actor.Holding {
		return e, err
	} else if d.silent {
		return e, errSilent
	}
	return e, Refuse("%s is not holding %s. %v", d.Actor, e.Name, Hint("Take it up with /equip first, which costs an action."))
}

// pickEntry finds the entry of some kinds that a typed name means, or the fists.
func (f *Fight) pickEntry(what string, c *state.Combatant, typed string, kinds ...sheet.EntryKind) (sheet.Entry, error) {
	if e, ok := c.Entry(typed); ok && slices.Contains(kinds, e.Kind) {
		return e, nil
	}
	return names.Pick(what, typed, append(c.EntriesOf(kinds...), *f.Fists()), state.EntryName)
}

// OpenAttack announces an attack with a weapon, and reveals a secret attacker.
func (s *Step) OpenAttack(attacker, target *state.Combatant, weapon sheet.Entry) {
	s.Reveal(attacker)
	facts := state.Facts{Role: state.RoleAttack, Target: target.Name}
	switch {
	case s.Quiet:
	case weapon.Unarmed():
		s.headline(facts, "%s attacks %s unarmed", attacker, target)
	default:
		s.headline(facts, "%s attacks %s with %s", attacker, target, weapon.Name)
	}
}

// Reveal shows a secret combatant to the players. A game calls it before the headline of any kind of attack.
func (s *Step) Reveal(c *state.Combatant) {
	if c.Secret {
		closeUp(s, c)
		c.Secret, c.Revealed = false, true
		UseUpNumber(s, c)
		s.headline(state.Facts{Role: state.RoleWarning}, "%s appears", c)
		s.Redraw(c)
	}
}
