// Package rulestest seats a table for testing a game's rules: scripted dice, short commands, and a save and
// Reload after every action.
package rulestest

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	fastjson "github.com/goccy/go-json"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// GM is the member who runs every test fight. A hero's player has the hero's name.
const GM state.UserID = "gm"

// A Table is one fight under test.
type Table struct {
	*rules.Fight
	Last *play.Outcome
	Log  []*state.Resolution
	Now  time.Time

	t      testing.TB
	states []state.State // as each resolution of the log left it
}

// New opens a fight.
func New(t testing.TB, sys *rules.System) *Table {
	t.Helper()
	table := &Table{t: t, Now: time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)}
	out, err := scene.Open(sys, scene.Setup{ID: 1}, GM, table.Now)
	table.must(err)
	table.keep(out)
	return table
}

// Fork returns a table that goes on from here by itself.
func (t *Table) Fork() *Table {
	fork := *t
	return &fork
}

func (t *Table) must(err error) {
	t.t.Helper()
	if err != nil {
		t.t.Fatal(err)
	}
}

func (t *Table) keep(out *play.Outcome) {
	t.t.Helper()
	f, err := out.System.Read(Reload(t.t, out.Encounter))
	t.must(err)
	t.goOn(f, out)
}

func (t *Table) goOn(f *rules.Fight, out *play.Outcome) {
	t.Fight, t.Last = f, out
	if out.Resolution != nil { // forks share these lists
		t.Log, t.states = append(slices.Clip(t.Log), out.Resolution), append(slices.Clip(t.states), t.State)
	}
}

type saved struct {
	Encounter *state.Encounter
	State     state.State
}

// Save writes a whole encounter as JSON.
func Save(t testing.TB, e *state.Encounter) string {
	t.Helper()
	raw, err := fastjson.Marshal(saved{e, e.State}) // as the store does
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

// Reload is an encounter after a trip through JSON.
func Reload(t testing.TB, e *state.Encounter) *state.Encounter {
	t.Helper()
	var back saved
	if err := json.Unmarshal([]byte(Save(t, e)), &back); err != nil {
		t.Fatal(err)
	}
	back.State.Game = append(back.State.Game, ' ') // or the engine would know it, and not decode it
	back.Encounter.State = back.State
	return back.Encounter
}

// Script is a dice.Source that gives set faces, and fails the test if they run out or do not fit.
type Script struct {
	T     testing.TB
	Faces []int
}

// Roll gives the next face.
func (s *Script) Roll(sides int) dice.Die {
	s.T.Helper()
	if len(s.Faces) == 0 || s.Faces[0] > sides {
		s.T.Fatalf("a d%d is rolled, and the script has %v left", sides, s.Faces)
	}
	face := s.Faces[0]
	s.Faces = s.Faces[1:]
	return dice.Die{Face: face}
}

// Try resolves an action with any dice, and keeps the result unless it is refused.
func (t *Table) Try(by state.UserID, a play.Action, src dice.Source) error {
	t.t.Helper()
	before, was := t.Encounter, Save(t.t, t.Encounter)
	out, err := play.Resolve(t.System, before, by, a, src, t.Now)
	if Save(t.t, before) != was {
		t.t.Fatalf("%+v wrote to the encounter that it was given", a)
	}
	if err == nil {
		t.keep(out)
	}
	return err
}

// SetUp is Try for an action that only lays a fight out and must succeed. It leaves the Reload to the next one.
func (t *Table) SetUp(by state.UserID, a play.Action, src dice.Source) {
	t.t.Helper()
	out, err := play.Resolve(t.System, t.Encounter, by, a, src, t.Now)
	t.must(err)
	t.goOn(out.Fight, out)
}

// Apply resolves an action that must succeed, and must roll exactly these dice.
func (t *Table) Apply(by state.UserID, a play.Action, faces ...int) *Table {
	t.t.Helper()
	script := &Script{T: t.t, Faces: faces}
	if err := t.Try(by, a, script); err != nil {
		t.t.Fatalf("%+v: %v", a, err)
	} else if len(script.Faces) > 0 {
		t.t.Fatalf("%+v left the dice %v unrolled:\n%s", a, script.Faces, t.Text())
	}
	return t
}

// Deny checks that an action is refused, in words that contain want.
func (t *Table) Deny(by state.UserID, a play.Action, want string) *Table {
	t.t.Helper()
	var refusal *refusal.Refusal
	if err := t.Try(by, a, dice.Seeded(1)); !errors.As(err, &refusal) || !strings.Contains(err.Error(), want) {
		t.t.Fatalf("%+v: got %v, want a refusal that says %q", a, err, want)
	}
	return t
}

// Sheet builds a sheet from stats and lines such as "weapon Axe: damage=1d8".
func (t *Table) Sheet(name, stats string, entries ...string) sheet.Sheet {
	t.t.Helper()
	sheet, _, err := t.System.Build(sheet.Character{Name: name, Stats: stats, Entries: strings.Join(entries, "\n")}, dice.Seeded(1))
	t.must(err)
	return sheet
}

// Hero joins a player's character to the party, before the start.
func (t *Table) Hero(name, stats string, entries ...string) *Table {
	t.t.Helper()
	return t.Apply(state.UserID(name), actions.Join{Sheet: t.Sheet(name, stats, entries...), Own: true})
}

// Foe adds one of the GM's combatants.
func (t *Table) Foe(name, stats string, entries ...string) *Table {
	t.t.Helper()
	return t.Apply(GM, actions.Add{Sheet: t.Sheet(name, stats, entries...)})
}

// GM applies an action of the GM's.
func (t *Table) GM(a play.Action, faces ...int) *Table {
	t.t.Helper()
	return t.Apply(GM, a, faces...)
}

// Start starts the fight.
func (t *Table) Start(ambush string, faces ...int) *Table {
	t.t.Helper()
	return t.GM(play.Start{Ambush: ambush}, faces...)
}

// Set switches a rule.
func (t *Table) Set(rule, value string) *Table {
	t.t.Helper()
	return t.GM(play.SetRule{Name: rule, Value: value})
}

// Order gives a combatant a standing order against every attack.
func (t *Table) Order(name string, defense state.Defense) *Table {
	t.t.Helper()
	return t.GM(actions.SetOrders{As: name, Defense: defense})
}

var option = regexp.MustCompile(`([\w-]+):(?:"([^"]*)"|(\S+))`)

// Act reads a line such as `attack target:"Orc 2" mode:full`, and says who would type it. A verb of the GM's has no actor.
func (t *Table) Act(actor, line string) (state.UserID, play.TypedDeed) {
	verb, _, _ := strings.Cut(line, " ")
	by, act := GM, play.TypedDeed{Verb: state.VerbName(verb), As: actor, Args: state.Args{}}
	for _, m := range option.FindAllStringSubmatch(line, -1) {
		switch value := m[2] + m[3]; m[1] {
		case "say":
			act.Say = value
		case "queue":
			act.Queue = true
		case "repeat":
			act.Repeat = true
		default:
			act.Args[state.ParamName(m[1])] = value
		}
	}
	if i := slices.IndexFunc(t.State.Combatants, func(c *state.Combatant) bool { return c.Name == actor }); i >= 0 && !act.Args.Flag(rules.Force) {
		by = t.Controller(t.State.Combatants[i])
	}
	return by, act
}

// Do has a combatant do something that must succeed, and must roll exactly these dice.
func (t *Table) Do(actor, line string, faces ...int) *Table {
	t.t.Helper()
	by, act := t.Act(actor, line)
	return t.Apply(by, act, faces...)
}

// Refuse checks that a combatant's deed is refused, in words that contain want.
func (t *Table) Refuse(actor, line, want string) *Table {
	t.t.Helper()
	by, act := t.Act(actor, line)
	return t.Deny(by, act, want)
}
