package commandstest

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
)

// Messages lists every message of a response.
func Messages(resp msg.Response) (all []*msg.Message) {
	if resp.Post != nil {
		for _, m := range resp.Post.Lead {
			all = append(all, &m)
		}
		all = append(all, &resp.Post.Message)
	}
	for i := range resp.Lead {
		all = append(all, &resp.Lead[i])
	}
	if resp.Reply != nil {
		all = append(all, resp.Reply)
	}
	if resp.Whisper != nil {
		all = append(all, resp.Whisper)
	}
	return all
}

// Visible is what a reader of a message sees, attached text included, without Markdown's bold and escapes.
func Visible(m *msg.Message) string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.Title, e.Description)
		if e.Footer != nil {
			parts = append(parts, e.Footer.Text)
		}
	}
	for _, row := range m.Components {
		var labels []string
		for _, component := range row.(discordgo.ActionsRow).Components {
			switch component := component.(type) {
			case discordgo.Button:
				labels = append(labels, "["+component.Label+"]")
			case discordgo.SelectMenu:
				for _, o := range component.Options {
					labels = append(labels, "<"+o.Label+": "+o.Description+">")
				}
			}
		}
		parts = append(parts, strings.Join(labels, " "))
	}
	for _, file := range m.Files {
		parts = append(parts, file.Text)
		if file.Text == "" {
			parts = append(parts, string(file.Data))
		}
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.NewReplacer("**", "", `\`, "").Replace(strings.Join(parts, "\n"))
}

// formatted matches what Discord's client counts, and stops drawing at the 200th of.
var formatted = regexp.MustCompile("\\*\\*[^*]+\\*\\*|\\*[^*]+\\*|`[^`]+`|~~.+?~~|__.+?__|\\|\\|.+?\\|\\||<[@#t/][^>]+>|[🌀-🫿☀-➿⏩-⏺▶▫]")

var plainID = regexp.MustCompile(`^[ -~]{1,100}$`)

// checkID holds a custom id, or an option's value, to Discord's length. Any name that is not ASCII shows if it gets into one.
func checkID(t testing.TB, id string) {
	t.Helper()
	if !plainID.MatchString(id) {
		t.Fatalf("the id %q is too long, or holds a user's words", id)
	}
}

func checkLimits(t testing.TB, m *msg.Message) {
	t.Helper()
	total := 0
	within := func(what, text string, most int) {
		t.Helper()
		if n := utf8.RuneCountInString(text); n > most {
			t.Fatalf("%s has %d characters, over %d: %.300s", what, n, most, text)
		} else if n > 200 && len(formatted.FindAllStringIndex(text, 200)) == 200 {
			t.Fatalf("%s has too many formatted elements to be drawn: %.300s", what, text)
		}
	}
	within("the content", m.Content, 2000)
	for _, e := range m.Embeds {
		within("a title", e.Title, 256)
		within("a description", e.Description, 4096)
		total += utf8.RuneCountInString(e.Title + e.Description)
		if e.Footer != nil {
			total += utf8.RuneCountInString(e.Footer.Text)
		}
	}
	ids := map[string]bool{}
	for _, row := range m.Components {
		for _, component := range row.(discordgo.ActionsRow).Components {
			var id string
			switch c := component.(type) {
			case discordgo.Button:
				within("a label", c.Label, 80)
				id = c.CustomID
			case discordgo.SelectMenu:
				id = c.CustomID
				if len(c.Options) == 0 || len(c.Options) > 25 {
					t.Fatalf("a menu has %d options", len(c.Options))
				}
				for _, o := range c.Options {
					within("an option's label", o.Label, 100)
					within("an option's description", o.Description, 100)
					checkID(t, o.Value)
					if o.Label == "" || ids[id+o.Value] {
						t.Fatalf("the option %q has no label, or is repeated", o.Value)
					}
					ids[id+o.Value] = true
				}
			}
			checkID(t, id)
			if ids[id] {
				t.Fatalf("the custom id %q is repeated", id)
			}
			ids[id] = true
		}
	}
	if total > 6000 || len(m.Embeds) > 10 || len(m.Components) > 5 || len(m.Pings) > 100 || len(m.Files) > 10 || m.Content == "" && len(m.Embeds)+len(m.Files) == 0 {
		t.Fatalf("the message is empty, or has too many embedded characters, rows, pings or files: %.300s", Visible(m))
	}
}
