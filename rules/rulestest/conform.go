package rulestest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
	"riposte/rules/dice"
)

// Conform holds a game to its contract with the engine, in seeded random fights of its built-in characters.
func Conform(t *testing.T, sys *rules.System) {
	t.Helper()
	if len(sys.Heroes) == 0 || len(sys.Foes) == 0 {
		t.Fatal("the game needs a built-in hero and a built-in foe")
	}
	checkSeams(t, sys.NewGame())
	for name, check := range map[string]func(*randomFight){
		"legal actions are the accepted ones":   (*randomFight).checkLegalActions,
		"its state outlives a restart":          (*randomFight).checkRestart,
		"a quiet run is the same fight":         (*randomFight).checkQuietRun,
		"anyone may fall, leave or come":        (*randomFight).checkComingAndGoing,
		"a secret combatant is never named":     (*randomFight).checkSecrets,
		"a round takes one declaration of each": (*randomFight).checkTogether,
	} {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				t.Parallel()
				check(newRandomFight(t, sys, seed))
			})
		}
	}
}

// checkSeams catches a method that is named for an optional seam but has another signature, which the engine would never call.
func checkSeams(t *testing.T, game rules.Game) {
	t.Helper()
	own := reflect.TypeOf(game)
	for _, seam := range []reflect.Type{reflect.TypeFor[rules.Checker](), reflect.TypeFor[rules.Cloner](), reflect.TypeFor[rules.Hooks](),
		reflect.TypeFor[rules.Wounds](), reflect.TypeFor[rules.Imposer](), reflect.TypeFor[rules.Saver](), reflect.TypeFor[rules.Targeting](),
		reflect.TypeFor[rules.Adviser](), reflect.TypeFor[rules.Appraiser](), reflect.TypeFor[rules.Importer]()} {
		for method := range seam.Methods() {
			if _, named := own.MethodByName(method.Name); named && !own.Implements(seam) {
				t.Fatalf("the game has a method %s, but does not implement %v; check the signatures", method.Name, seam)
			}
		}
	}
}

// conformSteps is how many actions each check plays.
const conformSteps = 40

type randomFight struct {
	*Table
	random *rand.Rand
	dice   dice.Source
}

// newRandomFight seats up to four heroes against three foes, on a map if the seed is odd and the game has moves.
func newRandomFight(t *testing.T, sys *rules.System, seed uint64) *randomFight {
	f := &randomFight{Table: New(t, sys), random: rand.New(rand.NewPCG(seed, 1)), dice: dice.Seeded(seed)}
	sheets := sys.BuiltIns()
	for _, hero := range sheets[:min(len(sys.Heroes), 4)] {
		f.apply(rules.UserID(hero.Name), rules.Join{Sheet: hero})
	}
	for range 3 {
		f.apply(GM, rules.Add{Sheet: f.foe()})
	}
	if seed%2 == 1 && sys.Verb(rules.Move) != nil {
		for _, a := range []rules.Action{rules.CreateMap{Width: 6, Height: 4}, rules.Paint{Cells: "C2", Terrain: "wall"},
			rules.Paint{Cells: "D3", Terrain: "rough"}, rules.PlaceAt{Target: "party", At: "B1:B4"}, rules.PlaceAt{Target: "foes", At: "D1:E4"}} {
			f.apply(GM, a)
		}
	}
	f.apply(GM, rules.Start{})
	return f
}

func pick[T any](f *randomFight, list []T) T { return list[f.random.IntN(len(list))] }

func (f *randomFight) foe() rules.Sheet { return pick(f, f.System.BuiltIns()[len(f.System.Heroes):]) }

// apply resolves an action that must succeed, and draws all that a table would see of it.
func (f *randomFight) apply(by rules.UserID, a rules.Action) {
	f.t.Helper()
	moment, awaited := f.Moment(), f.Awaited()
	if err := f.Try(by, a, f.dice); err != nil {
		f.t.Fatalf("%+v is refused: %v\n%s", a, err, Plain(f.Status(f.Viewer(GM))))
	}
	f.Text()
	f.Tracker()
	now := f.Awaited()
	if len(now) == 0 && !f.Decided() && f.State.Started {
		f.t.Fatalf("nobody is up after %+v:\n%s", a, f.Text())
	}
	passed := len(awaited) > 0 && len(now) > 0 && !slices.ContainsFunc(now, func(c *rules.Combatant) bool { return c.Side == awaited[0].Side })
	if passed && f.Moment() == moment && !f.Declaring() {
		f.t.Fatalf("the turn has passed to the other side after %+v, and old buttons still work", a)
	}
}

// choose picks someone who is waited for, and one of their legal actions: any verb as often as another, but attacks more.
func (f *randomFight) choose() (*rules.Combatant, rules.Choice) {
	c := pick(f, f.Awaited())
	legal := f.Legal(c)
	if !slices.ContainsFunc(legal, func(choice rules.Choice) bool { return choice.Verb == rules.Wait || choice.Verb == rules.TakeHit }) {
		f.t.Fatalf("%s is waited for, and can neither wait nor take the hit: %+v", c, legal)
	}
	verbs := []rules.VerbName{}
	for _, choice := range legal {
		if !slices.Contains(verbs, choice.Verb) {
			if verbs = append(verbs, choice.Verb); choice.Verb == rules.Attack {
				verbs = append(verbs, rules.Attack, rules.Attack, rules.Attack)
			}
		}
	}
	verb := pick(f, verbs)
	return c, pick(f, slices.DeleteFunc(legal, func(choice rules.Choice) bool { return choice.Verb != verb }))
}

// play takes random legal actions until the fight is decided, calling before ahead of each.
func (f *randomFight) play(before func(step int)) {
	for step := 0; step < conformSteps && !f.Decided(); step++ {
		if before(step); !f.Decided() {
			c, choice := f.choose()
			f.apply(f.Controller(c), f.Fight.Act(c, choice))
		}
	}
}

// checkRestart plays each action on the state as the last one left it, twice, and on the same read back from JSON.
func (f *randomFight) checkRestart() {
	f.play(func(step int) {
		c, choice := f.choose()
		var results []string
		for _, e := range []*rules.Encounter{f.Last.Encounter, f.Last.Encounter, f.Encounter} {
			out, err := f.System.Resolve(e, f.Controller(c), f.Fight.Act(c, choice), dice.Seeded(uint64(step)), f.Now)
			f.must(err)
			results = append(results, Save(f.t, out.Encounter))
		}
		if diff := cmp.Diff(results[0], results[1]); diff != "" {
			f.t.Fatalf("%+v gives another result the second time; does Clone share something?\n%s", choice, diff)
		} else if diff := cmp.Diff(results[0], results[2]); diff != "" {
			f.t.Fatalf("%+v gives another result after a restart; is all of the state in its JSON?\n%s", choice, diff)
		}
	})
}

func (f *randomFight) checkQuietRun() {
	f.apply(GM, rules.SetOrders{As: "party, foes", Defense: rules.Auto})
	f.dice = dice.Seeded(7)
	run, err := f.Quiet(dice.Seeded(7))
	f.must(err)
	for step := 0; step < 2*conformSteps && !f.Decided() && f.State.Question == nil; step++ {
		c, choice := f.choose()
		f.apply(f.Controller(c), f.Fight.Act(c, choice))
		f.must(run.Play(run.Combatant(c.ID), choice))
		want, _ := f.Export()
		if got, _ := run.Export(); string(got) != string(want) {
			f.t.Fatalf("after %+v a quiet run differs; does a rule read an event, or a Sum's terms?\n%s", choice, cmp.Diff(string(want), string(got)))
		}
	}
}

func (f *randomFight) checkComingAndGoing() {
	pools := f.System.Pools()
	vital := string(pools[slices.IndexFunc(pools, func(pool rules.Field) bool { return pool.Vital })].Name)
	f.play(func(int) {
		// Whoever is waited for matters most, as the game is in the middle of something with them.
		c := pick(f, slices.Concat(f.Awaited(), f.Awaited(), f.State.Combatants))
		rulings := []rules.Action{
			rules.Adjust{Target: c.Name, Amount: "1000", Pool: vital},
			rules.Adjust{Target: pick(f, f.State.Combatants).Name, Amount: "1", Pool: vital, Heal: true},
			rules.Remove{Target: c.Name},
			rules.Add{Sheet: f.foe(), Side: string(c.Side)},
			rules.Add{Sheet: f.foe(), Side: string(c.Side)},
			rules.NextRound{},
			rules.SkipTurn{},
		}
		if a := pick(f, rulings); f.Allows(GM, a) {
			f.apply(GM, a)
		}
	})
}

func (f *randomFight) checkSecrets() {
	const name = "Zqx"
	f.apply(GM, rules.Add{Sheet: f.foe(), Name: name, Secret: true})
	id := f.Who(name).ID
	f.play(func(int) {
		seen := Plain(f.Tracker())
		if f.Last.Resolution != nil {
			seen += f.Text()
		}
		if c := f.Combatant(id); c != nil && c.Secret && strings.Contains(seen, name) {
			f.t.Fatalf("players can read the name of a secret combatant; pass combatants, not their names:\n%s", seen)
		}
	})
}

func (f *randomFight) checkTogether() {
	f.apply(GM, rules.SetRule{Name: "pace", Value: "together"})
	for range 3 {
		round := f.State.Round
		for _, id := range rules.IDs(f.Awaited()) {
			c := f.Combatant(id)
			choice := rules.Choice{Verb: rules.Wait}
			if attacks := f.LegalFor(c, rules.Attack); attacks != nil {
				choice = pick(f, attacks)
			}
			f.apply(f.Controller(c), f.Fight.Act(c, choice))
		}
		if f.State.Round == round {
			f.t.Fatalf("everyone has declared, and round %d goes on:\n%s", round, f.Text())
		} else if f.Decided() {
			return
		}
	}
}
