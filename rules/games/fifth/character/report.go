package character

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/sheet"
)

// report gives the figures for their owner to check, and then all that is not as the library has it.
func (b *builder) report() []string {
	entries := b.sys.Outfit(b.sheet)
	notes := []string{b.summary(), b.scores()}
	line := func(head string, items []string) {
		if len(items) > 0 {
			notes = append(notes, head+": "+strings.Join(items, "; ")+".")
		}
	}
	ofKind := func(kind sheet.EntryKind) []sheet.Entry {
		return lists.Only(entries, func(e sheet.Entry) bool { return e.Kind == kind })
	}
	line("Attacks", lists.Each(ofKind(sheet.Weapon), func(e sheet.Entry) string {
		return strings.TrimRight(fmt.Sprintf("%s %+d, %s %s", e.Name, e.Int("attack"), e.Word(sheet.Damage), e.Word("type")), ", ")
	}))
	if spells := len(ofKind(sheet.Spell)); spells > 0 {
		line("Spells", b.casting(spells, len(ofKind(sheet.Spellbook))))
	}
	if b.Revised {
		notes = append(notes, "This character was made for the 2024 rules. Riposte plays those of 2014, so its features and spells work as they did then.")
	}
	line("Taken from the file's dice and bonuses alone, as the library lacks them", unique(b.own))
	var partly []string
	for _, o := range b.sys.Omissions(entries) {
		if o.What == "" {
			b.text = append(b.text, o.Name)
		} else {
			partly = append(partly, o.String())
		}
	}
	line("Not played, and kept as text", unique(b.text))
	line("Played in part, without", partly)
	line("Played in part, with the rest as text for the GM", b.partly)
	line("Could not be worked out, so check", unique(b.Unread))
	line("Left off, as the sheet is full", b.dropped)
	return append(notes, b.doubts...)
}

func unique(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func (b *builder) summary() string {
	classes := lists.Each(b.Classes, func(c Class) string { return c.Name + " " + strconv.Itoa(c.Level) })
	who := strings.TrimSpace(b.Race + " " + strings.Join(classes, ", "))
	if who != "" {
		who += ". "
	}
	figures := b.inPlay("ac", "speed", "initiative")
	return fmt.Sprintf("%s: %sHP %v, AC %d, speed %d, initiative %+d.", b.sheet.Name, who, b.base(sheet.HP), figures[0], figures[1], figures[2])
}

func (b *builder) scores() string {
	saves := b.inPlay(append(lists.Each(Scores, func(score sheet.Stat) sheet.Stat { return score + "-save" }), "saves")...)
	var all []string
	for i, score := range Scores {
		all = append(all, fmt.Sprintf("%s %d (%+d)", strings.ToUpper(string(score)), b.Scores[score], saves[i]+saves[len(Scores)]))
	}
	return "Scores (saves): " + strings.Join(all, ", ") + "."
}

func (b *builder) casting(ready, unprepared int) []string {
	figures := b.inPlay("spell-dc", "spell-attack")
	parts := []string{fmt.Sprintf("DC %d, attack %+d", figures[0], figures[1])}
	var slots []string
	for rank := 1; rank < len(b.Slots); rank++ {
		if pool := b.base(slotsOf(rank)); pool.Max > 0 {
			slots = append(slots, fmt.Sprintf("L%d %v", rank, pool))
		}
	}
	if slots != nil {
		parts = append(parts, "slots "+strings.Join(slots, ", "))
	}
	parts = append(parts, fmt.Sprintf("%d ready", ready))
	if unprepared > 0 {
		parts = append(parts, fmt.Sprintf("%d in the spellbook, which /sheet add kind:spell prepares", unprepared))
	}
	return parts
}
