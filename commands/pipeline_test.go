package commands_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"riposte/commands"
	"riposte/store"
)

func TestAnInteractionAppliesOnce(t *testing.T) {
	x := newTable(t)
	for _, line := range []string{"admin: /setup system system:tar", "alice: /sheet create name:Aria stats:hp=30", "alice: /sheet set character:Aria stats:str=1",
		"gm: /combat open", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party", "gm: /gm damage target:Aria amount:2",
		"alice: [Wait]", "gm: /combat undo", "gm: /combat end wounds:keep", "alice: /sheet delete character:Aria"} {
		req := x.request(line)
		x.handle(req)
		saved := x.omits("🚫").saved()
		x.restart()
		if again := x.handle(req); messages(again) != nil || x.saved() != saved {
			t.Fatalf("%s, delivered again, gave:\n%s", line, x.text())
		}
	}
}

// together sends requests all at once, and counts those that were carried out.
func (x *table) together(requests ...commands.Request) (done int) {
	responses := make([]commands.Response, len(requests))
	var all sync.WaitGroup
	for i, req := range requests {
		all.Go(func() {
			var err error
			if responses[i], err = x.referee.Handle(context.Background(), req); err != nil {
				x.t.Error(err)
			}
		})
	}
	all.Wait()
	for _, resp := range responses {
		if !resp.Refused && messages(resp) != nil {
			done++
		}
	}
	return done
}

func TestCommandsAtOnceAllCount(t *testing.T) {
	x := skirmish(t)
	var blows []commands.Request
	for range 20 {
		blow := x.request("gm: /gm damage target:Fighter amount:1")
		blows = append(blows, blow, blow)
	}
	if done := x.together(blows...); done != 20 {
		t.Errorf("%d of 20 blows, each delivered twice, were answered", done)
	}
	x.want("Fighter hp 28")
}

func TestOfTwoAnswersAtOnceOneCounts(t *testing.T) {
	x := duel(t)
	if done := x.together(x.request("alice: [Parry]"), x.request("gm: [Take the hit]")); done != 1 {
		t.Errorf("%d answers counted", done)
	}
	if done := x.in(3, 2).together(x.request("alice: /combat open"), x.request("bob: /combat open")); done != 1 {
		t.Errorf("%d fights were opened", done)
	}
}

func TestASheetChangedFromTwoChannelsKeepsBothChanges(t *testing.T) {
	x := newTable(t).do("admin: /setup system system:tar scope:server", "alice: /sheet create name:Aria stats:hp=30")
	for i := 1; i <= 10; i++ {
		x.together(x.in(2, 0).request(fmt.Sprint("alice: /sheet set character:Aria stats:str=", i)),
			x.in(3, 0).request(fmt.Sprint("alice: /sheet set character:Aria stats:dex=", i)))
		x.do("alice: /sheet show character:Aria").says(fmt.Sprintf("str %d · dex %[1]d", i))
	}
}

func TestWorkNotBegunInTimeIsRefusedAsBusy(t *testing.T) {
	x := skirmish(t)
	late, cancel := context.WithCancel(t.Context())
	cancel()
	resp, err := x.referee.Handle(late, x.request("alice: /wait"))
	must(t, err)
	x.received(resp)
	x.says("🚫", "busy").want("up Fighter, Mage")
}

// fails sends a line that must be answered as a fault of the bot's own, and reported for the log.
func (x *table) fails(req commands.Request, want string) error {
	x.t.Helper()
	resp, err := x.referee.Handle(context.Background(), req)
	if x.received(resp); err == nil || !strings.HasPrefix(resp.Reply.Content, "⚠️") {
		x.t.Fatalf("%s: want a fault, got:\n%s", req.Name, x.text())
	}
	x.private().says(want)
	return err
}

func TestAPanicFailsItsOwnRequest(t *testing.T) {
	x := skirmish(t)
	req := x.request("alice: /sheet import file:1")
	req.File = func(context.Context, int64) ([]byte, error) { panic("the file is on fire") }
	if err := x.fails(req, "logged"); !strings.Contains(err.Error(), "on fire") {
		t.Errorf("the log gets %v", err)
	}
	x.do("alice: /wait")
}

// fullDisk is a backend that takes no commit.
type fullDisk struct{ store.Backend }

func (fullDisk) Commit(context.Context, store.Batch) error {
	return errors.New("no space left on device")
}

func TestWhatIsNotSavedIsNotShown(t *testing.T) {
	x := skirmish(t)
	sound := x.backend
	x.backend = fullDisk{sound}
	x.restart()
	_ = x.fails(x.request("alice: /wait"), "logged")
	x.want("up Fighter, Mage")
	x.backend = sound
	x.restart()
}

func TestAnUnsentPostIsDrawnAgainAsDelayed(t *testing.T) {
	x := skirmish(t).do("alice: /wait")
	sent := x.last.Post
	x.restart()
	unsent, err := x.store.Unsent(t.Context(), func(u store.Unsent) bool { return u.Post == sent.ID })
	must(t, err)
	post, err := x.referee.Redraw(t.Context(), unsent[0])
	must(t, err)
	if got := visible(&post.Message); !strings.Contains(got, "delayed") || !strings.HasSuffix(got, visible(&sent.Message)) {
		t.Errorf("got\n%s\nfor\n%s", got, visible(&sent.Message))
	}
}
