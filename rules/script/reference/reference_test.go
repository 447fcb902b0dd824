package reference

import (
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
)

func TestTheManualsReferenceIsCurrent(t *testing.T) {
	rulestest.Golden(t, "../../../docs/game-reference.md", Markdown(fifth.Rulebook(), xel.Rulebook()))
}

func TestTheSchemaIsCurrent(t *testing.T) {
	schema, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	rulestest.Golden(t, "../../../docs/game.schema.json", string(schema)+"\n")
}
