package fight_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

func TestTheLogReachesAChannelsEarlierFights(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar scope:server")
	x.Played("gm", "alice", "Ford").In(3, 0).Played("gm", "alice", "Cellar").In(2, 0).Played("gm", "alice", "Ford 2").Played("cara", "alice", "Ford")
	x.Restart()
	choices := x.Handle(x.Request("? bob: /combat log fight:")).Choices
	x.Omits("Cellar")
	if len(choices) != 3 || !strings.HasPrefix(choices[1].Name, "Ford 2 · ") {
		t.Fatalf("suggested:\n%s", x.Text())
	}
	first := ` /combat log fight:"` + choices[2].Name + `"`
	x.Do("bob:" + first).Private().Says("> *Remember* Ford!").Omits("Shade").Do("cara:" + first).Omits("Shade").Do("gm:" + first).Says("Shade")
	x.Do("gm: /combat log").Omits("Shade").Do(`bob: /combat log format:json fight:"ford 2"`).Says("Ford 2!")
	x.Do("bob: /combat log fight:#2").Says("Ford 2!")
	x.Refuse("bob: /combat log fight:Ford", "fits several").Refuse("gm: /combat log fight:Cellar", "no fight")
}

func TestAFightWhoseChannelWasNotKeptIsForThoseWhoMayKnowIt(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar scope:server").Played("gm", "alice", "Ford").Played("gm", "alice", "Keep")
	x.ForgetChannels()
	x.Do("bob: /combat log fight:Ford").Says("Remember* Ford").Omits("Shade") // no other channel has had a fight
	x.In(3, 0).Played("gm", "cara", "Cellar").Played("gm", "cara", "Attic").ForgetChannels()
	x.Refuse("bob: /combat log fight:Ford", "no fight").Do("bob: /combat log fight:Cellar")
	x.In(2, 0).Refuse("bob: /combat log fight:Ford", "no fight").Refuse("cara: /combat log fight:Cellar", "no fight")
	x.Do("alice: /combat log fight:Ford").Omits("Shade").Do("gm: /combat log fight:Ford").Says("Shade")
}

func TestALongStoryComesInParts(t *testing.T) {
	commandstest.SkipIfShort(t)
	x := commandstest.Skirmish(t)
	for range 5 {
		f := x.Fight()
		out, err := play.Resolve(f.System, f.Encounter, f.Table.GM, actions.Adjust{Target: "Fighter", Amount: "1"}, x.Dice, x.Now)
		commandstest.Must(t, err)
		out.Resolution.Events = []state.Event{{Kind: "note", Text: strings.Repeat("x", 3<<20)}}
		commandstest.Must(t, x.Store.Commit(t.Context(), store.Change{Place: x.Place, Before: f.Encounter, After: out.Encounter, Resolution: out.Resolution}))
	}
	m := x.Do("bob: /combat log").Last.Reply
	if len(m.Files) != 2 || m.Files[1].Name != "story-2.md" || len(m.Files[1].Data) > 8<<20 || !strings.Contains(m.Content, "part:3") {
		t.Fatalf("%s with %d files", m.Content, len(m.Files))
	}
	m = x.Do("bob: /combat log part:3").Last.Reply
	if len(m.Files) != 1 || m.Files[0].Name != "story-3.md" || strings.Contains(m.Content, "part:") {
		t.Fatalf("%s with %d files", m.Content, len(m.Files))
	}
	x.Refuse("bob: /combat log part:4", "last is part 3")
}

func TestTheEndListsThoseWhoLeft(t *testing.T) {
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Ogre name:Shade secret:true", "bob: /leave", `gm: /gm remove target:"Goblin 2"`, "gm: /gm remove target:Shade")
	x.Do("gm: /combat end wounds:heal").Says("Mage dealt 0 and took 0; left", "Goblin 2 dealt 0 and took 0; left").Omits("Shade")
	x.Do("gm: /combat log").Says("Shade dealt 0 and took 0; left")
}
