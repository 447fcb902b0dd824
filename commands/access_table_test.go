package commands_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
	"riposte/rules/state"
)

// The members at the table of lanterns. The co-GM is cara, alice owns Ilsa, bob is another player, and dan is a stranger.
const (
	everybody = "gm cara alice bob dan admin"
	gms       = "gm cara"
)

// A setting brings the party to where a command can be used.
type setting func(*commandstest.Table)

func betweenFights(x *commandstest.Table) {
	x.Do(`gm: /party give target:Ilsa kind:item name:Potion stats:"heal=5 count=2"`, `gm: /party give target:Ilsa kind:spell name:Mend stats:"heal=5 cost=1"`)
}

func inAFight(x *commandstest.Table) {
	x.Do("gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start ambush:foes")
}

func whileDeclaring(x *commandstest.Table) {
	inAFight(x)
	x.Do("gm: /combat rule name:pace value:together")
}

// withAScene has the GM keep one, and every file be its export.
func withAScene(x *commandstest.Table) {
	inAFight(x)
	x.File = x.Do("gm: /scene save name:Den", "gm: /scene export").Last.Reply.Files[0].Data
}

func inFifthEdition(x *commandstest.Table) { x.In(3, 2).Do("admin: /setup system system:5e") }

func withAPortrait(x *commandstest.Table) { x.GivePortrait("alice", "Ilsa") }

func onAMap(x *commandstest.Table) {
	withAPortrait(x) // every file is then a picture
	inAFight(x)
	x.Do("gm: /map create width:4 height:4")
}

func withAGMRole(x *commandstest.Table) {
	x.Roles = map[string][]string{"dan": {"77"}}
	x.Do("admin: /setup gm role:77").In(3, 2)
}

func withAGame(x *commandstest.Table) {
	withAGMRole(x)
	x.File = []byte("name: Ours\nextends: tar")
	x.Do("admin: /game import")
}

// access has a row for each command that the first release lacked, and for each new use of an old one.
var access = []struct {
	line    string
	where   setting
	allowed string
}{
	{"/party create name:Moths", withAGMRole, "dan admin"},
	{"/game import", withAGame, "dan admin"},
	{"/game export name:ours", withAGame, "dan admin"},
	{"/game list", withAGame, "dan admin"},
	{"/game delete name:ours", withAGame, "dan admin"},
	{"/lookup name:attack", betweenFights, everybody},
	{"/do action:use what:Potion as:Ilsa", betweenFights, gms + " alice"},
	{"/party join character:Ranger", betweenFights, everybody},
	{"/party leave character:Ilsa", betweenFights, "alice"},
	{"/party show", betweenFights, everybody},
	{"/party show character:Ilsa", betweenFights, gms + " alice"},
	{"/party give target:Ilsa kind:goods name:Gold stats:count=9", betweenFights, gms},
	{"/party set target:Ilsa stats:str=9", betweenFights, gms},
	{"/party rest", betweenFights, gms},
	{"/party gm user:dan", betweenFights, gms},
	{"/party disband", betweenFights, gms + " admin"},
	{"/sheet spend character:Ilsa name:Potion", betweenFights, "alice"},
	{"/use what:Potion as:Ilsa", betweenFights, gms + " alice"},
	{"/cast spell:Mend as:Ilsa", betweenFights, gms + " alice"},

	{"/say text:Hi as:Ilsa", betweenFights, gms + " alice"},
	{"/say text:Hi as:narrator", betweenFights, gms},
	{"/say text:Hi as:Ogre", inAFight, gms},
	{"/check what:str as:Ilsa", betweenFights, gms + " alice"},
	{"/check what:str as:party", betweenFights, gms},
	{"/check what:str as:Ilsa", inAFight, gms + " alice"},
	{"/check what:str as:Ilsa ask:true", inAFight, gms},
	{"/map picture file:1", onAMap, gms},
	{"/sheet portrait character:Ilsa remove:true", withAPortrait, "alice"},
	{"/sheet paste", inFifthEdition, everybody},
	{"/gm change target:Ilsa name:Wolf", inAFight, gms},
	{"/waiting", inAFight, everybody},

	{"/combat foes", inAFight, gms},
	{"/combat play", whileDeclaring, gms},
	{"/combat simulate fights:10", inAFight, gms},
	{"/tactics as:Ilsa", inAFight, gms + " alice"},
	{"/tactics as:Ogre auto:true", inAFight, gms},

	{"/scene save name:Lair", inAFight, gms},
	{"/scene list", withAScene, everybody},
	{"/scene show name:Den", withAScene, "gm"},
	{"/scene export name:Den", withAScene, "gm"},
	{"/scene delete name:Den", withAScene, "gm"},
	{"/scene import", withAScene, everybody},

	{"/privacy export", inAFight, everybody},
	{"/privacy erase", inAFight, everybody},
	{"/privacy erase scope:server", inAFight, "admin"},
}

func TestEveryNewCommandIsHeldToWhoMayUseIt(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, row := range access {
		t.Run(row.line, func(t *testing.T) {
			t.Parallel()
			var x *commandstest.Table
			for who := range strings.FieldsSeq(everybody) {
				if x == nil {
					x = commandstest.Lanterns(t).Do("gm: /party gm user:cara")
					row.where(x)
				}
				if line := who + ": " + row.line; slices.Contains(strings.Fields(row.allowed), who) {
					x.Do(line)
					x = nil // it may have changed what the next would meet
				} else {
					x.Refuse(line, "")
				}
			}
		})
	}
}

// released are the first release's commands, but for the games' verbs, which all go by one rule.
const released = `join, leave, orders, status, roll, help,
	sheet create, sheet set, sheet add, sheet drop, sheet show, sheet list, sheet rest, sheet delete, sheet import, sheet export,
	combat open, combat start, combat next, combat round, combat undo, combat redo, combat pause, combat resume, combat timers,
	combat rule, combat handover, combat log, combat export, combat end,
	gm add, gm remove, gm reveal, gm control, gm initiative, gm damage, gm heal, gm set, gm effect, gm clear, gm dice,
	map create, map place, map paint, map delete, map show, setup system, setup rule, setup timers, setup gm, setup show`

func TestEveryNewCommandHasARowInTheAccessTable(t *testing.T) {
	covered := strings.Split(strings.Join(strings.Fields(released), " "), ", ")
	for _, row := range access {
		covered = append(covered, strings.TrimSpace(commandstest.Option.ReplaceAllString(row.line[1:], "")))
	}
	for _, cmd := range commandstest.Runnable() {
		isVerb := func(sys *rules.System) bool {
			return sys.Verb(state.VerbName(strings.TrimPrefix(cmd.Name, "gm "))) != nil
		}
		if !slices.Contains(covered, cmd.Name) && !slices.ContainsFunc(commandstest.Systems, isVerb) {
			t.Errorf("/%s has no row in access", cmd.Name)
		}
	}
}
