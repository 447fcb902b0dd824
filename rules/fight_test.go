package rules_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestPlayersJoinPartyAndTheGMsJoinFoes(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.seat(t)
		f.Apply("Cara", rules.Join{Sheet: f.Sheet("Cara", g.stats), Side: " ALLIES "})
		if diff := cmp.Diff([]rules.Side{"party", "allies", "foes"}, f.Sides()); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAFightNeedsTwoSidesToStart(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		rulestest.New(t, g.System).Hero("Aria", g.stats).Hero("Bram", g.stats).Deny(gm, rules.Start{}, "two sides")
		g.start(t).Deny(gm, rules.Start{}, "started already")
	})
}

func TestACombatantIsACopyOfItsSheet(t *testing.T) {
	f := rulestest.New(t, inTAR.System)
	sheet := f.Sheet("Rat", "hp=8")
	f.GM(rules.Add{Sheet: sheet, Count: new(2)}).GM(rules.SetStats{Target: "Rat 1", Stats: "hp=3/9"}).Want("Rat 1 hp 3", "Rat 2 hp 8")
	if sheet.Stats[rules.HP] != rules.Full(8) {
		t.Errorf("the sheet became %v", sheet.Stats)
	}
}

func TestAnySheetMayCarryPoolsThatStayInRange(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		for _, pool := range []string{"sp", "stamina"} {
			f := g.seat(t).Hero("Cara", g.stats+" "+pool+"=7/9")
			contains(t, f.Tracker().Embed.Description, "7/9")
			f.GM(rules.Adjust{Target: "Cara", Amount: "1000000", Pool: pool}).Want("Cara "+pool+" 0", "Cara is not down")
			f.GM(rules.Adjust{Target: "Cara", Amount: "1000000", Pool: pool, Heal: true}).Want("Cara " + pool + " 9")
		}
		g.seat(t).Deny(gm, rules.Adjust{Target: "Orc", Amount: "1", Pool: "stamina"}, "has no stamina")
	})
}

func TestTheDownNeitherActNorAreAttackedUntilHealed(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(g.fell("Bram")).Want("Bram is down").Refuse("Bram", "wait", "down").Refuse("Aria", "attack target:Bram", "down")
		turns(f, "Aria", "Orc").GM(g.heal("Bram")).Want("Bram is not down", "round 2")
		turns(f, "Aria", "Bram", "Orc")
	})
}

func TestOneHealedWithoutInitiativeRollsAsALateJoiner(t *testing.T) {
	each(t, orderedGames, func(t *testing.T, g game) {
		turns(g.seat(t).GM(g.fell("Bram")).Start("", 5, 2).GM(g.heal("Bram"), 1), "Aria", "Orc", "Bram").Want("round 2")
	})
}

func TestWhenOneSideAloneStandsTheTurnsGoOn(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.start(t).GM(g.fell("Bram")).Want("omits one side").GM(g.fell("Orc")).Want("says one side is left standing: party")
		turns(f, "Aria", "Aria").Want("round 3")
		f.GM(g.fell("Aria")).Want("up nobody").GM(g.heal("Orc")).Want("up Orc")
		f.GM(rules.End{}).Deny(gm, rules.NextRound{}, "has ended")
	})
}

func TestAnObjectIsAttackedButNeverActsOrDefends(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := g.seat(t).Foe("Door", g.stats+" object=1").Order("Door", rules.AskFirst).Start("", 5, 4, 2).Refuse("Door", "wait", "object")
		hit := []int{15, 1}
		if g.ID == inXceptional.ID {
			hit = []int{1, 1}
		}
		turns(f.Do("Aria", "attack target:Door", hit...).Want("says Door −1"), "Bram", "Orc").Want("round 2")
	})
}

func TestAlliesMayBeAttackedButNotOneself(t *testing.T) {
	each(t, allGames, func(t *testing.T, g game) {
		f := rulestest.New(t, g.System).Hero("Aria", g.stats).Hero("Bram", g.stats).Foe("Orc", g.stats).Start("", append([]int{5, 4}, g.late(2)...)...)
		f.Refuse("Aria", "attack target:Aria", "itself").Do("Aria", "attack target:Bram", g.miss...)
	})
}

func TestTheFirstWeaponIsInHandAndGearIsWorn(t *testing.T) {
	each(t, allGames[:3], func(t *testing.T, g game) {
		f := rulestest.New(t, g.System).Set("unarmed", "1d2+5").
			Hero("Aria", g.stats, "weapon Axe: damage=1d8", "weapon Club: damage=1d6", "gear Boots: "+speedOf(g)+"=+2").Foe("Orc", g.stats)
		f.Start("", 5, 2).Want("Aria "+speedOf(g)+" 8").Refuse("Aria", "attack target:Orc with:Club", "/equip")
		f.Fork().Do("Aria", "attack target:Orc", 15, 8).Want("says with Axe", "says Orc −8")
		f.Fork().Do("Aria", "attack target:Orc with:unarmed", 15, 2).Want("says Orc −7")
		f.Fork().Do("Aria", "equip what:boots").Want("Aria "+speedOf(g)+" 6", "up Orc")
		f.Do("Aria", "equip what:club").Want("up Orc").GM(rules.SkipTurn{}, g.reroll(5, 2)...).Do("Aria", "attack target:Orc", 15, 6).Want("says with Club")
	})
}

func speedOf(g game) string {
	if g.ID == inTAR.ID {
		return "speed"
	}
	return "move"
}

// reroll is the dice of a new round under the game's default rules.
func (g game) reroll(faces ...int) []int {
	if g.ID == inTAR.ID || g.ID == inAlchemy.ID {
		return nil
	}
	return faces
}

func TestAnItemHealsLastsAndIsUsedUp(t *testing.T) {
	each(t, allGames[:3], func(t *testing.T, g game) {
		speed := "Bram " + speedOf(g)
		f := g.seat(t).Hero("Cara", g.stats, "item Tonic: heal=1d4 rounds=1 "+speedOf(g)+"=+1").Start("", append([]int{5, 4, 2}, g.late(6)...)...)
		f.GM(g.fell("Bram")).Do("Cara", "use what:Tonic target:Bram", 3).Want("Bram hp 3", speed+" 7")
		turns(f, "Aria", "Bram", "Orc").Want(speed+" 6").Refuse("Cara", "use what:Tonic", "no uses")
	})
}

func TestTheGMsDamageIgnoresArmorAndCausesNoCheck(t *testing.T) {
	for g, stats := range map[*game]string{&inTAR: "armor=5", &inXel: "soak=5", &inAlchemy: "armor=5"} {
		f := g.seat(t).Foe("Golem", stats+" hp=50").GM(rules.Adjust{Target: "Golem", Amount: "1d6+34"}, 6).Want("Golem hp 10")
		f.GM(rules.Adjust{Target: "Golem", Amount: "1d6-9"}, 1).Want("Golem hp 10").Deny(gm, rules.Adjust{Target: "Golem", Amount: "-3"}, "below 0")
	}
}

func TestEnteredDiceComeFirstAndMustFit(t *testing.T) {
	f := inTAR.start(t).GM(rules.LoadDice{Faces: "1 1 1"}).GM(rules.LoadDice{Faces: "15, 5"}).Want("says 15, 5")
	f.Refuse("Aria", "attack target:Orc", "5, does not fit a d4")
	f.GM(rules.LoadDice{Faces: "9 3"}).Do("Aria", "attack target:Orc bonus:1d6", 4).Want("says d20 (9✎) + 1d6 (3✎) bonus", "Orc hp 46")
}

func TestTheExportShowsStatsAsTheyStand(t *testing.T) {
	f := asked(t).GM(effect("Orc", "Keen", "strike=+2", 0)).GM(inXel.fell("Orc")).GM(rules.LoadDice{Faces: "7"})
	raw, err := f.Export()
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
	contains(t, string(flat), `"Turn":[],"Asking":"Bram","loaded_dice":[7]`, `{"HP":0,"Strike":2},"Conditions":["Keen","down"]`)
}

func TestRestLetsAPoolFollowItsDefaultAgain(t *testing.T) {
	for stats, want := range map[string]string{"armor=1 durability=9/10": "", "armor=1 durability=9/25": "25"} {
		sheet, _, _ := inAlchemy.Edit(rules.Sheet{}, stats, nil)
		if got, given := inAlchemy.Rested(sheet).Stats["durability"]; given != (want != "") || given && got.String() != want {
			t.Errorf("%s rests to durability %v, want %q", stats, got, want)
		}
	}
}
