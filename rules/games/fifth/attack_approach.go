package fifth

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Approach has a shot at long range, declared or by tactics, step into normal range first, unless that would leave an enemy's side (H).
func (g *game) Approach(f *rules.Fight, d rules.Deed) (move rules.Choice, better bool) {
	c := d.Actor
	if d.Verb != rules.Attack || len(d.Targets) != 1 || c.At.IsZero() || g.Turn.Moved != 0 || besideEnemy(f, c) {
		return move, false
	}
	weapon, err := g.weaponFor(f, d)
	if err != nil || !aimAt(f.Gap(c, d.Targets[0]), weapon).far {
		return move, false
	}
	d.Args = lists.WithKey(d.Args, rules.With, weapon.Name) // or from nearer it would be one that a further move brings to bear
	there, least := *c, 0
	for _, square := range f.Destinations(c) {
		there.At = square
		feet := feetOf(f.System.Diagonal.Distance(c.At, square))
		d.Actor = &there
		inRange := feetOf(f.Gap(&there, d.Targets[0]).Length) <= weapon.Int(sheet.Range)
		if inRange && (!better || feet < least) && !besideEnemy(f, &there) && f.Check(d) == nil {
			move, least, better = rules.Choice{Verb: rules.Move, Square: square}, feet, true
		}
	}
	return move, better && f.PassesCheck(c, move)
}

func besideEnemy(f *rules.Fight, c *state.Combatant) bool {
	if c.At.IsZero() {
		return false
	}
	for _, other := range f.State.Combatants {
		if c.Space().Touches(other.Space()) && f.Opposes(c, other) {
			return true
		}
	}
	return false
}

// leavesMelee reports whether an attack would turn from an enemy at hand to one that is out of reach.
func leavesMelee(f *rules.Fight, c *state.Combatant, choice rules.Choice) bool {
	target := f.Combatant(choice.Target)
	if choice.Verb != rules.Attack || c.At.IsZero() || target == nil {
		return false
	}
	weapon, _ := c.Entry(choice.Entry)
	return feetOf(f.Gap(c, target).Length) > max(reachOf(weapon), feetInSquare) && besideEnemy(f, c)
}
