package script_test

import (
	"strings"
	"testing"

	"riposte/rules"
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
	read := map[bool]string{}
	for _, e := range table.Last.Resolution.Events {
		read[e.Secret] += e.Text
	}
	if strings.Contains(read[false], "cult") || strings.Contains(read[false], "Fang") || !strings.Contains(read[false], "Hunting something") {
		t.Errorf("the players read %q", read[false])
	}
	if !strings.Contains(read[true], "It hunts cult.It fears Fang.") {
		t.Errorf("the GM reads %q", read[true])
	}
}

func TestAReactionToASecretDeedIsTakenOnlyIfOrdersAllowItUnasked(t *testing.T) {
	table := lurker(t, "ability Sting")
	table.Fork().Start("").Want("asking nobody", "Aria health 17")
	for _, answer := range []state.Defense{state.Auto, state.Always} {
		table.Fork().GM(order("Aria", "shrug", string(answer), "")).Start("").Want("asking nobody", "Aria health 19")
	}
}

// told is what the players, and what only the GM, can read of the last step.
func told(table *rulestest.Table) (public, secret string) {
	for _, e := range table.Last.Resolution.Events {
		text := e.Text
		if e.Roll != nil {
			text = e.Roll.Label
		}
		if e.Secret {
			secret += text + "|"
		} else {
			public += text + "|"
		}
	}
	return public, secret
}

func TestAFactOfASecretCombatantIsKeptHoweverItReachesAText(t *testing.T) {
	for steps, want := range map[string]struct{ public, secret string }{
		`[let: {camp: mark.side}, note: "{camp}"]`:                                              {"", "cult|"},
		`[let: {a: mark.might}, let: {b: a + 1}, note: "{b}"]`:                                  {"", "8|"},
		`[let: {a: 1}, {add: mark.might, to: a}, note: "{a}"]`:                                  {"", "8|"},
		`[let: {a: mark.might}, set: {a: 7}, note: "{a}"]`:                                      {"7|", ""},
		`[let: {a: mark.might > 3}, note: "{if(a, 'strong', 'weak')}"]`:                         {"", "strong|"},
		`[let: {arm: mark.weapon}, note: "{arm}"]`:                                              {"", "Fang|"},
		`[let: {spy: mark}, note: "{title(spy.side)} {stat('might', spy)}"]`:                    {"", "Cult 7|"},
		`[let: {camp: "'of {mark.side}'"}, note: "{camp}"]`:                                     {"", "of cult|"},
		`{show: 1, label: "{mark.side}"}`:                                                       {"something|", ""},
		`{each: mark, show: 1, label: "{target.side}"}`:                                         {"", "cult|"},
		`[let: {n: count(everyone)}, set: {n: mark.might}, note: "{n}"]`:                        {"", "7|"},
		`{note: "{count(everyone)} here"}`:                                                      {"2 here|", ""},
		`[let: {n: count(everyone)}, note: "{n} here", {if: n = 3, note: "{me.side} is wary"}]`: {"2 here|", "party is wary|"},
	} {
		game := duelWith(t, `formulas: {mark: "first(those(everyone, it is secret))"}`+"\nactions: {hunt: {target: none, do: "+steps+"}}")
		table := rulestest.New(t, game).Hero("Aria", "")
		table.GM(actions.Add{Sheet: table.Sheet("Spy", "might=7", "weapon Fang: damage=1"), Side: "cult", Secret: true}).Foe("Imp", "").Start("").Do("Aria", "hunt")
		if public, secret := told(table); public != "Aria uses Hunt|"+want.public || secret != want.secret {
			t.Errorf("%s: the players read %q and the GM %q, want %q", steps, public, secret, want)
		}
	}
}

const wary = `
formulas: {mark: "first(those(everyone, it is secret))"}
tracker: ["{count(everyone)} here", {if: given(mark), text: "watched by {mark.side}"}]
actions:
  balk: {target: none, check: [let: {camp: mark.side}, refuse: "It smells {camp}."], note: none}
  muse:
    target: none
    do: [let: {camp: mark.side}, {ask: me, name: mood, text: "Fear {camp}?", choices: [flee, stay]}, note: "It was {camp}."]
  rage: {target: none, reveals: no, do: [{apply: "Rage {might}", to: me}, {apply: "Dread {side}", to: first(enemies)}]}
  snipe: {reveals: no, ask: target, answers: {duck: {roll: d6, against: 4, success: cancel}, brace: {cost: {stamina: 1}, cancel: }}, deal: 3}
  lob: {reveals: no, ask: target, answers: {dive: {spend: 1, pool: stamina, cancel: }}, deal: 3}
`

func watched(t *testing.T) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, duelWith(t, wary)).Hero("Aria", "").Order("Aria", state.AskFirst)
	return table.GM(actions.Add{Sheet: table.Sheet("Spy", "might=7"), Side: "cult", Secret: true}).Foe("Imp", "").Start("")
}

func spyDoes(table *rulestest.Table, line string, faces ...int) *rulestest.Table {
	by, deed := table.Act("Spy", line)
	deed.Queue = true
	return table.Apply(by, deed).Do("Aria", "wait", faces...)
}

func TestAVariableKeepsItsSecretInARefusalAndPastAQuestion(t *testing.T) {
	table := watched(t).Refuse("Aria", "balk", "It smells something.").Do("Aria", "muse")
	if got := table.State.Question.Text; got != "Fear something?" {
		t.Errorf("the question is %q", got)
	}
	if public, secret := told(table.Do("Aria", "stay")); strings.Contains(public, "cult") || secret != "It was cult.|" {
		t.Errorf("the players read %q and the GM %q", public, secret)
	}
}

func TestThePlayersTrackerIsThatOfAFightWithNobodySecret(t *testing.T) {
	table := watched(t)
	if row := table.Game.View(table.Fight).Rows[0]; row.Note != "2 here" || row.GMNote != "in truth 3 here · watched by cult" {
		t.Errorf("the players read %q and the GM %q", row.Note, row.GMNote)
	}
}

func TestAnEffectsNameMayTellOfItsBearerAlone(t *testing.T) {
	table := spyDoes(watched(t), "rage")
	if !table.HasEffect(table.Who("Spy"), "Rage 7") || !table.HasEffect(table.Who("Aria"), "Dread something") {
		t.Errorf("Spy has %v, and Aria %v", table.Who("Spy").Effects, table.Who("Aria").Effects)
	}
}

func TestAPlayerWhoCannotBeAskedAboutASecretAttackSpendsNothing(t *testing.T) {
	spyDoes(watched(t), "snipe target:Aria", 6).Want("asking nobody", "Aria stamina 3", "Aria health 20")
	spyDoes(watched(t), "snipe target:Aria", 1).Want("asking nobody", "Aria stamina 3", "Aria health 17")
	spyDoes(watched(t), "lob target:Aria").Want("asking nobody", "Aria stamina 3", "Aria health 17")
	spyDoes(watched(t).Order("Aria", state.Auto), "snipe target:Aria").Want("Aria stamina 2", "Aria health 20")
}

func TestAnEffectIsToldPlainlyIfItsOwnTextNamesASecretOne(t *testing.T) {
	game := duelWith(t, `formulas: {mark: "first(those(everyone, it is secret))"}
actions: {pray: {target: none, do: [{apply: Ward, to: me, text: "{mark} wards {me}."}, {remove: Ward, from: me, text: "{mark} relents."}]}}`)
	table := rulestest.New(t, game).Hero("Aria", "")
	table.GM(actions.Add{Sheet: table.Sheet("Spy", ""), Secret: true}).Foe("Imp", "").Start("").Do("Aria", "pray")
	if public, _ := told(table); public != "Aria uses Pray|Aria has Ward.|Ward ends on Aria.|" {
		t.Errorf("the players read %q", public)
	}
}

// spiedOn is Aria's turn in a game with the action hunt, with a secret Spy or without.
func spiedOn(t *testing.T, game *rules.System, spy bool) *rulestest.Table {
	t.Helper()
	table := rulestest.New(t, game).Hero("Aria", "")
	if spy {
		table.GM(actions.Add{Sheet: table.Sheet("Spy", "might=7"), Side: "cult", Secret: true})
	}
	return table.Foe("Imp", "").Start("")
}

const counting = `
formulas: {crowded: count(everyone) > 2}
counters: {seen: number, mood: word, doom: {shared: yes}}
tracker: ["{seen} {mood} {doom}"]
`

func TestStepsThatDoNothingInSightTellNothingOfASecretCombatant(t *testing.T) {
	for _, more := range []string{
		`do: {if: crowded, note: Wary.}}}`,
		`do: {if: crowded, note: Wary., else: {note: "Calm, with {count(everyone)}."}}}}`,
		`do: {if: not crowded, note: Calm.}}}`,
		`do: [{if: not crowded, stop: }, note: Wary.]}}`,
		`do: [{if: crowded, note: Wary., stop: }, set: {seen: 4}, note: "Calm, {seen}."]}}`,
		`do: [{do: [{if: not crowded, then: [note: Calm., stop]}, note: Wary.]}, note: Done.]}}`,
		`do: {if: crowded, roll: 3, against: 2, as: listen, success: {note: A sound.}}}}`,
		`do: [let: {n: 0}, {if: crowded, set: {n: 5}}, {add: 1, to: n}, note: "{n + 1}"]}}`,
		`do: [let: {n: 0}, {each: everyone, add: 1 + target.might, to: n}, note: "{n}"]}}`,
		`do: [let: {word: "'calm'"}, {if: crowded, set: {word: "'wary'"}}, note: "{word}"]}}`,
		`do: [set: {seen: count(everyone)}, {add: 1, to: seen}, note: "{seen}", {if: seen > 3, note: Wary.}]}}`,
		`do: {each: everyone, add: 1, to: seen}}}`,
		`do: {if: crowded, set: {mood: "'wary'"}, else: {set: {mood: "'calm'", seen: 2}}}}}`,
		`note: "{doom}"}}` + "\nfeatures: {Doom: {for: everyone, on: round-start, add: 1, to: doom}}",
		`note: Done.}}` + "\nfeatures: {Sense: {for: heroes, on: after-action, once: round, if: crowded, note: Wary.}}",
		`note: Done.}}` + "\nfeatures: {Sense: {for: heroes, on: after-action, cost: {stamina: 1}, if: crowded, note: Wary.}}",
		`require: {not crowded: Too many.}, note: Done.}}`,
		`check: {each: everyone, if: target.might > 5, refuse: Too strong.}, note: Done.}}`,
		`do: [{if: crowded, refuse: Too many.}, note: Done.]}}`,
	} {
		game := duelWith(t, counting+"actions: {hunt: {target: none, "+more)
		read := func(spy bool) string {
			table := spiedOn(t, game, spy).Do("Aria", "hunt").Want("asking nobody")
			public, _ := told(table)
			return public + table.Game.View(table.Fight).Rows[0].Note
		}
		if got, want := read(true), read(false); got != want {
			t.Errorf("%s: the players read %q, and with nobody secret %q", more, got, want)
		}
	}
}

func TestWhatASecretCombatantBringsAboutInSightIsTold(t *testing.T) {
	game := duelWith(t, counting+`actions: {hunt: {target: none, do: [set: {seen: count(everyone)}, {if: seen > 2, note: Panic., hurt: 2, to: me}]}}`)
	table := spiedOn(t, game, true).Do("Aria", "hunt").Want("Aria health 18")
	if public, _ := told(table); !strings.Contains(public, "Panic.") {
		t.Errorf("the players read %q", public)
	}
	if row := table.Game.View(table.Fight).Rows[0]; row.Note != "2  0" || row.GMNote != "in truth 3  0" {
		t.Errorf("the players read %q and the GM %q", row.Note, row.GMNote)
	}
	table.GM(actions.Add{Sheet: table.Sheet("Mole", ""), Secret: true}).GM(actions.Reveal{Target: "Spy"})
	if row := table.Game.View(table.Fight).Rows[0]; row.Note != "3  0" {
		t.Errorf("once it is revealed, the players read %q", row.Note)
	}
}
