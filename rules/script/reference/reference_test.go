package reference

import (
	"slices"
	"testing"

	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

func TestTheManualsReferenceIsCurrent(t *testing.T) {
	rulestest.Golden(t, "../../../docs/game-reference.md", Markdown(fifth.Rulebook(), xel.Rulebook()))
}

// A second word of one name would be ignored, and its uses would get the first.
func TestNoGameAddsAWordOrAStepThatIsTaken(t *testing.T) {
	language := script.Describe()
	for _, book := range []*script.Rulebook{fifth.Rulebook(), xel.Rulebook()} {
		words, steps := book.NativeTerms()
		for _, terms := range [][]script.Term{slices.Concat(language.Names, language.Functions, words), slices.Concat(language.Steps, steps)} {
			seen := map[string]bool{}
			for _, term := range terms {
				if seen[term.Name] {
					t.Errorf("%s has %s twice", book.System.Name, term.Name)
				}
				seen[term.Name] = true
			}
		}
	}
}

func TestTheSchemaIsCurrent(t *testing.T) {
	schema, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	rulestest.Golden(t, "../../../docs/game.schema.json", string(schema)+"\n")
}
