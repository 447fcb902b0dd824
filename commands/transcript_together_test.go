package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

// TestThreeRoundsTakeOneCommandARoundFromEachPlayerAndNoneFromTheGM keeps each game's transcript in testdata/together.
func TestThreeRoundsTakeOneCommandARoundFromEachPlayerAndNoneFromTheGM(t *testing.T) {
	for _, sys := range commandstest.Systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			b := commandstest.Battles[sys.ID]
			x := b.Open(t, sys)
			var told transcript
			defer func() { rulestest.Golden(t, "testdata/together/"+string(sys.ID)+".golden", told.String()) }()
			told.play(x, "gm: /combat start").Pings(commandstest.BattlePlayers...)
			if f := x.Fight(); len(f.Members("party")) != 4 || len(f.Members("foes")) != 4 {
				t.Fatalf("want four against four, got %s", commandstest.Listed(f.State.Combatants))
			}
			for i, lines := range b.Rounds {
				var posted []string
				for n, line := range lines {
					who, _, _ := strings.Cut(line, ":")
					posted = append(posted, who)
					told.play(x.Want(fmt.Sprint("round ", i+1)), line)
					if n < len(lines)-1 {
						x.Private()
					}
				}
				slices.Sort(posted)
				if !slices.Equal(posted, commandstest.BattlePlayers) {
					t.Fatalf("round %d took commands from %v", i+1, posted)
				}
				x.Want(fmt.Sprint("round ", i+2), "asking nobody").Pings(standing(x.Fight())...)
				if post := x.Last.Post; len(post.Lead) > 0 || len(post.Files) != 1 {
					t.Errorf("round %d took %d messages and %d files", i+1, len(post.Lead)+1, len(post.Files))
				}
			}
		})
	}
}

// standing lists the players whose heroes are not down.
func standing(f *rules.Fight) []string {
	return slices.DeleteFunc(slices.Clone(commandstest.BattlePlayers), func(player string) bool {
		return f.Of(state.UserID(commandstest.UserID(player)), f.State.Combatants)[0].Down
	})
}

// A transcript is lines and their answers, message by message.
type transcript struct{ strings.Builder }

func (told *transcript) play(x *commandstest.Table, line string) *commandstest.Table {
	x.T.Helper()
	fmt.Fprintf(told, "=== %s\n", line)
	for _, m := range commandstest.Messages(x.Do(line).Last) {
		text := strings.TrimSpace(commandstest.Visible(m))
		for _, member := range append([]string{"gm", "eve", "finn"}, commandstest.BattlePlayers...) {
			text = strings.ReplaceAll(text, "<@"+commandstest.UserID(member)+">", "@"+member)
		}
		fmt.Fprintf(told, "--- %s\n%s\n\n", audience(x.Last, m), text)
	}
	return x
}

func audience(resp msg.Response, m *msg.Message) string {
	if m == resp.Reply && !m.Public {
		return "privately"
	}
	return "to the table"
}
