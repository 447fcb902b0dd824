package commands

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/portrait"
	"riposte/store"
)

var portraitOptions = []option{
	text("file", "A PNG, JPEG, WebP or GIF").of(discordgo.ApplicationCommandOptionAttachment), flag("remove", "Take the portrait off")}

func setPortrait(c *call, sys *rules.System) (Response, error) {
	if _, err := c.ownSheet(sys); err != nil { // before anything is fetched
		return Response{}, err
	}
	jpeg, err := c.uploadedPortrait()
	if err != nil {
		return Response{}, err
	}
	return c.commit(func() (store.Change, error) {
		r, err := c.ownSheet(sys)
		if err == nil && jpeg == nil && c.portrait(sys.ID, refOf(r)) == nil {
			err = rules.Refuse("%s has no portrait.", r.Name)
		}
		return store.Change{Portrait: &store.PortraitChange{Sheet: r, JPEG: jpeg}}, err
	}, func(change store.Change) Response {
		r := change.Portrait.Sheet
		if jpeg == nil {
			return private(r.Name + "'s portrait is taken off.")
		}
		m := cardMessage(rules.NewCard(r.Name, "This portrait goes with /say, checks and narrated actions, and is the token on the map."))
		c.addPortrait(m, sys.ID, refOf(r))
		return Response{Reply: m}
	})
}

// uploadedPortrait gives nil if the portrait is to be taken off. Decoding is slow, so it is not called under the lock.
func (c *call) uploadedPortrait() ([]byte, error) {
	_, given := c.Options["file"]
	switch remove := c.Options.flag("remove"); {
	case given == remove:
		return nil, rules.Refuse("Either attach a picture with file:, or take the portrait off with remove:True.")
	case remove:
		return nil, nil
	}
	data, err := c.File(c.ctx, portrait.MaxSize)
	if err != nil {
		return nil, err
	}
	if data, err = portrait.Shrink(data); err != nil {
		return nil, rules.Refuse("%v", err)
	}
	return data, nil
}

func refOf(r store.SheetRecord) rules.SheetRef { return rules.SheetRef{Owner: r.Owner, Name: r.Name} }

// portrait gives nil for a sheet that has none, and also if it cannot be read: a post goes out all the same.
func (c *call) portrait(sys rules.SystemID, sheet rules.SheetRef) []byte {
	if sheet.Owner == "" {
		return nil
	}
	jpeg, _ := c.config.Store.Portrait(c.ctx, store.Shelf{Guild: c.Place.Guild, Owner: sheet.Owner, System: sys}, sheet.Name)
	return jpeg
}

// addPortrait puts a sheet's portrait, if it has one, beside a message's first embed.
func (c *call) addPortrait(m *Message, sys rules.SystemID, sheet rules.SheetRef) {
	picture := File{Name: portrait.Filename, Data: c.portrait(sys, sheet)}
	if picture.Data == nil {
		return
	} else if c.config.TextMaps {
		picture.Text = "🖼️ (portrait)"
	}
	m.Files = append(m.Files, picture)
	m.Embeds[0].Thumbnail = &discordgo.MessageEmbedThumbnail{URL: "attachment://" + picture.Name}
}

// addFaces gives a scene's tokens their portraits. The scene holds only those whom its viewer may see.
func (c *call) addFaces(scene grid.Scene, f *rules.Fight) {
	for _, who := range f.State.Combatants {
		if i := slices.IndexFunc(scene.Tokens, func(t grid.Token) bool { return t.At == who.At && t.Name == who.Name }); i >= 0 {
			scene.Tokens[i].Portrait = string(c.portrait(f.SystemID, who.Sheet))
		}
	}
}
