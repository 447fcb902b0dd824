package rules_test

import (
	"testing"

	"riposte/rules"
	"riposte/rules/rulestest"
)

func TestTheStoryTellsWhatStands(t *testing.T) {
	f := inTAR.start(t).Do("Aria", "act say:Voided").Undo(0).Do("Aria", "act say:Redone").Undo(0).Redo().GM(rules.LoadDice{Faces: "15 3"}).GM(daily)
	story := f.Do("Bram", "attack target:Orc").Story(f.Public(), f.Log)
	contains(t, story.Markdown(), "# The fight\n", "## Round 1\n", "> Redone", "**Bram attacks Orc unarmed**", "- 🎲 Damage **3** · 1d4 (3✎)",
		"!Voided", "!undoes", "!timers", "!next dice", "!The end")
	data, err := story.JSON()
	if err != nil {
		t.Fatal(err)
	}
	contains(t, string(data), `"text": "Redone"`, "!Voided", `!"max": 50`)
}

func TestTheSummarySaysWhoDealtAndTookWhat(t *testing.T) {
	f := inTAR.start(t).GM(rules.SetStats{Target: "Orc", Stats: "hp=7"}).GM(rules.Remove{Target: "Bram"})
	f.Do("Aria", "attack target:Orc", 15, 3).Do("Orc", "attack target:Aria", 15, 2).Do("Aria", "attack target:Orc", 15, 4).Want("round 3").GM(rules.End{})
	contains(t, rulestest.Plain(f.Story(f.Public(), f.Log).SummaryCard(f.Last.Resolution)), "It lasted 2 rounds. Left standing: party.",
		"hardest blow was Aria's, 4 to Orc", "Aria dealt 7 and took 2", "Orc dealt 2 and took 7; down")
}
