package menu

import (
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

var (
	errNotUp     = rules.Refuse("It is not your turn. A command with queue:True keeps an action until it is.")
	errNotTheGMs = rules.Refuse("It is not your turn. To act for a player, use the command with as:. /combat next skips them.")
	errNoTurn    = rules.Refuse("You have no turn to declare for in this round. A command with queue:True keeps an action for the next.")
	errPaused    = rules.Refuse("The fight is paused. Play goes on when the GM uses /combat resume.")

	// ErrLeft refuses a choice that names someone who is gone.
	ErrLeft = rules.Refuse("Someone in that choice has left the fight. Press the button again.")
)

// A Result is what a press comes to: a further screen, or else an action.
type Result struct {
	Screen *Screen
	Act    play.TypedDeed
	// Narration is the id of a form to open first, if the member is to write some. Following it gives the action again.
	Narration string
}

// A turn is one member's press, on its way to a Result.
type turn struct {
	*rules.Fight
	user state.UserID
	id   ID
	at   path

	awaited []*state.Combatant // the member's own
	others  []*state.Combatant // theirs who could do the verb all the same: to declare anew, or out of turn
	actors  []*state.Combatant // whom the press is for
}

// Follow says what a member's press of a Turn button means.
func Follow(f *rules.Fight, user state.UserID, id ID) (Result, error) {
	at, err := parsePath(id.Detail)
	switch {
	case err != nil || f.System.Verb(at.verb) == nil && (at.verb != "" || at.step == do):
		return Result{}, ErrStrange
	case id.Moment != f.Moment():
		return Result{}, play.ErrMomentPassed
	case f.Table.Paused && !f.Table.IsGM(user):
		return Result{}, errPaused
	}
	t := &turn{Fight: f, user: user, id: id, at: at}
	if f.State.Question != nil {
		return t.answer()
	} else if err := t.findActors(); err != nil {
		return Result{}, err
	}
	switch at.step {
	case do:
		return t.doChoice()
	case offer:
		return t.doOffer()
	case again:
		return t.doAgain()
	case show:
	}
	return Result{Screen: t.verbScreen()}, nil
}

// answer settles a question. A secret one has no public buttons of its own, so any press brings them privately.
func (t *turn) answer() (Result, error) {
	if t.at.step == offer {
		o, err := t.option()
		return Result{Act: play.TypedDeed{Verb: o.Verb, Args: o.Args, Moment: t.id.Moment}}, err
	} else if buttons := Own(t.Fight, t.user); buttons != nil {
		return Result{Screen: &Screen{Text: "🛡️ " + markdown.Escape(t.State.Question.Text), Components: buttons}}, nil
	}
	return Result{}, t.notUp()
}

func (t *turn) notUp() error {
	if t.Table.IsGM(t.user) {
		return errNotTheGMs
	} else if err := play.WhyIdle(t.Fight, t.user); err != nil {
		return err
	} else if t.Declaring() {
		return errNoTurn
	}
	return errNotUp
}

func (t *turn) findActors() error {
	t.awaited = t.Of(t.user, t.Awaited())
	t.others = lists.Only(t.Of(t.user, t.Viewer(t.user).Among(t.State.Combatants)), func(c *state.Combatant) bool {
		return !slices.Contains(t.awaited, c) && slices.ContainsFunc(t.System.Verbs, func(v rules.Verb) bool {
			return (t.at.verb == "" || t.at.verb == v.Name) && hasChoices(t.Fight, c, v.Name)
		})
	})
	switch chosen := t.Combatant(t.at.who); {
	case t.at.who > 0 && chosen == nil:
		return ErrLeft
	case chosen != nil && t.Of(t.user, []*state.Combatant{chosen}) != nil && (slices.Contains(t.awaited, chosen) || len(t.Legal(chosen)) > 0):
		t.actors = []*state.Combatant{chosen}
	case chosen != nil:
	case t.awaited != nil || t.at.who == allOfThem:
		t.actors = t.awaited
	case t.Declaring() && t.others == nil:
		t.actors = t.Of(t.user, t.MayDeclare())
	default:
		t.actors = t.others
	}
	if t.actors == nil {
		return t.notUp()
	}
	return nil
}

func (t *turn) option() (rules.Button, error) {
	if p := view.NewPrompt(t.Fight, t.Viewer(t.user)); p != nil {
		for _, o := range p.Options {
			if to := offering(o); to.verb == t.at.verb && to.entry == t.at.entry {
				return o, nil
			}
		}
	}
	if t.Table.Paused {
		return rules.Button{}, errPaused
	}
	return rules.Button{}, play.ErrMomentPassed
}

func (t *turn) doOffer() (Result, error) {
	o, err := t.option()
	if err != nil {
		return Result{}, err
	}
	choice := rules.Choice{Verb: o.Verb, Args: o.Args}
	return t.decide(func(c *state.Combatant) (play.TypedDeed, bool) {
		return play.AsTyped(t.Fight, c, choice), t.IsLegal(c, choice)
	}), nil
}

func (t *turn) doChoice() (Result, error) {
	if target := t.Combatant(t.at.target); t.at.target != 0 && !slices.Contains(t.Known(t.actors[0]), target) {
		return Result{}, ErrLeft
	}
	t.actors = lists.Only(t.actors, func(c *state.Combatant) bool { _, has := t.at.choice(t.Fight, c); return has })
	if t.actors == nil {
		return Result{}, rules.Refuse("Things have changed since that was offered. Press the button again.")
	}
	return t.decide(func(c *state.Combatant) (play.TypedDeed, bool) {
		choice, _ := t.at.choice(t.Fight, c)
		return play.AsTyped(t.Fight, c, choice), t.IsLegal(c, choice)
	}), nil
}

// doAgain repeats an action. If it cannot be repeated, its menu shows what can be done instead.
func (t *turn) doAgain() (Result, error) {
	if slices.ContainsFunc(t.actors, func(c *state.Combatant) bool { _, ok := play.Again(t.Fight, c); return ok }) {
		return t.decide(func(c *state.Combatant) (play.TypedDeed, bool) { return play.Again(t.Fight, c) }), nil
	}
	last, _ := play.Again(t.Fight, t.actors[0])
	t.at = t.at.onward(show, last.Verb)
	s := t.verbScreen()
	s.Text = "There is no action that can be repeated as it was.\n" + s.Text
	return Result{Screen: s}, nil
}

// decide has the actors do something, once it is clear who of them. What none can do is left for the rules to refuse.
func (t *turn) decide(actOf func(*state.Combatant) (_ play.TypedDeed, legal bool)) Result {
	var able []*state.Combatant
	var acts []play.TypedDeed
	for _, c := range t.actors {
		if act, legal := actOf(c); legal {
			able, acts = append(able, c), append(acts, act)
		}
	}
	act, _ := actOf(t.actors[0])
	switch {
	case able == nil:
	case t.at.who == allOfThem && alike(acts):
		act = acts[0]
		act.As = strings.Join(namesOf(able), ", ")
	case len(t.actors) > 1 && !t.System.Verb(acts[0].Verb).BySide:
		return Result{Screen: t.whoScreen(able, acts)}
	default:
		act = acts[0]
	}
	act.Moment, act.Repeat = t.id.Moment, t.at.repeat
	result := Result{Act: act}
	if able != nil && (t.at.narrate || act.Verb == rules.NarrateVerb.Name) {
		if t.at.who == 0 { // others of theirs may be the ones awaited by the time that it is written
			t.at.who = able[0].ID
		}
		result.Narration = t.id.to(t.at).String()
	}
	return result
}

func alike(acts []play.TypedDeed) bool {
	return !slices.ContainsFunc(acts, func(a play.TypedDeed) bool { return a.Verb != acts[0].Verb || !maps.Equal(a.Args, acts[0].Args) })
}
