package admin_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"riposte/commands/admin"
	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

func TestNoRecordHoldsAnErasedMember(t *testing.T) {
	t.Parallel()
	for _, member := range []string{"alice", "gm", "carol"} {
		t.Run(member, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, x *commandstest.Table) {
				x.PlayEverything()
				if x.Holding(member) == "" {
					t.Fatal("the search finds nothing even before the erasure")
				}
				bobs := x.Do("bob: /privacy export").Files()
				x.Erase(member).Forgot(member)
				x.Do(member + ": /privacy export").Says("holds nothing about you")
				if now := x.Do("bob: /privacy export").Files(); strings.Count(now, commandstest.OwnWords("bob")) != strings.Count(bobs, commandstest.OwnWords("bob")) {
					t.Fatalf("bob had\n%s\nand now has\n%s", bobs, now)
				}
			})
		})
	}
}

func TestErasingAsksOnceAndOnlyTheAskerCanAnswer(t *testing.T) {
	t.Parallel()
	x := commandstest.Skirmish(t).Do("alice: /sheet create name:Ilsa template:Fighter", "alice: /privacy erase").Private().Says("cannot be undone")
	x.Refuse("bob: [Erase]", "whoever asked").Refuse("admin: [Erase]", "whoever asked").Do("alice: /sheet show character:Ilsa")
	x.Now = x.Now.Add(61 * time.Minute)
	x.Refuse("alice: [Erase]", "over an hour old").Do("alice: /privacy erase")

	press := x.Request("alice: [Erase]")
	x.Handle(press)
	x.Refuse("alice: /sheet show character:Ilsa", "").Do("alice: /sheet create name:Anew template:Fighter")
	if again := x.Handle(press); again.Reply != nil {
		t.Fatalf("a duplicate was answered: %s", x.Text())
	}
	x.Do("alice: /sheet show character:Anew")
}

func TestTheGMPlaysAnErasedMembersCombatants(t *testing.T) {
	t.Parallel()
	x := commandstest.NewTable(t).PlayEverything().Erase("alice")
	erasure := x.Last

	x.NewsIn(3, erasure).Says("The GM now plays Duelist").Pings("gm").Do("gm: [Take the hit]").Want("asking nobody")

	x.NewsIn(2, erasure).Says("The GM now plays Ilsa").Pings("gm").Refuse("alice: /attack target:Ogre", "nobody in this fight")
	x.Do("gm: /attack as:Ilsa target:Ogre")
	for range x.Fight().Table.History.Undoable() {
		x.Do("gm: /combat undo").Omits(commandstest.UserID("alice"))
	}
	x.Do("gm: /combat redo", "gm: /combat end wounds:keep").Forgot("alice")
	x.Do("gm: /combat log")
	if story := x.Files(); strings.Contains(story, commandstest.OwnWords("alice")) {
		t.Fatalf("the story has her words:\n%s", story)
	}
	x.In(5, 0).Refuse("gm: [Admit]", "settled")
}

func TestAFightGoesOnAfterAnErasureInEveryGame(t *testing.T) {
	t.Parallel()
	for _, sys := range commandstest.Systems {
		x := commandstest.Opened(t, sys.ID).Do(`alice: /join character:"`+sys.Heroes[0].Name+`"`, `gm: /gm add character:"`+sys.Foes[0].Name+`"`,
			"gm: /combat start", "alice: /say text:qzalice").Erase("alice")
		x.Restart()
		for range 4 {
			x.Do(`gm: /wait as:"` + x.Fight().Up()[0].Name + `"`).Pings("gm")
		}
		x.Do("gm: /combat end wounds:keep").Forgot("alice")
	}
}

func TestARoundIsDeclaredForAnErasedMember(t *testing.T) {
	t.Parallel()
	x := commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "bob: /join character:Mage", "gm: /gm add character:Ogre",
		"gm: /combat rule name:pace value:together", "gm: /combat start", "alice: /act say:qzalice", "gm: /wait as:Ogre").Erase("alice")
	x.NewsIn(2, x.Last).Pings("gm").Do("bob: /wait").Want("round 1").Do("gm: /wait as:Fighter").Want("round 2").Forgot("alice")
}

func TestAnAdminTakesOverFromAnErasedGM(t *testing.T) {
	t.Parallel()
	x := commandstest.NewTable(t).PlayEverything().Erase("alice")
	x.NewsIn(4, x.Last).Says("An admin takes it over").Omits("<@nobody>")
	if pings := x.Last.Post.Pings; slices.Contains(pings, string(state.Nobody)) {
		t.Fatalf("the post pings %v", pings)
	}
	x.Refuse("bob: /combat play", "an admin can take over").Refuse("bob: /party gm user:bob", "An admin names one")
	x.Do("bob: /party show").Says("an admin can take over")
	x.Do("admin: /party gm user:dave", "dave: /combat play", "dave: /party show character:Mage")

	x.Erase("gm")
	erasure := x.Last
	x.NewsIn(2, erasure).Says("The party's GM runs the fight now").Do("carol: /combat next")
	x.NewsIn(5, erasure).Do("bob: /status").Omits("Lurker").Do("admin: /combat handover user:bob").Pings("bob").Do("bob: /combat next")
}

func TestAFightWithNoGMKeepsItsSecrets(t *testing.T) {
	t.Parallel()
	x := commandstest.Skirmish(t).Do("gm: /gm add character:Wolf name:Lurker secret:true").Erase("gm")
	x.NewsIn(2, x.Last).Omits("Lurker").Do("alice: /wait", "bob: /wait").Omits("Lurker").Do("gm: /status").Omits("Lurker")
	if strings.Contains(commandstest.Visible(x.Tracker()), "Lurker") {
		t.Fatal("the tracker shows a secret")
	}
}

func TestNarrationBelongsToItsWriter(t *testing.T) {
	t.Parallel()
	play := func() *commandstest.Table {
		return commandstest.Opened(t, "tar").Do("alice: /join character:Fighter", "gm: /gm add character:Ogre", "gm: /gm add character:Wolf",
			"gm: /gm set target:Fighter,Ogre,Wolf stats:hp=500/500", "gm: /gm control target:Wolf user:alice", "gm: /combat start ambush:party",
			"alice: /wait as:Wolf queue:true say:qzalice-for-a-foe", "gm: /wait as:Fighter say:qzgm-for-a-hero",
			"gm: /gm control target:Wolf user:gm", "gm: /wait as:Fighter queue:true say:qzgm-queued", "gm: /combat round", "gm: /combat next")
	}
	for erased, kept := range map[string][]string{"alice": {"qzgm-for-a-hero", "qzgm-queued"}, "gm": {"qzalice-for-a-foe"}} {
		story := play().Erase(erased).Forgot(erased).Do("bob: /combat log format:json").Files()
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
	x := commandstest.Skirmish(t).Do(`alice: /tactics auto:true rules:"if me below 37%: wait; attack weakest"`).Says("By tactics, line 2: attack weakest")
	if found := x.Erase("alice").Holding("alice", "below 37%", "line 2: attack weakest"); found != "" {
		t.Fatalf("her tactics are still under %s", found)
	}
}

func TestPlayEverythingLeavesEveryKindOfKey(t *testing.T) {
	t.Parallel()
	letters := ""
	for _, row := range commandstest.NewTable(t).PlayEverything().Records() {
		if !strings.Contains(letters, string(row.Key[:1])) {
			letters += string(row.Key[:1])
		}
	}
	if want := "cdefgijklmnopstuvxyz"; letters != want {
		t.Fatalf("got keys under %s, want %s", letters, want)
	}
}

func TestAnOwedPostIsDrawnWithoutTheErased(t *testing.T) {
	t.Parallel()
	x := commandstest.NewTable(t).PlayEverything().Erase("alice")
	owed, err := x.Store.Unsent(t.Context(), func(store.Unsent) bool { return true })
	commandstest.Must(t, err)
	if len(owed) < 10 {
		t.Fatalf("only %d posts are owed", len(owed))
	}
	for _, u := range owed {
		post, err := x.Referee.Redraw(t.Context(), u)
		commandstest.Must(t, err)
		x.Received(msg.Response{Post: post})
		x.Omits(commandstest.UserID("alice"), commandstest.OwnWords("alice"))
	}
}

func TestAnAdminErasesTheWholeServer(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, x *commandstest.Table) {
		x.Place.Guild = 2
		x.PlayEverything()
		keys := func() (all []string) {
			for _, row := range x.Records() {
				if row.Key[0] != 'i' { // the ids of interactions say nothing of any server, and go after a day
					all = append(all, string(row.Key))
				}
			}
			return all
		}
		neighbors := keys()
		x.Place.Guild = 1
		x.PlayEverything()
		fight := store.FightRef{Place: x.Place, ID: x.Fight().ID}

		x.Refuse("gm: /privacy erase scope:server", "for admins").Do("admin: /privacy erase scope:server").Private()
		demoted := x.Request("admin: [Erase the server]")
		demoted.Member.Admin = false
		if !x.Handle(demoted).Refused {
			t.Fatal("a former admin erased the server")
		}
		x.Do("admin: [Erase the server]").Says("Erased.")
		if left := keys(); !slices.Equal(left, neighbors) {
			t.Fatalf("of %d keys, %d are left; new: %q", len(neighbors), len(left), slices.DeleteFunc(left, func(k string) bool { return slices.Contains(neighbors, k) }))
		}
		x.Refuse("gm: /status", "no fight").Refuse("bob: /party show", "no party").Refuse("gm: /combat open", "no game")
		if _, err := x.Referee.Tracker(t.Context(), fight); err != pipeline.ErrErased { //nolint:errorlint // it is not wrapped
			t.Fatalf("drawing its tracker: %v", err)
		}
		x.Do("admin: /setup system system:tar", "gm: /combat open")
	})
}

func TestAnErasureIsFinishedAfterACrashAtAnyCommit(t *testing.T) {
	commandstest.SkipIfShort(t)
	t.Parallel()
	played := commandstest.NewTable(t).PlayEverything()
	path := t.TempDir() + "/riposte.backup"
	commandstest.Must(t, played.Store.BackupFile(t.Context(), path))
	for _, ask := range []string{"alice: /privacy erase", "admin: /privacy erase scope:server"} {
		who, _, _ := strings.Cut(ask, ":")
		for commits, finished := int64(1), false; !finished; commits++ {
			x := commandstest.NewTable(t)
			commandstest.Must(t, x.Store.RestoreFile(t.Context(), path))
			disk := &dying{Backend: x.Backend}
			disk.left.Store(commits)
			x.Backend, x.LastID = disk, played.LastID
			x.Restart()
			resp, err := x.Referee.Handle(t.Context(), x.Do(ask).Request(who+": [Erase]"))
			finished = err == nil
			if !finished {
				x.Received(resp)
				x.Says("stopped part way").Refuse("alice: /status", "being erased")
			}

			x.Backend = disk.Backend
			x.Restart()
			unfinished, err := x.Store.Erasures(t.Context())
			commandstest.Must(t, err)
			if len(unfinished) == 1 == finished {
				t.Fatalf("after %d commits, %v are unfinished", commits, unfinished)
			}
			for _, e := range unfinished {
				_, err := x.Referee.Erase(t.Context(), e)
				commandstest.Must(t, err)
			}
			x.Forgot("alice")
		}
	}
}

func TestPlayDuringAnErasureBringsNothingBack(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, x *commandstest.Table) {
		x.PlayEverything().Do("alice: /privacy erase")
		var rivals sync.WaitGroup
		race := func(channel, parent store.ID, lines ...string) {
			var requests []msg.Request
			for range 10 {
				for _, line := range lines {
					requests = append(requests, x.In(channel, 0).Request(line))
				}
			}
			rivals.Go(func() {
				for _, req := range requests {
					req.Parent = threadOf(parent)
					if _, err := x.Referee.Handle(t.Context(), req); err != nil {
						t.Errorf("%s: %v", req.Name, err)
					}
				}
			})
		}
		press := x.Request("alice: [Erase]")
		race(2, 0, "gm: /combat undo", "gm: /combat redo", "gm: /combat next")
		race(3, 0, "gm: /combat undo", "gm: /combat redo")
		race(7, 2, "gm: /combat open", "gm: /combat end wounds:heal")
		x.Handle(press)
		rivals.Wait()
		x.Forgot("alice")
	})
}

func TestDamageDoesNotStopAnErasure(t *testing.T) {
	t.Parallel()
	x := commandstest.NewTable(t).PlayEverything()
	var batch store.Batch
	for i, row := range x.Records() {
		if bytes.Contains(row.Value, []byte(commandstest.UserID("alice"))) && i%3 == 0 {
			value, err := x.Backend.Get(t.Context(), row.Key)
			commandstest.Must(t, err)
			value[10]++
			batch.Writes = append(batch.Writes, store.Row{Key: row.Key, Value: value})
		}
	}
	commandstest.Must(t, x.Backend.Commit(t.Context(), batch))
	x.Restart()
	x.Do("alice: /privacy export").Erase("alice")
	if found := x.Holding("alice"); found != "" {
		t.Fatalf("alice is still under %s", found)
	}
}

func TestExportHasAllOfOneMemberAndNoSecret(t *testing.T) {
	t.Parallel()
	x := commandstest.NewTable(t).PlayEverything().Do("alice: /privacy export").Private().Says("Ilsa", "Wardens")
	export := x.Files()
	if !json.Valid([]byte(export)) {
		t.Fatalf("not JSON:\n%s", export)
	}
	for _, row := range x.Records() {
		for _, found := range bytes.Split(row.Value, []byte(commandstest.OwnWords("alice")))[1:] {
			if words := commandstest.OwnWords("alice") + string(found[:20]); !strings.Contains(export, words) {
				t.Errorf("the export lacks %s, from under %c", words, row.Key[0])
			}
		}
	}
	for _, want := range []string{`"game": "xel"`, `"scene"`, `"portrait"`, `"check"`, "below 37%", "may be summoned", `"you_are_gm"`, "asks to join", "has left", "pinged_you"} {
		if !strings.Contains(export, want) {
			t.Errorf("the export lacks %s", want)
		}
	}
	for _, other := range []string{"Lurker", "Ogre\",", commandstest.OwnWords("bob"), commandstest.OwnWords("gm"), commandstest.UserID("bob"), commandstest.UserID("gm")} {
		if strings.Contains(strings.ReplaceAll(export, "/attack Ogre", ""), other) {
			t.Errorf("the export has %s", other)
		}
	}
	x.Place.Guild = 2
	x.Do("alice: /privacy export").Says("holds nothing about you")
}

func TestALargeExportComesInParts(t *testing.T) {
	const size = 8 << 12
	admin.ShrinkExports(t, size)
	x := commandstest.NewTable(t)
	const sheets = 20
	for i := range sheets {
		collection := store.Collection{Guild: 1, Owner: state.UserID(commandstest.UserID("alice")), System: "tar"}
		sheet := sheet.Sheet{Name: fmt.Sprint("Big ", i), Entries: []sheet.Entry{{Name: strings.Repeat("x", size/8)}}}
		commandstest.Must(t, x.Store.Commit(t.Context(), store.Change{Sheets: []store.SheetRecord{{Collection: collection, Sheet: sheet}}}))
	}
	files := x.Do("alice: /privacy export").Says("3 parts", "part:3").Last.Reply.Files
	files = append(files, x.Do("alice: /privacy export part:3").Omits("For more").Last.Reply.Files...)
	records := 0
	for i, file := range files {
		var part struct{ Records []json.RawMessage }
		commandstest.Must(t, json.Unmarshal(file.Data, &part))
		records += len(part.Records)
		if file.Name != fmt.Sprintf("my-data-%d.json", i+1) || len(file.Data) > size {
			t.Errorf("file %d is %s, of %d bytes", i, file.Name, len(file.Data))
		}
	}
	if records != sheets {
		t.Fatalf("the parts hold %d sheets of %d", records, sheets)
	}
	x.Refuse("alice: /privacy export part:4", "its last is part 3")
}

func TestErasingFromAReleasedDatabase(t *testing.T) {
	t.Parallel()
	const burn, standFast = "Burn.", "Stand fast." // alice's is in a log, and bob's in a queue; neither has a writer
	for member, words := range map[string][]string{"alice": {burn, standFast}, "bob": {standFast, burn}} {
		x := commandstest.Thawed(t, "../testdata/format-1")
		x.LastID += 1 << 22
		if export := x.Do(member + ": /privacy export").Files(); !strings.Contains(export, words[0]) || strings.Contains(export, words[1]) {
			t.Errorf("want %q alone in %s's export", words[0], member)
		}
		if found := x.Erase(member).Holding(member, words[0]); found != "" {
			t.Errorf("%s is still under %s", member, found)
		} else if x.Holding("nobody", words[1]) == "" {
			t.Errorf("erasing %s took %q", member, words[1])
		}
	}
}
