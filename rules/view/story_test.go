package view_test

import (
	"encoding/json"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

func TestTheStoryTellsWhatStands(t *testing.T) {
	f := enginetest.InTAR.Start(t).Do("Aria", "act say:Voided").Undo(0).Do("Aria", "act say:Redone").Undo(0).Redo().GM(actions.LoadDice{Faces: "15 3"}).GM(enginetest.Daily)
	story := enginetest.StoryOf(f.Do("Bram", "attack target:Orc"), f.Public())
	enginetest.Contains(t, story.Markdown, "# The fight\n", "## Round 1\n", "> Redone", "**Bram attacks Orc unarmed**", "- 🎲 Damage **3** · 1d4 (3✎)",
		"!Voided", "!undoes", "!timers", "!next dice", "!The end")
	enginetest.Contains(t, story.JSON, `"text": "Redone"`, "!Voided", `!"max": 50`)
}

func TestTheSummarySaysWhoDealtAndTookWhat(t *testing.T) {
	f := enginetest.InTAR.Start(t).GM(actions.SetStats{Target: "Orc", Stats: "hp=7"}).GM(actions.Remove{Target: "Bram"})
	f.Do("Aria", "attack target:Orc", 15, 3).Do("Orc", "attack target:Aria", 15, 2).Do("Aria", "attack target:Orc", 15, 4).Want("round 3").GM(actions.End{})
	enginetest.Contains(t, rulestest.Plain(enginetest.StoryOf(f, f.Public()).Summary), "It lasted 2 rounds. Left standing: party.",
		"hardest blow was Aria's, 4 to Orc", "Aria dealt 7 and took 2", "Orc dealt 2 and took 7; down")
}

func TestTheSummaryOfAFightThatNeverBegan(t *testing.T) {
	f := enginetest.InTAR.Start(t).Undo(0).GM(actions.End{})
	enginetest.Contains(t, rulestest.Plain(enginetest.StoryOf(f, f.Public()).Summary), "It never began.", "!lasted")
}

func TestTheSummaryListsThoseWhoLeft(t *testing.T) {
	f := enginetest.InTAR.Start(t).Do("Aria", "attack target:Orc", 15, 3).GM(actions.End{})
	f.State.Departed = []*state.Combatant{{Name: "Cara"}, {Name: "Dunn"}}
	f.State.Left = []state.Departure{{Name: "Aria"}, {Name: "Cara", Down: true}, {Name: "Shade", Secret: true}}
	story := enginetest.StoryOf(f, f.Public())
	for _, text := range []string{story.Markdown, story.Summary.Embed.Description} {
		enginetest.Contains(t, text, "**Cara** dealt 0 and took 0; down; left the fight", "**Dunn** dealt 0 and took 0; left the fight", "!Shade", "!took 0; left the fight\n- **Aria", "**Aria** dealt 3 and took 0\n")
	}
	enginetest.Contains(t, enginetest.StoryOf(f, f.Viewer(rulestest.GM)).Markdown, "**Shade** dealt 0 and took 0; left the fight")
}

func TestAStoryIsWrittenInPartsThatAreWholeFiles(t *testing.T) {
	f := enginetest.InTAR.Start(t)
	write := func(format view.StoryFormat, size int) (parts []string) {
		w := view.NewStoryWriter(f.Fight, f.Public(), state.Undone{12: true}, format, size, func(part []byte) { parts = append(parts, string(part)) })
		for i := range 50 {
			r := barrage(1, func(int) string { return "One.\n\n*Two.*" })
			r.Number = 10 + i
			w.Add(r)
		}
		w.Close()
		return parts
	}
	for _, format := range []view.StoryFormat{view.StoryMarkdown, view.StoryJSON} {
		parts := write(format, 3000)
		for _, part := range parts {
			if len(part) > 3000 || format == view.StoryJSON && !json.Valid([]byte(part)) {
				t.Fatalf("a part of %d bytes:\n%s", len(part), part)
			}
		}
		if n := strings.Count(strings.Join(parts, ""), "*Two.*"); n != 49 || len(parts) < 2 {
			t.Errorf("%s: %d entries in %d parts", format, n, len(parts))
		}
	}
	enginetest.Contains(t, write(view.StoryMarkdown, 1<<20)[0], "**\n\n> One.\n> \n> *Two.*\n\n- 🎲")
}
