package catalog

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/forecast"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/scene"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
)

// The size of a trial.
const (
	trialTime   = 5 * time.Second
	trialFights = 12 // by tactics
	randomDeeds = 80 // in more fights, whose posts are drawn too
	trialSide   = 3  // characters

	trialGM state.UserID = "1"
)

// Try plays seeded fights of a game, and says in plain text how they went. It fails if the game faults in play.
func Try(ctx context.Context, sys *rules.System, cores *forecast.Cores) (verdict string, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("A trial fight broke down: %w", err) //nolint:staticcheck // a sentence for the GM
		}
	}()
	defer survive(&err)
	ctx, cancel := context.WithTimeout(ctx, trialTime)
	defer cancel()

	heroes, foes := Cast(sys)
	if heroes == nil {
		return "⚠️ No trial fight was played, as no character can be made from defaults alone. Add heroes: and foes: to have the game tried.", nil
	}
	f, err := lineUp(sys, heroes, foes)
	if err != nil {
		return "", err
	}
	sim, err := forecast.New(f, trialFights, "", 1)
	if err != nil {
		return "", err
	}
	result := sim.Run(ctx, cores)
	if result.Fault != nil && (isFault(result.Fault) || result.Failed == result.Fights) {
		return "", firstLine(result.Fault)
	}
	ran, snag, err := playAtRandom(ctx, f)
	return verdictOf(result, heroes, foes) + neverRan(sys, ran) + snag + doubts(sys), err
}

// isFault passes over the refusals that any game has.
func isFault(err error) bool {
	_, refused := errors.AsType[*refusal.Refusal](err)
	return err != nil && !refused || script.IsRunaway(err)
}

// firstLine leaves out a panic's stack.
func firstLine(err error) error {
	text := []rune(err.Error())
	if end := slices.Index(text, '\n'); end >= 0 {
		return errors.New(string(text[:end]))
	}
	return err
}

// Cast gives some characters for two sides: the game's own, or else one made of its defaults. Both are nil if there is none.
func Cast(sys *rules.System) (heroes, foes []sheet.Sheet) {
	all := sys.BuiltIns()
	heroes, foes = all[:len(sys.Heroes)], all[len(sys.Heroes):]
	switch {
	case len(all) == 0:
		for _, entries := range []string{"weapon Sword: damage=1d6", "weapon Sword:", ""} {
			plain, _, err := sys.Build(sheet.Character{Name: "Fighter", Entries: entries}, dice.Seeded(1))
			if err == nil {
				return []sheet.Sheet{plain}, []sheet.Sheet{plain}
			}
		}
		return nil, nil
	case len(heroes) == 0:
		heroes = foes
	case len(foes) == 0:
		foes = heroes
	}
	return heroes[:min(len(heroes), trialSide)], foes[:min(len(foes), trialSide)]
}

func lineUp(sys *rules.System, heroes, foes []sheet.Sheet) (*rules.Fight, error) {
	out, err := scene.Open(sys, scene.Setup{ID: 1}, trialGM, time.Time{})
	for i, character := range slices.Concat(heroes, foes) {
		if err != nil {
			return nil, err
		}
		var add play.Action = actions.Add{Sheet: character, Name: "Foe " + string(rune('A'+i)), Side: string(state.Foes)}
		if i < len(heroes) { // they join, as many games have other rules for a player's character
			character.Name = "Hero " + string(rune('A'+i))
			add = actions.Join{Sheet: character}
		}
		out, err = play.Resolve(sys, out.Encounter, trialGM, add, dice.Seeded(1), time.Time{})
	}
	if err != nil {
		return nil, err
	}
	return out.Fight, nil
}

// playAtRandom takes first the actions that have not run, to reach those that tactics never choose. It begins the fight
// again whenever that is over, and counts how often each verb ran. snag tells of the first that its own rules could not play.
func playAtRandom(ctx context.Context, start *rules.Fight) (ran map[state.VerbName]int, snag string, _ error) {
	chance, src, f := rand.New(rand.NewPCG(1, 1)), dice.Seeded(1), start
	resolve := func(action play.Action) error {
		out, err := play.Resolve(f.System, f.Encounter, trialGM, action, src, time.Time{})
		if err != nil {
			return err
		}
		f = out.Fight
		view.Tracker(f)
		if out.Resolution != nil {
			view.ResolutionText(out.Resolution)
		}
		return nil
	}
	_ = resolve(actions.SetOrders{As: "*", Defense: state.AskFirst}) // a game may have nothing to ask
	start, ran = f, map[state.VerbName]int{}
	tried := map[state.VerbName]int{}
	for n := 0; n < max(randomDeeds, 2*len(f.System.Verbs)) && ctx.Err() == nil; n++ {
		deed, err := nextDeed(f, tried, chance)
		switch {
		case err != nil:
		case deed == nil:
			f = start
			err = resolve(play.Start{})
		default:
			tried[deed.Verb]++
			err = resolve(*deed)
			if err == nil {
				ran[deed.Verb]++
			} else if snag == "" && script.NeedsMending(err) {
				snag = fmt.Sprintf("\n⚠️ In %s: %v", deed.Verb, err)
			}
		}
		if isFault(err) {
			return nil, "", err
		}
	}
	return ran, snag, nil
}

// nextDeed picks a deed for someone who is awaited, a new one if it can. It gives nil if the fight is not going on.
func nextDeed(f *rules.Fight, tried map[state.VerbName]int, chance *rand.Rand) (*play.TypedDeed, error) {
	awaited := f.Awaited()
	if len(awaited) == 0 || f.Decided() && f.State.Question == nil {
		return nil, nil
	}
	actor, verbs := awaited[chance.IntN(len(awaited))], lists.Each(f.System.Verbs, func(v rules.Verb) state.VerbName { return v.Name })
	slices.SortStableFunc(verbs, func(a, b state.VerbName) int { return min(tried[a], 1) - min(tried[b], 1) })
	if untried := slices.IndexFunc(verbs, func(v state.VerbName) bool { return tried[v] > 0 }); untried >= 0 {
		rest := verbs[untried:]
		chance.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
		if chance.IntN(2) == 0 { // or few would fall, and what needs the fallen would never run
			copy(rest, lists.First(rest, func(v state.VerbName) bool { return v == rules.Attack }))
		}
	}
	for _, verb := range verbs {
		if choices := play.MenuChoices(f, actor, verb); len(choices) > 0 {
			return new(play.AsTyped(f, actor, choices[chance.IntN(len(choices))])), nil
		} else if err := play.WhyNot(f, actor, verb); script.IsRunaway(err) {
			return nil, fmt.Errorf("in %s: %w", verb, err)
		}
	}
	return nil, nil
}

func verdictOf(result *forecast.Forecast, heroes, foes []sheet.Sheet) string {
	fights := markdown.Plural(result.Fights, "trial fight")
	switch {
	case result.Fights == 0:
		return "⚠️ No trial fight was over in time, so it may be that nobody can win."
	case result.Failed > 0:
		return fmt.Sprintf("⚠️ Of %s, %d stopped here: %v", fights, result.Failed, result.Fault)
	case result.Undecided+result.Draws > 0.999:
		return "⚠️ Nobody can win, it seems: no side won any of " + fights + ". Check that attacks can hit, and that their harm brings someone down."
	}
	won := map[state.Side]int{}
	for _, win := range result.Wins {
		won[win.Side] = int(math.Round(win.Chance * float64(result.Fights)))
	}
	name := func(s sheet.Sheet) string { return s.Name }
	return fmt.Sprintf("It was played in %s, which took about %s. The party (%s) won %d, and the foes (%s) won %d.", fights, markdown.Plural(result.Rounds.Median, "round"),
		markdown.List(lists.Each(heroes, name)), won[state.PartySide], markdown.List(lists.Each(foes, name)), won[state.Foes])
}

// neverRan names the file's own actions that the trial did not reach.
func neverRan(sys *rules.System, ran map[state.VerbName]int) string {
	idle := lists.Without(script.RulebookOf(sys).OwnActions(), func(verb state.VerbName) bool { return ran[verb] > 0 })
	if len(idle) == 0 {
		return ""
	}
	return "\nThese never ran, so try them yourself: " + markdown.List(idle) + "."
}

func doubts(sys *rules.System) string {
	const most = 3 // so that the answer fits a message
	all := script.RulebookOf(sys).Doubts
	if all == nil {
		return ""
	}
	return "\n⚠️ " + all[:min(len(all), most)].Error()
}
