package rules

import "riposte/rules/internal/markdown"

// Narration lists what members wrote in a resolution for the whole table to read.
func (r *Resolution) Narration() (all []Prose) {
	for _, e := range r.Events {
		if e.Kind == eventSay && !e.Secret {
			all = append(all, Prose{e.Writer, e.Text})
		}
	}
	return all
}

// Quoted is the prose as a post shows it. Each line begins with ">", as none of the bot's own does.
func (p Prose) Quoted() string { return markdown.Narration(p.Text) }
