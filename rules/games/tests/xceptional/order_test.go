package xceptional_test

import (
	"slices"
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

func TestInitiativeIsOneDieHighestFirst(t *testing.T) {
	seat(t, aBrawler, aBrawler).Start("", 6, 1).Want("round 1", "up Foe").Do("Foe", "wait").Want("up Hero")
}

func TestPlayerCharactersWinTies(t *testing.T) {
	rulestest.New(t, system).Foe("Foe", aBrawler).Hero("First", aBrawler).Hero("Second", aBrawler).Start("", 3, 3, 3).
		Want("up First").Do("First", "wait").Want("up Second")
}

func TestInitiativeIsRolledAgainEachRound(t *testing.T) {
	heroUp(t, aBrawler, aBrawler).Set("reroll", "on").Do("Hero", "wait").Do("Foe", "wait", 1, 5).Want("round 2", "up Foe")
	if got := rulestest.New(t, system).Rule(rules.Reroll); got != "on" {
		t.Errorf("reroll starts %s", got)
	}
}

func TestWithRerollOffTheOrderHoldsUntilTheGMRerolls(t *testing.T) {
	heroUp(t, aBrawler, aBrawler).GM(play.NextRound{}).Want("up Hero").GM(play.NextRound{Reroll: true}, 1, 5).Want("up Foe")
}

func TestAmbushIsRefused(t *testing.T) {
	seat(t, aBrawler, aBrawler).Deny(gm, play.Start{Ambush: "party"}, "no ambush").Deny(gm, play.Start{Ambush: "both"}, "no ambush")
}

func TestATurnHasOneMoveOfUpToTheInitiativeRoll(t *testing.T) {
	heroUp(t, aBrawler, aBrawler).Refuse("Hero", "move distance:5", "has 4").Do("Hero", "move distance:4").Want("up Hero").
		Refuse("Hero", "move distance:1", "one move").GM(play.NextRound{}).Do("Hero", "move distance:4")
	onMap(heroUp(t, aBrawler, aBrawler), "L1").Refuse("Hero", "move to:F6", "5 squares").Do("Hero", "move to:E5").Want("Hero at E5")
}

func TestOnAZeroTheMoveIs1(t *testing.T) {
	seat(t, aBrawler, aBrawler).Start("", 6, 6).Refuse("Hero", "move distance:2", "has 1").Do("Hero", "move distance:1")
}

func TestInitiativeSetByTheGMIsTheMoveToo(t *testing.T) {
	heroUp(t, aBrawler, aBrawler).GM(play.SetInitiative{Target: "Foe", Value: "7"}).Want("up Foe").Do("Foe", "move distance:7").
		GM(play.SetInitiative{Target: "Foe", Value: "3"}).Do("Hero", "wait").Refuse("Foe", "move distance:1", "one move")
}

func TestAnAttackAWaitOrAnActEndsTheTurn(t *testing.T) {
	table := heroUp(t, aBrawler, aBrawler)
	table.Fork().Do("Hero", "attack target:Foe", 5, 5).Want("up Foe").Refuse("Hero", "move", "not up")
	table.Fork().Do("Hero", "wait").Want("up Foe")
	table.Fork().Do("Hero", "act").Want("up Foe")
}

func TestOneMoveAndOneActionMayBeQueued(t *testing.T) {
	onMap(foeUp(t, aBrawler, aBrawler), "D1").Do("Hero", "move to:Foe queue:true").Do("Hero", "attack target:Foe queue:true").
		Refuse("Hero", "move to:B1 queue:true", "round's worth").Refuse("Hero", "wait queue:true", "round's worth").
		Do("Foe", "wait", 5, 5).Want("Hero at C1", "says miss", "round 2")
}

func TestLateJoinersAndTheHealedRollInitiative(t *testing.T) {
	table := seat(t, aBrawler, aBrawler+" rage=0/3").Start("", 4)
	table.GM(actions.Add{Sheet: table.Sheet("Late", aShooter)}, 5).GM(actions.Adjust{Target: "Foe", Amount: "1", Pool: "rage", Heal: true}, 2).
		Do("Hero", "wait").Want("up Foe").Do("Foe", "wait").Want("round 2", "up Late")
}

func TestTheTrackerShowsClassRanksAndMove(t *testing.T) {
	text := rulestest.Plain(view.Tracker(heroUp(t, aBrawler+" advances=3", aMentalist).Do("Hero", "move").Fight))
	for _, want := range []string{"Brawler · Strike 1, Parry 2\n", "Mentalist · Focus 1, Resist U · may move 2"} {
		if !strings.Contains(text, want) {
			t.Errorf("the tracker lacks %q:\n%s", want, text)
		}
	}
}

func TestEachBuiltInHeroAndFoeFightToAnEnd(t *testing.T) {
	all, src := system.BuiltIns(), dice.Seeded(1)
	for _, hero := range all[:len(system.Heroes)] {
		for _, foe := range all[len(system.Heroes):] {
			table := rulestest.New(t, system).Set("defenses", "auto").Apply("player", actions.Join{Sheet: hero}).GM(actions.Add{Sheet: foe})
			err := table.Try(gm, play.Start{}, src)
			for err == nil && !slices.ContainsFunc(table.State.Combatants, func(c *state.Combatant) bool { return c.Down }) && table.State.Round <= 25 {
				up := table.Up()[0].Name
				target := map[string]string{hero.Name: foe.Name, foe.Name: hero.Name}[up]
				err = table.Try(gm, play.TypedDeed{Verb: rules.Attack, As: up, Args: state.Args{rules.Target: target}}, src)
			}
			if err != nil || table.State.Round > 25 {
				t.Errorf("%s against %s: round %d, %v", hero.Name, foe.Name, table.State.Round, err)
			}
		}
	}
}
