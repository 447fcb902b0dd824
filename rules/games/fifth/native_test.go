package fifth

import (
	"strings"
	"testing"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A game that extends this one may give slot: other choices, or none.
func TestASlotAboveTheHighestIsRefused(t *testing.T) {
	d := rules.Deed{Actor: &state.Combatant{Name: "Ilsa"}, Args: state.Args{slotOption: "12"}}
	_, err := slotFor(d, sheet.Entry{Kind: sheet.Spell, Name: "Spark", Stats: sheet.Stats{spellLevel: {N: 1}}})
	if err == nil || !strings.Contains(err.Error(), "no slot of level 12") {
		t.Errorf("got %v", err)
	}
}
