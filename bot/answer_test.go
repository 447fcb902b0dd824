package bot

import (
	"strings"
	"testing"
)

func TestAPrivateMenuIsReplacedInPlace(t *testing.T) {
	r := newRig(t)
	r.fight()
	first := r.alice.Press("More")
	second := r.alice.Pick("Attack…")
	equal(t, "the first menu is private", first.Private, true)
	equal(t, "the second menu's message", second.ID, first.ID)
	equal(t, "it is no longer the first", strings.Contains(second.Content, "Attack"), true)
	equal(t, "a public button's menu is a new message", r.alice.Press("More").ID != first.ID, true)
}
