package fight_test

import (
	"encoding/json"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestAForecastIsTheGMsAloneAndChangesNothing(t *testing.T) {
	x, twin := commandstest.Skirmish(t).Do(`gm: /gm dice faces:"20 20"`), commandstest.Skirmish(t).Do(`gm: /gm dice faces:"20 20"`)
	x.Refuse("alice: /combat simulate", "GM").Refuse("gm: /combat simulate fights:100001", "100,000").Refuse("gm: /combat simulate ambush:foes", "has started")
	x.Do("gm: /combat simulate").Private().Says("An easy fight", "party", "Goblin 1", "Rounds", "2,000 fights", "Real players do better").Attached("forecast.png")
	var file struct {
		Fights      int
		Wins, Falls map[string]float64
	}
	commandstest.Must(t, json.Unmarshal(x.Attached("forecast.json"), &file))
	if file.Fights != 2000 || len(file.Wins) != 2 || len(file.Falls) != 4 {
		t.Errorf("the file holds %+v", file)
	}
	if x.Saved() != twin.Saved() || x.Dice.Roll(1<<30) != twin.Dice.Roll(1<<30) {
		t.Error("the forecast changed the fight, or drew from the table's dice")
	}
}
