package script_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/view"
)

// field has Aria, with some entries, at A4 and up; and Orc somewhere on a map of 12 × 7.
func field(t *testing.T, entries, orcAt string) *rulestest.Table {
	return unmapped(t, entries).GM(actions.CreateMap{Width: 12, Height: 7}).GM(actions.PlaceAt{Target: "Aria", At: "A4"}).GM(actions.PlaceAt{Target: "Orc", At: orcAt})
}

func unmapped(t *testing.T, entries string) *rulestest.Table {
	return spells(t).Hero("Aria", "", "Longsword", entries).Foe("Orc", "", "Longsword").Start("")
}

func tracker(table *rulestest.Table) string { return rulestest.Plain(view.Tracker(table.Fight)) }

func TestAnAuraMovesWithItsBearerAndEndsWithConcentration(t *testing.T) {
	table := field(t, "Spirit Guardians", "G4").Order("Aria", "ask").Do("Aria", "cast spell:Spirit").Want("Aria is not Spirit Guardians")
	if !strings.Contains(tracker(table), "🌀 Spirit Guardians around Aria") {
		t.Error(tracker(table))
	}
	table.Fork().Do("Orc", "wait").Do("Aria", "move to:E4").Want("Orc is Spirit Guardians", "Orc health 30").Do("Aria", "wait", 3).Want("Orc health 24")
	table.Do("Orc", "move to:B4", 3).Want("says Orc enters Spirit Guardians.", "Orc health 24").
		Do("Orc", "attack target:Aria", 15, 1).Do("Aria", "hold", 2).Want("says Spirit Guardians is gone.", "Orc is not Spirit Guardians").
		Undo(0).Want("Orc is Spirit Guardians")
	if len(table.State.Areas) != 1 {
		t.Errorf("after the undo, the areas are %v", table.State.Areas)
	}
}

func TestWithNoMapThoseNamedAreInsideUntilTheyMove(t *testing.T) {
	table := unmapped(t, "Spirit Guardians").Do("Aria", "cast spell:Spirit target:Orc", 3).Want("Orc health 24").
		Do("Orc", "move").Want("says Orc leaves Spirit Guardians.", "Orc is not Spirit Guardians")
	table.GM(actions.AddEffect{Target: "Orc", Name: "spirit guardians"}, 3).Want("Orc health 18").
		GM(actions.Clear{Target: "Aria", Name: "Spirit"}).Want("Orc is not Spirit Guardians")
}

func TestAWebStopsWhoeverWalksIntoIt(t *testing.T) {
	table := field(t, "Web", "G4").GM(actions.Paint{Cells: "E1:E3,E6:E7", Terrain: "wall"}).Do("Aria", "cast spell:Web at:D4")
	table.Refuse("Orc", "move to:B4", "7 squares").Do("Orc", "move to:C4").Want("Orc at E4", "Orc is restrained", "says Orc gets no further than E4.").
		Do("Orc", "wait").Do("Aria", "wait").Do("Orc", "wait").Want("says Web is gone.", "Orc is not restrained")
}

func TestAWallOfFireBurnsHidesAndIsWalkedRound(t *testing.T) {
	table := field(t, "Wall of Fire, Orb, Move the fire", "G4").Do("Aria", `cast spell:"Wall of Fire" at:D4`)
	drawing, _ := view.Map(table.Fight, table.Public(), nil)
	if len(drawing.Zones) != 1 || len(drawing.Zones[0].Squares) != 3 {
		t.Errorf("the picture has %v", drawing.Zones)
	}
	if after, _ := view.MapAfter(table.Fight, table.Last.Resolution, table.Public()); len(after.Area) > 0 {
		t.Errorf("the wall is also shaded as a blast: %v", after.Area)
	}
	table.Fork().Do("Orc", "move to:Aria").Want("Orc health 30", "omits enters")
	table.Fork().Do("Orc", "move to:D4").Want("Orc health 25").Do("Orc", "wait").Want("Orc health 20")
	table.Do("Orc", "wait").Refuse("Aria", "cast spell:Orb target:Orc", "cannot see").
		Do("Aria", "use what:Move at:C2").Want("says Wall of Fire moves to C2.").Do("Orc", "wait").Do("Aria", "cast spell:Orb target:Orc")
}

func TestAWallOfForceStopsMovesButNotMistyStep(t *testing.T) {
	field(t, "Wall of Force, Misty Step", "G4").Do("Aria", `cast spell:"Wall of Force" at:D4`).Refuse("Orc", "move to:C4", "no way").Do("Orc", "wait").
		Refuse("Aria", "cast spell:Misty at:G4", "Orc is standing").Refuse("Aria", "cast spell:Misty at:H4", "range is 6").
		Do("Aria", "cast spell:Misty at:F5").Want("Aria at F5")
}

func TestPushesAndPullsStopAtWhatIsInTheWay(t *testing.T) {
	table := field(t, "Thunderwave, Stomp, Wall of Fire", "B4")
	table.Fork().Do("Aria", "cast spell:Thunder at:Orc").Want("Orc at D4", "Orc health 28")
	table.Fork().GM(actions.Paint{Cells: "D4", Terrain: "wall"}).Do("Aria", "cast spell:Thunder at:Orc").Want("Orc at C4")
	table.Fork().GM(actions.PlaceAt{Target: "Orc", At: "C6"}).Do("Aria", "use what:Stomp").Want("Orc at B5")
	table.Do("Aria", "cast spell:Wall at:C4").Do("Orc", "wait").Do("Aria", "cast spell:Thunder at:Orc").Want("Orc at D4", "Orc health 23")
	unmapped(t, "Thunderwave").Do("Aria", "cast spell:Thunder target:Orc").Want("says Orc is pushed 2 squares.")
}

func TestSummonsComeByNameAndLeaveWithConcentration(t *testing.T) {
	table := field(t, "Conjure Animals", "G4").Do("Aria", "cast spell:Conjure")
	if n := len(table.State.Combatants); n != 5 {
		t.Fatalf("there are %d after:\n%s", n, table.Text())
	}
	if n := len(table.GM(actions.Clear{Target: "Aria", Name: "Concentration"}).State.Combatants); n != 2 {
		t.Errorf("%d are left", n)
	}
}

func TestASecretAuraShowsNothingUntilItsBearerIsRevealed(t *testing.T) {
	table := spells(t).Hero("Aria", "")
	table.GM(actions.Add{Sheet: table.Sheet("Ghast", "", "Stench"), Secret: true}).Foe("Orc", "").GM(actions.CreateMap{Width: 5, Height: 5}).
		GM(actions.PlaceAt{Target: "Aria", At: "A1"}).GM(actions.PlaceAt{Target: "Ghast", At: "B1"}).Start("").Want("omits Reek", "Aria might 0")
	drawing, _ := view.Map(table.Fight, table.Public(), nil)
	if strings.Contains(tracker(table), "Reek") || drawing.Zones != nil {
		t.Errorf("players see %v and:\n%s", drawing.Zones, tracker(table))
	}
	table.GM(actions.Reveal{Target: "Ghast"}).Do("Aria", "wait").Want("Aria might -2")
}

func TestAPlannedAreaOfAGamesOwnVerbSparesAFriend(t *testing.T) {
	sys := duelWith(t, "entries: {bomb: }\nactions: {lob: {with: bomb, do: land}}")
	table := rulestest.New(t, sys).Foe("Orc", "").Hero("Aria", "", "bomb Flask: damage=3 burst=1 range=8").Hero("Bram", "")
	table.GM(actions.CreateMap{Width: 9, Height: 3}).GM(actions.PlaceAt{Target: "Aria,Bram,Orc", At: "A2,A1,F2"}).Start("")
	table.Do("Aria", "lob what:Flask queue:true at:F2").GM(actions.PlaceAt{Target: "Bram", At: "E2"})
	table.Do("Orc", "wait").Want("says to spare Bram", "Orc health 17", "Bram health 20")
}

func TestTheExportHoldsTheAreasThatStay(t *testing.T) {
	table := rulestest.New(t, duelWith(t, "actions: {fume: {place: Smoke, radius: 1, around: me, blocks: sight}}")).Hero("Aria", "").Foe("Orc", "")
	table.GM(actions.CreateMap{Width: 9, Height: 1}).GM(actions.PlaceAt{Target: "Aria,Orc", At: "A1,B1"}).Start("").Do("Aria", "fume")
	data, err := view.Export(table.Fight)
	const want = `"areas":[{"name":"Smoke","source":"Aria","follows":"Aria","squares":["A1","B1"],"inside":["Aria","Orc"],"blocks_sight":true}]`
	if got := strings.Join(strings.Fields(string(data)), ""); err != nil || !strings.Contains(got, want) {
		t.Errorf("%v\n%s", err, got)
	}
}
