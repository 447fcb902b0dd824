package rules

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"riposte/rules/internal/markdown"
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
	card := Card{Embed: &discordgo.MessageEmbed{Title: Shorten(Escape(title), markdown.MaxTitle), Description: body, Color: color}}
	if footer != "" {
		card.Embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	if !markdown.Fits(body, markdown.MaxDescription) {
		const more = "\n… The rest is in the attached file."
		card.Embed.Description, card.Whole = markdown.CutLines(body, markdown.MaxDescription-len(more))+more, "# "+Escape(title)+"\n\n"+body+"\n"
	}
	return card
}

// Mention is the markup that names a member.
func (user UserID) Mention() string { return "<@" + string(user) + ">" }

// relative is the markup for a time, which each reader sees as "in 5 hours".
func (t Instant) relative() string { return "<t:" + strconv.FormatInt(int64(t)/1000, 10) + ":R>" }
