package alchemy_test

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

func TestInitiativeAddsTheHigherOfSensesAndDex(t *testing.T) {
	seat(t, "dex=3 senses=1", "dex=-2 senses=-1").Start("", 10, 10).Want("says Hero: initiative 13", "says Foe: initiative 9")
}

func TestFromRound1CharactersActInOrderOfInitiative(t *testing.T) {
	seat(t, "", "").Start("", 4, 5).Want("round 1", "up Foe").Do("Foe", "wait").Want("up Hero").Do("Hero", "wait").Want("round 2", "up Foe")
}

func TestTiesGoToTheHigherModifierThenToWhoeverEnteredFirst(t *testing.T) {
	seat(t, "dex=1", "senses=2").Start("", 10, 9).Want("up Foe")
	seat(t, "dex=2", "senses=2").Start("", 9, 9).Want("up Hero")
}

func TestATieStaysSettledWhenAModifierChanges(t *testing.T) {
	seat(t, "dex=1", "dex=2").Start("", 10, 9).GM(set("Foe", "dex=0")).GM(play.NextRound{}).Want("up Foe").
		GM(play.NextRound{Reroll: true}, 9, 10).Want("up Hero")
}

func TestATurnIsOneAction(t *testing.T) {
	table := heroUp(t, "", "", sword, bow, "item Tonic: heal=3")
	for _, line := range []string{"move distance:6", "wait", "act", "equip what:Bow", "use what:Tonic"} {
		table.Fork().Do("Hero", line).Want("up Foe")
	}
	table.Refuse("Hero", "move distance:7", "has 6")
}

func TestInitiativeMayBeRerolledAtTheGMsDiscretion(t *testing.T) {
	heroUp(t, "", "").GM(play.NextRound{}).Want("up Hero").GM(play.NextRound{Reroll: true}, 1, 2).Want("round 3", "up Foe")
	heroUp(t, "", "").Set("reroll", "on").Do("Hero", "wait").Do("Foe", "wait", 1, 2).Want("round 2", "up Foe")
}

func TestASneakAttackAddsRound0WithTheSameOrderAndFewerTurns(t *testing.T) {
	seat(t, "", "").Hero("Scout", "").Start("party", 5, 20, 9).Want("round 0", "up Scout").
		Do("Scout", "wait").Want("up Hero").Do("Hero", "wait").Want("round 1", "up Foe").Do("Foe", "wait").Want("up Scout")
}

func TestRound1KeepsRound0sOrderEvenWithRerollOn(t *testing.T) {
	table := seat(t, "", "").Set("reroll", "on").Start("party", 1, 20)
	table.Fork().Do("Hero", "wait").Want("round 1", "up Foe").GM(play.NextRound{}, 9, 2).Want("round 2", "up Hero")
	table.GM(play.NextRound{Reroll: true}, 9, 2).Want("round 1", "up Hero")
}

func TestNobodyElseGetsIntoRound0(t *testing.T) {
	table := seat(t, "", "").Start("party", 15, 10)
	table.GM(actions.Add{Sheet: table.Sheet("Late", "")}, 12).GM(play.SetInitiative{Target: "Foe", Value: "30"}).Want("up Hero").
		GM(actions.Add{Sheet: table.Sheet("Ally", ""), Side: "party"}, 3).
		Do("Hero", "wait").Want("round 0", "up Ally").Do("Ally", "wait").Want("round 1", "up Foe")
}

func TestASneakAttackIsOneSides(t *testing.T) {
	seat(t, "", "").Deny(gm, play.Start{Ambush: "both"}, "Name the side")
}

func TestWhoeverWasDownRollsInitiativeOnGettingUp(t *testing.T) {
	rulestest.New(t, system).Hero("Hero", "").Foe("Foe", "hp=0/9").Start("", 10).
		GM(actions.Adjust{Target: "Foe", Amount: "1", Heal: true}, 5).Do("Hero", "wait").Want("round 1", "up Foe")
}

func TestTheTrackerShowsACArmorAndTheBarForMassiveDamage(t *testing.T) {
	text := rulestest.Plain(view.Tracker(seat(t, "dex=2 armor=3 con=1", "armor=2 durability=0/5").Start("party", 1, 2).Fight))
	for _, want := range []string{"AC 12 · armor 3 · massive over 11\n", "AC 10 · armor broken · massive over 10 · surprised"} {
		if !strings.Contains(text, want) {
			t.Errorf("the tracker lacks %q:\n%s", want, text)
		}
	}
}

func TestEachBuiltInHeroAndFoeFightToAnEnd(t *testing.T) {
	all, src := system.BuiltIns(), dice.Seeded(1)
	for _, hero := range all[:len(system.Heroes)] {
		for _, foe := range all[len(system.Heroes):] {
			table := rulestest.New(t, system).Apply("player", actions.Join{Sheet: hero}).GM(actions.Add{Sheet: foe})
			err := table.Try(gm, play.Start{}, src)
			for err == nil && !slices.ContainsFunc(table.State.Combatants, func(c *state.Combatant) bool { return c.Down }) && table.State.Round <= 30 {
				up := table.Up()[0].Name
				target := map[string]string{hero.Name: foe.Name, foe.Name: hero.Name}[up]
				err = table.Try(gm, play.TypedDeed{Verb: rules.Attack, As: up, Args: state.Args{rules.Target: target}}, src)
			}
			if err != nil || table.State.Round > 30 {
				t.Errorf("%s against %s: round %d, %v", hero.Name, foe.Name, table.State.Round, err)
			}
		}
	}
}
