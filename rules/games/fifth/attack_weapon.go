package fifth

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// weaponFor is what an attack is made with: the weapon that it names, or else the first that is left and reaches.
// A press or a plan stands for the whole action, so once its own weapon has had its attacks, it goes on with the others.
func (g *game) weaponFor(f *rules.Fight, d rules.Deed) (sheet.Entry, error) {
	c := d.Actor
	if with := d.Arg(rules.With); with != "" && !asksForAll(d) {
		e, known := c.Entry(with)
		var err error
		if strings.EqualFold(with, sheet.Unarmed) {
			e = unarmedStrike(f, c)
		} else if !known || e.Kind != sheet.Weapon {
			e, err = names.Pick("weapon", with, weaponsOf(f, c), state.EntryName)
		}
		if err != nil || d.Input == state.Typed || g.turnOf(c).Attacks == nil || partOf(e) == bonusPart || g.canGoOnWith(f, c, e) && g.mayStrike(f, d, e) || g.isOffHand(f, c, e) || g.isBonusAttack(f, c, e) {
			return e, err
		}
	}
	if e, ok := g.bonusWeapon(f, c); ok {
		return e, nil
	}
	next := g.nextWeapons(f, c)
	withheld := func(e sheet.Entry) bool { return e.Name != c.Holding && !asksForAll(d) && !f.MaySpend(c, e) }
	if slices.ContainsFunc(next, withheld) { // seldom, so that an attack allocates nothing here
		next = lists.Without(next, withheld)
	}
	for _, e := range next {
		if (checkAim(f, d, d.Targets[0], e) == nil && g.checkManner(f, d, e) == nil || g.closesIn(f, d, e)) && g.mayStrike(f, d, e) {
			return e, nil
		}
	}
	if len(next) == 0 {
		return unarmedStrike(f, c), nil
	}
	return next[0], nil
}

// closesIn reports whether a declared attack could walk up to its target with a melee weapon, and so need not shoot or throw.
func (g *game) closesIn(f *rules.Fight, d rules.Deed, e sheet.Entry) bool {
	stride := g.Stride(f, d.Actor) * feetInSquare
	return d.Input == state.Planned && (f.State.Pacing.Playing || f.Declaring()) && g.Turn.Moved == 0 && stride > 0 && reachOf(e) > 0 &&
		feetOf(f.Gap(d.Actor, d.Targets[0]).Length) <= stride+reachOf(e)
}

// weaponsOf lists a combatant's weapons, with its unarmed strike.
func weaponsOf(f *rules.Fight, c *state.Combatant) []sheet.Entry {
	if fists := unarmedStrike(f, c); fists.Unarmed() {
		return append(c.EntriesOf(sheet.Weapon), fists)
	}
	return c.EntriesOf(sheet.Weapon)
}

// unarmedStrike is proficient, and deals 1 + the Strength modifier, unless the sheet has a better.
func unarmedStrike(f *rules.Fight, c *state.Combatant) sheet.Entry {
	if i := slices.IndexFunc(c.Entries, func(e sheet.Entry) bool { return e.From == trainedFists }); i >= 0 {
		return c.Entries[i]
	}
	strong, damage := modifier(f.Int(c, strength)), f.Rule(unarmedRule)
	if strong > 0 {
		damage += "+"
	}
	if strong != 0 {
		damage += strconv.Itoa(strong)
	}
	return sheet.Entry{Kind: sheet.Weapon, Name: sheet.Unarmed, Stats: sheet.Stats{
		attackBonus: {N: strong + f.Int(c, proficiency)}, sheet.Damage: {Word: damage}, damageType: {Word: "bludgeoning"}}}
}

// reachOf is how many feet an entry reaches in melee, or 0 if it is only ranged.
func reachOf(e sheet.Entry) int {
	if e.Has(sheet.Range) && !e.Has(reach) {
		return 0
	}
	return max(e.Int(reach), feetInSquare)
}

// longRangeOf is the most feet that a weapon is shot or thrown, or 0.
func longRangeOf(e sheet.Entry) int { return max(e.Int(sheet.Range), e.Stats[sheet.Range].Max) }

// An aim is what distance means for one attack.
type aim struct {
	ranged bool
	near   bool // within 5 feet
	far    bool // beyond normal range
}

// aimAt takes a melee attack to be within 5 feet, and a shot to be in normal range, if no distance is known (H).
func aimAt(gap rules.Gap, e sheet.Entry) aim {
	if e.Int(melee) == 1 {
		return aim{near: gap.Adjacent || !gap.Known}
	}
	if !gap.Known {
		return aim{ranged: reachOf(e) == 0, near: reachOf(e) > 0}
	}
	feet := feetOf(gap.Length)
	ranged := e.Has(sheet.Range) && (reachOf(e) == 0 || feet > reachOf(e))
	return aim{ranged: ranged, near: gap.Adjacent, far: ranged && feet > e.Int(sheet.Range)}
}

// checkAim refuses a target that is beyond reach and long range.
func checkAim(f *rules.Fight, d rules.Deed, target *state.Combatant, e sheet.Entry) error {
	gap, _ := f.Measure(d, target) // CheckRange refuses what this would
	a, farthest := aimAt(gap, e), reachOf(e)
	if a.ranged {
		farthest = longRangeOf(e)
	} else if farthest == feetInSquare {
		farthest = 0
	}
	return f.CheckRange(d, target, farthest)
}

// trainedFists is the library's weapon that stands for the unarmed strike of whoever has it.
const trainedFists = "Unarmed Strike"

// victim is the field of an entry that says what its target must be.
const victim sheet.Stat = "victim"

// mayStrike reports whether a weapon that asks something of its target allows this one.
func (g *game) mayStrike(f *rules.Fight, d rules.Deed, e sheet.Entry) bool {
	return !e.Has(victim) || g.Permits(f, "may-strike", d.Actor, bindEntry("used", e), bindCombatant("target", d.Targets[0]))
}
