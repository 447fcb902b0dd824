package commands_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"riposte/commands"
	"riposte/rules"
	"riposte/store"
)

func TestNoRecordHoldsAnErasedMember(t *testing.T) {
	t.Parallel()
	for _, member := range []string{"alice", "gm", "carol"} {
		t.Run(member, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, x *table) {
				if x.playEverything(); x.holding(member) == "" {
					t.Fatal("the search finds nothing even before the erasure")
				}
				bobs := x.do("bob: /privacy export").files()
				x.erase(member).forgot(member)
				x.do(member + ": /privacy export").says("holds nothing about you")
				if now := x.do("bob: /privacy export").files(); strings.Count(now, ownWords("bob")) != strings.Count(bobs, ownWords("bob")) {
					t.Fatalf("bob had\n%s\nand now has\n%s", bobs, now)
				}
			})
		})
	}
}

func TestErasingAsksOnceAndOnlyTheAskerCanAnswer(t *testing.T) {
	t.Parallel()
	x := skirmish(t).do("alice: /sheet create name:Ilsa template:Fighter", "alice: /privacy erase").private().says("cannot be undone")
	x.refuse("bob: [Erase]", "whoever asked").refuse("admin: [Erase]", "whoever asked").do("alice: /sheet show character:Ilsa")
	x.now = x.now.Add(61 * time.Minute)
	x.refuse("alice: [Erase]", "over an hour old").do("alice: /privacy erase")

	press := x.request("alice: [Erase]")
	x.handle(press)
	x.refuse("alice: /sheet show character:Ilsa", "").do("alice: /sheet create name:Anew template:Fighter")
	if again := x.handle(press); again.Reply != nil {
		t.Fatalf("a duplicate was answered: %s", x.text())
	}
	x.do("alice: /sheet show character:Anew")
}

// newsIn makes what an erasure posted in a channel the last response.
func (x *table) newsIn(channel store.ID, erasure commands.Response) *table {
	x.t.Helper()
	i := slices.IndexFunc(erasure.Elsewhere, func(r commands.Response) bool { return r.Changed.Place.Channel == channel })
	if i < 0 {
		x.t.Fatalf("nothing was said in channel %d", channel)
	}
	x.in(channel, 0).received(erasure.Elsewhere[i])
	return x
}

func TestTheGMPlaysAnErasedMembersCombatants(t *testing.T) {
	t.Parallel()
	x := newTable(t).playEverything().erase("alice")
	erasure := x.last

	x.newsIn(3, erasure).says("The GM now plays Duelist").pings("gm").do("gm: [Take the hit]").want("asking nobody")

	x.newsIn(2, erasure).says("The GM now plays Ilsa").pings("gm").refuse("alice: /attack target:Ogre", "nobody in this fight")
	x.do("gm: /attack as:Ilsa target:Ogre")
	for range x.fight().Table.History.Undoable() {
		x.do("gm: /combat undo").omits(userID("alice"))
	}
	x.do("gm: /combat redo", "gm: /combat end wounds:keep").forgot("alice")
	x.do("gm: /combat log")
	if story := x.files(); strings.Contains(story, ownWords("alice")) {
		t.Fatalf("the story has her words:\n%s", story)
	}
	x.in(5, 0).refuse("gm: [Admit]", "settled")
}

func TestAFightGoesOnAfterAnErasureInEveryGame(t *testing.T) {
	t.Parallel()
	for _, sys := range systems {
		x := opened(t, sys.ID).do(`alice: /join character:"`+sys.Heroes[0].Name+`"`, `gm: /gm add character:"`+sys.Foes[0].Name+`"`,
			"gm: /combat start", "alice: /say text:qzalice").erase("alice")
		x.restart()
		for range 4 {
			x.do(`gm: /wait as:"` + x.fight().Up()[0].Name + `"`).pings("gm")
		}
		x.do("gm: /combat end wounds:keep").forgot("alice")
	}
}

func TestARoundIsDeclaredForAnErasedMember(t *testing.T) {
	t.Parallel()
	x := opened(t, "tar").do("alice: /join character:Fighter", "bob: /join character:Mage", "gm: /gm add character:Ogre",
		"gm: /combat rule name:pace value:together", "gm: /combat start", "alice: /act say:qzalice", "gm: /wait as:Ogre").erase("alice")
	x.newsIn(2, x.last).pings("gm").do("bob: /wait").want("round 1").do("gm: /wait as:Fighter").want("round 2").forgot("alice")
}

func TestAnAdminTakesOverFromAnErasedGM(t *testing.T) {
	t.Parallel()
	x := newTable(t).playEverything().erase("alice")
	x.newsIn(4, x.last).says("An admin takes it over").omits("<@nobody>")
	if pings := x.last.Post.Pings; slices.Contains(pings, string(rules.Nobody)) {
		t.Fatalf("the post pings %v", pings)
	}
	x.refuse("bob: /combat play", "an admin can take over").refuse("bob: /party gm user:bob", "An admin names one")
	x.do("bob: /party show").says("an admin can take over")
	x.do("admin: /party gm user:dave", "dave: /combat play", "dave: /party show character:Mage")

	x.erase("gm")
	erasure := x.last
	x.newsIn(2, erasure).says("The party's GM runs the fight now").do("carol: /combat next")
	x.newsIn(5, erasure).do("bob: /status").omits("Lurker").do("admin: /combat handover user:bob").pings("bob").do("bob: /combat next")
}

func TestAFightWithNoGMKeepsItsSecrets(t *testing.T) {
	t.Parallel()
	x := skirmish(t).do("gm: /gm add character:Wolf name:Lurker secret:true").erase("gm")
	x.newsIn(2, x.last).omits("Lurker").do("alice: /wait", "bob: /wait").omits("Lurker").do("gm: /status").omits("Lurker")
	if strings.Contains(visible(x.tracker()), "Lurker") {
		t.Fatal("the tracker shows a secret")
	}
}

func TestNarrationBelongsToItsWriter(t *testing.T) {
	t.Parallel()
	play := func() *table {
		return opened(t, "tar").do("alice: /join character:Fighter", "gm: /gm add character:Ogre", "gm: /gm add character:Wolf",
			"gm: /gm set target:Fighter,Ogre,Wolf stats:hp=500/500", "gm: /gm control target:Wolf user:alice", "gm: /combat start ambush:party",
			"alice: /wait as:Wolf queue:true say:qzalice-for-a-foe", "gm: /wait as:Fighter say:qzgm-for-a-hero",
			"gm: /gm control target:Wolf user:gm", "gm: /wait as:Fighter queue:true say:qzgm-queued", "gm: /combat round", "gm: /combat next")
	}
	for erased, kept := range map[string][]string{"alice": {"qzgm-for-a-hero", "qzgm-queued"}, "gm": {"qzalice-for-a-foe"}} {
		story := play().erase(erased).forgot(erased).do("bob: /combat log format:json").files()
		for _, words := range append(kept, "Narration erased") {
			if !strings.Contains(story, words) {
				t.Errorf("erasing %s: want %q in\n%s", erased, words, story)
			}
		}
		if strings.Contains(story, "writer") {
			t.Errorf("the story names its writers:\n%s", story)
		}
	}
}

func TestTacticsAreErasedWithTheirWriter(t *testing.T) {
	t.Parallel()
	x := skirmish(t).do(`alice: /tactics auto:true rules:"if me below 37%: wait; attack weakest"`).says("By tactics, line 2: attack weakest")
	if found := x.erase("alice").holding("alice", "below 37%", "line 2: attack weakest"); found != "" {
		t.Fatalf("her tactics are still under %s", found)
	}
}

func TestPlayEverythingLeavesEveryKindOfKey(t *testing.T) {
	t.Parallel()
	letters := ""
	for _, row := range newTable(t).playEverything().records() {
		if !strings.Contains(letters, string(row.Key[:1])) {
			letters += string(row.Key[:1])
		}
	}
	if want := "cdefgijkmnopstuvxyz"; letters != want {
		t.Fatalf("got keys under %s, want %s", letters, want)
	}
}

func TestAnOwedPostIsDrawnWithoutTheErased(t *testing.T) {
	t.Parallel()
	x := newTable(t).playEverything().erase("alice")
	owed, err := x.store.Unsent(t.Context(), func(store.Unsent) bool { return true })
	if must(t, err); len(owed) < 10 {
		t.Fatalf("only %d posts are owed", len(owed))
	}
	for _, u := range owed {
		post, err := x.referee.Redraw(t.Context(), u)
		must(t, err)
		x.received(commands.Response{Post: post})
		x.omits(userID("alice"), ownWords("alice"))
	}
}

func TestAnAdminErasesTheWholeServer(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, x *table) {
		x.place.Guild = 2
		x.playEverything()
		keys := func() (all []string) {
			for _, row := range x.records() {
				if row.Key[0] != 'i' { // the ids of interactions say nothing of any server, and go after a day
					all = append(all, string(row.Key))
				}
			}
			return all
		}
		neighbors := keys()
		x.place.Guild = 1
		x.playEverything()
		fight := store.FightRef{Place: x.place, ID: x.fight().ID}

		x.refuse("gm: /privacy erase scope:server", "for admins").do("admin: /privacy erase scope:server").private()
		demoted := x.request("admin: [Erase the server]")
		if demoted.Member.Admin = false; !x.handle(demoted).Refused {
			t.Fatal("a former admin erased the server")
		}
		x.do("admin: [Erase the server]").says("Erased.")
		if left := keys(); !slices.Equal(left, neighbors) {
			t.Fatalf("of %d keys, %d are left; new: %q", len(neighbors), len(left), slices.DeleteFunc(left, func(k string) bool { return slices.Contains(neighbors, k) }))
		}
		x.refuse("gm: /status", "no fight").refuse("bob: /party show", "no party").refuse("gm: /combat open", "no game")
		if _, err := x.referee.Tracker(t.Context(), fight); err != commands.ErrErased { //nolint:errorlint // it is not wrapped
			t.Fatalf("drawing its tracker: %v", err)
		}
		x.do("admin: /setup system system:tar", "gm: /combat open")
	})
}

func TestAnErasureIsFinishedAfterACrashAtAnyCommit(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	played := newTable(t).playEverything()
	path := t.TempDir() + "/riposte.backup"
	must(t, played.store.BackupFile(t.Context(), path))
	for _, ask := range []string{"alice: /privacy erase", "admin: /privacy erase scope:server"} {
		who, _, _ := strings.Cut(ask, ":")
		for commits, finished := int64(1), false; !finished; commits++ {
			x := newTable(t)
			must(t, x.store.RestoreFile(t.Context(), path))
			disk := &dying{Backend: x.backend}
			disk.left.Store(commits)
			x.backend, x.lastID = disk, played.lastID
			x.restart()
			resp, err := x.referee.Handle(t.Context(), x.do(ask).request(who+": [Erase]"))
			if finished = err == nil; !finished {
				x.received(resp)
				x.says("stopped part way").refuse("alice: /status", "being erased")
			}

			x.backend = disk.Backend
			x.restart()
			unfinished, err := x.store.Erasures(t.Context())
			if must(t, err); len(unfinished) == 1 == finished {
				t.Fatalf("after %d commits, %v are unfinished", commits, unfinished)
			}
			for _, e := range unfinished {
				_, err := x.referee.Erase(t.Context(), e)
				must(t, err)
			}
			x.forgot("alice")
		}
	}
}

func TestPlayDuringAnErasureBringsNothingBack(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, x *table) {
		x.playEverything().do("alice: /privacy erase")
		var rivals sync.WaitGroup
		race := func(channel, parent store.ID, lines ...string) {
			var requests []commands.Request
			for range 10 {
				for _, line := range lines {
					requests = append(requests, x.in(channel, 0).request(line))
				}
			}
			rivals.Go(func() {
				for _, req := range requests {
					req.Parent = threadOf(parent)
					if _, err := x.referee.Handle(t.Context(), req); err != nil {
						t.Errorf("%s: %v", req.Name, err)
					}
				}
			})
		}
		press := x.request("alice: [Erase]")
		race(2, 0, "gm: /combat undo", "gm: /combat redo", "gm: /combat next")
		race(3, 0, "gm: /combat undo", "gm: /combat redo")
		race(7, 2, "gm: /combat open", "gm: /combat end wounds:heal")
		x.handle(press)
		rivals.Wait()
		x.forgot("alice")
	})
}

func TestDamageDoesNotStopAnErasure(t *testing.T) {
	t.Parallel()
	x := newTable(t).playEverything()
	var batch store.Batch
	for i, row := range x.records() {
		if bytes.Contains(row.Value, []byte(userID("alice"))) && i%3 == 0 {
			value, err := x.backend.Get(t.Context(), row.Key)
			must(t, err)
			value[10]++
			batch.Writes = append(batch.Writes, store.Row{Key: row.Key, Value: value})
		}
	}
	must(t, x.backend.Commit(t.Context(), batch))
	x.restart()
	x.do("alice: /privacy export").erase("alice")
	if found := x.holding("alice"); found != "" {
		t.Fatalf("alice is still under %s", found)
	}
}

func TestExportHasAllOfOneMemberAndNoSecret(t *testing.T) {
	t.Parallel()
	x := newTable(t).playEverything().do("alice: /privacy export").private().says("Ilsa", "Wardens")
	export := x.files()
	if !json.Valid([]byte(export)) {
		t.Fatalf("not JSON:\n%s", export)
	}
	for _, row := range x.records() {
		for _, found := range bytes.Split(row.Value, []byte(ownWords("alice")))[1:] {
			if words := ownWords("alice") + string(found[:20]); !strings.Contains(export, words) {
				t.Errorf("the export lacks %s, from under %c", words, row.Key[0])
			}
		}
	}
	for _, want := range []string{`"game": "xel"`, `"scene"`, `"portrait"`, `"check"`, "below 37%", "may be summoned", `"you_are_gm"`, "asks to join", "has left", "pinged_you"} {
		if !strings.Contains(export, want) {
			t.Errorf("the export lacks %s", want)
		}
	}
	for _, other := range []string{"Lurker", "Ogre\",", ownWords("bob"), ownWords("gm"), userID("bob"), userID("gm")} {
		if strings.Contains(strings.ReplaceAll(export, "/attack Ogre", ""), other) {
			t.Errorf("the export has %s", other)
		}
	}
	x.place.Guild = 2
	x.do("alice: /privacy export").says("holds nothing about you")
}

func TestALargeExportComesInParts(t *testing.T) {
	const size = 8 << 12
	commands.ShrinkExports(t, size)
	x := newTable(t)
	const sheets = 20
	for i := range sheets {
		shelf := store.Shelf{Guild: 1, Owner: rules.UserID(userID("alice")), System: "tar"}
		sheet := rules.Sheet{Name: fmt.Sprint("Big ", i), Entries: []rules.Entry{{Name: strings.Repeat("x", size/8)}}}
		must(t, x.store.Commit(t.Context(), store.Change{Sheets: []store.SheetRecord{{Shelf: shelf, Sheet: sheet}}}))
	}
	files := x.do("alice: /privacy export").says("3 parts", "part:3").last.Reply.Files
	files = append(files, x.do("alice: /privacy export part:3").omits("For more").last.Reply.Files...)
	records := 0
	for i, file := range files {
		var part struct{ Records []json.RawMessage }
		must(t, json.Unmarshal(file.Data, &part))
		if records += len(part.Records); file.Name != fmt.Sprintf("my-data-%d.json", i+1) || len(file.Data) > size {
			t.Errorf("file %d is %s, of %d bytes", i, file.Name, len(file.Data))
		}
	}
	if records != sheets {
		t.Fatalf("the parts hold %d sheets of %d", records, sheets)
	}
	x.refuse("alice: /privacy export part:4", "its last is part 3")
}

func TestErasingFromAReleasedDatabase(t *testing.T) {
	t.Parallel()
	const burn, standFast = "Burn.", "Stand fast." // alice's is in a log, and bob's in a queue; neither has a writer
	for member, words := range map[string][]string{"alice": {burn, standFast}, "bob": {standFast, burn}} {
		x := thawed(t, "testdata/format-1")
		x.lastID += 1 << 22
		if export := x.do(member + ": /privacy export").files(); !strings.Contains(export, words[0]) || strings.Contains(export, words[1]) {
			t.Errorf("want %q alone in %s's export", words[0], member)
		}
		if found := x.erase(member).holding(member, words[0]); found != "" {
			t.Errorf("%s is still under %s", member, found)
		} else if x.holding("nobody", words[1]) == "" {
			t.Errorf("erasing %s took %q", member, words[1])
		}
	}
}
