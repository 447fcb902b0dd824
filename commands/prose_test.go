package commands_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

func TestUnpostedNarrationOutlivesItsFight(t *testing.T) {
	x := commandstest.Skirmish(t).Do("alice: /wait", `alice: /wait queue:true say:"On the night train."`, "gm: /combat end wounds:keep", "gm: /combat open")
	x.Do("bob: /status").Omits("night train").Do("alice: /status").Says("night train").Do("alice: /status").Omits("night train")
}

func TestSpeechBetweenFightsIsOwedUntilSentOrErased(t *testing.T) {
	x := commandstest.Climbers(t).Do(`alice: /say text:"On the night train."`)
	if x.Last.Owed != nil {
		t.Errorf("it would be posted twice: %+v", x.Last.Owed)
	}
	id := x.Last.Post.ID
	x.Restart()
	unsent, err := x.Store.Unsent(t.Context(), func(u store.Unsent) bool { return u.Post == id })
	commandstest.Must(t, err)
	post, err := x.Referee.Redraw(t.Context(), unsent[0])
	commandstest.Must(t, err)
	if !strings.Contains(commandstest.Visible(&post.Message), "night train") {
		t.Errorf("it is drawn again as %s", commandstest.Visible(&post.Message))
	}
	if held := x.Erase("alice").Holding("alice", "night train"); held != "" {
		t.Errorf("after an erasure: %s", held)
	}
}
