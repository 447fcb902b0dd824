package tactics

import (
	"slices"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// What an effect on one enemy is worth, as a share of the best plain blow.
const (
	stunShare  = 1.5
	otherShare = 0.6 // so it takes two to be worth the action
)

const (
	ticksCounted    = 3  // a fight seldom lasts long enough for more
	regenerateBelow = 50 // percent of health
)

// cure takes an affliction off an ally, or starts one who is wounded regenerating.
func (t *turn) cure() (rules.Choice, bool) {
	for _, e := range t.kit.cures {
		for _, c := range t.AppendHelped(nil, t.me, *e.Entry) {
			needs := e.Has(sheet.Clears) && t.afflicted(c, e.Word(sheet.Clears)) ||
				e.Has(sheet.Regen) && t.Below(t.me, c, regenerateBelow) && !t.HasEffect(c, e.EffectName())
			if !needs {
				continue
			}
			if step, _, _ := t.stepToward(e.choice(c.ID)); step.Verb != "" {
				return step, true
			}
		}
	}
	return rules.Choice{}, false
}

// afflicted reports whether a combatant has a condition of some name, or an effect that it would be better without.
func (t *turn) afflicted(c *state.Combatant, name string) bool {
	return t.HasEffect(c, name) && !slices.ContainsFunc(c.Effects, func(e state.Effect) bool {
		gain := 0
		for _, by := range e.Mods {
			gain += by
		}
		return names.Same(e.Name, name) && e.Periodic.Tick == "" && !e.Periodic.Skip && (gain > 0 || e.Periodic.Regen != "")
	})
}

// summon keeps one summons of each entry standing. The summoned call nobody, or there would be no end to them.
func (t *turn) summon() (rules.Choice, bool) {
	for _, e := range t.kit.summons {
		stands := slices.ContainsFunc(t.State.Combatants, func(c *state.Combatant) bool {
			return c.Summoned.By == t.me.ID && c.Summoned.Entry == e.Name && c.Able()
		})
		if choice := e.choice(0); !stands && t.me.Summoned.By == 0 && t.enemies(nil) != nil && t.PassesCheck(t.me, choice) {
			return choice, true
		}
	}
	return rules.Choice{}, false
}

// bestPower plays an area that catches several enemies, or any area, stun or poison that is worth the best plain blow in reach.
func (t *turn) bestPower() (rules.Choice, bool) {
	if len(t.kit.specials) == 0 {
		return rules.Choice{}, false
	}
	var best blow
	for _, e := range t.kit.specials {
		if t.tooLate(e.choice(0)) || t.cancels(e) {
			continue
		}
		harms := map[state.ID]float64{}
		for _, aim := range t.cleanAims(e.Entry, e.choice(0)) {
			worth := t.worthOf(e.Entry, aim, harms)
			if worth > best.worth && (e.area && standing(aim) > 1 || worth >= t.plainWorth()) && t.PassesCheck(t.me, aim.Choice) {
				best = blow{Choice: aim.Choice, worth: worth}
			}
		}
	}
	return best.Choice, best.Verb != ""
}

// cancels reports whether a power would end one that is still at work.
func (t *turn) cancels(power tool) bool {
	keepsUp := len(t.me.Effects)+len(t.me.Conditions) > 0
	return keepsUp && t.Game.Price(t.Fight, t.DeedOf(t.me, power.choice(0)), *power.Entry).Cancels
}

// standing counts those whom an aim catches who can still fight.
func standing(aim rules.Aim) (n int) {
	for _, c := range aim.Caught {
		if c.Able() {
			n++
		}
	}
	return n
}

// cleanAims lists the ways to aim a harmful power that catch enemies and no friend. The rules may yet forbid one.
func (t *turn) cleanAims(e *sheet.Entry, choice rules.Choice) (aims []rules.Aim) {
	if e.IsArea() || e.Int(sheet.Targets) > 1 {
		return slices.DeleteFunc(t.CleanAims(t.me, choice), func(aim rules.Aim) bool {
			return standing(aim) == 0 || slices.ContainsFunc(aim.Caught, t.spares)
		})
	}
	for c, rest := t.next(rules.Weakest, t.enemies(nil)); c != nil; c, rest = t.next(rules.Weakest, rest) {
		choice.Target = c.ID
		if t.PassesCheck(t.me, choice) {
			aims = append(aims, rules.Aim{Choice: choice, Caught: []*state.Combatant{c}, Enemies: 1})
		}
	}
	return aims
}

func (t *turn) plainWorth() float64 {
	w := t.weighed
	if !w.plainKnown {
		for _, c := range t.enemies(make([]*state.Combatant, 0, usual)) {
			if !w.enough() {
				w.plain = t.bestBlow(c, w.plain, false).worth
			}
		}
		w.plainKnown = true
	}
	return w.plain
}

// typical is the key of the mean harm, which stands for each enemy past the first few.
const typical state.ID = 0

// worthOf weighs an aim. harms keeps what the entry's damage is worth on each enemy, as many aims catch the same ones.
func (t *turn) worthOf(e *sheet.Entry, aim rules.Aim, harms map[state.ID]float64) (worth float64) {
	means := t.tactician.means
	damages, lingers := e.Damaging(), e.Lasting()
	for _, c := range aim.Caught {
		if !c.Able() {
			continue
		}
		harm, known := harms[c.ID]
		if damages && !known && len(harms) > mostWeighed {
			harm = harms[typical]
		} else if damages && !known {
			_, harm = t.Game.Appraise(t.Fight, t.me, rules.Choice{Verb: aim.Verb, Entry: e.Name, Target: c.ID}, means.of(e.Word(sheet.Damage)))
			harms[c.ID] = harm
			harms[typical] += harm / mostWeighed
		}
		worth += harm
		if !lingers || t.HasEffect(c, e.EffectName()) {
			continue
		}
		switch rounds := e.Int(sheet.Rounds); {
		case e.Int(sheet.Skip) == 1:
			worth += stunShare * max(t.plainWorth(), 1)
		case e.Has(sheet.Tick) && rounds > 0:
			worth += means.of(e.Word(sheet.Tick)) * float64(min(rounds, ticksCounted))
		case e.Has(sheet.Tick):
			worth += means.of(e.Word(sheet.Tick)) * ticksCounted
		default:
			worth += otherShare * max(t.plainWorth(), 1)
		}
	}
	return worth
}

// leftToBestPower keeps an area out of the plain blows, which would not look at whom else it catches.
// It is still worth closing in for, with nothing better at hand.
func (t *turn) leftToBestPower(b *blow, floor float64, fromAfar bool) bool {
	return b.area && (!fromAfar || floor > 0 || t.permits(b, false))
}

// aimPower aims a line that names a summons, or a harmful area and nobody. ok is false for any other line.
func (t *turn) aimPower(l *line, choice rules.Choice) (step rules.Choice, whole, ok bool) {
	e, owned := t.me.Entry(l.entry)
	switch {
	case !owned || e.Kind == sheet.Weapon:
		return step, false, false
	case e.OnlySummons():
		step, whole, _ = t.stepToward(choice)
		return step, whole, true
	case !e.IsArea() || rules.Helps(e) || l.target != (who{}):
		return step, false, false
	}
	for _, aim := range t.cleanAims(&e, choice) {
		if t.PassesCheck(t.me, aim.Choice) {
			return aim.Choice, true, true
		}
	}
	step, whole = t.aim(l, choice)
	if whole { // it would catch a friend
		return rules.Choice{}, false, true
	}
	return step, false, true
}
