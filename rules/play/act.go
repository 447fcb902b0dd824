package play

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/state"
)

// ErrMomentPassed refuses a button whose turn or question has been settled.
var ErrMomentPassed = rules.Refuse("That button's moment has passed. /status shows where the fight stands now.")

// timing is how a deed was asked for.
type timing struct{ queue, repeat, pressed bool }

// newDeed begins a deed with its narration. moment is that of its button, if it had one.
func newDeed(s *rules.Step, verb state.VerbName, say string, moment state.ID) (state.StoredDeed, error) {
	say, err := rules.CleanNarration(say)
	deed := state.StoredDeed{Verb: verb, Say: say}
	if say != "" {
		deed.Writer, s.Written = s.By, []state.Narration{{Writer: s.By, Text: say}}
	}
	if moment != 0 && moment != s.Moment() {
		return deed, ErrMomentPassed
	}
	return deed, err
}

func answers(s *rules.Step, verb *rules.Verb, when timing) bool {
	return s.State.Question != nil && verb.When&rules.InAnswer != 0 && !when.queue
}

// perform does, queues or declares a deed that was typed or pressed. many says that its actors were named as a group.
func perform(s *rules.Step, actors []*state.Combatant, many bool, deed state.StoredDeed, when timing) error {
	if !when.queue && len(actors) == 1 {
		deed = s.AsAnswer(actors[0], deed)
	}
	verb := s.System.Verb(deed.Verb)
	answering := answers(s, verb, when)
	s.Mentioned = append(s.Mentioned, state.IDs(actors)...)
	if when.queue || when.repeat || many || s.Declaring() {
		deed.Input = state.Planned
	} else if when.pressed {
		deed.Input = state.Pressed
	}
	if !answering && !when.queue {
		remember(s, actors, verb, deed)
	}
	switch {
	case deed.Verb == rules.Cancel && deed.Args[rules.What] == rules.CancelQueue:
		return cancelPlans(s, actors)
	case s.Table.Paused && !s.CallerView.IsGM:
		return ErrPaused
	case answering:
		return answer(s, actors, deed)
	case verb.When == rules.InAnswer && !s.System.AnswersAttacks(verb.Name):
		return rules.Refuse("That answers a question, and only while it is asked. /orders for: sets an answer for those to come.")
	case verb.When == rules.InAnswer && when.queue:
		return rules.Refuse("A defense cannot be queued. /orders sets one for attacks to come.")
	case verb.When == rules.InAnswer:
		return rules.Refuse("There is no attack to answer. /orders sets a defense for attacks to come.")
	case s.Declaring() && verb.When != rules.AnyTime:
		return declareAll(s, actors, deed, when)
	case many && verb.When != rules.AnyTime && !when.queue && !when.repeat && notNow(s) != nil:
		return notNow(s)
	}
	defer recordMade(s, actors, s.Table.Plans)
	if many {
		return actAsGroup(s, actors, verb, deed, when)
	}
	return actAlone(s, actors[0], verb, deed, when)
}

func actAlone(s *rules.Step, c *state.Combatant, verb *rules.Verb, in state.StoredDeed, when timing) error {
	switch {
	case !c.Able():
		return MayAct(c)
	case ready(s, c, verb, in, when.queue):
		repeatIf(s, when.repeat, c, in)
		return s.DoStored(c, in)
	case verb.When&rules.OnTurn != 0 && (when.queue || when.repeat):
		s.Resolution.Kind = state.Recall
		doubt := doubtOf(s, c, in)
		if err := enqueue(s, c, in, when.repeat); err != nil {
			return err
		}
		s.Reply = "Queued for " + c.Name + "'s turn: " + Describe(s.Fight, in, when.repeat) + ". /cancel what:queue takes it back." + queueCautions(s, c, doubt)
		return nil
	}
	cost := s.Cost(c, in)
	if s.Lurks(c) && notNow(s) == nil {
		return cmp.Or(cost.Barred, rules.Refuse("%s is not up, and while it is secret its turns do not wait for you. %s", c, queueOffer))
	} else if stun := c.Stun(); stun != nil {
		return cmp.Or(cost.Barred, rules.Refuse("%s loses its turns while %s lasts. %s", c, stun.Name, queueOffer))
	}
	return cmp.Or(cost.Barred, notNow(s),
		rules.Refuse("%s is not up; the turn is with %s. %s", c, s.AwaitedNames(s.CallerView), strings.TrimSpace(cost.Held+" "+queueOffer)))
}

const queueOffer = "Add queue:True, and it will be done when the turn comes."

// notNow refuses a deed if nobody at all may take a turn.
func notNow(s *rules.Step) error {
	if !s.State.Started {
		return rules.Refuse("The fight has not started; the GM does that with /combat start. %s", queueOffer)
	} else if q := s.State.Question; q != nil && q.Name != "" && s.Controller(s.Answerer(*q)) == s.By {
		return rules.Refuse("%s must answer %s first. %s", s.AwaitedNames(s.CallerView), q.What(), rules.AnswersHint(s.Defenses()))
	} else if q != nil {
		return rules.Refuse("%s must answer %s first. %s", s.AwaitedNames(s.CallerView), s.State.Question.What(), queueOffer)
	}
	return nil
}

// ready reports whether it is the moment for a deed. One that is to be queued waits for its doer's own turn.
func ready(s *rules.Step, c *state.Combatant, verb *rules.Verb, in state.StoredDeed, queue bool) bool {
	return verb.When == rules.AnyTime || slices.Contains(s.Up(), c) || !queue && s.OffTurn(c, in)
}

// MayAct says why a combatant cannot act, or gives nil.
func MayAct(c *state.Combatant) error {
	switch {
	case c.Down && c.Is(state.Dead):
		return rules.Refuse("%s is dead.", c)
	case c.Down:
		return rules.Refuse("%s is down, and cannot act until healed.", c)
	case c.Object():
		return rules.Refuse("%s is an object, and has no turns.", c)
	}
	return nil
}

func answer(s *rules.Step, actors []*state.Combatant, in state.StoredDeed) error {
	asked := s.Answerer(*s.State.Question)
	switch {
	case slices.Contains(actors, asked):
		return s.Defend(in, true)
	case s.System.UsesPower(in.Verb) && s.CallerView.IsGM: // it may as well be meant for a turn
		return rules.Refuse("%v To answer for them, add as:%s.", notNow(s), asked)
	case s.System.UsesPower(in.Verb):
		return notNow(s)
	case s.State.Question.Name != "" && s.CallerView.IsGM:
		return rules.Refuse("The question is for %s. To answer for them, add as:%s.", asked, asked)
	case s.State.Question.Name != "":
		return rules.Refuse("This question is for %s to answer.", s.AwaitedNames(s.CallerView))
	case s.CallerView.IsGM:
		return rules.Refuse("The attack is on %s. To answer for them, add as:%s.", asked, asked)
	}
	return rules.Refuse("This attack is not on you: it is for %s to answer.", s.AwaitedNames(s.CallerView))
}
