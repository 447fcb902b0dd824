package names_test

import (
	"testing"

	"riposte/rules/names"
)

func TestProseKeepsItsParagraphs(t *testing.T) {
	for typed, want := range map[string]string{
		" \n\u200b\n":                       "",
		"\n One  line.\t\r\nTwo. \r\n":      "One line.\nTwo.",
		"a\n\n \n\n\nb\n\n":                 "a\n\nb",
		"cafe\u0301\u202e\u2028b\u2029c\rd": "café\nb\n\nc\nd",
	} {
		if got := names.TidyProse(typed); got != want {
			t.Errorf("TidyProse(%q) = %q, want %q", typed, got, want)
		}
	}
}
