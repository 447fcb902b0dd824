package docs_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"riposte/rules/games"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

var yamlBlock = regexp.MustCompile("(?s)```yaml\n(.*?)```")

// recipes loads each game of the page. One with no name extends the first.
func recipes(t *testing.T) (books []*script.Rulebook) {
	t.Helper()
	page, err := os.ReadFile("your-own-game.md")
	if err != nil {
		t.Fatal(err)
	}
	find := func(name string) (*script.Rulebook, error) {
		if name == "tar" {
			return games.TAR(), nil
		}
		return books[0], nil
	}
	for i, block := range yamlBlock.FindAllStringSubmatch(string(page), -1) {
		file := block[1]
		if !strings.HasPrefix(file, "name:") {
			file = "name: Recipe " + strconv.Itoa(i) + "\nextends: duel\n" + file
		}
		book, err := script.Load(script.Source{Name: "recipe.yaml", Data: []byte(file)}, find)
		if err != nil {
			t.Fatalf("%v\n%s", err, file)
		}
		books = append(books, book)
	}
	return books
}

func TestTheFirstGameHasTwentyLinesAndPlays(t *testing.T) {
	duel := recipes(t)[0]
	if lines := strings.Count(string(duel.Source.Data), "\n"); lines > 20 {
		t.Errorf("it has %d lines", lines)
	}
	rulestest.New(t, duel.System).Hero("Aria", "might=2", "weapon Sword: damage=1d8").Foe("Orc", "armor=1").Start("", 6, 6, 1, 1).
		Do("Aria", "attack target:Orc", 2, 3, 5).Want("Orc health 6", "up Orc")
}

func TestEveryRecipeKeepsTheContract(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many fights")
	}
	for _, book := range recipes(t) {
		t.Run(book.System.Name, func(t *testing.T) { rulestest.Conform(t, book.System) })
	}
}
