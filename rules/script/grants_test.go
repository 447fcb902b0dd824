package script_test

import (
	"strings"
	"testing"

	"riposte/rules/script"
	"riposte/rules/sheet"
)

const guilds = `
name: Guilds
stats:
  guild: {kind: word, optional: yes}
  level: 1
  might: granted(might)
pools:
  health: 10 + granted(health)
  focus: {default: 2, rest: short}
  luck: {default: 2, rest: never}
entries: {weapon: , ability: }
actions: {attack: {with: weapon, deal: weapon.damage}}
grants:
  guild smith:
    each-level: {health: 2}
    1: [Hammer Blow, Guild Song]
    3: {might: 1}
library:
  ability Hammer Blow: "damage={level}d6+{might} uses={level} rest=short"
features:
  Sleep:
    for: everyone
    on: long-rest
    set: {luck: luck + 1}
`

func TestAGrantGivesFiguresAndEntriesByLevel(t *testing.T) {
	base := mustLoad(t, guilds)
	more := "name: More\nextends: guilds\ngrants: {guild master smith: {includes: smith, 2: {might: 4}}}"
	book, err := script.Load(script.Source{Name: "more.yaml", Data: []byte(more)}, func(string) (*script.Rulebook, error) { return base, nil })
	if err != nil {
		t.Fatal(err)
	}
	sys := book.System
	smith, _, err := sys.Build(sheet.Character{Name: "Ada", Stats: "guild=master level=3"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	c := sys.NewCombatant(smith)
	if got := sys.EntryStats(c.Entries[0]); got != "damage=3d6+5 uses=3 rest=short" || c.Stats["health"].Max != 16 {
		t.Errorf("got %q and %v", got, c.Stats)
	}
	if c.Entries[0].Unplayed || !c.Entries[1].Unplayed || smith.Entries != nil {
		t.Errorf("got %+v on the combatant, and %+v on the sheet", c.Entries, smith.Entries)
	}
}

func TestAFileSaysWhatEachRestRestores(t *testing.T) {
	sys := mustLoad(t, guilds).System
	smith, _, _ := sys.Build(sheet.Character{Name: "Ada", Stats: "guild=smith health=1/12 focus=0/2 luck=0/2"}, nil)
	smith = sys.WithSpent(smith, "Hammer Blow", 1)
	for kind, want := range map[sheet.RestKind]string{sheet.ShortRest: "health=1/12 focus=2 luck=0/2", sheet.LongRest: "guild=smith focus=2 luck=1/2"} {
		rested, _, err := sys.Rest(smith, kind, 0, nil)
		if got := rested.Stats.Text(sys.Fields); err != nil || !strings.Contains(got, want) || rested.Entries != nil {
			t.Errorf("a %s rest leaves %s and %v (%v)", kind, got, rested.Entries, err)
		}
	}
}

func TestMistakesInGrantsAndRestsAreNamed(t *testing.T) {
	for _, c := range []struct{ was, now, want string }{
		{"guild smith:", "gild smith:", "begins with a stat"},
		{"each-level:", "of: smith\n    each-level:", "earlier grant"},
		{"granted(might)", "level-in(smyth)", "smith"},
		{"{might} uses", "{mights} uses", "might"},
		{"library:", "rests: {dice: luck}\nlibrary:", "rest-die"},
		{"level: 1", "level: {rest: short}", "Only a pool"},
	} {
		_, err := script.Load(script.Source{Name: "guilds.yaml", Data: []byte(strings.Replace(guilds, c.was, c.now, 1))}, nil)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.now, err, c.want)
		}
	}
}
