package script_test

import (
	"math"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

func ariaAndOrc(t *testing.T, more string, entries ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, duelWith(t, more)).Hero("Aria", "might=2", entries...).Foe("Orc", "").Start("")
}

func check(table *rulestest.Table, what string, faces ...int) *rulestest.Table {
	return table.Apply("Aria", actions.MakeCheck{Who: []*state.Combatant{table.Who("Aria")}, What: what}, faces...)
}

const wildDie = `
stats: {fighting: d8}
formulas: {trait(die): "max(die!, d6!)"}
rolls: {test: {dice: trait(stat-dice), against: 4}}
actions: {attack: {with: weapon, roll: trait(fighting) + 1, against: 20, let: {blow: total}, deal: blow}}
features:
  Aid: {for: heroes, on: attack-roll, add: 2}
  Benny: {for: heroes, on: after-attack-roll, cost: {stamina: 1}, repeat: yes, reroll: }
`

func TestASheetsDiceExplodeAndAreRolledAgainWhole(t *testing.T) {
	table := ariaAndOrc(t, wildDie).Order("Aria", state.AskFirst).Do("Aria", "attack target:Orc", 1, 5).Want("says Attack 8")
	table.Do("Aria", "benny", 2, 3).Want("says Benny 6").Do("Aria", "benny", 8, 1, 4).Want("says Benny 12", "says + 2 Aid")
	table.Do("Aria", "decline").Want("Orc health 8")
}

func TestAStatOfDiceIsChecked(t *testing.T) {
	check(ariaAndOrc(t, wildDie), "fighting", 8, 2, 3).Want("says fighting 10 vs 4 → success")
}

func TestOutcomesReadTheFaces(t *testing.T) {
	table := ariaAndOrc(t, `
actions:
  attack:
    roll: (might + 1)d6kh1
    outcomes: {critical: showing(6) >= 2, twist: alike >= 2, hit: 4+, miss: 3-}
    critical: {deal: 9}
    twist: {deal: 2}
    hit: {deal: 1}
`)
	table.Fork().Do("Aria", "attack target:Orc", 6, 2, 6).Want("Orc health 11")
	table.Fork().Do("Aria", "attack target:Orc", 3, 6, 3).Want("Orc health 18")
	table.Fork().Do("Aria", "attack target:Orc", 1, 2, 3).Want("Orc health 20")
	table.Fork().GM(actions.LoadDice{Faces: "6"}).Do("Aria", "attack target:Orc", 1, 6).Want("Orc health 11")
}

// Among seven dice, two are always alike.
const sevenDice = "actions: {attack: {roll: 7d6, outcomes: {doubles: alike >= 2, miss: otherwise}, doubles: {deal: 5}}}\n"

func TestAQuietRunReadsTheFaces(t *testing.T) {
	table := ariaAndOrc(t, sevenDice)
	run, err := play.NewRun(table.Fight, dice.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	orc := run.Combatant(table.Who("Orc").ID)
	err = run.Play(run.Combatant(table.Who("Aria").ID), rules.Choice{Verb: rules.Attack, Target: orc.ID})
	if health := orc.Pool("health").N; err != nil || health != 15 {
		t.Errorf("the orc has %d health, want 15; %v", health, err)
	}
}

func TestFacesAreReadInAGameThatRollsDamageInParts(t *testing.T) {
	ariaAndOrc(t, `
actions:
  jab: {target: one, roll-damage: d4, deal-rolled: target}
  kick: {roll: 2d6, outcomes: {doubles: alike = 2, miss: otherwise}, doubles: {deal: 5}}
`).Do("Aria", "kick target:Orc", 3, 3).Want("Orc health 15")
}

func TestTheNameOfWhatRerollsAOneStaysText(t *testing.T) {
	table := ariaAndOrc(t, `
actions: {attack: {roll: d20, against: 10}}
features: {"||Luck||": {for: heroes, on: before-roll, then: reroll-one}}
`).Do("Aria", "attack target:Orc", 1, 15)
	card := view.ResolutionCard(table.Last.Resolution, table.Public(), view.NewPrompt(table.Fight, table.Public()))
	if post := card.Embed.Description; !strings.Contains(post, `\|\|Luck`) {
		t.Errorf("the working has the name as markup: %s", post)
	}
}

func TestTheSameTotalWithOtherFacesIsJudgedAgain(t *testing.T) {
	ariaAndOrc(t, `
actions: {attack: {roll: 2d6, outcomes: {doubles: alike = 2, miss: otherwise}, doubles: {deal: 5}}}
features: {Push: {for: heroes, on: after-roll, cost: {stamina: 1}, reroll: }}
`).Order("Aria", state.AskFirst).Do("Aria", "attack target:Orc", 1, 3).Do("Aria", "push", 2, 2).Want("Orc health 15")
}

func TestAGamesOwnTestServesChecksAndSaves(t *testing.T) {
	const hex = "spell Hex: damage=4 save=grace/9"
	bands := ariaAndOrc(t, "rolls: {test: {dice: 2d6 + stat, outcomes: {full: 10+, partial: 7-9, bad: 6-}}}", hex)
	check(bands.Fork(), "might", 3, 3).Want("says 8 → partial")
	bands.Fork().Do("Aria", "cast spell:Hex target:Orc", 3, 4).Want("Orc health 20")
	bands.Do("Aria", "cast spell:Hex target:Orc", 3, 3).Want("Orc health 16")

	under := ariaAndOrc(t, "rolls: {test: {dice: d20, under: stat + 10, outcomes: {fumble: 20+, critical: 1-, success: total <= against, failure: otherwise}}}", hex)
	check(under.Fork(), "might", 12).Want("says → success")
	under.Fork().Do("Aria", "cast spell:Hex target:Orc", 1).Want("Orc health 20")
	under.Do("Aria", "cast spell:Hex target:Orc", 20).Want("Orc health 16")
}

func TestATableHasBandsAndColumnsOfTheirOwnKinds(t *testing.T) {
	ariaAndOrc(t, `
tables: {rung: {columns: [name, harm], 0-1: [Scratch, 1], 2-3: [Gash, 4], 4+: [Maiming, 9]}}
actions: {attack: {note: "A {rung(might, name)}.", deal: "rung(might, harm)"}}
`).Do("Aria", "attack target:Orc").Want("says A Gash.", "Orc health 16")
}

func TestAWeaponNeedsNoDamageWhereNothingReadsIt(t *testing.T) {
	ariaAndOrc(t, "entries: {weapon: {rating: 0}}\nactions: {attack: {with: weapon, deal: weapon.rating}}", "weapon Axe: rating=3").
		Do("Aria", "attack target:Orc").Want("Orc health 17")
}

func TestActionPoints(t *testing.T) {
	table := ariaAndOrc(t, "turns: {spend: {ap: 3}}\nactions: {smash: {cost: {ap: 2}, deal: 5}}")
	table.Fork().Do("Aria", "act").Do("Aria", "smash target:Orc").Want("up Orc")
	table.Do("Aria", "smash target:Orc").Want("up Aria").Refuse("Aria", "smash target:Orc", "costs 2 ap, and Aria has 1 left").Do("Aria", "act").Want("up Orc")
}

func TestARollAsATurnStartsNamesItsRoller(t *testing.T) {
	ariaAndOrc(t, "features: {Rally: {for: foes, on: turn-start, roll: d6}}").Do("Aria", "wait", 4).Want("says Orc: Rally 4")
}

func TestAPushNeedsATarget(t *testing.T) {
	ariaAndOrc(t, "actions: {shove: {push: 2}}").Refuse("Aria", "shove", "target")
}

func TestASweepWithNoMapStrikesThoseNamed(t *testing.T) {
	ariaAndOrc(t, "actions: {sweep: {each: within(1), deal: 2}}").Do("Aria", "sweep target:Orc").Want("Orc health 18")
}

func TestATypeIsReadFromAField(t *testing.T) {
	ariaAndOrc(t, `
entries: {weapon: {edge: [blunt, keen]}}
actions: {attack: {with: weapon, deal: 2, type: weapon.edge}}
features: {Soft: {for: foes, on: take-damage, if: type is keen, add: 3}}
`, "weapon Axe: edge=keen").Do("Aria", "attack target:Orc").Want("Orc health 15")
}

func TestAnOfferBeforeTheVerdictNamesItsRoll(t *testing.T) {
	ariaAndOrc(t, "actions: {attack: {roll: d6}}\nfeatures: {Will: {for: heroes, on: roll, cost: {stamina: 1}, add: 1}}").
		Order("Aria", state.AskFirst).Do("Aria", "attack target:Orc", 3).Want("says The roll is: Attack.")
}

func TestAnOptionHasADefault(t *testing.T) {
	table := ariaAndOrc(t, "actions: {attack: {options: {way: {choices: [grace, might], default: might}, more: {kind: number, default: 1}}, deal: stat(option.way) + option.more}}")
	table.Fork().Do("Aria", "attack target:Orc").Want("Orc health 17")
	table.Do("Aria", "attack target:Orc way:grace more:0").Want("Orc health 20")
}

func TestAHandfulOfAGamesOwnDice(t *testing.T) {
	table := ariaAndOrc(t, `
dice: {skull: [0, 0, 1, 2]}
actions: {attack: {deal: "dice(might + 1, skull)"}, storm: {deal: "dice(21, skull)"}}
`)
	table.Refuse("Aria", "storm target:Orc", "At most 20").Do("Aria", "attack target:Orc", 4, 1, 3).Want("Orc health 17")
}

func TestAPoolWithOnlyAMaximumStartsFull(t *testing.T) {
	ariaAndOrc(t, "pools: {mana: {max: 4}}").Want("Aria mana 4")
}

func TestAnOutcomeMayBeOneNumber(t *testing.T) {
	table := ariaAndOrc(t, "actions: {attack: {roll: d6, outcomes: {full: 5, other: otherwise}, full: {deal: 2}}}")
	table.Fork().Do("Aria", "attack target:Orc", 6).Want("Orc health 20")
	table.Do("Aria", "attack target:Orc", 5).Want("Orc health 18")
}

func TestAnEntrysDiceAndWordsHaveDefaults(t *testing.T) {
	const typed = `
entries:
  weapon: {damage: d4, type: {choices: [blunt, keen], default: keen}}
  spell: {type: [blunt, keen]}
features: {Soft: {for: foes, on: take-damage, if: type is keen, add: 3}}
`
	ariaAndOrc(t, typed, "weapon Axe").Do("Aria", "attack target:Orc", 2).Want("Orc health 15", "says 1d4 (2)")
	ariaAndOrc(t, typed, "weapon Axe: damage=1 type=blunt").Do("Aria", "attack target:Orc").Want("Orc health 19")
	ariaAndOrc(t, typed, "spell Cut: damage=1 type=keen").Do("Aria", "cast spell:Cut target:Orc").Want("Orc health 16")
	if _, err := tryLoad("name: More\nextends: duel\nentries: {weapon: {type: {choices: [blunt], default: keen}}}"); err == nil {
		t.Error("a default that is none of the choices was taken")
	}
}

func TestADefensesChanceIsThatItAvoidsTheBlow(t *testing.T) {
	table := ariaAndOrc(t, `
actions:
  attack:
    ask: target
    answers:
      parry: {roll: d100, outcomes: {critical: 5-, success: 60-, failure: otherwise}, if: total <= 60, cancel: }
    deal: 1
`).Order("Orc", state.AskFirst).Do("Aria", "attack target:Orc")
	if got := table.Fight.Game.Defenses(table.Fight, *table.Fight.State.Question)[0].Chance; got != 0.6 {
		t.Errorf("the parry's chance is %v, want 0.6", got)
	}
}

func TestADefensesChanceFollowsDiceThatHaveNoOutcomes(t *testing.T) {
	for steps, want := range map[string]float64{
		"roll: d6, if: total > 3":                           0.5,
		"roll: d100, if: total <= 37":                       0.37,
		"roll: 2d6, if: total >= 10":                        6.0 / 36,
		"if: d20 + 2 >= 15":                                 0.4,
		"if: d6 > d6":                                       15.0 / 36,
		"if: d4 = 1 or d4 = 1":                              7.0 / 16,
		"let: {luck: d10}, if: luck > 2 and luck < 6":       0.3,
		"let: {mine: d20, theirs: d20}, if: mine >= theirs": 0.525,
	} {
		table := ariaAndOrc(t, "actions: {attack: {ask: target, answers: {duck: {"+steps+", cancel: }}, deal: 1}}")
		table.Order("Orc", state.AskFirst).Do("Aria", "attack target:Orc")
		if got := table.Fight.Game.Defenses(table.Fight, *table.Fight.State.Question)[0].Chance; math.Abs(got-want) > 1e-6 {
			t.Errorf("with %s the chance is %v, want %v", steps, got, want)
		}
	}
}

func TestTacticsWeighDiceThatHaveNoOutcomes(t *testing.T) {
	for steps, want := range map[string]float64{"if: d20 > 15": 2, "roll: d20, if: total > 15": 2, "roll: d100, if: total <= 25": 2} {
		table := ariaAndOrc(t, "actions: {attack: {"+steps+", deal: 8}}")
		choice := rules.Choice{Verb: rules.Attack, Target: table.Who("Orc").ID}
		if _, got := table.Game.Appraise(table.Fight, table.Who("Aria"), choice, 1); math.Abs(got-want) > 1e-6 {
			t.Errorf("with %s an attack is worth %v, want %v", steps, got, want)
		}
	}
}

func TestWhatIsAddedToTheOtherSideKeepsItsWorking(t *testing.T) {
	ariaAndOrc(t, `
actions: {attack: {roll: d6, against: d8}}
features: {Guard: {for: foes, on: roll-against, add: 2, to: against}}
`).Do("Aria", "attack target:Orc", 4, 3).Want("says 4 vs 5", "says d8 (3) + 2")
}

func TestAFeaturesDamageNamesIt(t *testing.T) {
	ariaAndOrc(t, "features: {Venom: {for: foes, on: turn-start, deal: 1d4}}").Do("Aria", "wait", 3).Want("says 1d4 (3) Venom")
}

func TestAPoolThatWoundsSpareIsNotShownAsHealth(t *testing.T) {
	words := func(more, stats string) string {
		table := rulestest.New(t, duelWith(t, more)).Hero("Aria", "").Foe("Orc", stats).Start("")
		return play.HealthWord(table.Fight, table.Public(), table.Who("Orc"))
	}
	if got := words("stats: {wounds: 0}\ndown: wounds >= 4\nrules: {wound: {set: {wounds: wounds + 1}}}", "health=1/20 wounds=1"); got != "hurt" {
		t.Errorf("with wounds that count up, the orc is %q", got)
	}
	if got := words("down: none", "health=0"); got != "unhurt" {
		t.Errorf("with no boxes to lose, the orc is %q", got)
	}
}

func TestTacticsReadTheFaces(t *testing.T) {
	for attack, want := range map[string]float64{
		"{roll: 2d6kh1, outcomes: {critical: showing(6) >= 2, miss: otherwise}, critical: {deal: 36}}": 1,
		"{roll: 2d6, outcomes: {doubles: alike = 2, miss: otherwise}, doubles: {deal: 12}}":            2,
		"{roll: d6, against: 6, hit: {deal: 18 * showing(6)}}":                                         3,
		"{roll: 12d2, deal: showing(2)}":                                                               6,
	} {
		table := ariaAndOrc(t, "actions: {attack: "+attack+"}")
		_, got := table.Game.Appraise(table.Fight, table.Who("Aria"), rules.Choice{Verb: rules.Attack, Target: table.Who("Orc").ID}, 0)
		if math.Abs(got-want) > want/10 {
			t.Errorf("%s is worth %v, want about %v", attack, got, want)
		}
	}
}

func TestANewStatHidesNothingFromTheRulesBeforeIt(t *testing.T) {
	const stats = "stats: {power: 1, damage: 9, difficulty: 30, stat: 1, target: 1, healing: 9}"
	ariaAndOrc(t, stats, "spell Hex: damage=4 save=grace/9").Do("Aria", "cast spell:Hex target:Orc", 8).Want("Orc health 16", "says 8 vs 9")
	sys := mustLoad(t, "name: Ours\nextends: tar\nstats: {power: 1, damage: 9, healing: 9}").System
	rulestest.New(t, sys).Hero("Aria", "str=0", "weapon Axe: damage=1d6").Foe("Orc", "").Start("party").Do("Aria", "attack target:Orc", 18, 3).Want("Orc hp 47")
}

func TestAnOfferAboutAMoveNamesTheMover(t *testing.T) {
	ariaAndOrc(t, "features: {Trip: {for: foes, on: before-move, of: enemy, cost: {stamina: 1}, deal: 1, to: subject}}").
		Order("Orc", state.AskFirst).Do("Aria", "move").Want("says Aria is about to move.")
}
