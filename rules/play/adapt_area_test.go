package play_test

import (
	"slices"
	"strconv"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
)

var gamesWithPowers = []enginetest.Game{enginetest.InTAR, enginetest.InXel, enginetest.InAlchemy, enginetest.InFifth}

// field has the Orc up at F2, then the Mage at A2 with a power, and last her Friend at A1. Its lengths are in squares.
func field(t *testing.T, g enginetest.Game, shape string, size, reach int, more string) *rulestest.Table {
	t.Helper()
	f := rulestest.New(t, g.System)
	power := "ability Zap: damage=1 uses=1 " + more + " " + shape + "=" + strconv.Itoa(size*g.SquareSize)
	if reach > 0 {
		power += " range=" + strconv.Itoa(reach*g.SquareSize)
	}
	f.Hero("Mage", g.Stats, power).Hero("Friend", g.Stats).Foe("Orc", g.Stats)
	f.GM(actions.CreateMap{Width: 9, Height: 3}).GM(actions.PlaceAt{Target: "Mage,Friend,Orc", At: "A2,A1,F2"})
	switch g.ID {
	case enginetest.InTAR.ID:
		return f.Start("foes")
	case enginetest.InXel.ID:
		f.Set("reroll", "off")
	}
	return f.Start("", 5, 1, 9)
}

// planned plays the Mage's power, queued and then declared, after the GM has moved some combatants.
func planned(t *testing.T, f *rulestest.Table, aim string, moved actions.PlaceAt, check func(*rulestest.Table)) {
	t.Helper()
	check(f.Fork().Do("Mage", "use what:Zap queue:true at:"+aim).GM(moved).Do("Orc", "wait"))
	check(f.Fork().Set("pace", "together").Do("Mage", "use what:Zap at:"+aim).GM(moved).Do("Friend", "wait").
		GM(actions.SetTactics{As: "Mage", Rules: "wait"}).Do("Orc", "wait"))
}

func wantHurt(t *testing.T, f *rulestest.Table, want ...string) {
	t.Helper()
	var got []string
	for _, c := range f.State.Combatants {
		if hp := f.Stat(c, sheet.HP); hp.N < hp.Max {
			got = append(got, c.Name)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("%v are hurt, want %v:\n%s", got, want, f.Text())
	}
}

func TestAPlannedAreaIsShiftedOffAFriendWhoHasComeIntoIt(t *testing.T) {
	enginetest.Each(t, gamesWithPowers, func(t *testing.T, g enginetest.Game) {
		for _, aim := range []string{"F2", "Orc"} {
			planned(t, field(t, g, "burst", 1, 8, ""), aim, actions.PlaceAt{Target: "Friend", At: "E2"}, func(f *rulestest.Table) {
				wantHurt(t, f.Want("says to spare Friend"), "Orc")
			})
		}
		planned(t, field(t, g, "cone", 6, 0, ""), "F2", actions.PlaceAt{Target: "Friend", At: "E1"}, func(f *rulestest.Table) { wantHurt(t, f, "Orc") })
	})
}

func TestAPlannedAreaDoesNotFollowAFoeOntoItsUser(t *testing.T) {
	enginetest.Each(t, gamesWithPowers, func(t *testing.T, g enginetest.Game) {
		planned(t, field(t, g, "burst", 1, 8, ""), "Orc", actions.PlaceAt{Target: "Orc", At: "B2"}, func(f *rulestest.Table) { wantHurt(t, f, "Orc") })
	})
}

func TestAPlannedAreaThatNoAimWillDoForIsHeld(t *testing.T) {
	enginetest.Each(t, gamesWithPowers, func(t *testing.T, g enginetest.Game) {
		planned(t, field(t, g, "line", 8, 0, ""), "F2", actions.PlaceAt{Target: "Friend", At: "B2"}, func(f *rulestest.Table) {
			wantHurt(t, f.Want("says Zap is held, and nothing is spent: it would now catch Friend"))
			if zap, _ := f.Who("Mage").Entry("Zap"); zap.Int(sheet.Uses) != 1 {
				t.Error("its use was spent")
			}
		})
	})
}

func TestAPlannedAreaCatchesTheFriendWhomItCaughtWhenPlanned(t *testing.T) {
	enginetest.Each(t, gamesWithPowers, func(t *testing.T, g enginetest.Game) {
		before := field(t, g, "burst", 1, 8, "").GM(actions.PlaceAt{Target: "Friend", At: "E2"})
		planned(t, before, "F2", actions.PlaceAt{Target: "Friend", At: "F1"}, func(f *rulestest.Table) { wantHurt(t, f, "Friend", "Orc") })
	})
}

func TestAPlannedAreaSparesABystander(t *testing.T) {
	before := field(t, enginetest.InTAR, "burst", 1, 8, "")
	before.GM(actions.Add{Sheet: before.Sheet("Hostage", ""), Side: "villagers", At: "I1"})
	check := before.Do("Mage", "use what:Zap queue:true at:F2").GM(actions.PlaceAt{Target: "Hostage", At: "G2"}).Do("Orc", "wait")
	wantHurt(t, check, "Orc")
}

func TestAPlannedAreaTellsNothingOfASecretFriend(t *testing.T) {
	f := field(t, enginetest.InTAR, "burst", 1, 8, "").Do("Mage", "use what:Zap queue:true at:F2")
	f.GM(actions.Add{Sheet: f.Sheet("Spy", ""), Side: "party", At: "E2", Secret: true}).Do("Orc", "wait").Want("says uses Zap at F2", "omits shifted")
}

func TestARepeatedAreaAgreesToNobodyAsItGoesOn(t *testing.T) {
	f := rulestest.New(t, enginetest.InAlchemy.System).Hero("Mage", "", "ability Zap: damage=1 burst=1 range=8").Hero("Friend", "").Foe("Orc", "")
	f.GM(actions.CreateMap{Width: 9, Height: 3}).GM(actions.PlaceAt{Target: "Mage,Friend,Orc", At: "A2,A1,F2"}).Start("", 9, 5, 1)
	f.Do("Mage", "use what:Zap at:F2 repeat:true").GM(actions.PlaceAt{Target: "Friend", At: "E2"})
	for range 2 {
		wantHurt(t, f.Do("Friend", "wait").Do("Orc", "wait").Want("says shifted"), "Orc")
	}
}

func TestAPlannedSlowAreaSparesAFriendAsItLands(t *testing.T) {
	land := func(shape string, size, reach int, friend string) *rulestest.Table {
		f := field(t, enginetest.InTAR, shape, size, reach, "time=1 cost=4 cooldown=5").Do("Mage", "use what:Zap queue:true at:F2").Do("Orc", "wait")
		return f.Do("Friend", "move to:"+friend).Do("Orc", "wait")
	}
	wantHurt(t, land("burst", 1, 8, "E2").Want("says shifted from F2 to F1"), "Orc")
	held := land("line", 8, 0, "B2").Want("says Zap is held", "Mage sp 30", "up Mage, Friend")
	wantHurt(t, held)
	held.Do("Mage", "use what:Zap at:F1")
}

func TestADeclarationSaysWhichFriendsItsAreaCovers(t *testing.T) {
	enginetest.Each(t, gamesWithPowers, func(t *testing.T, g enginetest.Game) {
		f := field(t, g, "burst", 1, 8, "").Set("pace", "together")
		f.Do("Mage", "use what:Zap at:Orc").Want("omits covers")
		f.GM(actions.PlaceAt{Target: "Friend", At: "E2"}).Do("Mage", "use what:Zap at:Orc").Want("says its area covers Friend too")
	})
}
