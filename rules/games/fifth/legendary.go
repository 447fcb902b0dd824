package fifth

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/markdown"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// legendary is a sheet's pool, and what an ability takes of it.
const legendary sheet.Stat = "legendary"

func (g *game) checkLegendary(f *rules.Fight, c *state.Combatant, e sheet.Entry) error {
	switch why := hindrance(c); {
	case why != "":
		return rules.Refuse("%s is %s, and can take no legendary actions.", c, why)
	case g.Turn.Who == c.ID || f.Declaring():
		return rules.Refuse("%s is a legendary action, which is taken in another's turn.", e.Name)
	case c.Stats[legendary].N < e.Int(legendary):
		return rules.Refuse("%s takes %s, and %s has %d left.", e.Name, markdown.Plural(e.Int(legendary), "legendary action"), c, c.Stats[legendary].N)
	case e.Int(legendary) > 0 && g.Counter(f, c.ID, legendUsed).N != 0:
		return rules.Refuse("%s has taken a legendary action in this turn already.", c)
	}
	return nil
}

func (g *game) payLegendary(c *state.Combatant, e sheet.Entry) {
	pool := c.Stats[legendary]
	pool.N = max(pool.N-e.Int(legendary), 0)
	c.Set(legendary, pool)
	g.SetCounter(c.ID, legendUsed, script.Yes(true))
}

// A legendaryPlay is one way to spend legendary actions, and its worth for each that it takes.
type legendaryPlay struct {
	entry   string
	targets []*state.Combatant
	square  grid.Square
	worth   float64
}

// conditionWorth is what a condition on one enemy, or healing, counts for beside expected damage.
const conditionWorth = 6

func (g *game) bestLegendary(f *rules.Fight, c *state.Combatant) (best legendaryPlay) {
	for _, e := range c.Entries {
		if e.Int(legendary) == 0 || g.checkLegendary(f, c, e) != nil {
			continue
		}
		for _, play := range g.legendaryPlays(f, c, e) {
			play.worth /= float64(e.Int(legendary))
			if play.worth > best.worth {
				best = play
			}
		}
	}
	if best.entry == "" {
		return g.legendaryAdvance(f, c)
	}
	return best
}

// legendaryAdvance takes one who plays by tactics toward the nearest enemy. One whom the GM plays stays where it was put.
func (g *game) legendaryAdvance(f *rules.Fight, c *state.Combatant) legendaryPlay {
	enemy := f.Combatant(nearestEnemy(f, c))
	if enemy == nil || f.Gap(c, enemy).Adjacent || !f.IsQuiet() && !f.OnTactics(c) {
		return legendaryPlay{}
	}
	for _, e := range c.Entries {
		if e.Int(legendary) == 0 || !rules.TakesSquare(c, e) || g.checkLegendary(f, c, e) != nil {
			continue
		}
		journey, err := trip{Who: c.ID, Toward: enemy.ID, Feet: e.Int(sheet.Range)}.check(f)
		if err != nil {
			continue
		}
		for path := journey.Path; len(path) > 1; path = path[:len(path)-1] { // it stops short of what would harm it
			end := path[len(path)-1]
			if f.HazardsOn(c, path) == nil && f.PassesCheck(c, rules.Choice{Verb: rules.Use, Entry: e.Name, Square: end}) {
				return legendaryPlay{entry: e.Name, square: end}
			}
		}
	}
	return legendaryPlay{}
}

func (g *game) legendaryPlays(f *rules.Fight, c *state.Combatant, e sheet.Entry) (plays []legendaryPlay) {
	legal := func(target *state.Combatant) bool {
		return f.PassesCheck(c, rules.Choice{Verb: rules.Use, Entry: e.Name, Target: target.ID})
	}
	if e.Healing() && f.Below(c, c, 50) || e.Helpful() && !e.Healing() && !e.Damaging() && !f.HasEffect(c, e.Name) {
		return []legendaryPlay{{entry: e.Name, targets: c.AsList(), worth: 1}}
	}
	if !e.Harmful() && !e.Damaging() {
		return nil
	}
	all := legendaryPlay{entry: e.Name}
	for _, other := range f.Known(c) {
		enemy := other.Side != c.Side && !f.Spares(c, other.Side)
		switch {
		case other == c || !other.Able():
		case !e.IsArea() && enemy && legal(other):
			worth := g.legendaryWorth(f, c, other, e)
			plays = append(plays, legendaryPlay{entry: e.Name, targets: other.AsList(), worth: worth})
			if len(all.targets) < e.Int(sheet.Targets) {
				all.targets, all.worth = append(all.targets, other), all.worth+worth
			}
		case !e.IsArea() || !g.isNear(f, c, other, e.Int(sheet.Burst)):
		case !enemy:
			return nil
		default:
			all.worth += g.legendaryWorth(f, c, other, e)
			if c.At.IsZero() { // on a map the area finds them
				all.targets = append(all.targets, other)
			}
		}
	}
	return append(plays, all)
}

// isNear is the file's close-to.
func (g *game) isNear(f *rules.Fight, c, other *state.Combatant, feet int) bool {
	if gap := f.Gap(c, other); gap.Known {
		return feetOf(gap.Length) <= feet
	}
	fights := func(a, b *state.Combatant) bool { return g.Counter(f, a.ID, engaged).Combatant == b }
	return feet > 2*feetInSquare && other.Side != c.Side || fights(c, other) || fights(other, c)
}

func (g *game) legendaryWorth(f *rules.Fight, c, target *state.Combatant, e sheet.Entry) (worth float64) {
	choice := rules.Choice{Verb: rules.Use, Entry: e.Name, Target: target.ID}
	if with, owned := c.Entry(e.Word("with")); owned {
		e, choice.Verb, choice.Entry = with, verbFor(with), with.Name
		if !f.PassesCheck(c, choice) {
			return 0
		}
	}
	switch {
	case e.From == "Legendary spell":
		_, worth = g.bestSpell(f, c, target, e.Int("amount"))
		return worth
	case !e.Has(sheet.Damage) && !f.HasEffect(target, e.EffectName()) && !f.HasEffect(target, e.Word("inflicts")) && e.Has(sheet.Save):
		return conditionWorth
	}
	_, worth = g.Game.Appraise(f, c, choice, 0)
	return worth
}

func (g *game) bestSpell(f *rules.Fight, c, target *state.Combatant, level int) (name string, most float64) {
	for _, e := range c.Entries {
		if target == nil || e.Kind != sheet.Spell || e.Int(spellLevel) > level || !e.Damaging() || e.IsArea() {
			continue
		}
		choice := rules.Choice{Verb: rules.Cast, Entry: e.Name, Target: target.ID}
		_, worth := g.Game.Appraise(f, c, choice, 0)
		if worth > most && f.PassesCheck(c, choice) {
			name, most = e.Name, worth
		}
	}
	return name, most
}
