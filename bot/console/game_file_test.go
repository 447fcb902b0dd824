package console

import (
	"strings"
	"testing"
)

func TestAGameFileWithNoCharactersHasASample(t *testing.T) {
	path := write(t, t.TempDir(), "duel.yaml", "name: Duel\npools: {health: 900}\nactions:\n  attack: {deal: 1}\n  taunt: {deal: 2}\n")
	out := play(t, "/do taunt target:Rival 1\n", "--system", path)
	for _, want := range []string{"A sample fight of Duel", "uses Taunt on Rival 1"} {
		if !strings.Contains(out, want) {
			t.Errorf("want %q in:\n%s", want, out)
		}
	}
}
