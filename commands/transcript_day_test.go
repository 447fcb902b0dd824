package commands_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/store"
)

// An adventurer is a player's hero, with what it does in a round that has no other plan.
type adventurer struct{ player, name, template, race, usual string }

var adventurers = []adventurer{
	{"alice", "Grog", "Barbarian 5", "half-orc", `/attack target:nearest add:"Reckless Attack"`},
	{"bob", "Ilsa", "Paladin 5", "human", "/attack target:nearest"},
	{"cara", "Mira", "Cleric 5", "dwarf", `/cast spell:"Sacred Flame" target:nearest`},
	{"dan", "Odo", "Wizard 5", "elf", `/cast spell:"Fire Bolt" target:nearest`},
	{"eve", "Pip", "Rogue 5", "lightfoot", "/attack target:nearest"},
	{"finn", "Bram", "Fighter 5", "dragonborn", "/attack target:nearest"},
}

// A plan is what some heroes declare for one round, with "; " between a hero's commands.
type plan map[string]string

type day struct {
	*commandstest.Table
	told transcript
}

// TestAnAdventuringDay keeps its transcript in testdata/day.golden. The GM sets each fight up and ends it, and types nothing between.
func TestAnAdventuringDay(t *testing.T) {
	d := &day{Table: commandstest.NewTable(t)}
	defer func() { rulestest.Golden(t, "testdata/day.golden", d.told.String()) }()
	d.Do("admin: /setup system system:5e", "admin: /setup rule name:pace value:together", "gm: /party create name:Lanterns")
	for _, a := range adventurers {
		d.Do(fmt.Sprintf("%s: /sheet create name:%s template:%q stats:race=%s", a.player, a.name, a.template, a.race), a.player+": /party join character:"+a.name)
	}
	d.play(`dan: /cast spell:"Mage Armor"`, `cara: /cast spell:Aid target:"Odo, Pip, Mira"`)

	d.fight("Goblins on the road", []string{"gm: /map place target:party at:A3:B5", "gm: /gm add character:Goblin count:12 at:G1,H1,I1,I4,J4,K4,G8,H8,I8,J8,K8,L8"},
		plan{"Grog": "/use what:Rage; /attack target:nearest", "Mira": `/cast spell:Bless target:"Grog, Ilsa, Bram"`,
			"Odo": `/cast spell:Shatter target:"Goblin 5"`, "Pip": "/hide; /attack target:nearest", "Bram": `/use what:"Breath Weapon" target:nearest`})

	d.fight("The mage's tower", []string{`gm: /map place target:party at:"D1,D8,A4,A8,A1,E4"`, "gm: /gm add character:Mage at:J4",
		"gm: /gm add character:Guard count:4 at:I3:I6", "dan: /orders for:Counterspell answer:auto"},
		plan{"Grog": `/use what:Rage; /attack target:Mage add:"Reckless Attack"`, "Ilsa": `/attack target:Mage add:"Divine Smite"`,
			"Mira": `/cast spell:"Guiding Bolt" target:Mage`, "Odo": `/cast spell:Shatter target:"Guard 2"`, "Pip": "/attack target:Mage",
			"Bram": `/use what:"Action Surge"; /attack target:Mage`})

	d.play("gm: /party rest kind:short")
	for _, a := range adventurers {
		for d.wantsHitDie(a) {
			d.play(a.player + ": [" + a.name + ":]")
		}
	}
	d.play(`dan: /use what:"Arcane Recovery"`, "gm: /party show")

	d.fight("The dragon", []string{`gm: /map place target:party at:"D1,D8,A4,A8,L1,E4"`, `gm: /gm add character:"Young Green Dragon" at:H4`},
		plan{"Grog": "/use what:Rage; /attack target:nearest", "Ilsa": `/attack target:nearest add:"Divine Smite" slot:2`,
			"Mira": `/cast spell:"Spiritual Weapon" target:nearest; /cast spell:"Sacred Flame" target:nearest`,
			"Odo":  "/cast spell:Fireball target:nearest", "Bram": `/use what:"Action Surge"; /attack target:nearest`},
		plan{"Ilsa": `/attack target:nearest add:"Divine Smite"`, "Odo": `/cast spell:"Scorching Ray" target:nearest`,
			"Mira": `/cast spell:"Spiritual Weapon" target:nearest; /cast spell:"Sacred Flame" target:nearest`,
			"Bram": `/use what:"Second Wind"; /attack target:nearest`})
	d.play("gm: /party rest")
}

func (d *day) play(lines ...string) {
	d.T.Helper()
	for _, line := range lines {
		d.told.play(d.Table, line)
	}
}

func (d *day) wantsHitDie(a adventurer) bool {
	sys := d.Fight().System
	own, err := d.Store.Sheets(d.T.Context(), store.Collection{Guild: d.Place.Guild, Owner: state.UserID(commandstest.UserID(a.player)), System: sys.ID})
	commandstest.Must(d.T, err)
	return sys.WantsRestDie(own[0].Sheet)
}

// fight plays one to its end. Each round takes one turn at the keyboard from each player who is awaited, and asks nobody anything.
func (d *day) fight(name string, setUp []string, plans ...plan) {
	d.T.Helper()
	d.Do(fmt.Sprintf("gm: /combat open name:%q", name), "gm: /map create width:12 height:8").Do(setUp...).Do("gm: /tactics auto:true as:foes")
	d.play("gm: /combat start")
	for round := 1; !d.Fight().Decided(); round++ {
		if round > 10 {
			d.T.Fatalf("%s does not end", name)
		}
		awaited := d.Want(fmt.Sprint("round ", round), "asking nobody").Fight().Awaited()
		for _, a := range adventurers {
			if !slices.ContainsFunc(awaited, func(c *state.Combatant) bool { return c.Name == a.name }) {
				continue
			}
			commands := a.usual
			if round <= len(plans) {
				commands = cmp.Or(plans[round-1][a.name], a.usual)
			}
			if fallen := d.dying(); a.name == "Mira" && fallen != "" && d.Fight().Int(d.Who("Mira"), "slots1") > 0 {
				commands = `/cast spell:"Healing Word" target:` + fallen + "; " + a.usual
			}
			for command := range strings.SplitSeq(commands, "; ") {
				d.play(a.player + ": " + command)
			}
		}
	}
	if !slices.ContainsFunc(d.Fight().Members(state.PartySide), (*state.Combatant).Able) {
		d.T.Fatalf("the party has lost %s", name)
	}
	ending, _, _ := strings.Cut(d.Do("gm: /combat end wounds:keep").Text(), "# "+name) // where the story's file begins
	fmt.Fprintf(&d.told, "=== gm: /combat end wounds:keep\n--- to the table\n%s\n\n", strings.TrimSpace(ending))
}

func (d *day) dying() string {
	for _, c := range d.Fight().Members(state.PartySide) {
		if c.Is(state.Dying) {
			return c.Name
		}
	}
	return ""
}
