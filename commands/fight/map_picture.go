package fight

import (
	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/portrait"
	"riposte/rules/state"
)

func pictureCommand() *slash.Command {
	return &slash.Command{Name: "map picture", Help: "Lay your own battle map under the grid", Who: pipeline.TheGM, Run: setPicture, Options: []slash.Option{
		slash.Text("file", "A PNG, JPEG, WebP or GIF, cropped to the map's squares").Of(discordgo.ApplicationCommandOptionAttachment),
		slash.Flag("remove", "Take the picture away")}}
}

func setPicture(c *pipeline.Call) (msg.Response, error) {
	f, err := c.Fight(pipeline.TheGM) // before anything is fetched
	if err != nil {
		return msg.Response{}, err
	} else if f.Ended {
		return msg.Response{}, play.ErrEnded
	} else if err := f.NeedsMap(); err != nil {
		return msg.Response{}, err
	}
	hash, err := uploadedPicture(c, f.System)
	if err != nil {
		return msg.Response{}, err
	}
	return c.PlayOn(pipeline.TheGM, func(*rules.Fight) (play.Action, error) { return actions.SetPicture{Hash: hash}, nil })
}

// uploadedPicture gives no hash if the picture is to be taken away. Decoding is slow, so it is not called under the lock.
func uploadedPicture(c *pipeline.Call, sys *rules.System) (state.PictureHash, error) {
	_, given := c.Options["file"]
	switch remove := c.Options.Flag("remove"); {
	case given == remove:
		return "", rules.Refuse("Either attach a picture with file:, or take the map's away with remove:True.")
	case remove:
		return "", nil
	}
	data, err := c.File(c.Ctx, portrait.MaxSize)
	if err != nil {
		return "", err
	}
	data, err = portrait.Fit(data)
	if err != nil {
		return "", rules.Refuse("%v", err)
	}
	return c.KeepPicture(sys, data)
}
