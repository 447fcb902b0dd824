package rules

import (
	"cmp"
	"fmt"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// Ask stops an attack that would hit. The game hears the answer in Defend: at once if there is no legal defense or a
// standing order settles it, else whenever the defender answers.
func (s *Step) Ask(attacker, defender *state.Combatant, kind state.AttackKind, text string) {
	s.Put(state.Question{Attacker: attacker.ID, Defender: defender.ID, Kind: kind, Text: text})
}

// Put is Ask for any question. Several are answered in the order put, but one put by Defend comes next, as it follows from that answer.
func (s *Step) Put(q state.Question) {
	q.ID = 0
	if s.State.Question == nil {
		s.State.Question = &q
	} else {
		s.State.Questions = lists.With(s.State.Questions, q)
	}
}

// Answerer is who answers a question. Should a third party have left, the defender is left to take the hit.
func (f *Fight) Answerer(q state.Question) *state.Combatant {
	return cmp.Or(f.Combatant(q.Asked), f.Combatant(q.Defender))
}

// touchesSecret reports whether asking a question would give someone away.
func (f *Fight) touchesSecret(q state.Question) bool {
	return slices.ContainsFunc(f.Present([]state.ID{q.Attacker, q.Defender, q.Asked}), IsSecret)
}

// Defenses lists the legal answers to the open question, besides taking the hit.
func (f *Fight) Defenses() []Button {
	q := f.State.Question
	if q.Name == "" && CannotAct(f.Combatant(cmp.Or(q.Asked, q.Defender))) {
		return nil
	}
	return f.Game.Defenses(f, *q)
}

// answers is the open question's part of a combatant's legal actions.
func (f *Fight) answers(c *state.Combatant) (legal []Choice) {
	if f.Answerer(*f.State.Question) != c {
		return nil
	}
	for _, o := range f.Defenses() {
		verb, choice := f.System.Verb(o.Verb), Choice{Verb: o.Verb, Args: o.Args}
		if subject := verb.Subject(); subject != nil && subject.Entries != nil { // a spell or the like, used on oneself
			choice.Entry, choice.Target = o.Args[subject.Name], c.ID
		}
		legal = append(legal, choice)
	}
	if f.State.Question.Default != "" && legal != nil {
		return legal
	}
	return append(legal, Choice{Verb: TakeHit})
}

// ObeyOrders settles each new question that a standing order can, and leaves the first that none can to a person.
func (s *Step) ObeyOrders() error {
	for range state.MaxQuestions {
		current := &s.State
		if current.Question == nil && len(current.Questions) > 0 {
			current.Question, current.Questions = new(current.Questions[0]), current.Questions[1:]
		}
		if current.Question == nil || s.awaits(*current.Question) {
			return nil
		}
		q := *current.Question
		if s.Combatant(q.Attacker) == nil || s.Combatant(q.Defender) == nil {
			current.Question = nil
			continue
		}
		answer, settled := s.standingAnswer(q)
		if !settled {
			q.ID = s.NewID()
			current.Question = new(q)
			return nil
		}
		if err := s.Defend(state.StoredDeed{Verb: answer.Verb, Args: answer.Args}, false); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s asks one question after another without end", s.System.Name)
}

// awaits reports whether a question has been left to a person, who still has a choice to make.
func (f *Fight) awaits(q state.Question) bool {
	asked := f.Answerer(q)
	return q.ID != 0 && (!CannotAct(asked) || q.Name != "" && asked != nil) && !f.touchesSecret(q) && len(f.Defenses()) > 0
}

func (s *Step) standingAnswer(q state.Question) (answer Button, settled bool) {
	legal := s.Defenses()
	if q.Name != "" {
		return s.AnswerByOrders(q, legal, true)
	}
	asked := s.Answerer(q)
	answer, settled = s.answerOfOrders(asked, q.Kind, legal, s.Quiet)
	if settled || !s.touchesSecret(q) {
		return answer, settled
	} else if s.GMPlays(asked) {
		return s.answerOfOrders(asked, q.Kind, legal, true)
	}
	return Choose(state.Auto, lists.Only(legal, s.isFree))
}

// isFree reports whether a defense spends nothing, and so may be made for a player who cannot be asked without giving a secret away.
func (f *Fight) isFree(b Button) bool {
	verb := f.System.Verb(b.Verb)
	return b.Cost == "" && b.Verb != Cast && b.Verb != Use && (verb == nil || !verb.Costs)
}

// Defend closes the question and has the game finish the attack. An answer that was waited for gets its own headline.
func (s *Step) Defend(in state.StoredDeed, awaited bool) error {
	q := *s.State.Question
	if in.Verb == Decline {
		in.Verb = TakeHit
	}
	if q.Name != "" {
		return s.answerNamed(q, in, awaited)
	}
	attacker := s.Combatant(q.Attacker)
	defender := s.Combatant(q.Defender)
	asked := s.Answerer(q)
	if len(in.Targets) > 1 || len(in.Targets) == 1 && in.Targets[0] != asked.ID {
		return Refuse("%s must answer the attack first, and an answer takes no target:. %v", asked, Hint("Use one of the buttons, or /take-hit."))
	}
	s.State.Question, s.Resolution.Kind = nil, state.Play
	s.SetActor(attacker, defender.AsList()...)
	defer s.SetActor(nil)
	s.Say = in.Say
	switch {
	case awaited && in.Verb == TakeHit:
		s.Headline("%s takes %s's hit", defender, attacker)
	case awaited && in.Verb != Dodge && in.Verb != Parry && in.Verb != Resist:
		s.Headline("%s answers %s's attack", asked, attacker)
	case awaited:
		s.Headline("%s tries to %s %s", asked, in.Verb, attacker)
	}
	args := s.withOrdersOptions(asked, q.Kind, in.Args)
	return s.Game.Defend(s, q, Deed{Verb: in.Verb, Actor: asked, Args: args})
}

// dropQuestions abandons the attacks by or on a combatant who fell or left. The others go on.
func dropQuestions(s *Step, c *state.Combatant) {
	party := func(q state.Question) bool {
		if q.Fallen && q.Defender == c.ID {
			return s.Combatant(c.ID) == nil
		}
		return q.Attacker == c.ID || q.Defender == c.ID
	}
	s.State.Questions = lists.Without(s.State.Questions, party)
	switch q := s.State.Question; {
	case q == nil:
	case party(*q):
		s.State.Question = nil
		s.Note("With %s out of the fight, the question is dropped.", c)
	case q.Asked == c.ID:
		unanswered := *q
		unanswered.ID = 0 // for ObeyOrders to settle, as no defense is left
		s.State.Question = &unanswered
	}
}
