package script_test

import (
	"strings"
	"testing"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/rulestest"
	"riposte/rules/scene"
	"riposte/rules/state"
)

const reactions = `
pools: {mana: 2}
turns: {spend: {action: 1, reaction: {returns: turn-start}, legendary: {count: 2, returns: turn-start}}}
actions:
  attack: {with: weapon, roll: d20, against: 10, hit: {deal: weapon.damage}}
features:
  Shield: {on: after-attack-roll-against, with: spell, spends: reaction, cost: {mana: 1}, if: roll is hit and margin < 5, auto: yes, set: {against: against + 5}}
  Luck: {on: after-roll, cost: {stamina: 1}, repeat: yes, if: roll is miss, add: 2}
  Second try: {on: after-roll, offer: yes, if: roll is miss, reroll: }
  Smite: {on: deal-damage, rider: attack, options: {slot: {kind: number}}, cost: {mana: "max(option.slot, 1)"}, add: 1d8}
  Sneak: {on: deal-damage, once: round, add: 3}
  Riposte: {on: damaged, spends: reaction, if: attacker is enemy, perform: attack, at: attacker}
  Watchful: {on: before-move, of: enemy, spends: reaction, asked: no, if: me in left-behind, perform: attack, at: subject}
  Tail: {on: turn-end, of: enemy, spends: legendary, perform: entry, with: Spike, at: subject}
  Counter: {on: action, of: enemy, spends: reaction, if: action is cast, cancel: }
  Guard: {on: before-damage, of: ally, spends: reaction, redirect: me}
  Decoy: {on: action, of: enemy, spends: reaction, if: target is ally and target is not me, redirect: me}
  Plate: {on: take-damage, add: -2}
heroes:
  Mage: {entries: [weapon Staff: damage=d6, spell Shield: damage=1, ability Luck, ability Smite, ability Riposte, ability Guard]}
  Knight: {entries: [weapon Sword: damage=d8, ability Watchful, ability Decoy, ability Second try: uses=1]}
foes:
  Wyrm: {entries: [weapon Spike: damage=d4, ability Tail, ability Riposte, ability Watchful, ability Counter]}
`

const sword = "weapon Sword: damage=d6"

// bout has Aria, who goes first, against an Orc.
func bout(t *testing.T, aria []string, orc ...string) *rulestest.Table {
	t.Helper()
	return rulestest.New(t, duelWith(t, reactions)).Hero("Aria", "", append(aria, sword)...).Foe("Orc", "", append([]string{sword}, orc...)...)
}

func order(who, topic, answer, condition string) actions.SetNamedOrder {
	return actions.SetNamedOrder{As: who, For: topic, Answer: answer, If: condition}
}

func TestAGameOfReactionsConforms(t *testing.T) { rulestest.Conform(t, duelWith(t, reactions)) }

func TestAReactionIsOfferedOnlyWhenItMattersAndCanBePaid(t *testing.T) {
	table := bout(t, []string{"spell Shield: damage=1"}).Start("").Do("Aria", "wait")
	table.Fork().Do("Orc", "attack target:Aria", 15, 3).Want("asking nobody", "Aria health 17")
	table.Fork().GM(actions.Adjust{Target: "Aria", Amount: "2", Pool: "mana"}).Do("Orc", "attack target:Aria", 12, 3).Want("Aria health 17")
	table.Do("Orc", "attack target:Aria", 12).Want("asking Aria", "says Aria has a choice.", "says Shield: spends 1 reaction and 1 mana", "pings Aria")
	table.Fork().Do("Aria", "decline", 3).Want("says Aria declines", "Aria health 17", "Aria mana 2")
	table.Fork().Do("Aria", "cast spell:shield").Want("Aria mana 1", "Aria health 20")
	table.Refuse("Aria", "luck", "not on offer").Refuse("Orc", "shield", "The question is for Aria")
	table.Do("Aria", "shield").Want("says Aria uses Shield", "says with Shield", "says miss", "Aria mana 1", "Aria health 20")
	table.Refuse("Aria", "shield", "only while it is asked")
}

func TestAReactionReturnsWithItsTurnAndNotTheRound(t *testing.T) {
	table := rulestest.New(t, duelWith(t, reactions)).Foe("Orc", "", sword).Hero("Aria", "", "spell Shield: damage=1").Foe("Imp", "", sword)
	table.Order("Aria", state.Auto).Start("").Do("Orc", "wait").Do("Aria", "wait").Do("Imp", "attack target:Aria", 12).Want("round 2", "Aria mana 1")
	table.Do("Orc", "attack target:Aria", 12, 3).Want("Aria health 17").Do("Aria", "wait").Do("Imp", "attack target:Aria", 12).Want("Aria mana 0")
}

func TestSeveralFeaturesShareAQuestionAndOneRepeats(t *testing.T) {
	table := bout(t, []string{"ability Luck", "ability Second try: uses=1"}).Start("")
	table.Do("Aria", "attack target:Orc", 2).Want("says Luck: spends 1 stamina", "says Second try: spends a use")
	table.Do("Aria", "second-try", 7).Want("asking Aria", "omits spends a use").Do("Aria", "luck").Want("asking Aria")
	table.Do("Aria", "luck", 4).Want("says hit", "Orc health 16", "Aria stamina 1", "up Orc")
	table.Do("Orc", "wait").Do("Aria", "attack target:Orc", 2).Want("omits Second try")
}

func TestAutoSpendsOnlyWhatIsAllowed(t *testing.T) {
	table := bout(t, []string{"ability Luck"}).Order("Aria", state.Auto).Start("")
	table.Fork().Do("Aria", "attack target:Orc", 9).Want("asking nobody", "Aria stamina 3")
	table.Fork().GM(order("Aria", "luck", "auto", "")).Do("Aria", "attack target:Orc", 9, 4).Want("says Aria uses Luck.", "Aria stamina 2")
	table.Fork().GM(order("Aria", "luck", "ask", "")).Do("Aria", "attack target:Orc", 9).Want("asking Aria")
	table.GM(order("Aria", "Luck", "always", "if me below 50%")).Want("says Luck: always if me below 50%")
	table.Fork().Do("Aria", "attack target:Orc", 9).Want("Aria stamina 3")
	table.Fork().GM(actions.Adjust{Target: "Aria", Amount: "15"}).Do("Aria", "attack target:Orc", 9, 4).Want("Aria stamina 2")
	table.Deny("Aria", order("", "luck", "auto", "me bellow 50"), "below").Deny("Aria", order("", "lock", "auto", ""), "Luck")
	table.GM(order("Aria", "luck", "default", "")).Want("omits Luck")
}

func TestNobodyIsAskedAtTheTogetherPace(t *testing.T) {
	table := bout(t, []string{"ability Luck", "spell Shield: damage=1"}).Set("pace", "together").Start("")
	table.Do("Aria", "attack target:Orc").Do("Orc", "attack target:Aria", 9, 12).Want("round 2", "Aria stamina 3", "Aria mana 1")
}

func TestAQuestionThatTimesOutSpendsNothing(t *testing.T) {
	table := bout(t, []string{"ability Luck"}).GM(play.SetTimers{Timers: state.Timers{Defense: "2h"}}).Start("").Do("Aria", "attack target:Orc", 9)
	table.Now = table.Now.Add(3 * time.Hour)
	table.Apply("", play.Tick{}).Want("says ran out of time, and answers as auto", "Aria stamina 3", "up Orc")
}

func TestAScenesCombatantsKeepTheirNamedOrders(t *testing.T) {
	table := bout(t, nil, "ability Luck").GM(order("Orc", "luck", "auto", "Aria below 50%"))
	typed := rules.SceneText{Name: "Den", Combatants: []rules.CombatantText{{Character: "Wyrm", Orders: map[state.AttackKind]state.Args{"tail": {"defense": "never", "if": "round 1"}}}}}
	built, err := scene.Build(table.System, typed, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := scene.Write(table.System, built).Combatants[0].Orders["tail"]; got["defense"] != "never" || got["if"] != "round 1" {
		t.Errorf("the order comes back as %v", got)
	}
}

func TestARiderIsPaidOnlyIfItComesIntoPlay(t *testing.T) {
	table := bout(t, []string{"ability Smite"}).Start("")
	table.Refuse("Aria", "attack target:Orc add:Smite slot:3", "costs 3").Refuse("Aria", "attack target:Orc add:Smote", "Smite")
	table.Fork().Do("Aria", "attack target:Orc add:smite", 3).Want("Aria mana 2")
	table.Fork().Do("Aria", "attack target:Orc", 12, 3).Want("asking nobody", "Aria mana 2", "Orc health 17")
	table.Do("Aria", "attack target:Orc add:smite slot:2", 12, 3, 5).Want("Aria mana 0", "Orc health 12", "says Aria adds Smite.")
}

func TestOnceARound(t *testing.T) {
	table := bout(t, []string{"ability Sneak", "ability Riposte"}).Order("Aria", state.Auto).Start("").Do("Aria", "attack target:Orc", 12, 1).Want("Orc health 16")
	table.Do("Orc", "attack target:Aria", 12, 1, 12, 1).Want("Orc health 15").Do("Aria", "attack target:Orc", 12, 1).Want("Orc health 11")
}

func TestWhatFollowsAPerformanceWaitsForItsQuestions(t *testing.T) {
	table := bout(t, []string{"spell Shield: damage=1"}, "ability Watchful").GM(actions.CreateMap{Width: 6, Height: 1})
	table.GM(actions.PlaceAt{Target: "Orc", At: "A1"}).GM(actions.PlaceAt{Target: "Aria", At: "B1"}).Start("")
	table.Do("Aria", "move to:E1", 12).Want("says Orc attacks Aria", "asking Aria", "Aria at B1")
	table.Fork().GM(actions.Adjust{Target: "Aria", Amount: "18"}).Do("Aria", "decline", 6).Want("Aria is down", "Aria at B1")
	table.Do("Aria", "shield").Want("Aria at E1", "Aria health 20", "up Orc")
}

func TestAReactionIsNotOfferedForAnActionThatCannotBeDone(t *testing.T) {
	table := rulestest.New(t, duelWith(t, reactions)).Hero("Aria", "", sword, "ability Riposte").Foe("Orc", "", "weapon Bow: damage=d6 range=9")
	table.GM(actions.CreateMap{Width: 6, Height: 1})
	table.GM(actions.PlaceAt{Target: "Orc", At: "A1"}).GM(actions.PlaceAt{Target: "Aria", At: "F1"}).Start("").Do("Aria", "wait")
	table.Fork().Do("Orc", "attack target:Aria", 12, 3).Want("asking nobody", "Aria health 17", "up Aria")
	table.GM(actions.PlaceAt{Target: "Aria", At: "B1"}).Do("Orc", "attack target:Aria", 12, 3).Want("asking Aria")
}

func TestAnAnswerThatAvoidsNothingShowsNoChance(t *testing.T) {
	game := duelWith(t, "actions: {attack: {ask: target, answers: {duck: cancel, brace: {cost: {stamina: 1}, apply: Braced, modify: {armor: 2}}}, deal: 3}}")
	rulestest.New(t, game).Hero("Aria", "").Foe("Orc", "").Start("").Do("Aria", "wait").Do("Orc", "attack target:Aria").Want("says Brace: spends 1 stamina")
}

func TestALegendaryActionFollowsAnothersTurn(t *testing.T) {
	table := bout(t, nil, "weapon Spike: damage=d4", "ability Tail").Start("")
	table.Do("Aria", "wait", 12, 4).Want("says Orc uses Tail.", "says Orc attacks Aria with Spike", "Aria health 16", "up Orc")
}

func TestAReactionCancelsACast(t *testing.T) {
	bout(t, []string{"spell Bolt: damage=5"}, "ability Counter").Start("").Do("Aria", "cast spell:Bolt target:Orc").Want("says Orc uses Counter", "Orc health 20")
}

func TestRedirectedDamageMeetsItsNewTargetsArmor(t *testing.T) {
	for _, feature := range []string{"Guard", "Decoy"} {
		table := bout(t, nil).Hero("Bram", "", "ability Plate", "ability "+feature).Order("Bram", state.Auto).Start("").Do("Aria", "wait")
		table.Do("Orc", "attack target:Aria", 12, 5).Want("says It goes to Bram instead of Aria.", "Aria health 20", "Bram health 17")
	}
}

func TestMistakesInOffersAndQuestions(t *testing.T) {
	for text, want := range map[string]string{
		"features: {X: {on: damaged, spends: reacton, heal: 1}}":                 "kind of action",
		"features: {X: {on: attempt, offer: yes, refuse: No}}":                   "only checks",
		"features: {X: {on: damaged, rider: atack, heal: 1}}":                    "attack",
		"features: {X: {on: damaged, perform: attack}}":                          "needs a target",
		"features: {X: {on: damaged, perform: move}}":                            "action to perform",
		"features: {X: {on: damaged, ask: me, choices: [a]}}":                    "needs a name",
		"features: {X: {on: damaged, ask: me, name: q, choices: a, default: b}}": "no answer “b”",
		"features: {X: {on: damaged, knock-out: me, as: dead}}":                  "no condition “dead”",
		"health: [might]": "no pool",
	} {
		if _, err := tryLoad("name: More\nextends: duel\n" + text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
