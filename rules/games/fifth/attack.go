package fifth

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A blow is an attack roll that has hit.
type blow struct {
	Entry    string `json:"entry"`
	Total    int    `json:"total"`
	Critical bool   `json:"critical,omitempty"`
	Ranged   bool   `json:"ranged,omitempty"`
	Sneak    bool   `json:"sneak,omitempty"`
}

func (g *game) checkAttack(f *rules.Fight, d rules.Deed) error {
	target, err := d.Victim()
	if err != nil {
		return err
	}
	weapon, err := g.weaponFor(f, d)
	if err != nil {
		return err
	} else if err := cmp.Or(checkHasSeveral(f, d), g.checkEntry(f, d.Actor, weapon), rules.CheckUse(d.Actor, weapon), checkCharm(d.Actor, target)); err != nil {
		return err
	}
	_, err = takeAim(f, d, target, weapon)
	return err
}

func (g *game) attack(s *rules.Step, d rules.Deed) error {
	c, target := d.Actor, d.Targets[0]
	weapon, _ := g.weaponFor(s.Fight, d)
	a, _ := takeAim(s.Fight, d, target, weapon)
	s.OpenAttack(c, target, weapon)
	if d.Input == state.Planned { // its player could not know that it would be knocked down (H)
		g.standIfAble(s, c)
	}
	g.Turn.spendOn(c, weapon)
	g.drain(c, weapon)
	if (d.Input != state.Typed || asksForAll(d)) && partOf(weapon) == action {
		g.Turn.RemainingAttacks = remainingAttacks{Target: target.ID, Args: d.Args}
	}
	err := s.SpendUse(c, weapon)
	g.strike(s, d, target, weapon, a)
	return err
}

// strike makes one attack roll, with a weapon or a power. A tie hits, a 1 always misses, and a 20 is a critical hit.
func (g *game) strike(s *rules.Step, d rules.Deed, target *state.Combatant, e sheet.Entry, a aim) {
	c := d.Actor
	edge := g.attackEdge(s.Fight, d, target, a)
	roll := s.AddBonus(edge.roll(s).Add(e.Name, e.Int(attackBonus)).Add(string(toHit), s.Int(c, toHit)), d)
	armorClass := s.Int(target, ac)
	b, hit, verdict := blow{Entry: e.Name, Total: roll.Total, Ranged: a.ranged}, true, "hit"
	switch {
	case roll.Natural() == 20:
		b.Critical, verdict = true, "critical hit"
	case roll.Natural() == 1:
		hit, verdict = false, "miss (natural 1)"
	case roll.Total < armorClass:
		hit, verdict = false, "miss"
	case a.near && (target.Down || target.Is(paralyzed) || target.Is(unconscious)):
		b.Critical, verdict = true, "critical hit (helpless, within 5 feet)"
	}
	label := "Attack"
	if e.Kind != sheet.Weapon && !target.Secret {
		label += " on " + target.Name
	}
	s.Report(nil, state.Roll{Label: label, Sum: roll, Versus: "AC", Against: state.Base("", armorClass), Verdict: verdict})
	edge.explain(s, c)
	g.Helping = lists.Without(g.Helping, helps(s.Fight, c, target))
	b.Sneak = hit && e.Kind == sheet.Weapon && !e.Unarmed() && g.sneaks(s.Fight, c, target, edge)
	g.engage(c, target, a)
	if !hit {
		return
	}
	if g.reactions(s.Fight, target, b) == nil {
		g.land(s, c, target, e, b)
	} else {
		g.askReaction(s, c, target, e, a, b)
	}
}

// land is a hit that nothing has turned: its damage, and then its rider.
func (g *game) land(s *rules.Step, c, target *state.Combatant, e sheet.Entry, b blow) {
	if e.Kind != sheet.Weapon {
		takeEffect(s, rules.Power{Entry: e, User: c, Targets: []*state.Combatant{target}, Critical: b.Critical}, g.Turn.Volley.Above)
		return
	}
	damage := rollDamage(s, asWielded(c, e, b.Ranged), b.Critical)
	if b.Sneak && damage != nil {
		g.Sneaked = lists.With(g.Sneaked, c.ID)
		extra := rollDice(s, c.Stats[sneak].Word, b.Critical)
		extra.Terms[0].Name = "Sneak Attack"
		damage[0].Join(extra)
	}
	if damage != nil {
		s.Deal(rules.Hit{Source: c, Target: target, With: sheet.Weapon, Entry: e, Critical: b.Critical}, damage...)
	}
	g.rider(s, c, target, e)
	showNote(s, e)
}

// asWielded is a weapon with the dice that it has in this attack.
func asWielded(c *state.Combatant, e sheet.Entry, ranged bool) sheet.Entry {
	if ranged && e.Has(thrownDamage) {
		e.Stats = e.Stats.With(sheet.Damage, e.Stats[thrownDamage])
	} else if hp := c.Stats[sheet.HP]; 2*hp.N <= hp.Max && e.Has(bloodiedDamage) {
		e.Stats = e.Stats.With(sheet.Damage, e.Stats[bloodiedDamage])
	}
	return e
}

func showNote(s *rules.Step, e sheet.Entry) {
	if e.Has(note) {
		s.Note("%s: %s", e.Name, e.Word(note))
	}
}

// sneaks reports whether Sneak Attack applies: once a turn, with advantage, or with an ally beside the target and no disadvantage.
// Any weapon will do (H).
func (g *game) sneaks(f *rules.Fight, c, target *state.Combatant, e edge) bool {
	return c.Stats[sneak].Word != "" && !slices.Contains(g.Sneaked, c.ID) && (e.net() > 0 || e.net() == 0 && g.allyBeside(f, c, target))
}

// allyBeside reports whether an ally who can act is within 5 feet of a target.
// Off the map, that is one whose last attack was in melee with it (H).
func (g *game) allyBeside(f *rules.Fight, c, target *state.Combatant) bool {
	return slices.ContainsFunc(f.State.Combatants, func(ally *state.Combatant) bool {
		if ally.Side != c.Side || ally == c || ally == target || !ally.Able() || ally.Secret || hindrance(ally) != "" {
			return false
		}
		gap := f.Gap(ally, target)
		return gap.Adjacent || !gap.Known && g.Engaged[ally.ID] == target.ID
	})
}

func (g *game) engage(c, target *state.Combatant, a aim) {
	if a.ranged || !c.At.IsZero() {
		delete(g.Engaged, c.ID)
		return
	} else if g.Engaged == nil {
		g.Engaged = map[state.ID]state.ID{}
	}
	g.Engaged[c.ID] = target.ID
}
