package rules

import (
	"slices"

	"riposte/rules/internal/markdown"
)

// Involves reports whether a member has a combatant in the fight.
func (e *Encounter) Involves(user UserID) bool {
	return slices.ContainsFunc(e.State.Combatants, func(c *Combatant) bool { return c.Player == user })
}

// WaitsFor says in Markdown whom the fight waits for, as a viewer may know it, and whether that is the viewer.
func (f *Fight) WaitsFor(v Viewer) (whom string, them bool) {
	awaited := f.Awaited()
	switch {
	case f.Table.Paused:
		return "**the GM** to resume it", v.gm
	case !f.State.Started:
		return "**the GM** to start it", v.gm
	case f.WaitsForGM():
		return "**the GM** to play the round", v.gm
	case len(awaited) == 0:
		return "**the GM**", v.gm
	}
	whom = markdown.Bold(f.awaitedNames(v))
	if v.Among(awaited) != nil && f.State.Question != nil {
		whom += " to answer an attack"
	} else if v.Among(awaited) != nil && f.Declaring() {
		whom += " to declare"
	}
	return whom, f.Of(v.user, awaited) != nil || v.gm && f.OfGM(awaited) != nil
}

// Relative is the markup for a time, which each reader sees as "5 hours ago".
func (t Instant) Relative() string { return t.relative() }
