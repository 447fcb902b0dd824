// Package scenefile reads and writes the JSON file of /scene import and /scene export.
package scenefile

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/scene"
	"riposte/rules/state"
	"riposte/rules/textfile"
)

// MaxSize is the largest file that Read takes, in bytes.
const MaxSize = 4 << 20

// format numbers the file. It goes up only when an older Riposte would misread a newer file.
const format = 1

type header struct {
	Format int            `json:"format"`
	System state.SystemID `json:"system"`
}

type file struct {
	header
	Scenes []rules.SceneText `json:"scenes"`
}

// Write gives scenes as Read takes them.
func Write(sys *rules.System, scenes []scene.Scene) ([]byte, error) {
	f := file{header: header{format, sys.Family()}}
	for _, layout := range scenes {
		f.Scenes = append(f.Scenes, scene.Write(sys, layout))
	}
	var out bytes.Buffer
	enc := json.NewEncoder(&out)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(f)
	return out.Bytes(), err
}

// Read makes scenes of a file: all of them, or none and a refusal.Refusal. Once ctx ends, it gives up with the cause.
func Read(ctx context.Context, sys *rules.System, data []byte, src dice.Source) (scenes []scene.Scene, _ error) {
	texts, err := parse(sys, data)
	switch {
	case err != nil:
		return nil, err
	case len(texts) == 0:
		return nil, rules.Refuse("That file has no scenes in it. /scene export shows what one looks like.")
	case len(texts) > scene.MaxScenes:
		return nil, rules.Refuse("That file has %d scenes, and a member may keep %d in a game.", len(texts), scene.MaxScenes)
	}
	seen, size := map[string]bool{}, 0
	for i, text := range texts {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		layout, err := scene.Build(sys, text, src)
		if err != nil {
			return nil, rules.Refuse("Nothing was imported. Scene %d, %s: %v", i+1, markdown.Quote(text.Name), err)
		} else if seen[names.Fold(layout.Name)] {
			return nil, rules.Refuse("Nothing was imported. The file has two scenes called %s.", markdown.Quote(layout.Name))
		}
		size += layout.Size()
		if size > scene.MaxScenesSize {
			return nil, scene.ErrScenesTooLarge
		}
		scenes, seen[names.Fold(layout.Name)] = append(scenes, layout), true
	}
	return scenes, nil
}

func parse(sys *rules.System, data []byte) ([]rules.SceneText, error) {
	if len(data) > MaxSize {
		return nil, rules.Refuse("That file is too large: an import may have %d MiB.", MaxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return nil, rules.Refuse("That file is not UTF-8 text. Save it as JSON in UTF-8.")
	} else if len(bytes.TrimSpace(text)) == 0 {
		return nil, rules.Refuse("That file is empty.")
	}
	// The header is read first, as a file of a newer format or another game would fail for some lesser reason.
	f := file{header: header{format, sys.Family()}}
	switch err := json.Unmarshal(text, &f.header); {
	case err != nil:
		return nil, explain(text, err)
	case f.Format > format:
		return nil, rules.Refuse("That file has format %d, from a newer Riposte. This one reads format %d.", f.Format, format)
	case f.Format != format:
		return nil, rules.Refuse("format must be %d, not %d.", format, f.Format)
	case !sys.Reads(state.SystemID(names.Fold(string(f.System)))):
		return nil, rules.Refuse("That file is for the game %s, and this channel plays %s. Import it where that game is played.", markdown.Quote(string(f.System)), sys.Name)
	}
	if err := decodeStrictly(text, &f); err != nil {
		return nil, explain(text, err)
	}
	return f.Scenes, nil
}

func decodeStrictly(text []byte, f *file) error {
	dec := json.NewDecoder(bytes.NewReader(text))
	dec.DisallowUnknownFields()
	return dec.Decode(f)
}

// placeOfUnknown finds the key that the decoder refused without saying where, or gives -1. The same key may be right elsewhere,
// so its later uses are spoiled, until the decoder no longer names it as it was.
func placeOfUnknown(text []byte, key string, refused error) int64 {
	const longestKey = 100
	if len(key) > longestKey {
		return -1
	}
	pattern := regexp.MustCompile(regexp.QuoteMeta(key) + `\s*:`)
	uses := pattern.FindAllIndex(text, -1)
	i := sort.Search(len(uses), func(i int) bool {
		end := uses[i][1]
		err := decodeStrictly(slices.Concat(text[:end], pattern.ReplaceAllLiteral(text[end:], []byte(`"?":`))), new(file))
		return err != nil && err.Error() == refused.Error()
	})
	if i == len(uses) {
		return -1
	}
	return int64(uses[i][1])
}

var kindWords = map[reflect.Kind]string{
	reflect.String: "text in double quotes", reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.Uint16: "a whole number",
	reflect.Slice: "a list in [ ]", reflect.Map: "an object in { }", reflect.Struct: "an object in { }",
}

// explain words an error of the decoder's for someone who has edited the file.
func explain(text []byte, err error) error {
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return textfile.BrokenJSON(string(text), bad)
	} else if bad, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		what := "the file"
		if bad.Field != "" {
			what = bad.Field[strings.LastIndexByte(bad.Field, '.')+1:]
		}
		return rules.Refuse("At line %d, %s needs %s. /scene export shows what a file looks like.", textfile.LineAt(string(text), bad.Offset), what, kindWords[bad.Type.Kind()])
	}
	what, where := strings.TrimPrefix(err.Error(), "json: "), ""
	if key, unknown := strings.CutPrefix(what, "unknown field "); unknown {
		if place := placeOfUnknown(text, key, err); place >= 0 {
			where = " at line " + strconv.Itoa(textfile.LineAt(string(text), place))
		}
	}
	return rules.Refuse("That JSON has an %s%s. /scene export shows what a file of scenes holds.", markdown.Shorten(what, 80), where)
}
