package commands_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/rules"
)

// The members at the table of lanterns. The co-GM is cara, alice owns Ilsa, bob is another player, and dan is a stranger.
const (
	everybody = "gm cara alice bob dan admin"
	gms       = "gm cara"
)

// A setting brings the party to where a command can be used.
type setting func(*table)

func betweenFights(x *table) {
	x.do(`gm: /party give target:Ilsa kind:item name:Potion stats:"heal=5 count=2"`, `gm: /party give target:Ilsa kind:spell name:Mend stats:"heal=5 cost=1"`)
}

func inAFight(x *table) {
	x.do("gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start ambush:foes")
}

func whileDeclaring(x *table) {
	inAFight(x)
	x.do("gm: /combat rule name:pace value:together")
}

// withAScene has the GM keep one, and every file be its export.
func withAScene(x *table) {
	inAFight(x)
	x.file = x.do("gm: /scene save name:Den", "gm: /scene export").last.Reply.Files[0].Data
}

func withAPortrait(x *table) { x.givePortrait("alice", "Ilsa") }

func withAGMRole(x *table) {
	x.roles = map[string][]string{"dan": {"77"}}
	x.do("admin: /setup gm role:77").in(3, 2)
}

// access has a row for each command that the first release lacked, and for each new use of an old one.
var access = []struct {
	line    string
	where   setting
	allowed string
}{
	{"/party create name:Moths", withAGMRole, "dan admin"},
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
	{"/sheet portrait character:Ilsa remove:true", withAPortrait, "alice"},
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
	skipIfShort(t)
	for _, row := range access {
		t.Run(row.line, func(t *testing.T) {
			t.Parallel()
			var x *table
			for who := range strings.FieldsSeq(everybody) {
				if x == nil {
					x = lanterns(t).do("gm: /party gm user:cara")
					row.where(x)
				}
				if line := who + ": " + row.line; slices.Contains(strings.Fields(row.allowed), who) {
					x.do(line)
					x = nil // it may have changed what the next would meet
				} else {
					x.refuse(line, "")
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
		covered = append(covered, strings.TrimSpace(option.ReplaceAllString(row.line[1:], "")))
	}
	for _, cmd := range runnable() {
		isVerb := func(sys *rules.System) bool {
			return sys.Verb(rules.VerbName(strings.TrimPrefix(cmd.Name, "gm "))) != nil
		}
		if !slices.Contains(covered, cmd.Name) && !slices.ContainsFunc(systems, isVerb) {
			t.Errorf("/%s has no row in access", cmd.Name)
		}
	}
}
