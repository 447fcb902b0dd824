package games_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/rules/view"
)

// A releasedFight is one that a release stored, with some ways in which that release then played on.
// testdata/format1.jsonl was written by commit 1c0f7f8, and format2.jsonl by b0c7b32.
type releasedFight struct {
	Name   string
	Stored struct {
		Encounter state.Encounter
		State     state.State
	}
	Stands string
	Ways   [][]releasedStep
}

type releasedStep struct {
	Actor, Line string
	Dice        []int
	Then        string // how the fight stood afterwards, or "refused"
}

func forReleasedFights(t *testing.T, test func(*testing.T, *releasedFight)) {
	t.Helper()
	for _, format := range []string{"format1", "format2"} {
		data, err := os.ReadFile("testdata/" + format + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			fight := new(releasedFight)
			if err := json.Unmarshal([]byte(line), fight); err != nil {
				t.Fatal(err)
			}
			t.Run(format+"/"+fight.Name, func(t *testing.T) { test(t, fight) })
		}
	}
}

func (r *releasedFight) open(t *testing.T) *rulestest.Table {
	t.Helper()
	e, all := r.Stored.Encounter, games.All()
	e.State = r.Stored.State
	sys := all[slices.IndexFunc(all, func(sys *rules.System) bool { return sys.ID == e.SystemID })]
	table := rulestest.New(t, sys)
	fight, err := table.System.Read(&e)
	if err != nil {
		t.Fatal(err)
	}
	table.Fight = fight
	wantStanding(t, table, "as it was stored", r.Stands)
	return table
}

// standing says who is up or asked, with which buttons, and what has happened to everyone.
func standing(table *rulestest.Table) string {
	parts := []string{fmt.Sprint("round ", table.State.Round)}
	if q := table.State.Question; q != nil {
		parts = append(parts, "asking "+table.Combatant(q.Defender).Name)
		for _, o := range view.NewPrompt(table.Fight, table.Public()).Options {
			parts = append(parts, o.Label)
		}
	} else {
		for _, c := range table.Up() {
			parts = append(parts, "up "+c.Name)
		}
	}
	for _, c := range table.State.Combatants {
		parts = append(parts, describe(c))
	}
	return strings.Join(parts, ", ")
}

func describe(c *state.Combatant) string {
	words := []string{c.Name}
	for _, stat := range slices.Sorted(maps.Keys(c.Stats)) {
		if v := c.Stats[stat]; v.Max > 0 && v.N != v.Max || stat == "move" {
			words = append(words, fmt.Sprintf("%s=%d", stat, v.N))
		}
	}
	for _, condition := range c.Conditions {
		words = append(words, string(condition))
	}
	for _, e := range c.Effects {
		words = append(words, e.Name)
	}
	return strings.Join(words, " ")
}

func wantStanding(t *testing.T, table *rulestest.Table, when, want string) {
	t.Helper()
	if got := standing(table); got != want {
		t.Fatalf("%s:\n    now: %s\nrelease: %s", when, got, want)
	}
}

func follow(t *testing.T, table *rulestest.Table, way []releasedStep) {
	t.Helper()
	for _, step := range way {
		if step.Then == "refused" {
			table.Refuse(step.Actor, step.Line, "")
			continue
		}
		table.Do(step.Actor, step.Line, step.Dice...)
		wantStanding(t, table, "after "+step.Actor+"'s "+step.Line, step.Then)
	}
}

func TestAReleasedFightOffersTheSameAnswersAndGoesOnTheSame(t *testing.T) {
	forReleasedFights(t, func(t *testing.T, r *releasedFight) {
		for _, way := range r.Ways {
			follow(t, r.open(t), way)
		}
	})
}

func TestAReleasedFightGoesOnTheSameOnceItIsSavedAgain(t *testing.T) {
	forReleasedFights(t, func(t *testing.T, r *releasedFight) {
		for _, way := range r.Ways {
			follow(t, r.open(t).Order(r.Stored.State.Combatants[0].Name, state.AskFirst), way)
		}
	})
}

func TestAnUndoToAReleasedStepGoesOnTheSame(t *testing.T) {
	forReleasedFights(t, func(t *testing.T, r *releasedFight) {
		table := r.open(t)
		stored := table.Table.History.Current()
		for _, way := range r.Ways {
			follow(t, table, way)
			done := table.Table.History.Done
			rewind, err := play.Undo(table.Table.History, done[slices.Index(done, stored)+1])
			if err != nil {
				t.Fatal(err)
			}
			rewind.State = r.Stored.State
			wantStanding(t, table.GM(rewind), "after the undo", r.Stands)
		}
		follow(t, table, r.Ways[0])
	})
}
