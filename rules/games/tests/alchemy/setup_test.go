package alchemy_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
)

var (
	system = games.Alchemy().System
	gm     = rulestest.GM
)

// Hero's arms, whose damage is one die that a test can set to anything. The first is in hand.
const (
	sword = "weapon Sword: damage=1d100"
	bow   = "weapon Bow: damage=1d100 range=5"
	spell = "spell Spikes: damage=1d100 range=5"
)

// seat gives both plenty of hp, and Foe a sword.
func seat(t *testing.T, hero, foe string, arms ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, system).Hero("Hero", "hp=200 "+hero, arms...).Foe("Foe", "hp=200 "+foe, sword)
}

// heroUp starts a fight below level 10 in which Hero goes first.
func heroUp(t *testing.T, hero, foe string, arms ...string) *rulestest.Table {
	t.Helper()
	return seat(t, hero, foe, arms...).Start("", 20, 1)
}

// strike has Hero hit Foe with a 20, and brings the turn back to Hero.
func strike(table *rulestest.Table, faces ...int) *rulestest.Table {
	return table.Do("Hero", "attack target:Foe", append([]int{20}, faces...)...).GM(play.NextRound{})
}

func set(target, stats string) play.Action { return actions.SetStats{Target: target, Stats: stats} }

func effect(target, stats string) play.Action {
	return actions.AddEffect{Target: target, Name: "Array", Stats: stats}
}

func TestManualIsCurrent(t *testing.T) {
	rulestest.CheckManual(t, system, "../../../../docs/games/alchemy.md")
}
