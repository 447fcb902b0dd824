package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

func TestAnAreaThatLeavesOutItsUsersSideIsNotHeldForAFriend(t *testing.T) {
	for _, steps := range []string{
		"do: {place: Halo, around: me, affects: enemies}",
		"is: [damaging, selective], do: land",
	} {
		sys := duelWith(t, "library: {spell Halo: {stats: burst=2 damage=2, target: me, effect: {on: start, hurt: 2, to: me}, "+steps+"}}")
		table := rulestest.New(t, sys).Hero("Aria", "", "spell Halo").Hero("Bo", "").Foe("Orc", "").Set("pace", "together")
		table.GM(actions.CreateMap{Width: 9, Height: 1}).GM(actions.PlaceAt{Target: "Aria,Bo,Orc", At: "B1,I1,C1"}).Start("")
		table.Do("Aria", "cast spell:Halo").GM(actions.PlaceAt{Target: "Bo", At: "A1"}).Do("Bo", "wait").Do("Orc", "wait")
		table.Want("omits held", "Bo health 20", "says Orc −2")
	}
}
