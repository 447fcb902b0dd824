package script_test

import (
	"testing"

	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/state"
)

const choosing = `
actions:
  attack:
    with: weapon
    do:
      - {ask: me, name: element, text: Which element?, choices: [fire, cold], default: cold}
      - {deal: 4, type: "{answer}"}
  mend: {ask: me, name: patient, among: everyone, decline: Nobody, if: given(chosen), hurt: 1, to: chosen}
features:
  Fire resistance: {on: take-damage, if: type is fire, set: {damage: damage / 2}}
  Last words:
    on: down
    ask: me
    name: last words
    answers: {curse: {hurt: 5, to: attacker}}
`

func TestChoosingAmongWords(t *testing.T) {
	table := rulestest.New(t, duelWith(t, choosing)).Hero("Aria", "").Foe("Imp", "", "ability Fire resistance").Start("")
	table.Fork().Order("Aria", state.Auto).Do("Aria", "attack target:Imp").Want("says Aria chooses: Cold.", "Imp health 16")
	table.Fork().GM(order("Aria", "element", "fire", "")).Do("Aria", "attack target:Imp").Want("Imp health 18")
	table.Do("Aria", "attack target:Imp").Want("says Which element?").Refuse("Aria", "take-hit", "cannot be declined")
	table.Refuse("Aria", "curse", "Fire, Cold").Refuse("Imp", "wait", "must answer a question")
	table.Do("Aria", "fire").Want("says Aria chooses: Fire", "Imp health 18")
}

func TestChoosingAmongCombatantsLeavesOutTheSecret(t *testing.T) {
	table := rulestest.New(t, duelWith(t, choosing)).Hero("Aria", "").Foe("Imp", "")
	table.GM(actions.Add{Sheet: table.Sheet("Spy", ""), Secret: true}).Start("").Do("Aria", "mend")
	table.Deny(rulestest.GM, play.TypedDeed{Verb: "patient", As: "Aria", Args: state.Args{"target": "Spy"}}, "choose from: Aria, Imp.")
	table.Fork().Do("Aria", "decline").Want("says Aria chooses: Nobody", "Imp health 20")
	table.Do("Aria", "patient target:Imp").Want("says Aria chooses: Imp", "Imp health 19")
}

func TestTheFallenCanBeAsked(t *testing.T) {
	table := rulestest.New(t, duelWith(t, choosing)).Foe("Imp", "").Hero("Aria", "health=3", "ability Last words").Start("")
	table.Do("Imp", "attack target:Aria").Want("Aria is down", "asking Aria").Do("Aria", "curse").Want("Imp health 15")
}

func TestAStandingOrderNamesAGamesOwnDefense(t *testing.T) {
	sys := duelWith(t, "actions: {attack: {with: weapon, ask: target, answers: {block: {cancel: }}, deal: 3}}")
	table := rulestest.New(t, sys).Foe("Imp", "").Hero("Aria", "").Start("")
	table.Fork().Do("Imp", "attack target:Aria").Do("Aria", "block").Want("says Aria answers Imp's attack", "Aria health 20")
	table.GM(order("Aria", "", "block", "")).Do("Imp", "attack target:Aria").Want("asking nobody", "Aria health 20")
}
