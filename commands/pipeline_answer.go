package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/menu"
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/store"
)

// answer draws a committed outcome: one post for the table, and a private reply where that cannot say it all.
func (c *call) answer(out *rules.Outcome, post store.ID, marks []store.Mark) Response {
	resp := Response{Changed: store.FightRef{Place: c.Place, ID: out.ID}, Deadline: out.Deadline()}
	r := out.Resolution
	if post != 0 {
		resp.Post = c.post(out.Fight, r, post, true)
	}
	for _, mark := range marks {
		resp.Marks = append(resp.Marks, Mark{Post: mark.Post, Content: mark.Content, Erase: mark.Erase})
	}
	if c.Member.ID == "" || post != 0 && !out.Discreet {
		return resp
	}
	resp.Reply = private(cmp.Or(out.Aside, "Done. The table is told in a message of its own, so that nobody can open your command.")).Reply
	if post == 0 || out.WaitsForGM() {
		resp.Reply.Components = c.nextSteps(out.Fight)
	}
	if v := out.Viewer(c.Member.ID); r != nil && r.Kind == rules.Talk && post == 0 && !r.Whispers(v) {
		resp.Reply = c.drawOwnSecret(out)
	} else if r != nil && r.Whispers(v) {
		latest := post == 0 || out.State.Question != nil
		_, resp.Reply = c.draw(out.Fight, r, v, latest, 1)
		if resp.Reply.Content, resp.Reply.Pings, resp.Reply.Components = private(out.Aside).Reply.Content, nil, nil; latest {
			resp.Reply.Components = menu.Own(out.Fight, c.Member.ID)
		}
		if !r.Mapped && slices.ContainsFunc(out.State.Combatants, func(c *rules.Combatant) bool { return c.Secret && !c.At.IsZero() }) {
			c.addMap(resp.Reply, out.Fight, v, nil)
		}
	}
	return resp
}

// maxPostMessages leaves two of a command's twelve for a private reply and a new tracker.
const maxPostMessages = 10

// post draws a resolution for the whole table.
func (c *call) post(f *rules.Fight, r *rules.Resolution, id store.ID, latest bool) *Post {
	lead, m := c.draw(f, r, f.Public(), latest, maxPostMessages)
	return &Post{
		Message: *m, Lead: lead, ID: id, Place: c.Place, Number: r.Number, Reminder: r.Kind == rules.Reminder,
		Fight: f.ID, Revision: f.Revision, Narration: r.Narration(),
	}
}

// draw makes a resolution's messages, of which the last has the pings, buttons and files.
// Only the latest resolution calls on whoever is up.
func (c *call) draw(f *rules.Fight, r *rules.Resolution, v rules.Viewer, latest bool, most int) (earlier []Message, m *Message) {
	var prompt *rules.Prompt
	if latest && r.Kind != rules.Notice {
		prompt = f.Prompt(v)
	}
	foot, story := prompt, telling{}
	if r.Kind == rules.Ending { // the fight has ended whether or not its log can be read
		if told, err := c.tellStory(f, v, rules.StoryMarkdown, 1, 1); err == nil {
			foot, story = told.summary, told
		}
	}
	pages, whole := r.Pages(v, foot, most)
	for _, page := range pages[:len(pages)-1] {
		earlier = append(earlier, Message{Embeds: page})
	}
	m = pageMessage(pages[len(pages)-1], whole)
	if m.Files = append(m.Files, story.files...); story.parts > 1 {
		m.Content = "The story has " + strconv.Itoa(story.parts) + " parts. `/combat log part:2` goes on from this one."
	}
	if prompt != nil {
		m.Content, m.Pings = prompt.Content, words(only(prompt.Pings, func(user rules.UserID) bool { return user != rules.Nobody }))
	}
	if latest {
		m.Components = menu.Public(f, prompt)
	}
	if r.Kind == rules.Talk { // it has the turn's buttons, being the newest message, but calls nobody to them again
		m.Content, m.Pings = "", nil
	}
	if r.Asks != 0 {
		m.Components = menu.Beside(f, rollButtonFor(r.Asks))
	}
	if len(earlier) > 0 {
		c.addPortrait(&earlier[0], f.SystemID, r.Portrait)
	} else {
		c.addPortrait(m, f.SystemID, r.Portrait)
	}
	m.ping(r.Pings)
	if r.Knock != 0 {
		m.Components = admitButtons(f, r.Knock)
	}
	if r.Mapped {
		c.addMap(m, f, v, nil, r.Area...)
	}
	return earlier, m
}

// ping mentions those whom the content does not call already. If it is too ornate to be drawn, only mentions are kept.
func (m *Message) ping(users []rules.UserID) {
	const room = rules.MaxContent - 150 // leaves space for the mark of a late message
	lead := "\n📣 "
	for _, user := range users {
		if !slices.Contains(m.Pings, string(user)) && utf8.RuneCountInString(m.Content) < room {
			m.Content, m.Pings, lead = strings.TrimSpace(m.Content+lead+user.Mention()), append(m.Pings, string(user)), " "
		}
	}
	if rules.Content(m.Content) != m.Content {
		m.Content = rules.Content("▶️ " + strings.Join(each(m.Pings, func(id string) string { return rules.UserID(id).Mention() }), " "))
	}
}

// addMap puts the map's picture in a message's last embed, if the fight has a map.
func (c *call) addMap(m *Message, f *rules.Fight, v rules.Viewer, mover *rules.Combatant, area ...grid.Square) {
	scene, err := f.Scene(v, mover)
	if err != nil {
		return
	}
	scene.Area = area
	c.addFaces(scene, f)
	picture := File{Name: "map.png", Data: scene.PNG()}
	if c.config.TextMaps {
		picture.Text = scene.Text()
	}
	m.Files = append([]File{picture}, m.Files...)
	m.Embeds[len(m.Embeds)-1].Image = &discordgo.MessageEmbedImage{URL: "attachment://" + picture.Name}
}
