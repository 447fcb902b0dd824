package catalog

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/forecast"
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
	randomDeeds = 40 // in one more fight, whose posts are drawn too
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
	return verdictOf(result), playAtRandom(ctx, f)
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
		add := actions.Add{Sheet: character, Name: "Foe " + string(rune('A'+i)), Side: string(state.Foes)}
		if i < len(heroes) {
			add.Name, add.Side = "Hero "+string(rune('A'+i)), string(state.PartySide)
		}
		out, err = play.Resolve(sys, out.Encounter, trialGM, add, dice.Seeded(1), time.Time{})
	}
	if err != nil {
		return nil, err
	}
	return out.Fight, nil
}

// playAtRandom takes the actions in turn, to reach those that tactics never choose.
func playAtRandom(ctx context.Context, f *rules.Fight) error {
	chance, src := rand.New(rand.NewPCG(1, 1)), dice.Seeded(1)
	var action play.Action = play.Start{}
	verbs := f.System.Verbs
	for n := range max(randomDeeds, 2*len(verbs)) {
		out, err := play.Resolve(f.System, f.Encounter, trialGM, action, src, time.Time{})
		if isFault(err) {
			return err
		} else if err == nil {
			f = out.Fight
			view.Tracker(f)
		}
		if ctx.Err() != nil || len(f.Awaited()) == 0 {
			return nil //nolint:nilerr // a trial that runs out of time has found no fault
		}
		actor := f.Awaited()[0]
		for i := range verbs {
			verb := verbs[(n+i)%len(verbs)].Name
			if choices := play.MenuChoices(f, actor, verb); len(choices) > 0 {
				action = play.AsTyped(f, actor, choices[chance.IntN(len(choices))])
				break
			} else if err := play.WhyNot(f, actor, verb); script.IsRunaway(err) {
				return fmt.Errorf("in %s: %w", verb, err)
			}
		}
	}
	return nil
}

func verdictOf(result *forecast.Forecast) string {
	fights := markdown.Plural(result.Fights, "trial fight")
	switch {
	case result.Fights == 0:
		return "⚠️ No trial fight was over in time, so it may be that nobody can win."
	case result.Failed > 0:
		return fmt.Sprintf("⚠️ Of %s, %d stopped here: %v", fights, result.Failed, result.Fault)
	case result.Undecided+result.Draws > 0.999:
		return "⚠️ Nobody can win, it seems: no side won any of " + fights + ". Check that attacks can hit, and that their harm brings someone down."
	}
	return fmt.Sprintf("It was played in %s, which took about %s.", fights, markdown.Plural(result.Rounds.Median, "round"))
}
