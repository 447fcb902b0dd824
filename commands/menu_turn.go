package commands

import (
	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
)

// followMenu takes one step through a turn's menus, or does what the form for narration was opened for.
func (c *call) followMenu(id menu.ID) (Response, error) {
	return c.pressOn(id, anyone, func(f *rules.Fight) (rules.Action, func() Response, error) {
		next, err := menu.Follow(f, c.Member.ID, id)
		switch {
		case err != nil:
			return nil, nil, err
		case next.Screen != nil && c.Kind == Submit: // only a refusal hands the narration back
			return nil, nil, rules.Refuse("That can no longer be done as it was chosen. Press the button again.")
		case next.Screen != nil:
			return nil, func() Response { return c.showScreen(f, next.Screen) }, nil
		case next.Narration != "" && c.Kind != Submit:
			return nil, func() Response { return c.narrationForm(f, next) }, nil
		}
		return c.narrated(next.Act), nil, nil
	})
}

func (c *call) showScreen(f *rules.Fight, s *menu.Screen) Response {
	m := &Message{Content: s.Text, Components: s.Components}
	if s.Map {
		if m.Embeds = []*discordgo.MessageEmbed{{Title: rules.Escape(f.Name)}}; s.Mover != nil {
			m.Embeds[0].Description = "The shaded squares are in reach of an ordinary move."
		}
		c.addMap(m, f, f.Viewer(c.Member.ID), s.Mover)
	}
	return Response{Reply: m}
}

func (c *call) followJoin(id menu.ID) (Response, error) {
	return c.pressOn(id, anyone, func(f *rules.Fight) (rules.Action, func() Response, error) {
		records, err := c.sheets(f.System)
		if err != nil {
			return nil, nil, err
		}
		screen, action, err := menu.Joiner(f, c.Member.ID, id, readable(records))
		if screen != nil {
			return nil, func() Response { return c.showScreen(f, screen) }, nil
		}
		return action, nil, err
	})
}

// submit takes a form.
func (c *call) submit() (Response, error) {
	if id, err := menu.ParseID(c.Name); err == nil && id.Kind == menu.Turn {
		return c.submitNarration(id)
	}
	return c.submitSheet()
}

// nextSteps gives the buttons for the private answer to a declaration: while the caller has more to declare, or could
// still withdraw what holds the round up.
func (c *call) nextSteps(f *rules.Fight) []discordgo.MessageComponent {
	if f.Declaring() && (f.Of(c.Member.ID, f.Awaited()) != nil || f.WaitsForGM()) {
		return menu.Own(f, c.Member.ID)
	}
	return nil
}
