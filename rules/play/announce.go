package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/state"
)

// waiting is what a fight waited for when a step began.
type waiting struct {
	moment     state.ID
	resumed    bool // a step was cut short
	forGM      bool
	paused     bool
	decided    bool
	undeclared []state.ID // nil unless the round was being declared
}

func waitingOf(f *rules.Fight) waiting {
	w := waiting{moment: f.Moment(), resumed: f.Table.Clock.Resume != 0, forGM: WaitsForGM(f), paused: f.Table.Paused,
		decided: f.State.Started && f.Decided()}
	if f.Declaring() && !f.Table.Paused {
		w.undeclared = state.IDs(f.Undeclared())
	}
	return w
}

// announceChange sees to it that whoever the step has left the table waiting for is told, once.
func (before waiting) announceChange(s *rules.Step) {
	now := waitingOf(s.Fight)
	moved := now.moment != before.moment || before.resumed && !now.resumed
	if now.moment != before.moment || now.paused != before.paused || now.forGM != before.forGM || s.Revision == 0 {
		s.Table.Clock.Since = state.InstantOf(s.Now)
	}
	if now.forGM && (moved || !before.forGM) {
		s.Ping(s.Table.GM)
		if !rules.Shows(&s.Resolution, s.Public()) {
			s.Headline("The round waits for the GM")
		}
	}
	if moved && !rules.Shows(&s.Resolution, s.Public()) {
		s.Headline("The GM plays")
	}
	for _, id := range now.undeclared {
		if moved || s.Resolution.Kind == state.Reminder || !slices.Contains(before.undeclared, id) {
			s.Ping(s.Controller(s.Combatant(id)))
		}
	}
	// A GM who has left the fight to itself must hear that it is over.
	if now.decided && !before.decided && s.By != s.Table.GM && len(s.SidesStanding()) == 1 &&
		(s.Together() || slices.ContainsFunc(s.State.Combatants, s.OnTactics)) {
		s.Ping(s.Table.GM)
	}
}
