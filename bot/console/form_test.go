package console

import (
	"slices"
	"testing"
)

func TestADotPartsAFormsParagraphs(t *testing.T) {
	table := sampleTable(t)
	for _, line := range []string{"gm: /say", "Rain.", ".", "Thunder."} {
		if err := table.do(t.Context(), line); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := table.form.lines, []string{"Rain.", "", "Thunder."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
