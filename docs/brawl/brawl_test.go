package brawl

import (
	"os"
	"regexp"
	"testing"

	"riposte/rules/rulestest"
)

func TestConforms(t *testing.T) { rulestest.Conform(t, System()) }

func TestAHitThatIsNotDodgedDealsItsDiceLessArmor(t *testing.T) {
	table := rulestest.New(t, System()).Hero("Aria", "skill=2", "weapon Axe: damage=1d8").Foe("Orc", "hp=9 armor=1").Start("", 6, 1)
	table.Do("Aria", "attack target:Orc", 10, 4, 5).Want("Orc hp 5", "up Orc").Refuse("Aria", "wait", "not up")
}

func TestThePageShowsThisCode(t *testing.T) {
	const path = "../adding-a-game.md"
	page, err := os.ReadFile(path)
	code, codeErr := os.ReadFile("brawl.go")
	if err != nil || codeErr != nil {
		t.Fatal(err, codeErr)
	}
	example := regexp.MustCompile(`(?s)<!-- example -->.*?<!-- end -->`)
	rulestest.Golden(t, path, example.ReplaceAllLiteralString(string(page), "<!-- example -->\n```go\n"+string(code)+"```\n<!-- end -->"))
}
