package fight_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/state"
)

// fourAgainstFour plays a round in which nobody can fall, after some commands of the GM's.
func fourAgainstFour(t *testing.T, sys *rules.System, foe string, first ...string) *commandstest.Table {
	x := commandstest.Opened(t, sys.ID).Do("gm: /combat rule name:pace value:together")
	for i, player := range commandstest.BattlePlayers {
		x.Do(fmt.Sprintf("%s: /join character:%q", player, sys.Heroes[i].Name))
	}
	x.Do("gm: /gm set target:party stats:hp=900", "gm: /gm add count:4 stats:hp=900 character:"+foe, "gm: /tactics auto:true as:foes")
	x.Do(first...).Do("gm: /combat start")
	for i, player := range commandstest.BattlePlayers {
		x.Do(fmt.Sprintf(`%s: /attack target:"%s %d"`, player, foe, i+1))
	}
	return x
}

func game(id state.SystemID) *rules.System {
	for _, sys := range commandstest.Systems {
		if sys.ID == id {
			return sys
		}
	}
	return nil
}

func TestARoundIsShortAndItsWorkingOnePressAway(t *testing.T) {
	for id, most := range map[state.SystemID]int{"xel": 1400, "tar": 750, "5e": 750} {
		x := fourAgainstFour(t, game(id), "Goblin").Says("→ Goblin 1").Omits("d20", "By tactics")
		post := x.Last.Post
		if n := utf8.RuneCountInString(post.Content + post.Embeds[0].Title + post.Embeds[0].Description + post.Embeds[0].Footer.Text); n >= most {
			t.Errorf("%s: the round has %d characters:\n%s", id, n, x.Text())
		}
		if again := x.Redrawn(); again.Embeds[0].Description != post.Embeds[0].Description {
			t.Errorf("%s: drawn from the log, the round reads:\n%s", id, again.Embeds[0].Description)
		}
		x.Restart()
		x.Do("alice: [Working]").Private().Says("d20", "tactics").Omits("undone")
		x.Do("gm: /combat undo", "alice: [Working]").Private().Says("undone", "d20")
		x.Do("gm: /combat redo", "gm: /combat end wounds:heal", "gm: /combat open", "alice: [Working]").Says("d20").Omits("undone")
	}
}

func TestDetailFullBringsBackTheLongPost(t *testing.T) {
	fourAgainstFour(t, game("tar"), "Goblin", "gm: /combat rule name:detail value:full").Says("d20").Omits("[Working]")
}

func TestTheWorkingKeepsSecrets(t *testing.T) {
	x := fourAgainstFour(t, game("xel"), "Orc", "gm: /gm add character:Orc name:Lurker secret:true")
	x.Omits("Lurker").Do("alice: [Working]").Omits("Lurker").Do("gm: [Working]")
	for strings.Contains(x.Text(), "[Later]") {
		x.Do("gm: [Later]")
	}
	x.Says("Lurker: initiative")
}

func TestAPostFromAnEarlierReleaseKeepsItsWorking(t *testing.T) {
	x := fourAgainstFour(t, game("tar"), "Goblin")
	f := x.Fight()
	entry, err := x.Store.LogEntry(t.Context(), x.Place.Guild, f.ID, x.Last.Post.Number)
	commandstest.Must(t, err)
	for i := range entry.Events {
		entry.Events[i].Facts = state.Facts{}
	}
	_, m := x.Referee.NewCall(t.Context(), x.Request("gm: /status")).Draw(f, entry.Resolution, f.Public(), false, 10)
	if text := commandstest.Visible(m); !strings.Contains(text, "d20") || strings.Contains(text, "[Working]") {
		t.Errorf("it reads:\n%s", text)
	}
}

func TestADeclarationThatDefensesLeaveNoTurnForStandsOut(t *testing.T) {
	x := commandstest.Opened(t, "xel").Do("gm: /combat rule name:pace value:together", "alice: /join character:Healer", "alice: /orders defense:parry",
		"gm: /gm set target:Healer stats:hp=900", `gm: /gm add character:Orc count:2 stats:"reflex=30 strike=30 actions=1"`, "gm: /tactics auto:true as:foes",
		"gm: /gm dice faces:\"5 5 5 10 10 1 10 10 1\"", "gm: /combat start")
	x.Do(`alice: /attack target:"Orc 1" say:Hyah`).Says("⚠️ Healer's /attack did not happen: they had no action left", "handed back in /status")
	x.Do("alice: /status").Says("Hyah")
}

func TestADeclarationThatIsNotDoneSaysWhy(t *testing.T) {
	table := func(foe string) *commandstest.Table {
		return commandstest.Opened(t, "tar").Do("gm: /combat rule name:pace value:together", "alice: /join character:Fighter", "gm: /map create width:30 height:2",
			"gm: /map place target:Fighter at:A1", "gm: /gm add character:Ogre "+foe, "gm: /tactics auto:true as:foes", `gm: /gm dice faces:"1 20 19"`)
	}
	table("at:Z1").Do("gm: /combat start", "alice: /attack target:Ogre").Says("Fighter's /attack was out of range, and moving left no time for it")
	table("at:Z1").Do("gm: /combat start", "alice: /move to:P2").Says("Fighter's /move stops short")
	table("at:B1").Do("gm: /gm set target:Fighter stats:hp=1/48", "alice: /orders defense:take", "gm: /combat start", "alice: /attack target:Ogre say:Hyah").
		Says("Fighter's /attack did not happen: they fell first")
}
