package script_test

import (
	"strings"
	"testing"

	"riposte/rules/games"
	"riposte/rules/rulestest"
	"riposte/rules/script"
)

func TestRulesAreToldFromTheirSteps(t *testing.T) {
	var told strings.Builder
	for _, name := range []string{"attack", "hidden", "Armor", "failed-cast", "wait"} {
		title, text, err := games.TAR().Tell(name)
		if err != nil {
			t.Fatal(err)
		}
		told.WriteString("# " + title + "\n" + text + "\n\n")
	}
	rulestest.Golden(t, "testdata/told.golden", told.String())
}

func TestEveryTopicCanBeTold(t *testing.T) {
	for _, book := range []*script.Rulebook{games.TAR(), games.Alchemy(), games.Xceptional()} {
		for _, name := range book.Topics() {
			if _, text, err := book.Tell(name); err != nil || strings.Count(text, "\n") == 0 {
				t.Errorf("%s: %q, %v", name, text, err)
			}
		}
	}
}

func TestAnUnknownTopicIsRefusedWithTheNearest(t *testing.T) {
	if _, _, err := games.TAR().Tell("hiddn"); err == nil || !strings.Contains(err.Error(), "hidden") {
		t.Errorf("got %v", err)
	}
}

func TestStepsThatOnlyWordThePostAreNotTold(t *testing.T) {
	_, text, err := mustLoad(t, "name: More\nextends: duel\nactions: {jab: {explain: Aha, warn: Aha, deal: 1}}").Tell("jab")
	if err != nil || strings.Contains(text, "Aha") {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestAStatThatIsOnlyANumberIsToldAsItsDefault(t *testing.T) {
	if _, text, err := script.RulebookOf(duelWith(t, "stats: {luck: 2}")).Tell("luck"); err != nil || !strings.Contains(text, "Default: 2") {
		t.Errorf("got %q, %v", text, err)
	}
}
