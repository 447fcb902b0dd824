package tar_test

import (
	"math"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

const (
	spark     = "cast spell:Spark target:Orc"
	sparkBoth = `cast spell:Spark target:"Imp, Orc"`
)

func TestCastingASpellIsOneActionAndPaysItsCost(t *testing.T) {
	duel(t).Do("Aria", spark, 1, 20).Want("Aria sp 16", "up Orc")
	duel(t).GM(set("Aria", "sp=3/20")).Refuse("Aria", spark, "costs 4 SP")
}

func TestMagicIgnoresArmor(t *testing.T) {
	duel(t).Do("Aria", spark, 10, 1, 3, 4).Want("Orc hp 33")
}

func TestCasterAndTargetEachRollAD20PlusIntAndMagic(t *testing.T) {
	duel(t).GM(set("Orc", "magic=1")).Do("Aria", spark, 10, 13, 3, 4).
		Want("says d20 (10) + 5 INT + 2 Magic", "says d20 (13) + 2 INT + 1 Magic", "says Resist 16 vs 17 → not resisted", "Orc hp 33")
}

func TestIfTheTargetRollsHigherTheSpellIsResisted(t *testing.T) {
	duel(t).Do("Aria", spark, 10, 16).Want("says → resisted", "Orc hp 40")
}

func TestAResistedSpellLeavesNoEffect(t *testing.T) {
	table := rulestest.New(t, system).Hero("Aria", "", "spell Slow: dex=-2 rounds=1").Foe("Orc", "").Start("party")
	table.Fork().Do("Aria", "cast spell:Slow target:Orc", 1, 2).Want("Orc is not Slow")
	table.Do("Aria", "cast spell:Slow target:Orc", 2, 1).Want("Orc is Slow", "Orc dex 8")
}

func TestNaturalsMeanNothingInResistance(t *testing.T) {
	duel(t).Do("Aria", spark, 16, 20, 1, 1).Want("Orc hp 38")
	duel(t).Do("Aria", spark, 1, 2, 1, 1).Want("Orc hp 38")
}

func TestOnATieBothRollAgainWithNoNewQuestion(t *testing.T) {
	duel(t).Order("Orc", state.AskFirst).Do("Aria", spark, 10).Want("asking Orc").
		Do("Orc", "resist", 15, 1, 6, 9, 13, 3, 4).Want("asking nobody", "Orc hp 33")
}

func TestASpellMayBeIrresistibleAndThenNoD20IsRolled(t *testing.T) {
	duel(t).Order("Orc", state.AskFirst).Do("Aria", "cast spell:Dart target:Orc", 3).Want("Orc hp 37")
}

func TestAFriendResistsAHarmfulSpellAsAFoeDoes(t *testing.T) {
	brawl(t).Do("Aria", "cast spell:Spark target:Bram", 3, 4).Want("Bram hp 30", "says resisted").
		Do("Bram", `cast spell:Spark target:"Aria, Orc"`, 10, 1, 20, 1, 1).Want("Aria hp 28", "Orc hp 40")
}

func TestAFriendResistsACurseButNoGift(t *testing.T) {
	spells := []string{"spell Wither: str=-2", "spell Frenzy: str=+4 dc=-2", "spell Mend: heal=2"}
	table := rulestest.New(t, system).Hero("Aria", heroStats, spells...).Hero("Bram", heroStats).Foe("Orc", foeStats).Start("party")
	table.Fork().Do("Aria", "cast spell:Wither target:Bram", 3, 4).Want("Bram str 3")
	table.Fork().Do("Aria", "cast spell:Frenzy target:Bram").Want("Bram str 7")
	table.Do("Aria", "cast spell:Mend target:Bram").Want("omits Resist")
}

func TestTheCastersD20IsRolledEvenAgainstATargetThatTakesTheHit(t *testing.T) {
	duel(t).Order("Orc", state.Take).Do("Aria", spark, 1, 3, 4).Want("Orc hp 33")
	duel(t).Order("Orc", state.AskFirst).Do("Aria", spark, 1).Do("Orc", "take-hit", 3, 4).Want("Orc hp 33")
	duel(t).GM(set("Orc", "object=1")).Do("Aria", spark, 1, 3, 4).Want("Orc hp 33")
}

func TestSeveralTargetsCostOnceResistInTheOrderNamedAndShareTheDamage(t *testing.T) {
	brawl(t).Do("Aria", sparkBoth, 10, 16, 1, 3, 4).Want("Aria sp 16", "Imp hp 40", "Orc hp 33", "says casts Spark on Imp, Orc")
	brawl(t).Do("Aria", sparkBoth, 10, 1, 1, 3, 4).Want("Imp hp 33", "Orc hp 33")
	brawl(t).Refuse("Aria", "cast spell:Dart target:foes", "targets=1")
}

func TestATieIsRolledAgainByThatPairAlone(t *testing.T) {
	brawl(t).Do("Aria", sparkBoth, 10, 15, 1, 20, 14, 3, 4).Want("Imp hp 40", "Orc hp 33")
}

func TestASpellGoesOnWithoutATargetWhoFallsOrLeavesWhileAsked(t *testing.T) {
	for _, lose := range []play.Action{down("Imp"), remove("Imp")} {
		brawl(t).Order("foes", state.AskFirst).Do("Aria", sparkBoth, 10).Want("asking Imp").
			GM(lose).Want("asking Orc").Do("Orc", "resist", 1, 3, 4).Want("Orc hp 33", "up Bram")
	}
	brawl(t).Order("Orc", state.AskFirst).Do("Aria", spark, 10).GM(down("Orc")).Want("asking nobody", "up Bram")
}

func TestASpellIsDroppedIfItsCasterFallsWhileATargetIsAsked(t *testing.T) {
	brawl(t).Order("Orc", state.AskFirst).Do("Aria", sparkBoth, 10, 1).GM(down("Aria")).Want("asking nobody", "Imp hp 40", "up Bram")
}

func TestASecretTargetIsNotNamed(t *testing.T) {
	table := duel(t).GM(pass)
	table.GM(actions.Add{Sheet: table.Sheet("Ghost", ""), Secret: true}).
		Do("Orc", `cast spell:Spark target:"Aria, Ghost" force:true`, 20, 1, 1, 1, 1).Want("Ghost hp 48", "says on Aria", "omits Ghost")
}

// opening gives set faces and then any, and notes whether a further d20 was wanted.
type opening struct {
	faces []int
	short bool
	dice.Source
}

func (s *opening) Roll(sides int) dice.Die {
	if len(s.faces) == 0 {
		s.short = s.short || sides == 20
		return s.Source.Roll(sides)
	}
	face := s.faces[0]
	s.faces = s.faces[1:]
	return dice.Die{Face: face}
}

func TestTheChanceOnTheResistButtonIsThatOfTheRealRoll(t *testing.T) {
	for _, c := range []struct {
		orc  string
		roll int
	}{{"int=2", 10}, {"int=2", 15}, {"int=2", 16}, {"int=7", 1}, {"int=9 magic=3", 12}, {"int=26", 20}, {"int=30", 5}, {"int=-12", 1}} {
		table := duel(t).GM(set("Orc", c.orc)).Order("Orc", state.AskFirst).Do("Aria", spark, c.roll)
		// resolve is 1 if those dice resist the spell and 0 if not, unless they tie.
		resolve := func(faces ...int) (resisted float64, settled bool) {
			by, resist := table.Act("Orc", "resist")
			src := &opening{faces: faces, Source: dice.Seeded(1)}
			out, err := play.Resolve(system, table.Encounter, by, resist, src, table.Now)
			if err != nil {
				t.Fatal(err)
			} else if !src.short && out.Int(out.Combatant(table.Who("Orc").ID), sheet.HP) == 40 {
				return 1, true
			}
			return 0, !src.short
		}
		var want float64
		for face := 1; face <= 20; face++ {
			chance, settled := resolve(face)
			if !settled { // every further tie starts over, so only the pairs that settle it count
				var pairs float64
				for both := range 400 {
					if resisted, settled := resolve(face, both/20+1, both%20+1); settled {
						chance, pairs = chance+resisted, pairs+1
					}
				}
				chance /= pairs
			}
			want += chance / 20
		}
		if got := view.NewPrompt(table.Fight, table.Public()).Options[0]; !strings.HasPrefix(got.Label, "Resist") || math.Abs(got.Chance-want) > 1e-9 {
			t.Errorf("%+v: the button is %q, at %v; the dice give %v", c, got.Label, got.Chance, want)
		}
	}
}

func TestUsingAnAbilityIsOneActionWithNoRollAndArmorCounts(t *testing.T) {
	duel(t).Do("Aria", "use what:Kick target:Orc", 7).Want("Orc hp 35", "Aria sp 17", "up Orc")
}

func TestUsingAnItemIsOneActionAndWithoutATargetLandsOnItsUser(t *testing.T) {
	duel(t).GM(set("Aria", "hp=9/30")).Do("Aria", "use what:Potion", 1, 2).Want("Aria hp 12", "up Orc")
}

func TestAnItemHasOneUseUnlessItSaysOtherwise(t *testing.T) {
	duel(t).Do("Aria", "use what:Potion", 1, 2).GM(pass).Refuse("Aria", "use what:Potion", "no uses").
		Do("Aria", "use what:Tonic", 1).GM(pass).Do("Aria", "use what:Tonic", 1).GM(pass).Refuse("Aria", "use what:Tonic", "no uses")
}

func TestSpellsGoByCastAndTheRestByUse(t *testing.T) {
	duel(t).Refuse("Aria", "use what:Spark", "/cast").Refuse("Aria", "cast spell:Kick", "/use")
}

func TestOnlyHealingMayTargetTheFallen(t *testing.T) {
	brawl(t).GM(down("Orc, Bram")).Refuse("Aria", spark, "down").Refuse("Aria", "use what:Tonic target:Bram", "down").
		Do("Aria", "cast spell:Spark target:foes", 10, 1, 3, 4).Want("Imp hp 33")
	duel(t).GM(down("Orc")).Refuse("Aria", "cast spell:Spark target:foes", "down")
}

func TestNobodyMayAimHarmAtThemselves(t *testing.T) {
	duel(t).Refuse("Aria", "cast spell:Dart target:Aria", "itself").Refuse("Aria", "attack target:Aria", "itself")
}

func TestAnEntryReachesItsRangeOrElseTheNeighboringSquares(t *testing.T) {
	mapped(t, "K1").Refuse("Aria", spark, "range is 9").GM(place("Orc", "J1")).Refuse("Aria", "use what:Kick target:Orc", "neighboring").Do("Aria", spark, 1, 20)
}

func TestWithASecondPoolAttacksSpendSPAndTheRestStaminaAndWaitingRefillsBoth(t *testing.T) {
	duel(t).GM(set("Aria", "sp=2/20 stamina=8/30")).Do("Aria", "use what:Aim").Do("Aria", strike, 2).GM(pass).Do("Aria", spark, 1, 20).
		Want("Aria sp 1", "Aria stamina 3").GM(pass).Refuse("Aria", spark, "4 stamina").Do("Aria", "wait").Want("Aria sp 16", "Aria stamina 18")
}

func TestRestoreFillsStaminaIfTheSheetHasItElseSP(t *testing.T) {
	brawl(t).GM(set("party", "sp=1/20")).GM(set("Bram", "stamina=1/20")).
		Do("Aria", "use what:Tonic target:Bram", 5).Want("Bram sp 1", "Bram stamina 6").Do("Bram", "use what:Tonic target:Aria", 5).Want("Aria sp 6")
}

func TestATargetWhoseQuestionWasDroppedIsSparedEvenIfHealed(t *testing.T) {
	brawl(t).Order("foes", state.AskFirst).Do("Aria", sparkBoth, 10).GM(down("Imp")).
		GM(actions.SetStats{Target: "Imp", Stats: "hp=10"}).Do("Orc", "resist", 1, 3, 4).Want("Orc hp 33", "Imp hp 10")
}
