package xceptional_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
)

// build makes a sheet with exactly these dice.
func build(t *testing.T, stats string, faces ...int) (sheet.Sheet, []string, error) {
	t.Helper()
	return edit(t, sheet.Sheet{Name: "Hero"}, stats, faces...)
}

func edit(t *testing.T, sheet sheet.Sheet, stats string, faces ...int) (sheet.Sheet, []string, error) {
	t.Helper()
	script := &rulestest.Script{T: t, Faces: faces}
	sheet, notes, err := system.Edit(sheet, stats, script)
	if len(script.Faces) > 0 {
		t.Fatalf("%q left the dice %v unrolled", stats, script.Faces)
	}
	return sheet, notes, err
}

func wantRefusal(t *testing.T, stats, want string) {
	t.Helper()
	if _, _, err := build(t, stats); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got %v, want a refusal that says %q", stats, err, want)
	}
}

// wantTable rolls and chooses every class. want has an initial for each roll from 0 to 5.
func wantTable(t *testing.T, stats, name, want string) {
	t.Helper()
	got := ""
	for _, face := range []int{6, 1, 2, 3, 4, 5} {
		sheet, notes, err := build(t, stats, face)
		if err != nil || len(notes) != 1 || !strings.Contains(notes[0], "table "+name) {
			t.Fatalf("%q: got %q and %v, want a roll on table %s", stats, notes, err, name)
		}
		got += sheet.Stats["class"].Word[:1]
	}
	if got != want {
		t.Errorf("%q rolls %s, want %s", stats, got, want)
	}
	for _, class := range []string{"brawler", "shooter", "mentalist"} {
		if _, _, err := build(t, stats+" class="+class); (err == nil) != strings.Contains(want, class[:1]) {
			t.Errorf("%q choosing %s: %v", stats, class, err)
		}
	}
}

func TestThereAreThreeCombatClasses(t *testing.T) {
	wantRefusal(t, "class=wizard", "brawler, shooter, mentalist")
}

func TestWithNo2ConsultTableA(t *testing.T) {
	for _, stats := range []string{"", "rage=4 precog=4 grace=1", "rage=1 precog=3 grace=4"} {
		wantTable(t, stats, "A", "bbssmm")
	}
}

func TestWithRage2ConsultTableB(t *testing.T) {
	wantTable(t, "rage=2 precog=4", "B", "ssmmmm")
	wantTable(t, "rage=2 grace=4 precog=1", "B", "ssssmm")
	wantRefusal(t, "rage=2 grace=4 class=brawler", "Rage 2 cannot be a Brawler")
}

func TestWithPrecognition2ConsultTableC(t *testing.T) {
	wantTable(t, "precog=2 rage=4", "C", "bbbbss")
	wantTable(t, "precog=2 grace=4", "C", "bbssss")
}

func TestWithGrace2ConsultTableD(t *testing.T) {
	wantTable(t, "grace=2 rage=4", "D", "bbbbmm")
	wantTable(t, "grace=2 precognition=4", "D", "bbmmmm")
}

func TestTheClassRollIsShown(t *testing.T) {
	_, notes, _ := build(t, "rage=2 grace=4", 6)
	if want := "Class rolled on table B (Rage 2, Grace 4): d6 (6→0) gives Shooter."; len(notes) != 1 || notes[0] != want {
		t.Errorf("got %q, want %q", notes, want)
	}
}

func TestScoresThatFitNoTableNeedAClassAndAllowAny(t *testing.T) {
	for _, stats := range []string{"rage=2 precog=2 grace=4", "rage=2", "rage=2 precog=4 grace=4"} {
		wantRefusal(t, stats, "class=")
		if _, _, err := build(t, stats+" class=brawler"); err != nil {
			t.Errorf("%q: %v", stats, err)
		}
	}
}

func TestTablesGoByAScoresMaximum(t *testing.T) {
	wantTable(t, "rage=2/4 grace=4", "A", "bbssmm")
	wantTable(t, "rage=1/2 grace=3/4", "B", "ssssmm")
}

func TestEditingASheetKeepsItsClassLegal(t *testing.T) {
	sheet, _, _ := build(t, "", 1)
	if same, notes, err := edit(t, sheet, "advances=3"); err != nil || notes != nil || same.Stats["class"].Word != "brawler" {
		t.Errorf("an unrelated edit gave %v, %q, %v", same.Stats, notes, err)
	}
	if _, _, err := edit(t, sheet, "rage=2 grace=4"); err == nil {
		t.Error("a Brawler was given Rage 2")
	}
	if rolled, _, err := edit(t, sheet, "rage=2 grace=4 class=default", 5); err != nil || rolled.Stats["class"].Word != "mentalist" {
		t.Errorf("rolling again gave %v, %v", rolled.Stats, err)
	}
}

func TestTheGMMaySetAnyClass(t *testing.T) {
	table := rulestest.New(t, system)
	table.GM(actions.Add{Sheet: table.Sheet("Foe", "rage=2 grace=4 class=shooter"), Stats: "class=brawler"}).Want("Foe class brawler", "Foe strike 1").
		GM(actions.SetStats{Target: "Foe", Stats: "class=mentalist"}).Want("Foe focus 1")
}

func TestAbilityScoresRunFrom1To4AndStartAt3(t *testing.T) {
	seat(t, aBrawler, aBrawler).Want("Hero rage 3", "Hero precognition 3", "Hero grace 3")
	wantRefusal(t, "rage=5", "from 1 to 4")
	wantRefusal(t, "rage=0", "from 1 to 4")
	wantRefusal(t, "hp=10", "no field")
}
