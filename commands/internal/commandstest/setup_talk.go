package commandstest

import (
	"context"
	"testing"

	"riposte/commands/msg"
	"riposte/store"
)

// Climbers is a Xel party of alice's Ilsa and bob's Bram, with no fight.
func Climbers(t testing.TB) *Table {
	t.Helper()
	return NewTable(t).Do("admin: /setup system system:xel", "gm: /party create name:Lanterns",
		"alice: /sheet create name:Ilsa stats:strength=400", "alice: /sheet add character:Ilsa kind:skill name:Climbing stats:bonus=700",
		"bob: /sheet create name:Bram stats:strength=900", "alice: /party join character:Ilsa", "bob: /party join character:Bram")
}

// SpeakInForm submits a form that /say opened.
func (x *Table) SpeakInForm(member string, form *msg.Form, words string) *Table {
	x.T.Helper()
	req := x.Request(member + ": /say")
	req.Kind, req.Name, req.Options = msg.Submit, form.ID, msg.Options{"text": words}
	x.Handle(req)
	return x
}

// InPublic wants the last answer to be for everyone.
func (x *Table) InPublic() *Table {
	x.T.Helper()
	if x.Last.Post == nil && (x.Last.Reply == nil || !x.Last.Reply.Public) {
		x.T.Fatalf("want a message for the table, got:\n%s", x.Text())
	}
	return x
}

// Redrawn is the last post as it would be sent after a crash.
func (x *Table) Redrawn() *msg.Post {
	x.T.Helper()
	last := x.Last.Post
	post, err := x.Referee.Redraw(context.Background(), store.Unsent{Post: last.ID, Place: x.Place, Fight: last.Fight, Number: last.Number})
	Must(x.T, err)
	return post
}
