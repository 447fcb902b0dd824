package play

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A TypedDeed is the action of a verb's slash command, with its names as they were typed.
type TypedDeed struct {
	Verb   state.VerbName
	Args   state.Args
	As     string
	Say    string
	Queue  bool
	Repeat bool
	Moment state.ID // from a button: the turn or question that it was made for
}

// ErrMomentPassed refuses a button whose turn or question has been settled.
var ErrMomentPassed = rules.Refuse("That button's moment has passed. /status shows where the fight stands now.")

func (a TypedDeed) Apply(s *rules.Step) error {
	verb := s.System.Verb(a.Verb)
	if verb == nil {
		return s.System.ErrNoVerb(a.Verb)
	}
	deed, err := ParseDeed(s, verb, a)
	if err != nil {
		return err
	}
	if verb.When == rules.ByGM {
		return s.DoStored(nil, deed)
	}
	q := s.State.Question
	answering := q != nil && verb.When&rules.InAnswer != 0 && !a.Queue
	if answering && a.Moment != 0 {
		a.As = s.Answerer(*q).Name
	} else if a.As == "" {
		a.As = s.PowerUser(s.By, deed)
	}
	actors, many, err := actorsFor(s, a, verb, deed)
	if err != nil {
		return err
	}
	s.Mentioned = append(s.Mentioned, state.IDs(actors)...)
	if a.Queue || a.Repeat || many || s.Declaring() {
		deed.Input = state.Planned
	} else if a.Moment != 0 {
		deed.Input = state.Pressed
	}
	if !answering && !a.Queue {
		remember(s, actors, verb, deed)
	}
	switch {
	case a.Verb == rules.Cancel && deed.Args[rules.What] == rules.CancelQueue:
		return cancelPlans(s, actors)
	case s.Table.Paused && !s.CallerView.IsGM:
		return errPaused
	case answering:
		return answer(s, actors, deed)
	case verb.When == rules.InAnswer && a.Queue:
		return rules.Refuse("A defense cannot be queued. /orders sets one for attacks to come.")
	case verb.When == rules.InAnswer:
		return rules.Refuse("There is no attack to answer. /orders sets a defense for attacks to come.")
	case s.Declaring() && verb.When != rules.AnyTime:
		return declareAll(s, actors, deed, a)
	case many && verb.When != rules.AnyTime && !a.Queue && !a.Repeat && notNow(s) != nil:
		return notNow(s)
	case many:
		return actAsGroup(s, actors, verb, deed, a)
	}
	return actAlone(s, actors[0], verb, deed, a)
}

func actAlone(s *rules.Step, c *state.Combatant, verb *rules.Verb, in state.StoredDeed, a TypedDeed) error {
	switch {
	case !c.Able():
		return MayAct(c)
	case ready(s, c, verb, in, a.Queue):
		repeatIf(s, a.Repeat, c, in)
		return s.DoStored(c, in)
	case verb.When&rules.OnTurn != 0 && (a.Queue || a.Repeat):
		s.Resolution.Kind = state.Recall
		s.Reply = "Queued for " + c.Name + "'s turn: " + Describe(s.Fight, in, a.Repeat) + ". /cancel what:queue takes it back."
		return enqueue(s, c, in, a.Repeat)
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
	} else if s.State.Question != nil {
		return rules.Refuse("%s must answer an attack first. %s", s.AwaitedNames(s.CallerView), queueOffer)
	}
	return nil
}

// ready reports whether it is the moment for a deed. One that is to be queued waits for its doer's own turn.
func ready(s *rules.Step, c *state.Combatant, verb *rules.Verb, in state.StoredDeed, queue bool) bool {
	return verb.When == rules.AnyTime || slices.Contains(s.Up(), c) || !queue && s.OffTurn(c, in)
}

// ParseDeed checks what was typed, and looks up its targets.
func ParseDeed(s *rules.Step, verb *rules.Verb, a TypedDeed) (in state.StoredDeed, err error) {
	in.Verb = a.Verb
	in.Say, err = rules.CleanNarration(a.Say)
	if in.Say != "" {
		in.Writer, s.Written = s.By, []state.Narration{{Writer: s.By, Text: in.Say}}
	}
	switch {
	case a.Moment != 0 && a.Moment != s.Moment():
		return in, ErrMomentPassed
	case err != nil:
		return in, err
	case a.Args.Flag(rules.Force) && !s.CallerView.IsGM:
		return in, rules.Refuse("Only the GM may use force:True.")
	}
	in.Args, err = s.System.Check(a.Verb, verb.Params, a.Args)
	if err != nil {
		return in, err
	}
	if bonus := in.Args[rules.Bonus]; bonus != "" {
		if _, err := sheet.ParseDice(string(rules.Bonus), bonus); err != nil {
			return in, err
		}
	}
	if err := rules.ReadAim(s, in.Args); err != nil {
		return in, err
	}
	if typed := in.Args[rules.Target]; s.SelectorOf(typed) != "" && verb.When != rules.ByGM {
		in.Args[rules.Target] = string(s.SelectorOf(typed))
	} else if typed != "" {
		targets, fromGroup, err := s.Group(typed)
		if err != nil {
			return in, err
		} else if len(targets) > 1 && !rules.FindParam(verb.Params, rules.Target).Many {
			return in, rules.Refuse("/%s takes one target, and that names several: %s.", a.Verb, state.NameList(targets))
		}
		in.Targets, in.FromGroup = state.IDs(targets), fromGroup
		delete(in.Args, rules.Target)
	}
	return in, nil
}

// MayAct says why a combatant cannot act, or gives nil.
func MayAct(c *state.Combatant) error {
	if c.Down && c.Is(state.Dead) {
		return rules.Refuse("%s is dead.", c)
	} else if c.Down {
		return rules.Refuse("%s is down, and cannot act until healed.", c)
	} else if c.Object() {
		return rules.Refuse("%s is an object, and has no turns.", c)
	}
	return nil
}

func answer(s *rules.Step, actors []*state.Combatant, in state.StoredDeed) error {
	asked := s.Answerer(*s.State.Question)
	switch {
	case slices.Contains(actors, asked):
		return s.Defend(in, true)
	case s.CallerView.IsGM:
		return rules.Refuse("The attack is on %s. To answer for them, add as:%s.", asked, asked)
	}
	return rules.Refuse("This attack is not on you: it is for %s to answer.", s.AwaitedNames(s.CallerView))
}

// AsTyped is a choice as it would be typed, for Resolve.
func AsTyped(f *rules.Fight, c *state.Combatant, choice rules.Choice) TypedDeed {
	d := f.DeedOf(c, choice)
	act := TypedDeed{Verb: d.Verb, As: c.Name, Args: state.Args{}}
	maps.Copy(act.Args, d.Args)
	if d.Targets != nil {
		act.Args[rules.Target] = strings.Join(lists.Each(d.Targets, state.CombatantName), ", ")
	}
	switch {
	case d.Toward != nil:
		act.Args[rules.To] = d.Toward.Name
	case !d.Square.IsZero() && f.System.Verb(d.Verb).AimsAreas():
		act.Args[rules.At] = d.Square.String()
	case !d.Square.IsZero():
		act.Args[rules.To] = d.Square.String()
	}
	return act
}
