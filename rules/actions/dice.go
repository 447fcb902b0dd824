package actions

import (
	"strconv"
	"strings"
	"unicode"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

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
