package script_test

import "testing"

func TestAMadeUpWordThatDoesNothingIsNamed(t *testing.T) {
	const proof = "features: {Regen: {on: take-damage, if: type is fire, add: -1}}\n"
	const burn = "actions: {burn: {deal: 1, type: fire}}\n"
	for more, want := range map[string]string{
		proof + burn:            "",
		"stats: {armour: none}": "Line 3: There is no “armour” to remove. Did you mean armor?",
		proof:                   "Line 3: Nothing in the file deals damage of the type “fire”.",
		proof + "actions: {burn: {deal: 1, type: fire}, sear: {deal: 1, type: frie}}": "Line 4: Nothing else names the type “frie”. Did you mean fire?",
		burn + "features: {Proof: {on: take-damage, if: type is fier, add: -1}}":      "Line 4: Nothing in the file deals damage of the type “fier”. Did you mean fire?",
		proof + burn + "foes: {Troll: {entries: [trait Regen, trait Big: might=1]}}":  "",
		proof + burn + "foes: {Troll: {entries: [trait Regne]}}":                      "Line 5: No feature is called “Regne”, so that trait does nothing. Did you mean Regen?",
		"pools: {rage: {max: 5, default: 0}}":                                         "Line 3: A pool's default is its size, so rage holds nothing unless a sheet gives it one. For points that count up from 0, use a counter.",
	} {
		if got := mustLoad(t, "name: More\nextends: duel\n"+more).Doubts.Error(); got != want {
			t.Errorf("%s\ngot  %v\nwant %s", more, got, want)
		}
	}
}
