package pipeline

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/state"
	"riposte/rules/view"
)

// WorkingButton shows a resolution in full. Its moment is the resolution's number, and its detail the page.
const WorkingButton menu.Kind = "working"

func workingID(f *rules.Fight, r *state.Resolution, page int) menu.ID {
	return menu.ID{Kind: WorkingButton, Fight: f.ID, Moment: state.ID(r.Number), Detail: strconv.Itoa(page)}
}

// withWorking adds the button that a brief post needs.
func withWorking(rows []discordgo.MessageComponent, f *rules.Fight, r *state.Resolution) []discordgo.MessageComponent {
	return menu.Append(rows, workingID(f, r, 1).Button("Working", discordgo.SecondaryButton))
}

// ShowWorking answers that button privately, from the log.
func (c *Call) ShowWorking(f *rules.Fight, id menu.ID) (msg.Response, error) {
	page, err := strconv.Atoi(id.Detail)
	if err != nil || id.Moment < 1 || int(id.Moment) > f.Table.Number {
		return msg.Response{}, menu.ErrStrange
	}
	entry, err := c.Config.Store.LogEntry(c.Ctx, c.Place.Guild, f.ID, int(id.Moment))
	if err != nil {
		return msg.Response{}, err
	}
	r, v := entry.Resolution, f.Viewer(c.Member.ID)
	undone, concealed, err := c.undoneSince(f, r)
	switch {
	case err != nil:
		return msg.Response{}, err
	case !rules.Shows(r, v):
		return msg.Response{}, menu.ErrStrange
	case concealed && !v.IsGM:
		return msg.Private("The GM has undone that step, and its working is gone with it."), nil
	}
	pages, whole := view.ResolutionPages(r, v, nil, MaxPostMessages)
	page = min(max(page, 1), len(pages))
	m := msg.PageMessage(pages[page-1], whole)
	if undone {
		m.Content = "↩️ The GM has undone this step: none of it stands."
	}
	var buttons []discordgo.MessageComponent
	if page > 1 {
		buttons = append(buttons, workingID(f, r, page-1).Button("Earlier", discordgo.SecondaryButton))
	}
	if page < len(pages) {
		buttons = append(buttons, workingID(f, r, page+1).Button("Later", discordgo.PrimaryButton))
	}
	m.Components, m.Replaces = menu.Rows(buttons...), len(pages) > 1
	return msg.Response{Reply: m}, nil
}

// undoneSince reports whether a step no longer stands, and whether it may then show someone who is secret again.
func (c *Call) undoneSince(f *rules.Fight, r *state.Resolution) (undone, concealed bool, _ error) {
	if slices.Contains(f.Table.History.Done, r.Number) {
		return false, false, nil
	}
	_, err := c.Config.Store.EachLogEntry(c.Ctx, c.Place.Guild, f.ID, func(next *state.Resolution) {
		undone = (undone || slices.Contains(next.Undoes, r.Number)) && !slices.Contains(next.Redoes, r.Number)
		concealed = undone && (concealed || next.Conceals)
	})
	return undone, concealed, err
}
