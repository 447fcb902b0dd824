package actions

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Handover makes another member the GM.
type Handover struct{ User state.UserID }

func (Handover) Housekeeping() {}

func (a Handover) Apply(s *rules.Step) error {
	if a.User == s.Table.GM {
		return rules.Refuse("They are this fight's GM already.")
	}
	s.NotAStep(state.Recall)
	s.Table.Clock.Stop()
	s.Ping(s.Table.GM)
	s.Ping(a.User)
	if s.CallerView.IsGM {
		s.Headline("The GM hands the fight over")
	} else {
		s.Headline("The fight is taken over")
	}
	s.Note("The new GM plays the GM's combatants and sees the fight's secrets.")
	s.Table.GM, s.Table.Party.Appointed = a.User, slices.Contains(s.Table.PartyGMs, a.User)
	return nil
}

// LoadDice enters the next dice, in place of any still unused.
type LoadDice struct{ Faces string }

func (LoadDice) Housekeeping() {}

func (a LoadDice) Apply(s *rules.Step) error {
	s.NotAStep(state.Notice)
	s.Table.Dice = nil
	words := strings.FieldsFunc(a.Faces, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if len(words) == 0 || names.Fold(a.Faces) == "none" {
		s.Headline("The GM clears the entered dice")
		return nil
	} else if len(words) > state.MaxLoadedDice {
		return rules.Refuse("At most %d dice can be entered at once.", state.MaxLoadedDice)
	}
	for i, word := range words {
		face, err := sheet.ParseNumber("A face", word, 1, sheet.MaxNumber)
		if err != nil {
			return err
		}
		s.Table.Dice, words[i] = append(s.Table.Dice, face), strconv.Itoa(face)
	}
	s.Headline("The GM enters the next dice")
	s.Note("In order: %s.", strings.Join(words, ", "))
	return nil
}

// End closes the fight for good.
type End struct{ KeepWounds bool }

func (a End) Apply(s *rules.Step) error { //nolint:unparam // every Action may refuse
	s.NotAStep(state.Ending)
	s.Ended = true
	s.Table.Plans, s.Table.Postponed, s.Table.JoinRequests = nil, nil, nil
	s.Table.History = state.History{Done: []int{s.Table.History.Current()}}
	s.Headline("%s is over", s.Name)
	if a.KeepWounds {
		s.Note("Players' sheets keep their wounds; /sheet rest refills them.")
	} else {
		s.Note("Players' sheets are healed: their pools are full.")
	}
	rules.NoteDeaths(s)
	s.Resolution.Sheets = s.WriteBack(a.KeepWounds)
	return nil
}
