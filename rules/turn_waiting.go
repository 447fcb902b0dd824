package rules

import "slices"

// waiting is what a fight waited for when a step began.
type waiting struct {
	moment     ID
	resumed    bool // a step was cut short
	forGM      bool
	paused     bool
	decided    bool
	undeclared []ID // nil unless the round was being declared
}

func (f *Fight) waiting() waiting {
	w := waiting{moment: f.Moment(), resumed: f.Table.Clock.Resume != 0, forGM: f.WaitsForGM(), paused: f.Table.Paused,
		decided: f.State.Started && f.Decided()}
	if f.Declaring() && !f.Table.Paused {
		w.undeclared = IDs(f.undeclared())
	}
	return w
}

// announceChange sees to it that whoever the step has left the table waiting for is told, once.
func (before waiting) announceChange(s *Step) {
	now := s.waiting()
	moved := now.moment != before.moment || before.resumed && !now.resumed
	if now.moment != before.moment || now.paused != before.paused || now.forGM != before.forGM || s.Revision == 0 {
		s.Table.Clock.Since = InstantOf(s.now)
	}
	if now.forGM && (moved || !before.forGM) {
		if s.ping(s.Table.GM); !s.resolution.Shows(s.Public()) {
			s.Headline("The round waits for the GM")
		}
	}
	if moved && !s.resolution.Shows(s.Public()) {
		s.Headline("The GM plays")
	}
	for _, id := range now.undeclared {
		if moved || s.resolution.Kind == Reminder || !slices.Contains(before.undeclared, id) {
			s.ping(s.Controller(s.Combatant(id)))
		}
	}
	// A GM who has left the fight to itself must hear that it is over.
	if now.decided && !before.decided && s.by != s.Table.GM && len(s.sidesStanding()) == 1 &&
		(s.together() || slices.ContainsFunc(s.State.Combatants, s.onTactics)) {
		s.ping(s.Table.GM)
	}
}
