package discordtest

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Message is a copy of a message as it stood. As an answer it may instead be a
// form (Title, CustomID, Components) or suggestions (Choices).
type Message struct {
	ID         string
	Content    string
	Embeds     []Embed
	Components []Component // the rows
	Files      []File
	Pinged     []string // names of the members who were notified; an edit notifies nobody
	Nonce      string
	Edits      int

	Private, Pinned, Deleted bool

	Title, CustomID string
	Choices         []Choice

	created time.Time
	reader  string // who can see a private message
	picks   []pick // that its menus still show
}

// File is an attachment.
type File struct {
	Name string
	Data []byte
	id   string
}

// Embed is a message's card.
type Embed struct {
	Title       string      `json:"title,omitzero"`
	Description string      `json:"description,omitzero"`
	URL         string      `json:"url,omitzero"`
	Timestamp   string      `json:"timestamp,omitzero"`
	Color       int         `json:"color,omitzero"`
	Fields      []Field     `json:"fields,omitzero"`
	Author      EmbedDetail `json:"author,omitzero"`
	Footer      EmbedDetail `json:"footer,omitzero"`
	Image       EmbedDetail `json:"image,omitzero"`
	Thumbnail   EmbedDetail `json:"thumbnail,omitzero"`
}

// EmbedDetail is an author's Name, a footer's Text or a picture's URL.
type EmbedDetail struct {
	Name string `json:"name,omitzero"`
	Text string `json:"text,omitzero"`
	URL  string `json:"url,omitzero"`
}

// Field is a titled part of an embed.
type Field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

// Component types.
const (
	Row = iota + 1
	Button
	Menu
	TextInput

	Label = 18
)

// Component is a row, a button, a menu, one of a menu's options, a text input, or the label round one.
type Component struct {
	Type        int         `json:"type,omitzero"`
	Style       int         `json:"style,omitzero"`
	CustomID    string      `json:"custom_id,omitzero"`
	Label       string      `json:"label,omitzero"`
	Value       string      `json:"value,omitzero"`
	Description string      `json:"description,omitzero"`
	Placeholder string      `json:"placeholder,omitzero"`
	URL         string      `json:"url,omitzero"`
	Emoji       EmbedDetail `json:"emoji,omitzero"`
	Disabled    bool        `json:"disabled,omitzero"`
	Required    *bool       `json:"required,omitzero"`
	MinValues   int         `json:"min_values,omitzero"`
	MaxValues   int         `json:"max_values,omitzero"`
	MaxLength   int         `json:"max_length,omitzero"`
	Options     []Component `json:"options,omitzero"`
	Components  []Component `json:"components,omitzero"`
	Component   *Component  `json:"component,omitzero"`
}

// Controls lists the buttons, menus and inputs of all rows. An input has the text of its Label.
func (m Message) Controls() (all []Component) {
	for _, row := range m.Components {
		all = append(all, row.Components...)
		if row.Component != nil {
			input := *row.Component
			input.Label = row.Label
			all = append(all, input)
		}
	}
	return all
}

// Text is the content, the embeds' text and the [labels] of the controls, a line each.
func (m Message) Text() string {
	lines := []string{m.Title, m.Content}
	for _, e := range m.Embeds {
		lines = append(lines, e.texts()...)
	}
	for _, c := range m.Controls() {
		for _, labelled := range append([]Component{c}, c.Options...) {
			if labelled.Label != "" {
				lines = append(lines, "["+labelled.Label+"]")
			}
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(s string) bool { return s == "" }), "\n")
}

func (e Embed) texts() []string {
	texts := []string{e.Author.Name, e.Title, e.Description}
	for _, f := range e.Fields {
		texts = append(texts, f.Name, f.Value)
	}
	return append(texts, e.Footer.Text)
}

func (m Message) wire(c *Channel) object {
	flags := 0
	if m.Private {
		flags = ephemeral
	}
	return object{
		"id": m.ID, "channel_id": c.ID, "author": botUser, "type": 0, "flags": flags, "pinned": m.Pinned, "content": m.Content,
		"embeds": append([]Embed{}, m.Embeds...), "components": append([]Component{}, m.Components...),
	}
}

const ephemeral = 64

// draft is a message as a request describes it. An edit keeps what is nil.
type draft struct {
	Content      *string
	Embeds       []Embed
	Components   []Component
	Attachments  []struct{ ID, Filename string }
	Mentions     *mentions `json:"allowed_mentions"`
	Flags        int
	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`

	Title    string
	CustomID string `json:"custom_id"`
	Choices  []Choice

	files []File // whose ids are their numbers in the request
}

type mentions struct{ Parse, Users, Roles []string }

func readDraft(body []byte, files []File) (draft, error) {
	d := draft{files: files}
	err := json.Unmarshal(body, &d)
	return d, err
}

// over returns the message that results from the draft, and what is wrong with that.
func (d draft) over(m Message) (Message, error) {
	if d.Content != nil {
		m.Content = *d.Content
	}
	if d.Embeds != nil {
		m.Embeds = d.Embeds
	}
	if d.Components != nil {
		m.Components = d.Components
	}
	m.Files = slices.DeleteFunc(slices.Clone(m.Files), func(f File) bool {
		return d.Attachments != nil && !slices.ContainsFunc(d.Attachments, func(a struct{ ID, Filename string }) bool { return a.ID == f.id })
	})
	for _, f := range d.files {
		m.Files = append(m.Files, File{Name: f.Name, Data: f.Data, id: ID(f.Name)})
	}
	return m, checkMessage(m, d)
}

var mention = regexp.MustCompile(`(?:^|[^\\])<@!?(\d+)`)

// create adds a message to the channel. A reader makes it private.
func (c *Channel) create(d draft, reader string) (*Message, error) {
	if err := c.d.filter(d); err != nil {
		return nil, err
	}
	m, err := d.over(Message{ID: c.d.snowflake(time.Now()), created: time.Now(), Nonce: d.Nonce, Private: reader != "", reader: reader})
	if err != nil {
		return nil, err
	}
	for _, match := range mention.FindAllStringSubmatch(m.Content, -1) {
		name, known := c.d.names[match[1]]
		if !known {
			name = match[1]
		}
		if !m.Private && slices.Contains(d.Mentions.Users, match[1]) && !slices.Contains(m.Pinged, name) {
			m.Pinged = append(m.Pinged, name)
		}
	}
	c.messages, c.archived = append(c.messages, &m), c.archived && m.Private
	return &m, nil
}

func (m *Message) edit(d draft) error {
	edited, err := d.over(*m)
	if err == nil {
		*m = edited
		m.Edits++
		m.picks = nil
	}
	return err
}
