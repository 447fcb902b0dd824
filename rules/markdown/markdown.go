// Package markdown escapes plain text, and fits text to Discord's limits.
package markdown

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Discord's limits, in characters.
const (
	MaxContent     = 2000
	MaxTitle       = 256
	MaxDescription = 4096
)

// Fits reports whether text has at most so many characters.
func Fits(text string, most int) bool {
	return len(text) <= most || utf8.RuneCountInString(text) <= most
}

// Shorten cuts text to at most so many characters.
func Shorten(text string, most int) string {
	if Fits(text, most) {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// Escape makes plain text show as itself in Discord's Markdown.
func Escape(text string) string {
	var b strings.Builder
	copied, opening, digits := 0, true, false // opening: nothing but spaces or digits so far on this line
	for i := range len(text) {
		c := text[i]
		escape := false
		switch c {
		case '\\', '*', '_', '~', '`', '|', '[', '<':
			escape = true
		case '>', '#', '-', '+':
			escape = opening && !digits
		case '.':
			escape = opening && digits
		}
		if escape {
			b.WriteString(text[copied:i])
			b.WriteByte('\\')
			copied = i
		}
		digits = opening && c >= '0' && c <= '9'
		opening = c == '\n' || opening && (c == ' ' || digits)
	}
	if b.Len() == 0 {
		return text
	}
	return b.String() + text[copied:]
}

// Bold escapes plain text, and sets it in bold.
func Bold(text string) string { return "**" + Escape(text) + "**" }

// Signed writes a modifier with its sign.
func Signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// Number writes a true minus sign, which is easier to see on a phone.
func Number(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

// Plural counts a noun: "2 rounds".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// MostListed is how many names a List shows.
const MostListed = 12

// List joins names for a sentence, leaving off the tail of a long list.
func List[S ~string](names []S) string {
	var b strings.Builder
	for i, name := range names {
		if i == MostListed {
			fmt.Fprintf(&b, " and %d more", len(names)-MostListed)
			break
		}
		if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(name))
	}
	return b.String()
}

// Quote sets off what a user typed, cut to a length that suits a message.
func Quote(typed string) string { return "“" + Shorten(typed, 60) + "”" }
