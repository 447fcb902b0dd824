package play_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

func TestPlayersJoinPartyAndTheGMsJoinFoes(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Seat(t)
		f.Apply("Cara", actions.Join{Sheet: f.Sheet("Cara", g.Stats), Side: " ALLIES "})
		if diff := cmp.Diff([]state.Side{"party", "allies", "foes"}, f.Sides()); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAFightNeedsTwoSidesToStart(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		rulestest.New(t, g.System).Hero("Aria", g.Stats).Hero("Bram", g.Stats).Deny(rulestest.GM, play.Start{}, "two sides")
		g.Start(t).Deny(rulestest.GM, play.Start{}, "started already")
	})
}

func TestACombatantIsACopyOfItsSheet(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System)
	character := f.Sheet("Rat", "hp=8")
	f.GM(actions.Add{Sheet: character, Count: new(2)}).GM(actions.SetStats{Target: "Rat 1", Stats: "hp=3/9"}).Want("Rat 1 hp 3", "Rat 2 hp 8")
	if character.Stats[sheet.HP] != sheet.Full(8) {
		t.Errorf("the sheet became %v", character.Stats)
	}
}

func TestAnySheetMayCarryPoolsThatStayInRange(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		for _, pool := range []string{"sp", "stamina"} {
			f := g.Seat(t).Hero("Cara", g.Stats+" "+pool+"=7/9")
			enginetest.Contains(t, view.Tracker(f.Fight).Embed.Description, "7/9")
			f.GM(actions.Adjust{Target: "Cara", Amount: "1000000", Pool: pool}).Want("Cara "+pool+" 0", "Cara is not down")
			f.GM(actions.Adjust{Target: "Cara", Amount: "1000000", Pool: pool, Heal: true}).Want("Cara " + pool + " 9")
		}
		g.Seat(t).Deny(rulestest.GM, actions.Adjust{Target: "Orc", Amount: "1", Pool: "stamina"}, "has no stamina")
	})
}

func TestTheDownNeitherActNorAreAttackedUntilHealed(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(g.Fell("Bram")).Want("Bram is down").Refuse("Bram", "wait", "down").Refuse("Aria", "attack target:Bram", "down")
		enginetest.Turns(f, "Aria", "Orc").GM(g.Heal("Bram")).Want("Bram is not down", "round 2")
		enginetest.Turns(f, "Aria", "Bram", "Orc")
	})
}

func TestOneHealedWithoutInitiativeRollsAsALateJoiner(t *testing.T) {
	enginetest.Each(t, enginetest.OrderedGames, func(t *testing.T, g enginetest.Game) {
		enginetest.Turns(g.Seat(t).GM(g.Fell("Bram")).Start("", 5, 2).GM(g.Heal("Bram"), 1), "Aria", "Orc", "Bram").Want("round 2")
	})
}

func TestWhenOneSideAloneStandsTheTurnsGoOn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Start(t).GM(g.Fell("Bram")).Want("omits one side").GM(g.Fell("Orc")).Want("says one side is left standing: party")
		enginetest.Turns(f, "Aria", "Aria").Want("round 3")
		f.GM(g.Fell("Aria")).Want("up nobody").GM(g.Heal("Orc")).Want("up Orc")
		f.GM(actions.End{}).Deny(rulestest.GM, play.NextRound{}, "has ended")
	})
}

func TestAnObjectIsAttackedButNeverActsOrDefends(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := g.Seat(t).Foe("Door", g.Stats+" object=1").Order("Door", state.AskFirst).Start("", 5, 4, 2).Refuse("Door", "wait", "object")
		hit := []int{15, 1}
		if g.ID == enginetest.InXceptional.ID {
			hit = []int{1, 1}
		}
		enginetest.Turns(f.Do("Aria", "attack target:Door", hit...).Want("says Door −1"), "Bram", "Orc").Want("round 2")
	})
}

func TestAlliesMayBeAttackedButNotOneself(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := rulestest.New(t, g.System).Hero("Aria", g.Stats).Hero("Bram", g.Stats).Foe("Orc", g.Stats).Start("", append([]int{5, 4}, g.Late(2)...)...)
		f.Refuse("Aria", "attack target:Aria", "itself").Do("Aria", "attack target:Bram", g.Miss...)
	})
}

func TestTheFirstWeaponIsInHandAndGearIsWorn(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames[:3], func(t *testing.T, g enginetest.Game) {
		f := rulestest.New(t, g.System).Set("unarmed", "1d2+5").
			Hero("Aria", g.Stats, "weapon Axe: damage=1d8", "weapon Club: damage=1d6", "gear Boots: "+speedOf(g)+"=+2").Foe("Orc", g.Stats)
		f.Start("", 5, 2).Want("Aria "+speedOf(g)+" 8").Refuse("Aria", "attack target:Orc with:Club", "/equip")
		f.Fork().Do("Aria", "attack target:Orc", 15, 8).Want("says with Axe", "says Orc −8")
		f.Fork().Do("Aria", "attack target:Orc with:unarmed", 15, 2).Want("says Orc −7")
		f.Fork().Do("Aria", "equip what:boots").Want("Aria "+speedOf(g)+" 6", "up Orc")
		f.Do("Aria", "equip what:club").Want("up Orc").GM(play.SkipTurn{}, g.Reroll(5, 2)...).Do("Aria", "attack target:Orc", 15, 6).Want("says with Club")
	})
}

func speedOf(g enginetest.Game) string {
	if g.ID == enginetest.InTAR.ID {
		return "speed"
	}
	return "move"
}

func TestAnItemHealsLastsAndIsUsedUp(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames[:3], func(t *testing.T, g enginetest.Game) {
		speed := "Bram " + speedOf(g)
		f := g.Seat(t).Hero("Cara", g.Stats, "item Tonic: heal=1d4 rounds=1 "+speedOf(g)+"=+1").Start("", append([]int{5, 4, 2}, g.Late(6)...)...)
		f.GM(g.Fell("Bram")).Do("Cara", "use what:Tonic target:Bram", 3).Want("Bram hp 3", speed+" 7")
		enginetest.Turns(f, "Aria", "Bram", "Orc").Want(speed+" 6").Refuse("Cara", "use what:Tonic", "no uses")
	})
}

func TestTheGMsDamageIgnoresArmorAndCausesNoCheck(t *testing.T) {
	for g, stats := range map[*enginetest.Game]string{&enginetest.InTAR: "armor=5", &enginetest.InXel: "soak=5", &enginetest.InAlchemy: "armor=5"} {
		f := g.Seat(t).Foe("Golem", stats+" hp=50").GM(actions.Adjust{Target: "Golem", Amount: "1d6+34"}, 6).Want("Golem hp 10")
		f.GM(actions.Adjust{Target: "Golem", Amount: "1d6-9"}, 1).Want("Golem hp 10").Deny(rulestest.GM, actions.Adjust{Target: "Golem", Amount: "-3"}, "below 0")
	}
}

func TestEnteredDiceComeFirstAndMustFit(t *testing.T) {
	f := enginetest.InTAR.Start(t).GM(actions.LoadDice{Faces: "1 1 1"}).GM(actions.LoadDice{Faces: "15, 5"}).Want("says 15, 5")
	f.Refuse("Aria", "attack target:Orc", "5, does not fit a d4")
	f.GM(actions.LoadDice{Faces: "9 3"}).Do("Aria", "attack target:Orc bonus:1d6", 4).Want("says d20 (9✎) + 1d6 (3✎) bonus", "Orc hp 46")
}

func TestTheExportShowsStatsAsTheyStand(t *testing.T) {
	f := enginetest.Asked(t).GM(enginetest.Effect("Orc", "Keen", "strike=+2", 0)).GM(enginetest.InXel.Fell("Orc")).GM(actions.LoadDice{Faces: "7"})
	raw, err := view.Export(f.Fight)
	var got struct {
		Turn       []string
		Asking     string
		LoadedDice []int `json:"loaded_dice"`
		Combatants []struct {
			Stats      struct{ HP, Strike int }
			Conditions []string
		}
	}
	if err != nil || json.Unmarshal(raw, &got) != nil {
		t.Fatal(err, string(raw))
	}
	flat, _ := json.Marshal(got)
	enginetest.Contains(t, string(flat), `"Turn":[],"Asking":"Bram","loaded_dice":[7]`, `{"HP":0,"Strike":2},"Conditions":["Keen","down"]`)
}

func TestRestLetsAPoolFollowItsDefaultAgain(t *testing.T) {
	for stats, want := range map[string]string{"armor=1 durability=9/10": "", "armor=1 durability=9/25": "25"} {
		sheet, _, _ := enginetest.InAlchemy.Edit(sheet.Sheet{}, stats, nil)
		if got, given := enginetest.InAlchemy.Rested(sheet).Stats["durability"]; given != (want != "") || given && got.String() != want {
			t.Errorf("%s rests to durability %v, want %q", stats, got, want)
		}
	}
}
