package view

import (
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// Narration lists what members wrote in a resolution for the whole table to read.
func Narration(r *state.Resolution) (all []state.Narration) {
	for _, e := range r.Events {
		if e.Kind == state.EventSay && !e.Secret {
			all = append(all, state.Narration{Writer: e.Writer, Text: e.Text})
		}
	}
	return all
}

// Quoted is the prose as a post shows it. Each line begins with ">", as none of the bot's own does.
func Quoted(p state.Narration) string { return markdown.Narration(p.Text) }
