package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Handover makes another member the GM.
type Handover struct{ User UserID }

func (a Handover) apply(s *Step) error {
	if a.User == s.Table.GM {
		return Refuse("They are this fight's GM already.")
	}
	s.notAStep(Recall)
	restartClock(s)
	s.ping(s.Table.GM)
	s.ping(a.User)
	if s.viewer.gm {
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

func (a LoadDice) apply(s *Step) error {
	s.notAStep(Notice)
	s.Table.Dice = nil
	words := strings.FieldsFunc(a.Faces, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if len(words) == 0 || Fold(a.Faces) == "none" {
		s.Headline("The GM clears the entered dice")
		return nil
	} else if len(words) > maxLoadedDice {
		return Refuse("At most %d dice can be entered at once.", maxLoadedDice)
	}
	for i, word := range words {
		face, err := ParseNumber("A face", word, 1, MaxNumber)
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

func (a End) apply(s *Step) error { //nolint:unparam // every Action may refuse
	s.notAStep(Ending)
	s.Ended, s.Table.Plans, s.Table.Knocks = true, nil, nil
	s.Table.History = History{Done: []int{s.Table.History.Current()}}
	s.Headline("%s is over", s.Name)
	if a.KeepWounds {
		s.Note("Players' sheets keep their wounds; /sheet rest refills them.")
	} else {
		s.Note("Players' sheets are healed: their pools are full.")
	}
	noteDeaths(s)
	s.resolution.Sheets = s.writeBack(a.KeepWounds)
	return nil
}
