package menu

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/rules/view"
)

var (
	errNotUp     = rules.Refuse("It is not your turn. An action can be queued until it is.")
	errNotTheGMs = rules.Refuse("It is not your turn. To act for a player, use the command with as:. /combat next skips them.")
	errNoTurn    = rules.Refuse("You have no turn to declare for in this round. An action can be queued for the next.")
)

// A Result is what a press comes to: a further screen, or else an action.
type Result struct {
	Screen *Screen
	Deed   play.PressedDeed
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
	at.verb = verbOfKey(f.System, at.verb)
	switch {
	case err != nil || f.System.Verb(at.verb) == nil && (at.verb != "" || at.step == do):
		return Result{}, ErrStrange
	case id.Moment != f.Moment():
		return Result{}, play.ErrMomentPassed
	case f.Table.Paused && !f.Table.IsGM(user):
		return Result{}, play.ErrPaused
	}
	t := &turn{Fight: f, user: user, id: id, at: at}
	f.Queueing = at.queue
	defer func() { f.Queueing = false }()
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
	case show, askBonus, askDistance, askSquare, askTargets:
	}
	return Result{Screen: t.verbScreen()}, nil
}

// answer settles a question. A secret one has no public buttons of its own, so any press brings them privately.
func (t *turn) answer() (Result, error) {
	if t.at.step == offer {
		o, err := t.option()
		return Result{Deed: t.pressed(rules.Choice{Verb: o.Verb, Args: o.Args}, t.Answerer(*t.State.Question))}, err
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
		return play.ErrLeft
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
		return rules.Button{}, play.ErrPaused
	}
	return rules.Button{}, play.ErrMomentPassed
}

func (t *turn) doOffer() (Result, error) {
	o, err := t.option()
	if err != nil {
		return Result{}, err
	}
	return t.press(func(*state.Combatant) rules.Choice { return rules.Choice{Verb: o.Verb, Args: o.Args} }), nil
}

func (t *turn) doChoice() (Result, error) {
	if target := t.Combatant(t.at.target); t.at.target != 0 && !slices.Contains(t.Known(t.actors[0]), target) {
		return Result{}, play.ErrLeft
	}
	t.actors = lists.Only(t.actors, func(c *state.Combatant) bool { _, has := t.at.choice(t.Fight, c); return has })
	if t.actors == nil {
		return Result{}, rules.Refuse("Things have changed since that was offered. Press the button again.")
	}
	return t.press(func(c *state.Combatant) rules.Choice {
		choice, _ := t.at.choice(t.Fight, c)
		return choice
	}), nil
}

// doAgain repeats an action. If it cannot be repeated, its menu shows what can be done instead.
func (t *turn) doAgain() (Result, error) {
	able, choices := t.able(func(c *state.Combatant) (rules.Choice, bool) { return play.Again(t.Fight, c) })
	if able != nil {
		return t.decide(able, choices), nil
	}
	last, _ := play.Again(t.Fight, t.actors[0])
	t.at = t.at.onward(show, last.Verb)
	s := t.verbScreen()
	s.Text = "There is no action that can be repeated as it was.\n" + s.Text
	return Result{Screen: s}, nil
}

// press has the actors make a choice. Resolving checks it, and says why not: it is checked here only to ask who, or for narration.
func (t *turn) press(choiceOf func(*state.Combatant) rules.Choice) Result {
	first := choiceOf(t.actors[0])
	if len(t.actors) > 1 || t.narrates(first) {
		able, choices := t.able(func(c *state.Combatant) (rules.Choice, bool) {
			choice := choiceOf(c)
			return choice, t.IsLegal(c, choice)
		})
		if able != nil {
			return t.decide(able, choices)
		}
	}
	return Result{Deed: t.pressed(first, t.actors[0])}
}

// able lists the actors whose choices are legal, and those choices.
func (t *turn) able(choiceOf func(*state.Combatant) (_ rules.Choice, legal bool)) (able []*state.Combatant, choices []rules.Choice) {
	for _, c := range t.actors {
		if choice, legal := choiceOf(c); legal {
			able, choices = append(able, c), append(choices, choice)
		}
	}
	return able, choices
}

// decide has those who are able make their choice, once it is clear who of them.
func (t *turn) decide(able []*state.Combatant, choices []rules.Choice) Result {
	switch {
	case t.at.who == allOfThem && alike(choices):
	case len(t.actors) > 1 && !t.System.Verb(choices[0].Verb).BySide:
		return Result{Screen: t.whoScreen(able, choices)}
	default:
		able = able[:1]
	}
	result := Result{Deed: t.pressed(choices[0], able...)}
	if t.narrates(choices[0]) {
		if t.at.who == 0 { // others of theirs may be the ones awaited by the time that it is written
			t.at.who = able[0].ID
		}
		result.Narration = t.id.to(t.at).String()
	}
	return result
}

func (t *turn) pressed(choice rules.Choice, actors ...*state.Combatant) play.PressedDeed {
	return play.PressedDeed{Choice: choice, Actors: state.IDs(actors), Repeat: t.at.repeat, Queue: t.at.queue, Moment: t.id.Moment}
}

func (t *turn) narrates(choice rules.Choice) bool {
	return t.at.narrate || choice.Verb == rules.NarrateVerb.Name
}

func alike(choices []rules.Choice) bool {
	first := choices[0]
	return !slices.ContainsFunc(choices, func(other rules.Choice) bool {
		return other.Verb != first.Verb || !same(other, first) || !slices.Equal(other.Others, first.Others)
	})
}
