package simulate

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/rules/forecast"
	"riposte/rules/games"
)

// In this game the Knight strikes first, for 3, and the Rat for 2. Each has 10 health.
const plain = `
name: Plain
stats: {might: 3}
pools: {health: 10, breath: 9}
turns: {order: initiative, roll: 100 * might + 1d20}
actions:
  attack: {target: one, cost: {breath: 1}, deal: might}
heroes: {Knight: {stats: might=3}}
foes: {Rat: {stats: might=2}}
`

var files = map[string]string{
	"plain.yaml":   plain,
	"renamed.yaml": strings.Replace(plain, "Plain", "Other", 1),
	"sharp.yaml":   "name: Sharp\nextends: plain\nfeatures: {Edge: {for: foes, on: deal-damage, add: 3}}",
	"blunt.yaml":   "name: Blunt\nextends: plain\nactions: {attack: {deal: 0}}",
	"harm.yaml":    "name: Harm\nstats: {harm: 0}\npools: {luck: 1}\ndown: harm >= 7\nactions: {attack: {set: {target.harm: 7}}}\nheroes: {A: {stats: harm=0}}\nfoes: {B: {stats: harm=0}}\nturns: {order: fixed}",
	"bare.yaml":    "name: Bare\npools: {health: 5}",
	"broken.yaml":  plain + "nonsense: 1",
	"party.csv":    "name,might\nAria,5\n",
	"party.json":   `{"system": "plain", "characters": [{"name": "Aria", "stats": {"might": 5}}]}`,
	"callers.json": `[{"name": "Caller", "stats": {"hp": 999}, "entries": [{"kind": "spell", "name": "Call", "stats": {"summon": "Hound", "uses": 1}}], "tactics": "cast Call; wait"},
		{"name": "Hound", "stats": {"hp": 999}, "entries": [{"kind": "weapon", "name": "Bite", "stats": {"damage": "9d6"}}]}]`,
	"scenes.json": `{"format": 1, "system": "plain", "scenes": [{"name": "Cellar", "combatants": [{"character": "Rat"}]},
		{"name": "Joust", "combatants": [{"character": "Rat"}, {"character": "Knight", "name": "Squire", "side": "party"}]}]}`,
}

type output struct{ out, notes, progress strings.Builder }

func simulate(ctx context.Context, t *testing.T, args ...string) (*output, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	o := new(output)
	args = slices.Concat([]string{"--fights", "20"}, args)
	return o, Run(ctx, Config{Systems: games.All(), Args: args, Out: &o.out, Notes: &o.notes, Progress: &o.progress})
}

func printed(t *testing.T, line string, more ...string) string {
	t.Helper()
	o, err := simulate(t.Context(), t, append(strings.Fields(line), more...)...)
	if err != nil {
		t.Fatalf("%s: %v\n%s", line, err, &o.notes)
	}
	return o.out.String()
}

func decoded[T any](t *testing.T, line string, more ...string) (file T) {
	t.Helper()
	if err := json.Unmarshal([]byte(printed(t, "--json "+line, more...)), &file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestHarmThatAnActionRaisesIsDamage(t *testing.T) {
	if out := printed(t, "--system harm.yaml --foe B A"); strings.Count(out, " 7.0") != 2 {
		t.Errorf("one deals 7, and the other takes it:\n%s", out)
	}
}

func TestTheTableIsAsOnPaper(t *testing.T) {
	const want = `The fight in plain.yaml: An easy fight for party.

side     wins  margin
foes     0.0%  ±8.1%
party  100.0%  ±8.1%

Rounds: 4.0 on average, and usually 4.

in a fight  side    falls   deals   takes  spends
Rat         foes   100.0%     6.0    12.0
Knight      party    0.0%    12.0     6.0  breath 4 of 9

From 20 fights, with everyone on tactics. Real players do better than tactics.
`
	if got := printed(t, "--system plain.yaml --foe Rat"); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAFightIsLaidOutFromFiles(t *testing.T) {
	for line, want := range map[string]struct {
		who          string
		dealt, taken float64
	}{
		"--foe Rat party.csv":                   {"Aria", 10, 2},
		"party.json --scene scenes.json#cellar": {"Aria", 10, 2},
		"--scene scenes.json#Joust":             {"Squire", 12, 6},
		"--foe party.csv":                       {"Knight", 3, 10},
		"--system sharp.yaml --foe Rat":         {"Knight", 6, 10},
	} {
		file := decoded[forecast.File](t, "--system plain.yaml "+line)
		if got := file.Damage[want.who]; got.Dealt != want.dealt || got.Taken != want.taken || len(file.Damage) != 2 {
			t.Errorf("%s: %+v", line, file.Damage)
		}
	}
}

func TestASheetThatIsSummonedWaitsForThat(t *testing.T) {
	file := decoded[forecast.File](t, "callers.json --foe Goblin")
	if summons := file.Damage["Caller"].Summons; len(file.Damage) != 2 || summons == nil || summons.Dealt != file.Damage["Goblin"].Taken || summons.Dealt == 0 {
		t.Errorf("%+v", file.Damage)
	}
}

func TestEveryGameHasAFightByDefaultThatItsSeedSettles(t *testing.T) {
	for _, sys := range games.All() {
		line := "--fights 5 --system " + string(sys.ID)
		if table := printed(t, line); !strings.HasPrefix(table, "Skirmish") || table != printed(t, line) || table == printed(t, line+" --seed 2") {
			t.Errorf("%s:\n%s", sys.ID, table)
		}
	}
}

func TestReadyHeroesAndTwinsJoin(t *testing.T) {
	file := decoded[forecast.File](t, "--system 5e --fights 3 --scene Patrol Rogue Rogue", "Wizard 5")
	for _, name := range []string{"Rogue", "Rogue 2", "Wizard 5"} {
		if _, ok := file.Falls[name]; !ok {
			t.Errorf("%s is not among %v", name, file.Falls)
		}
	}
}

// With its Edge the Rat deals 5, and fells the Knight in round 2. Wilson's margin for 20 of 20 is 0.0806, and two make 0.114.
func TestTwoVersionsStandSideBySide(t *testing.T) {
	const line = "--system plain.yaml --against sharp.yaml --foe Rat"
	table := strings.Join(strings.Fields(printed(t, line)), " ")
	for _, want := range []string{"plain.yaml sharp.yaml change margin", "party 100.0% 0.0% -100.0% ±11.4% *", "rounds 4.00 2.00 -2.00 ±0.00 *",
		"dealt Rat 6.00 10.00 +4.00", "spent Knight: breath 4.00 2.00 -2.00", "A hopeless fight"} {
		if !strings.Contains(table, want) {
			t.Errorf("want %q in %s", want, table)
		}
	}
	file := decoded[comparison](t, line)
	if d := file.Differences[0]; d.Who != "foes" || d.Change != 1 || !d.Exceeds || math.Abs(d.Margin-0.114) > 0.001 || file.Second.Game != "sharp.yaml" || file.First.Wins["party"] != 1 {
		t.Errorf("%+v", file)
	}
}

func TestAStalemateIsNoShorterFight(t *testing.T) {
	if table := printed(t, "--system plain.yaml --against blunt.yaml --foe Rat"); strings.Contains(table, "rounds") || !strings.Contains(table, "undecided") {
		t.Error(table)
	}
}

func TestTheSameRulesPlayTheSameFights(t *testing.T) {
	for _, line := range []string{"--system xel --against xel", "--system plain.yaml --against renamed.yaml --scene scenes.json#Cellar party.json"} {
		all := decoded[comparison](t, line).Differences
		if len(all) == 0 || slices.ContainsFunc(all, func(d difference) bool { return d.Change != 0 || d.Exceeds }) {
			t.Errorf("%s: %+v", line, all)
		}
	}
}

func TestProgressStaysOutOfTheAnswer(t *testing.T) {
	o, err := simulate(t.Context(), t, "--against", "tar", "--json")
	if err != nil || !strings.Contains(o.progress.String(), "/40") || !json.Valid([]byte(o.out.String())) {
		t.Errorf("%v: %q", err, &o.progress)
	}
}

func TestAnInterruptionPrintsNoFigures(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if o, err := simulate(ctx, t); err == nil || !strings.Contains(err.Error(), "stopped after 0 fights") || o.out.Len() > 0 {
		t.Errorf("%v: %s", err, &o.out)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for line, want := range map[string]string{
		"--system chess":                          "There is no game “chess”",
		"--system broken.yaml":                    "nonsense",
		"--against gone.yaml":                     "gone.yaml",
		"--against xel --against 5e":              "takes one",
		"--against xel":                           "in xel: There is no built-in character “Fighter”",
		"--scene Moon":                            "Skirmish, Patrol",
		"--scene gone.json":                       "no file gone.json",
		"--scene scenes.json":                     "is for the game “plain”",
		"--system plain.yaml --scene scenes.json": "several scenes: Cellar, Joust",
		"--system plain.yaml":                     "nobody to fight",
		"--system 5e Bard":                        "needs a level",
		"--fights 0":                              "from 1 to 100,000",
		"--fights 200,000":                        "from 1 to 100,000",
		"--system 5e --foe Torll":                 "Did you mean Troll?",
		"--system bare.yaml":                      "bare.yaml:\nLine 1: The game needs an action called attack",
		"--fights many":                           "-fights",
		"--ambush wolves":                         "no side",
		"gone.csv":                                "no file gone.csv",
		"Nobody":                                  "no built-in character “Nobody”",
	} {
		o, err := simulate(t.Context(), t, strings.Fields(line)...)
		if err == nil || !strings.Contains(o.notes.String()+err.Error(), want) || o.out.Len() > 0 {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}
