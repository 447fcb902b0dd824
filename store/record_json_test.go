package store

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/klauspost/compress/s2"

	"riposte/rules/grid"
	"riposte/rules/state"
)

// Records are read with encoding/json, and erasure searches their bytes, so the quicker encoder must not differ by one.
func TestRecordsAreWrittenAsTheStandardLibraryWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, record := range []any{state.Encounter{}, state.State{}, LogEntry{}, Party{}, AskedCheck{}, Settings{}, Tracker{}, Mark{}, Unsent{},
		Game{}, GameVersion{}, SheetRecord{}.Sheet, SceneRecord{}.Scene, []ID{}, []byte{}} {
		for range 100 {
			v := reflect.New(reflect.TypeOf(record))
			randomize(v.Elem(), random, 0)
			for _, value := range []any{v.Interface(), v.Elem().Interface()} {
				var want bytes.Buffer
				check(t, json.NewEncoder(&want).Encode(value))
				got, err := s2.Decode(nil, encode(nil, 1, value).Value[headerSize:])
				check(t, err)
				if !bytes.Equal(got, want.Bytes()) {
					t.Fatalf("%T is written as\n%s\nand not as\n%s", value, got, &want)
				}
			}
		}
	}
}

// randomize leaves a quarter of a value's parts at zero, and more of those that lie deep.
func randomize(v reflect.Value, random *rand.Rand, depth int) {
	if !v.CanSet() || random.IntN(16) < max(4, depth) {
		return
	}
	switch value := v.Addr().Interface().(type) {
	case *time.Time:
		*value = time.UnixMilli(random.Int64N(1 << 42)).UTC()
		return
	case *json.RawMessage:
		*value = json.RawMessage(`{"a": ["<b>", 1.50]}`)
		return
	case *grid.Square:
		*value = grid.Square{Col: 1 + random.IntN(52), Row: 1 + random.IntN(52)}
		return
	}
	part := func(t reflect.Type) reflect.Value {
		part := reflect.New(t).Elem()
		randomize(part, random, depth+1)
		return part
	}
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(random.Uint64()) >> random.IntN(64))
	case v.CanUint():
		v.SetUint(random.Uint64() >> random.IntN(64))
	case v.CanFloat():
		v.SetFloat(random.NormFloat64())
	case kind == reflect.String:
		texts := []string{"a", "a b", "a!", "ab", "<@1> & \"é\"", "\\\n\t\b\x00\x7f", "\u2028🎲", "\xff", "plain, and long enough to be read in several steps"}
		v.SetString(texts[random.IntN(len(texts))] + texts[random.IntN(len(texts))])
	case kind == reflect.Pointer:
		v.Set(part(v.Type().Elem()).Addr())
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		for range random.IntN(3) {
			v.Set(reflect.Append(v, part(v.Type().Elem())))
		}
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range random.IntN(4) {
			v.SetMapIndex(part(v.Type().Key()), part(v.Type().Elem()))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			randomize(v.Field(i), random, depth+1)
		}
	}
}
