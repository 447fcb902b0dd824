package console

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// A button is a button or one choice of a menu.
type button struct {
	label, id string
	options   msg.Options
	viewer    state.UserID // the only member who can see it, if it is private
}

// buttons holds those of each message that had any, oldest first. The referee refuses the ones that are stale.
type buttons [][]button

// controls lists the buttons and menus of a message.
func controls(m *msg.Message) (all []discordgo.MessageComponent) {
	for _, component := range m.Components {
		if row, ok := component.(discordgo.ActionsRow); ok {
			all = append(all, row.Components...)
		}
	}
	return all
}

func (b *buttons) add(m *msg.Message, viewer state.UserID) {
	const kept = 200
	var fresh []button
	for _, control := range controls(m) {
		switch c := control.(type) {
		case discordgo.Button:
			if !c.Disabled {
				fresh = append(fresh, button{c.Label, c.CustomID, msg.Options{}, viewer})
			}
		case discordgo.SelectMenu:
			for _, o := range c.Options {
				fresh = append(fresh, button{o.Label, c.CustomID, msg.Options{msg.Picked: o.Value}, viewer})
			}
		}
	}
	if fresh != nil {
		*b = append((*b)[max(len(*b)-kept, 0):], fresh)
	}
}

// seenBy lists the messages that a member can see, newest first. With no member, it lists all.
func (b buttons) seenBy(member state.UserID) (seen buttons) {
	for _, message := range slices.Backward(b) {
		if viewer := message[0].viewer; viewer == "" || member == "" || viewer == member {
			seen = append(seen, message)
		}
	}
	return seen
}

// find takes the newest message with a label that contains the text, and in it that very label or else the first.
func (b buttons) find(member state.UserID, text string) (button, error) {
	for _, message := range b.seenBy(member) {
		i := slices.IndexFunc(message, func(b button) bool { return names.Same(b.label, text) })
		if i < 0 && names.Fold(text) != "" {
			i = slices.IndexFunc(message, func(b button) bool { return names.Fits(b.label, text) })
		}
		if i >= 0 {
			return message[i], nil
		}
	}
	if labels := b.labels(member); labels != nil {
		return button{}, rules.Refuse("No button says %s. The newest are %s.", markdown.Quote(text), strings.Join(labels, " "))
	}
	return button{}, rules.Refuse("There are no buttons yet. /help lists the commands.")
}

// labels lists, as they are typed, the buttons of the newest public message and of the private ones since.
func (b buttons) labels(member state.UserID) (labels []string) {
	for _, message := range b.seenBy(member) {
		for _, b := range message {
			if label := "[" + b.label + "]"; !slices.Contains(labels, label) {
				labels = append(labels, label)
			}
		}
		if message[0].viewer == "" {
			break
		}
	}
	return labels
}
