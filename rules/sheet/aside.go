package sheet

import (
	"encoding/json"
	"maps"
	"slices"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/refusal"
)

// Aside holds what a sheet has from another version of its game, or from a game that shares its sheets.
type Aside struct {
	Stats   Stats   `json:"stats,omitempty"`
	Entries []Entry `json:"entries,omitempty"`
	Fields  []Entry `json:"fields,omitempty"` // single stats and modifiers of the entries of these names
}

// The limits on what a file may bring as set aside, far above what a game leaves there.
const (
	maxAsideName = 100     // characters
	maxAsideItem = 4 << 10 // bytes of JSON, for one stat or entry
)

// Check refuses what no game could have set aside, as a file may hold anything. The rest is judged by the game that takes it back.
func (a *Aside) Check() error {
	if a == nil {
		return nil
	} else if max(len(a.Stats), len(a.Entries), len(a.Fields)) > maxEntries {
		return refusal.New("aside holds at most %d each of stats, entries and fields.", maxEntries)
	}
	for _, stat := range slices.Sorted(maps.Keys(a.Stats)) {
		if v := a.Stats[stat]; !isName(stat) || !v.storable() || !isSmall(v) {
			return notAsExported(string(stat))
		}
	}
	for _, e := range a.AllEntries() {
		if !e.storable() {
			return notAsExported(e.Name)
		}
	}
	return nil
}

func notAsExported(name string) error {
	return refusal.New("Under aside, %s is not as an export writes it. Take it out of the file.", markdown.Quote(name))
}

func (e *Entry) storable() bool {
	ok := isName(e.Kind) && isName(e.Name) && names.Fold(e.Name) != Unarmed && (e.From == "" || isName(e.From)) &&
		!e.Granted && isNumber(e.Used) && isNumber(e.Taken) && isSmall(e)
	for stat, v := range e.Stats {
		ok = ok && isName(stat) && v.storable()
	}
	for stat, by := range e.Mods {
		ok = ok && isName(stat) && isNumber(by)
	}
	return ok
}

func (v Value) storable() bool {
	return isNumber(v.N) && isNumber(v.Max) && v.Max >= 0 && v.Word == names.Tidy(v.Word)
}

func isName[S ~string](name S) bool {
	text := string(name)
	return text != "" && text == names.Tidy(text) && markdown.Fits(text, maxAsideName)
}

func isNumber(n int) bool { return -MaxNumber <= n && n <= MaxNumber }

func isSmall[T Value | *Entry](item T) bool {
	data, err := json.Marshal(item)
	return err == nil && len(data) <= maxAsideItem
}

// AllEntries lists the entries that are set aside, whole or in part. a may be nil.
func (a *Aside) AllEntries() []Entry {
	if a == nil {
		return nil
	}
	return slices.Concat(a.Entries, a.Fields)
}

// Size counts its stats and entries. a may be nil.
func (a *Aside) Size() int {
	if a == nil {
		return 0
	}
	return len(a.Stats) + len(a.Entries) + len(a.Fields)
}

// Names lists what is set aside, in order.
func (a *Aside) Names() (all []string) {
	for stat := range a.Stats {
		all = append(all, string(stat))
	}
	for _, e := range a.Entries {
		all = append(all, e.Name)
	}
	for _, e := range a.Fields {
		for _, stat := range slices.AppendSeq(slices.Collect(maps.Keys(e.Stats)), maps.Keys(e.Mods)) {
			all = append(all, e.Name+"'s "+string(stat))
		}
	}
	slices.Sort(all)
	return all
}
