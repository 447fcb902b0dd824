package pipeline_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/msg"
	"riposte/store"
)

func TestAnInteractionAppliesOnce(t *testing.T) {
	x := commandstest.NewTable(t)
	for _, line := range []string{"admin: /setup system system:tar", "alice: /sheet create name:Aria stats:hp=30", "alice: /sheet set character:Aria stats:str=1",
		"gm: /combat open", "alice: /join", "gm: /gm add character:Ogre", "gm: /combat start ambush:party", "gm: /gm damage target:Aria amount:2",
		"alice: [Wait]", "gm: /combat undo", "gm: /combat end wounds:keep", "alice: /sheet delete character:Aria"} {
		req := x.Request(line)
		x.Handle(req)
		saved := x.Omits("🚫").Saved()
		x.Restart()
		if again := x.Handle(req); commandstest.Messages(again) != nil || x.Saved() != saved {
			t.Fatalf("%s, delivered again, gave:\n%s", line, x.Text())
		}
	}
}

func TestCommandsAtOnceAllCount(t *testing.T) {
	x := commandstest.Skirmish(t)
	var blows []msg.Request
	for range 20 {
		blow := x.Request("gm: /gm damage target:Fighter amount:1")
		blows = append(blows, blow, blow)
	}
	if done := x.Together(blows...); done != 20 {
		t.Errorf("%d of 20 blows, each delivered twice, were answered", done)
	}
	x.Want("Fighter hp 28")
}

func TestOfTwoAnswersAtOnceOneCounts(t *testing.T) {
	x := commandstest.Duel(t)
	if done := x.Together(x.Request("alice: [Parry]"), x.Request("gm: [Take the hit]")); done != 1 {
		t.Errorf("%d answers counted", done)
	}
	if done := x.In(3, 2).Together(x.Request("alice: /combat open"), x.Request("bob: /combat open")); done != 1 {
		t.Errorf("%d fights were opened", done)
	}
}

func TestASheetChangedFromTwoChannelsKeepsBothChanges(t *testing.T) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:tar scope:server", "alice: /sheet create name:Aria stats:hp=30")
	for i := 1; i <= 10; i++ {
		x.Together(x.In(2, 0).Request(fmt.Sprint("alice: /sheet set character:Aria stats:str=", i)),
			x.In(3, 0).Request(fmt.Sprint("alice: /sheet set character:Aria stats:dex=", i)))
		x.Do("alice: /sheet show character:Aria").Says(fmt.Sprintf("str %d · dex %[1]d", i))
	}
}

func TestWorkNotBegunInTimeIsRefusedAsBusy(t *testing.T) {
	x := commandstest.Skirmish(t)
	late, cancel := context.WithCancel(t.Context())
	cancel()
	resp, err := x.Referee.Handle(late, x.Request("alice: /wait"))
	commandstest.Must(t, err)
	x.Received(resp)
	x.Says("🚫", "busy").Want("up Fighter, Mage")
}

func TestAPanicFailsItsOwnRequest(t *testing.T) {
	x := commandstest.Skirmish(t)
	req := x.Request("alice: /sheet import file:1")
	req.File = func(context.Context, int64) ([]byte, error) { panic("the file is on fire") }
	if err := x.Fails(req, "logged"); !strings.Contains(err.Error(), "on fire") {
		t.Errorf("the log gets %v", err)
	}
	x.Do("alice: /wait")
}

// fullDisk is a backend that takes no commit.
type fullDisk struct{ store.Backend }

func (fullDisk) Commit(context.Context, store.Batch) error {
	return errors.New("no space left on device")
}

func TestWhatIsNotSavedIsNotShown(t *testing.T) {
	x := commandstest.Skirmish(t)
	sound := x.Backend
	x.Backend = fullDisk{sound}
	x.Restart()
	_ = x.Fails(x.Request("alice: /wait"), "logged")
	x.Want("up Fighter, Mage")
	x.Backend = sound
	x.Restart()
}

func TestAnUnsentPostIsDrawnAgainAsDelayed(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait")
	sent := x.Last.Post
	x.Restart()
	unsent, err := x.Store.Unsent(t.Context(), func(u store.Unsent) bool { return u.Post == sent.ID })
	commandstest.Must(t, err)
	post, err := x.Referee.Redraw(t.Context(), unsent[0])
	commandstest.Must(t, err)
	if got := commandstest.Visible(&post.Message); !strings.Contains(got, "delayed") || !strings.HasSuffix(got, commandstest.Visible(&sent.Message)) {
		t.Errorf("got\n%s\nfor\n%s", got, commandstest.Visible(&sent.Message))
	}
}
