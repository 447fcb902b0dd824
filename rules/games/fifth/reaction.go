package fifth

import (
	"fmt"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// canReact reports whether a combatant has its reaction, which comes back as its turn starts.
func (g *game) canReact(c *state.Combatant) bool {
	return c.Able() && hindrance(c) == "" && !slices.Contains(g.Reacted, c.ID)
}

func reactionDeed(c *state.Combatant, e sheet.Entry) rules.Deed {
	if e.Kind == sheet.Spell {
		return rules.Deed{Verb: rules.Cast, Actor: c, Args: state.Args{rules.SpellOption: e.Name}}
	}
	return rules.Deed{Verb: rules.Use, Actor: c, Args: state.Args{rules.What: e.Name}}
}

// checkReaction refuses a reaction that would not turn a hit, or cannot be paid for. Nothing turns a natural 20.
func (g *game) checkReaction(f *rules.Fight, d rules.Deed, e sheet.Entry, b blow) error {
	switch c := d.Actor; {
	case e.Int(reaction) == 0:
		return rules.Refuse("%s is not a reaction. Use one of the buttons, or /take-hit.", e.Name)
	case !g.canReact(c):
		return rules.Refuse("%s has no reaction now.", c)
	case b.Critical || b.Total >= f.Int(c, ac)+e.Mods[ac]:
		return rules.Refuse("%s would not turn this hit.", e.Name)
	case g.drained(c, e):
		return rules.Refuse("%s's %s has not recharged.", c, e.Name)
	}
	if _, err := slotFor(d, e); err != nil {
		return err
	}
	_, err := f.CheckPower(d)
	return err
}

// reactions lists a target's legal answers to a hit.
func (g *game) reactions(f *rules.Fight, c *state.Combatant, b blow) (legal []rules.Button) {
	for _, e := range c.Entries {
		if e.Int(reaction) == 0 {
			continue
		}
		if d := reactionDeed(c, e); g.checkReaction(f, d, e, b) == nil {
			cost := "your reaction"
			if slot, _ := slotFor(d, e); slot > 0 {
				cost += fmt.Sprintf(", and a slot of level %d", slot)
			}
			legal = append(legal, rules.Button{Verb: d.Verb, Args: d.Args, Label: e.Name, Chance: 1, Cost: cost})
		}
	}
	return legal
}

func (g *game) askReaction(s *rules.Step, c, target *state.Combatant, e sheet.Entry, a aim, b blow) {
	kind := state.Melee
	if e.Kind == sheet.Spell {
		kind = state.Magic
	} else if a.ranged {
		kind = state.Ranged
	}
	g.Blow = b
	s.Ask(c, target, kind, fmt.Sprintf("%d hits, and a reaction would turn it.", b.Total))
}

func (g *game) Defenses(f *rules.Fight, q state.Question) []rules.Button {
	return g.reactions(f, f.Combatant(q.Defender), g.Blow)
}

// Defend lands the hit, or else pays for the reaction that turns it. One with rounds stays on as an effect.
func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) error {
	attacker, c, b := s.Combatant(q.Attacker), d.Actor, g.Blow
	g.Blow = (blow{})
	if d.Verb == rules.TakeHit {
		e, armed := attacker.Entry(b.Entry)
		if !armed {
			e = unarmedStrike(s.Fight, attacker)
		}
		g.land(s, attacker, c, e, b)
		return nil
	}
	e, err := d.Power()
	if err != nil {
		return err
	} else if err := g.checkReaction(s.Fight, d, e, b); err != nil {
		return err
	}
	g.Reacted = lists.With(g.Reacted, c.ID)
	s.SetActor(c)
	s.Note("%s reacts with %s: against AC %d, the attack misses.", c, e.Name, s.Int(c, ac)+e.Mods[ac])
	s.SpendPower(rules.Power{Entry: e, User: c})
	_, err = g.pay(s, d, e)
	if e.Has(sheet.Rounds) {
		s.ApplyEffect(c, e)
	}
	showNote(s, e)
	return err
}

// endReactionEffects ends those of one round as their caster's turn starts, and not where in the order they were cast.
func endReactionEffects(s *rules.Step, c *state.Combatant) {
	if len(c.Effects) > 0 {
		s.EndEffects(c, func(effect state.Effect) bool {
			e, _ := c.Entry(effect.Entry)
			return effect.Source == c.ID && e.Int(reaction) == 1 && e.Int(sheet.Rounds) == 1
		})
	}
}
