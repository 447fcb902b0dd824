package rest

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"
)

// Message is all that a message shows. Sending it changes nothing in it.
type Message struct {
	Content    string
	Embeds     []*discordgo.MessageEmbed
	Components []discordgo.MessageComponent
	Mentions   []string // ids of the users whom Content may ping
	Files      []File
	Private    bool   // for Reply and FollowUp
	Nonce      string // for Post: up to 25 characters, which make a repeat within a few minutes harmless
}

// File is an upload. An embed can show it as attachment://Name.
type File struct {
	Name string
	Data []byte
}

const (
	ephemeral   = 64
	maxMentions = 100
)

// wireMessage leaves out a nil list, which an edit then keeps, and sends an empty one, which clears it.
type wireMessage struct {
	Content      string                    `json:"content"`
	Embeds       []*discordgo.MessageEmbed `json:"embeds,omitzero"`
	Components   []any                     `json:"components,omitzero"`
	Attachments  []attachment              `json:"attachments,omitzero"`
	Mentions     allowedMentions           `json:"allowed_mentions"`
	Flags        int                       `json:"flags,omitzero"`
	Nonce        string                    `json:"nonce,omitzero"`
	EnforceNonce bool                      `json:"enforce_nonce,omitzero"`
}

type allowedMentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
}

type attachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
}

// created is the part of a new message that is worth decoding.
type created struct {
	ID string `json:"id"`
}

func (m Message) wire() *wireMessage {
	w := &wireMessage{Content: m.Content, Embeds: m.Embeds, Components: plainly(m.Components)}
	for _, id := range m.Mentions {
		if len(w.Mentions.Users) < maxMentions && !slices.Contains(w.Mentions.Users, id) {
			w.Mentions.Users = append(w.Mentions.Users, id)
		}
	}
	for i, f := range m.Files {
		w.Attachments = append(w.Attachments, attachment{strconv.Itoa(i), f.Name})
	}
	return w
}

// plainly spares rows and buttons discordgo's MarshalJSON, whose output is checked and copied again at each level.
func plainly(components []discordgo.MessageComponent) (plain []any) {
	type fields discordgo.Button
	type button struct {
		Type discordgo.ComponentType `json:"type"`
		fields
	}
	type row struct {
		Type       discordgo.ComponentType `json:"type"`
		Components []any                   `json:"components"`
	}
	plain = slices.Grow(plain, len(components))
	for _, component := range components {
		switch c := component.(type) {
		case discordgo.ActionsRow:
			plain = append(plain, row{c.Type(), plainly(c.Components)})
		case discordgo.Button:
			c.Style = max(c.Style, discordgo.PrimaryButton)
			plain = append(plain, button{c.Type(), fields(c)})
		default:
			plain = append(plain, c)
		}
	}
	return plain
}

func (m Message) asReply() *wireMessage {
	w := m.wire()
	if m.Private {
		w.Flags = ephemeral
	}
	return w
}

func (m Message) asEdit() *wireMessage {
	w := m.wire()
	w.Embeds, w.Components, w.Attachments = orEmpty(w.Embeds), orEmpty(w.Components), orEmpty(w.Attachments)
	return w
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// encode returns a request's body, and the header that describes it.
func encode(r *request, header http.Header) ([]byte, http.Header, error) {
	if r.body == nil {
		header = header.Clone()
		header.Del("Content-Type")
		return nil, header, nil
	}
	payload, err := json.Marshal(r.body)
	if err != nil || len(r.files) == 0 {
		return payload, header, err
	}
	var body bytes.Buffer // whose writes cannot fail
	size := len(payload) + 512
	for _, f := range r.files {
		size += len(f.Data) + 512
	}
	body.Grow(size) // once, with room for each part's header: growing by doubling would hold a large file several times
	form := multipart.NewWriter(&body)
	_ = form.WriteField("payload_json", string(payload))
	for i, f := range r.files {
		part, _ := form.CreateFormFile("files["+strconv.Itoa(i)+"]", f.Name)
		_, _ = part.Write(f.Data)
	}
	_ = form.Close()
	header = header.Clone()
	header.Set("Content-Type", form.FormDataContentType())
	return body.Bytes(), header, nil
}
