package rules

import (
	"fmt"
	"slices"

	"riposte/rules/internal/markdown"
)

// maxSkipsTold is how many skipped turns one step names. The rest are counted.
const maxSkipsTold = 5

// idleTurns keeps turns and rounds in which nothing happens from filling the channel.
type idleTurns struct {
	told, untold int // skipped turns

	roundFrom, roundTo int // the events that opened the round, if that was in this step
}

func skip(s *Step, c *Combatant, why string) {
	s.resolution.Kind = Play
	s.SetActor(c)
	switch idle := &s.idle; {
	case s.State.Pacing.Playing && toldThisRound(s, Event{Kind: eventHeadline, Text: c.Name + " " + why, Secret: c.Secret}, len(s.resolution.Events)):
	case c.Secret:
		s.Headline("%s %s", c, why)
	case idle.told < maxSkipsTold:
		s.Headline("%s %s", c, why)
		idle.told++
	default:
		idle.untold++
	}
	s.game.Skip(s, c)
	s.SetActor(nil)
}

func skipAway(s *Step, c *Combatant) error {
	skip(s, c, "is away, and is skipped")
	return nil
}

// someoneToSkipTo is false with everyone away, when skipping would never end.
func (f *Fight) someoneToSkipTo() bool {
	present := func(c *Combatant) bool {
		return c.Able() && !f.lurks(c) && (!f.Table.Orders[c.ID].Away || f.onTactics(c) && !f.Decided())
	}
	return slices.ContainsFunc(f.view().Rows, func(row Row) bool { return !row.Dormant && present(row.Who) })
}

// roundEnds takes back the opening of a round in which nothing followed.
func (idle *idleTurns) roundEnds(s *Step) {
	if events := s.resolution.Events; idle.roundTo > 0 && idle.roundTo == len(events) {
		s.resolution.Events = events[:idle.roundFrom:idle.roundFrom]
	}
	idle.roundFrom = len(s.resolution.Events)
}

func (idle *idleTurns) roundIsLaidOut(s *Step) { idle.roundTo = len(s.resolution.Events) }

func (idle *idleTurns) report(s *Step) {
	if idle.untold > 0 {
		s.Note("Also skipped: %s.", markdown.Plural(idle.untold, "more turn"))
	}
}

// A streak counts what one combatant has done unattended in one turn.
type streak struct {
	turn, who ID
	deeds     int
}

// count fails a turn that even Skip does not end, which would otherwise be played for ever.
func (k *streak) count(s *Step, c *Combatant) error {
	if k.turn != s.State.Turn || k.who != c.ID {
		*k = streak{turn: s.State.Turn, who: c.ID}
	}
	if k.deeds++; k.deeds > maxDeedsInTurn {
		return fmt.Errorf("in %s a turn does not end, whatever is done with it", s.System.Name)
	}
	return nil
}
