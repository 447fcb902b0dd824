package pipeline

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/portrait"
	"riposte/rules/state"
	"riposte/store"
)

// Portrait gives nil for a sheet that has none, and also if it cannot be read: a post goes out all the same.
func (c *Call) Portrait(sys state.SystemID, sheet state.SheetRef) []byte {
	if sheet.Owner == "" {
		return nil
	}
	jpeg, _ := c.Config.Store.Portrait(c.Ctx, store.Collection{Guild: c.Place.Guild, Owner: sheet.Owner, System: sys}, sheet.Name)
	return jpeg
}

// AddPortrait puts a sheet's portrait, if it has one, beside a message's first embed.
func (c *Call) AddPortrait(m *msg.Message, sys state.SystemID, sheet state.SheetRef) {
	picture := msg.File{Name: portrait.Filename, Data: c.Portrait(sys, sheet)}
	if picture.Data == nil {
		return
	} else if c.Config.TextMaps {
		picture.Text = "🖼️ (portrait)"
	}
	m.Files = append(m.Files, picture)
	m.Embeds[0].Thumbnail = &discordgo.MessageEmbedThumbnail{URL: "attachment://" + picture.Name}
}

// addFaces gives a scene's tokens their portraits. The scene holds only those whom its viewer may see.
func (c *Call) addFaces(drawing grid.Drawing, f *rules.Fight) {
	for _, who := range f.State.Combatants {
		if i := slices.IndexFunc(drawing.Tokens, func(t grid.Token) bool { return t.At == who.At && t.Name == who.Name }); i >= 0 {
			drawing.Tokens[i].Portrait = string(c.Portrait(f.SystemID, who.Sheet))
		}
	}
}
