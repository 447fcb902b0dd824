package sheets_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/commands/internal/commandstest"
	"riposte/rules"
)

// warded is a party whose Ilsa is under a curse and some long spells, one of which Mira keeps up.
func warded(t *testing.T) (*commandstest.Table, *rules.System) {
	x := commandstest.NewTable(t).Do("admin: /setup system system:5e", "gm: /party create name:Lanterns",
		`alice: /sheet create name:Ilsa stats:"class=wizard level=3"`, `alice: /sheet add character:Ilsa kind:spell name:"Mage Armor"`,
		"alice: /sheet add character:Ilsa kind:spellbook name:Sleep", "alice: /party join character:Ilsa",
		`bob: /sheet create name:Mira stats:"class=cleric level=7"`, `bob: /sheet add character:Mira kind:spell name:"Aid, Protection from Energy"`,
		"bob: /party join character:Mira", `alice: /cast spell:"Mage Armor"`, "bob: /cast spell:Aid target:Ilsa slot:3",
		`bob: /cast spell:"Protection from Energy" target:Ilsa choice:cold`,
		"gm: /combat open", "gm: /gm effect target:Ilsa name:Nightmares")
	sys := x.Fight().System
	return x.Do("gm: /combat end wounds:keep"), sys
}

func TestLastingEffectsAndTheSpellbookComeBackFromAnExport(t *testing.T) {
	t.Parallel()
	x, sys := warded(t)
	was := x.Stored(sys, "Ilsa")
	if len(was.Effects) != 4 {
		t.Fatalf("Ilsa is under %+v", was.Effects)
	}
	for _, line := range []string{"export character:Ilsa", "export format:csv", "delete character:Ilsa"} {
		x.File = x.Do("alice: /sheet " + line).Last.Reply.Files[0].Data
		x.Do("alice: /sheet import file:1")
		if diff := cmp.Diff(commandstest.AsJSON(was), commandstest.AsJSON(x.Stored(sys, "Ilsa"))); diff != "" {
			t.Fatalf("after /sheet %s:\n%s", line, diff)
		}
	}
	x.Do("alice: /party join character:Ilsa", "gm: /combat open").Want("Ilsa ac 13")
	x.Do("gm: /gm add character:Goblin", "gm: /combat start", "alice: /status").Says("Protection From Energy from Mira")
}

func TestAnEditedEffectIsChecked(t *testing.T) {
	t.Parallel()
	x, sys := warded(t)
	exported := x.Do("alice: /sheet export").Last.Reply.Files[0].Data
	for _, stored := range []string{
		`3`, `null`, `{"name": "Other"}`, `{"name": "Hex", "source": 2}`, `{"name": "Hex", "While": {"bearer": 2}}`, `{"name": "Hex", "kept": [{"ids": [2]}]}`,
		`{"name": "Hex", "mods": {"ac": 9000000000, "dex": 1}}`, `{"name": "Hex", "toll": {"tick": "lots"}}`,
	} {
		x.File = fmt.Appendf(nil, `{"name": "Ilsa", "effects": [{"name": "Hex", "rounds": 600, "stored": %s}]}`, stored)
		x.Refuse("alice: /sheet import file:1", "effect 1 is not as")
	}
	x.File = bytes.Replace(exported, []byte(`"kind": "spell",
              "name": "Aid"`), []byte(`"kind": "hymn", "name": "Aid"`), 1)
	x.Do("alice: /sheet import file:1").Says("the effect Aid is left off")
	if left := x.Stored(sys, "Ilsa").Effects; len(left) != 3 {
		t.Fatalf("Ilsa is under %+v", left)
	}
}
