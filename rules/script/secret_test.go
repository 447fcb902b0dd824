package script_test

import (
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

const lurking = `
turns: {spend: {action: 1, reaction: {returns: turn-start}}}
formulas: {mark: "first(those(everyone, it is enemy))"}
actions:
  hunt:
    target: none
    do: [{note: "It hunts {mark.side}."}, {note: "It fears {mark.weapon.name}."}, {apply: "Hunting {mark.side}", to: me}]
  balk:
    target: none
    require: {"round < 0": "It smells {mark.weapon}."}
    note: none
features:
  Sting: {on: round-start, each: "those(everyone, it is enemy)", deal: 3}
  Shrug: {on: take-damage, spends: reaction, add: -2}
`

func lurker(t *testing.T, entries ...string) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, duelWith(t, lurking)).Hero("Aria", "", "ability Shrug")
	return table.GM(actions.Add{Sheet: table.Sheet("Spy", "", entries...), Side: "cult", Secret: true}).Foe("Imp", "")
}

func TestATextTellsPlayersNothingOfASecretCombatant(t *testing.T) {
	table := lurker(t, "weapon Fang: damage=1").Start("").Refuse("Aria", "balk", "It smells something.").Do("Aria", "hunt")
	told := map[bool]string{}
	for _, e := range table.Last.Resolution.Events {
		told[e.Secret] += e.Text
	}
	if strings.Contains(told[false], "cult") || strings.Contains(told[false], "Fang") || !strings.Contains(told[false], "Hunting something") {
		t.Errorf("the players read %q", told[false])
	}
	if !strings.Contains(told[true], "It hunts cult.It fears Fang.") {
		t.Errorf("the GM reads %q", told[true])
	}
}

func TestAReactionToASecretDeedIsTakenOnlyIfOrdersAllowItUnasked(t *testing.T) {
	table := lurker(t, "ability Sting")
	table.Fork().Start("").Want("asking nobody", "Aria health 17")
	for _, answer := range []state.Defense{state.Auto, state.Always} {
		table.Fork().GM(order("Aria", "shrug", string(answer), "")).Start("").Want("asking nobody", "Aria health 19")
	}
}
