package fight

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/commands/slash"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

func logCommand() *slash.Command {
	return &slash.Command{Name: "combat log", Help: "Get the story so far, as a file", Run: story, Options: []slash.Option{
		slash.Text("format", "Markdown if left out").From("markdown", "json"),
		slash.Text("fight", "One of this channel's earlier fights; the latest if left out").Suggesting(pastFightLabels),
		slash.Integer("part", "Where to go on, in a story too long for one message")}}
}

func story(c *pipeline.Call) (msg.Response, error) {
	f, err := chosenFight(c)
	if err != nil {
		return msg.Response{}, err
	}
	format, from := view.StoryMarkdown, 1
	if c.Options["format"] == "json" {
		format = view.StoryJSON
	}
	if typed, given := c.Options["part"]; given {
		from, err = sheet.ParseNumber("part", typed, 1, math.MaxInt32)
		if err != nil {
			return msg.Response{}, err
		}
	}
	told, err := c.TellStory(f, f.Viewer(c.Member.ID), format, from, pipeline.PartsAtOnce)
	if err != nil {
		return msg.Response{}, err
	} else if from > told.Parts {
		return msg.Response{}, rules.Refuse("The story has no part %d: its last is part %d.", from, told.Parts)
	}
	resp := msg.Private("The story of " + f.Name + ", as you may know it.")
	if told.Damaged > 0 {
		resp.Reply.Content += fmt.Sprintf(" It lacks %d of its entries, whose records are damaged.", told.Damaged)
	}
	if next := from + len(told.Files); next <= told.Parts {
		resp.Reply.Content += fmt.Sprintf(" It has %d parts. For more, use the same command with `part:%d`.", told.Parts, next)
	}
	resp.Reply.Files = told.Files
	return resp, nil
}

// A pastFight is a choice for the option fight.
type pastFight struct {
	id          state.FightID
	name, label string
}

func (p pastFight) String() string { return p.label }

// pastFights lists the fights whose stories the caller may read here, the latest first.
// One that may have been played in another channel is only for those who took part in it.
func pastFights(c *pipeline.Call) (fights []pastFight, _ error) {
	stored, err := c.Config.Store.PastFights(c.Ctx, c.Place)
	if err != nil {
		return nil, err
	}
	for i, past := range stored {
		name, err := c.Config.Store.FightName(c.Ctx, c.Place.Guild, past.ID)
		readable := !past.Unplaced
		if err == nil && past.Unplaced {
			readable, err = tookPart(c, past.ID)
		}
		if errors.Is(err, store.ErrDamaged) {
			continue
		} else if err != nil {
			return nil, err
		}
		if readable {
			opened := store.ID(past.ID).Time().UTC().Format("2 Jan 2006")
			fights = append(fights, pastFight{past.ID, name, fmt.Sprintf("%s · %s · #%d", name, opened, len(stored)-i)})
		}
	}
	return fights, nil
}

func tookPart(c *pipeline.Call, id state.FightID) (bool, error) {
	e, err := c.Config.Store.FightByID(c.Ctx, c.Place.Guild, id)
	if err != nil {
		return false, err
	}
	plays := func(who *state.Combatant) bool { return who.Player == c.Member.ID }
	return e.Table.GM == c.Member.ID || slices.ContainsFunc(slices.Concat(e.State.Combatants, e.State.Departed), plays), nil
}

func pastFightLabels(c *pipeline.Call) ([]string, error) {
	fights, err := pastFights(c)
	return lists.Each(fights, pastFight.String), err
}

// chosenFight opens the fight that a suggestion, a name or a number means, or else the channel's latest.
func chosenFight(c *pipeline.Call) (*rules.Fight, error) {
	wanted := c.Options["fight"]
	typed := names.Fold(wanted)
	if typed == "" {
		return c.Fight(pipeline.Anyone)
	}
	fights, err := pastFights(c)
	if err != nil {
		return nil, err
	}
	if named := lists.Only(fights, func(p pastFight) bool { return names.Fold(p.name) == typed }); named != nil {
		fights = named
	} else if i := slices.IndexFunc(fights, func(p pastFight) bool { return strings.HasSuffix(p.label, " #"+strings.TrimPrefix(typed, "#")) }); i >= 0 {
		wanted = fights[i].label
	}
	chosen, err := names.Pick("fight", wanted, fights, pastFight.String)
	if err != nil {
		return nil, err
	}
	return c.StoredFight(chosen.id)
}
