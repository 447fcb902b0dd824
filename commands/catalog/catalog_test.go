package catalog

import (
	"fmt"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/games"
)

func TestShortFilesThatCompileToMuchDoNotAllStayCompiled(t *testing.T) {
	var file strings.Builder
	file.WriteString("name: Ours\nextends: tar\nformulas:\n  f0: str\n")
	for i := range 15 {
		fmt.Fprintf(&file, "  f%d: f%d + f%[2]d\n", i+1, i)
	}
	file.WriteString("features:\n  Might: {for: everyone, on: deal-damage, add: f15}\n")
	c := New([]*rules.System{games.TAR().System})
	g, err := c.Read([]byte(file.String()), "", nil)
	if err != nil {
		t.Fatal(err)
	}
	const versions = 50 // of over 10 MB each
	for i := range versions {
		version := *g
		version.System = g.System.Copy()
		version.System.Upload.Hash = fmt.Sprint(i)
		c.Keep(&version)
	}
	if c.Size() > maxCachedBytes || c.Cached("0") != nil || c.Cached(fmt.Sprint(versions-2)) == nil {
		t.Errorf("%d stay compiled, each taken for %d bytes", c.cached.Len(), g.size)
	}
}
