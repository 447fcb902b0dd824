package commands_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
)

// A control is a button, or one choice of a menu.
type control struct{ id, label, picked string }

func controlsOf(m *commands.Message) (all []control) {
	for _, row := range m.Components {
		for _, component := range row.(discordgo.ActionsRow).Components {
			switch c := component.(type) {
			case discordgo.Button:
				all = append(all, control{id: c.CustomID, label: c.Label})
			case discordgo.SelectMenu:
				for _, o := range c.Options {
					all = append(all, control{c.CustomID, o.Label, o.Value})
				}
			}
		}
	}
	return all
}

// pressThrough has a member choose among a post's controls, and then among those of each private menu that follows.
// It gives the controls of the newest post.
func (x *table) pressThrough(member string, public []control, choose func([]control) control) []control {
	x.t.Helper()
	for offered, depth := public, 0; len(offered) > 0 && depth < 6; depth++ {
		req, chosen := x.request(member+": /"), choose(offered)
		if req.Kind, req.Name = commands.Press, chosen.id; chosen.picked != "" {
			req.Options[commands.Picked] = chosen.picked
		}
		resp := x.handle(req)
		if resp.Post != nil {
			return controlsOf(&resp.Post.Message)
		} else if resp.Reply == nil {
			break
		}
		offered = controlsOf(resp.Reply)
	}
	return public
}

func TestSkirmishPlaysToItsEndByButtons(t *testing.T) {
	for _, sys := range systems {
		x := newTable(t).do("admin: /setup system system:"+string(sys.ID), "gm: /combat open scene:Skirmish")
		public := controlsOf(&x.last.Post.Message)
		press := func(member string, labels ...string) {
			public = x.pressThrough(member, public, func(offered []control) control {
				for _, c := range offered {
					if slices.Contains(labels, c.label) {
						return c
					}
				}
				t.Fatalf("%s: %s is offered none of %q in %v", sys.ID, member, labels, offered)
				return control{}
			})
		}
		press("alice", "Join", sys.Heroes[0].Name)
		press("bob", "Join", sys.Heroes[1].Name)
		press("gm", "Start")

		members, random := map[string]string{userID("alice"): "alice", userID("bob"): "bob"}, rand.New(rand.NewPCG(1, 1))
		for tries := 0; !x.fight().Decided(); tries++ {
			member := members[string(x.fight().Awaited()[0].Player)]
			if tries == 1000 || member == "" {
				t.Fatalf("%s: after %d tries the fight waits for %s", sys.ID, tries, listed(x.fight().Awaited()))
			}
			public = x.pressThrough(member, public, func(offered []control) control { return offered[random.IntN(len(offered))] })
		}
	}
}
