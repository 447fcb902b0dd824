package pipeline

import (
	"bytes"
	"fmt"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/state"
	"riposte/rules/view"
)

// PartsAtOnce keeps a message within the 25 MiB that Discord takes in one request.
const PartsAtOnce = 2

// A storyParts is some parts of a story, and what reading all of it showed.
type storyParts struct {
	Files          []msg.File
	Parts, Damaged int
	summary        *view.Prompt
}

// TellStory streams a fight's log, and keeps only so many parts of its story.
func (c *Call) TellStory(f *rules.Fight, v rules.Viewer, format view.StoryFormat, from, count int) (told storyParts, _ error) {
	undone, err := c.Config.Store.Undone(c.Ctx, c.Place.Guild, f.ID)
	if err != nil {
		return told, err
	}
	var kept [][]byte
	w := view.NewStoryWriter(f, v, undone, format, msg.MaxUpload, func(part []byte) {
		told.Parts++
		if told.Parts >= from && len(kept) < count {
			kept = append(kept, bytes.Clone(part))
		}
	})
	long := false
	defer func() {
		if long {
			c.LongStory.Unlock()
		}
	}()
	told.Damaged, err = c.Config.Store.EachLogEntry(c.Ctx, c.Place.Guild, f.ID, func(r *state.Resolution) {
		w.Add(r)
		if !long && w.Len() > msg.MaxUpload/4 {
			c.LongStory.Lock()
			long = true
		}
	})
	w.Close()
	var m msg.Message
	for i, part := range kept {
		name := "story"
		if told.Parts > 1 {
			name += fmt.Sprint("-", from+i)
		}
		m.Attach(name+"."+string(format), part)
	}
	told.Files, told.summary = m.Files, w.Summary()
	return told, err
}
