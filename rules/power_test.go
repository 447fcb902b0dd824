package rules_test

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/xel"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// duelTAR has Ilsa's side lead against two orcs. Every score is 0, and a roll of 11 hits.
func duelTAR(t *testing.T, entries ...string) *rulestest.Table {
	t.Helper()
	const plain = "str=0 dex=0 end=0 int=0"
	return rulestest.New(t, games.TAR().System).Hero("Ilsa", plain, entries...).Foe("Orc", plain+" armor=2").Foe("Imp", plain).Start("party")
}

// duelXel has Ilsa take both her slots before the Orc's two, in every round.
func duelXel(t *testing.T, entries ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, xel.Rulebook().System).Set("reroll", "off").Hero("Ilsa", "reflex=50 casting=5", entries...).Foe("Orc", "soak=1 resistance=2").Start("", 1, 1)
}

// duelAlchemy has Ilsa go before the Orc and the Imp, which may dodge.
func duelAlchemy(t *testing.T, entries ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, games.Alchemy().System).Set("dodge", "on").Hero("Ilsa", "", entries...).
		Foe("Orc", "armor=1").Foe("Imp", "dex=3 dodge-feat=1").Start("", 20, 10, 1)
}

func wantText(t *testing.T, card view.Card, want string) {
	t.Helper()
	if text := rulestest.Plain(card); !strings.Contains(text, want) {
		t.Errorf("want %q in:\n%s", want, text)
	}
}

func TestSavesComeAsTheTargetsEnteredAndThenDamageOnce(t *testing.T) {
	duelTAR(t, "ability Roar: damage=2d6 targets=2 save=dex/10").Order("Orc", state.AskFirst).
		Do("Ilsa", "use what:Roar target:Imp,Orc", 11, 3, 4, 5).Want("Orc hp 50", "Imp hp 41", "asking nobody")
}

func TestHalfIsRoundedDownAndComesBeforeArmor(t *testing.T) {
	duelTAR(t, "ability Roar: damage=9 save=dex/10 half=1 effect=Deaf").
		Do("Ilsa", "use what:Roar target:Orc", 11).Want("Orc hp 48", "Orc is not Deaf")
}

func TestTheSaverWinsATieWhereTheAttackerWould(t *testing.T) {
	duelTAR(t, "spell Zap: damage=5 save=dex/10").Do("Ilsa", "cast spell:Zap target:Orc", 10).Want("Orc hp 45")
	duelAlchemy(t, "spell Zap: damage=5 save=con/10").Do("Ilsa", "cast spell:Zap target:Orc", 10).Want("Orc hp 10")
	duelXel(t, "ability Zap: damage=5 save=dodge/10").Do("Ilsa", "use what:Zap target:Orc", 10).Want("Orc hp 30")
}

func TestXelMagic(t *testing.T) {
	table := duelXel(t, "spell Bolt: damage=2d6 difficulty=13 uses=9", "spell Mend: heal=1", "spell Gust: damage=4 save=dodge/10", "spell Trip: effect=prone")
	table.Fork().Do("Ilsa", "cast spell:Bolt target:Orc", 7).Want("says fails", "up Ilsa").Do("Ilsa", "wait").Want("up Orc")
	table.Fork().Do("Ilsa", "cast spell:Bolt target:Orc", 8, 12).Want("Orc hp 30")
	table.Fork().Do("Ilsa", "cast spell:Bolt target:Orc", 8, 11, 3, 4).Want("Orc hp 24")
	table.Fork().Do("Ilsa", "cast spell:Mend target:Orc", 5).Want("omits Resist")
	table.Fork().Do("Ilsa", "cast spell:Gust target:Orc", 5, 9).Want("Orc hp 27", "omits Resist")
	table.Fork().Do("Ilsa", "cast spell:Trip target:Orc", 5, 1).Want("Orc is prone").Do("Ilsa", "wait").Refuse("Orc", "attack target:Ilsa", "prone")
	table.Fork().Do("Ilsa", "stance kind:full-defensive").Refuse("Ilsa", "cast spell:Bolt target:Orc", "cannot attack")
}

func TestAnAlchemySpellRollsOnceAgainstEachAC(t *testing.T) {
	table := duelAlchemy(t, "spell Spikes: damage=1d6 targets=2", "spell Mend: heal=1").Order("Imp", state.AskFirst)
	table.Fork().Do("Ilsa", "cast spell:Mend").Want("omits Attack")
	table.Fork().Do("Ilsa", "cast spell:Spikes target:foes", 12, 5).Want("Orc hp 10", "Imp hp 14")
	table.Do("Ilsa", "cast spell:Spikes target:foes", 14).Want("asking Imp", "Orc hp 14")
	table.Fork().Do("Imp", "dodge", 15, 5).Want("Orc hp 10", "Imp hp 14")
	table.Fork().Do("Imp", "take-hit", 5).Want("Orc hp 10", "Imp hp 9")
	table.Fork().GM(actions.Remove{Target: "Imp"}, 5).Want("Orc hp 10", "up Orc")
	table.Fork().GM(actions.Remove{Target: "Ilsa"}).Want("Orc hp 14", "up Orc")
}

func TestARiderLandsOnAHitAndItsSaveAvoidsOnlyTheRider(t *testing.T) {
	const rider = "weapon Fangs: damage=1d4 effect=Weak rounds=2 "
	for name, test := range map[string]struct {
		table *rulestest.Table
		hp    string
	}{
		"TAR":     {duelTAR(t, rider+"str=-2 save=end/10"), "Orc hp 48"},
		"Xel":     {duelXel(t, rider+"strength=-2 save=strength/10"), "Orc hp 27"},
		"Alchemy": {duelAlchemy(t, rider+"str=-2 save=con/10"), "Orc hp 11"},
	} {
		t.Run(name, func(*testing.T) {
			test.table.Fork().Do("Ilsa", "attack target:Orc", 2).Want("Orc is not Weak")
			test.table.Fork().Do("Ilsa", "attack target:Orc", 15, 4, 15).Want(test.hp, "Orc is not Weak")
			test.table.Fork().Do("Ilsa", "attack target:Orc", 15, 4, 5).Want(test.hp, "Orc is Weak", "says =-2")
		})
	}
}

func TestRoundsCountsTicksHoweverInitiativeFalls(t *testing.T) {
	table := duelXel(t, "ability Sting: effect=Poisoned tick=1d6 rounds=2")
	table.Do("Ilsa", "use what:Sting target:Orc")
	wantText(t, view.Tracker(table.Fight), "Poisoned (2 rounds left)")
	table.Do("Ilsa", "wait", 3).Want("Orc hp 27").Do("Orc", "wait").Want("Orc hp 27")
	wantText(t, view.Tracker(table.Fight), "Poisoned (1 round left)")
	table.Do("Orc", "wait").Do("Ilsa", "wait").Do("Ilsa", "wait", 4).Want("Orc hp 23", "Orc is not Poisoned")
	table.Undo(0).Want("Orc hp 27", "Orc is Poisoned", "up Ilsa")

	// Given after the bearer's first slot, it waits for the next round.
	duelXel(t).GM(actions.AddEffect{Target: "Ilsa", Name: "Bleeding", Stats: "tick=2", Rounds: new(1)}).
		Do("Ilsa", "wait").Do("Ilsa", "wait").Do("Orc", "wait").Want("Ilsa hp 30").Do("Orc", "wait").Want("Ilsa hp 28", "Ilsa is not Bleeding")
}

func TestTicksComeAsTheirBearersEnteredAndMayDownOne(t *testing.T) {
	duelTAR(t).GM(actions.SetStats{Target: "Orc", Stats: "hp=5/50"}).
		GM(actions.AddEffect{Target: "Imp, Orc", Name: "Burning", Stats: "tick=1d6"}).
		GM(actions.AddEffect{Target: "Orc", Name: "Mending", Stats: "regen=1d6"}).
		Do("Ilsa", "wait", 5, 2).Want("Orc is down", "Imp hp 48", "up Imp").
		Do("Imp", "wait").Do("Ilsa", "wait", 1).Want("Orc hp 0", "Imp hp 47")
}

func TestATickMayDownTheNewlyAware(t *testing.T) {
	rulestest.New(t, xel.Rulebook().System).Hero("Ilsa", "actions=1", "ability Sting: tick=99").Foe("Orc", "").Start("party", 1).
		Do("Ilsa", "use what:Sting target:Orc", 1).Want("Orc is down", "round 2", "up Ilsa")
}

func TestGoingSecondDoesNotTickTwice(t *testing.T) {
	rulestest.New(t, games.TAR().System).Hero("Ilsa", "").Foe("Orc", "").GM(actions.AddEffect{Target: "Ilsa", Name: "Burning", Stats: "tick=3"}).
		Start("", 20, 1).Want("Ilsa hp 47").Do("Ilsa", "go-second").Do("Orc", "wait").Want("Ilsa hp 47", "up Ilsa")
}

func TestSkipTakesWholeRoundsOfTurns(t *testing.T) {
	stun := func(who string, rounds int) play.Action {
		return actions.AddEffect{Target: who, Name: "Stunned", Stats: "skip=1", Rounds: &rounds}
	}
	duelXel(t).GM(stun("Orc", 2)).Do("Ilsa", "wait").Do("Ilsa", "wait").Want("round 2", "up Ilsa", "Orc is Stunned", "says Orc loses the turn").
		Do("Ilsa", "wait").Do("Ilsa", "wait").Want("round 3", "Orc is not Stunned").Do("Ilsa", "wait").Do("Ilsa", "wait").Want("up Orc")
	// The turn that is now counts, if it is the first of its round.
	duelXel(t).GM(stun("Ilsa", 1)).Want("up Orc", "Ilsa is not Stunned").Do("Orc", "wait").Do("Orc", "wait").Want("up Ilsa")
	duelXel(t).Do("Ilsa", "wait").GM(stun("Ilsa", 1)).Want("up Orc").Do("Orc", "wait").Do("Orc", "wait").Want("round 2", "up Orc", "Ilsa is not Stunned")
	duelAlchemy(t).Do("Ilsa", "wait").GM(stun("Ilsa", 1)).Do("Orc", "wait").Do("Imp", "wait").Want("round 2", "up Orc", "Ilsa is not Stunned")
	// With a tick too, each has its rounds.
	duelAlchemy(t).GM(actions.AddEffect{Target: "Ilsa", Name: "Frozen", Stats: "skip=1 tick=1", Rounds: new(1)}).
		Do("Orc", "wait").Do("Imp", "wait").Want("round 2", "up Ilsa", "Ilsa hp 13", "Ilsa is not Frozen")
}

func TestWhoeverLosesTurnsCannotDefend(t *testing.T) {
	stun := actions.AddEffect{Target: "Orc", Name: "Stunned", Stats: "skip=1"}
	duelXel(t).Order("Orc", state.AskFirst).GM(stun).Do("Ilsa", "attack target:Orc", 15, 3).Want("Orc hp 28", "asking nobody")
	duelXel(t).Do("Ilsa", "wait").GM(play.SetInitiative{Target: "Orc", Value: "99"}).Do("Orc", "parry mode:full").
		GM(stun).Do("Ilsa", "attack target:Orc", 15, 3).Want("Orc hp 28", "omits Full parry")
	duelTAR(t, "spell Zap: damage=3").GM(stun).Do("Ilsa", "cast spell:Zap target:Orc", 1).Want("Orc hp 47", "omits Resist")
}

func TestSkipTakesTheFreeActionAndBreaksACast(t *testing.T) {
	stun := actions.AddEffect{Target: "Ilsa", Name: "Stunned", Stats: "skip=1", Rounds: new(1)}
	table := rulestest.New(t, games.TAR().System).Hero("Ilsa", "", "ability Shout: free=1 dex=1", "spell Slow: time=2 heal=1").Hero("Bram", "").Foe("Orc", "").Start("party")
	stunned := table.Fork().GM(stun).Want("up Bram").Refuse("Ilsa", "use what:Shout", "loses its turns")
	if legal := stunned.LegalFor(stunned.Who("Ilsa"), rules.Use); legal != nil {
		t.Errorf("she may still %+v", legal)
	}
	table.Do("Ilsa", "cast spell:Slow").GM(stun).Want("Ilsa is not casting", "says Slow fails")
}

func TestTheStunnedAreNotWaitedForAtThePaceTogether(t *testing.T) {
	duelAlchemy(t).GM(actions.AddEffect{Target: "Orc", Name: "Stunned", Stats: "skip=1", Rounds: new(1)}).Set("pace", "together").
		Do("Ilsa", "wait").Do("Imp", "wait").Want("round 2", "says Orc loses the turn", "Orc is not Stunned")
}

func TestAFightOfTheStunnedWaitsForTheGMUnlessAStunWillEnd(t *testing.T) {
	stone := actions.AddEffect{Target: "party, foes", Name: "Stone", Stats: "skip=1"}
	duelTAR(t).GM(stone).Want("round 1", "up nobody", "says Nobody can act").
		GM(play.NextRound{}).Want("round 2", "up nobody").
		GM(actions.Clear{Target: "Ilsa", Name: "Stone"}).Want("round 3", "up Ilsa")
	stone.Rounds = new(3)
	duelTAR(t).GM(stone).Want("round 4", "up Ilsa")
}

func TestAStunSettlesTheQuestionThatItsBearerWasAsked(t *testing.T) {
	duelXel(t).Order("Orc", state.AskFirst).Do("Ilsa", "attack target:Orc", 15).Want("asking Orc").
		GM(actions.AddEffect{Target: "Orc", Name: "Stunned", Stats: "skip=1"}, 3).Want("asking nobody", "Orc hp 28")
}

func TestAnEffectThatTakesMoreThanItGivesIsResisted(t *testing.T) {
	duelXel(t, "spell Rage: strike=1 ar=-4").Do("Ilsa", "cast spell:Rage target:Orc", 5, 20).Want("Orc is not Rage")
}

func TestAnItemThatOnlyLowersAStatCanBeUsedOnOneself(t *testing.T) {
	duelXel(t, "item Ale: strike=-2").Do("Ilsa", "use what:Ale").Want("Ilsa strike -2")
	duelAlchemy(t, "item Bomb: damage=2 dex=-1").Refuse("Ilsa", "use what:Bomb", "needs a target")
}

func TestASummonersPlayerNeedNotSayWhoActs(t *testing.T) {
	table := duelTAR(t, "ability Call: summon=Mage").Do("Ilsa", "use what:Call").GM(play.NextRound{}).Want("up Ilsa, Mage")
	wait := play.TypedDeed{Verb: rules.Wait}
	table.Fork().Apply("Ilsa", wait).Want("up Mage").Apply("Ilsa", wait).Want("up Orc, Imp")
	table.Apply("Ilsa", play.TypedDeed{Verb: rules.Cast, Args: state.Args{rules.SpellOption: "ward"}}).Want("Mage is Ward", "up Ilsa")
}

func TestClearsTakesOffAnEffectOrACondition(t *testing.T) {
	duelXel(t, "item Salts: clears=deep sleep uses=2", "ability Rise: clears=Prone").
		GM(actions.AddEffect{Target: "Orc", Name: "Deep Sleep", Stats: "skip=1"}).GM(actions.AddEffect{Target: "Orc", Name: "prone"}).
		Do("Ilsa", "use what:Salts target:Orc").Want("Orc is not Deep Sleep", "Orc is prone").
		Do("Ilsa", "use what:Rise target:Orc").Want("Orc is not prone", "up Orc")
}

func TestAConditionThatCannotHoldIsOnlyNoted(t *testing.T) {
	duelXel(t, "ability Snatch: effect=disarmed").Do("Ilsa", "use what:Snatch target:Orc").Want("says holds no weapon", "Orc is not disarmed")
	duelTAR(t, "ability Odd: effect=casting").Refuse("Ilsa", "use what:Odd", "Only a spell or ability with a time")
}

func TestCooldown(t *testing.T) {
	table := duelAlchemy(t, "ability Roar: damage=1 cooldown=2").Do("Ilsa", "use what:Roar target:Imp").Do("Orc", "wait").Do("Imp", "wait")
	wantText(t, view.Status(table.Fight, table.Viewer("Ilsa")), "Roar is on cooldown until round 3")
	table.Refuse("Ilsa", "use what:Roar target:Imp", "again in round 3").
		Do("Ilsa", "wait").Do("Orc", "wait").Do("Imp", "wait").Do("Ilsa", "use what:Roar target:Imp").Undo(0).Do("Ilsa", "use what:Roar target:Imp")
}

func TestASlowAreaCatchesWhoeverIsThereWhenItLands(t *testing.T) {
	duelTAR(t, "spell Meteor: time=1 damage=5 burst=1 range=9 resist=0").GM(actions.CreateMap{Width: 9, Height: 1}).
		GM(actions.PlaceAt{Target: "Ilsa,Orc,Imp", At: "A1,E1,I1"}).Do("Ilsa", "cast spell:Meteor at:E1").
		Do("Orc", "move to:B1").Do("Imp", "move to:F1").Want("Orc hp 50", "Imp hp 45")
}

func TestASummonsJoinsBesideItsSummonerAndLeaves(t *testing.T) {
	table := duelTAR(t, "spell Call: summon=dire bear rounds=2 cost=3", "spell Botch: summon=Nessie cost=3").
		GM(actions.CreateMap{Width: 3, Height: 1}).GM(actions.PlaceAt{Target: "Ilsa,Orc", At: "A1,C1"}).
		Refuse("Ilsa", "cast spell:Botch", "neither a built-in nor a sheet").Refuse("Ilsa", "cast spell:Call target:Orc", "Leave target:").
		Do("Ilsa", "cast spell:Call").Want("Dire Bear at B1", "up Dire Bear", "Ilsa is not Call", "pings Ilsa")
	wantText(t, view.Tracker(table.Fight), "summoned (2 rounds left)")
	table.Do("Dire Bear", "wait").GM(play.NextRound{}).Want("up Ilsa, Dire Bear").Refuse("Ilsa", "cast spell:Call", "no free square").
		GM(play.NextRound{}).Want("up Ilsa", "says Dire Bear was summoned, and now leaves").Undo(0).Want("Dire Bear at B1")
	for _, change := range table.GM(actions.End{}).Last.Resolution.Sheets {
		if change.Sheet.Name != "Ilsa" {
			t.Errorf("the end writes to %+v", change)
		}
	}
}

func TestTheOwnersSheetIsSummonedBeforeABuiltIn(t *testing.T) {
	table := duelTAR(t, "spell Call: summon=Wolf")
	collection := map[state.SheetRef]*sheet.Sheet{
		{Owner: "Ilsa", Name: "Wolf"}: new(table.Sheet("Wolf", "hp=3/77", "spell Howl: summon=Pup")),
		{Owner: "Ilsa", Name: "Pup"}:  new(table.Sheet("Pup", "hp=2")),
	}
	stocked, err := table.System.StockSummons(table.Encounter, false, func(ref state.SheetRef) (*sheet.Sheet, error) { return collection[ref], nil })
	if err != nil {
		t.Fatal(err)
	}
	table.Encounter = stocked
	table.Do("Ilsa", "cast spell:Call").Want("Wolf hp 77").Do("Wolf", "cast spell:Howl").Want("Pup hp 2", "pings Ilsa")
}

func TestNobodyIsSummonedIntoAFullFight(t *testing.T) {
	table := duelTAR(t, "spell Call: summon=Wolf")
	table.GM(actions.Add{Sheet: table.Sheet("Rat", ""), Count: new(97)}).Refuse("Ilsa", "cast spell:Call", "at most 100")
}

func TestAFieldThatMakesNoSenseIsRefusedAsItIsWritten(t *testing.T) {
	for line, want := range map[string]string{
		"spell X: damage=1 half=1":               "without a save",
		"spell X: skip=1 half=1 save=dex/5":      "no damage to halve",
		"spell X: damage=1 cone=2 burst=2":       "more than one shape",
		"spell X: damage=1 burst=0":              "must be from 1",
		"spell X: damage=1 save=dex":             "save=FIELD/15",
		"spell X: damage=1 save=dxe/5":           "Did you mean dex",
		"spell X: damage=1 save=hp/5":            "plain numbers",
		"spell X: damage=1 save=dex/high":        "whole number",
		"spell X: heal=1 save=dex/5":             "no damage or effect",
		"spell X: summon=Wolf cone=3":            "only summons",
		"spell X: effect=down":                   "called down",
		"spell X: effect= rounds=2":              "cannot be read as a name",
		"weapon X: damage=1 save=dex/5":          "no rider",
		"weapon X: damage=1 dex=2":               "no rider",
		"weapon X: damage=1 skip=1 cone=3":       "no field",
		"weapon X: damage=1 tick=1d6 summon=Imp": "no field",
		"gear X: tick=1":                         "no field",
	} {
		if _, err := games.TAR().System.ParseEntries(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestAPowerReadsTheSameHoweverItIsTyped(t *testing.T) {
	const want = `spell X: save=dex/15 effect="Weak Armor" rounds=2 summon="Dire Bear" armor=-2`
	sys := games.TAR().System
	for _, line := range []string{
		want,
		"spell X: effect=Weak Armor armor=-2 summon=Dire Bear rounds=2 save=Dexterity / 15",
		"spell X: Summon: Dire Bear, Effect: Weak Armor; armor -2, rounds 2, SAVE: dex/15",
		"spell X: effect=“Weak Armor” armor=−2 save=dex/15 rounds=2 summon=Dire  Bear",
	} {
		if entries, err := sys.ParseEntries(line); err != nil || sys.EntriesText(entries) != want {
			t.Errorf("%s gives %s, %v", line, sys.EntriesText(entries), err)
		}
	}
}

func TestPowersAreTheSameInAQuietRun(t *testing.T) {
	table := duelXel(t, "ability Sting: damage=1d4 save=dodge/20 tick=1d6 skip=1 rounds=2 cooldown=1", "ability Call: summon=Wolf rounds=1")
	run, err := play.NewRun(table.Fight, dice.Seeded(3))
	if err != nil {
		t.Fatal(err)
	}
	table.Order("party, foes", state.Auto)
	for src := dice.Seeded(3); table.State.Round < 5 && !table.Decided(); {
		c := table.Up()[0]
		choice := append(table.LegalFor(c, rules.Use), rules.Choice{Verb: rules.Wait})[0]
		if err := table.Try(table.Controller(c), play.AsTyped(table.Fight, c, choice), src); err != nil {
			t.Fatal(err)
		} else if err := run.Play(run.Combatant(c.ID), choice); err != nil {
			t.Fatal(err)
		}
		want, _ := view.Export(table.Fight)
		if got, _ := view.Export(run.Fight); string(got) != string(want) {
			t.Fatalf("after %+v a run has\n%s\nwant\n%s", choice, got, want)
		}
	}
}
