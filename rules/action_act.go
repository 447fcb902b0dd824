package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules/internal/names"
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
	intent, err := s.intend(verb, a)
	if err != nil {
		return err
	}
	if verb.When == ByGM {
		return s.do(nil, intent)
	}
	q := s.State.Question
	answering := q != nil && verb.When&InAnswer != 0 && !a.Queue
	if answering && a.Moment != 0 {
		a.As = s.Combatant(q.Defender).Name
	}
	actors, many, err := s.actors(s.by, a.As, verb.BySide)
	if err != nil {
		return err
	}
	s.named = append(s.named, IDs(actors)...)
	switch {
	case a.Verb == Cancel && intent.Args[What] == cancelQueue:
		return s.cancelPlans(actors)
	case s.Table.Paused && !s.viewer.gm:
		return Refuse("The fight is paused. Play goes on when the GM uses /combat resume.")
	case answering:
		return s.answer(actors, intent)
	case verb.When == InAnswer && a.Queue:
		return Refuse("A defense cannot be queued. /orders sets one for attacks to come.")
	case verb.When == InAnswer:
		return Refuse("There is no attack to answer. /orders sets a defense for attacks to come.")
	case many && verb.When != AnyTime && !a.Queue && !a.Repeat && s.notNow() != nil:
		return s.notNow()
	case many:
		return s.actAsGroup(actors, verb, intent, a)
	}
	return s.actAlone(actors[0], verb, intent, a)
}

// An Intent is a deed that has been checked as far as it can be before its moment comes.
type Intent struct {
	Verb    VerbName `json:"verb"`
	Args    Args     `json:"args,omitempty"`
	Targets []ID     `json:"targets,omitempty"`
	Swept   bool     `json:"swept,omitempty"`
	Say     string   `json:"say,omitempty"`
}

func (s *Step) intend(verb *Verb, a Act) (in Intent, err error) {
	in = Intent{Verb: a.Verb, Say: names.Tidy(a.Say)}
	switch n := utf8.RuneCountInString(in.Say); {
	case a.Moment != 0 && a.Moment != s.Moment():
		return in, ErrMomentPassed
	case n > maxNarration:
		return in, Refuse("That narration has %d characters; the limit is 1,000.", n)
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
	if typed := in.Args[Target]; typed != "" {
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

func (f *Fight) deed(actor *Combatant, in Intent) (Deed, error) {
	d := Deed{Verb: in.Verb, Actor: actor, Args: in.Args, Swept: in.Swept}
	for _, id := range in.Targets {
		if c := f.Combatant(id); c != nil {
			d.Targets = append(d.Targets, c)
		} else if !in.Swept {
			return d, Refuse("Its target has left the fight.")
		}
	}
	if d.Targets == nil && in.Targets != nil {
		return d, Refuse("Its targets have left the fight.")
	}
	return d, nil
}

// do hands a deed to the game.
func (s *Step) do(actor *Combatant, in Intent) error {
	d, err := s.deed(actor, in)
	if err != nil {
		return err
	}
	s.resolution.Kind, s.say = Play, in.Say
	s.Spotlight(actor, d.Targets...)
	defer s.Spotlight(nil)
	defer s.narrate()
	return s.game.Do(s, d)
}

// carryOut does a deed, and lets standing orders answer it.
func (s *Step) carryOut(actor *Combatant, in Intent) error {
	if err := s.do(actor, in); err != nil {
		return err
	}
	return s.obeyOrders()
}

func (s *Step) actAlone(c *Combatant, verb *Verb, in Intent, a Act) error {
	switch {
	case c.Down:
		return Refuse("%s is down, and cannot act until healed.", c)
	case c.Object():
		return Refuse("%s is an object, and has no turns.", c)
	case s.ready(c, verb, in, a.Queue):
		s.repeatIf(a.Repeat, c, in)
		return s.do(c, in)
	case verb.When&OnTurn != 0 && (a.Queue || a.Repeat):
		s.resolution.Kind = Recall
		s.aside = "Queued for " + c.Name + "'s turn: " + s.describe(in, a.Repeat) + ". /cancel what:queue takes it back."
		return s.enqueue(c, in, a.Repeat)
	}
	cost := s.cost(c, in)
	return cmp.Or(cost.Barred, s.notNow(),
		Refuse("%s is not up; the turn is with %s. %s", c, s.awaitedNames(s.viewer), strings.TrimSpace(cost.Held+" "+queueOffer)))
}

const queueOffer = "Add queue:True, and it will be done when the turn comes."

// notNow refuses a deed if nobody at all may take a turn.
func (s *Step) notNow() error {
	if !s.State.Started {
		return Refuse("The fight has not started; the GM does that with /combat start. %s", queueOffer)
	} else if s.State.Question != nil {
		return Refuse("%s must answer an attack first. %s", s.awaitedNames(s.viewer), queueOffer)
	}
	return nil
}

// ready reports whether it is the moment for a deed. One that is to be queued waits for its doer's own turn.
func (s *Step) ready(c *Combatant, verb *Verb, in Intent, queue bool) bool {
	return verb.When == AnyTime || slices.Contains(s.Up(), c) || !queue && s.offTurn(c, in)
}

// offTurn reports whether a deed may be done now although its doer is not up.
func (f *Fight) offTurn(c *Combatant, in Intent) bool {
	return f.State.Started && f.State.Question == nil && f.cost(c, in).OffTurn
}

func (f *Fight) cost(c *Combatant, in Intent) Cost {
	d, _ := f.deed(c, in) // a deed costs the same whether or not its targets are still there
	return f.game.Cost(f, d)
}

// awaitedNames says whom the table waits for. A secret combatant's turn shows as the GM's.
func (f *Fight) awaitedNames(v Viewer) string {
	if seen := v.Among(f.Awaited()); len(seen) > 0 {
		return nameList(seen)
	}
	return "the GM"
}
