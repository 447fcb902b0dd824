package console

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"pgregory.net/rapid"

	"riposte/commands/msg"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

func testScreen(color bool) (*screen, *strings.Builder) {
	out := new(strings.Builder)
	s := newScreen(out, roster{}, func() time.Time { return time.Unix(1_800_000_000, 0).UTC() })
	s.color = color
	return s, out
}

func TestMarkdownAsPlainText(t *testing.T) {
	s, _ := testScreen(false)
	for markdown, want := range map[string]string{
		"**bold** *it* _it_ __under__ `co*de*`": "bold it it under co*de*",
		"2d20kh1 (~~3~~, **20**)":               "2d20kh1 (~3~, 20)",
		"***both*** **a *b* c**":                "both a b c",
		`**Mr \*\_X\_\***`:                      "Mr *_X_*",
		"2 * 3 * 4 and snake_case_name":         "2 * 3 * 4 and snake_case_name",
		"> said\n## Head\n-# small":             "> said\nHead\nsmall",
		"```\n**kept**\n```":                    "**kept**",
		idOf("alice").Mention() + ` \<@1>`:      "@alice <@1>",
		"<t:1800086390:R>, <t:1799999700:R>":    "in 24 hours, 5 minutes ago",
		"<t:1800000000:R>":                      "a moment ago",
		"<t:1800000000:f>":                      "15 January 2027 08:00",
	} {
		if got := strings.Join(s.markdown(markdown), "\n"); got != want {
			t.Errorf("%q shows as %q, want %q", markdown, got, want)
		}
	}
}

func TestMarkdownInColor(t *testing.T) {
	s, _ := testScreen(true)
	got := s.markdown("a **b ~~c~~** __d__")[0]
	if want := "a \x1b[0;1mb \x1b[0m\x1b[0;1;2;9mc\x1b[0m \x1b[0;4md\x1b[0m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEscapedTextShowsAsItself(t *testing.T) {
	s, _ := testScreen(false)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.RuneFrom([]rune("ab1 *_~`\\<@>#-.|[]")), 1, 20, -1).Draw(t, "text")
		for _, markdown := range []string{markdown.Escape(text), "**" + markdown.Escape(text) + "**"} {
			if got := s.markdown(markdown); !slices.Equal(got, []string{text}) {
				t.Fatalf("%q shows as %q", markdown, got)
			}
		}
	})
}

func TestNoPartOfAMessageCanControlTheTerminal(t *testing.T) {
	const text = "a\x1b[2J\x1b]0;title\a\u009b31m\x9b\r\b\u202eb"
	s, out := testScreen(false)
	s.message(&msg.Message{
		Content: text + "`" + text + "`\n```\n" + text,
		Embeds: []*discordgo.MessageEmbed{{
			Title: text, Description: text,
			Fields: []*discordgo.MessageEmbedField{{Name: text, Value: text}},
			Footer: &discordgo.MessageEmbedFooter{Text: text},
		}},
		Files: []msg.File{{Name: text, Data: []byte("\x1b[2J")}, {Text: text}},
		Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{
			discordgo.Button{Label: text},
			discordgo.SelectMenu{Placeholder: text, Options: []discordgo.SelectMenuOption{{Label: text, Description: text}}},
		}}},
	}, s.members.named(text))
	if strings.ContainsAny(out.String(), "\x1b\a\u009b\r\b\u202e") || strings.Contains(out.String(), "\x9b") {
		t.Errorf("a control character got through: %q", out)
	}
}

func TestWrappingCountsColumnsAndCarriesTheStyle(t *testing.T) {
	got := wrap("🎲 ab \x1b[0;1mcd ef\x1b[0m g", 8)
	if want := []string{"🎲 ab \x1b[0;1mcd\x1b[0m", "\x1b[0;1mef\x1b[0m g"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongFileIsSavedAndOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	s, out := testScreen(false)
	first, second := strings.Repeat("one\n", 41), "\x89PNG"
	s.file(msg.File{Name: "log.md", Data: []byte(first)})
	s.file(msg.File{Name: "../log.md", Data: []byte(second)})
	s.file(msg.File{Name: "log.md", Data: []byte("short\r\n")})
	if want := "📎 Saved as log.md\n📎 Saved as log-2.md\n📎 log.md\nshort\n"; out.String() != want {
		t.Errorf("got %q, want %q", out, want)
	}
	for name, want := range map[string]string{"log.md": first, "log-2.md": second} {
		if got, err := os.ReadFile(name); err != nil || string(got) != want {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
}

func TestMembersKeepTheirIDs(t *testing.T) {
	met, ids := roster{}, map[state.UserID]bool{}
	for _, name := range []string{"a", "0a", "alice", "zzzzzzzzzzzz", "zzzzzzzzzzzzz", "zoë", "mary ann"} {
		id := met.named("@" + strings.ToUpper(name))
		if ids[id] || id != idOf(name) || met.name(id) != name {
			t.Errorf("%s is %s, who is shown as %s", name, id, met.name(id))
		}
		ids[id] = true
		if later := (roster{}).name(id); (later == name) != shortName.MatchString(name) {
			t.Errorf("on a later run, %s is shown as %s", name, later)
		}
	}
}
