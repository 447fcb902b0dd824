package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/internal/markdown"
	"riposte/rules/internal/names"
)

// A View is a game's layout of the tracker. It lists everyone: the shared code hides what must be hidden.
type View struct {
	Rows  []Row
	Slots []Slot // drawn as a line of their own, where a combatant has several
}

// A Row is one combatant in the tracker. Its texts are plain.
type Row struct {
	Who        *Combatant
	BySide     bool // it stands under its side's name
	Initiative *int
	Done       bool   // it has no turn left this round
	Dormant    bool   // nor will it have one in the next, unless something wakes it
	Busy       bool   // it has turns to come, but none in this round
	Note       string // what matters in this game; it names nobody, and gives away no pool
	Aside      string // the same, for the GM alone
}

func (f *Fight) view() View {
	if f.State.Started {
		view := f.game.View(f)
		for i, row := range view.Rows {
			view.Rows[i].Busy = row.Busy || row.Who.LosesTurns()
			view.Rows[i].Done = row.Done || row.Who.Summoned.served(f.State.Round) // it leaves before its turn
			view.Rows[i].Dormant = row.Dormant || row.Who.losesTurnsForGood()
		}
		return view
	}
	var view View
	for _, side := range f.Sides() {
		for _, c := range f.Members(side) {
			view.Rows = append(view.Rows, Row{Who: c, BySide: true})
		}
	}
	return view
}

// Tracker draws the pinned message: with bars if they fit, else a line each, with names cut until everyone has one.
func (f *Fight) Tracker() Card {
	v := f.Public()
	body := f.overview(v, true)
	if markdown.Fits(body, markdown.MaxDescription) {
		return newCard(f.title(), body, f.System.Name, colorPlain)
	}
	var card Card
	for _, width := range []int{names.MaxLength + 4, 24, 16, 10, 6} {
		body = f.listing(v, func(row Row, awaited bool) string {
			who := *row.Who
			who.Name, row.Who = abridge(who.Name, width), &who
			return f.row(v, row, awaited, false)
		})
		card = newCard(f.title(), body, f.System.Name, colorPlain)
		if _, whole := card.Page(); whole == "" {
			break
		}
	}
	return card
}

// abridge cuts the middle out of a name, as it is the end that tells Goblin 1 from Goblin 12.
func abridge(name string, width int) string {
	const end = 3
	runes := []rune(name)
	if len(runes) <= width {
		return name
	}
	return string(runes[:width-end-1]) + "…" + string(runes[len(runes)-end:])
}

func (f *Fight) title() string {
	switch {
	case f.Ended:
		return f.Name + " · over"
	case !f.State.Started:
		return f.Name + " · open"
	}
	return f.Name + " · Round " + strconv.Itoa(f.State.Round)
}

// overview says what the fight waits for, and lists its combatants: with bars, or on a line each.
func (f *Fight) overview(v Viewer, bars bool) string {
	return f.listing(v, func(row Row, awaited bool) string { return f.row(v, row, awaited, bars) })
}

func (f *Fight) listing(v Viewer, draw func(row Row, awaited bool) string) string {
	view, awaited := f.view(), f.Awaited()
	lines := []string{f.waitingLine(v)}
	if line := f.slotLine(v, view.Slots); line != "" && !f.Ended {
		lines = append(lines, line)
	}
	var side Side
	for i, row := range without(view.Rows, func(row Row) bool { return !v.sees(row.Who) }) {
		if row.BySide && row.Who.Side != side {
			side = row.Who.Side
			lines = append(lines, "\n__"+Escape(string(side))+"__")
		} else if i == 0 {
			lines = append(lines, "")
		}
		if f.Ended {
			row = Row{Who: row.Who, BySide: row.BySide}
		}
		lines = append(lines, draw(row, slices.Contains(awaited, row.Who)))
	}
	return strings.Join(lines, "\n")
}

// waitingLine says what the fight waits for.
func (f *Fight) waitingLine(v Viewer) string {
	line := "▶️ Up: " + markdown.Bold(f.awaitedNames(v))
	switch {
	case f.Ended:
		return "The fight is over. /combat log tells its story."
	case f.Table.Paused:
		return "⏸️ Paused until the GM uses /combat resume."
	case !f.State.Started:
		return "Players: /join. GM: /gm add, then /combat start."
	case f.WaitsForGM():
		return f.gmLine()
	case f.Declaring():
		line = f.declaringLine(v)
	case f.State.Question != nil && v.sees(f.Awaited()[0]):
		line = "🛡️ Waiting for a defense from " + markdown.Bold(f.awaitedNames(v))
	}
	if due := f.due(); due != 0 {
		line += "\n⏳ Time runs out " + due.relative() + "."
	}
	return line
}

// slotLine lists the slots still to come.
func (f *Fight) slotLine(v Viewer, slots []Slot) string {
	const most = 20
	var words []string
	for _, slot := range slots {
		if c := f.Combatant(slot.Who); c != nil && c.Able() && v.sees(c) && !slot.Spent {
			words = append(words, "`"+markdown.Number(slot.Count)+"` "+Escape(c.Name))
		}
	}
	if len(words) > most {
		words = append(words[:most], "…")
	}
	return strings.Join(words, " › ")
}

func (f *Fight) row(v Viewer, row Row, awaited, bars bool) string {
	c, line := row.Who, "▫️ "
	switch {
	case c.Down:
		line = "💀 "
	case awaited:
		line = "▶️ "
	case row.Done:
		line = "✔️ "
	}
	if row.Initiative != nil {
		line += "`" + markdown.Number(*row.Initiative) + "` "
	}
	pools := f.pools(v, c, bars)
	if !bars {
		return line + strings.Join(append([]string{Escape(c.Name)}, pools[:min(len(pools), 1)]...), " ")
	}
	tags := []string{c.At.String(), row.Note, List(f.timedMarks(c))}
	if !row.BySide {
		tags = append([]string{string(c.Side)}, tags...)
	}
	if f.Table.Orders[c.ID].Away {
		tags = append(tags, "away")
	}
	if f.Table.Orders[c.ID].Auto {
		tags = append(tags, "auto")
	}
	if v.gm {
		tags = append(tags, row.Aside, map[bool]string{true: "secret"}[c.Secret])
	}
	line += markdown.Bold(c.Name)
	for _, tag := range tags {
		if tag != "" {
			line += " · " + Escape(tag)
		}
	}
	if len(pools) > 0 {
		line += "\n└ " + strings.Join(pools, " · ")
	}
	return line
}

// pools draws each of a combatant's pools, or says of its health as much as the viewer may know.
func (f *Fight) pools(v Viewer, c *Combatant, bars bool) []string {
	if health := v.health(f.System, c); !v.counts(c.GMs()) {
		if c.Down {
			return []string{"down"}
		} else if health < 0 {
			return nil
		}
		return []string{healthWord(f.System.Health(c.Stats))}
	}
	var pools []string
	for _, field := range f.System.Pools() {
		if pool := c.Stats[field.Name]; pool.Max > 0 {
			text := field.Title() + " "
			if bars {
				text += bar(pool)
			}
			pools = append(pools, text+strconv.Itoa(pool.N)+"/"+strconv.Itoa(pool.Max))
		}
	}
	return pools
}

// bar is full only when the pool is, and empty only when it is.
func bar(pool Value) string {
	width := min(pool.Max, 6)
	filled := int(math.Ceil(float64(pool.N*width) / float64(pool.Max)))
	if pool.N < pool.Max {
		filled = min(filled, width-1)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", width-filled) + " "
}
