package monsterfile

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"riposte/rules/lists"
)

// This file makes a whole monster of a 5etools record that lists only its changes to another in the same file.

const (
	maxCopies  = 4       // a copy of a copy, and so on
	maxChanges = 100     // to one record
	maxRecord  = 1 << 16 // bytes; a replacement can make a text grow without end
)

type record map[string]json.RawMessage

// originals are a file's records by name and source, and by name alone.
type originals map[[2]string]gjson.Result

func keyOf(r gjson.Result) [2]string {
	return [2]string{strings.ToLower(r.Get("name").Str), strings.ToLower(r.Get("source").Str)}
}

func originalsAmong(records []gjson.Result) originals {
	all := originals{}
	for _, r := range slices.Backward(records) { // so that the first of a name counts
		key := keyOf(r)
		for _, key := range [][2]string{key, {key[0]}} {
			if from := keyOf(r.Get("_copy")); from != key && (key[1] != "" || from[0] != key[0]) { // or it would stand for its own original
				all[key] = r
			}
		}
	}
	return all
}

// copied gives a record with its original's figures filled in, and whether every change could be made.
// One whose original is not among the records is given as it is.
func (all originals) copied(r gjson.Result, depth int) (_ gjson.Result, whole bool) {
	from := r.Get("_copy")
	if !from.Exists() || depth == 0 {
		return r, true
	}
	original, found := all[keyOf(from)]
	if !found {
		return r, true
	}
	original, whole = all.copied(original, depth-1)
	var merged, own record
	if original.Get("_copy").Exists() || len(original.Raw) > maxRecord || json.Unmarshal([]byte(original.Raw), &merged) != nil || json.Unmarshal([]byte(r.Raw), &own) != nil {
		return r, true
	}
	maps.Copy(merged, own)
	delete(merged, "_copy")
	made := 0
	for key, changes := range from.Get("_mod").ForEach {
		for _, change := range changes.Array() {
			made++
			whole = made <= maxChanges && merged.change(key.Str, change) && whole
		}
	}
	return gjson.ParseBytes(encoded(merged)), whole && !from.Get("_templates").Exists() && !from.Get("_trait").Exists()
}

func encoded[T record | string | []json.RawMessage](value T) json.RawMessage {
	data, _ := json.Marshal(value) // each part was read as JSON
	return data
}

// change makes one change to a field, or with "*" to every list of features, and reports whether it could.
func (r record) change(key string, change gjson.Result) bool {
	if key == "*" {
		done := true
		for _, section := range append(slices.Clone(fiveToolsSections), "spellcasting") {
			done = (r[section] == nil || r.change(section, change)) && done
		}
		return done
	} else if change.Str == "remove" {
		delete(r, key)
		return true
	}
	if len(r[key])+len(change.Raw) > maxRecord {
		return false
	}
	had, items := gjson.ParseBytes(r[key]).Array(), change.Get("items").Array()
	place := func(name gjson.Result) int {
		return slices.IndexFunc(had, func(item gjson.Result) bool {
			return item.Raw == name.Raw || name.Str != "" && item.Get("name").Str == name.Str
		})
	}
	switch at := place(change.Get("replace")); change.Get("mode").Str {
	case "appendArr":
		had = slices.Concat(had, items)
	case "appendIfNotExistsArr":
		had = slices.Concat(had, lists.Only(items, func(item gjson.Result) bool { return place(item) < 0 }))
	case "prependArr":
		had = slices.Concat(items, had)
	case "insertArr":
		had = slices.Insert(had, min(max(int(change.Get("index").Int()), 0), len(had)), items...)
	case "replaceArr", "replaceOrAppendArr":
		switch {
		case at >= 0:
			had = slices.Replace(had, at, at+1, items...)
		case change.Get("mode").Str == "replaceArr":
			return false
		default:
			had = slices.Concat(had, items)
		}
	case "removeArr":
		for _, name := range slices.Concat(change.Get("names").Array(), items) {
			if at := place(name); at >= 0 {
				had = slices.Delete(had, at, at+1)
			}
		}
	case "replaceTxt":
		return r.reword(key, change)
	default:
		return false
	}
	r[key] = encoded(lists.Each(had, func(item gjson.Result) json.RawMessage { return json.RawMessage(item.Raw) }))
	return true
}

var (
	// entryText matches each string in JSON, with the key before it if that is one whose text is never reworded.
	entryText = regexp.MustCompile(`("(?:name|type)"\s*:\s*)?"(?:[^"\\]|\\.)*"(\s*:)?`)
	groupRef  = regexp.MustCompile(`\$(\d)`)
)

// reword replaces a pattern in the texts of some features, but not in their names.
func (r record) reword(key string, change gjson.Result) bool {
	const longest = 100 // characters of a pattern or its replacement
	pattern, with := change.Get("replace").Str, groupRef.ReplaceAllString(change.Get("with").Str, "$${$1}")
	if strings.Contains(change.Get("flags").Str, "i") {
		pattern = "(?i)" + pattern
	}
	if len(pattern) > longest || len(with) > longest || change.Get("props").Exists() {
		return false
	}
	find, err := regexp.Compile(pattern)
	if err != nil {
		return false
	}
	reworded := entryText.ReplaceAllFunc(r[key], func(text []byte) []byte {
		if !gjson.ValidBytes(text) { // a key, or a name with its key
			return text
		}
		return encoded(find.ReplaceAllString(gjson.ParseBytes(text).Str, with))
	})
	if len(reworded) > 0 && len(reworded) <= maxRecord {
		r[key] = reworded
	}
	return len(reworded) <= maxRecord
}
