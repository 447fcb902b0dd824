package textfile

import (
	"encoding/json"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// LineAt is the line, from 1, of the last of so many bytes of a text.
func LineAt(text string, read int64) int { return 1 + strings.Count(text[:max(read-1, 0)], "\n") }

// BrokenJSON refuses a text with the place where the decoder gave up, in words for someone who has edited it.
func BrokenJSON(text string, bad *json.SyntaxError) error {
	const shown = 30 // characters, as a whole file may be on one line
	read := []rune(names.Tidy(strings.ToValidUTF8(text[max(bad.Offset-10*shown, 0):bad.Offset], "")))
	return refusal.New("That JSON is broken at line %d, near %s. Look there for a comma, a bracket or a straight double quote that is missing or one too many.",
		LineAt(text, bad.Offset), markdown.Quote(strings.TrimSpace(string(read[max(len(read)-shown, 0):]))))
}
