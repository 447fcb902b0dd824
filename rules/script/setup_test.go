package script_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/games"
	"riposte/rules/script"
)

// duel is the least of games: every attack hits, for the weapon's dice.
const duel = `
name: Duel
stats: {might: 0, grace: 0, armor: 0}
pools: {health: 20, stamina: 3}
turns: {order: fixed}
actions:
  attack:
    with: weapon
    deal: weapon.damage
`

// find knows Duel and the built-in games that are only a file.
func find(name string) (*script.Rulebook, error) {
	for _, book := range []*script.Rulebook{games.TAR(), games.Alchemy(), games.Xceptional()} {
		if string(book.System.ID) == name {
			return book, nil
		}
	}
	if name == "duel" {
		return script.Load(script.Source{Name: "duel.yaml", Data: []byte(duel)}, nil)
	}
	return nil, rules.Refuse("There is no game %q.", name)
}

func tryLoad(text string) (*script.Rulebook, error) {
	return script.Load(script.Source{Name: "game.yaml", Data: []byte(text)}, find)
}

func mustLoad(t testing.TB, text string) *script.Rulebook {
	t.Helper()
	book, err := tryLoad(text)
	if err != nil {
		t.Fatal(err)
	}
	return book
}

// duelWith is Duel with more of a file.
func duelWith(t testing.TB, more string) *rules.System {
	t.Helper()
	return mustLoad(t, "name: More\nextends: duel\n"+more).System
}
