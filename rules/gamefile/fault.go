package gamefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const maxFaultsShown = 10

// A Fault is one mistake in a file. Its Line is 0 if it is about the whole file.
type Fault struct {
	File string
	Line int
	Text string
}

// Faults is an error in plain text, which may quote the file.
type Faults []Fault

// Error gives the first ten faults a line each, and counts the rest. It names files only if there are several.
func (faults Faults) Error() string {
	sorted := slices.Compact(slices.SortedFunc(slices.Values(faults), func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Text, b.Text))
	}))
	severalFiles := slices.ContainsFunc(sorted, func(f Fault) bool { return f.File != sorted[0].File })
	var lines []string
	for _, f := range sorted[:min(len(sorted), maxFaultsShown)] {
		lines = append(lines, f.place(severalFiles)+f.Text)
	}
	if len(sorted) > maxFaultsShown {
		lines = append(lines, fmt.Sprintf("And %d more.", len(sorted)-maxFaultsShown))
	}
	return strings.Join(lines, "\n")
}

func (f Fault) place(withFile bool) string {
	withFile = withFile && f.File != ""
	switch {
	case withFile && f.Line > 0:
		return fmt.Sprintf("%s, line %d: ", f.File, f.Line)
	case withFile:
		return f.File + ": "
	case f.Line > 0:
		return fmt.Sprintf("Line %d: ", f.Line)
	}
	return ""
}

// excerpt quotes a little of a file's text, on one line.
func excerpt(text string) string {
	const most = 40
	short := []rune(strings.Join(strings.Fields(text), " "))
	if len(short) > most {
		short = append(short[:most], '…')
	}
	return "“" + string(short) + "”"
}
