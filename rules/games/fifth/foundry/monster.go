package foundry

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/games/fifth/pick"
	"riposte/rules/games/fifth/typed"
)

var sections = map[string]bestiary.Section{"action": bestiary.Actions, "bonus": bestiary.BonusActions, "reaction": bestiary.Reactions,
	"legendary": bestiary.LegendaryActions, "mythic": bestiary.Other, "lair": bestiary.Other}

// readFeature prints an NPC's weapon or feature for the reader of stat blocks. It reports false for one whose text says less than its mechanics.
func (a *actor) readFeature(it *item, u use) bool {
	it.Name, _, _ = strings.Cut(strings.TrimRight(it.Name, "*"), ". ")
	text := strings.TrimSpace(strings.TrimPrefix(a.prose(it), it.Name+"."))
	f := bestiary.Feature{Name: it.Name + a.limitOf(it), Text: text,
		Section: sections[pick.First(it.system, "activation.type", "activities.@values.0.activation.type").Str]}
	switch lower := strings.ToLower(it.Name); {
	case it.Bonuses != nil || it.Guards != nil:
		return false
	case lower == "legendary actions" || strings.Contains(lower, "spellcasting") && a.hasSpells():
		return true
	case lower == "multiattack":
		f.Section = bestiary.Actions
	case u.attack && it.kind == "weapon":
		f.Section = cmp.Or(f.Section, bestiary.Actions)
		if !strings.Contains(it.system.Get("description.value").Str, "[[/attack") {
			f.Text = a.withRolledFigures(it, text)
		}
	case a.mechanics(it, u).Rolls() && !strings.Contains(strings.ToLower(text), "saving throw"):
		return false
	}
	if cost := pick.Int(it.system, "activation.cost", "activities.@values.0.activation.value"); cost > 1 && f.Section == bestiary.LegendaryActions {
		f.Name += fmt.Sprintf(" (Costs %d Actions)", cost)
	}
	a.Features, a.Unread = append(a.Features, f), append(a.Unread, it.Unread...)
	return true
}

func (a *actor) hasSpells() bool {
	return slices.ContainsFunc(a.itemsOf("spell"), func(it *item) bool { return !it.cached })
}

// limitOf is what a book puts after an action's name.
func (a *actor) limitOf(it *item) string {
	resists := pick.Int(a.system, "resources.legres.max")
	switch {
	case strings.Contains(it.Name, "("):
	case it.recharge() > 0:
		return fmt.Sprintf(" (Recharge %d)", it.recharge())
	case strings.EqualFold(it.Name, "Legendary Resistance") && resists > 0:
		return fmt.Sprintf(" (%d/Day)", resists)
	case it.Uses > 0:
		return fmt.Sprintf(" (%d/Day)", it.Uses)
	}
	return ""
}

var (
	printedAttack = regexp.MustCompile(`(?is)^(.*?)[+-] ?\d+( to hit.*?Hit: *)((?:(?:,? plus )?[\d (]+[\dd +-]*\)? \pL+ damage)*)`)
	printedAim    = regexp.MustCompile(`(?i)^(?:melee|ranged)[\w ]* attack.*(?:reach|range) \d`)
	printedRider  = regexp.MustCompile(`(?i)target|saving throw`)
)

// withRolledFigures gives an attack's text the figures that Foundry rolls, as a GM who changes those often leaves the text.
func (a *actor) withRolledFigures(it *item, text string) string {
	toHit, damage, _ := a.Figures(a.armsOf(it, useOf(it)), it.Plus)
	m := printedAttack.FindStringSubmatch(text)
	if m == nil || m[3] == "" && damage != nil {
		return a.printAttack(it, damage, text)
	}
	head, rest := fmt.Sprintf("%s%+d%s", m[1], toHit, m[2]), text[len(m[0]):]
	rolled := m[3]
	if printed := strings.Split(m[3], " plus "); damage != nil { // the text decides how many parts there are
		both := min(len(damage), len(printed))
		rolled = strings.Join(append([]string{damageText(damage[:both]) + " damage"}, printed[both:]...), " plus ")
	}
	if squeezed := strings.NewReplacer(" ", ""); !strings.EqualFold(squeezed.Replace(head+rolled), squeezed.Replace(m[0])) {
		it.Unread = append(it.Unread, it.Name+", whose text has other figures than it rolls")
	}
	if !printedAim.MatchString(head) {
		head = a.attackLine(it) + ". Hit: "
	}
	return head + rolled + rest
}

// printAttack is for a weapon whose text is only lore, or only what follows a hit.
func (a *actor) printAttack(it *item, damage []typed.Damage, text string) string {
	line := a.attackLine(it) + ". Hit:"
	if damage != nil {
		line += " " + damageText(damage) + " damage."
	}
	if printedRider.MatchString(text) {
		line += " " + text
	}
	return line
}
