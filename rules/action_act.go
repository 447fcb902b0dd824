package rules

import (
	"cmp"
	"slices"
	"strings"

	"riposte/rules/sheet"
)

// Act uses one of the game's verbs.
type Act struct {
	Verb   VerbName
	Args   Args
	As     string
	Say    string
	Queue  bool
	Repeat bool
	Moment ID // from a button: the turn or question that it was made for
}

// ErrMomentPassed refuses a button whose turn or question has been settled.
var ErrMomentPassed = Refuse("That button's moment has passed. /status shows where the fight stands now.")

func (a Act) apply(s *Step) error {
	verb := s.System.Verb(a.Verb)
	if verb == nil {
		return s.System.lacks(a.Verb)
	}
	intent, err := intend(s, verb, a)
	if err != nil {
		return err
	}
	if verb.When == ByGM {
		return s.doIntent(nil, intent)
	}
	q := s.State.Question
	answering := q != nil && verb.When&InAnswer != 0 && !a.Queue
	if answering && a.Moment != 0 {
		a.As = s.answerer(*q).Name
	} else if a.As == "" {
		a.As = s.powerUser(s.by, intent)
	}
	actors, many, err := s.actorsFor(a, verb, intent)
	if err != nil {
		return err
	}
	s.named = append(s.named, IDs(actors)...)
	if a.Queue || a.Repeat || many || s.Declaring() {
		intent.Manner = Planned
	} else if a.Moment != 0 {
		intent.Manner = Pressed
	}
	if !answering && !a.Queue {
		remember(s, actors, verb, intent)
	}
	switch {
	case a.Verb == Cancel && intent.Args[What] == cancelQueue:
		return cancelPlans(s, actors)
	case s.Table.Paused && !s.viewer.gm:
		return errPaused
	case answering:
		return answer(s, actors, intent)
	case verb.When == InAnswer && a.Queue:
		return Refuse("A defense cannot be queued. /orders sets one for attacks to come.")
	case verb.When == InAnswer:
		return Refuse("There is no attack to answer. /orders sets a defense for attacks to come.")
	case s.Declaring() && verb.When != AnyTime:
		return declareAll(s, actors, intent, a)
	case many && verb.When != AnyTime && !a.Queue && !a.Repeat && notNow(s) != nil:
		return notNow(s)
	case many:
		return actAsGroup(s, actors, verb, intent, a)
	}
	return actAlone(s, actors[0], verb, intent, a)
}

func actAlone(s *Step, c *Combatant, verb *Verb, in Intent, a Act) error {
	switch {
	case !c.Able():
		return mayAct(c)
	case ready(s, c, verb, in, a.Queue):
		repeatIf(s, a.Repeat, c, in)
		return s.doIntent(c, in)
	case verb.When&OnTurn != 0 && (a.Queue || a.Repeat):
		s.resolution.Kind = Recall
		s.aside = "Queued for " + c.Name + "'s turn: " + s.describe(in, a.Repeat) + ". /cancel what:queue takes it back."
		return enqueue(s, c, in, a.Repeat)
	}
	cost := s.cost(c, in)
	if s.lurks(c) && notNow(s) == nil {
		return cmp.Or(cost.Barred, Refuse("%s is not up, and while it is secret its turns do not wait for you. %s", c, queueOffer))
	} else if stun := c.stun(); stun != nil {
		return cmp.Or(cost.Barred, Refuse("%s loses its turns while %s lasts. %s", c, stun.Name, queueOffer))
	}
	return cmp.Or(cost.Barred, notNow(s),
		Refuse("%s is not up; the turn is with %s. %s", c, s.awaitedNames(s.viewer), strings.TrimSpace(cost.Held+" "+queueOffer)))
}

const queueOffer = "Add queue:True, and it will be done when the turn comes."

// notNow refuses a deed if nobody at all may take a turn.
func notNow(s *Step) error {
	if !s.State.Started {
		return Refuse("The fight has not started; the GM does that with /combat start. %s", queueOffer)
	} else if s.State.Question != nil {
		return Refuse("%s must answer an attack first. %s", s.awaitedNames(s.viewer), queueOffer)
	}
	return nil
}

// ready reports whether it is the moment for a deed. One that is to be queued waits for its doer's own turn.
func ready(s *Step, c *Combatant, verb *Verb, in Intent, queue bool) bool {
	return verb.When == AnyTime || slices.Contains(s.Up(), c) || !queue && s.offTurn(c, in)
}

// awaitedNames says whom the table waits for. With nobody in sight, that is the GM.
func (f *Fight) awaitedNames(v Viewer) string {
	if seen := v.Among(f.Awaited()); len(seen) > 0 {
		return nameList(seen)
	}
	return "the GM"
}

// intend checks what was typed, and looks up its targets.
func intend(s *Step, verb *Verb, a Act) (in Intent, err error) {
	in.Verb = a.Verb
	if in.Say, err = CleanProse(a.Say); in.Say != "" {
		in.Writer, s.written = s.by, []Prose{{s.by, in.Say}}
	}
	switch {
	case a.Moment != 0 && a.Moment != s.Moment():
		return in, ErrMomentPassed
	case err != nil:
		return in, err
	case a.Args.Flag(Force) && !s.viewer.gm:
		return in, Refuse("Only the GM may use force:True.")
	}
	if in.Args, err = s.System.check(a.Verb, verb.Params, a.Args); err != nil {
		return in, err
	}
	if bonus := in.Args[Bonus]; bonus != "" {
		if _, err := sheet.ParseDice(string(Bonus), bonus); err != nil {
			return in, err
		}
	}
	if err := readAim(s, in.Args); err != nil {
		return in, err
	}
	if typed := in.Args[Target]; s.selectorOf(typed) != "" && verb.When != ByGM {
		in.Args[Target] = string(s.selectorOf(typed))
	} else if typed != "" {
		targets, swept, err := s.group(typed)
		if err != nil {
			return in, err
		} else if len(targets) > 1 && !FindParam(verb.Params, Target).Many {
			return in, Refuse("/%s takes one target, and that names several: %s.", a.Verb, nameList(targets))
		}
		in.Targets, in.Swept = IDs(targets), swept
		delete(in.Args, Target)
	}
	return in, nil
}

func mayAct(c *Combatant) error {
	if c.Down && c.Is(Dead) {
		return Refuse("%s is dead.", c)
	} else if c.Down {
		return Refuse("%s is down, and cannot act until healed.", c)
	} else if c.Object() {
		return Refuse("%s is an object, and has no turns.", c)
	}
	return nil
}

func answer(s *Step, actors []*Combatant, in Intent) error {
	asked := s.answerer(*s.State.Question)
	switch {
	case slices.Contains(actors, asked):
		return s.defend(in, true)
	case s.viewer.gm:
		return Refuse("The attack is on %s. To answer for them, add as:%s.", asked, asked)
	}
	return Refuse("This attack is not on you: it is for %s to answer.", s.awaitedNames(s.viewer))
}
