package commandstest

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

// Played runs a whole fight, in which a player cries out and its GM keeps a Shade secret.
func (x *Table) Played(gm, player, name string) *Table {
	x.T.Helper()
	return x.Do(gm+`: /combat open name:"`+name+`"`, player+": /join character:Fighter", gm+": /gm add character:Goblin",
		gm+": /gm add character:Ogre name:Shade secret:true", gm+": /combat start ambush:party",
		player+`: /wait say:"*Remember* `+name+`!"`, gm+": /combat end wounds:heal")
}

// ForgetChannels leaves a database as the first release would have written it.
func (x *Table) ForgetChannels() {
	rows, err := x.Backend.Scan(context.Background(), []byte("e"), []byte("f"), 100)
	Must(x.T, err)
	for i := range rows {
		rows[i].Value = nil
	}
	Must(x.T, x.Backend.Commit(context.Background(), store.Batch{Writes: rows}))
}

// Posted is all that the table read of the last answer.
func Posted(x *Table) string {
	var texts []string
	for _, m := range Messages(msg.Response{Post: x.Last.Post}) {
		texts = append(texts, Visible(m))
	}
	return strings.Join(texts, "\n\n")
}

// PlayerOf is whichever of BattlePlayers plays a hero.
func PlayerOf(c *state.Combatant) string {
	return BattlePlayers[slices.IndexFunc(BattlePlayers, func(player string) bool { return UserID(player) == string(c.Player) })]
}

// SendLate draws a post again, as the bot does for one that was not sent.
func (x *Table) SendLate(post *msg.Post) *Table {
	late, err := x.Referee.Redraw(x.T.Context(), store.Unsent{Place: x.Place, Fight: post.Fight, Number: post.Number, Post: post.ID})
	Must(x.T, err)
	x.Received(msg.Response{Post: late})
	return x
}

// A Control is a button, or one choice of a menu.
type Control struct{ Label, ID, Picked string }

// ControlsOf lists the buttons and menus in some rows.
func ControlsOf(rows []discordgo.MessageComponent) (all []Control) {
	for _, row := range rows {
		for _, component := range row.(discordgo.ActionsRow).Components {
			switch c := component.(type) {
			case discordgo.Button:
				all = append(all, Control{c.Label, c.CustomID, ""})
			case discordgo.SelectMenu:
				for _, o := range c.Options {
					all = append(all, Control{o.Label, c.CustomID, o.Value})
				}
			}
		}
	}
	return all
}

// Thumbs plays by random presses.
type Thumbs struct {
	*Table
	*rand.Rand
	Send func(who string, req msg.Request) msg.Response
}

// NewThumbs plays at a table by seeded presses.
func NewThumbs(x *Table, seed uint64) *Thumbs {
	return &Thumbs{x, rand.New(rand.NewPCG(seed, 1)), func(_ string, req msg.Request) msg.Response { return x.Handle(req) }}
}

// MemberOf is the name of the member who plays a combatant.
func MemberOf(f *rules.Fight, c *state.Combatant) string {
	if i := slices.IndexFunc(Players, func(p string) bool { return UserID(p) == string(f.Controller(c)) }); i >= 0 {
		return Players[i]
	}
	return "gm"
}

// Play presses for whoever is awaited, so many times or until the fight is decided.
func (th *Thumbs) Play(tries int) {
	th.T.Helper()
	for f := th.Fight(); tries > 0 && !f.Decided(); f, tries = th.Fight(), tries-1 {
		if awaited := f.Awaited(); play.WaitsForGM(f) {
			th.Do("gm: [Play the round]")
		} else {
			th.PressThrough(MemberOf(f, awaited[th.IntN(len(awaited))]))
		}
	}
}

// PressThrough starts at the newest public buttons, and follows private menus and forms to their end.
// A public button may be refused, as several members see it. What a private message offers may not.
func (th *Thumbs) PressThrough(who string) {
	th.T.Helper()
	var trail []string
	for offered := ControlsOf(th.Public); len(offered) > 0 && len(trail) < 8; {
		chosen, req := offered[th.IntN(len(offered))], th.Request(who+": /")
		req.Kind, req.Name, req.Options[msg.Picked] = msg.Press, chosen.ID, chosen.Picked
		resp := th.Send(who, req)
		trail = append(trail, chosen.Label)
		if resp.Form != nil {
			resp = th.Send(who, th.Request(who+": {Steel rings on steel.}"))
		}
		if resp.Refused && len(trail) > 1 && len(th.Fight().Table.Dice) == 0 { // an entered die may not fit
			th.T.Fatalf("%s was offered %q, and refused: %s", who, trail, th.Text())
		}
		offered = nil
		if resp.Reply != nil {
			offered = ControlsOf(resp.Reply.Components)
		}
	}
}
