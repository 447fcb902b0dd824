package commandstest

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"riposte/commands/msg"
)

// AttachPicture makes a picture the file of the commands that follow.
func (x *Table) AttachPicture() *Table {
	x.T.Helper()
	var file bytes.Buffer
	Must(x.T, png.Encode(&file, image.NewGray(image.Rect(0, 0, 300, 200))))
	x.File = file.Bytes()
	return x
}

// GivePortrait uploads a picture to a member's sheet.
func (x *Table) GivePortrait(member, character string) *Table {
	x.T.Helper()
	return x.AttachPicture().Do(member + ": /sheet portrait file:1 character:" + character)
}

// HasPortrait reports whether a message shows a portrait that it carries.
func HasPortrait(m *msg.Message) bool {
	return len(m.Embeds) > 0 && m.Embeds[0].Thumbnail != nil &&
		slices.ContainsFunc(m.Files, func(f msg.File) bool { return "attachment://"+f.Name == m.Embeds[0].Thumbnail.URL })
}

// PortraitWith runs commands, and wants each answer with a portrait, or each without.
func (x *Table) PortraitWith(want bool, lines ...string) *Table {
	x.T.Helper()
	for _, line := range lines {
		if got := HasPortrait(Messages(x.Do(line).Last)[0]); got != want {
			x.T.Errorf("%.60s: a portrait is shown: %t", line, got)
		}
	}
	return x
}

// TarTable is a table that plays TAR.
func TarTable(t *testing.T) *Table { return NewTable(t).Do("admin: /setup system system:tar") }

// Form opens a form, and returns what submits it with some boxes' text replaced.
func (x *Table) Form(line string) func(typed msg.Options) *Table {
	x.T.Helper()
	form := x.Do(line).Last.Form
	return func(typed msg.Options) *Table {
		x.T.Helper()
		req := x.Request(line)
		req.Kind, req.Name, req.Options = msg.Submit, form.ID, msg.Options{}
		for _, input := range form.Inputs {
			req.Options[input.CustomID] = input.Value
			if typed[input.CustomID] != "" {
				req.Options[input.CustomID] = typed[input.CustomID]
			}
		}
		x.Handle(req)
		return x
	}
}
