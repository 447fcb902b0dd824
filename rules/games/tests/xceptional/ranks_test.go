package xceptional_test

import (
	"slices"
	"strconv"
	"testing"

	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The tables are read here by column: the Advances at which a rank becomes 1, 2, 3 and 4. nil is barred.
func TestRanksFollowTheClassTableInAll63Rows(t *testing.T) {
	rises := map[string]map[sheet.Stat][]int{
		"brawler":   {"strike": {0, 6, 12, 18}, "parry": {0, 3, 9, 15}, "aim": {7, 14}, "dodge": {4, 12, 20}, "resist": {8, 16}},
		"shooter":   {"strike": {7, 14}, "parry": {8, 16}, "aim": {0, 3, 9, 15}, "dodge": {0, 6, 12, 18}, "resist": {4, 12, 20}},
		"mentalist": {"strike": {}, "parry": {4, 12, 20}, "aim": {}, "dodge": {4, 12, 20}, "focus": {0, 5, 11, 17}, "resist": {2, 8, 14, 20}},
	}
	for class, columns := range rises {
		for n := range 21 {
			table := rulestest.New(t, system).Hero("Hero", "class="+class+" advances="+strconv.Itoa(n))
			for _, name := range []sheet.Stat{"strike", "parry", "aim", "dodge", "focus", "resist"} {
				reached, _ := slices.BinarySearch(columns[name], n+1)
				want := strconv.Itoa(reached)
				if columns[name] == nil {
					want = "-"
				} else if reached == 0 {
					want = "U"
				}
				table.Want("Hero " + string(name) + " " + want)
			}
		}
	}
}

func TestANewCharacterHasTheRanksOfZeroAdvances(t *testing.T) {
	seat(t, aBrawler, aShooter).Want("Hero advances 0", "Hero strike 1", "Hero parry 1", "Hero aim U", "Foe aim 1", "Foe dodge 1", "Foe resist U")
}

func TestEachClassExcelsInItsOwnAttackAndDefense(t *testing.T) {
	seat(t, aBrawler+" advances=20", aShooter+" advances=20").Foe("Seer", aMentalist+" advances=20").
		Want("Hero strike 4", "Hero parry 4", "Foe aim 4", "Foe dodge 4", "Seer focus 4", "Seer resist 4")
}

func TestRanksCannotBeSet(t *testing.T) {
	wantRefusal(t, "shoot=3", "aim cannot be set")
}

func TestAdvancesAddUpAndImproveRanks(t *testing.T) {
	seat(t, aBrawler+" advances=1", aShooter).Do("", "award").Want("Hero advances 2", "Hero parry 1").
		Do("", "award").Want("Hero advances 3", "Hero parry 2", "says Parry 1 → 2", "Foe advances 0")
}

func TestAnAwardGoesToTheSheetToo(t *testing.T) {
	got := seat(t, aBrawler, aShooter).Do("", "award").Last.Resolution.Sheets
	if want := (state.SheetChange{Sheet: state.SheetRef{Owner: "Hero", Name: "Hero"}, Stat: "advances", N: 1}); len(got) != 1 || got[0] != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAt20AdvancesACharacterIsMaxedOut(t *testing.T) {
	seat(t, aBrawler+" advances=19", aShooter).Do("", "award target:Hero").Want("Hero advances 20", "says Maxed Out").
		Refuse("", "award target:Hero", "Maxed Out")
	wantRefusal(t, "advances=21", "from 0 to 20")
}

func TestABareAwardPassesOverTheMaxedOut(t *testing.T) {
	seat(t, aBrawler+" advances=20", aShooter).Hero("Rookie", aShooter).
		Do("", "award").Want("Hero advances 20", "Rookie advances 1", "says passed over").
		Do("", "award target:party").Want("Hero advances 20", "Rookie advances 2")
	rulestest.New(t, system).Foe("Foe", aShooter).Refuse("", "award", "target:")
}

func TestAnAwardTakesNobodysTurnOrQuestion(t *testing.T) {
	heroUp(t, aBrawler, aShooter).Do("", "award target:Foe").Want("Foe advances 1", "up Hero")
	struck(t, aBrawler+" advances=2", "with:strike").Do("", "award").Want("asking Hero").Do("Hero", "parry", 2, 3).Want("says success")
}
