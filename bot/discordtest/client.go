package discordtest

import (
	"errors"
	"fmt"
	"slices"
)

// This file holds what Discord's client remembers.

// A pick is what one member's menu shows as chosen, until its message is edited.
type pick struct{ member, menu, value string }

// notePick refuses a choice that the menu already shows, for which the client sends nothing.
func (m Member) notePick(messageID string, data *componentData) error {
	if data.Type != Menu {
		return nil
	}
	message := m.channel.messages[slices.IndexFunc(m.channel.messages, func(m *Message) bool { return m.ID == messageID })]
	chosen := pick{m.Name, data.CustomID, data.Values[0]}
	if slices.Contains(message.picks, chosen) {
		return errors.New("the menu still shows that pick")
	}
	others := slices.DeleteFunc(slices.Clone(message.picks), func(p pick) bool { return p.member == chosen.member && p.menu == chosen.menu })
	others = append(others, chosen)
	message.picks = others
	return nil
}

// ShowsPick reports whether one of the message's menus has kept a pick.
func (m Message) ShowsPick() bool { return len(m.picks) > 0 }

// noteForm asks more than Discord does, which takes an id twice. A phone then shows the text of the earlier form.
func (d *Discord) noteForm(id string) error {
	if d.forms[id] {
		return fmt.Errorf("the form's id %q was used before", id)
	}
	d.forms[id] = true
	return nil
}
