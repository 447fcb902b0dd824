package tactics

import (
	"slices"
	"sync"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// weighed is what one choice has found out so far. The fight does not change meanwhile, so nothing is asked twice.
type weighed struct {
	blows   []blow
	targets []blowsAt
	uses    []use

	enemies      []*state.Combatant
	enemiesKnown bool

	memory  rules.Rememberer // in a Run of a game that is one
	turn    turn
	inquiry rules.Inquiry
	find    func() rules.Finding // findBlow, made once

	plain      float64 // the worth of the best plain blow
	plainKnown bool
}

// blowsAt says where the blows at one target are in the list.
type blowsAt struct {
	target   *state.Combatant
	from, to int
}

var spareWeighed = sync.Pool{New: func() any {
	w := new(weighed)
	w.find = w.findBlow
	return w
}}

func (w *weighed) release() {
	w.blows, w.targets, w.uses, w.enemies = w.blows[:0], w.targets[:0], w.uses[:0], w.enemies[:0]
	w.enemiesKnown, w.plain, w.plainKnown, w.memory = false, 0, false, nil
	spareWeighed.Put(w)
}

// enough reports whether the worth of some blow is known at as many targets as are looked at.
func (w *weighed) enough() bool {
	if len(w.targets) < mostWeighed {
		return false
	}
	n := 0
	for _, at := range w.targets {
		if slices.ContainsFunc(w.blows[at.from:at.to], func(b blow) bool { return b.appraised }) {
			n++
		}
	}
	return n >= mostWeighed
}

// blowsAt lists the blows at a target, the first time that they are wanted.
func (t *turn) blowsAt(target *state.Combatant) []blow {
	w := t.weighed
	for _, at := range w.targets {
		if at.target == target {
			return w.blows[at.from:at.to]
		}
	}
	from := len(w.blows)
	w.blows = t.blows(target, w.blows)
	w.targets = append(w.targets, blowsAt{target, from, len(w.blows)})
	return w.blows[from:]
}

// A verdict is a check that may not have been made yet.
type verdict struct{ known, passes bool }

// permits checks a blow once as things stand, and once as though range were no matter.
func (t *turn) permits(b *blow, fromAfar bool) bool {
	switch {
	case fromAfar && b.now.passes:
		return true
	case fromAfar && !b.afar.known:
		b.afar = verdict{true, t.WouldPass(t.me, b.Choice, rules.FromAfar)}
	case !fromAfar && !b.now.known:
		b.now = verdict{true, t.PassesCheck(t.me, b.Choice)}
	}
	return b.now.passes || fromAfar && b.afar.passes
}

// permitsArmed checks a blow once as though its weapon had been taken up, if that can be.
func (t *turn) permitsArmed(b *blow) bool {
	if !b.armed.known {
		b.armed = verdict{true, t.mayArm(b.Choice) && t.WouldPass(t.me, b.Choice, rules.Armed)}
	}
	return b.armed.passes
}

// allEnemies is only for reading.
func (t *turn) allEnemies() []*state.Combatant {
	w := t.weighed
	if w.enemiesKnown {
		return w.enemies
	}
	for _, c := range t.State.Combatants {
		if !c.Down && !lists.Same(c.Side, t.me.Side) && t.Opposes(t.me, c) && (t.IsQuiet() || !t.spares(c)) {
			w.enemies = append(w.enemies, c)
		}
	}
	w.enemiesKnown = true
	return w.enemies
}

// A use is a verb with its entry, at anyone.
type use struct {
	verb  state.VerbName
	entry string
	late  bool
}

// begun reports whether some of a turn on a map may have been spent.
func (t *turn) begun() bool { return t.State.Pacing.Played.Steps > 1 && t.onMap() }

// tooLate reports whether the turn has spent what a choice takes, which spares checking it at each target.
func (t *turn) tooLate(choice rules.Choice) bool {
	if !t.begun() {
		return false
	}
	w := t.weighed
	for _, known := range w.uses {
		if known.entry == choice.Entry && known.verb == choice.Verb {
			return known.late
		}
	}
	late := t.CostOf(t.me, choice).Later
	w.uses = append(w.uses, use{choice.Verb, choice.Entry, late})
	return late
}
