package pipeline

import (
	"errors"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// AddMap puts the map's picture in a message's last embed, if the fight has a map.
func (c *Call) AddMap(m *msg.Message, f *rules.Fight, v rules.Viewer, mover *state.Combatant) {
	if drawing, err := view.Map(f, v, mover); err == nil {
		c.addDrawing(m, f, drawing)
	}
}

// addMapAfter is AddMap with the marks of what a resolution did.
func (c *Call) addMapAfter(m *msg.Message, f *rules.Fight, r *state.Resolution, v rules.Viewer) {
	if drawing, err := view.MapAfter(f, r, v); err == nil {
		c.addDrawing(m, f, drawing)
	}
}

func (c *Call) addDrawing(m *msg.Message, f *rules.Fight, drawing grid.Drawing) {
	picture := msg.File{Name: "map.png"}
	if !c.Config.TextOnly {
		picture = c.pictureOf(f, drawing)
	}
	if c.Config.TextMaps {
		picture.Text = drawing.Text()
	}
	m.Files = append([]msg.File{picture}, m.Files...)
	m.Embeds[len(m.Embeds)-1].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
}

func (c *Call) pictureOf(f *rules.Fight, drawing grid.Drawing) msg.File {
	c.addFaces(drawing, f)
	backdrop, _ := c.Picture(f.System, f.State.Picture) // a post goes out all the same
	drawing.Backdrop = string(backdrop)
	data, extension := drawing.Encode()
	return msg.File{Name: "map." + extension, Data: data}
}

// Picture reads what lies under a map, or gives nil.
func (c *Call) Picture(sys *rules.System, ref state.PictureRef) ([]byte, error) {
	if ref.Hash == "" {
		return nil, nil
	}
	collection := c.Collection(sys)
	collection.Owner = ref.Owner
	return c.Config.Store.Picture(c.Ctx, collection, ref.Hash)
}

// KeepPicture stores what portrait.Fit has made among the caller's pictures. Nothing has no hash.
// It takes the channel's lock, so that an erasure that is under way misses none.
func (c *Call) KeepPicture(sys *rules.System, jpeg []byte) (hash state.PictureHash, err error) {
	if jpeg == nil {
		return "", nil
	}
	err = c.Locked(func() error {
		hash, err = c.Config.Store.KeepPicture(c.Ctx, c.Collection(sys), jpeg, c.Config.Now())
		return err
	})
	if errors.Is(err, store.ErrTooManyPictures) {
		err = rules.Refuse("A member may keep %d map pictures in a game. One that no scene or fight uses is deleted after a day; /scene delete frees some.", store.MaxPictures)
	}
	return hash, err
}
