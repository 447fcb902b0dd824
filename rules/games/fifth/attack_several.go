package fifth

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// follows reports whether an action that has made some attacks has room for one with an entry: by Extra Attack, or by Multiattack.
func follows(f *rules.Fight, c *state.Combatant, used []string, e sheet.Entry) bool {
	return e.Kind == sheet.Weapon && len(used) < attacksOf(f, c) && !unloaded(used, e) || inRoutine(c, used, e)
}

func inRoutine(c *state.Combatant, used []string, e sheet.Entry) bool {
	return slices.ContainsFunc(routinesOf(c), func(r routine) bool { return r.holds(lists.With(used, e.Name)) })
}

func mostAttacks(f *rules.Fight, c *state.Combatant) int {
	most := attacksOf(f, c)
	for _, r := range routinesOf(c) {
		total := 0
		for _, s := range r.strokes {
			total += s.count
		}
		most = max(most, total)
	}
	return most
}

func (g *game) canGoOnWith(f *rules.Fight, c *state.Combatant, e sheet.Entry) bool {
	return follows(f, c, g.turnOf(c).Attacks, e) && !g.drained(c, e) && !rules.UsedUp(&e) && g.keepsManner(f, c, e, 0)
}

// nextWeapons lists what the action's next attack could be made with: as its Multiattack has them, then as its sheet does.
func (g *game) nextWeapons(f *rules.Fight, c *state.Combatant) (next []sheet.Entry) {
	used := g.turnOf(c).Attacks
	if len(used) >= attacksOf(f, c) && routinesOf(c) == nil {
		return nil
	}
	consider := func(e sheet.Entry) {
		if e.Kind == sheet.Weapon && partOf(e) == action && g.canGoOnWith(f, c, e) &&
			!slices.ContainsFunc(next, func(other sheet.Entry) bool { return other.Name == e.Name }) {
			next = append(next, e)
		}
	}
	for _, r := range routinesOf(c) {
		for _, s := range r.strokes {
			for _, name := range s.with {
				if i := slices.IndexFunc(c.Entries, func(e sheet.Entry) bool { return strings.EqualFold(e.Name, name) }); i >= 0 {
					consider(c.Entries[i])
				}
			}
		}
	}
	for _, e := range c.Entries {
		consider(e)
	}
	if next == nil && len(used) < attacksOf(f, c) {
		return []sheet.Entry{unarmedStrike(f, c)}
	}
	return next
}

// allAttacks stands in with: for the whole action, as a stat block names it.
const allAttacks = "Multiattack"

// asksForAll reports whether an attack's with: is allAttacks, or enough of it. A weapon of that name comes first.
func asksForAll(d rules.Deed) bool {
	const least = len("multi")
	with := d.Arg(rules.With)
	if len(with) < least || len(with) > len(allAttacks) || !strings.EqualFold(with, allAttacks[:len(with)]) {
		return false
	}
	_, err := d.Entry(rules.With, sheet.Weapon)
	return err != nil
}

func checkHasSeveral(f *rules.Fight, d rules.Deed) error {
	if asksForAll(d) && mostAttacks(f, d.Actor) == 1 {
		return rules.Refuse("%s has one attack in an action. A sheet gets more by attacks=2 or multiattack.", d.Actor)
	}
	return nil
}

// A remainingAttacks is the attacks that are left of an action that one press or plan asked for.
type remainingAttacks struct {
	Target state.ID   `json:"target,omitempty"`
	Args   state.Args `json:"args,omitempty"`
}

// endsWithOffHand reports whether all that a declaration has left to spend an action on is one attack, which the other hand could make.
func (g *game) endsWithOffHand(f *rules.Fight, c *state.Combatant) bool {
	steps := lists.Without(f.State.Pacing.Running[c.ID].Steps, func(in state.StoredDeed) bool { return in.Verb == rules.Move || in.Verb == rules.Wait })
	if len(steps) != 1 || g.Turn.Bonus || !g.Turn.hasAttacked() {
		return false
	}
	first, _ := c.Entry(slices.Concat(g.Turn.Attacks, g.Turn.EarlierAttacks)[0])
	second, _ := namedEntry(f, rules.Deed{Verb: rules.Attack, Actor: c, Args: steps[0].Args})
	return pairs(f, c, first, second)
}

// pairs reports whether two weapons can be fought with together.
func pairs(f *rules.Fight, c *state.Combatant, first, second sheet.Entry) bool {
	return hasSecondWeapon(f, c, first) && isLightMelee(second) && second.Name != first.Name
}

// continueAttacks makes the next attack. It stops if the target falls, nothing reaches it, or the plan has an attack of its own.
func (g *game) continueAttacks(s *rules.Step, c *state.Combatant) {
	rest := g.Turn.RemainingAttacks
	g.Turn.RemainingAttacks = remainingAttacks{}
	target := s.Combatant(rest.Target)
	if next, _ := nextPlanned(s.Fight, c); target == nil || target.Down || next.Verb == rules.Attack && (!g.endsWithOffHand(s.Fight, c) || g.actionIsSpent(s.Fight, c)) {
		return
	}
	if g.actionIsSpent(s.Fight, c) {
		g.finishWithBonusAttack(s, c, target)
		return
	}
	d := rules.Deed{Verb: rules.Attack, Actor: c, Targets: []*state.Combatant{target}, Args: rest.Args, Input: state.Pressed}
	if g.Check(s.Fight, d) == nil {
		s.SetActor(c, target)
		g.Turn.Distance = d.Args[rules.Distance]
		s.Fail(g.Game.Do(s, d))
	}
}
