package rules

import (
	"unicode/utf8"

	"riposte/rules/internal/names"
)

// CleanProse tidies a member's narration, and refuses one that is too long.
func CleanProse(typed string) (string, error) {
	text := names.TidyProse(typed)
	if n := utf8.RuneCountInString(text); n > MaxNarration {
		return "", Refuse("That narration has %d characters; the limit is 4,000.", n)
	}
	return text, nil
}
