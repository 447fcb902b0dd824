package discordtest

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// Interaction types.
const (
	slashCommand = iota + 2
	componentUse
	autocomplete
	formSubmit
)

// Callback types.
const (
	replyCallback   = 4
	deferCallback   = 5
	silentCallback  = 6
	updateCallback  = 7
	suggestCallback = 8
	formCallback    = 9
)

var callbacks = map[int][]int{
	slashCommand: {replyCallback, deferCallback, formCallback},
	componentUse: {replyCallback, deferCallback, silentCallback, updateCallback, formCallback},
	autocomplete: {suggestCallback},
	formSubmit:   {replyCallback, deferCallback, updateCallback},
}

// Interaction is something that a member did.
type Interaction struct {
	ID, Token string

	what     string
	kind     int
	member   Member
	event    object
	sent     time.Time
	excused  bool // the test interfered, so a late or second acknowledgement is not the bot's fault
	callback int
	pressed  *Message // the message whose button or menu was used
	original *Message
	loading  bool
	earlier  int // messages in the channel before it
	answer   Message
	answered chan struct{}
}

// send builds an interaction, with fill adding its data, and delivers it.
func (m Member) send(what string, kind int, fill func(event object) error) *Interaction {
	c, d := m.channel, m.channel.d
	d.t.Helper()
	d.Await("a session on the server's shard", func() bool {
		defer d.lock()()
		return d.deliver != nil || d.gateway.sessionFor(c.Guild) != nil
	})
	defer d.lock()()
	in := &Interaction{
		ID: d.snowflake(time.Now().Add(-m.age)), Token: "itoken" + rand.Text(), what: m.Name + "'s " + what,
		kind: kind, member: m, sent: time.Now(), earlier: len(c.messages), answered: make(chan struct{}),
	}
	in.event = object{
		"id": in.ID, "token": in.Token, "type": kind, "application_id": AppID, "version": 1, "context": 0, "locale": "en-US",
		"guild_id": c.Guild.ID, "channel_id": c.ID, "channel": c.wire(), "member": m.wire(),
		"app_permissions": c.appPermissions(), "attachment_size_limit": 10 << 20,
	}
	if err := fill(in.event); err != nil {
		d.t.Fatalf("discordtest: Discord's client would not send %s: %v", in.what, err)
	}
	if wire, ok := in.event["message"].(object); ok {
		in.pressed = c.messages[slices.IndexFunc(c.messages, func(m *Message) bool { return m.ID == wire["id"] })]
	}
	if m.amend != nil {
		m.amend(in.event)
	}
	d.interactions[in.Token], c.latest = in, in
	in.excused = !in.dispatch() || m.expired
	return in
}

// Answer waits for the bot's answer. After a deferral that is the placeholder
// once filled or, if it is deleted, the message that has the interaction's id as
// its nonce, or else the last one in the channel. After a silent acknowledgement it is
// the first follow-up, post with that nonce, or edit of the pressed message.
func (in *Interaction) Answer() Message {
	d := in.member.channel.d
	d.t.Helper()
	select {
	case <-in.answered:
	case <-time.After(d.options.Patience):
		d.t.Fatalf("discordtest: no answer to %s within %v", in.what, d.options.Patience)
	}
	return in.answer
}

// Acknowledged reports whether Discord has accepted a first response.
func (in *Interaction) Acknowledged() bool {
	defer in.member.channel.d.lock()()
	return in.callback != 0
}

// Deferred reports whether the first response was a placeholder.
func (in *Interaction) Deferred() bool {
	defer in.member.channel.d.lock()()
	return in.callback == deferCallback
}

// Redeliver sends the same event again.
func (in *Interaction) Redeliver() {
	defer in.member.channel.d.lock()()
	in.excused = true
	in.dispatch()
}

func (in *Interaction) settle(m Message) {
	in.loading = false
	select {
	case <-in.answered:
	default:
		in.answer = m
		close(in.answered)
	}
}

// reader is who alone may see a message with these flags, if anyone.
func (in *Interaction) reader(flags int) string {
	if flags&ephemeral != 0 {
		return in.member.Name
	}
	return ""
}

func (d *Discord) callback(r *call) (any, error) {
	in := r.interaction
	if in == nil || in.ID != r.PathValue("id") || in.member.expired {
		return nil, unknownInteraction
	}
	if in.callback != 0 {
		if !in.excused {
			d.violation("%s was acknowledged twice", in.what)
		}
		return nil, Fault{Status: http.StatusBadRequest, Code: 40060}
	}
	if took := r.arrived.Sub(in.sent); took > d.options.Deadline {
		if !in.excused {
			d.violation("%s was acknowledged after %v, past the deadline of %v", in.what, took, d.options.Deadline)
		}
		return nil, unknownInteraction
	}
	var response struct {
		Type int
		Data draft
	}
	if err := json.Unmarshal(r.body, &response); err != nil {
		return nil, err
	}
	response.Data.files = r.files
	if err := in.respond(response.Type, response.Data); err != nil {
		return nil, fmt.Errorf("answering %s: %w", in.what, err)
	}
	in.callback = response.Type
	if r.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	resource := object{"type": in.callback}
	if in.original != nil {
		resource["message"] = in.original.wire(in.member.channel)
	}
	return object{"interaction": object{"id": in.ID, "type": in.kind}, "resource": resource}, nil
}

func (in *Interaction) respond(callback int, data draft) (err error) {
	c, reader := in.member.channel, in.reader(data.Flags)
	shown := Message{Private: true, Title: data.Title, CustomID: data.CustomID, Components: data.Components, Choices: data.Choices}
	switch {
	case !slices.Contains(callbacks[in.kind], callback):
		return fmt.Errorf("callback type %d does not fit interaction type %d", callback, in.kind)
	case callback == deferCallback:
		if data.Flags&^ephemeral != 0 {
			return errors.New("a deferral takes no flag but ephemeral")
		}
		in.original = &Message{ID: c.d.snowflake(time.Now()), Private: reader != "", reader: reader}
		in.loading, c.messages = true, append(c.messages, in.original)
		return nil
	case callback == silentCallback:
		in.original = in.pressed
		return nil
	case callback == updateCallback && in.pressed == nil:
		return errors.New("there is no pressed message to update")
	case callback == updateCallback:
		in.original, err = in.pressed, in.pressed.edit(data)
		shown = *in.pressed
	case callback == formCallback:
		in.original, err = in.pressed, errors.Join(checkForm(shown), c.d.noteForm(data.CustomID))
	case callback == suggestCallback:
		err = checkSuggestions(data.Choices)
	default:
		in.original, err = c.create(data, reader)
		if err == nil {
			shown = *in.original
		}
	}
	if err == nil {
		in.settle(shown)
	}
	return err
}

func (d *Discord) followUp(r *call) (any, error) {
	in := r.interaction
	if in == nil || in.callback == 0 {
		return nil, unknownWebhook
	}
	if in.loading { // It fills the placeholder, whatever its own flags say.
		return d.original(r)
	}
	data, err := readDraft(r.body, r.files)
	if err != nil {
		return nil, err
	}
	m, err := in.member.channel.create(data, in.reader(data.Flags))
	if err != nil {
		return nil, err
	}
	in.settle(*m)
	return m.wire(in.member.channel), nil
}

// original reads, edits or deletes an interaction's first response.
func (d *Discord) original(r *call) (any, error) {
	in := r.interaction
	if in == nil || in.callback == 0 {
		return nil, unknownWebhook
	}
	c, m := in.member.channel, in.original
	switch {
	case m == nil || m.Deleted:
		return nil, NoMessage
	case r.Method == http.MethodDelete:
		m.Deleted = true
		for _, m = range c.messages[in.earlier:] {
			if m.Nonce == in.ID {
				break
			}
		}
		in.settle(*m)
		return nil, nil
	case r.Method != http.MethodGet:
		if err := d.edit(r, m); err != nil {
			return nil, err
		}
		in.settle(*m)
	}
	return m.wire(c), nil
}
