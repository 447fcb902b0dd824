package fifth_test

import (
	"reflect"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games/fifth"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
)

var sys = fifth.Rulebook().System

const (
	sword  = "weapon Sword: attack=5 damage=1d8+3 type=slashing"
	bow    = "weapon Bow: attack=5 damage=1d6 type=piercing range=20/40"
	club   = "weapon Club: attack=4 damage=1d12 type=bludgeoning"
	shield = "spell Shield: level=1 reaction=1 ac=+5 rounds=1"
	strike = "attack target:Ogre"
	bash   = "attack target:Ilsa"
)

// seat has Ilsa, with 20 hit points and AC 15, face an Ogre with a club, 50 and AC 12.
func seat(t *testing.T, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, sys).Hero("Ilsa", "hp=20 ac=15 "+stats, entries...).Foe("Ogre", "hp=50 ac=12", club)
}

// duel starts that fight, with Ilsa up.
func duel(t *testing.T, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return seat(t, stats, entries...).Start("", 20, 1)
}

// beset has a Beast up, and Ilsa next.
func beset(t *testing.T, stats string, entries ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, sys).Hero("Ilsa", "hp=60 ac=10", sword).Foe("Beast", "hp=50 "+stats, entries...).Start("", 1, 20)
}

// onMap draws a map, and places combatants given as a name and then a square.
func onMap(table *rulestest.Table, places ...string) *rulestest.Table {
	table.GM(actions.CreateMap{Width: 16, Height: 6})
	for i := 0; i < len(places); i += 2 {
		table.GM(actions.PlaceAt{Target: places[i], At: places[i+1]})
	}
	return table
}

func give(target, condition string) actions.AddEffect {
	return actions.AddEffect{Target: target, Name: condition}
}
func set(target, stats string) actions.SetStats {
	return actions.SetStats{Target: target, Stats: stats}
}
func hurt(target, amount string) actions.Adjust {
	return actions.Adjust{Target: target, Amount: amount}
}

// press is Do as a button would have it.
func press(table *rulestest.Table, actor, line string, faces ...int) *rulestest.Table {
	by, act := table.Act(actor, line)
	act.Moment = table.Moment()
	return table.Apply(by, act, faces...)
}

func TestManual(t *testing.T) { rulestest.CheckManual(t, sys, "../../../docs/games/fifth.md") }

func TestConforms(t *testing.T) { rulestest.Conform(t, sys) }

func TestDefaultsFollowTheScores(t *testing.T) {
	rulestest.New(t, sys).Hero("Ilsa", "dex=15 str=9 wisdom=1 con-save=6").
		Want("Ilsa ac 12", "Ilsa initiative 2", "Ilsa dex-save 2", "Ilsa str-save -1", "Ilsa wis-save -5", "Ilsa con-save 6", "Ilsa speed 30")
}

func TestSheetsSurviveTheForm(t *testing.T) {
	typed := rulestest.New(t, sys).Sheet("Hydra", `thp=4 slots3=1/2 resistant=Fire, cold immune=poison+prone multiattack="bite x2, Claw/Tail OR 2 Bow"`,
		bow+` reach=10 note=“It says: 'go', twice”`, shield)
	const want = `temp=4 multiattack="2 bite + Claw/Tail or 2 Bow" resistant=fire,cold immune=poison,prone slots3=1/2`
	if got := typed.Stats.Text(sys.Fields); got != want {
		t.Errorf("got %s", got)
	}
	for _, sheet := range append(sys.BuiltIns(), typed) {
		form := sys.Form(sheet)
		back, _, err := sys.Build(form, nil)
		if err != nil || sys.Form(back) != form || !reflect.DeepEqual(back.Entries, sheet.Entries) {
			t.Errorf("%+v came back as %+v, %v", form, sys.Form(back), err)
		}
	}
}

func TestSheetsRefuseWhatMakesNoSense(t *testing.T) {
	for c, want := range map[sheet.Character]string{
		{Stats: "dex=31"}:                                 "from 1 to 30",
		{Stats: "resistant=fier"}:                         "fire",
		{Stats: `multiattack="13 Bite"`}:                  "1 to 12 attacks",
		{Stats: "multiattack=2"}:                          "names attacks",
		{Entries: "weapon Axe: attack=1"}:                 "needs damage",
		{Entries: "weapon Axe: damage=1 type2=fire"}:      "type2 without damage2",
		{Entries: "weapon Axe: damage=1 save=con/10"}:     "for it to avoid",
		{Entries: "weapon Axe: damage=1 save-damage=1d6"}: "save-damage without save",
		{Entries: "spell Hex: effect=prone repeat=1"}:     "repeat without save",
		{Entries: "spell Rebuke: reaction=1 damage=2d10"}: "raise ac",
		{Entries: "spell Hex: damage=1d6 type=sonic"}:     "Choose from: acid",
		{Entries: "spell Hex: damage=1d6 save=hp/3"}:      "cannot be rolled",
		{Entries: "spell Hex: damage=1d6 save=speed/10"}:  "one of the six",
	} {
		c.Name = "X"
		if _, _, err := sys.Build(c, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", c, err, want)
		}
	}
}

func TestSlotsAndWoundsGoBackToTheSheetUntilARest(t *testing.T) {
	table := duel(t, "slots1=2", "spell Zap: level=1 damage=1")
	sheet := table.Sheet("Ilsa", "hp=20 slots1=2")
	table.Do("Ilsa", "cast spell:Zap target:Ogre").GM(hurt("Ilsa", "5")).GM(actions.End{KeepWounds: true})
	for _, change := range table.Last.Resolution.Sheets {
		sheet, _ = sys.Amend(sheet, change)
	}
	if got, rested := sheet.Stats.Text(sys.Fields), sys.Rested(sheet).Stats.Text(sys.Fields); got != "hp=15/20 slots1=1/2" || rested != "hp=20 slots1=2" {
		t.Errorf("got %s, and after a rest %s", got, rested)
	}
}
