package gamefile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	badIndentation = "This does not line up with the lines above. Lines that belong together start with the same number of spaces, and each item of a list with “- ”."
	openQuote      = "A quote opens here and is not closed. End the value with the same quote."
	colonInValue   = "A value with a colon in it needs \"quotes\" round all of it. Or, if these are two things, give each its own line."
)

var (
	unclosed     = regexp.MustCompile(`^(?:"(?:\\.|[^"\\])*|'(?:''|[^'])*)$`)
	unspaced     = regexp.MustCompile(`^(?:- +)*\pL[\pL\d_ -]*:\S|^-[^\s-]`)
	endsInColon  = regexp.MustCompile(`:(?:\s|$)`)
	commentInRow = regexp.MustCompile(`\s#.*[\]}]`)
)

func needsQuotes(start string) string {
	return fmt.Sprintf("A value that starts with %s needs \"quotes\" round all of it.", start)
}

func needsSpace(text string) string {
	if strings.HasPrefix(text, "-") && !strings.HasPrefix(text, "- ") {
		return "Put a space after the dash in " + excerpt(text) + "."
	}
	return "Put a space after the colon in " + excerpt(text) + "."
}

// explain rewords the library's error for someone who has never heard of YAML, and finds the line to mend.
func explain(err error, lines source) (line int, text string) {
	var e *yaml.LoadError
	if !errors.As(err, &e) {
		return 0, "That file cannot be read as a game."
	}
	line, opened := e.Mark.Line, e.ContextMark.Line
	says := func(words string) bool { return strings.Contains(e.ContextMsg+": "+e.Message, words) }
	switch {
	case says("while increasing"):
		return line, tooDeep
	case says("escape") || says("hexadecimal"):
		return line, `Inside "double quotes", write a backslash twice: \\.`
	case says("quoted scalar"):
		return opened, openQuote
	case says("unknown anchor") || says("an alias"):
		return line, needsQuotes("*") + " Without them, it repeats an earlier &name."
	}
	if quote := lines.runawayQuote(line); quote > 0 {
		return quote, openQuote
	}
	switch {
	case says("flow sequence"):
		return opened, explainBrackets(lines.line(opened), "[", "]")
	case says("flow mapping"):
		return opened, explainBrackets(lines.line(opened), "{", "}")
	case says("flow node"):
		return line, "A value is missing inside [ ] or { }. Close the brackets, take out a spare comma, or put \"quotes\" round a value that starts with a sign."
	case says("could not find expected ':'"):
		return opened, explainNoColon(lines.line(opened))
	case says("mapping values"):
		return explainColon(lines, line)
	}
	return line, explainLine(lines.line(line), e.Mark.Column)
}

func valueOf(line string) string { return line[len(beforeValue.FindString(line)):] }

// runawayQuote returns the line of a quote that was left open, and so closed by the first one on this line, or 0.
func (s source) runawayQuote(line int) int {
	for _, quote := range []string{`"`, `'`} {
		above := line - 1
		for above > 0 && !strings.Contains(s.line(above), quote) {
			above--
		}
		value := valueOf(s.line(above))
		if strings.Contains(s.line(line), quote) && strings.HasPrefix(value, quote) && unclosed.MatchString(value) {
			return above
		}
	}
	return 0
}

func explainBrackets(line, opener, closer string) string {
	switch {
	case commentInRow.MatchString(line):
		return "A # starts a comment, which hides the rest of this line. Put \"quotes\" round a value that has one."
	case strings.Count(line, opener) > strings.Count(line, closer):
		return fmt.Sprintf("The %s here has no %s to close it, or a comma is missing between its items.", opener, closer)
	}
	return fmt.Sprintf("Inside %s %s, commas go between items, and a value with a comma, colon, bracket or brace in it needs \"quotes\".", opener, closer)
}

func explainNoColon(line string) string {
	line = strings.TrimSpace(line)
	if unspaced.MatchString(line) {
		return needsSpace(line)
	}
	return excerpt(line) + " needs a colon after its name, or “- ” before it in a list, or # before it if it is a comment."
}

// explainColon is for a colon that turned up in a value, which may have begun on the line above.
func explainColon(lines source, line int) (int, string) {
	if endsInColon.MatchString(valueOf(lines.line(line))) && valueOf(lines.line(line)) != strings.TrimLeft(lines.line(line), " -") {
		return line, colonInValue
	}
	above := line - 1
	for above > 1 && isBlank(lines.line(above)) {
		above--
	}
	if above > 0 && !endsInColon.MatchString(lines.line(above)) {
		return above, explainNoColon(lines.line(above))
	}
	return line, "This is indented under a line that has a value already. Line it up with that line or, if it is more of the value, put \"quotes\" round all of it."
}

func isBlank(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// explainLine goes by what the line looks like.
func explainLine(line string, column int) string {
	value, indent := valueOf(line), len(line)-len(strings.TrimLeft(line, " "))
	atStart := column <= indent+1
	switch {
	case atStart && unspaced.MatchString(line[indent:]):
		return needsSpace(line[indent:])
	case atStart && strings.IndexAny(line[indent:], "@`%,]}") != 0:
		return badIndentation
	case strings.IndexAny(value, `"'`) == 0:
		return "There is more after the closing quote. Put one pair of quotes round the whole value: 'single' ones if it has \"double\" ones in it, and the other way about."
	case strings.IndexAny(value, "{[*&!|>@`%,]}?:-") == 0:
		return needsQuotes(value[:1])
	}
	return "This cannot be read. Check its indentation, and put \"quotes\" round a value that has signs in it."
}
