package tactics

import (
	"slices"
	"sync"

	"riposte/rules"
	"riposte/rules/state"
)

// weighed is what one choice has found out so far. The fight does not change meanwhile, so nothing is asked twice.
type weighed struct {
	blows   []blow
	targets []blowsAt
	arms    []armed
	uses    []use

	enemies      []*state.Combatant
	enemiesKnown bool

	plain      float64 // the worth of the best plain blow
	plainKnown bool
}

// blowsAt says where the blows at one target are in the list.
type blowsAt struct {
	target   *state.Combatant
	from, to int
}

// armed is the combatant as it would be with another weapon, or nil if it cannot take that up.
type armed struct {
	weapon string
	who    *state.Combatant
}

var spareWeighed = sync.Pool{New: func() any { return new(weighed) }}

func (w *weighed) release() {
	*w = weighed{blows: w.blows[:0], targets: w.targets[:0], arms: w.arms[:0], uses: w.uses[:0], enemies: w.enemies[:0]}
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
func (t turn) blowsAt(target *state.Combatant) []blow {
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
func (t turn) permits(b *blow, fromAfar bool) bool {
	switch {
	case fromAfar && b.now.passes:
		return true
	case fromAfar && !b.afar.known:
		b.afar = verdict{true, t.PassesCheckFromAfar(t.me, b.Choice)}
	case !fromAfar && !b.now.known:
		b.now = verdict{true, t.PassesCheck(t.me, b.Choice)}
	}
	return b.now.passes || fromAfar && b.afar.passes
}

// armedWith gives the combatant as it would be once it had taken up one of its weapons, or nil if it cannot.
func (t turn) armedWith(weapon string) (who *state.Combatant) {
	for _, known := range t.weighed.arms {
		if known.weapon == weapon {
			return known.who
		}
	}
	if t.PassesCheck(t.me, rules.Choice{Verb: rules.Equip, Entry: weapon}) {
		who = new(*t.me)
		who.Holding = weapon
	}
	t.weighed.arms = append(t.weighed.arms, armed{weapon, who})
	return who
}

// allEnemies is only for reading.
func (t turn) allEnemies() []*state.Combatant {
	w := t.weighed
	if !w.enemiesKnown {
		for _, c := range t.State.Combatants {
			if t.Opposes(t.me, c) && (t.IsQuiet() || !t.spares(c)) {
				w.enemies = append(w.enemies, c)
			}
		}
		w.enemiesKnown = true
	}
	return w.enemies
}

// A use is a verb with its entry, at anyone.
type use struct {
	verb  state.VerbName
	entry string
	late  bool
}

// tooLate reports whether the turn has spent what a choice takes, which spares checking it at each target.
func (t turn) tooLate(choice rules.Choice) bool {
	if t.State.Pacing.Played.Steps <= 1 || !t.onMap() {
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
