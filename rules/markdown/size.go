package markdown

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// MaxElements is how many formatted elements one text may have. Discord's client stops drawing at about the 200th,
// and says nothing. The figure is not published, so this leaves room.
const MaxElements = 150

// A Size is what a text uses of Discord's two limits on it. The sizes of whole lines add up.
type Size struct {
	Characters int
	halves     int // of formatted elements: a mark opens or closes one
}

// Measure counts a text's characters, and errs high on its formatted elements: emphasis, code, quotes, lists,
// headings, links, mentions, times and emoji. An escaped mark counts too, as nothing says that it is free.
func Measure(text string) (s Size) {
	last, paired, opening := '\n', false, true
	for i, r := range text {
		s.Characters++
		second := r == last && !paired // as in **, which is one mark
		switch r {
		case '*', '_', '~', '|', '`':
			if !second {
				s.halves++
			}
		case '<':
			s.halves += 2
		case '>', '#', '-':
			if opening {
				s.halves += 2
			}
		case ':':
			if strings.HasPrefix(text[i:], "://") || shortcode(text[i+1:]) {
				s.halves += 2
			}
		default:
			if r > utf8.RuneSelf && emoji(r) {
				s.halves += 2
			}
		}
		last, paired, opening = r, second, r == '\n' || opening && r == ' '
	}
	return s
}

// shortcode reports whether what follows a colon may name an emoji, as in :dragon:.
func shortcode(text string) bool {
	rest := strings.TrimLeft(text, "abcdefghijklmnopqrstuvwxyz0123456789_")
	return len(rest) < len(text) && strings.HasPrefix(rest, ":")
}

// emoji takes in whole blocks of pictures, but not the arrows, bars and box lines that are drawn as letters.
func emoji(r rune) bool {
	return r >= 0x1F000 && r <= 0x1FAFF || r >= 0x2600 && r <= 0x27BF || r >= 0x231A && r <= 0x23FF ||
		r >= 0x2B00 && r <= 0x2BFF || r >= 0x2194 && r <= 0x21AA || r >= 0x25FB && r <= 0x25FE ||
		strings.ContainsRune("▪▫▶◀©®™‼⁉ℹⓂ⤴⤵〰〽㊗㊙\u20e3", r)
}

// Plus is the size of two texts together.
func (s Size) Plus(t Size) Size { return Size{s.Characters + t.Characters, s.halves + t.halves} }

// Within reports whether a text of this size is drawn whole where so many characters are allowed.
func (s Size) Within(most int) bool { return s.Characters <= most && s.halves <= 2*MaxElements }

// Drawn reports whether a text is drawn whole where so many characters are allowed.
func Drawn(text string, most int) bool {
	return Fits(text, most) && (len(text) <= MaxElements || Measure(text).Within(most))
}

// Clip shortens a text until it is drawn whole, with more after it if anything was cut. It cuts between lines if it can.
func Clip(text string, most int, more string) string {
	if Drawn(text, most) {
		return text
	}
	runes := []rune(text[:min(len(text), utf8.UTFMax*(most+1))])
	n := sort.Search(min(len(runes), most), func(n int) bool { return !Drawn(string(runes[:n+1])+more, most) })
	text = string(runes[:n])
	if i := strings.LastIndexByte(text, '\n'); i > 0 {
		return text[:i] + more
	}
	return whole(text) + more
}

// whole drops a backslash that has been cut from what it escapes.
func whole(text string) string {
	return text[:len(text)-(len(text)-len(strings.TrimRight(text, `\`)))%2]
}
