package fifth_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/state"
)

func TestACheckAddsAModifierASaveOrASkill(t *testing.T) {
	table := duel(t, "dex=15 wis=8 dex-save=6", "skill Stealth: bonus=7", "skill Swimming: bonus=4")
	check := func(what string) actions.MakeCheck {
		return actions.MakeCheck{Who: []*state.Combatant{table.Who("Ilsa")}, What: what, Against: "12"}
	}
	for what, want := range map[string]string{"dex": "12 vs 12 → success", "dex-save": "16 vs", "dex save": "16 vs", "swim": "14 vs", "stealth": "17 vs", "acro": "12 vs", "perception": "9 vs 12 → failure"} {
		table.Apply("Ilsa", check(what), 10).Want("says "+want, "up Ilsa")
	}
	table.Deny("Ilsa", check("speed"), "no skill or number").GM(give("Ilsa", "poisoned"))
	table.Apply("Ilsa", check("dex"), 20, 1).Want("says 3 vs").Apply("Ilsa", check("dex-save"), 1)
}
