package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"riposte/rules/state"
)

// A style is the parameters of a terminal's "select graphic rendition" sequence.
type style string

const (
	bold      style = "1"
	dim       style = "2"
	italic    style = "3"
	underline style = "4"
	struck    style = "2;9"
	code      style = "33"
	mention   style = "1;35"
	pressable style = "36"
)

// printable drops whatever a terminal would obey rather than show. All text passes through it before it is styled.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return -1
		}
		return r
	}, text)
}

// paint shows plain text in some styles.
func (s *screen) paint(text string, styles ...style) string {
	text = printable(text)
	if !s.color || len(styles) == 0 || text == "" {
		return text
	}
	start := "\x1b[0"
	for _, st := range styles {
		start += ";" + string(st)
	}
	return start + "m" + text + reset
}

const reset = "\x1b[0m"

var heading = regexp.MustCompile(`^#{1,3} `)

// markdown turns Discord's Markdown into lines for the screen.
func (s *screen) markdown(text string, styles ...style) (lines []string) {
	fenced := false
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		switch {
		case strings.HasPrefix(line, "```") && strings.Count(line, "```") == 1:
			fenced = !fenced
		case fenced:
			lines = append(lines, s.paint(line, code))
		case strings.HasPrefix(line, "> "):
			lines = append(lines, s.paint("> ", dim)+s.inline(line[2:], with(styles, italic)))
		case strings.HasPrefix(line, "-# "):
			lines = append(lines, s.inline(line[3:], with(styles, dim)))
		case heading.MatchString(line):
			lines = append(lines, s.inline(strings.TrimLeft(line, "# "), with(styles, bold)))
		default:
			lines = append(lines, s.inline(line, styles))
		}
	}
	return lines
}

func with(styles []style, more style) []style { return append(slices.Clip(styles), more) }

// markup finds the first piece of it in a line. The group that matched says which kind it is.
var markup = regexp.MustCompile(strings.Join([]string{
	`\\([[:punct:]])`,
	"`+([^`]+)`+",
	`<@[!&]?(\d+)>`,
	`<t:(\d+(?::\w)?)>`,
	`<(#\d+)>`,
	`<(https?://[^ >]+)>`,
	`\*\*((?:\\.|[^\\])+?\*?)\*\*`,
	`__((?:\\.|[^\\])+?)__`,
	`~~((?:\\.|[^\\])+?)~~`,
	`\*((?:\\.|[^\\* ])(?:\\.|[^\\*])*)\*`,
	`\b_((?:\\.|[^\\_])+)_\b`,
}, "|"))

// The groups of markup. The last two are both italics.
const (
	escapeGroup = iota + 1
	codeGroup
	memberGroup
	timeGroup
	channelGroup
	linkGroup
	boldGroup
	underlineGroup
	strikeGroup
)

func (s *screen) inline(text string, styles []style) string {
	var b strings.Builder
	for m := markup.FindStringSubmatchIndex(text); m != nil; m = markup.FindStringSubmatchIndex(text) {
		group := 1
		for m[2*group] < 0 {
			group++
		}
		b.WriteString(s.paint(text[:m[0]], styles...) + s.marked(group, text[m[2*group]:m[2*group+1]], styles))
		text = text[m[1]:]
	}
	return b.String() + s.paint(text, styles...)
}

func (s *screen) marked(group int, text string, styles []style) string {
	switch group {
	case escapeGroup, linkGroup:
		return s.paint(text, styles...)
	case codeGroup:
		return s.paint(text, with(styles, code)...)
	case memberGroup:
		return s.paint("@"+s.members.name(state.UserID(text)), with(styles, mention)...)
	case timeGroup:
		return s.paint(timestamp(text, s.now()), styles...)
	case channelGroup:
		return s.paint("#terminal", with(styles, mention)...)
	case boldGroup:
		return s.inline(text, with(styles, bold))
	case underlineGroup:
		return s.inline(text, with(styles, underline))
	case strikeGroup:
		if !s.color { // a dropped die must not pass for one that counts
			return "~" + s.inline(text, styles) + "~"
		}
		return s.inline(text, with(styles, struck))
	}
	return s.inline(text, with(styles, italic))
}

// timestamp reads "1700000000:R" as Discord does.
func timestamp(text string, now time.Time) string {
	digits, format, _ := strings.Cut(text, ":")
	seconds, _ := strconv.ParseInt(digits, 10, 64)
	if format != "R" {
		return time.Unix(seconds, 0).In(now.Location()).Format("2 January 2006 15:04")
	}
	if ahead := seconds - now.Unix(); ahead <= 0 {
		return roughly(-ahead) + " ago"
	}
	return "in " + roughly(seconds-now.Unix())
}

// roughly uses the largest unit of which there are at least two.
func roughly(seconds int64) string {
	for _, unit := range []struct {
		name    string
		seconds int64
	}{{"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 1}} {
		if seconds >= 2*unit.seconds {
			return strconv.FormatInt((seconds+unit.seconds/2)/unit.seconds, 10) + " " + unit.name
		}
	}
	return "a moment"
}
