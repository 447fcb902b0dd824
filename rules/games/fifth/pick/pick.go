// Package pick takes values out of other tools' JSON, whose versions keep the same thing under different paths.
package pick

import "github.com/tidwall/gjson"

// First is the first of some paths that holds anything.
func First(in gjson.Result, paths ...string) gjson.Result {
	for _, path := range paths {
		if r := in.Get(path); !blank(r) {
			return r
		}
	}
	return gjson.Result{}
}

// Int is First as a number, or 0.
func Int(in gjson.Result, paths ...string) int { return int(First(in, paths...).Int()) }

// Optional is nil for a number that is left blank.
func Optional(r gjson.Result) *int {
	if blank(r) {
		return nil
	}
	return new(int(r.Int()))
}

func blank(r gjson.Result) bool { return r.Type == gjson.Null || r.Raw == `""` }
