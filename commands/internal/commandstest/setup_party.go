package commandstest

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"riposte/store"
)

// GivePotions is a command's format, which takes a count.
const GivePotions = `gm: /party give target:Ilsa kind:item name:Potion stats:"heal=5 count=%d"`

// Carries checks a line of Ilsa's sheet.
func (x *Table) Carries(text string) *Table {
	x.T.Helper()
	return x.Do("alice: /sheet show character:Ilsa").Says(text)
}

// Ambush opens and starts a fight in which the party is up.
func (x *Table) Ambush() *Table {
	x.T.Helper()
	return x.Do("gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
}

// Lanterns is a TAR party between fights: alice's Ilsa, who is wounded, and bob's Bram.
func Lanterns(t testing.TB) *Table {
	t.Helper()
	return NewTable(t).Do("admin: /setup system system:tar scope:server",
		`alice: /sheet create name:Ilsa stats:"hp=20/40 sp=12 str=3"`, "bob: /sheet create name:Bram stats:hp=30",
		"gm: /party create name:Lanterns", "alice: /party join character:Ilsa", "bob: /party join character:Bram")
}

// Announces checks that the channel is shown each of some texts.
func (x *Table) Announces(texts ...string) *Table {
	x.T.Helper()
	for _, text := range texts {
		if x.Last.Post == nil || !strings.Contains(Visible(&x.Last.Post.Message), text) {
			x.T.Fatalf("want a post with %q, got:\n%s", text, x.Text())
		}
	}
	return x
}

// Owes checks that the last response leaves one notice to be sent to another channel, and that it outlives a restart.
func (x *Table) Owes(channel store.ID, text string) {
	x.T.Helper()
	owed := x.Last.Owed
	if len(owed) != 1 || owed[0].Place.Channel != channel {
		x.T.Fatalf("want a notice for channel %d, got %+v", channel, owed)
	}
	x.Restart()
	u, unsent, err := x.Store.UnsentPost(context.Background(), owed[0].Post)
	Must(x.T, err)
	post, err := x.Referee.Redraw(context.Background(), u)
	Must(x.T, err)
	if !unsent || post.Place.Channel != channel || !strings.Contains(Visible(&post.Message), text) {
		x.T.Fatalf("want %q in the stored notice, got %+v", text, u)
	}
}

// Spoil damages the stored records of one kind whose keys end in a text.
func (x *Table) Spoil(kind byte, suffix string) *Table {
	x.T.Helper()
	rows, err := x.Backend.Scan(context.Background(), []byte{kind}, []byte{kind + 1}, 100)
	Must(x.T, err)
	for _, row := range rows {
		if strings.HasSuffix(string(row.Key), suffix) {
			row.Value = append(row.Value[:len(row.Value):len(row.Value)], 0)
			Must(x.T, x.Backend.Commit(context.Background(), store.Batch{Writes: []store.Row{row}}))
		}
	}
	x.Restart()
	return x
}

// Thirsty is a party whose Ilsa is wounded, and has two potions that heal 5.
func Thirsty(t *testing.T, game string) *Table {
	t.Helper()
	return NewTable(t).Do("admin: /setup system system:"+game, "alice: /sheet create name:Ilsa stats:hp=20/40", "gm: /party create name:Lanterns",
		"alice: /party join character:Ilsa", fmt.Sprintf(GivePotions, 2))
}

// IlsaHas wants texts on Ilsa's sheet.
func (x *Table) IlsaHas(texts ...string) *Table {
	x.T.Helper()
	return x.Do("alice: /sheet show character:Ilsa").Says(texts...)
}
