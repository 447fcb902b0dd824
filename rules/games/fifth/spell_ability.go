package fifth

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file says which ability each spell of a character with several classes goes by.

const (
	castingAbility sheet.Stat = "casting"
	spellModifier  sheet.Stat = "spell-modifier"
)

// ownAbility is the ability that a spell names, or else the best of those of its caster's classes that have it.
// It is "" for a spell that goes by the sheet's figures.
func ownAbility(f *rules.Fight, c *state.Combatant, spell sheet.Entry) (best sheet.Stat) {
	if spell.Has(castingAbility) {
		return sheet.Stat(spell.Word(castingAbility))
	}
	classes := strings.Split(c.Stats["class"].Word, ", ")
	if len(classes) < 2 || spell.Kind != sheet.Spell || typedOn(c, castingAbility) {
		return ""
	}
	name := cmp.Or(spell.From, spell.Name)
	for _, list := range spellLists {
		if list.gives(f.System, c, classes, name) && (best == "" || f.Int(c, list.ability) > f.Int(c, best)) {
			best = list.ability
		}
	}
	if best == "" && slices.ContainsFunc(c.Entries, givesAnySpell) {
		return "cha"
	}
	return best
}

// givesAnySpell holds for a bard's Magical Secrets.
func givesAnySpell(e sheet.Entry) bool { return strings.HasSuffix(e.Name, "Magical Secrets") }

// gives reports whether someone has a spell by way of the list's class: it is on the list, or the class grants it.
func (list spellList) gives(sys *rules.System, c *state.Combatant, classes []string, name string) bool {
	i := slices.IndexFunc(classes, func(class string) bool { return strings.TrimRight(class, " 0123456789") == list.of })
	if i < 0 {
		return listed(c.Stats["subclass"].Word, list.of) && list.has(name)
	}
	alone := c.Stats.With("class", sheet.Value{Word: classes[i]}).Without("race")
	return list.has(name) || slices.ContainsFunc(sys.Granted(alone), func(e sheet.Entry) bool { return e.Name == name })
}

func (list spellList) has(name string) bool {
	for spell := range strings.SplitSeq(list.spells, ",") {
		if strings.TrimSpace(spell) == name {
			return true
		}
	}
	return false
}

func typedOn(c *state.Combatant, stat sheet.Stat) bool {
	_, typed := c.Stats[stat]
	return typed
}

// spellFigure is someone's spell-dc, spell-attack or spell-modifier for one spell. A typed figure yields only to the spell's own `casting`.
func spellFigure(a asked) int {
	c, spell, figure := a.args[0].Combatant, a.entry(1), sheet.Stat(a.args[2].Word)
	if c == nil {
		return 0
	}
	n, ability := a.f.Int(c, figure), ownAbility(a.f, c, spell)
	if ability == "" || !spell.Has(castingAbility) && (typedOn(c, figure) || typedOn(c, spellModifier)) {
		return n
	}
	return n - a.f.Int(c, spellModifier) + modifier(a.f.Int(c, ability))
}

func castingWords() []script.NativeWord {
	return []script.NativeWord{
		numberWord("spell-figure", "someone's `spell-dc`, `spell-attack` or `spell-modifier`, by the ability of one spell", spellFigure,
			script.Combatant, script.Entry, script.Word),
		textWord("own-ability", "the ability that a spell of mine goes by, if it or its class says", func(a asked) string {
			return string(ownAbility(a.f, a.me, a.entry(0)))
		}, script.Entry),
	}
}
