package fifth_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/games/fifth"
	"riposte/rules/rulestest"
	"riposte/rules/sheet"
)

// A tally is one part of the page: how many things there are, and what some of them leave out.
type tally struct {
	title string
	all   int
	gaps  map[string]string
}

func (t *tally) add(name, leftOut string) {
	t.all++
	if leftOut != "" {
		t.gaps[name] = leftOut
	}
}

func (t *tally) addEntries(entries map[string]sheet.Entry) {
	for name, e := range entries {
		switch o, found := sys.OmissionOf(e); {
		case found && o.What == "":
			t.add(name, "all of it")
		default:
			t.add(name, o.What)
		}
	}
}

func libraryOf(kinds ...sheet.EntryKind) map[string]sheet.Entry {
	entries := map[string]sheet.Entry{}
	for _, ready := range sys.Library {
		if slices.Contains(kinds, ready.Kind) {
			entries[ready.Name] = ready.Entry
		}
	}
	return entries
}

// features are what the classes, subclasses and races grant, and the choices that no monster has.
func features(monsters []sheet.Sheet) map[string]sheet.Entry {
	all := libraryOf(sheet.Ability, sheet.Trait)
	for _, monster := range monsters {
		delete(all, monster.Name)
		for _, e := range monster.Entries {
			delete(all, e.From)
		}
	}
	for _, e := range fifth.Rulebook().Grantable() {
		if e.Kind != sheet.Spell {
			all[e.Name] = e
		}
	}
	return all
}

// isShortName holds for Werewolf, which stands for one of its forms.
func isShortName(monster sheet.Sheet, all []sheet.Sheet) bool {
	return slices.ContainsFunc(all, func(other sheet.Sheet) bool { return strings.HasPrefix(other.Name, monster.Name+", ") })
}

func TestLeftOutPage(t *testing.T) {
	part := func(title string) *tally { return &tally{title: title, gaps: map[string]string{}} }
	spells, own, foes, things := part("Spells"), part("Features of classes and races"), part("Monsters of the SRD"), part("Weapons, armor and items")
	conjured := part("What only a spell or a monster calls")
	monsters := sys.BuiltIns()[len(sys.Heroes):]
	spells.addEntries(libraryOf(sheet.Spell))
	own.addEntries(features(monsters))
	things.addEntries(libraryOf(sheet.Weapon, sheet.Gear, sheet.Item))
	for _, monster := range monsters {
		leftOut := rules.OmissionsText(sys.Omissions(sys.Outfit(monster)))
		switch {
		case isShortName(monster, monsters):
		case monster.Stats["cr"].Word == "" || monster.Name == "Animated Tree":
			conjured.add(monster.Name, leftOut)
		default:
			foes.add(monster.Name, leftOut)
		}
	}
	if whole := foes.all - len(foes.gaps); foes.all != 334 || whole < 300 {
		t.Errorf("%d of %d monsters play whole; want at least 300 of 334", whole, foes.all)
	}
	var counts, lists strings.Builder
	for _, part := range []*tally{spells, own, foes, conjured, things} {
		fmt.Fprintf(&counts, "| %s | %d | %d |\n", part.title, part.all, part.all-len(part.gaps))
		if len(part.gaps) > 0 {
			fmt.Fprintf(&lists, "\n## %s\n\n| name | not played |\n|---|---|\n", part.title)
		}
		for _, name := range slices.Sorted(maps.Keys(part.gaps)) {
			fmt.Fprintf(&lists, "| %s | %s |\n", name, strings.ReplaceAll(part.gaps[name], "|", "/"))
		}
	}
	rulestest.Golden(t, "../../../docs/games/fifth-left-out.md", `# What fifth edition leaves out

Whatever bears on a fight and is not played is named on the sheet, in the post when it comes up, and in the forecast. The GM rules on it.
This page is made from the game's own files, by `+"`go test ./rules/games/fifth -run LeftOutPage -update`"+`. The [game's page](fifth.md#left-out) has the general rules that are missing.

A monster plays whole only if all its spells do. The spells include those that do not bear on a fight.

| | built in | play whole |
|---|---|---|
`+counts.String()+lists.String())
}
