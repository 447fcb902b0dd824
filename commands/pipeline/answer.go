package pipeline

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/commands/menu"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

// MarksOf is the marks of a change as its answer tells of them.
func MarksOf(stored []store.Mark) (marks []msg.Mark) {
	for _, mark := range stored {
		marks = append(marks, msg.Mark{Post: mark.Post, Channel: mark.Channel, Content: mark.Content, Erase: mark.Erase})
	}
	return marks
}

// answer draws a committed outcome: one post for the table, and a private reply where that cannot say it all.
func (c *Call) answer(out *play.Outcome, post store.ID, marks []store.Mark) msg.Response {
	resp := msg.Response{Changed: store.FightRef{Place: c.Place, ID: out.ID}, Deadline: out.Deadline()}
	r := out.Resolution
	if post != 0 {
		resp.Post = c.post(out.Fight, r, post, true)
	}
	resp.Marks = MarksOf(marks)
	if c.Member.ID == "" || post != 0 && !out.Private {
		return resp
	}
	resp.Reply = msg.Private(cmp.Or(out.Reply, "Done. The table is told in a message of its own, so that nobody can open your command.")).Reply
	if post == 0 || play.WaitsForGM(out.Fight) {
		resp.Reply.Components = c.nextSteps(out.Fight)
	}
	if v := out.Viewer(c.Member.ID); r != nil && r.Kind == state.Talk && post == 0 && !rules.HasSecretsFor(r, v) {
		resp.Reply = c.DrawOwnSecret(out)
	} else if r != nil && rules.HasSecretsFor(r, v) {
		latest := post == 0 || out.State.Question != nil
		_, resp.Reply = c.Draw(out.Fight, r, v, latest, 1)
		resp.Reply.Content = msg.Private(out.Reply).Reply.Content
		resp.Reply.Pings = nil
		resp.Reply.Components = nil
		if latest {
			resp.Reply.Components = menu.Own(out.Fight, c.Member.ID)
		}
		if view.IsBrief(out.Fight, r, v) {
			resp.Reply.Components = withWorking(resp.Reply.Components, out.Fight, r)
		}
		if resp.Reply.Embeds[len(resp.Reply.Embeds)-1].Image == nil && slices.ContainsFunc(out.State.Combatants, func(c *state.Combatant) bool { return c.Secret && !c.At.IsZero() }) {
			c.addMapAfter(resp.Reply, out.Fight, r, v)
		}
	}
	return resp
}

// MaxPostMessages leaves two of a command's twelve for a private reply and a new tracker.
const MaxPostMessages = 10

// post draws a resolution for the whole table.
func (c *Call) post(f *rules.Fight, r *state.Resolution, id store.ID, latest bool) *msg.Post {
	lead, m := c.Draw(f, r, f.Public(), latest, MaxPostMessages)
	return &msg.Post{
		Message: *m, Lead: lead, ID: id, Place: c.Place, Number: r.Number, Reminder: r.Kind == state.Reminder,
		Fight: f.ID, Revision: f.Revision, Narration: view.Narration(r),
	}
}

// Draw makes a resolution's messages, of which the last has the pings, buttons and files.
// Only the latest resolution calls on whoever is up.
func (c *Call) Draw(f *rules.Fight, r *state.Resolution, v rules.Viewer, latest bool, most int) (earlier []msg.Message, m *msg.Message) {
	var prompt *view.Prompt
	if latest && r.Kind != state.Notice {
		prompt = view.NewPrompt(f, v)
	}
	foot, story := prompt, storyParts{}
	if r.Kind == state.Ending { // the fight has ended whether or not its log can be read
		if told, err := c.TellStory(f, v, view.StoryMarkdown, 1, 1); err == nil {
			foot, story = told.summary, told
		}
	}
	pages, whole := view.RecapPages(f, r, v, foot, most), ""
	brief := pages != nil
	if !brief {
		pages, whole = view.ResolutionPages(r, v, foot, most)
	}
	for _, page := range pages[:len(pages)-1] {
		earlier = append(earlier, msg.Message{Embeds: page})
	}
	m = msg.PageMessage(pages[len(pages)-1], whole)
	m.Files = append(m.Files, story.Files...)
	if story.Parts > 1 {
		m.Content = "The story has " + strconv.Itoa(story.Parts) + " parts. `/combat log part:2` goes on from this one."
	}
	if prompt != nil {
		m.Content, m.Pings = prompt.Content, lists.Words(lists.Only(prompt.Pings, func(user state.UserID) bool { return user != state.Nobody }))
	}
	if latest {
		m.Components = menu.Public(f, prompt)
	}
	if r.Kind == state.Talk { // it has the turn's buttons, being the newest message, but calls nobody to them again
		m.Content, m.Pings = "", nil
	}
	if r.Asks != 0 {
		m.Components = menu.Beside(f, rollButtonFor(r.Asks))
	}
	if len(earlier) > 0 {
		c.AddPortrait(&earlier[0], f.SystemID, r.Portrait)
	} else {
		c.AddPortrait(m, f.SystemID, r.Portrait)
	}
	m.Ping(r.Pings)
	if r.JoinRequest != 0 {
		m.Components = admitButtons(f, r.JoinRequest)
	}
	if brief {
		m.Components = withWorking(m.Components, f, r)
	}
	if r.Mapped || brief {
		c.addMapAfter(m, f, r, v)
	}
	return earlier, m
}

// DrawOwnSecret shows a secret check to whoever rolled it.
func (c *Call) DrawOwnSecret(out *play.Outcome) *msg.Message {
	_, m := c.Draw(out.Fight, out.Resolution.Revealed(), out.Viewer(c.Member.ID), false, 1)
	return m
}
