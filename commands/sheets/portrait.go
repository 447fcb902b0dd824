package sheets

import (
	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/portrait"
	"riposte/rules/view"
	"riposte/store"
)

var portraitOptions = []slash.Option{
	slash.Text("file", "A PNG, JPEG, WebP or GIF").Of(discordgo.ApplicationCommandOptionAttachment), slash.Flag("remove", "Take the portrait off")}

func setPortrait(c *pipeline.Call, sys *rules.System) (msg.Response, error) {
	if _, err := c.OwnSheet(sys); err != nil { // before anything is fetched
		return msg.Response{}, err
	}
	jpeg, err := uploadedPortrait(c)
	if err != nil {
		return msg.Response{}, err
	}
	return c.Commit(func() (store.Change, error) {
		r, err := c.OwnSheet(sys)
		if err == nil && jpeg == nil && c.Portrait(sys.Family(), r.Ref()) == nil {
			err = rules.Refuse("%s has no portrait.", r.Name)
		}
		return store.Change{Portrait: &store.PortraitChange{Sheet: r, JPEG: jpeg}}, err
	}, func(change store.Change) msg.Response {
		r := change.Portrait.Sheet
		if jpeg == nil {
			return msg.Private(r.Name + "'s portrait is taken off.")
		}
		m := msg.CardMessage(view.NewCard(r.Name, "This portrait goes with /say, checks and narrated actions, and is the token on the map."))
		c.AddPortrait(m, sys.Family(), r.Ref())
		return msg.Response{Reply: m}
	})
}

// uploadedPortrait gives nil if the portrait is to be taken off. Decoding is slow, so it is not called under the lock.
func uploadedPortrait(c *pipeline.Call) ([]byte, error) {
	_, given := c.Options["file"]
	switch remove := c.Options.Flag("remove"); {
	case given == remove:
		return nil, rules.Refuse("Either attach a picture with file:, or take the portrait off with remove:True.")
	case remove:
		return nil, nil
	}
	data, err := c.File(c.Ctx, portrait.MaxSize)
	if err != nil {
		return nil, err
	}
	data, err = portrait.Shrink(data)
	if err != nil {
		return nil, rules.Refuse("%v", err)
	}
	return data, nil
}
