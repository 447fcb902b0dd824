package commands_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
	"riposte/commands/menu"
	"riposte/rules"
)

// A control is a button, or one choice of a menu.
type control struct{ label, id, picked string }

func controlsOf(rows []discordgo.MessageComponent) (all []control) {
	for _, row := range rows {
		for _, component := range row.(discordgo.ActionsRow).Components {
			switch c := component.(type) {
			case discordgo.Button:
				all = append(all, control{c.Label, c.CustomID, ""})
			case discordgo.SelectMenu:
				for _, o := range c.Options {
					all = append(all, control{o.Label, c.CustomID, o.Value})
				}
			}
		}
	}
	return all
}

// thumbs plays by random presses.
type thumbs struct {
	*table
	*rand.Rand
	send func(who string, req commands.Request) commands.Response
}

func newThumbs(x *table, seed uint64) *thumbs {
	return &thumbs{x, rand.New(rand.NewPCG(seed, 1)), func(_ string, req commands.Request) commands.Response { return x.handle(req) }}
}

func memberOf(f *rules.Fight, c *rules.Combatant) string {
	if i := slices.IndexFunc(players, func(p string) bool { return userID(p) == string(f.Controller(c)) }); i >= 0 {
		return players[i]
	}
	return "gm"
}

// play presses for whoever is awaited, so many times or until the fight is decided.
func (th *thumbs) play(tries int) {
	th.t.Helper()
	for f := th.fight(); tries > 0 && !f.Decided(); f, tries = th.fight(), tries-1 {
		if awaited := f.Awaited(); f.WaitsForGM() {
			th.do("gm: [Play the round]")
		} else {
			th.pressThrough(memberOf(f, awaited[th.IntN(len(awaited))]))
		}
	}
}

// pressThrough starts at the newest public buttons, and follows private menus and forms to their end.
// A public button may be refused, as several members see it. What a private message offers may not.
func (th *thumbs) pressThrough(who string) {
	th.t.Helper()
	var trail []string
	for offered := controlsOf(th.public); len(offered) > 0 && len(trail) < 8; {
		chosen, req := offered[th.IntN(len(offered))], th.request(who+": /")
		req.Kind, req.Name, req.Options[commands.Picked] = commands.Press, chosen.id, chosen.picked
		resp := th.send(who, req)
		if trail = append(trail, chosen.label); resp.Form != nil {
			resp = th.send(who, th.request(who+": {Steel rings on steel.}"))
		}
		if resp.Refused && len(trail) > 1 && len(th.fight().Table.Dice) == 0 { // an entered die may not fit
			th.t.Fatalf("%s was offered %q, and refused: %s", who, trail, th.text())
		}
		if offered = nil; resp.Reply != nil {
			offered = controlsOf(resp.Reply.Components)
		}
	}
}

// eachTable opens a fight of three against three in each game, at each pace, with a map and without.
func eachTable(t *testing.T, test func(*testing.T, *table)) {
	for _, sys := range systems {
		for i := range 4 {
			pace, mapped := []string{"turns", "together"}[i/2], i%2 == 1
			t.Run(fmt.Sprint(sys.ID, "/", pace, "/", mapped), func(t *testing.T) {
				t.Parallel()
				x := newTableOn(t, &memory{values: map[string][]byte{}}, uint64(i))
				x.do("admin: /setup system system:"+string(sys.ID), "gm: /combat open", "gm: /combat rule name:pace value:"+pace)
				for j, player := range players {
					x.do(player+": [Join]", player+": <"+sys.Heroes[(i+j)%len(sys.Heroes)].Name+">", fmt.Sprintf("gm: /gm add character:%q", sys.Foes[j%len(sys.Foes)].Name))
				}
				if mapped {
					x.do("gm: /map create width:8 height:5", "gm: /map paint cells:D1:D3 terrain:wall", "gm: /map place target:party at:A1:A3", "gm: /map place target:foes at:H1:H3")
				}
				test(t, x.do("gm: [Start]"))
			})
		}
	}
}

func TestAWholeFightNeedsNoTyping(t *testing.T) {
	skipIfShort(t)
	eachTable(t, func(t *testing.T, x *table) {
		x.do("gm: /tactics auto:true as:foes")
		if newThumbs(x, 0).play(1500); !x.fight().Decided() {
			t.Errorf("the fight is undecided in round %d", x.fight().State.Round)
		}
	})
}

func TestEveryLegalActionIsWithinFourPresses(t *testing.T) {
	skipIfShort(t)
	eachTable(t, func(t *testing.T, x *table) {
		for th, looks := newThumbs(x, 0), 0; looks < 4 && !x.fight().Decided(); looks++ {
			if f := x.fight(); !f.WaitsForGM() {
				checkReach(t, f, f.Awaited()[0], x.public)
			}
			th.play(6)
		}
	})
}

// checkReach tries every way through the menus. Each action at the end of one must be accepted, and each legal one be found.
func checkReach(t *testing.T, f *rules.Fight, c *rules.Combatant, public []discordgo.MessageComponent) {
	user, reached, tried := f.Controller(c), map[string]bool{}, map[menu.ID]bool{}
	key := func(act rules.Act) string { return fmt.Sprint(act.Verb, act.Args) }
	for depth, offered := 1, controlsOf(public); depth <= 4; depth++ {
		var next []control
		for _, control := range offered {
			id, err := menu.ParseID(control.id)
			must(t, err)
			if id = id.Choosing(control.picked); id.Kind != menu.Turn || tried[id] || slices.Contains(toggles, control.label) {
				continue
			}
			tried[id] = true
			switch result, err := menu.Follow(f, user, id); {
			case result.Screen != nil:
				next = append(next, controlsOf(result.Screen.Components)...)
			case depth > 1 && (err != nil || !f.Allows(user, result.Act)):
				t.Fatalf("%s is offered %s, which is refused: %+v %v", c, control.label, result.Act, err)
			case result.Act.As == c.Name || result.Act.As == "":
				reached[key(result.Act)] = true
			}
		}
		offered = next
	}
	for _, verb := range f.System.Verbs {
		for _, choice := range f.Feasible(c, verb.Name) {
			if f.State.Question != nil && choice.Target == c.ID { // a reaction's button leaves its target unsaid
				choice.Target = 0
			}
			if e, _ := c.Entry(choice.Entry); e.IsArea() && !c.At.IsZero() { // only its best few aims are offered
				if aims := f.Aims(c, choice); len(aims) > 0 && f.Can(c, aims[0].Choice) && !reached[key(f.Act(c, aims[0].Choice))] {
					t.Errorf("%s cannot reach the best aim of %s", c, e.Name)
				}
			} else if act := f.Act(c, choice); !reached[key(act)] && (choice.Square != c.At || c.At.IsZero()) {
				t.Errorf("%s cannot reach %+v", c, act)
			}
		}
	}
}

// toggles only multiply the ways to the same actions.
var toggles = []string{"Narrate", "With narration", "Until it falls"}
