package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/rules"
	"riposte/store"
)

// answer draws a committed outcome: one post for the table, and a private reply where that cannot say it all.
func (c *call) answer(out *rules.Outcome, post store.ID) Response {
	resp := Response{Changed: store.FightRef{Place: c.Place, ID: out.ID}, Deadline: out.Deadline()}
	r := out.Resolution
	if post != 0 {
		resp.Post = &Post{Message: *c.draw(out.Fight, r, out.Public(), true), ID: post, Place: c.Place, Number: r.Number, Reminder: r.Kind == rules.Reminder}
	}
	if r != nil {
		resp.Marks = c.marks(out)
	}
	if c.Member.ID == "" || post != 0 && !out.Discreet {
		return resp
	}
	resp.Reply = private(cmp.Or(out.Aside, "Done. The table is told in a message of its own, so that nobody can open your command.")).Reply
	if v := out.Viewer(c.Member.ID); r != nil && r.Whispers(v) {
		resp.Reply = c.draw(out.Fight, r, v, post == 0 || out.State.Question != nil)
		resp.Reply.Content, resp.Reply.Pings = private(out.Aside).Reply.Content, nil
		if !r.Mapped && slices.ContainsFunc(out.State.Combatants, func(c *rules.Combatant) bool { return c.Secret && !c.At.IsZero() }) {
			c.addMap(resp.Reply, out.Fight, v, nil)
		}
	}
	return resp
}

// draw makes a resolution's message. Only the latest one calls on whoever is up.
func (c *call) draw(f *rules.Fight, r *rules.Resolution, v rules.Viewer, latest bool) *Message {
	var prompt *rules.Prompt
	if latest && r.Kind != rules.Notice {
		prompt = f.Prompt(v)
	}
	m := cardMessage(r.Card(v, prompt))
	if r.Kind == rules.Ending {
		m = c.closing(f, r, v, m)
	}
	if prompt != nil {
		m.Content, m.Components = prompt.Content, promptButtons(f, prompt)
		for _, user := range prompt.Pings {
			m.Pings = append(m.Pings, string(user))
		}
	}
	lead := "\n📣 "
	for _, user := range r.Pings {
		if !slices.Contains(m.Pings, string(user)) && len([]rune(m.Content)) < rules.MaxContent-150 {
			m.Content, m.Pings, lead = strings.TrimSpace(m.Content+lead+user.Mention()), append(m.Pings, string(user)), " "
		}
	}
	if r.Knock != 0 {
		m.Components = admitButtons(f, r.Knock)
	}
	if r.Mapped {
		c.addMap(m, f, v, nil)
	}
	return m
}

// closing sums a fight up, and attaches its story. The fight has ended whether or not its log can be read.
func (c *call) closing(f *rules.Fight, r *rules.Resolution, v rules.Viewer, plain *Message) *Message {
	log, _, err := c.config.Store.Log(c.ctx, c.Place.Guild, f.ID, 0)
	if err != nil {
		return plain
	}
	story := f.Story(v, log)
	return cardMessage(story.SummaryCard(r)).attach("story.md", []byte(story.Markdown()))
}

// marks names the messages that an undo voided, or a redo brought back.
func (c *call) marks(out *rules.Outcome) (marks []Mark) {
	by := " by #" + strconv.Itoa(out.Resolution.Number) + "."
	for _, number := range slices.Concat(out.Resolution.Undoes, out.Resolution.Redoes) {
		if entry, err := c.config.Store.LogEntry(c.ctx, c.Place.Guild, out.ID, number); err == nil && entry.Post != 0 {
			mark := Mark{Post: entry.Post, Content: "↩️ **Void:** undone" + by, Erase: out.Resolution.Conceals}
			if out.Resolution.Redoes != nil {
				mark.Content = "↪️ Undone, then redone" + by
			}
			marks = append(marks, mark)
		}
	}
	return marks
}

// addMap puts the map's picture in a message's embed, if the fight has a map.
func (c *call) addMap(m *Message, f *rules.Fight, v rules.Viewer, mover *rules.Combatant) {
	scene, err := f.Scene(v, mover)
	if err != nil {
		return
	}
	picture := File{Name: "map.png", Data: scene.PNG()}
	if c.config.TextMaps {
		picture.Text = scene.Text()
	}
	m.Files = append([]File{picture}, m.Files...)
	m.Embeds[0].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
}
