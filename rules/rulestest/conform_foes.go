package rulestest

import (
	"slices"
	"testing"

	"riposte/rules"
	"riposte/rules/sheet"
)

// PlayFoes has each of some foes in a seeded random fight, in which every legal action that is picked must be accepted.
func PlayFoes(t *testing.T, sys *rules.System, all []sheet.Sheet) {
	t.Helper()
	for i, foes := range slices.Collect(slices.Chunk(all, foesInFight)) {
		t.Run(foes[0].Name, func(t *testing.T) {
			t.Parallel()
			newRandomFight(t, sys, uint64(i), foes...).play(func(int) {})
		})
	}
}
