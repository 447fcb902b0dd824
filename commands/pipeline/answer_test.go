package pipeline_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

func horde(t *testing.T) *commandstest.Table {
	t.Helper()
	return commandstest.Opened(t, "tar").Do("gm: /combat rule name:detail value:full", `alice: /sheet create name:Wall stats:"hp=9000 dc=1"`, "alice: /join", "gm: /gm add character:Goblin count:99",
		"gm: /map create width:12 height:12", "gm: /map place target:Wall at:L12", "gm: /combat start ambush:foes")
}

func TestOnlyAPostsLastMessageCallsOnAnyone(t *testing.T) {
	x := horde(t).Do("gm: /attack as:foes target:Wall").Pings("alice").Says("Goblin 1 attacks", "Goblin 99 attacks").Omits("attached file")
	post := x.Last.Post
	if len(post.Lead) < 2 || len(post.Components) == 0 {
		t.Fatalf("%d earlier messages, and %d rows of buttons", len(post.Lead), len(post.Components))
	}
	again, err := x.Referee.Redraw(t.Context(), store.Unsent{Post: post.ID, Place: x.Place, Fight: x.Fight().ID, Number: post.Number})
	commandstest.Must(t, err)
	if commandstest.AsJSON(again.Lead) != commandstest.AsJSON(post.Lead) {
		t.Error("a delayed post is cut elsewhere")
	}
	for _, m := range post.Lead {
		if m.Content != "" || len(m.Pings)+len(m.Components)+len(m.Files) > 0 {
			t.Errorf("an earlier message has more than embeds: %.200s", commandstest.Visible(&m))
		}
	}
}

func TestATrackerOfAHundredShowsEveryone(t *testing.T) {
	m := horde(t).Tracker()
	for i := range 99 {
		if name := fmt.Sprintf("▶️ Goblin %d\n", i+1); m.Files != nil || !strings.Contains(commandstest.Visible(m), name) {
			t.Fatalf("no %s in:\n%s", name, commandstest.Visible(m))
		}
	}
}

func TestNamesOfEmojiAreDrawnEverywhere(t *testing.T) {
	x, dragons := commandstest.Opened(t, "tar"), strings.Repeat("🐉", 30)
	for i := range 12 {
		x.Do(fmt.Sprintf("p%d: /sheet create name:%s%[1]d stats:hp=9", i, dragons), fmt.Sprintf("p%d: /join", i))
	}
	x.Do("gm: /gm add character:Goblin count:12 name:"+dragons[4:], "gm: /combat start ambush:party")
	if post := x.Last.Post; strings.Count(post.Content, "<@") != 12 {
		t.Errorf("not everyone is called: %s", post.Content)
	}
	x.Refuse("p0: /attack target:🐉", "several").Do("gm: /status", "p0: [Attack]", "gm: /combat end wounds:heal").Tracker()
}

func TestAFloodIsTenMessagesWithOneMap(t *testing.T) {
	x := horde(t)
	f := x.Fight()
	out, err := play.Resolve(f.System, f.Encounter, f.Table.GM, play.TypedDeed{Verb: "attack", As: "foes", Args: state.Args{rules.Target: "Wall"}}, x.Dice, x.Now)
	commandstest.Must(t, err)
	r := out.Resolution
	r.Events, r.Mapped = slices.Repeat(r.Events, 10), true
	commandstest.Must(t, x.Store.Commit(t.Context(), store.Change{Place: x.Place, Before: f.Encounter, After: out.Encounter, Resolution: r}))
	post, err := x.Referee.Redraw(t.Context(), store.Unsent{Place: x.Place, Fight: f.ID, Number: r.Number})
	commandstest.Must(t, err)
	x.Received(msg.Response{Post: post})
	x.Pings("alice").Says("Goblin 99 dealt", "Wall dealt 0 and took", "attached file")
	if len(post.Lead) != 9 || len(post.Files) != 2 || post.Embeds[len(post.Embeds)-1].Image == nil || bytes.Count(post.Files[1].Data, []byte("attacks Wall")) != 990 {
		t.Errorf("%d earlier messages, and %d files", len(post.Lead), len(post.Files))
	}
}
