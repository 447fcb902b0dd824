package view

import (
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
)

// ResolutionCard draws a resolution for a viewer, in one embed. With a prompt, it ends with what the table now waits for.
func ResolutionCard(r *state.Resolution, v rules.Viewer, prompt *Prompt) Card {
	events := v.Events(r)
	color := colorOf(r, events)
	if len(events) > 0 && events[0].Kind == state.EventHeadline {
		events = events[1:] // it is the title
	}
	var b strings.Builder
	b.Grow(512)
	writeEvents(&b, events)
	if prompt != nil {
		b.WriteString(prompt.detail)
		if prompt.Asking {
			color = colorAsk
		}
	}
	body, footer := strings.TrimSpace(b.String()), rules.Label(r, v)
	if r.Round > 0 {
		footer += " · Round " + strconv.Itoa(r.Round)
	}
	if r.Number == 0 { // between fights
		footer = ""
	}
	if strings.Contains(body, dice.EnteredMark) {
		footer += " · " + dice.EnteredMark + " entered by the GM"
	}
	return newCard(rules.Title(r, v), body, footer, color)
}

func colorOf(r *state.Resolution, events []state.Event) int {
	color := colorPlain
	if r.Kind != state.Play && r.Kind != state.Talk {
		color = colorQuiet
	}
	for _, e := range events {
		if e.Harm > 0 || e.Pool != nil && e.Pool.Vital && e.Pool.Amount < 0 {
			return colorHarm
		} else if e.Pool != nil && e.Pool.Vital && e.Pool.Amount > 0 {
			color = colorHeal
		}
	}
	return color
}

func writeEvents(b *strings.Builder, events []state.Event) {
	opening := false // a round's rolls for initiative are many, so each keeps to one line
	for _, e := range events {
		opening = e.Kind == state.EventRound || opening && e.Kind != state.EventHeadline
		switch e.Kind {
		case state.EventHeadline:
			b.WriteString("\n" + markdown.Bold(e.Text))
		case state.EventRound:
			b.WriteString("\n🔔 " + markdown.Bold(e.Text))
		case state.EventSay:
			b.WriteString(markdown.Narration(e.Text))
		case state.EventDown:
			b.WriteString("💀 " + markdown.Bold(e.Text))
		case state.EventRoll:
			writeRoll(b, e.Roll, opening && e.Roll.Against == nil)
		case state.EventPool:
			writePool(b, e.Pool)
		default:
			b.WriteString(markdown.Escape(e.Text))
		}
		b.WriteByte('\n')
	}
}

// writeRoll puts the result on one line and, unless it is to be brief, each working under it, so that a phone does not wrap them together.
func writeRoll(b *strings.Builder, r *state.Roll, brief bool) {
	b.WriteString("🎲 ")
	if r.By != "" {
		b.WriteString(markdown.Escape(r.By) + ": ")
	}
	b.WriteString(markdown.Escape(r.Label) + " **" + markdown.Number(r.Sum.Total) + "**")
	if r.Against != nil {
		b.WriteString(" vs " + strings.TrimLeft(markdown.Escape(r.Versus)+" **", " ") + markdown.Number(r.Against.Total) + "**")
	} else if r.Concealed {
		b.WriteString(" vs a concealed number")
	}
	if r.Verdict != "" {
		b.WriteString(" → " + markdown.Bold(r.Verdict))
	}
	if hasWorking(r.Sum) && brief {
		b.WriteString(" · ")
		writeSum(b, r.Sum)
	} else if hasWorking(r.Sum) {
		b.WriteString("\n└ ")
		writeSum(b, r.Sum)
	}
	if r.Against != nil && hasWorking(r.Against) {
		b.WriteString("\n└ vs ")
		writeSum(b, r.Against)
	}
}

func hasWorking(m *state.Sum) bool {
	return len(m.Terms) > 1 || len(m.Terms) == 1 && (m.Terms[0].Dice != "" || m.Terms[0].Name != "")
}

func writeSum(b *strings.Builder, m *state.Sum) {
	const longestWorking = 600
	// A product takes in all before it, which needs brackets if that was a sum.
	brackets := func(i int) bool {
		return m.Terms[i].Op != "" && m.Terms[i-1].Op == "" && (i > 1 || strings.ContainsAny(m.Terms[0].Dice, "+−"))
	}
	for i := 1; i < len(m.Terms); i++ {
		if brackets(i) {
			b.WriteByte('(')
		}
	}
	for i, t := range m.Terms {
		value := t.Value
		switch {
		case i == 0:
		case t.Op != "" && brackets(i):
			b.WriteString(") " + string(t.Op) + " ")
		case t.Op != "":
			b.WriteString(" " + string(t.Op) + " ")
		case t.Dice == "" && value < 0:
			b.WriteString(" − ")
			value = -value
		case strings.HasPrefix(t.Dice, "−") && markdown.Fits(t.Dice, longestWorking):
			b.WriteString(" − ")
			t.Dice = strings.TrimPrefix(t.Dice, "−")
		default:
			b.WriteString(" + ")
		}
		switch {
		case t.Dice == "":
			b.WriteString(markdown.Number(value))
		case markdown.Fits(t.Dice, longestWorking):
			b.WriteString(t.Dice)
		default:
			b.WriteString(markdown.Number(value) + " from too many dice to list")
		}
		if t.Name != "" {
			b.WriteString(" " + markdown.Escape(t.Name))
		}
		if t.Declared {
			b.WriteString(" *(declared)*")
		}
	}
}

func writePool(b *strings.Builder, p *state.PoolChange) {
	switch {
	case p.Amount == 0 && p.Vital:
		b.WriteString("🛡️ " + markdown.Escape(p.Who) + "'s " + markdown.Escape(p.Pool) + " is unchanged.")
		return
	case !p.Concealed && p.Amount > 0 && p.From == p.To:
		b.WriteString("🔹 " + markdown.Escape(p.Who) + "'s " + markdown.Escape(p.Pool) + " is full already.")
		return
	case !p.Vital:
		b.WriteString("🔹 ")
	case p.Amount < 0:
		b.WriteString("🩸 ")
	default:
		b.WriteString("💚 ")
	}
	b.WriteString(markdown.Escape(p.Who) + " ")
	if p.Amount > 0 {
		b.WriteByte('+')
	}
	b.WriteString(markdown.Number(p.Amount) + " " + markdown.Escape(p.Pool))
	if !p.Concealed {
		b.WriteString(": " + strconv.Itoa(p.From) + " → **" + strconv.Itoa(p.To) + "**/" + strconv.Itoa(p.Max))
	} else if p.Word != "" && p.Word != rules.HealthWord(0) {
		b.WriteString(": **" + p.Word + "**")
	}
}

// UntoldCard draws for a GM what the table was not told of some resolutions.
func UntoldCard(all []*state.Resolution) Card {
	var b strings.Builder
	for _, r := range all {
		writeEvents(&b, play.UnseenEvents(r, rules.Viewer{IsGM: true, FoeHealth: rules.HealthExact}))
	}
	return newCard("Unseen by the players", strings.TrimSpace(b.String()), "/combat log has it all", colorQuiet)
}
