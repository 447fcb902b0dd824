package script

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/gamefile"
	"riposte/rules/sheet"
)

// betweenFightsKey lets a party use an entry or an action with no fight open.
const betweenFightsKey = "between-fights"

// natures are the words of an entry's key "is".
var natures = map[string]sheet.Nature{
	"harmful": sheet.Harms, "damaging": sheet.Harms | sheet.Wounds, "helpful": sheet.Aids, "healing": sheet.Aids | sheet.Heals,
	"lasting": sheet.Lingers, "summoning": sheet.Summons, "neutral": 0, "manual": sheet.Manual, "selective": sheet.Selective,
}

// natureOf classes an entry by its steps, for targeting, consent and tactics. Its key "is" has the last word on what it is for.
func (c *compiler) natureOf(e *libraryEntry) sheet.Nature {
	k, r := e.keys, survey{compiler: c, seen: map[string]bool{"land": true}}
	switch {
	case k["do"] != nil || k["struck"] != nil:
		r.nature = sheet.Scripted
		r.steps(k["do"])
		r.steps(k["struck"])
	case k["effect"] != nil:
		r.nature = sheet.Bestows
		r.effect(e.name, true)
	}
	e.follows = r.seen
	if k["is"] != nil {
		r.nature &^= sheet.Harms | sheet.Aids | sheet.Heals | sheet.Wounds
		for _, word := range c.texts(k["is"]) {
			r.nature |= natures[c.choice(scalar(word, k["is"]), "nature", "neutral", "harmful", "damaging", "helpful", "healing", "lasting", "summoning", "manual", "selective")]
		}
	} else if r.nature&sheet.Harms != 0 { // what it does for its user is not why it is aimed
		r.nature &^= sheet.Aids | sheet.Heals
	}
	if affects := k["do"].Get("affects"); affects != nil && lower(affects.Text) == "enemies" && k["struck"] == nil {
		r.nature |= sheet.Selective
	}
	if c.flag(k[betweenFightsKey]) {
		r.nature |= sheet.Restful
	}
	aims := map[string]sheet.Nature{"me": sheet.OnSelf, "square": sheet.AtSquare,
		"square-or-me": sheet.AtSquare | sheet.OnSelf, "unseen-square": sheet.AtSquare | sheet.Unseen}
	return r.nature | aims[c.choice(k["target"], "value of target", "anyone", "me", "square", "square-or-me", "unseen-square")]
}

// A survey gathers what some steps do.
type survey struct {
	*compiler
	nature sheet.Nature
	seen   map[string]bool // rules and features
}

func (r *survey) steps(n *gamefile.Node) {
	if n == nil {
		return
	}
	if n.Kind == gamefile.Scalar && len(n.Text) <= maxName {
		r.steps(r.unseenRule(n.Text, r.seen))
	}
	for _, item := range n.Items {
		r.steps(item)
	}
	to := n.Get("to")
	onOthers := to == nil || lower(to.Text) != "me"
	for _, p := range n.Pairs {
		r.step(keyOf(p.Key.Text), p.Value, n, onOthers)
		r.steps(p.Value)
	}
}

func (r *survey) step(word string, value, step *gamefile.Node, onOthers bool) {
	switch {
	case value == nil:
	case (word == "deal" || word == "hurt") && onOthers:
		r.nature |= sheet.Harms | sheet.Wounds
	case word == "knock-out" || word == "push" || word == "pull":
		r.nature |= sheet.Harms
	case word == "heal" && (step.Get("pool") == nil || keyOf(step.Get("pool").Text) == string(r.vital)):
		r.nature |= sheet.Aids | sheet.Heals
	case word == "heal" || word == "remove":
		r.nature |= sheet.Aids
	case word == "summon":
		r.nature |= sheet.Summons
	case word == "place" || word == "shift":
		r.nature |= sheet.Stays
		r.area(value.Text)
	case word == "apply":
		r.nature |= sheet.Lingers
		r.effect(value.Text, onOthers)
		r.lean(r.favor(step, 1), onOthers)
	}
}

// effect classes an entry by the effect that it leaves. What its user takes on is never an attack.
func (r *survey) effect(name string, onOthers bool) {
	f := r.features[keyOf(name)]
	if f == nil {
		return
	}
	favor := 0
	if f.condition != "" && f.parts == nil {
		favor = -1
	}
	for _, part := range f.parts {
		favor += r.favor(part, sideOf(part))
	}
	if f.condition != "" && favor == 0 {
		favor = -1
	}
	r.lean(favor, onOthers)
}

func (r *survey) area(name string) {
	if f := r.features[keyOf(name)]; f != nil && !r.seen["area "+f.name] {
		r.seen["area "+f.name] = true
		for _, part := range f.parts {
			r.steps(part)
			r.lean(r.favor(part, sideOf(part)), true)
		}
	}
}

func (r *survey) lean(favor int, onOthers bool) {
	switch {
	case favor > 0:
		r.nature |= sheet.Aids
	case favor < 0 && onOthers:
		r.nature |= sheet.Harms
	}
}

// sideOf is -1 for a part of a feature in which a higher figure is worse for its bearer, and else 1.
func sideOf(part *gamefile.Node) int {
	on := cmp.Or(part.Get("on"), &gamefile.Node{})
	for _, moment := range append(slices.Clip(on.Items), on) {
		if strings.Contains(moment.Text, "against") || strings.Contains(moment.Text, "take-damage") {
			return -1
		}
	}
	return 1
}

// favor guesses whether part of a feature is good for its bearer, above 0, or bad.
func (r *survey) favor(n *gamefile.Node, side int) (favor int) {
	if n == nil {
		return 0
	}
	r.checkTime()
	sign := func(n *gamefile.Node) int {
		if n != nil && strings.HasPrefix(strings.TrimSpace(n.Text), "-") {
			return -1
		}
		return 1
	}
	for _, item := range n.Items {
		favor += r.favor(item, side)
	}
	for _, p := range n.Pairs {
		switch keyOf(p.Key.Text) {
		case "add":
			favor += side * sign(p.Value)
		case "advantage":
			favor += side
		case "disadvantage", "refuse":
			favor -= side
		case "heal":
			favor++
		case "conditions":
			favor -= 2
		case "deal", "hurt":
			if n.Get("to") == nil || lower(n.Get("to").Text) == "me" {
				favor--
			}
		case "modify":
			for _, change := range p.Value.Pairs {
				favor += sign(change.Value)
			}
		default:
			favor += r.favor(p.Value, side)
		}
	}
	return favor
}
