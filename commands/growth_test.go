package commands_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/store"
)

// watched is a backend that tells of each scan before making it.
type watched struct {
	store.Backend
	onScan func()
}

func (w *watched) Scan(ctx context.Context, from, to []byte, limit int) ([]store.Row, error) {
	w.onScan()
	return w.Backend.Scan(ctx, from, to, limit)
}

func watchedTable(t testing.TB) (*table, *watched) {
	t.Helper()
	backend := &watched{&memory{values: map[string][]byte{}}, func() {}}
	return newTableOn(t, backend, 1).do("admin: /setup system system:tar"), backend
}

func TestAnEndingReadsItsLogWithTheChannelFree(t *testing.T) {
	x, backend := watchedTable(t)
	x.do("gm: /combat open", "alice: /join character:Fighter", "gm: /gm add character:Goblin", "gm: /combat start")
	ref, answered := store.FightRef{Place: x.place, ID: x.fight().ID}, 0
	backend.onScan = func() {
		if !x.fight().Ended {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		_, err := x.referee.Tracker(ctx, ref) // it takes the channel's lock
		must(t, err)
		answered++
	}
	if x.do("gm: /combat end wounds:heal"); answered == 0 || len(x.last.Post.Files) == 0 {
		t.Errorf("%d reads of the log gave:\n%s", answered, x.text())
	}
}

func BenchmarkSceneSuggestions(b *testing.B) {
	for _, scenes := range []int{20, 200} {
		b.Run(fmt.Sprint(scenes), func(b *testing.B) {
			x, _ := watchedTable(b)
			x.do("gm: /combat open", "gm: /map create width:52 height:52", "gm: /gm add character:Goblin count:100")
			for i := range scenes {
				x.do(fmt.Sprint("gm: /scene save name:Crypt", i))
			}
			for b.Loop() {
				x.suggests("gm: /scene show name:cry", "Crypt0")
			}
		})
	}
}

func TestAnImportHandsBackTheSheetsThatItReplaces(t *testing.T) {
	x := tarTable(t).do("alice: /sheet create name:Tam stats:str=4", "alice: /sheet create name:Bystander stats:str=1",
		"alice: /sheet add character:Tam kind:weapon name:Heirloom stats:damage=2d6")
	was := x.do("alice: /sheet show character:Tam").text()
	for _, file := range []string{"Name,STR\nTam,9\nNew,1", `{"name": "Tam"}`} {
		x.file = []byte(file)
		x.file = x.do("alice: /sheet import file:1").private().says("brings back").last.Reply.Files[0].Data
		now := x.do("alice: /sheet show character:Tam").text()
		if now == was || strings.Contains(now, "Heirloom") != strings.HasPrefix(file, "Name") {
			t.Errorf("%s gave:\n%s", file, now)
		}
		x.do("alice: /sheet import file:1").says("into TAR: 1").do("alice: /sheet show character:Tam").says(was)
	}
	x.file = []byte("Name\nNewer")
	if x.do("alice: /sheet import file:1").last.Reply.Files != nil {
		t.Error("a file came back, though nothing was replaced")
	}
}

func TestATableUpdatesASheetAsItStandsWhenItIsSaved(t *testing.T) {
	x, backend := watchedTable(t)
	x.do("alice: /sheet create name:Tam stats:str=4").file = []byte("Name,STR\nTam,9")
	meanwhile := []string{"", "alice: /sheet add character:Tam kind:weapon name:Heirloom stats:damage=2d6"}
	backend.onScan = func() {
		if len(meanwhile) == 0 {
			return
		}
		line := meanwhile[0]
		if meanwhile = slices.Delete(meanwhile, 0, 1); line != "" {
			x.in(3, 2).do(line).in(2, 0)
		}
	}
	x.do("alice: /sheet import file:1", "alice: /sheet show character:Tam").says("Heirloom")
}
