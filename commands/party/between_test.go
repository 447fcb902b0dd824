package party_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"riposte/commands"
	"riposte/commands/internal/commandstest"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/games/fifth"
	"riposte/rules/rulestest"
)

func TestACountedItemHealsBetweenFightsInEveryGameWithItems(t *testing.T) {
	for _, sys := range commandstest.Systems {
		if sys.Verb(rules.Use) == nil {
			continue
		}
		t.Run(string(sys.ID), func(t *testing.T) {
			x := commandstest.NewTable(t).Do("admin: /setup system system:"+string(sys.ID), "alice: /sheet create name:Ilsa stats:hp=20/40", "bob: /sheet create name:Bram stats:hp=0/30",
				"gm: /party create name:Lanterns", "alice: /party join character:Ilsa", "bob: /party join character:Bram", fmt.Sprintf(commandstest.GivePotions, 2),
				"gm: /party give target:Bram kind:item name:Potion stats:\"heal=5 count=1\"")
			x.Refuse("bob: /use what:Potion", "down").Suggests("alice: /use what:", "Potion").Suggests("alice: /use target:b", "Bram")
			x.Do(`alice: /use what:pot target:Bram say:"Drink."`).Announces("Ilsa uses Potion on Bram", "Drink.", "0 → 5/30", "2 → 1")
			x.Do("gm: /use what:Potion as:Ilsa").Refuse("alice: /use what:Potion", "no Potion left")
			x.Do("gm: /combat open").Want("Ilsa hp 25", "Bram hp 5")
		})
	}
}

func TestOnlyAHealingSpellThatIsPaidForWorksBetweenFights(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party set target:Bram stats:hp=1/30")
	for _, spell := range []string{`Mend stats:"heal=4 cost=5"`, `Rite stats:"heal=7 cost=5 time=3"`, `Hum stats:"heal=4 cost=0"`, `Zap stats:"damage=4 cost=1"`} {
		x.Do("gm: /party give target:Ilsa kind:spell name:" + spell)
	}
	x.Refuse("alice: /cast spell:Hum", "costs nothing").Refuse("alice: /cast spell:Zap target:Bram", "only healing")
	x.Refuse("alice: /cast spell:Mend queue:true", "no turn").Refuse("alice: /cast spell:Mend target:Nobody", "Ilsa, Bram")
	x.Do("alice: /cast spell:Mend target:Bram").Announces("12 → 7/12", "1 → 5/30")
	x.Do("alice: /cast spell:Rite target:Bram").Announces("7 → 2/12", "5 → 12/30").Omits("Round", "shadow")
	x.Refuse("alice: /cast spell:Mend", "costs 5").Do("gm: /combat open").Want("Ilsa sp 2", "Ilsa hp 20", "Bram hp 12")
}

func TestAdvancesAreAwardedBetweenFights(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:xceptional", "gm: /party create name:Lanterns").Refuse("gm: /gm award", "Nobody is in")
	x.Do("alice: /party join character:Bruiser", "cara: /combat open", "cara: /combat end wounds:keep").Refuse("cara: /gm award", "party's GMs")
	x.Suggests("gm: /gm award target:", "Bruiser").Do("gm: /gm award").Announces("Advance", "Bruiser").Do("gm: /combat open").Want("Bruiser advances 7")
}

// TestAShortCampaign plays two fights, with loot, a check and a rest between them.
func TestAShortCampaign(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar")
	var transcript strings.Builder
	mentions := strings.NewReplacer("<@"+commandstest.UserID("gm")+">", "@gm", "<@"+commandstest.UserID("alice")+">", "@alice", "<@"+commandstest.UserID("bob")+">", "@bob", "<@"+commandstest.UserID("cara")+">", "@cara")
	for line := range strings.Lines(`gm: /party create name:"The Lanterns"
alice: /party join character:Fighter
bob: /party join character:Cleric
gm: /party gm user:cara
gm: /combat open name:"The ford"
cara: /gm add character:Goblin stats:hp=1
cara: /combat start ambush:foes
gm: /gm damage target:party amount:15 say:"The bank gives way."
cara: /wait
gm: /gm dice faces:"19 4"
alice: /attack target:Goblin
gm: /combat end wounds:keep
gm: /party give target:party kind:goods name:Gold stats:count=20
gm: /party give target:Fighter kind:item name:Tonic stats:"heal=2d4 count=2"
gm: /party give target:Fighter kind:skill name:Climbing stats:bonus=2
alice: /check what:climb against:15
alice: /use what:Tonic
bob: /cast spell:Mend target:Fighter
bob: /sheet spend character:Cleric name:Gold count:5
gm: /party rest
gm: /party show
cara: /combat open name:"The tower"
gm: /gm add character:Wolf
cara: /combat start ambush:party
gm: /gm damage target:Cleric amount:9
alice: /use what:Tonic target:Cleric
cara: /combat end wounds:keep
alice: /party show character:Fighter`) {
		line = strings.TrimSpace(line)
		fmt.Fprintf(&transcript, "=== %s\n%s\n\n", line, mentions.Replace(x.Do(line).Text()))
	}
	x.Says("Tonic heal=2d4 count=0", "Gold count=20")
	rulestest.Golden(t, "../testdata/campaign.golden", regexp.MustCompile(`\n{3,}`).ReplaceAllString(transcript.String(), "\n\n"))
}

func TestFifthEditionHealsBetweenFightsFromItsSlots(t *testing.T) {
	x := commandstest.NewTable(t)
	x.Referee = commands.New(pipeline.Config{Store: x.Store, Systems: []*rules.System{fifth.Rulebook().System}, Dice: x.Dice})
	x.Do("admin: /setup system system:5e", "gm: /party create name:Lanterns", "alice: /party join character:Cleric", "bob: /party join character:Fighter",
		"gm: /party set target:party stats:hp=0/90", "gm: /party set target:Cleric stats:hp=9/24",
		`gm: /party give target:Cleric kind:spell name:Balm stats:"level=1 heal=3 upcast=2 targets=2"`, "gm: /party give target:Cleric kind:spell name:Hum stats:heal=1",
		`gm: /party give target:Fighter kind:item name:Tonic stats:"heal=5 count=1"`)
	x.Refuse("alice: /cast spell:Hum", "costs nothing").Refuse("bob: /use what:Tonic", "down")
	x.Do("alice: /cast spell:Balm target:party slot:2").Announces("2 → 1/2", "9 → 14/24", "0 → 5/90").Omits("nitiative")
	x.Do("bob: /use what:Tonic").Announces("1 → 0", "5 → 10/90").Do(`alice: /cast spell:"Healing Word"`).Announces("4 → 3/4")
	x.Do("gm: /party rest").Announces("3/4 → 4", "1/2 → 2", "10/90 → 90")
}

func TestASpellWithNoFightAndNoPartyIsToldWhatItNeeds(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e").Refuse("alice: /cast spell:Aid", "/party create")
	x.Do("gm: /combat open", "gm: /combat end wounds:keep").Refuse("alice: /cast spell:Aid", "/party create")
}
