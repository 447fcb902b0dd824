package commandstest

import (
	"bytes"
	"context"
	"strings"
	"sync"
	"testing"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// Damage flips a bit in every record that the lines write.
func (x *Table) Damage(lines ...string) *Table {
	x.T.Helper()
	records := func() map[string][]byte {
		all := map[string][]byte{}
		Must(x.T, x.Backend.Snapshot(context.Background(), func(row store.Row) error {
			all[string(row.Key)] = bytes.Clone(row.Value)
			return nil
		}))
		return all
	}
	before := records()
	x.Do(lines...)
	var batch store.Batch
	for key, value := range records() {
		if !bytes.Equal(before[key], value) {
			value[len(value)-1] ^= 1
			batch.Writes = append(batch.Writes, store.Row{Key: []byte(key), Value: value})
		}
	}
	Must(x.T, x.Backend.Commit(context.Background(), batch))
	x.Restart()
	return x
}

// Together sends requests all at once, and counts those that were carried out.
func (x *Table) Together(requests ...msg.Request) (done int) {
	responses := make([]msg.Response, len(requests))
	var all sync.WaitGroup
	for i, req := range requests {
		all.Go(func() {
			var err error
			responses[i], err = x.Referee.Handle(context.Background(), req)
			if err != nil {
				x.T.Error(err)
			}
		})
	}
	all.Wait()
	for _, resp := range responses {
		if !resp.Refused && Messages(resp) != nil {
			done++
		}
	}
	return done
}

// Fails sends a line that must be answered as a fault of the bot's own, and reported for the log.
func (x *Table) Fails(req msg.Request, want string) error {
	x.T.Helper()
	resp, err := x.Referee.Handle(context.Background(), req)
	x.Received(resp)
	if err == nil || !strings.HasPrefix(resp.Reply.Content, "⚠️") {
		x.T.Fatalf("%s: want a fault, got:\n%s", req.Name, x.Text())
	}
	x.Private().Says(want)
	return err
}

// Stored is one of alice's sheets.
func (x *Table) Stored(sys *rules.System, name string) sheet.Sheet {
	x.T.Helper()
	all, err := x.Store.Sheets(x.T.Context(), store.Collection{Guild: x.Place.Guild, Owner: state.UserID(UserID("alice")), System: sys.ID})
	Must(x.T, err)
	r, err := names.Pick("sheet", name, all, func(r store.SheetRecord) string { return r.Name })
	Must(x.T, err)
	return r.Sheet
}

// MemoryTable is a table of a game, stored in memory.
func MemoryTable(t testing.TB, sys *rules.System) *Table {
	t.Helper()
	return NewTableOn(t, &Memory{Values: map[string][]byte{}}, 1).Do("admin: /setup system system:" + string(sys.ID))
}
