package markdown

import (
	"slices"
	"strings"
)

// Narration draws a member's prose as a quote. Emphasis, spoilers and paragraphs are kept, and all else is plain text.
// Each line closes what it opens and fits an embed, so it can reach none of the bot's, and may be cut from the next.
func Narration(text string) string {
	var q quote
	for _, t := range pair(tokenize(text)) {
		switch t.kind {
		case lineBreak:
			q.endLine()
		case opener:
			q.open = append(q.open, t.text)
		case closer:
			q.close()
		case link:
			q.write(t.text)
		case plain:
			q.writePlain(t.text)
		}
	}
	q.endLine()
	return strings.Join(q.lines, "\n")
}

// A quote is narration being drawn.
type quote struct {
	lines   []string
	line    strings.Builder
	size    Size
	open    []string // the marks in force, the outermost first
	written int      // how many of them this line has opened
	linked  bool     // this word has a link in it
}

func (q *quote) writePlain(text string) {
	text = Escape(text)
	if !strings.Contains(text, `\<`) && !strings.Contains(text, "://") && q.size.Plus(Measure(text)).fitsQuote() {
		q.write(text)
		return
	}
	for word := range strings.SplitAfterSeq(text, " ") {
		if q.linked || strings.Contains(word, "://") { // a link would take in the backslash, and leave the bracket live
			word = strings.ReplaceAll(word, `\<`, ` \<`)
		}
		q.write(word)
	}
}

// fitsQuote leaves room on a line for the marks that open and close it.
func (s Size) fitsQuote() bool { return s.Plus(Size{40, 40}).Within(MaxDescription) }

// write adds words that are not to be parted, on a new line if this one is full.
func (q *quote) write(word string) {
	size := Measure(word)
	switch {
	case word == "":
		return
	case !size.fitsQuote():
		runes := []rune(word)
		head := whole(string(runes[:len(runes)/2]))
		q.write(head)
		q.write(word[len(head):])
		return
	case !q.size.Plus(size).fitsQuote():
		q.endLine()
	}
	if q.line.Len() == 0 {
		word = strings.TrimLeft(word, " ")
	}
	if word == "" {
		return
	} else if q.line.Len() == 0 || q.written < len(q.open) {
		word = strings.Join(q.open[q.written:], "") + escapeStart(word)
		q.written = len(q.open)
	}
	q.add(word)
	space := strings.LastIndexByte(word, ' ')
	q.linked = q.linked && space < 0 || strings.Contains(word[space+1:], "://")
}

// escapeStart keeps a word that has come to begin a line from making it a heading, a list or a quote.
func escapeStart(word string) string {
	if strings.ContainsAny(word[:1], ">#-+") {
		return `\` + word
	}
	return word
}

func (q *quote) add(text string) {
	q.line.WriteString(text)
	q.size = q.size.Plus(Measure(text))
}

func (q *quote) close() {
	last := len(q.open) - 1
	if q.written > last {
		q.add(q.open[last])
		q.written = last
	}
	q.open = q.open[:last]
}

func (q *quote) endLine() {
	line := strings.TrimRight(q.line.String(), " ")
	for _, mark := range slices.Backward(q.open[:q.written]) {
		line += mark
	}
	*q = quote{lines: append(q.lines, "> "+line), open: q.open}
}
