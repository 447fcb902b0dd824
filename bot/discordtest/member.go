package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	manageServer = 1 << 5
	pinMessages  = 1 << 51
	// View, send, embed, attach, read history, use commands, send in threads.
	everyday int64 = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<16 | 1<<31 | 1<<38
)

// Member is someone in a channel. Methods that return a Member return a changed
// copy. Doing what Discord's client would not allow ends the test, except that a
// command's default permissions are ignored, as a server may override them.
type Member struct {
	Name string

	channel *Channel
	admin   bool
	roles   []string
	file    File
	age     time.Duration
	expired bool
	amend   func(event object)
}

// Member seats someone in the channel. A name is the same user everywhere; one that ends in "Bot" is a bot.
func (c *Channel) Member(name string) Member {
	defer c.d.lock()()
	c.d.names[ID(name)] = name
	return Member{Name: name, channel: c}
}

// Admin has Manage Server.
func (m Member) Admin() Member { m.admin = true; return m }

// WithRoles holds the named roles.
func (m Member) WithRoles(names ...string) Member { m.roles = names; return m }

// In moves to another channel.
func (m Member) In(c *Channel) Member { m.channel = c; return m }

// Attach has a file ready, for a line such as /sheet import file:name.
func (m Member) Attach(name string, data []byte) Member {
	m.file = File{Name: name, Data: data}
	return m
}

// Aged sends interactions whose ids are that old, but which Discord still lets the bot answer.
func (m Member) Aged(age time.Duration) Member { m.age = age; return m }

// Expired sends interactions that arrive too late: their ids are old, and an answer gets 10062.
func (m Member) Expired() Member { m.age, m.expired = time.Minute, true; return m }

// Direct writes to the bot outside any server.
func (m Member) Direct() Member {
	m.amend = func(event object) {
		event["user"], event["context"] = m.wire()["user"], 1
		delete(event, "member")
		delete(event, "guild_id")
	}
	return m
}

// Terse sends interactions whose channel has only the id and type that Discord promises.
func (m Member) Terse() Member {
	m.amend = func(event object) { delete(event["channel"].(object), "parent_id") }
	return m
}

// Type runs a slash command and returns its answer. Users, roles and files go by name.
func (m Member) Type(line string) Message {
	m.channel.d.t.Helper()
	return m.Start(line).Answer()
}

// Start sends a slash command, or presses a [Button], and does not wait.
func (m Member) Start(line string) *Interaction {
	m.channel.d.t.Helper()
	if label, ok := strings.CutPrefix(line, "["); ok {
		return m.use(Button, strings.TrimSuffix(label, "]"), m.visible())
	}
	return m.send(line, slashCommand, func(event object) (err error) {
		event["data"], err = m.compose(line, false)
		return err
	})
}

// Suggest returns what the bot offers for the last option of an unfinished line.
func (m Member) Suggest(line string) []Choice {
	m.channel.d.t.Helper()
	return m.send(line, autocomplete, func(event object) (err error) {
		event["data"], err = m.compose(line, true)
		return err
	}).Answer().Choices
}

// Press presses the newest button in sight whose label is, or else contains, that text.
func (m Member) Press(label string) Message {
	m.channel.d.t.Helper()
	return m.use(Button, label, m.visible()).Answer()
}

// PressOn presses a button on that copy of a message, even if it has since been edited away.
func (m Member) PressOn(message Message, label string) Message {
	m.channel.d.t.Helper()
	return m.use(Button, label, []Message{message}).Answer()
}

// Pick chooses from the newest menu in sight that has such an option.
func (m Member) Pick(label string) Message {
	m.channel.d.t.Helper()
	return m.use(Menu, label, m.visible()).Answer()
}

// Submit sends a form back. Values go by label or custom id; other inputs stay as they were filled.
func (m Member) Submit(form Message, values map[string]string) Message {
	m.channel.d.t.Helper()
	return m.send("the form "+form.Title, formSubmit, func(event object) error {
		if form.CustomID == "" {
			return fmt.Errorf("this is not a form: %s", form.Text())
		}
		unused, rows := maps.Clone(values), []object{}
		for _, input := range form.Controls() {
			for _, key := range []string{input.Label, input.CustomID} {
				if value, ok := values[key]; ok {
					input.Value = value
					delete(unused, key)
				}
			}
			if utf8.RuneCountInString(input.Value) > input.capacity() || input.Value == "" && (input.Required == nil || *input.Required) {
				return fmt.Errorf("%s is empty or too long", input.Label)
			}
			filled := object{"type": TextInput, "custom_id": input.CustomID, "value": input.Value}
			if form.Components[0].Type == Row { // as the released versions drew it
				rows = append(rows, object{"type": Row, "components": []object{filled}})
			} else {
				rows = append(rows, object{"type": Label, "component": filled})
			}
		}
		if len(unused) > 0 {
			return fmt.Errorf("no inputs for %v", unused)
		}
		event["data"] = object{"custom_id": form.CustomID, "components": rows}
		return nil
	}).Answer()
}

func (m Member) visible() []Message {
	return slices.DeleteFunc(m.channel.Messages(), func(message Message) bool {
		return message.Deleted || message.Private && message.reader != m.Name
	})
}

func (m Member) use(kind int, label string, messages []Message) *Interaction {
	m.channel.d.t.Helper()
	return m.send("["+label+"]", componentUse, func(event object) error {
		for _, message := range slices.Backward(messages) {
			if data := cmp.Or(message.choose(kind, label, strings.EqualFold), message.choose(kind, label, strings.Contains)); data != nil {
				event["data"], event["message"] = data, message.wire(m.channel)
				return m.notePick(message.ID, data)
			}
		}
		return errors.New("nothing in sight has that label")
	})
}

type componentData struct {
	Type     int      `json:"component_type"`
	CustomID string   `json:"custom_id"`
	Values   []string `json:"values,omitzero"`
}

func (m Message) choose(kind int, label string, matches func(have, want string) bool) *componentData {
	for _, c := range m.Controls() {
		if c.Type != kind || c.Disabled || c.URL != "" {
			continue
		}
		if kind == Button && matches(c.Label, label) {
			return &componentData{Button, c.CustomID, nil}
		}
		for _, o := range c.Options {
			if matches(o.Label, label) {
				return &componentData{Menu, c.CustomID, []string{o.Value}}
			}
		}
	}
	return nil
}

func (m Member) wire() object {
	permissions, roles := everyday, []string{}
	if m.admin {
		permissions |= manageServer
	}
	for _, name := range m.roles {
		roles = append(roles, ID(name))
	}
	return object{
		"user":  object{"id": ID(m.Name), "username": m.Name, "global_name": m.Name, "discriminator": "0", "bot": strings.HasSuffix(m.Name, "Bot")},
		"roles": roles, "permissions": strconv.FormatInt(permissions, 10), "joined_at": "2024-01-01T00:00:00Z",
	}
}
