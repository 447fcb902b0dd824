package fifth

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file is for two weapons, Ready, and the actions that a tag makes quick.

const (
	grapple state.VerbName = "grapple"
	shove   state.VerbName = "shove"
	hide    state.VerbName = "hide"
	ready   state.VerbName = "ready"
	react   state.VerbName = "react"

	familiarAttack state.VerbName = "familiar-attack"
)

// replacesAttack reports whether a verb takes the place of one attack of the Attack action.
func replacesAttack(verb state.VerbName) bool {
	return verb == grapple || verb == shove || verb == familiarAttack
}

func isLightMelee(e sheet.Entry) bool {
	return e.Kind == sheet.Weapon && listed(e.Word(properties), "light") && reachOf(e) > 0 && partOf(e) == action
}

// isOffHand reports whether an attack with a weapon would now be the bonus one that follows another light weapon's.
// A Multiattack has its second weapon in it already.
func (g *game) isOffHand(f *rules.Fight, c *state.Combatant, e sheet.Entry) bool {
	t := g.turnOf(c)
	if !t.Acted || !t.hasAttacked() || t.Bonus || !isLightMelee(e) || t.Attacks != nil && follows(f, c, t.Attacks, e) || routinesOf(c) != nil || f.Int(c, shieldAC) > 0 {
		return false
	}
	return slices.ContainsFunc(slices.Concat(t.EarlierAttacks, t.Attacks), func(name string) bool {
		first, _ := c.Entry(name)
		return name != e.Name && isLightMelee(first)
	})
}

// hasSecondWeapon reports whether an attack with a weapon could be followed by one with the other hand.
func hasSecondWeapon(f *rules.Fight, c *state.Combatant, first sheet.Entry) bool {
	return isLightMelee(first) && routinesOf(c) == nil && f.Int(c, shieldAC) == 0 &&
		slices.ContainsFunc(c.Entries, func(e sheet.Entry) bool { return e.Name != first.Name && isLightMelee(e) })
}

// offHandAttack finds one that could be made now on an enemy in melee. A monster's figures count on none (H).
func (g *game) offHandAttack(f *rules.Fight, c *state.Combatant) (rules.Choice, bool) {
	if !g.turnOf(c).hasAttacked() || !c.Hero && c.Stats[class].Word == "" {
		return rules.Choice{}, false
	}
	for _, e := range c.Entries {
		if !g.isOffHand(f, c, e) || !f.MaySpend(c, e) {
			continue
		}
		for _, other := range f.Known(c) {
			choice := rules.Choice{Verb: rules.Attack, Entry: e.Name, Target: other.ID}
			if f.IsFairGame(c, other) && !aimAt(f.Gap(c, other), e).ranged && f.PassesCheck(c, choice) {
				return choice, true
			}
		}
	}
	return rules.Choice{}, false
}

// hasQuickManeuver reports whether Dash, Disengage or Hide could be a bonus action now. They count only on a map (H).
func (g *game) hasQuickManeuver(f *rules.Fight, c *state.Combatant) bool {
	if c.At.IsZero() {
		return false
	}
	quick := has(c, cunningAction) || g.Tagged(c, "quick-dash") || g.Tagged(c, "quick-disengage") && g.Stride(f, c) > 0
	return quick && speedOf(f, c) > 0 || g.Tagged(c, "quick-hide") && !c.Is(hidden) && f.PassesCheck(c, rules.Choice{Verb: hide})
}

var readiable = []sheet.EntryKind{sheet.Weapon, sheet.Spell, sheet.Ability, sheet.Item}

// readiedMove stands for an entry when what is readied is a move.
const readiedMove = "Move"

// declareReady has its what: suggest the actor's entries. It measures no distance. A readied move is told where to go by /react.
func declareReady(sys *rules.System) {
	if v := sys.Verb(react); v != nil {
		v.Params = lists.With(v.Params, rules.Param{Name: rules.To, Help: "For a readied move: a square, or a combatant to go near", Who: true})
	}
	v := sys.Verb(ready)
	if v == nil {
		return
	}
	v.Params = lists.Without(v.Params, func(p rules.Param) bool { return p.Name == rules.Distance })
	if what := rules.FindParam(v.Params, rules.What); what != nil {
		what.Entries, what.Hints = readiable, []string{readiedMove}
	}
}

// toReady is what a /ready names, or else the weapon in hand.
func toReady(f *rules.Fight, d rules.Deed) (sheet.Entry, error) {
	if d.Args[rules.What] == "" {
		return f.InHand(d.Actor), nil
	}
	if names.Same(d.Args[rules.What], readiedMove) {
		return sheet.Entry{Kind: sheet.Ability, Name: readiedMove}, nil
	}
	return d.Entry(rules.What, readiable...)
}

func (g *game) checkReady(f *rules.Fight, d rules.Deed) error {
	e, err := toReady(f, d)
	if err != nil {
		return err
	}
	if partOf(e) != action || e.Int(reaction) == 1 {
		return rules.Refuse("Only what takes an action can be readied, and %s does not.", e.Name)
	}
	if typed := d.Args[rules.ChoiceOption]; typed != "" {
		_, err = f.System.PickChoice(e, typed)
	}
	return cmp.Or(err, checkReadiable(f, &e), g.checkPart(f, d.Actor, action), g.checkPay(f, d, e))
}

func checkReadiable(f *rules.Fight, e *sheet.Entry) error {
	if e.Kind == sheet.Weapon {
		return nil
	}
	return f.CheckUsable(e)
}

// checkReact refuses an option that does not go with what is readied.
func checkReact(d rules.Deed) error {
	switch held := readiedWith(d.Actor, "held"); {
	case held == readiedMove && d.Args[rules.Distance] != "":
		return rules.Refuse("A readied move takes no distance:. %v", rules.Hint("Say where with to:, or with no map leave both out."))
	case held == readiedMove && d.Targets != nil:
		return rules.Refuse("A readied move takes no target:. %v", rules.Hint("Say where with to:, or with no map leave both out."))
	case held != readiedMove && held != "" && (d.Toward != nil || !d.Square.IsZero()):
		return rules.Refuse("to: is for a readied move, and %s has readied %s.", d.Actor, held)
	}
	return nil
}

// aimReadied aims someone's weapon or power of a name from where it stands, and gives whom that would reach.
func aimReadied(f *rules.Fight, c *state.Combatant, name string, targets ...*state.Combatant) (rules.Power, error) {
	e, known := c.Entry(name)
	if !known {
		e = unarmedStrike(f, c)
	}
	choice := rules.Choice{Verb: verbFor(e), Entry: e.Name}
	if added := readiedWith(c, "held-riders"); added != "" {
		choice.Args = state.Args{rules.AddOption: added}
	}
	if chosen := readiedWith(c, "held-choice"); chosen != "" {
		choice.Args = lists.WithKey(choice.Args, rules.ChoiceOption, chosen)
	}
	d := f.DeedOf(c, choice)
	d.Targets = targets
	switch {
	case e.Kind != sheet.Weapon:
		return f.CheckPower(d)
	case targets[0] == c || len(targets) > 1:
		return rules.Power{}, rules.Refuse("Say whom %s attacks, with target:.", c)
	}
	return rules.Power{Entry: e, Targets: d.Targets}, checkReach(f, d, e)
}

// readiedWith is a word that someone's readied action keeps, such as its Metamagic.
func readiedWith(c *state.Combatant, name string) string {
	for i := range c.Effects {
		if kept, ok := keptBy(&c.Effects[i], name); ok {
			return kept.Word
		}
	}
	return ""
}

// couldStrike reports whether what is readied could harm a target now, and no friend.
func couldStrike(f *rules.Fight, c *state.Combatant, name string, target *state.Combatant) bool {
	if target == nil || !target.Able() {
		return false
	}
	p, err := aimReadied(f, c, name, target)
	return err == nil && (p.Kind == sheet.Weapon || p.Harmful()) &&
		!slices.ContainsFunc(p.Targets, func(caught *state.Combatant) bool { return caught.Side == c.Side })
}

// isIdleShove reports whether a plan or tactics would spend an attack on knocking down someone who is prone by now.
func isIdleShove(f *rules.Fight, d rules.Deed) bool {
	return d.Verb == shove && (d.Input == state.Planned || f.ByTactics(d.Actor)) && d.Args[rules.ChoiceOption] != "away" && len(d.Targets) > 0 && d.Targets[0].Is(prone)
}
