package rulestest

import (
	"flag"
	"os"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
	"riposte/rules/view"
)

var update = flag.Bool("update", false, "rewrite transcripts and the manual's tables, to be reviewed as a diff")

// Golden checks that a file holds what it should, or rewrites it under -update.
func Golden(t testing.TB, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(got), want); diff != "" {
		t.Errorf("%s is out of date; run this test with -update and review the change (-file +now):\n%s", path, diff)
	}
}

// CheckManual checks a game's page, where each of the game's references stands between <!-- TOPIC --> and <!-- end -->.
func CheckManual(t testing.TB, sys *rules.System, path string) {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := string(raw)
	for _, ref := range view.References(sys) {
		place := regexp.MustCompile(`(?s)<!-- ` + ref.Topic + ` -->.*?<!-- end -->`)
		if len(ref.Rows) > 0 && !place.MatchString(page) {
			t.Errorf("%s has no <!-- %s --> table", path, ref.Topic)
		}
		page = place.ReplaceAllLiteralString(page, "<!-- "+ref.Topic+" -->\n"+ref.Table()+"\n<!-- end -->")
	}
	Golden(t, path, page)
}
