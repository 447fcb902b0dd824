package tactics

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// How many times better something must be to be worth a change. The margins keep a combatant from dithering.
const (
	worthAnotherTarget = 1.25
	worthAnAction      = 1.5 // that is spent on taking up another weapon
)

// hopeless is the worth of a blow that can do no good, which is still better than none.
const hopeless = 0.01

// mostWeighed is how many enemies are looked at closely, so that a choice in a crowd costs little more than in a skirmish.
const mostWeighed = 8

// A blow is one way to harm an enemy.
type blow struct {
	rules.Choice
	worth     float64 // until it is appraised, its mean damage
	appraised bool
	draw      bool // its weapon must be taken up first
	area      bool

	now, afar, armed verdict
}

// fight strikes the best blow in reach, at the weakest unless another is much easier to harm. With none in reach it closes in.
func (t *turn) fight() (rules.Choice, bool) {
	var now blow
	enemies := t.enemies(make([]*state.Combatant, 0, usual))
	for c, rest := t.next(rules.Weakest, enemies); c != nil && (now.Verb == "" || !t.weighed.enough()); c, rest = t.next(rules.Weakest, rest) {
		if b := t.bestBlow(c, now.worth*worthAnotherTarget, false); b.Verb != "" {
			now = b
			if !t.onMap() && now.worth > hopeless {
				break
			}
		}
	}
	if t.onMap() {
		if move, ok := t.maneuver(now); ok {
			return move, true
		}
	}
	switch {
	case now.Verb == "":
		return rules.Choice{}, false
	case now.draw:
		return rules.Choice{Verb: rules.Equip, Entry: now.Entry}, true
	}
	if boost, ok := t.boost(); ok {
		return boost, true
	}
	return now.Choice, true
}

// maneuver gives a move toward the nearest enemy that can be got at, if that is better than the blow in reach now.
func (t *turn) maneuver(now blow) (move rules.Choice, ok bool) {
	if t.settled == rules.Move || t.System.Verb(rules.Move) == nil || t.Game.Stride(t.Fight, t.me) == 0 {
		return move, false
	}
	floor := 0.0
	if now.Verb != "" && !now.draw {
		floor = now.worth * worthAnotherTarget
		if !t.free(rules.Choice{Verb: rules.Move}) {
			return move, false
		}
	}
	enemies := t.enemies(make([]*state.Combatant, 0, usual))
	tried := 0
	for c, rest := t.next(rules.Nearest, enemies); c != nil && tried < mostWeighed; c, rest = t.next(rules.Nearest, rest) {
		b := t.bestBlow(c, floor, true)
		if b.Verb != "" || floor > 0 {
			tried++
		}
		if b.Verb == "" {
			continue
		} else if t.permits(&b, false) { // it was weighed already
			return move, false
		}
		if t.Gap(t.me, c).Adjacent { // it is too near for that blow
			move = t.retreat(rules.Move, grid.Squares(2))
			ok = move.Verb != "" && t.landsAfter(move, b)
		} else {
			move, ok = t.CloseIn(t.me, b.Choice)
			if ok && now.draw && !t.landsAfter(move, b) {
				return move, false // the other weapon is quicker
			}
		}
		if ok {
			return move, true
		}
	}
	return move, false
}

func (t *turn) landsAfter(move rules.Choice, b blow) bool {
	there := *t.me
	there.At = move.Square
	return t.PassesCheck(&there, b.Choice)
}

// bestBlow is the legal blow at a target that is worth the most, and more than a floor. From afar, no weapon is changed.
func (t *turn) bestBlow(target *state.Combatant, floor float64, fromAfar bool) blow {
	if t.weighed.memory == nil || len(t.allEnemies()) >= mostWeighed { // then it counts those that it has weighed
		return t.bestOf(t.blowsAt(target), floor, fromAfar)
	}
	q := rules.Inquiry{Who: t.me, Target: target, Floor: floor, Begun: t.begun()}
	if fromAfar {
		q.How = rules.FromAfar
	}
	w := t.weighed
	w.inquiry = q
	found := w.memory.Recall(t.Fight, q, w.find)
	way := &t.kit.ways[found.Which]
	b := blow{Choice: rules.Choice{Verb: way.verb, Entry: way.entry, Args: way.args}, worth: found.Worth, draw: way.draw}
	if way.aimed {
		b.Target = target.ID
	}
	return b
}

// findBlow answers an inquiry, with nothing taken from the ones before it.
func (w *weighed) findBlow() rules.Finding {
	t, q := &w.turn, w.inquiry
	w.uses = w.uses[:0]
	w.blows = t.blows(q.Target, w.blows[:0])
	b := t.bestOf(w.blows, q.Floor, q.How == rules.FromAfar)
	return rules.Finding{Worth: b.worth, Which: t.kit.number(way{b.Verb, b.Entry, b.Args, b.draw, b.Target != 0})}
}

func (t *turn) bestOf(blows []blow, floor float64, fromAfar bool) blow {
	best := blow{worth: floor}
	for i := range blows {
		b := &blows[i]
		if t.leftToBestPower(b, floor, fromAfar) || !b.appraised && t.onMap() && !t.possible(b, fromAfar) {
			continue
		}
		t.appraise(b)
		switch {
		case b.worth <= best.worth:
		case t.permits(b, fromAfar):
			best = *b
		case fromAfar:
		case t.me.Holding != "" && (b.Verb == rules.Attack || t.System.Verb(b.Verb).Harms) && b.worth <= best.worth*worthAnAction && !t.freeToEquip(b.Entry):
		case t.permitsArmed(b):
			best, best.draw = *b, true
		}
	}
	return best
}

// possible reports whether a blow is legal, or would be with its weapon in hand. On a map most are not, and that is quicker to learn than their worth.
func (t *turn) possible(b *blow, fromAfar bool) bool {
	if legal := t.permits(b, fromAfar); legal || fromAfar {
		return legal
	}
	return t.permitsArmed(b)
}

// appraise finds a blow's worth once. The game may refine its choice, which must then be checked anew.
func (t *turn) appraise(b *blow) {
	if b.appraised {
		return
	}
	choice, worth := t.Game.Appraise(t.Fight, t.me, b.Choice, b.worth)
	if choice.Entry != b.Entry || choice.Args != nil {
		b.now, b.afar, b.armed = verdict{}, verdict{}, verdict{}
	}
	b.Choice, b.worth, b.appraised = choice, max(worth, hopeless), true
}

func (t *turn) freeToEquip(weapon string) bool {
	return t.tactician.equips && t.free(rules.Choice{Verb: rules.Equip, Entry: weapon})
}

// blows lists each way to harm a target, legal or not: the plain attack, then powers, and last the other weapons.
func (t *turn) blows(target *state.Combatant, list []blow) []blow {
	add := func(verb state.VerbName, entry string, mean float64, area bool) {
		if choice := (rules.Choice{Verb: verb, Entry: entry, Target: target.ID}); !t.tooLate(choice) {
			list = append(list, blow{Choice: choice, worth: mean, area: area})
		}
	}
	with := t.tactician.with
	if with != nil && with.Choices != nil {
		for _, style := range with.Choices {
			add(rules.Attack, style, 1, false)
		}
	} else if !t.withholds(t.me.Holding) {
		add(rules.Attack, "", t.meanInHand(), false)
	}
	for _, power := range t.kit.harms {
		add(power.verb, power.Name, power.mean, power.area)
	}
	for _, weapon := range t.kit.weapons {
		if weapon.Name != t.me.Holding && with != nil && with.Entries != nil {
			add(rules.Attack, weapon.Name, weapon.mean, false)
		}
	}
	return t.otherBlows(target, list)
}

func (t *turn) meanInHand() float64 {
	for _, weapon := range t.kit.weapons {
		if weapon.Name == t.me.Holding {
			return weapon.mean
		}
	}
	return 1
}

// has reports whether a combatant has a condition or an effect of some name.
func has(c *state.Combatant, name string) bool {
	return c.Is(state.Condition(name)) || slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return strings.EqualFold(e.Name, name) })
}
