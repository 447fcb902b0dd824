package fight

import (
	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/sheets"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/play"
)

// followMenu takes one step through a turn's menus, or does what the form for narration was opened for.
func followMenu(c *pipeline.Call, id menu.ID) (msg.Response, error) {
	return pressOn(c, id, pipeline.Anyone, func(f *rules.Fight) (play.Action, func() msg.Response, error) {
		next, err := menu.Follow(f, c.Member.ID, id)
		switch ahead := menu.Ahead(f, c.Member.ID, id, err); {
		case ahead != nil && c.Kind != msg.Submit:
			refusal := msg.Refusal(err.Error())
			refusal.Reply.Components = ahead
			return nil, func() msg.Response { return refusal }, nil
		case err != nil:
			return nil, nil, err
		case next.Screen != nil && c.Kind == msg.Submit: // only a refusal hands the narration back
			return nil, nil, rules.Refuse("That can no longer be done as it was chosen. Press the button again.")
		case next.Screen != nil:
			return nil, func() msg.Response { return showScreen(c, f, next.Screen) }, nil
		case next.Narration != "" && c.Kind != msg.Submit:
			return nil, func() msg.Response { return narrationForm(c, f, next) }, nil
		}
		return narrated(c, next.Deed), nil, nil
	})
}

func showScreen(c *pipeline.Call, f *rules.Fight, s *menu.Screen) msg.Response {
	m := &msg.Message{Content: s.Text, Components: s.Components}
	if s.Map {
		m.Embeds = []*discordgo.MessageEmbed{{Title: markdown.Escape(f.Name)}}
		if s.Mover != nil {
			m.Embeds[0].Description = "The shaded squares are in reach of an ordinary move."
		}
		c.AddMap(m, f, f.Viewer(c.Member.ID), s.Mover)
	}
	return msg.Response{Reply: m}
}

// followJoin reads the member's sheets, and tries each, with the channel free: there may be a thousand.
func followJoin(c *pipeline.Call, id menu.ID) (msg.Response, error) {
	f, err := c.Fight(pipeline.Anyone)
	switch {
	case err != nil:
		return msg.Response{}, err
	case f.Ended:
		return msg.Response{}, play.ErrEnded
	case f.ID != id.Fight:
		return msg.Response{}, errOldFight
	}
	records, err := c.Sheets(f.System)
	if err != nil {
		return msg.Response{}, err
	}
	screen, action, err := menu.Joiner(f, c.Member.ID, id, pipeline.Readable(records))
	return pressOn(c, id, pipeline.Anyone, func(f *rules.Fight) (play.Action, func() msg.Response, error) {
		if screen != nil {
			return nil, func() msg.Response { return showScreen(c, f, screen) }, nil
		}
		return action, nil, err
	})
}

// Submit takes a form.
func Submit(c *pipeline.Call) (msg.Response, error) {
	if id, err := menu.ParseID(c.Name); err == nil && id.Kind == menu.Turn {
		return submitNarration(c, id)
	}
	return sheets.SubmitForm(c)
}
