package discordtest

import (
	"net/http"
	"slices"
	"strings"
)

// filters are what makes Discord refuse a whole message.
type filters struct {
	texts []string
	files *Fault
}

// Ways for an upload to be refused.
var (
	FilteredFile = Fault{Status: http.StatusBadRequest, Code: 20009}
	FileTooLarge = Fault{Status: http.StatusRequestEntityTooLarge, Code: 40005}
)

// BlockText refuses every message that shows a text, as for a blocked link.
func (d *Discord) BlockText(text string) {
	defer d.lock()()
	d.filters.texts = append(d.filters.texts, text)
}

// BlockFiles refuses every message that has an upload.
func (d *Discord) BlockFiles(f Fault) {
	defer d.lock()()
	d.filters.files = &f
}

func (d *Discord) filter(data draft) error {
	if d.filters.files != nil && len(data.files) > 0 {
		return *d.filters.files
	}
	m := Message{Embeds: data.Embeds, Components: data.Components}
	if data.Content != nil {
		m.Content = *data.Content
	}
	if slices.ContainsFunc(d.filters.texts, func(text string) bool { return strings.Contains(m.Text(), text) }) {
		return Fault{Status: http.StatusBadRequest, Code: 240000}
	}
	return nil
}
