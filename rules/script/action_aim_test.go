package script_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"riposte/rules/actions"
	"riposte/rules/internal/enginetest"
	"riposte/rules/rulestest"
	"riposte/rules/state"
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

// blastField has Aria at A1 and Bo at A3, who declare, and an Orc at E2 that only waits.
func blastField(t *testing.T, more string) *rulestest.Table {
	file := strings.Replace(grenade, "  leap:", "  "+more+"\n  leap:", 1) + "features: {Flames: {on: start, hurt: 2, to: me}}"
	table := rulestest.New(t, duelWith(t, file)).Hero("Aria", "").Hero("Bo", "").Foe("Orc", "")
	table.GM(actions.CreateMap{Width: 9, Height: 3}).GM(actions.PlaceAt{Target: "Aria,Bo,Orc", At: "A1,A3,E2"})
	return table.GM(actions.SetTactics{As: "Orc", Rules: "wait", Auto: new(true)}).Set("pace", "together").Start("")
}

func TestAnActionsOwnAreaCatchesNoFriendWhomItDidNotWhenDeclared(t *testing.T) {
	boBesideOrc := actions.PlaceAt{Target: "Bo", At: "D2"}
	table := blastField(t, `smite: {target: square, range: 5, each: "within(1, area)", if: target is enemy, deal: 6}`)
	for _, aim := range []string{"lob at:E2", "lob target:Orc"} {
		table.Fork().Do("Aria", aim).GM(boBesideOrc).Do("Bo", "wait").Want("says to spare Bo", "Orc health 14", "Bo health 20")
		table.Fork().GM(boBesideOrc).Do("Aria", aim).Do("Bo", "wait").Want("Orc health 14", "Bo health 14")
	}
	table.Do("Aria", "smite at:E2").GM(boBesideOrc).Do("Bo", "wait").Want("says Smite at E2", "Orc health 14", "Bo health 20")

	table = blastField(t, "ignite: {target: square, range: 5, place: Flames, radius: 1}")
	table.Do("Aria", "ignite at:E2").GM(boBesideOrc).Do("Bo", "wait").Want("says to spare Bo", "Orc health 18", "Bo health 20")

	table = blastField(t, `scorch: {target: square, range: 5, each: "within(1, area)", apply: Flames}`)
	table.Do("Aria", "scorch at:E2").GM(boBesideOrc).Do("Bo", "wait").Want("says to spare Bo", "Orc health 18", "Bo health 20")

	table = blastField(t, "stomp: {each: within(1), deal: 9}").GM(actions.PlaceAt{Target: "Aria", At: "D1"}).GM(actions.SetTactics{As: "Aria", Rules: "wait"})
	table.Fork().Do("Aria", "stomp").Do("Bo", "wait").Want("says Aria uses Stomp\n", "Orc health 11")
	table.Do("Aria", "stomp").GM(boBesideOrc).Do("Bo", "wait").Want("says it would now catch Bo", "Bo health 20")
}

func TestHarmFromASecretOneIsNeverSilent(t *testing.T) {
	table := blastField(t, `hex: {target: square, range: 9, reveals: no, each: "within(1, area)", deal: 6}`)
	table.GM(actions.Add{Sheet: table.Sheet("Lurker", ""), Secret: true, At: "C1"}).Do("Aria", "wait").Do("Bo", "wait")
	table.Fork().Do("Lurker", "lob at:A1").Do("Aria", "wait").Do("Bo", "wait").Want("says Lurker appears", "Aria health 14")
	table.Do("Lurker", "hex at:A1").Do("Aria", "wait").Do("Bo", "wait").Want("Aria health 14")
	seen := table.Public().Events(table.Last.Resolution)
	if !slices.ContainsFunc(seen, func(e state.Event) bool { return e.Pool != nil && e.Pool.Who == "Aria" && e.Pool.Amount == -6 }) {
		t.Error("the table is not told of Aria's wound")
	}
	if told, _ := json.Marshal(seen); strings.Contains(string(told), "Lurker") {
		t.Errorf("the table is told %s", told)
	}
}

func TestAnEffectFromASecretOneIsNeverSilent(t *testing.T) {
	for _, more := range []string{"", ", rounds: 2", `, text: "{me} sets {target} alight."`} {
		table := blastField(t, `hex: {target: square, range: 9, reveals: no, each: "within(1, area)", apply: Flames`+more+`}`)
		table.GM(actions.Add{Sheet: table.Sheet("Lurker", ""), Secret: true, At: "C1"}).Do("Aria", "wait").Do("Bo", "wait")
		table.Do("Lurker", "hex at:A1").Do("Aria", "wait").Do("Bo", "wait")
		told, _ := json.Marshal(table.Public().Events(table.Last.Resolution))
		if !strings.Contains(string(told), "Aria has Flames") || strings.Contains(string(told), "Lurker") {
			t.Errorf("with %q the table is told %s", more, told)
		}
	}
}

func TestDefaultTacticsKeepAnActionsOwnAreaOffFriends(t *testing.T) {
	table := rulestest.New(t, duelWith(t, strings.Replace(grenade, "deal: 6", "deal: 15", 1))).Hero("Aria", "").Hero("Bo", "").Foe("Orc", "").Foe("Imp", "")
	table.GM(actions.CreateMap{Width: 9, Height: 3}).GM(actions.PlaceAt{Target: "Aria,Bo,Orc,Imp", At: "A1,B1,E1,I3"}).Start("").Do("Aria", "wait").Do("Bo", "wait")
	auto := actions.SetTactics{As: "Orc", Auto: new(true)}
	table.Fork().GM(auto).Want("says Orc uses Lob", "Aria health 5")
	table.GM(actions.PlaceAt{Target: "Imp", At: "A2"}).GM(auto).Want("Imp health 20", "Orc health 20")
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

func TestTheLossOfAnEffectByASecretOneIsNeverSilent(t *testing.T) {
	for _, removal := range []string{"remove: Ward", "remove: all"} {
		table := blastField(t, `hex: {target: square, range: 9, reveals: no, each: "within(1, area)", `+removal+`, text: "{me} strips {target}."}`)
		table.GM(actions.Add{Sheet: table.Sheet("Lurker", ""), Secret: true, At: "C1"}).GM(enginetest.Effect("Aria", "Ward", "", 9)).Do("Aria", "wait").Do("Bo", "wait")
		table.Do("Lurker", "hex at:A1").Do("Aria", "wait").Do("Bo", "wait")
		if public, _ := told(table); strings.Count(public, "Ward ends on Aria") != 1 || strings.Contains(public, "Lurker") {
			t.Errorf("with %q the table is told %s", removal, public)
		}
	}
}
