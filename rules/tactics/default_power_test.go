package tactics_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

// wyrmFight has the GM's Wyrm up at A2, with its Imp and three heroes on the squares given.
func wyrmFight(t *testing.T, squares string, entries ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, games.TAR().System).Foe("Wyrm", "str=0", append(entries, "weapon Bite: damage=4")...).Foe("Imp", "").
		Hero("Ann", "").Hero("Bob", "").Hero("Cy", "")
	if squares != "" {
		table.GM(actions.CreateMap{Width: 14, Height: 5}).GM(actions.PlaceAt{Target: "Wyrm,Imp,Ann,Bob,Cy", At: "A2," + squares})
	}
	return table.Start("foes")
}

func wyrmPlays(table *rulestest.Table, lines string, faces ...int) *rulestest.Table {
	return table.GM(actions.SetTactics{As: "Wyrm", Rules: lines, Auto: new(true)}, faces...)
}

func TestAnAreaGoesWhereItCatchesTheMostEnemiesAndNoFriend(t *testing.T) {
	const blast = "ability Blast: damage=5 burst=1 range=9"
	for _, lines := range []string{"", "use Blast"} {
		wyrmPlays(wyrmFight(t, "F3,E1,G1,F2", blast), lines).Want("Imp hp 50", "Ann hp 45", "Bob hp 45", "Cy hp 45")
		wyrmPlays(wyrmFight(t, "B1,B2,E4,E5", "ability Blast: damage=5 line=1"), lines).Want("Imp hp 50", "Ann hp 45")
		wyrmPlays(wyrmFight(t, "B2,C2,D2,E2", "ability Blast: damage=5 line=6"), lines).Want("Imp hp 50", "omits uses Blast")
		wyrmPlays(wyrmFight(t, "", blast), lines).Want("Imp hp 50", "Ann hp 45", "Bob hp 45", "Cy hp 45")
	}
}

func TestAWeakAreaIsKeptForSeveralEnemies(t *testing.T) {
	const puff = "ability Puff: damage=1 burst=1 range=9"
	wyrmPlays(wyrmFight(t, "A5,B2,G1,G2", puff), "").Want("Ann hp 50", "Bob hp 49", "Cy hp 49")
	wyrmPlays(wyrmFight(t, "A5,B2,G1,G5", puff), "", 1).Want("says Wyrm attacks Ann")
}

func TestAnAreaThatIsOutOfReachIsClosedInFor(t *testing.T) {
	wyrmPlays(wyrmFight(t, "A5,I2,N1,N5", "ability Breath: damage=9 cone=4"), "use Breath").Want("Wyrm at E2")
}

func TestACureGoesToTheAfflictedAlone(t *testing.T) {
	table := wyrmFight(t, "", "item Antidote: clears=Poisoned")
	wyrmPlays(table.Fork().GM(actions.AddEffect{Target: "Ann", Name: "Poisoned", Stats: "dex=-1"}), "", 1).Want("omits Antidote")
	wyrmPlays(table.GM(actions.AddEffect{Target: "Imp", Name: "Poisoned", Stats: "tick=1"}), "").Want("Imp is not Poisoned")
}

func TestAStunGoesToSomeoneWhoIsNotStunned(t *testing.T) {
	wyrmPlays(wyrmFight(t, "", "ability Gaze: effect=Dazed skip=1").GM(actions.AddEffect{Target: "Ann", Name: "Dazed"}), "").Want("Bob is Dazed")
}

func TestOneSummonsIsKeptStandingAndIsOnAuto(t *testing.T) {
	table := wyrmPlays(wyrmFight(t, "", "ability Call: summon=Wolf"), "", 1).Want("says Wolf attacks", "up Imp")
	table.GM(play.NextRound{}, 1, 1).Want("says Wyrm attacks", "omits Call")
	wyrmPlays(wyrmFight(t, "", "ability Call: summon=Wolf"), "use Call", 1).Want("says Wolf joins")
}
