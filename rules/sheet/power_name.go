package sheet

import (
	"regexp"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

func checkName(typed string) (string, error) {
	if strings.ContainsAny(typed, `"“”„=`) {
		return "", refusal.New(`%s cannot be read as a name. Write it like this: effect="Deep Sleep".`, markdown.Quote(typed))
	}
	return names.Clean(typed)
}

var (
	nameKey  = regexp.MustCompile(`(?i)(?:^|[ ,;])(?:effect|clears|summon|from) *[=: ] *`)
	nextPair = regexp.MustCompile(`^ *(\pL+(?:[-_]\pL+)*\d*)(?: *[-+]? *[=:]|( +[-+]?\d))`)
)

// EntryPairs is SplitPairs for an entry's stats.
func (schema *Schema) EntryPairs(kind, stats string) ([]Pair, error) {
	if spec, err := schema.EntrySpec(kind); err == nil && (spec.Powered() || len(schema.library) > 0) {
		stats = names.Tidy(stats)
		if spec.Respell != nil {
			stats = spec.Respell(stats)
		}
		stats = quoteNames(stats, schema.fieldsOf(spec))
	}
	return SplitPairs(stats)
}

// quoteNames lets a name run on over spaces until the next pair, so that summon=Dire Bear rounds=3 reads as it was meant.
func quoteNames(text string, fields []Field) string {
	var quoted strings.Builder
	for at := nameKey.FindStringIndex(text); at != nil; at = nameKey.FindStringIndex(text) {
		quoted.WriteString(text[:at[1]])
		inQuotes := strings.Count(quoted.String(), `"`)%2 == 1
		text = text[at[1]:]
		if end := nameEnd(text, fields); end > 0 && !inQuotes {
			quoted.WriteString(`"` + text[:end] + `"`)
			text = text[end:]
		}
	}
	return quoted.String() + text
}

// nameEnd is where an unquoted name ends, or 0 if there is none.
func nameEnd(text string, fields []Field) int {
	for i, r := range text {
		if strings.ContainsRune(`"“”„`, r) {
			return 0
		} else if r == ',' || r == ';' {
			return i
		} else if m := nextPair.FindStringSubmatch(text[i:]); (i == 0 || r == ' ') && m != nil && (m[2] == "" || fieldCalled(fields, strings.ToLower(m[1])) != nil) {
			return i
		}
	}
	return len(text)
}
