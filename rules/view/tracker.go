package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Tracker draws the pinned message: with bars if they fit, else a line each, with names cut until everyone has one.
func Tracker(f *rules.Fight) Card {
	v := f.Public()
	body := overview(f, v, true)
	if markdown.Fits(body, markdown.MaxDescription) {
		return newCard(fightTitle(f), body, f.System.Name, colorPlain)
	}
	var card Card
	for _, width := range []int{names.MaxLength + 4, 24, 16, 10, 6} {
		body = listing(f, v, func(row rules.Row, awaited bool) string {
			who := *row.Who
			who.Name, row.Who = abridge(who.Name, width), &who
			return drawRow(f, v, row, awaited, false)
		})
		card = newCard(fightTitle(f), body, f.System.Name, colorPlain)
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

func fightTitle(f *rules.Fight) string {
	switch {
	case f.Ended:
		return f.Name + " · over"
	case !f.State.Started:
		return f.Name + " · open"
	}
	return f.Name + " · Round " + strconv.Itoa(f.State.Round)
}

// overview says what the fight waits for, and lists its combatants: with bars, or on a line each.
func overview(f *rules.Fight, v rules.Viewer, bars bool) string {
	return listing(f, v, func(row rules.Row, awaited bool) string { return drawRow(f, v, row, awaited, bars) })
}

func listing(f *rules.Fight, v rules.Viewer, draw func(row rules.Row, awaited bool) string) string {
	view, awaited := f.View(), f.Awaited()
	if f.Table.Paused && !v.IsGM { // a pause can stop at a secret one's turn, which a missing mark would tell
		awaited = nil
	}
	lines := []string{waitingLine(f, v)}
	if line := slotLine(f, v, view.Slots); line != "" && !f.Ended {
		lines = append(lines, line)
	}
	if !f.Ended {
		lines = append(lines, areaLines(f, v)...)
	}
	var side state.Side
	for i, row := range lists.Without(view.Rows, func(row rules.Row) bool { return !v.Sees(row.Who) }) {
		if row.BySide && row.Who.Side != side {
			side = row.Who.Side
			lines = append(lines, "\n__"+markdown.Escape(string(side))+"__")
		} else if i == 0 {
			lines = append(lines, "")
		}
		if f.Ended {
			row = rules.Row{Who: row.Who, BySide: row.BySide}
		}
		lines = append(lines, draw(row, slices.Contains(awaited, row.Who)))
	}
	return strings.Join(lines, "\n")
}

// waitingLine says what the fight waits for.
func waitingLine(f *rules.Fight, v rules.Viewer) string {
	line := "▶️ Up: " + markdown.Bold(f.AwaitedNames(v))
	switch {
	case f.Ended:
		return "The fight is over. /combat log tells its story."
	case f.Table.Paused:
		return "⏸️ Paused until the GM uses /combat resume."
	case !f.State.Started:
		return "Players: /join. GM: /gm add, then /combat start."
	case play.WaitsForGM(f):
		return gmLine(f)
	case f.Declaring():
		line = declaringLine(f, v)
	case f.State.Question != nil && f.State.Question.Name != "" && v.Sees(f.Awaited()[0]):
		line = "❓ Waiting for an answer from " + markdown.Bold(f.AwaitedNames(v))
	case f.State.Question != nil && v.Sees(f.Awaited()[0]):
		line = "🛡️ Waiting for a defense from " + markdown.Bold(f.AwaitedNames(v))
	}
	if due := play.Due(f); due != 0 {
		line += "\n⏳ Time runs out " + due.Relative() + "."
	}
	return line
}

// slotLine lists the slots still to come.
func slotLine(f *rules.Fight, v rules.Viewer, slots []rules.Slot) string {
	const most = 20
	var words []string
	for _, slot := range slots {
		if c := f.Combatant(slot.Who); c != nil && c.Able() && v.Sees(c) && !slot.Spent {
			words = append(words, "`"+markdown.Number(slot.Count)+"` "+markdown.Escape(c.Name))
		}
	}
	if len(words) > most {
		words = append(words[:most], "…")
	}
	return strings.Join(words, " › ")
}

func drawRow(f *rules.Fight, v rules.Viewer, row rules.Row, awaited, bars bool) string {
	c, line := row.Who, "▫️ "
	switch {
	case c.Down:
		line = "💀 "
	case awaited:
		line = "▶️ "
	case !f.Ended && f.TurnStatus(row.Who).Done:
		line = "✔️ "
	}
	if row.Initiative != nil {
		line += "`" + markdown.Number(*row.Initiative) + "` "
	}
	pools := drawPools(f, v, c, bars)
	if !bars {
		return line + strings.Join(append([]string{markdown.Escape(c.Name)}, pools[:min(len(pools), 1)]...), " ")
	}
	tags := []string{c.At.String(), row.Note, markdown.List(timedMarks(f, c))}
	if !row.BySide {
		tags = append([]string{string(c.Side)}, tags...)
	}
	if f.Table.Orders[c.ID].Away {
		tags = append(tags, "away")
	}
	if f.Table.Orders[c.ID].Auto {
		tags = append(tags, "auto")
	}
	if v.IsGM {
		tags = append(tags, row.GMNote, map[bool]string{true: "secret"}[c.Secret])
	}
	line += markdown.Bold(c.Name)
	for _, tag := range tags {
		if tag != "" {
			line += " · " + markdown.Escape(tag)
		}
	}
	if len(pools) > 0 {
		line += "\n└ " + strings.Join(pools, " · ")
	}
	return line
}

// drawPools draws each of a combatant's pools, or says of its health as much as the viewer may know.
func drawPools(f *rules.Fight, v rules.Viewer, c *state.Combatant, bars bool) []string {
	if health := v.Health(f, c); !v.SeesFigures(c.OwnedByGM()) {
		if c.Down {
			return []string{"down"}
		} else if health < 0 {
			return nil
		}
		return []string{rules.HealthWord(health)}
	}
	var pools []string
	for _, field := range f.System.Pools() {
		if pool := c.Stats[field.Name]; pool.Max > 0 && !field.Quiet && field.Name != f.System.Rests.Dice {
			text := markdown.Escape(field.Title()) + " "
			if bars {
				text += bar(pool)
			}
			pools = append(pools, text+strconv.Itoa(pool.N)+"/"+strconv.Itoa(pool.Max))
		}
	}
	return pools
}

// bar is full only when the pool is, and empty only when it is.
func bar(pool sheet.Value) string {
	width := min(pool.Max, 6)
	filled := int(math.Ceil(float64(pool.N*width) / float64(pool.Max)))
	if pool.N < pool.Max {
		filled = min(filled, width-1)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", width-filled) + " "
}
