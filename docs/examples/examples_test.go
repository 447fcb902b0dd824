package examples_test

import (
	"os"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

func load(t *testing.T, name string) *rules.System {
	t.Helper()
	data, err := os.ReadFile(name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	book, err := script.Load(script.Source{Name: name + ".yaml", Data: data}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return book.System
}

func damage(who, amount, pool string) actions.Adjust {
	return actions.Adjust{Target: who, Amount: amount, Pool: pool}
}

func TestTheExamplesConform(t *testing.T) {
	for _, name := range []string{"cairn", "fate-condensed", "dungeon-world"} {
		t.Run(name, func(t *testing.T) { rulestest.Conform(t, load(t, name)) })
	}
}
