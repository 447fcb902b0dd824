package rules

import (
	"fmt"
	"slices"
	"strconv"
)

// settle runs the fight on until it needs a person: standing orders answer, the turn passes, and whatever plays itself is played.
// It must return whatever the game does, as the channel's lock is held.
func (s *Step) settle() error {
	s.Table.Clock.Resume, s.State.Break = 0, false
	for first := s.State.Round; s.State.Started; {
		if err := s.obeyOrders(); err != nil || s.State.Question != nil {
			return err
		}
		if s.Declaring() && !s.readyToPlay() {
			return nil
		} else if s.Declaring() {
			playRound(s)
		}
		goesOn, err := advance(s)
		switch {
		case err != nil || s.State.Question != nil:
		case goesOn:
			if goesOn, err = playNext(s); !goesOn {
				return err
			}
		case !slices.ContainsFunc(s.State.Combatants, s.movesOn):
			return nil
		case !s.quiet && s.allLoseTurnsForGood():
			if s.resolution.Kind == Play {
				s.Note("Nobody can act. The GM ends an effect with /gm clear, or lets a round pass with /combat round.")
			}
			return nil
		case s.Table.Paused && s.State.Round > first: // rounds in which nobody has a turn pause the fight in the end
			return nil
		default:
			err = nextRound(s, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// allLoseTurnsForGood reports whether nobody would act, however many rounds went by.
func (f *Fight) allLoseTurnsForGood() bool {
	return !slices.ContainsFunc(f.State.Combatants, func(c *Combatant) bool {
		return f.movesOn(c) && (c.Is(Dying) || !c.losesTurnsForGood())
	})
}

func (c *Combatant) losesTurnsForGood() bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Toll.Skip && e.Toll.Lasts == 0 })
}

// advance has the game move the turn on, and holds it to the contract: nobody is up who cannot act, and each turn is a new moment.
func advance(s *Step) (goesOn bool, err error) {
	for range maxTurnsInRound {
		goesOn = s.game.Advance(s)
		if s.SetActor(nil); !goesOn || s.State.Question != nil {
			return goesOn, nil
		}
		up := s.game.Up(s.Fight)
		switch i := slices.IndexFunc(up, cannotAct); {
		case i >= 0 && (up[i] == nil || s.Combatant(up[i].ID) == nil):
			return false, fmt.Errorf("%s says that someone is up who is not in the fight", s.System.Name)
		case i >= 0 && !up[i].Able():
			s.game.Skip(s, up[i])
		case i >= 0 && s.State.Place.holds(up[0]):
			loseTurn(s, up[i])
		case len(up) == 0 || s.State.Place.holds(up[0]):
			return true, nil
		case len(up) == 1:
			s.BeginTurn(Place{Who: up[0].ID})
		default:
			s.BeginTurn(Place{Side: up[0].Side})
		}
	}
	return false, fmt.Errorf("%s keeps someone up who cannot act, although Skip was called", s.System.Name)
}

// playNext plays one deed for someone who is up and needs nobody to post, and reports whether there was any.
func playNext(s *Step) (played bool, err error) {
	pacing := s.State.Pacing
	if s.quiet || !pacing.Playing && len(s.Table.Plans)+len(s.Table.Orders)+len(pacing.Delegated) == 0 && !slices.ContainsFunc(s.State.Combatants, isSecret) {
		return false, nil
	}
	for _, c := range s.Up() {
		if play := s.unattended(c); play != nil {
			if s.work >= maxWork {
				takeBreak(s)
				return false, nil
			} else if err := s.streak.count(s, c); err != nil {
				return false, err
			}
			s.work += s.workOf(c)
			return true, play(s, c)
		}
	}
	return false, nil
}

// unattended says how a combatant's turn plays itself, or nil if it waits for a person.
func (s *Step) unattended(c *Combatant) func(*Step, *Combatant) error {
	orders := s.Table.Orders[c.ID]
	switch {
	case s.Table.Paused && (!s.gmPlays(c) || s.by == ""):
		return nil
	case s.State.Pacing.Playing && s.lurks(c) && s.hasDeclaredNothing(c):
		return lieInWait
	case s.State.Pacing.Playing:
		return playDeclared
	case s.planIsDue(c):
		return playPlan
	case slices.Contains(s.State.Pacing.Delegated, c.ID):
		return playTactics
	case s.lurks(c):
		return s.lurkersTurn(c)
	case s.held():
		return nil
	case s.onTactics(c) && !s.Decided() && !s.Table.Paused:
		return playTactics
	case orders.Away && s.someoneToSkipTo():
		return skipAway
	}
	return nil
}

// BeginRound starts the count of rounds. Later rounds begin by themselves.
func (s *Step) BeginRound(n int) {
	s.State.Round, s.State.Place = n, Place{}
	s.Table.Clock.Posted, s.Table.Clock.TimedOut = false, false
	if !s.quiet {
		s.State.Pacing, s.State.Springing = Pacing{}, ""
		s.emit(Event{Kind: eventRound, Text: "Round " + strconv.Itoa(n)})
	}
}

func nextRound(s *Step, reroll bool) error {
	s.resolution.Kind, s.linesTold = Play, nil
	if s.State.Pacing.Playing && s.State.Map != nil { // the next declarations are made by it
		s.resolution.Mapped = true
	}
	endTurn(s)
	s.hooks().RoundEnds(s)
	for _, c := range s.State.Combatants {
		endStuns(s, c, true)
	}
	expire(s, func(until int, _ Place) bool { return until <= s.State.Round })
	s.Dismiss(func(called Summoning) bool { return called.Overdue }) // its last turns may have been dropped
	if !s.Table.Clock.Posted {
		countQuietRound(s)
	}
	if len(s.resolution.Events) > maxEvents && !s.Table.Paused {
		pauseForGM(s, "That is as much as one result can hold")
	}
	s.idle.roundEnds(s)
	s.BeginRound(s.State.Round + 1)
	if err := s.game.NewRound(s, reroll); err != nil {
		return err
	}
	s.idle.roundIsLaidOut(s)
	openRound(s)
	s.State.Pacing.Held = !s.quiet && s.nobodyLeft()
	return nil
}

// openRound follows the game's laying out of any round, the first too.
func openRound(s *Step) {
	s.hooks().RoundStarts(s)
	if s.Declaring() {
		s.State.Turn = s.newID()
	}
}

// countQuietRound keeps a table that has gone silent from being played to its death.
func countQuietRound(s *Step) {
	if stopRepeats(s, func(Intent) bool { return true }) {
		s.Note("Nobody posted in round %d, so repeated attacks stop.", s.State.Round)
	}
	clock := &s.Table.Clock
	if clock.QuietRounds++; !s.Table.Paused && (clock.TimedOut || clock.QuietRounds >= maxQuietRounds) {
		pauseForGM(s, "Nobody posted in round "+strconv.Itoa(s.State.Round))
	}
}

func pauseForGM(s *Step, why string) {
	s.Table.Paused = true
	s.ping(s.Table.GM)
	s.Note("%s, so the fight is paused until the GM uses /combat resume.", why)
}

// A Place is a point in the order that comes round again: a side, or one of a combatant's slots.
type Place struct {
	Side Side `json:"side,omitempty"`
	Who  ID   `json:"who,omitempty"`
	Slot int  `json:"slot,omitempty"`
}

func (p Place) holds(c *Combatant) bool { return p.Who == c.ID || p.Side == c.Side }

// BeginTurn says that the turn has come to a place, even if only to pass it. The turn before ends, buttons made for it go stale,
// and effects that were applied at this place may end. If a game leaves it out, it is called for whoever comes up.
func (s *Step) BeginTurn(place Place) {
	endTurn(s)
	s.State.Place, s.State.Turn, s.State.Pacing.Delegated = place, s.newID(), nil
	expire(s, func(until int, at Place) bool { return until <= s.State.Round && at == place })
	for _, c := range s.at(place) {
		s.hooks().TurnStarts(s, c)
	}
	for _, c := range s.at(place) {
		takeTolls(s, c)
	}
}

func endTurn(s *Step) {
	for _, c := range s.at(s.State.Place) {
		s.hooks().TurnEnds(s, c)
	}
	for _, c := range s.at(s.State.Place) {
		endStuns(s, c, false)
	}
}

// at lists those whose turn a place is. The list is only for reading.
func (f *Fight) at(place Place) []*Combatant {
	if place.Side != "" {
		return without(f.State.Combatants, func(c *Combatant) bool { return !place.holds(c) || c.Object() })
	}
	for i, c := range f.State.Combatants {
		if c.ID == place.Who && !c.Object() {
			return f.State.Combatants[i : i+1]
		}
	}
	return nil
}
