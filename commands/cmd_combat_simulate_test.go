package commands_test

import (
	"encoding/json"
	"testing"
)

func TestAForecastIsTheGMsAloneAndChangesNothing(t *testing.T) {
	x, twin := skirmish(t).do(`gm: /gm dice faces:"20 20"`), skirmish(t).do(`gm: /gm dice faces:"20 20"`)
	x.refuse("alice: /combat simulate", "GM").refuse("gm: /combat simulate fights:100001", "100,000").refuse("gm: /combat simulate ambush:foes", "has started")
	x.do("gm: /combat simulate").private().says("An easy fight", "party", "Goblin 1", "Rounds", "2,000 fights", "Real players do better").attached("forecast.png")
	var file struct {
		Fights      int
		Wins, Falls map[string]float64
	}
	if must(t, json.Unmarshal(x.attached("forecast.json"), &file)); file.Fights != 2000 || len(file.Wins) != 2 || len(file.Falls) != 4 {
		t.Errorf("the file holds %+v", file)
	}
	if x.saved() != twin.saved() || x.dice.Roll(1<<30) != twin.dice.Roll(1<<30) {
		t.Error("the forecast changed the fight, or drew from the table's dice")
	}
}
