package rulestest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/lists"
	"riposte/rules/play"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// Conform holds a game to its contract with the engine, in seeded random fights of its built-in characters.
func Conform(t *testing.T, sys *rules.System) {
	t.Helper()
	if len(sys.Heroes) == 0 || len(sys.Foes) == 0 {
		t.Fatal("the game needs a built-in hero and a built-in foe")
	}
	scene.BuiltIn(sys) // which panics if one is declared wrongly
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

// conformSteps is how many actions each check plays.
const conformSteps = 40

const foesInFight = 3

type randomFight struct {
	*Table
	random *rand.Rand
	dice   dice.Source
}

// newRandomFight seats up to four heroes against those foes and any others, on a map if the seed is odd and the game has moves.
func newRandomFight(t *testing.T, sys *rules.System, seed uint64, foes ...sheet.Sheet) *randomFight {
	f := &randomFight{Table: New(t, sys), random: rand.New(rand.NewPCG(seed, 1)), dice: dice.Seeded(seed)}
	sheets := sys.BuiltIns()
	for _, hero := range sheets[:min(len(sys.Heroes), 4)] {
		f.apply(state.UserID(hero.Name), actions.Join{Sheet: hero})
	}
	for _, foe := range foes {
		f.apply(GM, actions.Add{Sheet: foe})
	}
	for range foesInFight - len(foes) {
		f.apply(GM, actions.Add{Sheet: f.foe()})
	}
	if seed%2 == 1 && sys.Verb(rules.Move) != nil {
		for _, a := range []play.Action{actions.CreateMap{Width: 15, Height: 8}, actions.Paint{Cells: "C2", Terrain: "wall"},
			actions.Paint{Cells: "D3", Terrain: "rough"}, actions.PlaceAt{Target: "party", At: "B1:B4"}, actions.PlaceAt{Target: "foes", At: "D1:O8"}} {
			f.apply(GM, a)
		}
	}
	f.apply(GM, play.Start{})
	return f
}

func pick[T any](f *randomFight, list []T) T { return list[f.random.IntN(len(list))] }

func (f *randomFight) foe() sheet.Sheet { return pick(f, f.System.BuiltIns()[len(f.System.Heroes):]) }

// apply resolves an action that must succeed, and draws all that a table would see of it.
func (f *randomFight) apply(by state.UserID, a play.Action) {
	f.t.Helper()
	moment, awaited := f.Moment(), f.Awaited()
	if err := f.Try(by, a, f.dice); err != nil {
		f.t.Fatalf("%+v is refused: %v\n%s", a, err, Plain(view.Status(f.Fight, f.Viewer(GM))))
	}
	f.Text()
	view.Tracker(f.Fight)
	now := f.Awaited()
	if len(now) == 0 && !f.Decided() && f.State.Started {
		f.t.Fatalf("nobody is up after %+v:\n%s", a, f.Text())
	}
	passed := len(awaited) > 0 && len(now) > 0 && !slices.ContainsFunc(now, func(c *state.Combatant) bool { return c.Side == awaited[0].Side })
	if passed && f.Moment() == moment && !f.Declaring() {
		f.t.Fatalf("the turn has passed to the other side after %+v, and old buttons still work", a)
	}
}

// choose picks someone who is waited for, and one of their legal actions: any verb as often as another, but attacks more.
func (f *randomFight) choose() (*state.Combatant, rules.Choice) {
	c := pick(f, f.Awaited())
	forced := f.State.Question != nil && f.State.Question.Default != ""
	if !forced && len(f.LegalFor(c, rules.Wait))+len(f.LegalFor(c, rules.TakeHit)) == 0 {
		f.t.Fatalf("%s is waited for, and can neither wait nor take the hit: %+v", c, f.Legal(c))
	}
	verbs := append(lists.Each(f.System.Verbs, func(v rules.Verb) state.VerbName { return v.Name }), rules.Attack, rules.Attack, rules.Attack)
	for _, i := range f.random.Perm(len(verbs)) { // listing them all would take most of a fight's time
		if legal := f.LegalFor(c, verbs[i]); len(legal) > 0 {
			return c, pick(f, legal)
		}
	}
	f.t.Fatalf("%s is waited for, and can do nothing", c)
	return nil, rules.Choice{}
}

// play takes random legal actions until the fight is decided, calling before ahead of each.
func (f *randomFight) play(before func(step int)) {
	for step := 0; step < conformSteps && !f.Decided(); step++ {
		before(step)
		if !f.Decided() {
			c, choice := f.choose()
			f.apply(f.Controller(c), play.AsTyped(f.Fight, c, choice))
		}
	}
}

// checkRestart plays each action on the state as the last one left it, twice, and on the same read back from JSON.
func (f *randomFight) checkRestart() {
	f.play(func(step int) {
		c, choice := f.choose()
		var results []string
		for _, e := range []*state.Encounter{f.Last.Encounter, f.Last.Encounter, f.Encounter} {
			out, err := play.Resolve(f.System, e, f.Controller(c), play.AsTyped(f.Fight, c, choice), dice.Seeded(uint64(step)), f.Now)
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
	f.apply(GM, actions.SetOrders{As: "party, foes", Defense: state.Auto})
	for _, topic := range f.System.Topics { // a run spends what a player must allow
		f.apply(GM, actions.SetNamedOrder{As: "party, foes", For: string(topic.Name), Answer: string(state.Auto)})
	}
	f.dice = dice.Seeded(7)
	run, err := play.NewRun(f.Fight, dice.Seeded(7))
	f.must(err)
	for step := 0; step < 2*conformSteps && !f.Decided() && f.State.Question == nil; step++ {
		c, choice := f.choose()
		f.apply(f.Controller(c), play.AsTyped(f.Fight, c, choice))
		f.must(run.Play(run.Combatant(c.ID), choice))
		want, _ := view.Export(f.Fight)
		if got, _ := view.Export(run.Fight); string(got) != string(want) {
			f.t.Fatalf("after %+v a quiet run differs; does a rule read an event, or a Sum's terms?\n%s", choice, cmp.Diff(string(want), string(got)))
		}
	}
}

func (f *randomFight) checkComingAndGoing() {
	pools := f.System.Pools()
	vital := string(pools[slices.IndexFunc(pools, func(pool sheet.Field) bool { return pool.Vital })].Name)
	f.play(func(int) {
		// Whoever is waited for matters most, as the game is in the middle of something with them.
		c := pick(f, slices.Concat(f.Awaited(), f.Awaited(), f.State.Combatants))
		rulings := []play.Action{
			actions.Adjust{Target: c.Name, Amount: "1000", Pool: vital},
			actions.Adjust{Target: pick(f, f.State.Combatants).Name, Amount: "1", Pool: vital, Heal: true},
			actions.Remove{Target: c.Name},
			actions.Add{Sheet: f.foe(), Side: string(c.Side)},
			actions.Add{Sheet: f.foe(), Side: string(c.Side)},
			play.NextRound{},
			play.SkipTurn{},
		}
		if a := pick(f, rulings); play.DryRun(f.Fight, GM, a) == nil {
			f.apply(GM, a)
		}
	})
}

func (f *randomFight) checkSecrets() {
	const name = "Zqx"
	f.apply(GM, actions.Add{Sheet: f.foe(), Name: name, Secret: true})
	id := f.Who(name).ID
	f.play(func(int) {
		seen := Plain(view.Tracker(f.Fight))
		if f.Last.Resolution != nil {
			seen += f.Text()
		}
		if c := f.Combatant(id); c != nil && c.Secret && strings.Contains(seen, name) {
			f.t.Fatalf("players can read the name of a secret combatant; pass combatants, not their names:\n%s", seen)
		}
	})
}

func (f *randomFight) checkTogether() {
	f.apply(GM, play.SetRule{Name: "pace", Value: "together"})
	for range 3 {
		round := f.State.Round
		for _, id := range state.IDs(f.Awaited()) {
			c := f.Combatant(id)
			choice := rules.Choice{Verb: rules.Wait}
			if attacks := f.LegalFor(c, rules.Attack); attacks != nil {
				choice = pick(f, attacks)
			}
			f.apply(f.Controller(c), play.AsTyped(f.Fight, c, choice))
		}
		if f.State.Round == round {
			f.t.Fatalf("everyone has declared, and round %d goes on:\n%s", round, f.Text())
		} else if f.Decided() {
			return
		}
	}
}
