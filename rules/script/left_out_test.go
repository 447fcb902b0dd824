package script_test

import (
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/rules/state"
)

const partlyPlayed = `
name: Partly
pools: {hp: 10}
actions:
  attack: {deal: 1}
  peek: {target: none, if: "tagged('keen', me)", note: Seen.}
library:
  spell Gust: {stats: damage=1, left-out: [flames go out, gas clears]}
  trait Keen: {feature: {tags: keen, left-out: smell}}
  ability Riposte: {feature: {on: damaged, offer: yes, deal: 1, to: attacker}}
  ability Smite: {feature: {on: deal-damage, rider: attack, add: 1}}
foes:
  Mole Rat: {stats: hp=5, entries: [Gust], left-out: it burrows}
`

func TestWhatIsLeftOutIsNamed(t *testing.T) {
	sys := script.MustLoad(script.Source{Name: "partly.yaml", Data: []byte(partlyPlayed)}).System
	mole := sys.BuiltIns()[0]
	if got := rules.OmissionsText(sys.Omissions(mole.Entries)); got != "Gust (flames go out, gas clears); Other traits (it burrows)" {
		t.Errorf("got %q", got)
	}
	table := rulestest.New(t, sys).Hero("Ann", "", "spell Gust", "trait Keen", "ability Riposte", "ability Smite").Want("says Not played for Ann: Keen (smell).")
	table.GM(actions.Add{Sheet: mole})
	if !slices.ContainsFunc(table.Last.Resolution.Events, func(e state.Event) bool { return strings.Contains(e.Text, "burrows") && e.Secret }) {
		t.Error("the GM alone should be told of a foe's traits")
	}
	table.Start("", 20, 1)
	table.Refuse("Ann", "use what:Riposte", "offered when its moment comes")
	table.Refuse("Ann", "use what:Smite", "add:")
	table.Do("Ann", `cast spell:Gust target:Mole`).Want("says Gust (flames go out, gas clears)")
	table.Do("Mole Rat", "wait").Do("Ann", "peek").Want("says Seen.")
}
