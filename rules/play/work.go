package play

import (
	"time"

	"riposte/rules"
	"riposte/rules/state"
)

// A step holds its channel, so it may play only so much by itself. The work is counted, not timed, as resolving is pure.
const (
	maxWork     = 500_000 // a unit is about a microsecond
	stepsInUnit = 4       // of the game's rules, which are counted as they run

	breakLength    = time.Second // for other commands, before the fight goes on
	maxRoundsAlone = 3           // with nobody posting; after them the fight goes on only at the GM's word
)

// workOf estimates what it takes to choose, do and tell one deed: each entry may be weighed against each combatant,
// an area many times over, and paths cross the map.
func workOf(f *rules.Fight, c *state.Combatant) int {
	const skipping, telling, aiming, squaresInUnit = 40, 100, 20, 8
	if f.Table.Orders[c.ID].Away && !f.OnTactics(c) && !f.State.Pacing.Running[c.ID].Complete {
		return skipping
	}
	work := telling + len(f.State.Combatants)*(1+len(c.Entries))
	if m := f.State.Map; m != nil {
		work += m.Width * m.Height / squaresInUnit
		for _, e := range c.Entries {
			if e.IsArea() {
				work += aiming * len(f.State.Combatants)
			}
		}
	}
	return work
}

// takeBreak ends the step before a deed that would play itself. The next Tick, or any other step of play, goes on from there.
func takeBreak(s *rules.Step) {
	s.State.Break = true
	if s.Table.Clock.QuietRounds < maxRoundsAlone {
		s.Table.Clock.Resume = state.InstantOf(s.Now.Add(breakLength))
		s.Note("Round %d goes on in a moment.", s.State.Round)
	}
}

// Stalled reports whether the fight is at a break that no Tick will end, as an undo also leaves it.
func Stalled(f *rules.Fight) bool {
	return f.State.Break && f.Table.Clock.Resume == 0 && !f.Table.Paused
}
