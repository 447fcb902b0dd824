package console

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/commands/sheets"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A filling is a form that takes the next lines, one box after another.
type filling struct {
	id     string
	member state.UserID
	boxes  []discordgo.TextInput // those still to fill
	lines  []string              // typed into the first of them
	values msg.Options
}

// nextLine is the line of the box's old text that would come next, if there is one, for Tab to bring back.
func (f *filling) nextLine() []string {
	old := strings.Split(f.boxes[0].Value, "\n")
	return old[min(len(f.lines), len(old)):min(len(f.lines)+1, len(old))]
}

func (t *table) openForm(member state.UserID, form *msg.Form) {
	t.form = &filling{id: form.ID, member: member, values: msg.Options{}}
	for _, box := range form.Inputs {
		if box.Style == discordgo.TextInputShort && box.Value != "" { // the command that opened the form gave it
			t.form.values[box.CustomID] = box.Value
		} else {
			t.form.boxes = append(t.form.boxes, box)
		}
	}
	t.screen.print("", t.screen.paint("📝 "+form.Title, bold))
	t.screen.say("What you type replaces all of a box's text; Tab brings it back to edit.\n" +
		"An empty line ends the box, or keeps it as it is. A lone `.` parts paragraphs. `-` clears it. `cancel` stops.")
	t.showBox()
}

func (t *table) showBox() {
	box := t.form.boxes[0]
	t.screen.print("", t.screen.paint(box.Label, bold))
	for line := range strings.Lines(box.Value) {
		t.screen.print("  ", t.screen.paint(strings.TrimSpace(line)))
	}
	if box.Value == "" {
		t.screen.print("  ", t.screen.paint("(empty)", dim))
		for line := range strings.Lines(box.Placeholder) {
			t.screen.print("  ", t.screen.paint("e.g. "+strings.TrimSpace(line), dim))
		}
	}
}

func (t *table) closeForm() {
	if t.form != nil {
		t.form = nil
		t.screen.say("The form was closed, and nothing was saved.")
		t.screen.gap()
	}
}

// leaveForm closes a form unsent, unless it lacks only a sheet's tactics. A script need not end that box.
func (t *table) leaveForm(ctx context.Context) {
	if f := t.form; f != nil && f.lines == nil && f.boxes[0].CustomID == sheets.TacticsBox {
		t.fill(ctx, "")
	}
	t.closeForm()
}

// fill takes one line, and submits the form after its last box.
func (t *table) fill(ctx context.Context, line string) {
	f, box := t.form, t.form.boxes[0]
	if strings.EqualFold(line, "cancel") {
		t.closeForm()
		return
	}
	if line == "." && box.Style == discordgo.TextInputParagraph {
		f.lines = append(f.lines, "")
		return
	} else if line != "" {
		f.lines = append(f.lines, line)
		if box.Style == discordgo.TextInputParagraph && line != "-" {
			return
		}
	}
	value := box.Value
	if line == "-" {
		value = ""
	} else if f.lines != nil {
		value = strings.Join(f.lines, "\n")
	}
	f.lines = nil
	if value != "" || box.Required {
		if _, err := checked(&option{Name: markdown.Quote(box.Label), MaxLength: box.MaxLength}, value); err != nil {
			t.refuse(err.Error())
			t.showBox()
			return
		}
	}
	f.values[box.CustomID], f.boxes = value, f.boxes[1:]
	if len(f.boxes) > 0 {
		t.showBox()
		return
	}
	t.form = nil
	t.send(ctx, t.request(f.member, msg.Submit, f.id, f.values))
}
