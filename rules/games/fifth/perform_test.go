package fifth_test

import (
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

func TestAPerformedSpellWithNoSlotIsOnlyNotCast(t *testing.T) {
	const file = `
name: Echoes
extends: 5e
actions:
  echo: {target: one, spends: none, perform: cast, with: Zap, at: target, refused: {note: It fizzles.}}
`
	book, err := script.Load(script.Source{Name: "echo.yaml", Data: []byte(file)}, func(string) (*script.Rulebook, error) { return fifth.Rulebook(), nil })
	if err != nil {
		t.Fatal(err)
	}
	rulestest.New(t, book.System).Hero("Ilsa", "slots1=1", "spell Zap: level=1 damage=3").Foe("Ogre", "hp=50").Start("", 20, 1).
		Do("Ilsa", "echo target:Ogre").Want("Ogre hp 47", "Ilsa slots1 0").Do("Ilsa", "echo target:Ogre").Want("Ogre hp 47", "says fizzles")
}
