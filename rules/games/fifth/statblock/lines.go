package statblock

import (
	"context"
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A line is one that has words, without its marks.
type line struct {
	text    string
	number  int
	bold    string // the words in bold that it opens with
	heading int    // how many # it has
	spaced  bool   // a blank line is above it
	outside bool   // a quote or a frame has ended above it
}

var (
	typography = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\f", "\n", "\v", "\n",
		"\u00ad\r\n", "", "\u00ad\n", "", "\u00ad", "", "\u200b", "", "\ufeff", "", "-\u00ad\u2010", "-",
		"−", "-", "–", "-", "‐", "-", "‑", "-", "‒", "-", "’", "'", "‘", "'", "½", "1/2", "¼", "1/4", "⅛", "1/8", "⁄", "/")
	longMinus = regexp.MustCompile(`([( |]|^)—( ?\d)`)
	lineBreak = regexp.MustCompile(`(?i)<br ?/?>`)
	markup    = regexp.MustCompile(`</?[a-zA-Z][^<>]*>|<!--.*?-->|!\[[^\]]*\]\([^)]*\)|\{\{[\w,:#-]*|\}\}|^\\(?:page|column)\w*|^` + "```.*")
	link      = regexp.MustCompile(`\[([^\[\]]*)\]\([^)]*\)`)
	bullet    = regexp.MustCompile(`^(?:[-*+] |• ?|: )`)
	// brokenSum is a line that opens with a sign, and no bullet.
	brokenSum = regexp.MustCompile(`^[-+] \d+(?:$|[ ),;]|d\d|\.$)`)
	boldStart = regexp.MustCompile(`^(?:[*_]{2,3})([^*_]+)[*_]{2,3}`)
	marks     = strings.NewReplacer("*", "", "__", "", "_", "", "|", " ", "::", " ", "`", "", `\`, "")
	// unspaced is a full stop or a bracket that a PDF has left without its space.
	unspaced = regexp.MustCompile(`([a-z)]\.)([A-Z][a-z ])|([a-z])(\([^)]{3})`)
	// nextAttack finds an attack whose line break was lost.
	nextAttack = regexp.MustCompile(`[a-z)]\. ([A-Z][\w' -]{1,30}(?: \([^)]*\))?\. (?:Melee|Ranged)[\w ]{1,25}Attack(?: Roll)?:)`)
)

func splitLines(ctx context.Context, text string) (lines []line, err error) {
	var next line
	quoted := false
	for raw := range strings.Lines(typography.Replace(text)) {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		next.number++
		raw = strings.TrimSpace(raw)
		if raw != "" {
			next.outside = next.outside || quoted && raw[0] != '>' && next.spaced || raw == "}}"
			quoted = raw[0] == '>' || quoted && !next.spaced
		}
		for _, part := range brokenAt(raw) {
			l := next
			l.read(part)
			next.spaced = !strings.ContainsFunc(l.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
			if !next.spaced && !pageBadge.MatchString(l.text) {
				lines, next.outside = appendLine(lines, l), false
			}
		}
	}
	return lines, nil
}

func brokenAt(raw string) []string {
	if !strings.Contains(raw, "<") {
		return []string{raw}
	}
	return lineBreak.Split(raw, -1)
}

func (l *line) read(raw string) {
	raw = strings.TrimLeft(raw, "> \t")
	if strings.ContainsAny(raw, "<[{}\\`&") {
		raw = typography.Replace(html.UnescapeString(markup.ReplaceAllString(link.ReplaceAllString(markup.ReplaceAllString(raw, ""), "$1"), "")))
	}
	raw = strings.TrimSpace(norm.NFKC.String(raw))
	text := strings.TrimLeft(raw, "#")
	l.heading = len(raw) - len(text)
	text = strings.TrimSpace(text)
	if !brokenSum.MatchString(text) {
		text = bullet.ReplaceAllString(text, "")
	}
	if m := boldStart.FindStringSubmatch(text); m != nil {
		l.bold = strings.Join(strings.Fields(m[1]), " ")
	}
	l.text = strings.Join(strings.Fields(marks.Replace(text)), " ")
	l.text = unspaced.ReplaceAllString(l.text, "$1$3 $2$4")
	if strings.Contains(l.text, "—") {
		l.text = longMinus.ReplaceAllString(l.text, "$1-$2")
	}
}

// appendLine mends a break inside brackets or inside a word, and makes one that is missing before an attack.
func appendLine(lines []line, l line) []line {
	const longestMended = 400
	if n := len(lines) - 1; n >= 0 && len(lines[n].text) < longestMended && l.bold == "" {
		last := lines[n].text
		closes := strings.Count(l.text, ")") > strings.Count(l.text, "(")
		if closes && strings.LastIndex(last, "(") > strings.LastIndex(last, ")") || hyphenated(last, l.text) {
			lines[n].text = join(last, l.text)
			return lines
		}
	}
	from, text := 0, l.text
	if strings.Contains(text, "Attack") {
		for _, at := range nextAttack.FindAllStringSubmatchIndex(text, -1) {
			l.text = strings.TrimSpace(text[from:at[2]])
			lines, from, l = append(lines, l), at[2], line{number: l.number}
		}
	}
	l.text = text[from:]
	return append(lines, l)
}

func lower(b byte) bool { return 'a' <= b && b <= 'z' }

func hyphenated(before, after string) bool {
	n := len(before)
	return n > 1 && before[n-1] == '-' && before[n-2] != ' ' && lower(after[0])
}

// join puts two lines together, and with them a word that was split between them.
func join(before, after string) string {
	if !hyphenated(before, after) {
		return strings.TrimSpace(before + " " + after)
	} else if lower(before[len(before)-2]) && !strings.HasSuffix(before, "foot-") {
		return before[:len(before)-1] + after
	}
	return before + after
}

func joined(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, " ")
}
