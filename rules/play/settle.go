package play

import (
	"fmt"
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/state"
)

// Settle runs the fight on until it needs a person: standing orders answer, the turn passes, and whatever plays itself is played.
// It must return whatever the game does, as the channel's lock is held.
func Settle(s *rules.Step) error {
	s.Table.Clock.Resume, s.State.Break = 0, false
	for first := s.State.Round; s.State.Started; {
		s.Due = nil
		if err := s.ObeyOrders(); err != nil || s.State.Question != nil {
			return err
		}
		if s.Declaring() && !readyToPlay(s.Fight) {
			return nil
		} else if s.Declaring() {
			playRound(s)
		}
		goesOn, err := advance(s)
		switch {
		case err != nil || s.State.Question != nil:
		case goesOn:
			goesOn, err = playNext(s)
			if !goesOn {
				return err
			}
		case !slices.ContainsFunc(s.State.Combatants, func(c *state.Combatant) bool { return movesOn(s.Fight, c) }):
			return nil
		case !s.Quiet && s.Decided() && allIdle(s.Fight):
			return nil
		case !s.Quiet && allLoseTurnsForGood(s.Fight):
			if s.Resolution.Kind == state.Play {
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
func allLoseTurnsForGood(f *rules.Fight) bool {
	return !slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
		return movesOn(f, c) && (c.Is(state.Dying) || !c.LosesTurnsForGood())
	})
}

// allIdle reports whether the game gives no turns to those who are left, as it may not to foes.
func allIdle(f *rules.Fight) bool {
	return !slices.ContainsFunc(f.State.Combatants, func(c *state.Combatant) bool {
		return movesOn(f, c) && (c.Is(state.Dying) || !f.Game.TurnStatus(f, c).Idle)
	})
}

// advance has the game move the turn on, and holds it to the contract: nobody is up who cannot act, and each turn is a new moment.
func advance(s *rules.Step) (goesOn bool, err error) {
	for range state.MaxTurnsInRound {
		goesOn = s.Game.Advance(s)
		s.SetActor(nil)
		if !goesOn || s.State.Question != nil {
			return goesOn, nil
		}
		up := s.Game.Up(s.Fight)
		switch i := slices.IndexFunc(up, rules.CannotAct); {
		case i >= 0 && (up[i] == nil || s.Combatant(up[i].ID) == nil):
			return false, fmt.Errorf("%s says that someone is up who is not in the fight", s.System.Name)
		case i >= 0 && !up[i].Able():
			s.Game.Skip(s, up[i])
		case i >= 0 && s.State.Place.Holds(up[0]):
			loseTurn(s, up[i])
		case len(up) == 0 || s.State.Place.Holds(up[0]):
			s.Due = up
			return true, nil
		case len(up) == 1:
			s.BeginTurn(state.Place{Who: up[0].ID})
		default:
			s.BeginTurn(state.Place{Side: up[0].Side})
		}
	}
	return false, fmt.Errorf("%s keeps someone up who cannot act, although Skip was called", s.System.Name)
}

// playNext plays one deed for someone who is up and needs nobody to post, and reports whether there was any.
func playNext(s *rules.Step) (played bool, err error) {
	pacing := s.State.Pacing
	if s.Quiet || !pacing.Playing && len(s.Table.Plans)+len(s.Table.Orders)+len(pacing.Delegated) == 0 && !slices.ContainsFunc(s.State.Combatants, rules.IsSecret) {
		return false, nil
	}
	for _, c := range s.Up() {
		if play := unattended(s, c); play != nil {
			if max(s.Work, s.Steps/stepsInUnit) >= maxWork {
				takeBreak(s)
				return false, nil
			} else if err := countDeed(s, c); err != nil {
				return false, err
			}
			s.Work += workOf(s.Fight, c)
			return true, play(s, c)
		}
	}
	return false, nil
}

// unattended says how a combatant's turn plays itself, or nil if it waits for a person.
func unattended(s *rules.Step, c *state.Combatant) func(*rules.Step, *state.Combatant) error {
	orders := s.Table.Orders[c.ID]
	switch {
	case s.Table.Paused && (!s.GMPlays(c) || s.By == ""):
		return nil
	case s.State.Pacing.Playing && s.Lurks(c) && hasDeclaredNothing(s.Fight, c):
		return lieInWait
	case s.State.Pacing.Playing:
		return playDeclared
	case planIsDue(s.Fight, c):
		return playPlan
	case slices.Contains(s.State.Pacing.Delegated, c.ID):
		return playTactics
	case s.Lurks(c):
		return lurkersTurn(s, c)
	case Held(s.Fight):
		return nil
	case s.OnTactics(c) && !s.Decided() && !s.Table.Paused:
		return playTactics
	case orders.Away && someoneToSkipTo(s.Fight):
		return skipAway
	}
	return nil
}

func nextRound(s *rules.Step, reroll bool) error {
	s.Resolution.Kind, s.LinesTold = state.Play, nil
	if s.State.Pacing.Playing && s.State.Map != nil { // the next declarations are made by it
		s.Resolution.Mapped = true
	}
	rules.EndTurn(s)
	tellUnplayed(s)
	s.Game.RoundEnds(s)
	for _, c := range s.State.Combatants {
		rules.EndStuns(s, c, true)
	}
	rules.Expire(s, func(until int, _ state.Place) bool { return until <= s.State.Round })
	s.Dismiss(func(called state.Summoning) bool { return called.Overdue }) // its last turns may have been dropped
	if !s.Table.Clock.Posted {
		countQuietRound(s)
	}
	if len(s.Resolution.Events) > state.MaxEvents && !s.Table.Paused {
		pauseForGM(s, "That is as much as one result can hold")
	}
	roundEnds(s)
	s.BeginRound(s.State.Round + 1)
	if err := s.Game.NewRound(s, reroll); err != nil {
		return err
	}
	roundIsLaidOut(s)
	openRound(s)
	s.State.Pacing.Held = !s.Quiet && nobodyLeft(s.Fight)
	return nil
}

// openRound follows the game's laying out of any round, the first too.
func openRound(s *rules.Step) {
	s.Game.RoundStarts(s)
	resumePostponed(s)
	if s.Declaring() {
		s.State.Turn = s.NewID()
	}
}

// countQuietRound keeps a table that has gone silent from being played to its death.
func countQuietRound(s *rules.Step) {
	if rules.StopRepeats(s, func(state.StoredDeed) bool { return true }) {
		s.Note("Nobody posted in round %d, so repeated attacks stop.", s.State.Round)
	}
	clock := &s.Table.Clock
	clock.QuietRounds++
	if !s.Table.Paused && (clock.TimedOut || clock.QuietRounds >= state.MaxQuietRounds) {
		pauseForGM(s, "Nobody posted in round "+strconv.Itoa(s.State.Round))
	}
}

func pauseForGM(s *rules.Step, why string) {
	s.Table.Paused = true
	s.Ping(s.Table.GM)
	s.Note("%s, so the fight is paused until the GM uses /combat resume.", why)
}

// loseTurn gives up the turn of someone who is up. Only a round whose first turn is lost counts as one of the effect's.
func loseTurn(s *rules.Step, c *state.Combatant) {
	name := c.Stun().Name
	c.ChangePeriodic(func(e *state.Effect) {
		if e.Periodic.Skip && s.State.Place.Slot <= 0 {
			e.Periodic.Skips.Count(s.State.Round)
		}
	})
	skip(s, c, "loses the turn: "+name)
}
