package tactics_test

import (
	"strings"
	"testing"
	"time"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

func TestAutoPlaysAtOnceUntilSwitchedOff(t *testing.T) {
	table := auto(t, band(t), "foes", "wait").Start("party").Do("Ilsa", "wait")
	table.Do("Bram", "wait").Want("says Orc 3 waits", "round 2", "up Ilsa, Bram")
	table.GM(actions.SetTactics{As: "Orc 2", Auto: off}).Do("Ilsa", "wait").Do("Bram", "wait").Want("up Orc 2")
}

func TestAQueuedActionComesBeforeTactics(t *testing.T) {
	table := band(t).Start("foes").Do("Ilsa", "hide queue:True").GM(actions.SetTactics{As: "Ilsa", Rules: "wait", Auto: on})
	table.GM(play.SkipTurn{}).Want("says Ilsa hides", "omits Ilsa waits")
}

func TestPlayTheFoesIsForOneTurn(t *testing.T) {
	table := band(t).GM(actions.SetTactics{As: "foes", Rules: "hide"}).Start("foes").Want("up Orc 1, Orc 2, Orc 3")
	table.GM(play.PlayFoes{}).Want("says Orc 3 hides", "up Ilsa, Bram").Deny(gm, play.PlayFoes{}, "None of the GM's")
	table.Do("Ilsa", "wait").Do("Bram", "wait").Want("up Orc 1, Orc 2, Orc 3")
}

func TestSetRulesPlayAtTheDeadlineAndWhileAway(t *testing.T) {
	table := band(t).GM(play.SetTimers{Timers: state.Timers{Turn: "1h"}}).Apply("Ilsa", actions.SetTactics{Rules: "hide"}).Start("party").Want("up Ilsa, Bram")
	table.Fork().GM(actions.SetOrders{As: "party", Away: on}).Want("says Ilsa hides", "says Bram is away, and is skipped")
	table.Fork().Apply("Ilsa", actions.SetTactics{Rules: "None"}).GM(actions.SetOrders{As: "Ilsa", Away: on}).Want("says Ilsa is away, and is skipped")
	table.Now = table.Now.Add(time.Hour)
	table.Apply("", play.Tick{}).Want("says Ilsa hides", "says Bram ran out of time, and is skipped", "up Orc 1, Orc 2, Orc 3")
}

func TestASheetsRulesAreSetAndABuiltInsAreNot(t *testing.T) {
	table := band(t)
	sheet := table.Sheet("Cato", "")
	sheet.Tactics = "if Orc below 50%: hide"
	table.Fork().Apply("Cato", actions.Join{Sheet: sheet}).Start("party").GM(actions.SetOrders{As: "Cato", Away: on}).Want("says Cato is away, and is skipped")
	table.Apply("Cato", actions.Join{Sheet: sheet, Own: true}).Start("party")
	table.Fork().GM(actions.SetOrders{As: "Cato", Away: on}).Want("says Cato hides")
	auto(t, table.Apply("Cato", actions.SetTactics{Rules: "wait"}), "Cato", "sheet").Want("says Cato hides")
}

func TestASecretLiesInWaitWithoutRulesOfItsOwn(t *testing.T) {
	table := band(t)
	table.GM(actions.Add{Sheet: table.System.BuiltIns()[len(table.System.Heroes)], Secret: true}).Start("foes")
	auto(t, table, "foes", "").Want("omits Goblin", "up Ilsa, Bram")
	auto(t, table, "Goblin", "attack Bram").Want("says Goblin appears")
	auto(t, table.GM(actions.Reveal{Target: "Goblin"}), "Goblin", "").Want("says Goblin attacks", "says By tactics")
}

func TestAutomaticPlayStopsWhenOneSideStands(t *testing.T) {
	table := band(t).GM(damage("Bram", "50")).GM(actions.SetStats{Target: "Ilsa", Stats: "hp=1/50 dc=1"}).Start("foes")
	table.Fork().GM(actions.SetTactics{As: "foes", Auto: on}, 10).Want("Ilsa is down", "up Orc 2, Orc 3", "round 1")
	table.GM(play.PlayFoes{}, 10).Want("up Orc 2, Orc 3").Deny(gm, play.PlayFoes{}, "one side")
}

func TestAFightWithNoPersonWaitsForTheGMAfterEachRound(t *testing.T) {
	table := auto(t, band(t), "party, foes", "wait").Start("party").Want("round 2", "pings gm", "says Orc 3 waits")
	table.GM(play.PlayRound{}).Want("round 3", "pings gm")
	table.Apply("Bram", actions.SetTactics{Auto: off}).Want("says Ilsa waits", "up Bram")
}

func TestTheGMsRulesDoNotGoToAPlayer(t *testing.T) {
	table := band(t)
	sheet := table.Sheet("Spy", "")
	sheet.Tactics = "if round 7: hide"
	table.GM(actions.Add{Sheet: sheet, Own: true}).GM(actions.SetTactics{As: "Orc 1", Rules: "if round 7: hide", Auto: on})
	if tracker := rulestest.Plain(view.Tracker(table.Fight)); strings.Count(tracker, "auto") != 1 || strings.Contains(tracker, "round 7") {
		t.Errorf("the tracker shows:\n%s", tracker)
	}
	if status := rulestest.Plain(view.Status(table.Fight, table.Viewer(gm))); strings.Count(status, "round 7") != 2 {
		t.Errorf("the GM reads:\n%s", status)
	}
	table.GM(actions.Control{Target: "Spy, Orc 1", User: "Ilsa"})
	own, _ := actions.Whose(table.Fight, "Ilsa", "")
	if seen := rulestest.Plain(view.Status(table.Fight, table.Viewer("Ilsa"))) + rulestest.Plain(view.TacticsCard(table.Fight, own)); strings.Contains(seen, "round 7") {
		t.Errorf("a player reads:\n%s", seen)
	}
	table.Deny("Bram", actions.SetTactics{As: "Orc 2", Auto: on}, "not yours")
}
