package menu

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file lets a member aim as no list foresees: at any square, or at several targets of their own choice.

// ownAimItems lead to those screens, where they have anything to offer.
func (t *turn) ownAimItems(choice rules.Choice, aims []rules.Choice) (items []item) {
	for range t.anySquare(choice) {
		return []item{{label: "Choose a square…", to: t.at.with(askSquare, choice)}}
	}
	if most, _ := t.TargetLimit(t.actors[0], choice); most < 2 || t.at.who == allOfThem {
		return nil
	}
	named := func(id state.ID) bool {
		return slices.ContainsFunc(aims, func(aim rules.Choice) bool { return aim.Target == id || slices.Contains(aim.Others, id) })
	}
	if slices.ContainsFunc(aims, func(aim rules.Choice) bool {
		return aim.Target != 0 && slices.ContainsFunc(t.furtherTargets(aimedAt(choice, []state.ID{aim.Target})), named)
	}) {
		items = append(items, item{label: "Choose several…", about: "one after another", to: t.at.with(askTargets, choice)})
	}
	return items
}

// addOwnAim draws the one of those screens that the path asks for, if it does.
func (t *turn) addOwnAim(s *Screen, e chosenEntry) (asked bool) {
	return t.at.step == askSquare && t.addAnySquare(s, e.Choice) || t.at.step == askTargets && t.addPicks(s, e)
}

func (t *turn) addAnySquare(s *Screen, choice rules.Choice) bool {
	squares := slices.Collect(t.anySquare(choice))
	t.addSquares(s, squares)
	s.Map = s.Map || squares != nil
	return squares != nil
}

// caughtBy says whom a choice would catch, if it is an area.
func (t *turn) caughtBy(choice rules.Choice) string {
	if t.System.UsesPower(choice.Verb) {
		if p, err := t.CheckPower(t.SilentDeed(t.actors[0], &choice, rules.FromAfar)); err == nil && p.IsArea() && !p.Is(sheet.AtSquare) {
			return "catches " + state.NameList(t.Viewer(t.user).Among(p.Targets))
		}
	}
	return ""
}

// aboutSquare says whom an area would catch there, or else how near an enemy is.
func (t *turn) aboutSquare(choice rules.Choice) string {
	if caught := t.caughtBy(choice); caught != "" {
		return caught
	}
	if enemy, length := t.nearestEnemy(choice.Square); enemy != nil {
		return t.LengthText(length) + " from " + enemy.Name
	}
	return ""
}

func aimedAt(choice rules.Choice, targets []state.ID) rules.Choice {
	choice.Target, choice.Others = targets[0], targets[1:]
	return choice
}

// furtherTargets lists those who could be added to a choice's.
func (t *turn) furtherTargets(choice rules.Choice) (further []state.ID) {
	c, picked := t.actors[0], append([]state.ID{choice.Target}, choice.Others...)
	most, mayRepeat := t.TargetLimit(c, choice)
	for _, other := range t.Known(c) {
		more := aimedAt(choice, append(slices.Clip(picked), other.ID))
		if len(picked) < most && (mayRepeat || !slices.Contains(picked, other.ID)) && t.can(more) && t.WouldPass(c, more, rules.FromAfar) {
			further = append(further, other.ID)
		}
	}
	return further
}

// addPicks lists who can be added to those picked so far.
func (t *turn) addPicks(s *Screen, e chosenEntry) bool {
	c, picked := t.actors[0], t.at.picked()
	if slices.ContainsFunc(picked, func(id state.ID) bool { return !t.Knows(c, t.Combatant(id)) }) {
		picked = nil
	}
	var items []item
	var further []state.ID
	if picked != nil {
		further = t.furtherTargets(aimedAt(e.Choice, picked))
		all := strings.Join(namesOf(t.Present(picked)), ", ")
		s.Text += "\n🎯 Chosen: " + markdown.Escape(markdown.Shorten(all, 600))
		if t.can(aimedAt(e.Choice, picked)) {
			items = append(items, item{label: "Done: " + markdown.Plural(len(picked), "target"), about: all, to: t.at.picking(do, picked)})
		}
	} else {
		for _, aim := range slices.Concat(t.aims(e, e.Args), e.plain) {
			further = append(append(further, aim.Target), aim.Others...)
		}
	}
	var unlikely []item
	for _, other := range t.Known(c) {
		it := item{label: other.Name, about: t.about(other), to: t.at.picking(askTargets, append(slices.Clip(picked), other.ID))}
		switch {
		case !slices.Contains(further, other.ID) || len(t.id.to(it.to).String()) > maxIDLength-roomForAPart:
		case t.suits(e.Choice, other):
			items = append(items, it)
		default:
			unlikely = append(unlikely, it)
		}
	}
	question := goAhead
	if further != nil {
		question = "Who is target " + strconv.Itoa(len(picked)+1) + "?"
	}
	s.addList(question, append(items, unlikely...))
	return items != nil || unlikely != nil
}

const roomForAPart = 12 // characters, for a stretch of a long list and the flags
