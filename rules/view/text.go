package view

import (
	"strings"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// PoolsText lists a sheet's pools and lasting effects in a line of Markdown.
func PoolsText(sys *rules.System, sheet sheet.Sheet) string {
	var pools []string
	if sheet.Dead() {
		pools = append(pools, "💀 dead")
	}
	if harm := sheet.Stats[sys.HarmStat]; harm.N > 0 {
		pools = append(pools, markdown.Escape(sys.Field(sys.HarmStat).Title())+" "+harm.String())
	}
	for _, f := range sys.Pools() {
		if v := sys.Base(sheet, f.Name); v.Max > 0 && !f.Quiet {
			pools = append(pools, markdown.Escape(f.Title())+" "+v.String())
		}
	}
	for _, e := range sheet.Effects {
		pools = append(pools, markdown.Escape(e.Name))
	}
	return strings.Join(pools, " · ")
}

// ResolutionText draws a resolution that belongs to no fight, as a plain title and a Markdown body.
func ResolutionText(r *state.Resolution) (title, body string) {
	events := r.Events
	if len(events) > 0 && events[0].Kind == state.EventHeadline {
		events = events[1:] // it is the title
	}
	var b strings.Builder
	writeEvents(&b, events)
	return rules.Title(r, rules.Viewer{}), strings.TrimSpace(b.String())
}
