package commands_test

import (
	"strings"
	"testing"

	"riposte/store"
)

func TestUnpostedNarrationOutlivesItsFight(t *testing.T) {
	x := skirmish(t).do("alice: /wait", `alice: /wait queue:true say:"On the night train."`, "gm: /combat end wounds:keep", "gm: /combat open")
	x.do("bob: /status").omits("night train").do("alice: /status").says("night train").do("alice: /status").omits("night train")
}

func TestSpeechBetweenFightsIsOwedUntilSentOrErased(t *testing.T) {
	x := climbers(t).do(`alice: /say text:"On the night train."`)
	if x.last.Owed != nil {
		t.Errorf("it would be posted twice: %+v", x.last.Owed)
	}
	id := x.last.Post.ID
	x.restart()
	unsent, err := x.store.Unsent(t.Context(), func(u store.Unsent) bool { return u.Post == id })
	must(t, err)
	post, err := x.referee.Redraw(t.Context(), unsent[0])
	if must(t, err); !strings.Contains(visible(&post.Message), "night train") {
		t.Errorf("it is drawn again as %s", visible(&post.Message))
	}
	if held := x.erase("alice").holding("alice", "night train"); held != "" {
		t.Errorf("after an erasure: %s", held)
	}
}
