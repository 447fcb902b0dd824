package forecast

import (
	"os"
	"path/filepath"
	"testing"

	"riposte/rules"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/lists"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Each foe brings its own wounds, effects and summons, and each fight but the first follows a Reset.
func TestARunsCachedStatsAreThoseWorkedOutAfresh(t *testing.T) {
	for _, game := range matchups {
		for _, foe := range sample(foesOf(game.System), 10) {
			sim, err := New(fourOnFour(t, game.System, foe.Name, false).Fight, 1, "", 1)
			must(t, err)
			p := newPlayer(sim)
			for n := range uint64(2) {
				must(t, p.begin(n))
				for i, c := range p.run.State.Combatants {
					if was := sim.fight.State.Combatants[i]; game.Health(c.Stats) != game.Health(was.Stats) {
						t.Fatalf("%s: %s begins fight %d with the wounds of the last", game.ID, c, n)
					}
				}
				for turn := 0; turn < 20 && !p.run.Over(); turn++ {
					must(t, p.run.PlayTactics(p.run.Up()[0]))
					checkStats(t, p)
				}
			}
		}
	}
}

func checkStats(t *testing.T, p *player) {
	t.Helper()
	sys, fresh := p.run.System, afresh(p)
	for _, c := range p.run.State.Combatants {
		for i := range sys.Fields {
			name := sys.Fields[i].Name
			if got, want := p.run.Stat(c, name), fresh.Stat(fresh.Combatant(c.ID), name); got != want {
				t.Fatalf("%s: %s's %s is read as %v, and is %v", sys.ID, c, name, got, want)
			}
		}
	}
}

// afresh is the run's fight as it stands, with nothing remembered.
func afresh(p *player) *rules.Fight {
	e := *p.run.Encounter
	e.State.Combatants = nil
	for _, c := range p.run.State.Combatants {
		plain := *c
		plain.Cache, plain.Built = nil, nil
		e.State.Combatants = append(e.State.Combatants, &plain)
	}
	return &rules.Fight{Encounter: &e, System: p.run.System, Game: p.run.Game.Clone()}
}

func TestARunsRememberedAppraisalsAreThoseWorkedOutAfresh(t *testing.T) {
	for _, game := range matchups {
		for i, foe := range sample(foesOf(game.System), 16) {
			playChecking(t, fourOnFour(t, game.System, foe.Name, i%2 == 0).Fight, 3, checkAppraisals)
		}
	}
}

// Each feature has a blow's worth, or whether it is legal, turn on something that no Build holds.
const restlessGame = `
name: Restless
extends: tar
counters: {fury: number}
features:
  Fury:
    - {for: everyone, on: damaged, set: {fury: fury + 1}}
    - {on: deal-damage, add: fury}
  Desperate: {for: everyone, if: hp < hp.max / 2, modify: {dex: 3}}
  Flanking:
    for: everyone
    on: roll
    if: given(target) and any(allies, adjacent(it, target))
    add: 2
  Cover:
    for: foes
    on: take-damage
    of: ally
    if: sp > 10 and round < 3
    add: -1
  Finisher: {for: heroes, on: deal-damage, if: target.hp.base < 10, add: 4}
  Wary:
    - {for: everyone, on: attempt, if: action is cast and fury > 1 and round != 3, refuse: Too angry.}
    - {on: attempt-against, if: "hp < 12 and any(allies, adjacent(it) and not any-range)", refuse: Guarded.}
    - {on: attempt-against, if: power is spell and sp > 12 and distance(actor) > 9, refuse: Too far.}
`

func TestARunRemembersNothingThatFeaturesCanChange(t *testing.T) {
	book, err := script.Load(script.Source{Name: "restless.yaml", Data: []byte(restlessGame)},
		func(string) (*script.Rulebook, error) { return games.TAR(), nil })
	must(t, err)
	for i, foe := range []string{"Bandit", "Marauder", "Necromancer", "Witch"} {
		playChecking(t, fourOnFour(t, book.System, foe, i%2 == 1).Fight, 8, func(t *testing.T, p *player, up *state.Combatant) {
			checkAppraisals(t, p, up)
			checkStats(t, p)
		})
	}
}

// playChecking plays some fights on one Run, and makes a check before each deed.
func playChecking(t *testing.T, f *rules.Fight, fights uint64, check func(*testing.T, *player, *state.Combatant)) {
	t.Helper()
	sim, err := New(f, 1, "", 1)
	must(t, err)
	p := newPlayer(sim)
	for n := range fights {
		must(t, p.begin(n))
		for turn := 0; turn < 40 && !p.run.Over(); turn++ {
			up := p.run.Up()[0]
			check(t, p, up)
			must(t, p.run.PlayTactics(up))
		}
	}
}

func checkAppraisals(t *testing.T, p *player, c *state.Combatant) {
	t.Helper()
	fresh := afresh(p)
	checkVerdicts(t, p, fresh, c)
	for _, verb := range []state.VerbName{rules.Attack, rules.Cast, rules.Use} {
		if p.run.System.Verb(verb) == nil {
			continue
		}
		for _, name := range p.run.System.Verb(verb).Subjects(c) {
			if e, owned := c.Entry(name); owned && !e.Has(sheet.Damage) {
				continue
			}
			for _, target := range p.run.State.Combatants {
				if !p.run.Opposes(c, target) {
					continue
				}
				choice := rules.Choice{Verb: verb, Entry: name, Target: target.ID}
				_, got := p.run.Game.Appraise(p.run.Fight, c, choice, 1)
				_, want := fresh.Game.Appraise(fresh, fresh.Combatant(c.ID), choice, 1)
				if got != want {
					t.Fatalf("%s: %s's %s on %s is remembered as worth %v, and is worth %v", fresh.System.ID, c, name, target, got, want)
				}
			}
		}
	}
}

func checkVerdicts(t *testing.T, p *player, fresh *rules.Fight, c *state.Combatant) {
	t.Helper()
	for _, verb := range lists.Only(p.run.System.Verbs, func(v rules.Verb) bool { return v.When&rules.OnTurn != 0 }) {
		targets := []state.ID{0}
		if rules.FindParam(verb.Params, rules.Target) != nil {
			targets = append(targets, state.IDs(p.run.State.Combatants)...)
		}
		for _, name := range verb.Subjects(c) {
			for _, target := range targets {
				choice, anew := rules.Choice{Verb: verb.Name, Entry: name, Target: target}, fresh.Combatant(c.ID)
				got := [2]bool{p.run.PassesCheck(c, choice), p.run.WouldPass(c, choice, rules.FromAfar)}
				if want := [2]bool{fresh.PassesCheck(anew, choice), fresh.WouldPass(anew, choice, rules.FromAfar)}; got != want {
					t.Fatalf("%s: %s's %+v is remembered as passing %v, near and from afar, and passes %v", fresh.System.ID, c, choice, got, want)
				}
			}
		}
	}
}

// foesOf leaves out walls and the like.
func foesOf(sys *rules.System) []sheet.Sheet {
	return lists.Without(sys.BuiltIns()[len(sys.Heroes):], func(foe sheet.Sheet) bool { return foe.Stats[sheet.Object].N == 1 })
}

func sample(foes []sheet.Sheet, most int) (some []sheet.Sheet) {
	for i := 0; i < len(foes); i += 1 + len(foes)/most {
		some = append(some, foes[i])
	}
	return some
}

// written loads games from their files, as a server would.
func written(t *testing.T, pattern string) (systems []*rules.System) {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	must(t, err)
	bases := map[string]func() *script.Rulebook{"tar": games.TAR, "xel": xel.Rulebook, "5e": fifth.Rulebook}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		book, err := script.Load(script.Source{Name: filepath.Base(path), Data: data}, func(name string) (*script.Rulebook, error) { return bases[name](), nil })
		must(t, err)
		systems = append(systems, book.System)
	}
	return systems
}

func TestAFightEndsAlikeHoweverManyTheRunHasPlayed(t *testing.T) {
	const fights, compared = 40, 8
	for _, sys := range append(written(t, "../../docs/examples/*.yaml"), tarGame, alchemyGame, xceptionalGame, xelGame, fifthGame) {
		for i, foe := range sample(foesOf(sys), 4) {
			sim, err := New(fourOnFour(t, sys, foe.Name, i%2 == 0).Fight, 1, "", 3)
			must(t, err)
			used := newPlayer(sim)
			for n := range uint64(fights) {
				must(t, used.play(n, func() bool { return true }))
				if n < fights-compared {
					continue
				}
				fresh := newPlayer(sim)
				must(t, fresh.play(n, func() bool { return true }))
				if got, want := ending(t, used.run.Fight, used.dice), ending(t, fresh.run.Fight, fresh.dice); got != want {
					t.Fatalf("%s against %s, fight %d: it ends as\n%s\nand on a new run as\n%s", sys.Name, foe.Name, n, got, want)
				}
			}
		}
	}
}
