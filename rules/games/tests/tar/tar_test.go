package tar_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/view"
)

var system = games.TAR().System

// kit is what everyone in these tests carries.
var kit = []string{
	"weapon Sword: damage=1d8",
	"weapon Bow: damage=1d6 range=5",
	"spell Spark: cost=4 damage=2d6 range=9 targets=3",
	"spell Dart: damage=1d4 resist=0",
	"spell Meteor: cost=10 damage=1d12 time=2 targets=2",
	"spell Mend: cost=2 heal=1d8",
	"spell Prayer: cost=2 heal=1d8 time=1",
	"ability Kick: cost=3 damage=1d10",
	"ability Aim: cost=1 free=1 dex=+2 rounds=1",
	"item Potion: heal=2d4",
	"item Tonic: restore=1d6 uses=2",
	"gear Cloak: detection=+1",
}

// Aria and Bram add 4 to attacks, 3 to melee damage and 7 to resistance. Orc and Imp add 1, 6 and 2.
const (
	heroStats = "str=3 dex=4 end=2 int=5 magic=2 hp=30 sp=20 dc=13 armor=1"
	foeStats  = "str=6 dex=1 end=4 int=2 hp=40 sp=20 dc=12 armor=2"
)

func pair(t testing.TB) *rulestest.Table {
	return rulestest.New(t, system).Hero("Aria", heroStats, kit...).Foe("Orc", foeStats, kit...)
}

// duel is Aria against Orc, with Aria up.
func duel(t testing.TB) *rulestest.Table { return pair(t).Start("party") }

func four(t testing.TB) *rulestest.Table {
	return pair(t).Hero("Bram", heroStats, kit...).Foe("Imp", foeStats, kit...)
}

// brawl is Aria and Bram against Orc and Imp, with the party up.
func brawl(t testing.TB) *rulestest.Table { return four(t).Start("party") }

// mapped is a duel with Aria at A1.
func mapped(t testing.TB, orcAt string) *rulestest.Table {
	return duel(t).GM(actions.CreateMap{Width: 12, Height: 12}).GM(place("Aria", "A1")).GM(place("Orc", orcAt))
}

func place(who, at string) play.Action  { return actions.PlaceAt{Target: who, At: at} }
func set(who, stats string) play.Action { return actions.SetStats{Target: who, Stats: stats} }
func down(who string) play.Action       { return actions.Adjust{Target: who, Amount: "999"} }
func heal(who string) play.Action       { return actions.Adjust{Target: who, Amount: "5", Heal: true} }
func remove(who string) play.Action     { return actions.Remove{Target: who} }

// pass skips everyone who is up.
var pass = play.SkipTurn{}

func TestTheManualMatchesTheGame(t *testing.T) {
	rulestest.CheckManual(t, system, "../../../../docs/games/tar.md")
}

func TestABlankSheetHasTheDefaults(t *testing.T) {
	rulestest.New(t, system).Hero("Aria", "").Want("Aria str 10", "Aria dex 10", "Aria end 10", "Aria int 10", "Aria hp 50", "Aria sp 30",
		"Aria dc 20", "Aria armor 0", "Aria attack 0", "Aria magic 0", "Aria speed 6", "Aria detection 8")
}

func TestThereAreFourHeroesAndSixFoes(t *testing.T) {
	if len(system.Heroes) < 4 || len(system.Foes) < 6 {
		t.Errorf("there are %d heroes and %d foes", len(system.Heroes), len(system.Foes))
	}
}

func TestTheTrackerShowsACastButNotAFocus(t *testing.T) {
	got := rulestest.Plain(view.Tracker(casting(t).Do("", watchAria).GM(pass).Do("Orc", "attack target:Aria", 2).Fight))
	if !strings.Contains(got, "Meteor lands in round 3 (attacked 1/10)") || strings.Contains(got, "focused") {
		t.Error(got)
	}
}

// BenchmarkAttack resolves an attack that hits, and draws its embed, in a fight of ten.
func BenchmarkAttack(b *testing.B) {
	table := rulestest.New(b, system)
	for i := range 5 {
		table.Hero(fmt.Sprint("Hero ", i+1), heroStats, kit...).Foe(fmt.Sprint("Orc ", i+1), foeStats, kit...)
	}
	by, attack := table.Start("party").Act("Hero 3", `attack target:"Orc 4"`)
	b.ReportAllocs()
	for b.Loop() {
		out, err := play.Resolve(system, table.Encounter, by, attack, highDice{}, table.Now)
		if err != nil {
			b.Fatal(err)
		}
		view.ResolutionCard(out.Resolution, out.Public(), view.NewPrompt(out.Fight, out.Public()))
	}
}

// highDice show one less than their best.
type highDice struct{}

func (highDice) Roll(sides int) dice.Die { return dice.Die{Face: sides - 1} }
