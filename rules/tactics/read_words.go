package tactics

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
)

// A word is one word or mark of a line. A literal one was in quotes, or is a known name, and so is no word of the language.
type word struct {
	text    string
	literal bool
}

func (w word) is(keywords ...string) bool {
	return !w.literal && slices.Contains(keywords, strings.ToLower(w.text))
}

type words []word

func (ws words) String() string {
	return strings.Join(lists.Each(ws, func(w word) string { return w.text }), " ")
}

func (ws words) index(keywords ...string) int {
	return slices.IndexFunc(ws, func(w word) bool { return w.is(keywords...) })
}

// past drops any of some keywords from the front.
func (ws words) past(keywords ...string) words {
	for len(ws) > 0 && ws[0].is(keywords...) {
		ws = ws[1:]
	}
	return ws
}

func (ws words) quoted() bool { return len(ws) == 1 && ws[0].literal }

// keywords are the words that a name cannot hold unless it is in quotes.
var keywords = slices.Concat(openers, articles, arrows, testWords, aimWords, meWords, allyWords, enemyWords, healthWords,
	[]string{"and", "&", "or", "with", "using", "round", "away", "down", "unless"})

var (
	openers     = []string{"if", "when", "while"}
	articles    = []string{"a", "an", "any", "the"}
	arrows      = []string{"then", "->", "=>", "→"}
	testWords   = []string{"below", "under", "<", "within", "is", "am", "isn't", "not"}
	aimWords    = []string{"on", "at", "to", "toward", "towards"}
	meWords     = []string{"me", "my", "i", "self", "myself"}
	allyWords   = []string{"ally", "allies"}
	enemyWords  = []string{"enemy", "enemies", "foe"}
	healthWords = []string{"hp", "health"}
)

const marks = `:;,"`

// needsQuotes reports whether a name would be read as something else.
func needsQuotes(name string) bool {
	fields := strings.Fields(strings.ToLower(name))
	return strings.ContainsAny(name, marks+"\\`") || plainMarks.Replace(name) != name || strings.HasSuffix(name, ".") || strings.HasPrefix(name, "'") ||
		slices.ContainsFunc(fields, func(field string) bool {
			return slices.Contains(keywords, field) || numbering.MatchString(field) || len(fields) > 1 && slices.Contains(rules.Selectors, rules.Selector(field))
		})
}

func written(name string) string {
	if needsQuotes(name) {
		return quote(name)
	}
	return name
}

// quote escapes every mark that a phone may have made, as those are otherwise read as plain ones.
func quote(name string) string {
	var b strings.Builder
	for _, r := range name {
		if r == '"' || r == '\\' || plainMarks.Replace(string(r)) != string(r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return `"` + b.String() + `"`
}

var (
	plainMarks = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "：", ":", "；", ";", "，", ",", "％", "%")
	wrapped    = regexp.MustCompile("^(?:[\"“]([^\"“”]*)[\"”]|`+([^`]*)`+)$")
	numbering  = regexp.MustCompile(`^(\d\d?)[.)]$`)
	bullet     = regexp.MustCompile(`^(?:[-–•*]\s|(\d\d?)(?:\s*[.):-]|\s))\s*`)
	singly     = regexp.MustCompile(`^['‘](.+?)['’](?:$|[ :;,.])`)
)

// split cuts rules into lines of words. A known name stays whole, whatever words or marks it holds.
func split(typed string, known []string) (lines []words) {
	known = lists.Without(known, func(name string) bool {
		return !needsQuotes(name) || slices.Contains(keywords, strings.ToLower(name))
	})
	slices.SortFunc(known, func(a, b string) int { return len(b) - len(a) })
	if m := wrapped.FindStringSubmatch(strings.TrimSpace(typed)); m != nil {
		typed = m[1] + m[2]
	}
	for text := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune("\n\r\u2028", r) }) {
		for text = names.Tidy(text); text != ""; text = strings.TrimSpace(text) {
			var line words
			line, text = firstLine(text, known)
			if line != nil {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// firstLine reads up to a semicolon, or up to the next number of a list that has lost its line breaks.
func firstLine(text string, known []string) (line words, rest string) {
	next := ""
	if m := bullet.FindStringSubmatch(text); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			next = strconv.Itoa(n + 1)
		}
		text = text[len(m[0]):]
	}
	for text != "" {
		w, after := firstWord(text, known)
		after = strings.TrimSpace(after)
		if m := numbering.FindStringSubmatch(w.text); !w.literal && m != nil && m[1] == next && after != "" && after[0] != ';' {
			break
		}
		text = after
		if w.is(";") {
			break
		}
		line = append(line, w)
	}
	for len(line) > 0 && line[len(line)-1].is(".", ",") {
		line = line[:len(line)-1]
	}
	if len(line) == 0 {
		return nil, text
	} else if last := &line[len(line)-1]; !last.literal {
		last.text = strings.TrimSuffix(last.text, ".")
	}
	return line, text
}

func firstWord(text string, known []string) (w word, rest string) {
	for _, name := range known {
		if n := len(name); n <= len(text) && strings.EqualFold(text[:n], name) && (n == len(text) || strings.ContainsAny(text[n:n+1], " .:;,")) {
			return word{name, true}, text[n:]
		}
	}
	if m := singly.FindStringSubmatchIndex(text); m != nil {
		return word{text[m[2]:m[3]], true}, strings.TrimLeft(text[m[3]:], "'’")
	}
	for i, r := range text {
		switch plain := plainMarks.Replace(string(r)); {
		case r != ' ' && !strings.Contains(marks, plain):
		case i > 0:
			return word{text: plainWord(text[:i])}, text[i:]
		case plain == `"`:
			return inQuotes(text[len(string(r)):])
		default:
			return word{text: plain}, text[len(string(r)):]
		}
	}
	return word{text: plainWord(text)}, ""
}

func plainWord(text string) string {
	if strings.EqualFold(text, "isn’t") {
		return "isn't"
	}
	return plainMarks.Replace(text)
}

// inQuotes reads to the closing quote, or to the end if there is none.
func inQuotes(text string) (w word, rest string) {
	var b strings.Builder
	escaped := false
	for i, r := range text {
		if !escaped && plainMarks.Replace(string(r)) == `"` {
			rest = text[i+len(string(r)):]
			break
		}
		escaped = !escaped && r == '\\'
		if !escaped {
			b.WriteRune(r)
		}
	}
	return word{strings.TrimSpace(b.String()), true}, rest
}
