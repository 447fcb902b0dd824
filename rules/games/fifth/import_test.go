package fifth_test

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func TestTheModifiersOfItemsCountTowardACharactersLimit(t *testing.T) {
	modifiers := strings.Repeat(`{"type":"bonus","subType":"speed"},`, 2000) + "{}"
	file := `{"name":"Ilsa","baseHitPoints":9,"stats":[],"inventory":[{"equipped":true,"definition":{"grantedModifiers":[` + modifiers + `]}}]}`
	if _, _, err := sys.Import(t.Context(), []byte(file)); err == nil || !strings.Contains(err.Error(), "more than 2000") {
		t.Errorf("got %v", err)
	}
}

func TestReadingAFoundryActorGivesUpWhenItsTimeIsOver(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	file := `{"name":"Imp","type":"npc","system":{"abilities":{"str":{"value":9}},"attributes":{"hp":{"max":5}}},"items":[{"name":"Bite"}]}`
	if _, _, err := sys.Import(ctx, []byte(file)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
