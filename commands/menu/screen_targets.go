package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// bestFew is how many aims of an area are offered.
const bestFew = 6

// addTargets lists whom a verb can be aimed at, the likeliest first. For those out of reach it offers to close in.
func (t *turn) addTargets(s *Screen, aims, far []rules.Choice, ownAims []item) {
	c := t.actors[0]
	if len(aims) == 1 && len(far)+len(ownAims) == 0 && t.leavesNoChoice(aims[0]) {
		s.addList(goAhead, []item{{label: t.plainLabel(aims[0]), about: t.caughtBy(aims[0]), to: t.at.with(do, aims[0])}})
		return
	}
	var likely, closing, unlikely []item
	var squares []rules.Choice
	for _, choice := range t.nearestFirst(aims) {
		switch target := t.Combatant(choice.Target); {
		case !choice.Square.IsZero():
			squares = append(squares, choice)
		case len(choice.Others) > 0:
			all := namesOf(append([]*state.Combatant{target}, t.Present(choice.Others)...))
			likely = slices.Insert(likely, 0, item{label: strconv.Itoa(len(all)) + " targets", about: strings.Join(all, ", "), to: t.at.with(do, choice)})
		case target == nil && t.harmsUser(choice):
			unlikely = append(unlikely, item{label: c.Name, about: t.about(c), to: t.at.with(do, choice)})
		case target == nil && !t.System.UsesPower(choice.Verb):
			likely = slices.Insert(likely, 0, item{label: t.plainLabel(choice), about: "with no target", to: t.at.with(do, choice)})
		case target == nil:
			unlikely = append(unlikely, item{label: t.plainLabel(choice), about: "with no target", to: t.at.with(do, choice)})
		default:
			it := item{label: target.Name, about: t.about(target), to: t.at.with(do, choice)}
			if t.Declaring() && len(t.actors) == 1 && t.Gap(c, target).Known && !t.PassesCheck(c, choice) {
				it.about += " · out of reach for now"
			}
			if t.suits(choice, target) {
				likely = append(likely, it)
			} else {
				unlikely = append(unlikely, it)
			}
		}
	}
	if squares != nil { // a name would not say whom else the area catches, so it is kept only for closing in
		reached := func(it item) bool { choice, _ := it.to.choice(t.Fight, c); return t.PassesCheck(c, choice) }
		s.Map, likely, unlikely = true, append(t.areaItems(squares), slices.DeleteFunc(likely, reached)...), nil
	}
	for _, choice := range t.nearestFirst(far) {
		if target := t.Combatant(choice.Target); t.suits(choice, target) || likely == nil {
			closing = append(closing, t.closeIn(choice, target))
		}
	}
	if likely == nil && closing != nil {
		s.Text += "\nNobody for it is in reach, but you can close in."
	}
	s.addList("Whom?", slices.Concat(slices.Insert(likely, min(len(likely), bestFew), ownAims...), closing, unlikely))
}

const goAhead = "Go ahead?"

// leavesNoChoice reports whether a choice could be aimed at nobody else.
func (t *turn) leavesNoChoice(choice rules.Choice) bool {
	e, _ := t.actors[0].Entry(choice.Entry)
	if !t.System.UsesPower(choice.Verb) {
		return choice.Target == 0
	}
	return e.Is(sheet.OnSelf|sheet.AtSquare) && choice.Square.IsZero() && (!e.IsArea() || !t.actors[0].At.IsZero())
}

// harmsUser reports whether a choice that names nobody turns a power that is meant for others on its user.
func (t *turn) harmsUser(choice rules.Choice) bool {
	c := t.actors[0]
	if !t.System.UsesPower(choice.Verb) {
		return false
	}
	p, err := t.CheckPower(t.DeedOf(c, choice))
	return err == nil && p.Harmful() && !p.Is(sheet.OnSelf) && !p.IsArea() && slices.Contains(p.Targets, c)
}

// areaItems lists where an area can be aimed, the best first, with whom each would catch.
// An aim that catches nobody whom it is meant for comes only for want of any other.
func (t *turn) areaItems(squares []rules.Choice) (items []item) {
	aims := t.Aims(t.actors[0], squares[0])
	if meant := lists.Only(aims, func(aim rules.Aim) bool {
		return slices.ContainsFunc(aim.Caught, func(c *state.Combatant) bool { return t.suits(aim.Choice, c) })
	}); meant != nil {
		aims = meant
	}
	for _, aim := range aims {
		if i := slices.IndexFunc(squares, func(choice rules.Choice) bool { return choice.Square == aim.Square }); i >= 0 {
			label := fmt.Sprintf("At %s: %s", aim.Square, strings.Join(namesOf(aim.Caught), ", "))
			items = append(items, item{label: label, about: fmt.Sprintf("enemies %d, friends %d", aim.Enemies, aim.Friends), to: t.at.with(do, squares[i])})
		}
	}
	return items[:min(len(items), bestFew)]
}

// closeIn goes no farther than a choice needs, where that is one mover's to work out.
func (t *turn) closeIn(choice rules.Choice, target *state.Combatant) item {
	it := item{label: "Close in on " + target.Name, about: t.about(target), to: t.at.with(do, rules.Choice{Verb: rules.Move, Target: target.ID})}
	if move, ok := t.CloseIn(t.actors[0], choice); ok && len(t.actors) == 1 && t.can(move) {
		it.about, it.to = it.about+" · moves to "+move.Square.String(), t.at.with(do, move)
	}
	return it
}

// suits guesses whether a choice is meant for a target: harm for enemies, and help for allies.
func (t *turn) suits(choice rules.Choice, target *state.Combatant) bool {
	c := t.actors[0]
	e, isEntry := c.Entry(choice.Entry)
	return (target.Side == c.Side) == (isEntry && rules.Helps(e))
}

func (t *turn) nearestFirst(choices []rules.Choice) []rules.Choice {
	distance := func(choice rules.Choice) int {
		if target := t.Combatant(choice.Target); target != nil {
			return int(t.Gap(t.actors[0], target).Length)
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(choices), func(a, b rules.Choice) int { return cmp.Compare(distance(a), distance(b)) })
}

// about says of a target its side, its distance, and its health as far as the member may know it.
func (t *turn) about(target *state.Combatant) string {
	c, about := t.actors[0], string(target.Side)
	if target == c {
		about = "yourself"
	} else if target.Side == c.Side {
		about = "an ally"
	}
	if gap := t.Gap(c, target); gap.Known && target != c && len(t.actors) == 1 {
		about += " · " + t.LengthText(gap.Length) + " away"
	}
	if health := play.HealthWord(t.Fight, t.Viewer(t.user), target); health != "" {
		about += " · " + health
	}
	return about
}
