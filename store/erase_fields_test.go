package store

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/s2"

	"riposte/rules/state"
)

// These tests fail for a kind of key, or a stored field, that erasure has not been told about.

func TestEveryKeyLetterHasAScope(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	found := map[byte]bool{}
	for _, name := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		check(t, err)
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || strings.HasSuffix(spec.Names[0].Name, "Part") {
				continue
			}
			for inner := range ast.Preorder(spec) {
				if letter, ok := inner.(*ast.BasicLit); ok && letter.Kind == token.CHAR {
					found[letter.Value[1]] = true
				}
			}
		}
	}
	for letter := range found {
		if _, ok := scopes[letter]; !ok {
			t.Errorf("nothing erases the keys that begin with %c: add the letter to scopes in erase.go", letter)
		}
	}
	if len(found) < len(scopes) {
		t.Errorf("found %d letters of %d", len(found), len(scopes))
	}
	for _, letter := range kindsOf(ofMember) {
		if ownedKinds[letter] == "" {
			t.Errorf("an export has no name for the records under %c: add it to ownedKinds", letter)
		}
	}
}

// Every field of a shared record that holds free text is in one of these lists.
var (
	erasedText = []string{"Event.Text", "StoredDeed.Say", "Narration.Text", "Orders.Tactics", "Combatant.Tactics", "Sheet.Name", "Sheet.Tactics", "SheetRef.Name"}

	// Names and figures are the table's story, and the rest is the bot's own text or a choice from a list.
	keptText = []string{
		"Encounter.Name", "Party.Name", "PartyDeed.Title", "Combatant.Name", "Combatant.Holding", "Departure.Name", "Table.Labels",
		"Entry.Name", "Effect.Name", "Value.Word", "SheetChange.Entry", "StoredDeed.Args", "StandingOrder.Args", "StandingOrder.If", "Question.Text", "Question.Decline",
		"Effect.Entry", "Combatant.Cooldowns", "Combatant.Formerly", "Renaming.From", "Renaming.To", "Summoning.Entry", "Periodic.Tick", "Periodic.Regen",
		"Entry.From", "Effect.Tags", "EffectKey.Name", "Variable.Name", "Variable.Type", "Variable.Word", "OwnShape.Taken", "OwnShape.Holding", "Retained.Names",
		"Declaration.LostTo", "Facts.During", "Facts.Actor", "Facts.Subject", "Facts.Target", "Roll.By", "Roll.Label", "Roll.Versus", "Roll.Verdict", "Term.Name", "Term.Dice",
		"PoolChange.Who", "PoolChange.By", "PoolChange.Pool", "PoolChange.Word", "AskedCheck.What", "AskedCheck.Against",
		"Timers.Turn", "Timers.Defense", "Timers.Weekends", "Timers.Timezone", "State.Rules", "Settings.Rules",
		"Encounter.GameVersion", "Game.Version",
		"Mark.Content", "Notice.Title", "Notice.Body",
		"Effect.AbsentSource", "LastingEffect.Name", "LastingEffect.Source", "LastingEffect.Stored", "NoticeButton.ID", "NoticeButton.Label",
	}
)

const (
	someone   = "100000000000000042"
	someWords = "words of their own"
)

// TestErasureReachesEveryField stores shared records in which every field is set, and every member is the same one.
func TestErasureReachesEveryField(t *testing.T) {
	backend, err := OpenBolt(filepath.Join(t.TempDir(), "riposte.db"))
	check(t, err)
	s, err := New(t.Context(), backend)
	check(t, err)
	defer s.Close()
	records := []struct {
		key   []byte
		value any
	}{
		{headKey(1, 1), new(state.Encounter)},
		{fightKey(1, 1, 1, statePart), new(state.State)},
		{fightKey(1, 1, 1, logPart), new(LogEntry)},
		{key(partyKeys, 1, 1), new(Party)},
		{key(checkKeys, 1, 1), new(AskedCheck)},
		{key(settingKeys, 1, 1), new(Settings)},
		{key(trackerKeys, 1, 1), new(Tracker)},
		{key(markKeys, 1, 1, 1), new(Mark)},
		{key(unsentKeys, 1), new(Unsent)},
		{gameKey(1, "x"), new(Game)},
	}
	f := filler{t: t, reported: map[string]bool{}}
	for _, r := range records {
		f.fill(reflect.ValueOf(r.value), "")
		switch shared := r.value.(type) { // with nobody else in it, it would simply be deleted
		case *Unsent:
			shared.Notice.Writer = "7"
		case *Party:
			shared.GMs = append(shared.GMs, "7")
		case *AskedCheck:
			shared.Pending = append(shared.Pending, Roller{Player: "7", Sheet: shared.Pending[0].Sheet})
		}
		check(t, backend.Commit(t.Context(), Batch{Writes: []Row{encode(r.key, 1, r.value)}}))
	}

	ref := FightRef{Place{1, 1}, 1}
	check(t, s.EraseOwned(t.Context(), 1, someone))
	check(t, s.EraseFromLog(t.Context(), ref, someone))
	check(t, s.EraseFromFight(t.Context(), ref, someone, func(*Change) error { return nil }))

	for _, r := range records {
		value, err := backend.Get(t.Context(), r.key)
		check(t, err)
		if value == nil {
			t.Fatalf("%T was deleted, so its fields were not tested", r.value)
		}
		body, err := s2.Decode(nil, value[headerSize:])
		check(t, err)
		for _, left := range []string{someone, someWords} {
			if at := bytes.Index(body, []byte(left)); at >= 0 {
				t.Errorf("%T keeps …%s after an erasure: see rules/state/erase.go", r.value, body[max(0, at-60):at+len(left)])
			}
		}
	}
}

type filler struct {
	t        *testing.T
	reported map[string]bool
}

// fill gives a list or a map one item, and a number the value 1.
func (f filler) fill(v reflect.Value, field string) {
	kind := v.Kind()
	_, ownFormat := reflect.New(v.Type()).Interface().(json.Unmarshaler)
	switch {
	case ownFormat || v.Type().Implements(reflect.TypeFor[json.Unmarshaler]()): // times, squares, maps, stats and a game's own state
	case v.Type() == reflect.TypeFor[state.UserID]():
		v.SetString(someone)
	case v.Type() == reflect.TypeFor[string]() && slices.Contains(erasedText, field):
		v.SetString(someWords)
	case kind == reflect.String:
		v.SetString("x")
		if v.Type() == reflect.TypeFor[string]() && !slices.Contains(keptText, field) && !f.reported[field] {
			f.reported[field] = true
			f.t.Errorf("%q holds text: erase it and add it to erasedText, or add it to keptText", field)
		}
	case v.CanInt():
		v.SetInt(1)
	case v.CanUint():
		v.SetUint(1)
	case kind == reflect.Pointer:
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		f.fill(v.Elem(), field)
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		f.fill(v.Index(0), field)
	case kind == reflect.Map:
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		f.fill(key, field)
		f.fill(item, field)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, item)
	case kind == reflect.Struct:
		for inner, value := range v.Fields() {
			if inner.IsExported() && inner.Tag.Get("json") != "-" {
				f.fill(value, v.Type().Name()+"."+inner.Name)
			}
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
