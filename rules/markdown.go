package rules

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits, in characters.
const (
	MaxContent     = 2000
	maxTitle       = 256
	maxDescription = 4096
)

// The colors of embeds.
const (
	colorPlain = 0x5865F2
	colorHarm  = 0xD83C3E
	colorHeal  = 0x3BA55D
	colorAsk   = 0xF0B232
	colorQuiet = 0x80848E
)

// A Card is an embed that fits Discord. If that took cutting, Whole is the full text, to attach.
type Card struct {
	Embed *discordgo.MessageEmbed
	Whole string
}

// NewCard makes a card from a plain title and a Markdown body.
func NewCard(title, body string) Card { return newCard(title, body, "", colorPlain) }

func newCard(title, body, footer string, color int) Card {
	card := Card{Embed: &discordgo.MessageEmbed{Title: Shorten(Escape(title), maxTitle), Description: body, Color: color}}
	if footer != "" {
		card.Embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	if !fits(body, maxDescription) {
		const more = "\n… The rest is in the attached file."
		card.Embed.Description, card.Whole = cutLines(body, maxDescription-len(more))+more, "# "+Escape(title)+"\n\n"+body+"\n"
	}
	return card
}

func fits(text string, most int) bool {
	return len(text) <= most || utf8.RuneCountInString(text) <= most
}

// Shorten cuts text to at most so many characters.
func Shorten(text string, most int) string {
	if fits(text, most) {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// cutLines shortens text to whole lines.
func cutLines(text string, most int) string {
	text = Shorten(text, most)
	if i := strings.LastIndexByte(text, '\n'); i > 0 {
		return text[:i]
	}
	return text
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

func bold(text string) string { return "**" + Escape(text) + "**" }

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// number writes a true minus sign, which is easier to see on a phone.
func number(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Mention is the markup that names a member.
func (user UserID) Mention() string { return "<@" + string(user) + ">" }

// relative is the markup for a time, which each reader sees as "in 5 hours".
func (t Instant) relative() string { return "<t:" + strconv.FormatInt(int64(t)/1000, 10) + ":R>" }
