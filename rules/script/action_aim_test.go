package script_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
)

const grenade = `
actions:
  lob: {target: square, range: 5, each: "within(1, area)", deal: 6}
  leap: {target: square, range: 3, teleport: me}
heroes: {Knight: {entries: [weapon Sword: damage=1d8]}}
foes: {Rat: {entries: [weapon Bite: damage=1d4]}}
scenes: {Skirmish: {map: [".......", ".......", "......."], combatants: [{character: Rat, at: F2}]}}
`

func TestAnActionIsAimedAtASquare(t *testing.T) {
	table := rulestest.New(t, duelWith(t, grenade)).Hero("Aria", "").Foe("Orc", "").Foe("Imp", "").Start("")
	table.Fork().Do("Aria", "lob target:Imp").Want("says Aria uses Lob on Imp", "Orc health 20", "Imp health 14")
	table.GM(actions.CreateMap{Width: 9, Height: 3})
	for who, at := range map[string]string{"Aria": "A1", "Orc": "D1", "Imp": "F1"} {
		table.GM(actions.PlaceAt{Target: who, At: at})
	}
	table.Refuse("Aria", "lob", "Say which with at:").Refuse("Aria", "lob at:H1", "the range is 5")
	table.Fork().Do("Aria", "lob at:E2").Want("says Aria uses Lob at E2", "Orc health 14", "Imp health 14", "Aria health 20")
	table.Fork().Do("Aria", "lob target:Imp").Want("says at F1", "Orc health 20", "Imp health 14")
	table.Fork().Do("Aria", "leap at:C3").Want("says Aria appears at C3")
	table.Do("Aria", "wait").GM(actions.SetTactics{As: "Orc", Auto: new(true)}).Want("says Orc uses Lob at A1", "Aria health 14")
}

func TestActionsAtSquaresKeepTheContract(t *testing.T) { rulestest.Conform(t, duelWith(t, grenade)) }

func TestStepsThatWouldMissTheirTargetsAreRefused(t *testing.T) {
	for more, want := range map[string]string{
		"actions: {cleave: {target: several, deal: 1}}": "each: targets",
		"actions: {lob: {target: square, deal: 1}}":     "each: within(1, area)",
		"actions: {attack: {target: square}}":           "only an action of your own",
	} {
		if _, err := tryLoad("name: More\nextends: duel\n" + more); err == nil || !strings.Contains(strings.ToLower(err.Error()), want) {
			t.Errorf("%s\ngot  %v\nwant %s", more, err, want)
		}
	}
}
