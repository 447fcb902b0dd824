package rules

import "strings"

// PoolsText lists a sheet's pools in a line of Markdown.
func (sys *System) PoolsText(sheet Sheet) string {
	var pools []string
	if sheet.Dead() {
		pools = append(pools, "💀 dead")
	}
	for _, f := range sys.Pools() {
		if v := sys.Base(sheet, f.Name); v.Max > 0 {
			pools = append(pools, Escape(f.Title())+" "+v.String())
		}
	}
	return strings.Join(pools, " · ")
}

// Text draws a resolution that belongs to no fight, as a plain title and a Markdown body.
func (r *Resolution) Text() (title, body string) {
	events := r.Events
	if len(events) > 0 && events[0].Kind == eventHeadline {
		events = events[1:] // it is the title
	}
	var b strings.Builder
	writeEvents(&b, events)
	return r.Title(Viewer{}), strings.TrimSpace(b.String())
}

// Note adds a sentence of plain text that everyone may read.
func (r *Resolution) Note(text string) {
	r.Events = append(r.Events, Event{Kind: eventNote, Text: text})
}
