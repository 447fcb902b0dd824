package tactics_test

import (
	"strings"
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestAutoPlaysAtOnceUntilSwitchedOff(t *testing.T) {
	table := auto(t, band(t), "foes", "wait").Start("party").Do("Ilsa", "wait")
	table.Do("Bram", "wait").Want("says Orc 3 waits", "round 2", "up Ilsa, Bram")
	table.GM(rules.SetTactics{As: "Orc 2", Auto: off}).Do("Ilsa", "wait").Do("Bram", "wait").Want("up Orc 2")
}

func TestAQueuedActionComesBeforeTactics(t *testing.T) {
	table := band(t).Start("foes").Do("Ilsa", "hide queue:True").GM(rules.SetTactics{As: "Ilsa", Rules: "wait", Auto: on})
	table.GM(rules.SkipTurn{}).Want("says Ilsa hides", "omits Ilsa waits")
}

func TestPlayTheFoesIsForOneTurn(t *testing.T) {
	table := band(t).GM(rules.SetTactics{As: "foes", Rules: "hide"}).Start("foes").Want("up Orc 1, Orc 2, Orc 3")
	table.GM(rules.PlayFoes{}).Want("says Orc 3 hides", "up Ilsa, Bram").Deny(gm, rules.PlayFoes{}, "None of the GM's")
	table.Do("Ilsa", "wait").Do("Bram", "wait").Want("up Orc 1, Orc 2, Orc 3")
}

func TestSetRulesPlayAtTheDeadlineAndWhileAway(t *testing.T) {
	table := band(t).GM(rules.SetTimers{Timers: rules.Timers{Turn: "1h"}}).Apply("Ilsa", rules.SetTactics{Rules: "hide"}).Start("party").Want("up Ilsa, Bram")
	table.Fork().GM(rules.SetOrders{As: "party", Away: on}).Want("says Ilsa hides", "says Bram is away, and is skipped")
	table.Fork().Apply("Ilsa", rules.SetTactics{Rules: "None"}).GM(rules.SetOrders{As: "Ilsa", Away: on}).Want("says Ilsa is away, and is skipped")
	table.Now = table.Now.Add(time.Hour)
	table.Apply("", rules.Tick{}).Want("says Ilsa hides", "says Bram ran out of time, and is skipped", "up Orc 1, Orc 2, Orc 3")
}

func TestASheetsRulesAreSetAndABuiltInsAreNot(t *testing.T) {
	table := band(t)
	sheet := table.Sheet("Cato", "")
	sheet.Tactics = "if Orc below 50%: hide"
	table.Fork().Apply("Cato", rules.Join{Sheet: sheet}).Start("party").GM(rules.SetOrders{As: "Cato", Away: on}).Want("says Cato is away, and is skipped")
	table.Apply("Cato", rules.Join{Sheet: sheet, Own: true}).Start("party")
	table.Fork().GM(rules.SetOrders{As: "Cato", Away: on}).Want("says Cato hides")
	auto(t, table.Apply("Cato", rules.SetTactics{Rules: "wait"}), "Cato", "sheet").Want("says Cato hides")
}

func TestASecretLiesInWaitWithoutRulesOfItsOwn(t *testing.T) {
	table := band(t)
	table.GM(rules.Add{Sheet: table.System.BuiltIns()[len(table.System.Heroes)], Secret: true}).Start("foes")
	auto(t, table, "foes", "").Want("omits Goblin", "up Ilsa, Bram")
	auto(t, table, "Goblin", "attack Bram").Want("says Goblin appears")
	auto(t, table.GM(rules.Unveil{Target: "Goblin"}), "Goblin", "").Want("says Goblin attacks", "says By tactics")
}

func TestAutomaticPlayStopsWhenOneSideStands(t *testing.T) {
	table := band(t).GM(damage("Bram", "50")).GM(rules.SetStats{Target: "Ilsa", Stats: "hp=1/50 dc=1"}).Start("foes")
	table.Fork().GM(rules.SetTactics{As: "foes", Auto: on}, 10).Want("Ilsa is down", "up Orc 2, Orc 3", "round 1")
	table.GM(rules.PlayFoes{}, 10).Want("up Orc 2, Orc 3").Deny(gm, rules.PlayFoes{}, "one side")
}

func TestAFightWithNoPersonWaitsForTheGMAfterEachRound(t *testing.T) {
	table := auto(t, band(t), "party, foes", "wait").Start("party").Want("round 2", "pings gm", "says Orc 3 waits")
	table.GM(rules.PlayRound{}).Want("round 3", "pings gm")
	table.Apply("Bram", rules.SetTactics{Auto: off}).Want("says Ilsa waits", "up Bram")
}

func TestTheGMsRulesDoNotGoToAPlayer(t *testing.T) {
	table := band(t)
	sheet := table.Sheet("Spy", "")
	sheet.Tactics = "if round 7: hide"
	table.GM(rules.Add{Sheet: sheet, Own: true}).GM(rules.SetTactics{As: "Orc 1", Rules: "if round 7: hide", Auto: on})
	if tracker := rulestest.Plain(table.Tracker()); strings.Count(tracker, "auto") != 1 || strings.Contains(tracker, "round 7") {
		t.Errorf("the tracker shows:\n%s", tracker)
	}
	if status := rulestest.Plain(table.Status(table.Viewer(gm))); strings.Count(status, "round 7") != 2 {
		t.Errorf("the GM reads:\n%s", status)
	}
	table.GM(rules.Control{Target: "Spy, Orc 1", User: "Ilsa"})
	own, _ := table.Whose("Ilsa", "")
	if seen := rulestest.Plain(table.Status(table.Viewer("Ilsa"))) + rulestest.Plain(table.TacticsCard(own)); strings.Contains(seen, "round 7") {
		t.Errorf("a player reads:\n%s", seen)
	}
	table.Deny("Bram", rules.SetTactics{As: "Orc 2", Auto: on}, "not yours")
}
