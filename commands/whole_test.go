package commands_test

import (
	"encoding/binary"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/klauspost/compress/s2"

	"riposte/rules"
	"riposte/store"
)

// checkWhole fails if this version, reading a released record and writing it again, would drop or change any of it.
// The database must hold each kind of record that its format has.
func (x *table) checkWhole(letters string) {
	const header = 13
	kinds := map[string]reflect.Type{
		"fh": reflect.TypeFor[rules.Encounter](), "fs": reflect.TypeFor[rules.State](), "fl": reflect.TypeFor[store.LogEntry](),
		"g": reflect.TypeFor[store.Settings](), "j": reflect.TypeFor[store.Unsent](), "s": reflect.TypeFor[rules.Sheet](), "t": reflect.TypeFor[store.Tracker](),
		"k": reflect.TypeFor[store.AskedCheck](), "p": reflect.TypeFor[store.Party](), "u": reflect.TypeFor[store.Mark](), "z": reflect.TypeFor[rules.Scene](),
	}
	seen := map[string]bool{}
	var open []store.ID
	must(x.t, x.backend.Snapshot(x.t.Context(), func(row store.Row) error {
		kind := string(row.Key[:1])
		switch kind {
		case "f":
			kind += string(row.Key[len(row.Key)-1:])
		case "n":
			open = append(open, store.ID(binary.BigEndian.Uint64(row.Key[9:])))
		}
		if kind == "v" && row.Value[0] != 3 {
			x.t.Errorf("once opened, the database still says format %d, and an older Riposte would take it", row.Value[0])
		}
		if seen[kind] = true; kinds[kind] == nil {
			return nil
		}
		stored, err := s2.Decode(nil, row.Value[header:])
		must(x.t, err)
		record := reflect.New(kinds[kind]).Interface()
		must(x.t, json.Unmarshal(stored, record))
		x.checkKept(string(stored), asJSON(record))
		return nil
	}))
	for _, kind := range strings.Fields(letters) {
		if !seen[kind] {
			x.t.Errorf("the database has no record of kind %q", kind)
		}
	}
	// A game reads and writes its own state only when something is resolved.
	for _, channel := range open {
		f := x.in(channel, 0).fight()
		out, err := f.System.Resolve(f.Encounter, f.Table.GM, rules.LoadDice{}, nil, x.now)
		must(x.t, err)
		x.checkKept(asJSON(f.State), asJSON(out.State))
	}
}

func (x *table) checkKept(stored, rewritten string) {
	x.t.Helper()
	var before, after any
	must(x.t, json.Unmarshal([]byte(stored), &before))
	must(x.t, json.Unmarshal([]byte(rewritten), &after))
	if !includes(after, before) {
		x.t.Fatalf("something is lost between\n%s\nand\n%s", stored, rewritten)
	}
}

// includes compares JSON values, and lets objects gain keys.
func includes(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		whole, ok := whole.(map[string]any)
		for key, value := range part {
			ok = ok && includes(whole[key], value)
		}
		return ok
	case []any:
		whole, ok := whole.([]any)
		ok = ok && len(whole) == len(part)
		for i, value := range part {
			ok = ok && includes(whole[i], value)
		}
		return ok
	}
	return whole == part
}
