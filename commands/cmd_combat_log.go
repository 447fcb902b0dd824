package commands

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/store"
)

// partsAtOnce keeps a message within the 25 MiB that Discord takes in one request.
const partsAtOnce = 2

func logCommand() *command {
	return &command{name: "combat log", help: "Get the story so far, as a file", run: story, options: []option{
		text("format", "Markdown if left out").from("markdown", "json"),
		text("fight", "One of this channel's earlier fights; the latest if left out").suggesting(pastFightLabels),
		integer("part", "Where to go on, in a story too long for one message")}}
}

func story(c *call) (Response, error) {
	f, err := c.chosenFight()
	if err != nil {
		return Response{}, err
	}
	format, from := rules.StoryMarkdown, 1
	if c.Options["format"] == "json" {
		format = rules.StoryJSON
	}
	if typed, given := c.Options["part"]; given {
		if from, err = rules.ParseNumber("part", typed, 1, math.MaxInt32); err != nil {
			return Response{}, err
		}
	}
	told, err := c.tellStory(f, f.Viewer(c.Member.ID), format, from, partsAtOnce)
	if err != nil {
		return Response{}, err
	} else if from > told.parts {
		return Response{}, rules.Refuse("The story has no part %d: its last is part %d.", from, told.parts)
	}
	resp := private("The story of " + f.Name + ", as you may know it.")
	if told.damaged > 0 {
		resp.Reply.Content += fmt.Sprintf(" It lacks %d of its entries, whose records are damaged.", told.damaged)
	}
	if next := from + len(told.files); next <= told.parts {
		resp.Reply.Content += fmt.Sprintf(" It has %d parts. For more, use the same command with `part:%d`.", told.parts, next)
	}
	resp.Reply.Files = told.files
	return resp, nil
}

// A telling is some parts of a story, and what reading all of it showed.
type telling struct {
	files          []File
	parts, damaged int
	summary        *rules.Prompt
}

// tellStory streams a fight's log, and keeps only so many parts of its story.
func (c *call) tellStory(f *rules.Fight, v rules.Viewer, format rules.StoryFormat, from, count int) (told telling, _ error) {
	undone, err := c.config.Store.Undone(c.ctx, c.Place.Guild, f.ID)
	if err != nil {
		return told, err
	}
	var kept [][]byte
	w := f.StoryWriter(v, undone, format, maxUpload, func(part []byte) {
		if told.parts++; told.parts >= from && len(kept) < count {
			kept = append(kept, bytes.Clone(part))
		}
	})
	long := false
	defer func() {
		if long {
			c.longStory.Unlock()
		}
	}()
	told.damaged, err = c.config.Store.EachLogEntry(c.ctx, c.Place.Guild, f.ID, func(r *rules.Resolution) {
		if w.Add(r); !long && w.Len() > maxUpload/4 {
			c.longStory.Lock()
			long = true
		}
	})
	w.Close()
	var m Message
	for i, part := range kept {
		name := "story"
		if told.parts > 1 {
			name += fmt.Sprint("-", from+i)
		}
		m.attach(name+"."+string(format), part)
	}
	told.files, told.summary = m.Files, w.Summary()
	return told, err
}

// A pastFight is a choice for the option fight.
type pastFight struct {
	id          rules.FightID
	name, label string
}

func (p pastFight) String() string { return p.label }

// pastFights lists the fights whose stories the caller may read here, the latest first.
// One that may have been played in another channel is only for those who took part in it.
func (c *call) pastFights() (fights []pastFight, _ error) {
	stored, err := c.config.Store.PastFights(c.ctx, c.Place)
	if err != nil {
		return nil, err
	}
	for i, past := range stored {
		name, err := c.config.Store.FightName(c.ctx, c.Place.Guild, past.ID)
		readable := !past.Unplaced
		if err == nil && past.Unplaced {
			readable, err = c.tookPart(past.ID)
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

func (c *call) tookPart(id rules.FightID) (bool, error) {
	e, err := c.config.Store.FightByID(c.ctx, c.Place.Guild, id)
	if err != nil {
		return false, err
	}
	plays := func(who *rules.Combatant) bool { return who.Player == c.Member.ID }
	return e.Table.GM == c.Member.ID || slices.ContainsFunc(slices.Concat(e.State.Combatants, e.State.Departed), plays), nil
}

func pastFightLabels(c *call) ([]string, error) {
	fights, err := c.pastFights()
	return each(fights, pastFight.String), err
}

// chosenFight opens the fight that a suggestion, a name or a number means, or else the channel's latest.
func (c *call) chosenFight() (*rules.Fight, error) {
	wanted := c.Options["fight"]
	typed := rules.Fold(wanted)
	if typed == "" {
		return c.fight(anyone)
	}
	fights, err := c.pastFights()
	if err != nil {
		return nil, err
	}
	if named := only(fights, func(p pastFight) bool { return rules.Fold(p.name) == typed }); named != nil {
		fights = named
	} else if i := slices.IndexFunc(fights, func(p pastFight) bool { return strings.HasSuffix(p.label, " #"+strings.TrimPrefix(typed, "#")) }); i >= 0 {
		wanted = fights[i].label
	}
	chosen, err := rules.Pick("fight", wanted, fights, pastFight.String)
	if err != nil {
		return nil, err
	}
	return c.storedFight(chosen.id)
}
