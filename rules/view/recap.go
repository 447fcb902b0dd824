package view

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/recap"
	"riposte/rules/state"
)

// IsBrief reports whether a resolution is told without its working: if the viewer sees several combatants' deeds in it.
func IsBrief(f *rules.Fight, r *state.Resolution, v rules.Viewer) bool {
	return r.Kind == state.Play && f.Rule(rules.RuleDetail) != rules.DetailFull && recap.Several(r.Events) && recap.Several(v.Events(r))
}

// RecapPages tells a resolution briefly. It gives nil unless it IsBrief, and fits in most messages.
func RecapPages(f *rules.Fight, r *state.Resolution, v rules.Viewer, prompt *Prompt, most int) []Page {
	if !IsBrief(f, r, v) {
		return nil
	}
	events := v.Events(r)
	title, color := "Round "+strconv.Itoa(max(r.Round, 1)), colorOf(r, events)
	if first := events[0]; first.Kind == state.EventHeadline && first.Actor == "" && first.Subject == "" {
		title, events = first.Text, events[1:]
	}
	var foot strings.Builder
	if prompt != nil && prompt.Asking { // whoever answers needs the figures of the attack
		open := lastHeadline(events)
		writeEvents(&foot, events[open:])
		events, color = events[:open], colorAsk
	}
	if prompt != nil {
		foot.WriteString(prompt.detail)
	}
	texts := recap.Tell(events, f.System.Conditions)
	if last := len(texts) - 1; last >= 0 && strings.HasPrefix(texts[last], "\n🔔") && !strings.HasPrefix(foot.String(), "\n*") {
		texts[last] += foot.String() // who is up goes right under the bell
	} else {
		texts = append(texts, foot.String())
	}
	footer := rules.Label(r, v) + " · Round " + strconv.Itoa(max(r.Round, 1))
	if slices.ContainsFunc(r.Events, func(e state.Event) bool { return (v.IsGM || !e.Secret) && hasEnteredDie(e) }) {
		footer += " · with dice entered by the GM"
	}
	card := newCard(title, "", footer, color)
	blocks := make([]markdown.Block, len(texts))
	for i, text := range texts {
		blocks[i] = markdown.NewBlock(text)
	}
	packed := markdown.Pack(card.Embed.Title, blocks)
	if len(packed) > most || packed[0] == nil {
		return nil
	}
	return card.pages(packed)
}

// lastHeadline is where the last deed begins.
func lastHeadline(events []state.Event) int {
	for i, e := range slices.Backward(events) {
		if e.Kind == state.EventHeadline {
			return i
		}
	}
	return len(events)
}

func hasEnteredDie(e state.Event) bool {
	return e.Roll != nil && slices.ContainsFunc(e.Roll.Sum.Terms, func(t state.Term) bool { return strings.Contains(t.Dice, dice.EnteredMark) })
}
