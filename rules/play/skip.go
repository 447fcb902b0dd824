package play

import (
	"fmt"
	"slices"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// maxSkipsTold is how many skipped turns one step names. The rest are counted.
const maxSkipsTold = 5

func skip(s *rules.Step, c *state.Combatant, why string) {
	s.Resolution.Kind = state.Play
	s.SetActor(c)
	switch idle := &s.Idle; {
	case s.State.Pacing.Playing && toldThisRound(s, state.Event{Kind: state.EventHeadline, Text: c.Name + " " + why, Secret: c.Secret}, len(s.Resolution.Events)):
	case c.Secret:
		s.Headline("%s %s", c, why)
	case idle.Told < maxSkipsTold:
		s.Headline("%s %s", c, why)
		idle.Told++
	default:
		idle.Untold++
	}
	s.Game.Skip(s, c)
	s.SetActor(nil)
}

func skipAway(s *rules.Step, c *state.Combatant) error {
	skip(s, c, "is away, and is skipped")
	return nil
}

// someoneToSkipTo is false with everyone away, when skipping would never end.
func someoneToSkipTo(f *rules.Fight) bool {
	present := func(c *state.Combatant) bool {
		return c.Able() && !f.Lurks(c) && (!f.Table.Orders[c.ID].Away || f.OnTactics(c) && !f.Decided())
	}
	return slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool { return present(c) && !f.TurnStatus(c).Dormant })
}

// roundEnds takes back the opening of a round in which nothing followed.
func roundEnds(s *rules.Step) {
	idle := &s.Idle
	if events := s.Resolution.Events; idle.RoundTo > 0 && idle.RoundTo == len(events) {
		s.Resolution.Events = events[:idle.RoundFrom:idle.RoundFrom]
	}
	idle.RoundFrom = len(s.Resolution.Events)
}

func roundIsLaidOut(s *rules.Step) { s.Idle.RoundTo = len(s.Resolution.Events) }

func noteUntoldSkips(s *rules.Step) {
	if s.Idle.Untold > 0 {
		s.Note("Also skipped: %s.", markdown.Plural(s.Idle.Untold, "more turn"))
	}
}

// countDeed fails a turn that even Skip does not end, which would otherwise be played for ever.
func countDeed(s *rules.Step, c *state.Combatant) error {
	k := &s.Streak
	if k.Turn != s.State.Turn || k.Who != c.ID {
		*k = rules.Streak{Turn: s.State.Turn, Who: c.ID}
	}
	k.Deeds++
	if k.Deeds > state.MaxDeedsInTurn {
		return fmt.Errorf("in %s a turn does not end, whatever is done with it", s.System.Name)
	}
	return nil
}
