package character

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/typed"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

var renamedSpells = map[string]string{"bigby's hand": "Arcane Hand", "mordenkainen's sword": "Arcane Sword", "nystul's magic aura": "Arcanist's Magic Aura"}

func (b *builder) addSpell(t Thing, granted sheet.Sheet) {
	ready := b.find(append(spellings(t.Name), renamedSpells[names.Fold(t.Name)], sheet.WithoutInventor(t.Name)), sheet.Spell)
	if ready != nil {
		t.Name = ready.Name
	} else if _, given := granted.Entry(t.Name); given { // as Divine Smite is a spell since 2024
		return
	}
	var innate typed.Stats
	if t.Innate && !slices.ContainsFunc(b.Things, func(o Thing) bool { return o.Name == t.Name && !o.Innate && !o.Unprepared }) {
		innate = t.withUses(typed.Stats{{Key: "innate", Text: "1"}})
	}
	had, _ := b.sheet.Entry(t.Name)
	if had.Kind == sheet.Spellbook && !t.Unprepared {
		b.sheet, _ = b.sheet.Without(had.Name)
	}
	switch level := lists.Only(t.Own, func(p sheet.Pair) bool { return p.Key == "level" || p.Key == "concentration" }); {
	case had.Kind == sheet.Spell:
	case t.Unprepared:
		b.add(sheet.Spellbook, t.Name, nil)
	case ready != nil && b.add(sheet.Spell, t.Name, over(t.Name, slices.Concat(innate, b.castBy(t)))):
	case t.Own.Rolls() && b.addOwn(sheet.Spell, t, slices.Concat(b.withFocus(t.Own), innate)):
	case b.add(sheet.Spell, t.Name, slices.Concat(level, innate, typed.Stats{{Key: "note", Text: "Not played, for the GM to rule on."}})):
		b.text = append(b.text, shortName(t.Name))
	default:
		b.addText(t.Name)
	}
}

// over is some fields laid over a library entry. With none, its name is enough.
func over(name string, stats typed.Stats) typed.Stats {
	if len(stats) > 0 {
		stats.Set(sheet.FromKey, name)
	}
	return stats
}

// castBy names the score of a library spell, unless the sheet has only the one.
func (b *builder) castBy(t Thing) (stats typed.Stats) {
	if t.Casting != "" && (b.mixed || t.Casting != b.Casting) {
		stats.Set("casting", string(t.Casting))
	}
	return stats
}

// withFocus adds to a spell's own figures what a wand or the like adds to those of the library's spells.
func (b *builder) withFocus(stats typed.Stats) typed.Stats {
	stats = slices.Clone(stats)
	raised := func(figure string, by sheet.Stat) int {
		n, _ := strconv.Atoi(figure) // the readers have written it as a number
		return n + b.inPlay(by)[0] - b.base(by).N
	}
	if attack := stats.Take("attack"); attack != "" {
		stats.SetInt("attack", raised(attack, "spell-attack"))
	}
	if score, dc, saved := strings.Cut(stats.Take(sheet.Save), "/"); saved {
		stats.SetSave(sheet.Stat(score), raised(dc, "spell-dc"))
	}
	return stats
}
