package fight_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/internal/commandstest"
	"riposte/commands/menu"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
)

// eachTable opens a fight of three against three in each game, at each pace, with a map and without.
func eachTable(t *testing.T, test func(*testing.T, *commandstest.Table)) {
	for _, sys := range commandstest.Systems {
		for i := range 4 {
			pace, mapped := []string{"turns", "together"}[i/2], i%2 == 1
			t.Run(fmt.Sprint(sys.ID, "/", pace, "/", mapped), func(t *testing.T) {
				t.Parallel()
				x := commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, uint64(i)).WithoutPictures()
				x.Do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", "gm: /combat rule name:pace value:"+pace)
				for j, player := range commandstest.Players {
					x.Do(player+": [Join]", player+": <"+sys.Heroes[(i+j)%len(sys.Heroes)].Name+">", fmt.Sprintf("gm: /gm add character:%q", sys.Foes[j%len(sys.Foes)].Name))
				}
				if mapped {
					x.Do("gm: /map create width:8 height:5", "gm: /map paint cells:D1:D3 terrain:wall", "gm: /map place target:party at:A1:A3", "gm: /map place target:foes at:H1:H3")
				}
				test(t, x.Do("gm: [Start]"))
			})
		}
	}
}

func TestAWholeFightNeedsNoTyping(t *testing.T) {
	commandstest.SkipIfShort(t)
	eachTable(t, func(t *testing.T, x *commandstest.Table) {
		x.Do("gm: /tactics auto:true as:foes")
		commandstest.NewThumbs(x, 0).Play(1500)
		if !x.Fight().Decided() {
			t.Errorf("the fight is undecided in round %d", x.Fight().State.Round)
		}
	})
}

func TestEveryLegalActionIsWithinFourPresses(t *testing.T) {
	commandstest.SkipIfShort(t)
	eachTable(t, func(t *testing.T, x *commandstest.Table) {
		for th, looks := commandstest.NewThumbs(x, 0), 0; looks < 4 && !x.Fight().Decided(); looks++ {
			if f := x.Fight(); !play.WaitsForGM(f) {
				checkReach(t, f, f.Awaited()[0], x.Public)
			}
			th.Play(6)
		}
	})
}

// checkReach tries every way through the menus. Each action at the end of one must be accepted, and each legal one be found.
func checkReach(t *testing.T, f *rules.Fight, c *state.Combatant, public []discordgo.MessageComponent) {
	user, reached, tried := f.Controller(c), map[string]bool{}, map[menu.ID]bool{}
	key := func(act play.TypedDeed) string { return fmt.Sprint(act.Verb, act.Args) }
	for depth, offered := 1, commandstest.ControlsOf(public); depth <= 4; depth++ {
		var next []commandstest.Control
		for _, control := range offered {
			id, err := menu.ParseID(control.ID)
			commandstest.Must(t, err)
			id = id.Choosing(control.Picked)
			if id.Kind != menu.Turn || tried[id] || slices.Contains(toggles, control.Label) || depth == 4 && opensScreen(id) {
				continue
			}
			tried[id] = true
			switch result, err := menu.Follow(f, user, id); {
			case result.Screen != nil:
				next = append(next, commandstest.ControlsOf(result.Screen.Components)...)
			case depth > 1 && (err != nil || play.DryRun(f, user, result.Deed) != nil):
				t.Fatalf("%s is offered %s, which is refused: %+v %v", c, control.Label, result.Deed, cmp.Or(err, play.DryRun(f, user, result.Deed)))
			case err == nil && slices.Equal(result.Deed.Actors, []state.ID{c.ID}):
				reached[key(play.AsTyped(f, c, result.Deed.Choice))] = true
			}
		}
		offered = next
	}
	for _, verb := range f.System.Verbs {
		for _, choice := range play.MenuChoices(f, c, verb.Name) {
			if f.State.Question != nil && choice.Target == c.ID { // a reaction's button leaves its target unsaid
				choice.Target = 0
			}
			if e, _ := c.Entry(choice.Entry); e.IsArea() && verb.AimsAreas() && !c.At.IsZero() { // only its best few aims are offered
				if aims := f.Aims(c, choice); len(aims) > 0 && f.IsLegal(c, aims[0].Choice) && !reached[key(play.AsTyped(f, c, aims[0].Choice))] {
					t.Errorf("%s cannot reach the best aim of %s", c, e.Name)
				}
			} else if act := play.AsTyped(f, c, choice); !reached[key(act)] && (choice.Square != c.At || c.At.IsZero()) {
				t.Errorf("%s cannot reach %+v", c, act)
			}
		}
	}
}

// opensScreen spares drawing the many thousand screens that only a fifth press would use.
func opensScreen(id menu.ID) bool { return strings.HasPrefix(id.Detail, "s,") }

// toggles only multiply the ways to the same actions.
var toggles = []string{"Narrate", "With narration", "Until it falls"}
