package character

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

func slotsOf(rank int) sheet.Stat { return sheet.Stat("slots" + strconv.Itoa(rank)) }

// addSlots gives the slots of any class, known or not, less those that are spent.
func (b *builder) addSlots() {
	casterLevel, pactLevel := b.casterLevels()
	for rank := 1; rank < len(b.Slots); rank++ {
		left, most := b.Slots[rank].of(b.slotsAt("wizard", casterLevel, rank))
		if pact := b.slotsAt("warlock", pactLevel, rank); pact > 0 {
			pactLeft, pactMost := b.PactSlots.of(pact)
			left, most = left+pactLeft, most+pactMost
		}
		if most > 0 {
			b.pool(slotsOf(rank), left, most)
		}
	}
}

func (s Slots) of(usual int) (left, most int) {
	most = usual
	if s.Most != nil {
		most = *s.Most
	}
	if s.Left != nil {
		return min(*s.Left, most), most
	}
	return most - s.Spent, most
}

// slotsAt asks the game's own table.
func (b *builder) slotsAt(class string, level, rank int) int {
	if level == 0 {
		return 0
	}
	return b.sys.Base(sheet.Sheet{Stats: sheet.Stats{"class": {Word: class}, "level": {N: level}}}, slotsOf(rank)).Max
}

// casterLevels rounds up for a lone casting class, once that has any slots, and down for several.
func (b *builder) casterLevels() (level, pact int) {
	share := map[Progression]int{Full: 1, Half: 2, Artificer: 2, Third: 3}
	casters := lists.Only(b.Classes, func(c Class) bool { return share[c.Casts] > 0 })
	for _, class := range casters {
		n := share[class.Casts]
		if class.Casts == Artificer || class.Casts == Half && b.Revised || len(casters) == 1 && class.Level >= n {
			level += (class.Level + n - 1) / n
		} else {
			level += class.Level / n
		}
	}
	for _, class := range b.Classes {
		if class.Casts == Pact {
			pact += class.Level
		}
	}
	return level + b.CasterLevel, pact
}

// addSpent takes what a feature has used from its own uses, or else from the pool that is named after it.
func (b *builder) addSpent() {
	entries := sheet.Sheet{Entries: b.sys.Outfit(b.sheet)}
	for _, t := range b.Things {
		if t.Spent <= 0 {
			continue
		}
		for _, name := range spellings(t.Name) {
			if e, ok := entries.Entry(name); ok && e.Has(sheet.Rest) {
				b.sheet = b.sys.WithSpent(b.sheet, e.Name, t.Spent)
				break
			}
			if pool := b.poolCalled(name); pool != "" {
				most := b.base(pool).Max
				b.pool(pool, most-t.Spent, most)
				break
			}
		}
	}
}

func (b *builder) poolCalled(feature string) sheet.Stat {
	word := strings.NewReplacer(" pool", "", "font of magic", "sorcery-points", "monk's focus", "ki", " ", "-").Replace(names.Fold(feature))
	for _, f := range b.sys.Pools() {
		if slices.Contains([]string{word, strings.TrimSuffix(word, "-points")}, string(f.Name)) && !f.Vital && b.base(f.Name).Max > 0 {
			return f.Name
		}
	}
	return ""
}
