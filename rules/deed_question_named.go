package rules

import (
	"cmp"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

// This file is for questions that are no defense: a game's own, and its optional features. Each has its own standing order.

// Decline is how a question that is no attack is turned down. The game hears it as TakeHit.
const Decline state.VerbName = "decline"

// DeclineVerb is for a game that has a Topic.
var DeclineVerb = Verb{Name: Decline, When: InAnswer, Help: "Answer a question with no"}

// A Topic is a question or an optional feature, as standing orders know it.
type Topic struct {
	Name    state.VerbName // a feature's is also its answer
	Label   string
	Answers []state.VerbName // of a question
	Unasked bool             // it starts on auto, unless the player wants to be asked about attacks
	Added   bool             // by a house rule: players start on ask, whatever its base has them do about attacks
}

// Topic finds one by its name, or returns nil.
func (sys *System) Topic(name state.VerbName) *Topic {
	for i := range sys.Topics {
		if sys.Topics[i].Name == name {
			return &sys.Topics[i]
		}
	}
	return nil
}

// NamedOrder is the order that someone has given for a topic, as its condition now makes it, or "" if there is none.
func (f *Fight) NamedOrder(c *state.Combatant, topic state.VerbName) state.Defense {
	order := f.Table.Orders[c.ID].For(topic)
	switch {
	case order.If == "" || f.System.Tactician.Holds(f, c, order.If):
		return order.Defense
	case order.Defense == state.AskFirst || order.Defense == state.Auto || order.Defense == state.Always:
		return state.Never
	}
	return ""
}

// startingOrder follows the orders for attacks. To take every hit turns down only what answers one.
func (f *Fight) startingOrder(c *state.Combatant, topic state.VerbName, kind state.AttackKind) state.Defense {
	against := cmp.Or(kind, f.System.Attacks[0])
	starting := f.System.PlayerOrder
	if t := f.System.Topic(topic); t != nil && t.Added {
		starting = state.AskFirst
	}
	order := f.orderAgainst(c, against, starting)
	chosen := f.Table.Orders[c.ID].Against[against].Defense != ""
	switch {
	case order == state.Take && kind != "":
		return state.Never
	case order == state.AskFirst && (chosen || !f.System.Topic(topic).Unasked):
		return state.AskFirst
	}
	return state.Auto
}

// orderFor is the order in force for one of a question's legal answers. One that names no such answer counts as none.
func (f *Fight) orderFor(q state.Question, answer Button, legal []Button) state.Defense {
	c, topic := f.Answerer(q), q.Name
	if q.Offer {
		topic = answer.Verb
	}
	order := f.NamedOrder(c, topic)
	switch order {
	case state.Auto, state.Always, state.Never:
		return order
	case state.AskFirst:
		if f.Table.Orders[c.ID].Away {
			return state.Auto
		}
		return order
	default:
	}
	if slices.ContainsFunc(legal, func(b Button) bool { return order == state.Defense(b.Verb) }) {
		return order
	}
	return f.startingOrder(c, topic, q.Kind)
}

// AnswerByOrders picks the answer to a named question, unless a person must. If nobody can be waited for, ask counts as auto.
// But a player who could be, were it not for a secret, takes nothing that they wanted to be asked about.
func (f *Fight) AnswerByOrders(q state.Question, legal []Button, mayWait bool) (answer Button, settled bool) {
	mayWait = mayWait && !f.IsQuiet() && (q.Default == "" || len(legal) > 1)
	secret := mayWait && f.touchesSecret(q)
	unaware := secret && !f.GMPlays(f.Answerer(q))
	settled = true
	for _, b := range legal {
		switch order := f.orderFor(q, b, legal); {
		case order == state.AskFirst && unaware:
		case order == state.AskFirst && mayWait && !secret:
			settled = false
		case order == state.Always, order == state.Defense(b.Verb):
			return b, true
		case (order == state.Auto || order == state.AskFirst) && !b.Manual:
			return b, true
		}
	}
	if q.Default == "" || len(legal) == 0 {
		return Button{Verb: TakeHit}, settled
	}
	return legal[max(slices.IndexFunc(legal, func(b Button) bool { return b.Verb == q.Default }), 0)], settled
}

// AutoAnswer is the answer to the open question of someone who cannot be waited for.
func (f *Fight) AutoAnswer() state.StoredDeed {
	q, legal := *f.State.Question, f.Defenses()
	answer, _ := Choose(state.Auto, legal)
	if q.Name != "" {
		answer, _ = f.AnswerByOrders(q, legal, false)
	}
	return state.StoredDeed{Verb: answer.Verb, Args: answer.Args}
}

// WhoIsNext is the question with which a turn is handed on.
const WhoIsNext = "Who goes next?"

// TellAnswer says how a named question was answered. What was turned down unasked is not worth a line.
func (s *Step) TellAnswer(q state.Question, answer Button, awaited bool) {
	tell, asked := s.Note, s.Answerer(q)
	if awaited {
		tell = s.Headline
	}
	stop := map[bool]string{false: "."}[awaited]
	switch {
	case answer.Verb == TakeHit && !awaited:
	case answer.Verb == TakeHit && q.Decline == "":
		tell("%s declines", asked)
	case answer.Verb == TakeHit:
		tell("%s chooses: %s", asked, q.Decline)
	case q.Text == WhoIsNext && !awaited: // the order of the lines shows it
		s.Explain("%s hands the turn to %s.", asked, answer.Label)
	case q.Text == WhoIsNext:
		s.Headline("%s hands the turn to %s", asked, answer.Label)
	case q.Offer:
		tell("%s uses %s%s", asked, answer.Label, stop)
	default:
		tell("%s chooses: %s%s", asked, answer.Label, stop)
	}
}

// answerNamed closes a named question, and has the game go on.
func (s *Step) answerNamed(q state.Question, in state.StoredDeed, awaited bool) error {
	legal, asked := s.Defenses(), s.Answerer(q)
	d := Deed{Verb: in.Verb, Actor: asked, Args: in.Args, Targets: s.Present(in.Targets)}
	if d.Targets != nil {
		d.Args = lists.WithKey(d.Args, Target, d.Targets[0].Name)
	}
	if d.Verb == TakeHit && q.Default != "" && len(legal) > 0 {
		return Refuse("That cannot be declined. %s", AnswersHint(legal))
	}
	s.State.Question, s.Resolution.Kind = nil, state.Play
	s.SetActor(s.Combatant(q.Attacker), asked)
	defer s.SetActor(nil)
	s.Say = in.Say
	s.TellAnswer(q, buttonOf(d, legal), awaited)
	return s.Game.Defend(s, q, d)
}

// buttonOf finds the button that says the most of a deed.
func buttonOf(d Deed, legal []Button) Button {
	found := Button{Verb: d.Verb, Label: string(d.Verb)}
	for _, b := range legal {
		fits := b.Verb == d.Verb
		for name, value := range b.Args {
			fits = fits && d.Args[name] == value
		}
		if fits {
			found = b
		}
	}
	return found
}

// AnswersHint tells someone whose answer does not fit which ones do.
func AnswersHint(legal []Button) string {
	return "The answers are on the buttons: " + markdown.List(lists.Each(legal, func(b Button) string { return b.Label })) + "."
}

// AsAnswer reads /cast or /use as the answer to the open question, if that offers the actor the feature of the entry's name.
func (f *Fight) AsAnswer(actor *state.Combatant, in state.StoredDeed) state.StoredDeed {
	q := f.State.Question
	if q == nil || !q.Offer || f.Answerer(*q) != actor || in.Verb != Cast && in.Verb != Use {
		return in
	}
	e, err := Deed{Verb: in.Verb, Actor: actor, Args: in.Args}.Power()
	for _, b := range f.Defenses() {
		if err == nil && names.Alike(f.System.Topic(b.Verb).Label, e.Name) {
			in.Verb = b.Verb
		}
	}
	return in
}

// AnswersAttacks reports whether an answer is a defense, rather than one that only a Topic takes.
func (sys *System) AnswersAttacks(answer state.VerbName) bool {
	return answer == TakeHit || sys.Topics == nil || slices.Contains(sys.OwnDefenses, answer)
}
