package rules_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games/fifth"
	"riposte/rules/internal/enginetest"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const (
	bomb   = "item Bomb: damage=40 range=8 count=2"
	blast  = "ability Blast: damage=30 range=8 uses=2"
	elixir = "item Elixir: heal=2 count=2"
)

func left(t *testing.T, f *rulestest.Table, entry string, want int) {
	t.Helper()
	e, _ := f.Who("Aria").Entry(entry)
	if got := e.Int(sheet.Uses) + e.Int(sheet.Count); got != want {
		t.Fatalf("Aria has %d of %s left, want %d, after:\n%s", got, entry, want, f.Text())
	}
}

// anyDice has a combatant do something, whatever it rolls.
func anyDice(t *testing.T, f *rulestest.Table, actor, line string) *rulestest.Table {
	t.Helper()
	by, act := f.Act(actor, line)
	return anyDiceFor(t, f, by, act)
}

func anyDiceFor(t *testing.T, f *rulestest.Table, by state.UserID, a play.Action) *rulestest.Table {
	t.Helper()
	if err := f.Try(by, a, dice.Seeded(1)); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestTheTurnsThatADeclarationLeavesSpendOnlyWhatWasAllowed(t *testing.T) {
	f := enginetest.Slots(t, bomb, blast, elixir).GM(actions.Adjust{Target: "Aria", Amount: "25"})
	plain := anyDice(t, f.Fork(), "Aria", "use what:Elixir").Want("says Aria attacks", "omits Bomb", "omits Blast")
	left(t, plain, "Elixir", 1)

	named := f.Fork().Apply("Aria", actions.SetTactics{Rules: "use Bomb on Imp"})
	left(t, anyDice(t, named, "Aria", "use what:Elixir").Want("omits Blast"), "Bomb", 1)

	auto := anyDiceFor(t, f.Fork(), "Aria", actions.SetTactics{Auto: new(true)}).Want("says uses Blast", "omits Bomb")
	left(t, auto, "Elixir", 0)
}

func TestADeclaredHostilePowerIsRepeatedInEachSlotUnlessItIsLimited(t *testing.T) {
	f := enginetest.Slots(t, "ability Sting: damage=2 range=8", "ability Bolt: damage=3 range=8 uses=3")
	f.Fork().Do("Aria", "use what:Sting target:Imp").Want("Imp hp 24", "Orc hp 4", "omits tactics")
	left(t, anyDice(t, f, "Aria", "use what:Bolt target:Imp"), "Bolt", 2)
}

// withHostage is a fight in which the Orc acts first, then a weak Hostage of a third side, and Aria last.
func withHostage(t *testing.T, g enginetest.Game, entries ...string) *rulestest.Table {
	t.Helper()
	f := rulestest.New(t, g.System).Hero("Aria", g.Stats, entries...)
	hostage := g.Adding(f, "Hostage")
	hostage.Side = "villagers"
	f.GM(hostage).Foe("Orc", g.Stats).Foe("Imp", g.Stats).Set("pace", "together")
	f.GM(actions.Adjust{Target: "Hostage", Amount: "1", Pool: g.Vital})
	return anyDiceFor(t, f, rulestest.GM, play.Start{}).Do("Hostage, Orc, Imp", "wait")
}

func TestNobodyAttacksABystanderForAPlayerWhoDidNotNameThem(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames, func(t *testing.T, g enginetest.Game) {
		f := withHostage(t, g)
		for _, target := range []string{"Orc", "weakest", "nearest"} {
			declared := f.Fork().Do("Imp", "cancel what:queue").Do("Aria", "attack target:"+target).GM(g.Fell("Orc"))
			anyDice(t, declared.Fork(), "Imp", "wait").Want("says Aria attacks Imp")
			anyDiceFor(t, declared, rulestest.GM, g.Fell("Imp")).Want("round 2", "omits attacks")
		}
		for _, lines := range []string{"", "attack weakest", "attack enemy"} {
			anyDiceFor(t, f.Fork(), "Aria", actions.SetTactics{Rules: lines, Auto: new(true)}).Want("says Aria attacks Orc")
		}
		fled := f.Fork().GM(actions.Remove{Target: "foes"})
		anyDiceFor(t, fled, "Aria", actions.SetTactics{Auto: new(true)}).Want("omits attacks")
		anyDiceFor(t, f.Fork(), "Aria", actions.SetTactics{Rules: "attack Hostage", Auto: new(true)}).Want("says Aria attacks Hostage")
		anyDice(t, f, "Aria", "attack target:Hostage").Want("says Aria attacks Hostage")
	})
}

func TestNothingIsSpentOnceTheFightIsDecided(t *testing.T) {
	enginetest.Each(t, enginetest.AllGames[:3], func(t *testing.T, g enginetest.Game) {
		f := withHostage(t, g, elixir).Do("Imp", "cancel what:queue").Do("Aria", `use what:Elixir say:"Cheers."`)
		f.GM(actions.Adjust{Target: "Aria", Amount: "1"})
		for _, fallen := range []string{"foes", "Hostage, Orc, Imp"} {
			over := anyDiceFor(t, f.Fork(), rulestest.GM, g.Fell(fallen)).Want("says The fight is decided", "says handed back")
			left(t, over, "Elixir", 2)
			if fallen == "foes" {
				over.Do("Hostage", "wait")
			}
			left(t, anyDice(t, over, "Aria", "use what:Elixir"), "Elixir", 1)
		}
	})
}

func TestAQueuedUseIsKeptOnceTheFightIsDecided(t *testing.T) {
	f := rulestest.New(t, enginetest.InAlchemy.System).Hero("Aria", "", elixir).Foe("Orc", "").Start("", 1, 9).Do("Aria", "use what:Elixir queue:True")
	left(t, f.GM(enginetest.InAlchemy.Fell("Orc")).Want("says The fight is decided", "up Aria"), "Elixir", 2)
}

// blessing has Aria declare a Bless on Bram and herself, which she casts after he has moved.
func blessing(t *testing.T, stats string) *rulestest.Table {
	t.Helper()
	f := rulestest.New(t, fifth.Rulebook().System).
		Hero("Aria", "slots1=1 slots3=1 "+stats, "spell Bless: level=1 targets=3 range=10 rounds=10 to-hit=+2", "spell Doom: level=3 damage=9 range=150").
		Hero("Bram", "").Foe("Orc", "").Set("pace", "together").Start("", 10, 20, 1)
	return enginetest.Lay(f, "AB...........O").Do("Aria", `cast spell:Bless target:"Aria, Bram"`).Do("Orc", "wait").Do("Bram", "move to:F1")
}

func TestAPowerTakesAStepOrLeavesOutWhomItCannotReach(t *testing.T) {
	blessing(t, "").Do("Bram", "wait").Want("Aria at D1", "Aria is Bless", "Bram is Bless", "Aria slots3 1")
	blessing(t, "speed=5").Do("Bram", "wait").Want("Aria at A1", "Aria is Bless", "Bram is not Bless", "says no longer reach Bram", "Aria slots3 1")
}

func TestADeclaredSpellTakesNoHigherSlotThanItWouldHave(t *testing.T) {
	f := blessing(t, "").GM(actions.SetStats{Target: "Aria", Stats: "slots1=0/1"})
	anyDice(t, f, "Bram", "wait").Want("says did not offer a higher one", "Aria slots3 1")
}

func TestClosingInStopsWhereTheDeedIsLegal(t *testing.T) {
	for _, rows := range [][]string{{"A#O.", "....", "....", "B..."}, {"AO..", "....", "....", "B..."}} {
		f := enginetest.Lay(enginetest.InXceptional.Together(t), rows...).Do("Aria", "attack target:Orc with:aim")
		anyDice(t, f, "Bram, Orc", "wait").Want("says Aria moves", "says Aria attacks Orc with Aim", "omits tactics")
	}
}

func TestALineOfTacticsKeepsAnAreaOffFriends(t *testing.T) {
	f := rulestest.New(t, enginetest.InTAR.System).Hero("Aria", "", "ability Burst: damage=5 burst=1 range=9", "ability Ray: damage=5 line=9").
		Hero("Bram", "").Foe("Orc", "").Start("party")
	enginetest.Lay(f, "A...BO..")
	auto := func(line string) *rulestest.Table {
		return anyDiceFor(t, f.Fork(), "Aria", actions.SetTactics{Rules: line + "; wait", Auto: new(true)})
	}
	auto("use Burst on Orc").Want("Orc hp 45", "Bram hp 50")
	if text := auto("use Ray on nearest").Want("Bram hp 50").Text(); !strings.Contains(text, "line 2") {
		t.Errorf("the next line did not play:\n%s", text)
	}
}

func TestHealingAnotherSideIsNoAttack(t *testing.T) {
	f := withHostage(t, enginetest.InAlchemy, elixir).Do("Imp", "cancel what:queue").Do("Aria", "use what:Elixir target:Hostage").GM(enginetest.InAlchemy.Fell("Hostage"))
	f.Do("Imp", "wait").Want("Hostage hp 2")
	anyDiceFor(t, f.Do("Hostage, Orc, Imp", "wait"), "Aria", actions.SetTactics{Auto: new(true)}).Want("says Aria attacks Orc")
}

func TestASelectorTypedOnOnesTurnPassesOverABystander(t *testing.T) {
	g := enginetest.InTAR
	f := rulestest.New(t, g.System).Hero("Aria", g.Stats)
	hostage := g.Adding(f, "Hostage")
	hostage.Side = "villagers"
	f.GM(hostage).Foe("Orc", g.Stats)
	anyDiceFor(t, f, rulestest.GM, play.Start{Ambush: "party"})
	anyDice(t, f, "Aria", "attack target:nearest").Want("says attacks Orc")
}

func TestADeclaredAttackKeepsToTheWeaponThatItNamed(t *testing.T) {
	f := rulestest.New(t, fifth.Rulebook().System).GM(actions.CreateMap{Width: 30, Height: 3}).Set("pace", "together")
	f.Hero("Aria", "hp=30", "weapon Sword: damage=1d8", "weapon Bow: damage=1d6 range=150")
	f.GM(actions.Add{Sheet: f.Sheet("Orc", "hp=90"), At: "Z1"}).GM(actions.PlaceAt{Target: "Aria", At: "A1"})
	anyDiceFor(t, f, rulestest.GM, play.Start{}).Do("Orc", "wait")
	anyDice(t, f.Fork(), "Aria", "attack target:Orc").Want("says with Bow")
	anyDice(t, f, "Aria", "attack target:Orc with:Sword").Want("omits Bow", "omits tactics")
}
