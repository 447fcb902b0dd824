package commands_test

import (
	"context"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/store"
)

// played runs a whole fight, in which a player cries out and its GM keeps a Shade secret.
func (x *table) played(gm, player, name string) *table {
	x.t.Helper()
	return x.do(gm+`: /combat open name:"`+name+`"`, player+": /join character:Fighter", gm+": /gm add character:Goblin",
		gm+": /gm add character:Ogre name:Shade secret:true", gm+": /combat start ambush:party",
		player+`: /wait say:"*Remember* `+name+`!"`, gm+": /combat end wounds:heal")
}

func TestTheLogReachesAChannelsEarlierFights(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar scope:server")
	x.played("gm", "alice", "Ford").in(3, 0).played("gm", "alice", "Cellar").in(2, 0).played("gm", "alice", "Ford 2").played("cara", "alice", "Ford")
	x.restart()
	choices := x.handle(x.request("? bob: /combat log fight:")).Choices
	if x.omits("Cellar"); len(choices) != 3 || !strings.HasPrefix(choices[1].Name, "Ford 2 · ") {
		t.Fatalf("suggested:\n%s", x.text())
	}
	first := ` /combat log fight:"` + choices[2].Name + `"`
	x.do("bob:" + first).private().says("> *Remember* Ford!").omits("Shade").do("cara:" + first).omits("Shade").do("gm:" + first).says("Shade")
	x.do("gm: /combat log").omits("Shade").do(`bob: /combat log format:json fight:"ford 2"`).says("Ford 2!")
	x.do("bob: /combat log fight:#2").says("Ford 2!")
	x.refuse("bob: /combat log fight:Ford", "fits several").refuse("gm: /combat log fight:Cellar", "no fight")
}

// forgetChannels leaves a database as the first release would have written it.
func (x *table) forgetChannels() {
	rows, err := x.backend.Scan(context.Background(), []byte("e"), []byte("f"), 100)
	must(x.t, err)
	for i := range rows {
		rows[i].Value = nil
	}
	must(x.t, x.backend.Commit(context.Background(), store.Batch{Writes: rows}))
}

func TestAFightWhoseChannelWasNotKeptIsForThoseWhoMayKnowIt(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar scope:server").played("gm", "alice", "Ford").played("gm", "alice", "Keep")
	x.forgetChannels()
	x.do("bob: /combat log fight:Ford").says("Remember* Ford").omits("Shade") // no other channel has had a fight
	x.in(3, 0).played("gm", "cara", "Cellar").played("gm", "cara", "Attic").forgetChannels()
	x.refuse("bob: /combat log fight:Ford", "no fight").do("bob: /combat log fight:Cellar")
	x.in(2, 0).refuse("bob: /combat log fight:Ford", "no fight").refuse("cara: /combat log fight:Cellar", "no fight")
	x.do("alice: /combat log fight:Ford").omits("Shade").do("gm: /combat log fight:Ford").says("Shade")
}

func TestALongStoryComesInParts(t *testing.T) {
	skipIfShort(t)
	x := skirmish(t)
	for range 5 {
		f := x.fight()
		out, err := f.System.Resolve(f.Encounter, f.Table.GM, rules.Adjust{Target: "Fighter", Amount: "1"}, x.dice, x.now)
		must(t, err)
		out.Resolution.Events = []rules.Event{{Kind: "note", Text: strings.Repeat("x", 3<<20)}}
		must(t, x.store.Commit(t.Context(), store.Change{Place: x.place, Before: f.Encounter, After: out.Encounter, Resolution: out.Resolution}))
	}
	m := x.do("bob: /combat log").last.Reply
	if len(m.Files) != 2 || m.Files[1].Name != "story-2.md" || len(m.Files[1].Data) > 8<<20 || !strings.Contains(m.Content, "part:3") {
		t.Fatalf("%s with %d files", m.Content, len(m.Files))
	}
	if m = x.do("bob: /combat log part:3").last.Reply; len(m.Files) != 1 || m.Files[0].Name != "story-3.md" || strings.Contains(m.Content, "part:") {
		t.Fatalf("%s with %d files", m.Content, len(m.Files))
	}
	x.refuse("bob: /combat log part:4", "last is part 3")
}

func TestTheEndListsThoseWhoLeft(t *testing.T) {
	x := skirmish(t).do("gm: /gm add character:Ogre name:Shade secret:true", "bob: /leave", `gm: /gm remove target:"Goblin 2"`, "gm: /gm remove target:Shade")
	x.do("gm: /combat end wounds:heal").says("Mage dealt 0 and took 0; left", "Goblin 2 dealt 0 and took 0; left").omits("Shade")
	x.do("gm: /combat log").says("Shade dealt 0 and took 0; left")
}
