package srd_test

import (
	"strings"
	"testing"

	"riposte/rules/games/fifth"
)

func TestAnEntryIsLookedUpByItsOwnName(t *testing.T) {
	for name, want := range map[string]string{"Web": "cube=20", "fireball": "8d6", "Shield": "Magic Missile", "Find Steed": "celestial"} {
		if _, text, err := fifth.Rulebook().Tell(name); err != nil || !strings.Contains(text, want) {
			t.Errorf("%s: want %q, got %v:\n%s", name, want, err, text)
		}
	}
}

func TestEveryTopicCanBeTold(t *testing.T) {
	book := fifth.Rulebook()
	for _, name := range book.Topics() {
		if _, text, err := book.Tell(name); err != nil || !strings.Contains(text, "\n") {
			t.Errorf("%s: %q, %v", name, text, err)
		}
	}
}
