package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/rules"
	"riposte/rules/rulestest"
)

// A battle is a game's four heroes, played by alice, bob, cara and dan, against four foes that play themselves.
type battle struct {
	foes   []string
	rounds [3][4]string
}

var battles = map[rules.SystemID]battle{
	"tar": {[]string{"Ogre", "Bandit", "Wolf count:2"}, [3][4]string{
		{`alice: /attack target:Ogre say:"Leave the big one to me."`, "bob: /attack target:nearest", "cara: /cast spell:Spark target:Bandit", "dan: /cast spell:Bless target:Fighter"},
		{"dan: /attack target:nearest", "cara: /cast spell:Spark target:weakest", "alice: [Same again]", "bob: /attack target:Bandit"},
		{"bob: /attack target:weakest", "alice: /attack target:nearest", `dan: /cast spell:Mend target:weakest say:"Hold still."`, "cara: [Wait]"},
	}},
	"xel": {[]string{"Troll", "Bandit", "Goblin count:2"}, [3][4]string{
		{`alice: /attack target:"Goblin 1" say:"First blood is mine."`, "bob: /attack target:nearest", "cara: /attack target:Bandit", "dan: /move to:C5"},
		{"dan: /attack target:nearest", "cara: /attack target:weakest", "alice: [Same again]", "bob: /attack target:Troll mode:full"},
		{"bob: /attack target:weakest", "alice: /attack target:nearest", `dan: /use what:Poultice target:weakest say:"Hold still."`, "cara: [Same again]"},
	}},
	"alchemy": {[]string{"Golem", "Guard", "Thug count:2"}, [3][4]string{
		{`alice: /cast spell:"Stone Spikes" target:Guard say:"The floor is on our side."`, "bob: /attack target:nearest", `cara: /attack target:"Thug 1"`, "dan: /attack target:Guard"},
		{"dan: /attack target:weakest", "cara: [Same again]", "alice: /attack target:nearest", "bob: /attack target:Golem"},
		{"bob: /attack target:weakest", `alice: /use what:Tonic say:"To my health."`, "dan: [Same again]", "cara: /attack target:nearest"},
	}},
	"xceptional": {[]string{"Enforcer", "Henchman count:3"}, [3][4]string{
		{`alice: /attack target:"Henchman 1" say:"You picked the wrong street."`, "bob: /attack target:Enforcer", `cara: /wait say:"Let them come."`, "dan: /attack target:nearest"},
		{"dan: /attack target:nearest", "cara: /attack target:weakest", "alice: [Same again]", "bob: /attack target:strongest"},
		{"bob: /attack target:weakest", `alice: /attack target:nearest say:"Stay down."`, "dan: [Same again]", "cara: [Wait]"},
	}},
	"5e": {[]string{"Owlbear", "Goblin", "Orc count:2"}, [3][4]string{
		{`alice: /attack target:"Orc 1" say:"Shields up!"`, `bob: /cast spell:"Fire Bolt" target:Goblin`, `cara: /cast spell:"Guiding Bolt" target:Owlbear`, "dan: /attack target:Owlbear with:Shortbow"},
		{"dan: /attack target:nearest", `cara: /cast spell:"Sacred Flame" target:weakest`, "alice: [Same again]", `bob: /cast spell:"Magic Missile" target:Owlbear`},
		{`bob: /cast spell:"Fire Bolt" target:weakest`, "alice: /attack target:nearest", "dan: [Same again]", `cara: /cast spell:"Cure Wounds" target:weakest say:"Hold still."`},
	}},
}

var battlePlayers = []string{"alice", "bob", "cara", "dan"}

func (b battle) open(t *testing.T, sys *rules.System) *table { return b.seat(opened(t, sys.ID), sys) }

func (b battle) seat(x *table, sys *rules.System) *table {
	x.do("gm: /combat rule name:pace value:together", "gm: /map create width:12 height:7", "gm: /map paint cells:F1:F3 terrain:wall")
	for i, player := range battlePlayers {
		x.do(player + ": /join character:" + sys.Heroes[i].Name)
	}
	for _, foe := range b.foes {
		x.do("gm: /gm add at:J3:J6 character:" + foe)
	}
	return x.do("gm: /map place target:party at:B3:B6", "gm: /tactics auto:true as:foes")
}

// TestThreeRoundsTakeOneCommandARoundFromEachPlayerAndNoneFromTheGM keeps each game's transcript in testdata/together.
func TestThreeRoundsTakeOneCommandARoundFromEachPlayerAndNoneFromTheGM(t *testing.T) {
	for _, sys := range systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			b := battles[sys.ID]
			x := b.open(t, sys)
			var told transcript
			defer func() { rulestest.Golden(t, "testdata/together/"+string(sys.ID)+".golden", told.String()) }()
			told.play(x, "gm: /combat start").pings(battlePlayers...)
			if f := x.fight(); len(f.Members("party")) != 4 || len(f.Members("foes")) != 4 {
				t.Fatalf("want four against four, got %s", listed(f.State.Combatants))
			}
			for i, lines := range b.rounds {
				var posted []string
				for n, line := range lines {
					who, _, _ := strings.Cut(line, ":")
					posted = append(posted, who)
					if told.play(x.want(fmt.Sprint("round ", i+1)), line); n < len(lines)-1 {
						x.private()
					}
				}
				if slices.Sort(posted); !slices.Equal(posted, battlePlayers) {
					t.Fatalf("round %d took commands from %v", i+1, posted)
				}
				x.want(fmt.Sprint("round ", i+2), "asking nobody").pings(standing(x.fight())...)
				if post := x.last.Post; len(post.Lead) > 0 || len(post.Files) != 1 {
					t.Errorf("round %d took %d messages and %d files", i+1, len(post.Lead)+1, len(post.Files))
				}
			}
		})
	}
}

// standing lists the players whose heroes are not down.
func standing(f *rules.Fight) []string {
	return slices.DeleteFunc(slices.Clone(battlePlayers), func(player string) bool {
		return f.Of(rules.UserID(userID(player)), f.State.Combatants)[0].Down
	})
}

// A transcript is lines and their answers, message by message.
type transcript struct{ strings.Builder }

func (told *transcript) play(x *table, line string) *table {
	x.t.Helper()
	fmt.Fprintf(told, "=== %s\n", line)
	for _, m := range messages(x.do(line).last) {
		text := strings.TrimSpace(visible(m))
		for _, member := range append([]string{"gm"}, battlePlayers...) {
			text = strings.ReplaceAll(text, "<@"+userID(member)+">", "@"+member)
		}
		fmt.Fprintf(told, "--- %s\n%s\n\n", audience(x.last, m), text)
	}
	return x
}

func audience(resp commands.Response, m *commands.Message) string {
	if m == resp.Reply && !m.Public {
		return "privately"
	}
	return "to the table"
}
