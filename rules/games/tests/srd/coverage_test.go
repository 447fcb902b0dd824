package srd_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"riposte/rules/gamefile"
	"riposte/rules/sheet"
)

func TestEveryWholeEntryHasACase(t *testing.T) {
	covered := map[string]bool{}
	for _, c := range readCases(t) {
		names, _, _ := strings.Cut(c.title, ":")
		for name := range strings.SplitSeq(names, ", ") {
			covered[strings.ToLower(name)] = true
		}
	}
	sys, bare := system(), bareEntries(t)
	for _, ready := range sys.Library {
		_, partial := sys.OmissionOf(ready.Entry)
		if !partial && ready.Kind != sheet.Skill && !bare[string(ready.Kind)+" "+ready.Name] && !covered[strings.ToLower(ready.Name)] {
			t.Errorf("the %s %s counts as playing whole, and no case names it", ready.Kind, ready.Name)
		}
	}
}

// bareEntries are those of the library with no fields or steps to play, as "trait Amphibious".
func bareEntries(t *testing.T) map[string]bool {
	top, _ := filepath.Glob("../../fifth/*.yaml")
	below, _ := filepath.Glob("../../fifth/*/*.yaml")
	bare := map[string]bool{}
	for _, path := range slices.Concat(top, below) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		file, err := gamefile.Read(path, text)
		if err != nil {
			t.Fatal(err)
		}
		if library := file.Get("library"); library != nil {
			for _, p := range library.Pairs {
				plays := slices.ContainsFunc(p.Value.Pairs, func(part gamefile.Pair) bool { return part.Key.Text != "help" })
				bare[p.Key.Text] = !plays && p.Value.Text == ""
			}
		}
	}
	return bare
}
