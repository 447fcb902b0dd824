package commands_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

// watched is a backend that tells of each scan before making it.
type watched struct {
	store.Backend
	onScan func()

	onRecords, afterRecords func() // around a scan of sheets or scenes
}

func (w *watched) Scan(ctx context.Context, from, to []byte, limit int) ([]store.Row, error) {
	w.onScan()
	records := from[0] == 's' || from[0] == 'z'
	if records && w.onRecords != nil {
		w.onRecords()
	}
	rows, err := w.Backend.Scan(ctx, from, to, limit)
	if records && w.afterRecords != nil {
		w.afterRecords()
	}
	return rows, err
}

func watchedTable(t testing.TB) (*commandstest.Table, *watched) {
	t.Helper()
	backend := &watched{Backend: &commandstest.Memory{Values: map[string][]byte{}}, onScan: func() {}}
	return commandstest.NewTableOn(t, backend, 1).Do("admin: /setup system system:tar"), backend
}

func TestAnEndingReadsItsLogWithTheChannelFree(t *testing.T) {
	x, backend := watchedTable(t)
	x.Do("gm: /combat open", "alice: /join character:Fighter", "gm: /gm add character:Goblin", "gm: /combat start")
	ref, answered := store.FightRef{Place: x.Place, ID: x.Fight().ID}, 0
	backend.onScan = func() {
		if !x.Fight().Ended {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		_, err := x.Referee.Tracker(ctx, ref) // it takes the channel's lock
		commandstest.Must(t, err)
		answered++
	}
	x.Do("gm: /combat end wounds:heal")
	if answered == 0 || len(x.Last.Post.Files) == 0 {
		t.Errorf("%d reads of the log gave:\n%s", answered, x.Text())
	}
}

func TestAMembersRecordsAreReadWithTheChannelFree(t *testing.T) {
	x, backend := watchedTable(t)
	x.Do("gm: /combat open", "gm: /gm add character:Goblin", "alice: /sheet create name:Tam stats:str=4")
	ref, scans := store.FightRef{Place: x.Place, ID: x.Fight().ID}, 0
	backend.onRecords = func() {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		_, err := x.Referee.Tracker(ctx, ref) // it takes the channel's lock
		commandstest.Must(t, err)
		scans++
	}
	x.File = []byte("Name,STR\nTam,9\nNew,1")
	for _, line := range []string{"alice: /sheet set character:Ta stats:str=5", "alice: /sheet create name:Ash stats:str=1", "alice: /sheet import file:1",
		"alice: /sheet delete character:Ash", "gm: /scene save name:Crypt", "gm: /scene delete name:Crypt", "alice: [Join]"} {
		scans = 0
		x.Do(line)
		if scans == 0 {
			t.Errorf("%s read nothing", line)
		}
	}
}

func TestASheetThatChangesWhileItIsReadLosesNothing(t *testing.T) {
	x, backend := watchedTable(t)
	x.Do("alice: /sheet create name:Tam stats:str=4", "alice: /sheet create name:Other stats:str=1")
	backend.afterRecords = func() {
		backend.afterRecords = nil
		x.Do("alice: /sheet set character:Tam stats:str+=1")
	}
	x.Do("alice: /sheet set character:Tam stats:str+=2").Do("alice: /sheet show character:Tam").Says("str 7")
	x.Do("alice: /sheet show character:Other").Says("str 1")
}

func BenchmarkSceneSuggestions(b *testing.B) {
	for _, scenes := range []int{20, 200} {
		b.Run(fmt.Sprint(scenes), func(b *testing.B) {
			x, _ := watchedTable(b)
			x.Do("gm: /combat open", "gm: /map create width:52 height:52", "gm: /gm add character:Goblin count:100")
			for i := range scenes {
				x.Do(fmt.Sprint("gm: /scene save name:Crypt", i))
			}
			for b.Loop() {
				x.Suggests("gm: /scene show name:cry", "Crypt0")
			}
		})
	}
}

func TestAnImportHandsBackTheSheetsThatItReplaces(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /sheet create name:Tam stats:str=4", "alice: /sheet create name:Bystander stats:str=1",
		"alice: /sheet add character:Tam kind:weapon name:Heirloom stats:damage=2d6")
	was := x.Do("alice: /sheet show character:Tam").Text()
	for _, file := range []string{"Name,STR\nTam,9\nNew,1", `{"name": "Tam"}`} {
		x.File = []byte(file)
		x.File = x.Do("alice: /sheet import file:1").Private().Says("brings back").Last.Reply.Files[0].Data
		now := x.Do("alice: /sheet show character:Tam").Text()
		if now == was || strings.Contains(now, "Heirloom") != strings.HasPrefix(file, "Name") {
			t.Errorf("%s gave:\n%s", file, now)
		}
		x.Do("alice: /sheet import file:1").Says("into TAR: 1").Do("alice: /sheet show character:Tam").Says(was)
	}
	x.File = []byte("Name\nNewer")
	if x.Do("alice: /sheet import file:1").Last.Reply.Files != nil {
		t.Error("a file came back, though nothing was replaced")
	}
}

func TestATableUpdatesASheetAsItStandsWhenItIsSaved(t *testing.T) {
	x, backend := watchedTable(t)
	x.Do("alice: /sheet create name:Tam stats:str=4").File = []byte("Name,STR\nTam,9")
	meanwhile := []string{"", "alice: /sheet add character:Tam kind:weapon name:Heirloom stats:damage=2d6"}
	backend.onScan = func() {
		if len(meanwhile) == 0 {
			return
		}
		line := meanwhile[0]
		meanwhile = slices.Delete(meanwhile, 0, 1)
		if line != "" {
			x.In(3, 2).Do(line).In(2, 0)
		}
	}
	x.Do("alice: /sheet import file:1", "alice: /sheet show character:Tam").Says("Heirloom")
}
