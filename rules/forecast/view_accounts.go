package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// What a phone has room for. The file has the rest.
const (
	maxOwnLines   = 8 // of the players' side
	maxOtherLines = 6
	maxSpent      = 5 // things on one line
)

// A band is the combatants of a side whose names differ only in their number. A player's character is a band of its own.
type band []*state.Combatant

func (f *Forecast) bands() (all []band) {
	for _, c := range f.fight.State.Combatants {
		if i := slices.IndexFunc(all, func(b band) bool { return alike(b[0], c) }); i >= 0 {
			all[i] = append(all[i], c)
		} else {
			all = append(all, band{c})
		}
	}
	return all
}

func alike(a, b *state.Combatant) bool {
	return !a.Hero && !b.Hero && a.Side == b.Side && a.Able() == b.Able() && stemOf(a) == stemOf(b)
}

func stemOf(c *state.Combatant) string {
	stem, _ := rules.SplitLabel(c.Name)
	return stem
}

func (b band) label() string {
	if len(b) == 1 {
		return markdown.Escape(b[0].Name)
	}
	return fmt.Sprintf("%s ×%d, each", markdown.Escape(stemOf(b[0])), len(b))
}

// damageOf is that of one member, on average.
func (f *Forecast) damageOf(b band) (each Damage) {
	for _, d := range f.Damage {
		if n := float64(len(b)); slices.Contains(b, d.Who) {
			each.Dealt.Value += d.Dealt.Value / n
			each.Taken.Value += d.Taken.Value / n
			each.Summons.Dealt.Value += d.Summons.Dealt.Value / n
			each.Summons.Taken.Value += d.Summons.Taken.Value / n
		}
	}
	return each
}

// damageLines list the players' side as it entered, and then the others, the most harmful first.
func (f *Forecast) damageLines() []string {
	if !slices.ContainsFunc(f.Damage, func(d Damage) bool { return d.Exchange != Exchange{} }) {
		return nil
	}
	line := func(b band) string {
		d := f.damageOf(b)
		text := b.label() + ": " + amount(d.Dealt.Value) + " / " + amount(d.Taken.Value)
		if d.Summons != (Exchange{}) {
			text += ", summons " + amount(d.Summons.Dealt.Value) + " / " + amount(d.Summons.Taken.Value)
		}
		return text
	}
	harm := func(b band) float64 {
		d := f.damageOf(b)
		return (d.Dealt.Value + d.Summons.Dealt.Value) * float64(len(b))
	}
	players := f.players().Side
	own := func(b band) bool { return b[0].Side == players }
	bands := lists.Only(f.bands(), func(b band) bool { return b[0].Able() || f.damageOf(b) != Damage{} })
	others := lists.Without(bands, own)
	slices.SortStableFunc(others, func(a, b band) int { return cmp.Compare(harm(b), harm(a)) })
	return slices.Concat([]string{"", "**Damage dealt / taken** in a fight"},
		atMost(maxOwnLines, lists.Each(lists.Only(bands, own), line)), atMost(maxOtherLines, lists.Each(others, line)))
}

func (f *Forecast) spendingLines() (lines []string) {
	for _, b := range f.bands() {
		if spent := f.spendingOf(b); spent != nil {
			lines = append(lines, b.label()+": "+strings.Join(atMost(maxSpent, lists.Each(spent, Spending.text)), ", "))
		}
	}
	if lines == nil {
		return nil
	}
	return append([]string{"", "**Spent** in a fight"}, atMost(maxOwnLines, lines)...)
}

// spendingOf is that of one member, on average.
func (f *Forecast) spendingOf(b band) (each []Spending) {
	for _, s := range lists.Only(f.Spending, func(s Spending) bool { return slices.Contains(b, s.Who) }) {
		s.Value /= float64(len(b))
		i := slices.IndexFunc(each, func(other Spending) bool { return other.Pool == s.Pool && other.What == s.What })
		if i < 0 {
			each = append(each, s)
			continue
		}
		each[i].Value += s.Value
		if each[i].Has != s.Has {
			each[i].Has = 0
		}
	}
	return each
}

func (s Spending) text() string { return markdown.Escape(s.String()) }

// String is such as “L1 slots 1.5 of 4”.
func (s Spending) String() string {
	if s.Has == 0 {
		return s.What + " " + amount(s.Value)
	}
	return fmt.Sprintf("%s %s of %d", s.What, amount(s.Value), s.Has)
}

// amount never rounds something to nothing.
func amount(mean float64) string {
	switch {
	case mean > 0 && mean < 0.05:
		return "under 0.1"
	case mean >= 9.95:
		return fmt.Sprintf("%.0f", mean)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", mean), ".0")
}

func atMost(most int, texts []string) []string {
	if more := len(texts) - most; more > 0 {
		return append(texts[:most], fmt.Sprintf("and %d more", more))
	}
	return texts
}
