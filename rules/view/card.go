package view

import (
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules/markdown"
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

	body string // uncut, if the embed's was cut
}

// A Page is the embeds of one message.
type Page []*discordgo.MessageEmbed

const restAttached = "\n… The rest is in the attached file."

// NewCard makes a card from a plain title and a Markdown body.
func NewCard(title, body string) Card { return newCard(title, body, "", colorPlain) }

func newCard(title, body, footer string, color int) Card {
	card := Card{Embed: &discordgo.MessageEmbed{Title: markdown.Clip(markdown.Escape(title), markdown.MaxTitle, "…"), Description: body, Color: color}}
	if footer != "" {
		card.Embed.Footer = &discordgo.MessageEmbedFooter{Text: footer}
	}
	if !markdown.Drawn(body, markdown.MaxDescription) {
		card.Embed.Description = markdown.Clip(body, markdown.MaxDescription, restAttached)
		card.Whole, card.body = "# "+markdown.Escape(title)+"\n\n"+body+"\n", body
	}
	return card
}

// Page spreads a card over as many embeds as it needs. If one message cannot hold it, whole is the full text, to attach.
func (c Card) Page() (page Page, whole string) {
	if c.body == "" {
		return Page{c.Embed}, c.Whole
	}
	texts := c.pack(c.body)
	if texts[0] == nil { // it is all blank
		return Page{c.Embed}, ""
	}
	if len(texts) > 1 {
		last := &texts[0][len(texts[0])-1]
		*last, whole = markdown.Clip(*last+restAttached, markdown.MaxDescription, restAttached), c.Whole
	}
	return c.pages(texts[:1])[0], whole
}

// pack lays a body out under the card's title. A line that begins with └ stays with the one above.
func (c Card) pack(body string) [][]string {
	var lines []string
	for line := range strings.Lines(body) {
		if last := len(lines) - 1; last >= 0 && (strings.HasPrefix(line, "└") || lines[last] == "\n") {
			lines[last] += line
		} else {
			lines = append(lines, line)
		}
	}
	blocks := make([]markdown.Block, len(lines))
	for i, line := range lines {
		blocks[i] = markdown.NewBlock(line)
	}
	return markdown.Pack(c.Embed.Title, blocks)
}

// pages makes embeds of packed texts. The first has the card's title, and each message's last has its footer.
func (c Card) pages(texts [][]string) []Page {
	pages := make([]Page, len(texts))
	for i, descriptions := range texts {
		for _, text := range descriptions {
			pages[i] = append(pages[i], &discordgo.MessageEmbed{Description: text, Color: c.Embed.Color})
		}
		footer := c.Embed.Footer
		if footer != nil && len(texts) > 1 {
			footer = &discordgo.MessageEmbedFooter{Text: footer.Text + " · " + strconv.Itoa(i+1) + " of " + strconv.Itoa(len(texts))}
		}
		pages[i][len(descriptions)-1].Footer = footer
	}
	first := pages[0][0]
	first.Title, first.Author, first.Thumbnail = c.Embed.Title, c.Embed.Author, c.Embed.Thumbnail
	return pages
}

// Content cuts Markdown to what a message's content can show.
func Content(text string) string { return markdown.Clip(text, markdown.MaxContent, "…") }
