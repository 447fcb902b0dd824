package script_test

import (
	"strings"
	"testing"

	"riposte/rules/rulestest"
)

// A built-in game's file changes with a release, under fights that wait in it.
func TestAWaitingFightGoesOnAfterFeaturesAndEntriesAreAddedBeforeItsOwn(t *testing.T) {
	const file = `
actions:
  cast: {with: spell, do: land}
features:
  #features
  Ward: {on: take-damage, offer: yes, do: [{ask: me, answers: [brace]}, {add: -1}]}
  Hide: {on: take-damage, do: [{ask: me, answers: [brace]}, {add: -2}]}
library:
  #library
  spell Bolt: {do: {each: targets, do: [{deal: 9}, {deal: 4, to: me}]}}
`
	const brace = "actions:\n  brace: {when: answer, do: {note: It braces.}}\n"
	earlier := strings.Replace(file, "actions:\n", brace, 1)
	later := duelWith(t, strings.NewReplacer("#features", "Bark: {on: take-damage, add: -5}\n  Shell: {on: take-damage, offer: yes, add: -7}",
		"#library", "spell Spark: {do: {each: targets, deal: 1}}").Replace(earlier))
	table := rulestest.New(t, duelWith(t, earlier)).Hero("Aria", "", "spell Bolt:").Hero("Bram", "", "ability Ward", "ability Hide").Foe("Orc", "")
	table.Start("").Do("Aria", "cast spell:Bolt target:Bram")
	answers := []string{"brace", "ward", "brace"}
	for i, answer := range answers {
		upgraded := table.Want("asking Bram").Fork()
		var err error
		if upgraded.Fight, err = later.Read(rulestest.Reload(t, table.Encounter)); err != nil {
			t.Fatal(err)
		}
		for _, rest := range answers[i:] {
			upgraded.Do("Bram", rest)
		}
		upgraded.Want("Bram health 14", "Aria health 16")
		table.Do("Bram", answer)
	}
}
