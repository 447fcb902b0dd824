package commands_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/rules"
	"riposte/store"
)

func horde(t *testing.T) *table {
	t.Helper()
	return opened(t, "tar").do(`alice: /sheet create name:Wall stats:"hp=9000 dc=1"`, "alice: /join", "gm: /gm add character:Goblin count:99",
		"gm: /map create width:12 height:12", "gm: /map place target:Wall at:L12", "gm: /combat start ambush:foes")
}

func TestOnlyAPostsLastMessageCallsOnAnyone(t *testing.T) {
	x := horde(t).do("gm: /attack as:foes target:Wall").pings("alice").says("Goblin 1 attacks", "Goblin 99 attacks").omits("attached file")
	post := x.last.Post
	if len(post.Lead) < 2 || len(post.Components) == 0 {
		t.Fatalf("%d earlier messages, and %d rows of buttons", len(post.Lead), len(post.Components))
	}
	again, err := x.referee.Redraw(t.Context(), store.Unsent{Post: post.ID, Place: x.place, Fight: x.fight().ID, Number: post.Number})
	if must(t, err); asJSON(again.Lead) != asJSON(post.Lead) {
		t.Error("a delayed post is cut elsewhere")
	}
	for _, m := range post.Lead {
		if m.Content != "" || len(m.Pings)+len(m.Components)+len(m.Files) > 0 {
			t.Errorf("an earlier message has more than embeds: %.200s", visible(&m))
		}
	}
}

func TestATrackerOfAHundredShowsEveryone(t *testing.T) {
	m := horde(t).tracker()
	for i := range 99 {
		if name := fmt.Sprintf("▶️ Goblin %d\n", i+1); m.Files != nil || !strings.Contains(visible(m), name) {
			t.Fatalf("no %s in:\n%s", name, visible(m))
		}
	}
}

func TestNamesOfEmojiAreDrawnEverywhere(t *testing.T) {
	x, dragons := opened(t, "tar"), strings.Repeat("🐉", 30)
	for i := range 12 {
		x.do(fmt.Sprintf("p%d: /sheet create name:%s%[1]d stats:hp=9", i, dragons), fmt.Sprintf("p%d: /join", i))
	}
	x.do("gm: /gm add character:Goblin count:12 name:"+dragons[4:], "gm: /combat start ambush:party")
	if post := x.last.Post; strings.Count(post.Content, "<@") != 12 {
		t.Errorf("not everyone is called: %s", post.Content)
	}
	x.refuse("p0: /attack target:🐉", "several").do("gm: /status", "p0: [Attack]", "gm: /combat end wounds:heal").tracker()
}

func TestAFloodIsTenMessagesWithOneMap(t *testing.T) {
	x := horde(t)
	f := x.fight()
	out, err := f.System.Resolve(f.Encounter, f.Table.GM, rules.Act{Verb: "attack", As: "foes", Args: rules.Args{rules.Target: "Wall"}}, x.dice, x.now)
	must(t, err)
	r := out.Resolution
	r.Events, r.Mapped = slices.Repeat(r.Events, 10), true
	must(t, x.store.Commit(t.Context(), store.Change{Place: x.place, Before: f.Encounter, After: out.Encounter, Resolution: r}))
	post, err := x.referee.Redraw(t.Context(), store.Unsent{Place: x.place, Fight: f.ID, Number: r.Number})
	must(t, err)
	x.received(commands.Response{Post: post})
	x.pings("alice").says("Goblin 99 dealt", "Wall dealt 0 and took", "attached file")
	if len(post.Lead) != 9 || len(post.Files) != 2 || post.Embeds[len(post.Embeds)-1].Image == nil || bytes.Count(post.Files[1].Data, []byte("attacks Wall")) != 990 {
		t.Errorf("%d earlier messages, and %d files", len(post.Lead), len(post.Files))
	}
}
