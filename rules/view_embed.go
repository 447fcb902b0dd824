package rules

import (
	"strconv"
	"strings"

	"riposte/rules/dice"
	"riposte/rules/internal/markdown"
)

// Card draws a resolution for a viewer, in one embed. With a prompt, it ends with what the table now waits for.
func (r *Resolution) Card(v Viewer, prompt *Prompt) Card {
	events := v.events(r)
	color := colorOf(r, events)
	if len(events) > 0 && events[0].Kind == eventHeadline {
		events = events[1:] // it is the title
	}
	var b strings.Builder
	b.Grow(512)
	writeEvents(&b, events)
	if prompt != nil {
		if b.WriteString(prompt.detail); prompt.Asking {
			color = colorAsk
		}
	}
	body, footer := strings.TrimSpace(b.String()), r.Label(v)
	if r.Round > 0 {
		footer += " · Round " + strconv.Itoa(r.Round)
	}
	if r.Number == 0 { // between fights
		footer = ""
	}
	if strings.Contains(body, dice.EnteredMark) {
		footer += " · " + dice.EnteredMark + " entered by the GM"
	}
	return newCard(r.Title(v), body, footer, color)
}

func colorOf(r *Resolution, events []Event) int {
	color := colorPlain
	if r.Kind != Play && r.Kind != Talk {
		color = colorQuiet
	}
	for _, e := range events {
		if e.Pool != nil && e.Pool.Vital && e.Pool.Amount < 0 {
			return colorHarm
		} else if e.Pool != nil && e.Pool.Vital && e.Pool.Amount > 0 {
			color = colorHeal
		}
	}
	return color
}

func writeEvents(b *strings.Builder, events []Event) {
	opening := false // a round's rolls for initiative are many, so each keeps to one line
	for _, e := range events {
		opening = e.Kind == eventRound || opening && e.Kind != eventHeadline
		switch e.Kind {
		case eventHeadline:
			b.WriteString("\n" + markdown.Bold(e.Text))
		case eventRound:
			b.WriteString("\n🔔 " + markdown.Bold(e.Text))
		case eventSay:
			b.WriteString(markdown.Narration(e.Text))
		case eventDown:
			b.WriteString("💀 " + markdown.Bold(e.Text))
		case eventRoll:
			writeRoll(b, e.Roll, opening && e.Roll.Against == nil)
		case eventPool:
			writePool(b, e.Pool)
		default:
			b.WriteString(Escape(e.Text))
		}
		b.WriteByte('\n')
	}
}

// writeRoll puts the result on one line and, unless it is to be brief, each working under it, so that a phone does not wrap them together.
func writeRoll(b *strings.Builder, r *Roll, brief bool) {
	b.WriteString("🎲 ")
	if r.By != "" {
		b.WriteString(Escape(r.By) + ": ")
	}
	b.WriteString(Escape(r.Label) + " **" + markdown.Number(r.Sum.Total) + "**")
	if r.Against != nil {
		b.WriteString(" vs " + strings.TrimLeft(Escape(r.Versus)+" **", " ") + markdown.Number(r.Against.Total) + "**")
	} else if r.Veiled {
		b.WriteString(" vs a concealed number")
	}
	if r.Verdict != "" {
		b.WriteString(" → " + markdown.Bold(r.Verdict))
	}
	if r.Sum.worked() && brief {
		b.WriteString(" · ")
		writeSum(b, r.Sum)
	} else if r.Sum.worked() {
		b.WriteString("\n└ ")
		writeSum(b, r.Sum)
	}
	if r.Against != nil && r.Against.worked() {
		b.WriteString("\n└ vs ")
		writeSum(b, r.Against)
	}
}

func (m *Sum) worked() bool {
	return len(m.Terms) > 1 || len(m.Terms) == 1 && (m.Terms[0].Dice != "" || m.Terms[0].Name != "")
}

func writeSum(b *strings.Builder, m *Sum) {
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
			b.WriteString(" " + Escape(t.Name))
		}
		if t.Declared {
			b.WriteString(" *(declared)*")
		}
	}
}

func writePool(b *strings.Builder, p *PoolChange) {
	switch {
	case p.Amount == 0 && p.Vital:
		b.WriteString("🛡️ " + Escape(p.Who) + "'s " + p.Pool + " is unchanged.")
		return
	case !p.Veiled && p.Amount > 0 && p.From == p.To:
		b.WriteString("🔹 " + Escape(p.Who) + "'s " + p.Pool + " is full already.")
		return
	case !p.Vital:
		b.WriteString("🔹 ")
	case p.Amount < 0:
		b.WriteString("🩸 ")
	default:
		b.WriteString("💚 ")
	}
	b.WriteString(Escape(p.Who) + " ")
	if p.Amount > 0 {
		b.WriteByte('+')
	}
	b.WriteString(markdown.Number(p.Amount) + " " + p.Pool)
	if !p.Veiled {
		b.WriteString(": " + strconv.Itoa(p.From) + " → **" + strconv.Itoa(p.To) + "**/" + strconv.Itoa(p.Max))
	} else if p.Word != "" && p.Word != healthWord(0) {
		b.WriteString(": **" + p.Word + "**")
	}
}
