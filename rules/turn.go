package rules

import (
	"slices"
	"strconv"
)

const (
	// chainLength is how many turns play themselves in one step. The rest go on from a deadline that is due at once.
	chainLength = 10
	// maxQuietRounds is how many rounds may play themselves with nobody posting, before the fight pauses.
	maxQuietRounds = 200
)

// settle runs the fight on until it needs a person: standing orders answer, the turn passes, plans are played.
func (s *Step) settle() error {
	s.Table.Clock.Resume = 0
	for played := -len(s.followers); s.State.Started; { // a group is one message, however large
		if err := s.obeyOrders(); err != nil || s.State.Question != nil {
			return err
		}
		goesOn := s.game.Advance(s)
		s.Spotlight(nil)
		switch next := s.playsItself(); {
		case s.State.Question != nil:
		case !goesOn && !slices.ContainsFunc(s.State.Combatants, (*Combatant).Able):
			return nil
		case !goesOn:
			if err := s.nextRound(false); err != nil {
				return err
			}
		case next == nil:
			return nil
		case played == chainLength:
			s.Table.Clock.Resume = InstantOf(s.now)
			return nil
		case s.planIsDue(next):
			played++
			s.playPlan(next)
		default:
			played++
			s.skip(next, "is away, and is skipped")
		}
	}
	return nil
}

func (f *Fight) planned(c *Combatant) bool { _, ok := f.Table.Plans[c.ID]; return ok }

// planIsDue reports whether someone who is up has a plan for this turn.
func (f *Fight) planIsDue(c *Combatant) bool {
	plan := f.Table.Plans[c.ID]
	if len(plan.Queue) > 0 {
		return !f.cost(c, plan.Queue[0]).Later
	}
	return plan.Repeat != nil && !f.cost(c, *plan.Repeat).Later
}

// playsItself finds someone who is up and needs nobody to post.
func (s *Step) playsItself() *Combatant {
	if len(s.Table.Plans)+len(s.Table.Orders) == 0 {
		return nil
	}
	away := func(c *Combatant) bool { return s.Table.Orders[c.ID].Away }
	// With everyone away there is nobody to skip to.
	here := func(row Row) bool { return row.Who.Able() && !row.Dormant && !away(row.Who) }
	for _, c := range s.Up() {
		held := s.Table.Paused && (s.Controller(c) != s.Table.GM || s.by == "")
		if !held && (s.planIsDue(c) || away(c) && slices.ContainsFunc(s.view().Rows, here)) {
			return c
		}
	}
	return nil
}

func (s *Step) skip(c *Combatant, why string) {
	s.resolution.Kind = Play
	s.Spotlight(c)
	s.Headline("%s %s", c, why)
	s.game.Skip(s, c)
	s.Spotlight(nil)
}

// BeginRound starts the count of rounds. Later rounds begin by themselves.
func (s *Step) BeginRound(n int) {
	s.State.Round, s.State.Place = n, Place{}
	s.Table.Clock.Posted, s.Table.Clock.TimedOut = false, false
	s.emit(Event{Kind: eventRound, Text: "Round " + strconv.Itoa(n)})
}

func (s *Step) nextRound(reroll bool) error {
	s.resolution.Kind = Play
	s.expire(func(e Effect) bool { return e.Until <= s.State.Round })
	if clock := &s.Table.Clock; !clock.Posted {
		if s.stopRepeats(func(Intent) bool { return true }) {
			s.Note("Nobody posted in round %d, so repeated attacks stop.", s.State.Round)
		}
		if clock.QuietRounds++; !s.Table.Paused && (clock.TimedOut || clock.QuietRounds >= maxQuietRounds) {
			s.Table.Paused = true
			s.ping(s.Table.GM)
			s.Note("Nobody posted in round %d, so the fight is paused until the GM uses /combat resume.", s.State.Round)
		}
	}
	s.BeginRound(s.State.Round + 1)
	return s.game.NewRound(s, reroll)
}

// A Place is a point in the order that comes round again: a side, or one of a combatant's slots.
type Place struct {
	Side Side `json:"side,omitempty"`
	Who  ID   `json:"who,omitempty"`
	Slot int  `json:"slot,omitempty"`
}

// Reach says that the turn has come to a place, even if only to skip it. Effects applied there may end.
func (s *Step) Reach(place Place) {
	s.State.Place, s.State.Turn = place, s.newID()
	s.expire(func(e Effect) bool { return e.Until <= s.State.Round && e.Place == place })
}
