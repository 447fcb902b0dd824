package rules

import (
	"cmp"
	"fmt"
	"slices"
)

// AttackKind is what standing orders tell attacks apart by.
type AttackKind string

// The kinds of attack.
const (
	Melee  AttackKind = "melee"
	Ranged AttackKind = "ranged"
	Magic  AttackKind = "magic"
)

// AttackKinds lists them all.
var AttackKinds = []AttackKind{Melee, Ranged, Magic}

// A Question is an attack that waits for its defense. The game keeps the rest of the attack in its own state.
type Question struct {
	ID       ID         `json:"id"` // 0 until standing orders have left it to a person
	Attacker ID         `json:"attacker"`
	Defender ID         `json:"defender"`
	Asked    ID         `json:"asked,omitempty"` // a third party who answers in the defender's place, such as a bodyguard
	Kind     AttackKind `json:"kind"`
	Text     string     `json:"text"`          // tells the one asked what is coming, and names nobody
	Tag      int        `json:"tag,omitempty"` // the game's own, to tell its questions apart
}

// Ask stops an attack that would hit. The game hears the answer in Defend: at once if there is no legal defense or a
// standing order settles it, else whenever the defender answers.
func (s *Step) Ask(attacker, defender *Combatant, kind AttackKind, text string) {
	s.Put(Question{Attacker: attacker.ID, Defender: defender.ID, Kind: kind, Text: text})
}

// Put is Ask for any question. Several are answered in the order put, but one put by Defend comes next, as it follows from that answer.
func (s *Step) Put(q Question) {
	if q.ID = 0; s.State.Question == nil {
		s.State.Question = &q
	} else {
		s.State.Questions = with(s.State.Questions, q)
	}
}

// answerer is who answers a question. Should a third party have left, the defender is left to take the hit.
func (f *Fight) answerer(q Question) *Combatant {
	return cmp.Or(f.Combatant(q.Asked), f.Combatant(q.Defender))
}

// touchesSecret reports whether asking a question would give someone away.
func (f *Fight) touchesSecret(q Question) bool {
	return slices.ContainsFunc(f.Present([]ID{q.Attacker, q.Defender, q.Asked}), isSecret)
}

// defenses lists the legal answers to the open question, besides taking the hit.
func (f *Fight) defenses() []Option {
	q := f.State.Question
	if cannotAct(f.Combatant(cmp.Or(q.Asked, q.Defender))) {
		return nil
	}
	return f.game.Defenses(f, *q)
}

// answers is the open question's part of a combatant's legal actions.
func (f *Fight) answers(c *Combatant) (legal []Choice) {
	if f.answerer(*f.State.Question) != c {
		return nil
	}
	for _, o := range f.defenses() {
		verb, choice := f.System.Verb(o.Verb), Choice{Verb: o.Verb, Args: o.Args}
		if subject := verb.Subject(); subject != nil && subject.Entries != nil { // a spell or the like, used on oneself
			choice.Entry, choice.Target = o.Args[subject.Name], c.ID
		}
		legal = append(legal, choice)
	}
	return append(legal, Choice{Verb: TakeHit})
}

// obeyOrders settles each new question that a standing order can, and leaves the first that none can to a person.
func (s *Step) obeyOrders() error {
	for range maxQuestions {
		state := &s.State
		if state.Question == nil && len(state.Questions) > 0 {
			state.Question, state.Questions = new(state.Questions[0]), state.Questions[1:]
		}
		if state.Question == nil || state.Question.ID != 0 && !cannotAct(s.answerer(*state.Question)) && !s.touchesSecret(*state.Question) {
			return nil
		}
		q := *state.Question
		if s.Combatant(q.Attacker) == nil || s.Combatant(q.Defender) == nil {
			state.Question = nil
			continue
		}
		legal := s.defenses()
		answer, settled := s.order(s.answerer(q), q.Kind).choose(legal)
		if !settled && (s.quiet || s.touchesSecret(q)) {
			answer, _ = Auto.choose(legal)
		} else if !settled {
			q.ID = s.newID()
			state.Question = new(q)
			return nil
		}
		if err := s.defend(Intent{Verb: answer.Verb, Args: answer.Args}, false); err != nil {
			return err
		}
	}
	return fmt.Errorf("%s asks one question after another without end", s.System.Name)
}

// defend closes the question and has the game finish the attack. An answer that was waited for gets its own headline.
func (s *Step) defend(in Intent, awaited bool) error {
	q := *s.State.Question
	attacker, defender, asked := s.Combatant(q.Attacker), s.Combatant(q.Defender), s.answerer(q)
	if len(in.Targets) > 1 || len(in.Targets) == 1 && in.Targets[0] != asked.ID {
		return Refuse("An answer to an attack is aimed at nobody else. Leave target: out.")
	}
	s.State.Question, s.resolution.Kind = nil, Play
	s.SetActor(attacker, defender.alone()...)
	defer s.SetActor(nil)
	if s.say = in.Say; awaited && in.Verb == TakeHit {
		s.Headline("%s takes %s's hit", defender, attacker)
	} else if awaited && (in.Verb == Cast || in.Verb == Use) {
		s.Headline("%s answers %s's attack", asked, attacker)
	} else if awaited {
		s.Headline("%s tries to %s %s", asked, in.Verb, attacker)
	}
	args := in.Args
	for name, value := range s.Table.Orders[asked.ID].Against[q.Kind].Args {
		if args[name] == "" {
			args = withKey(args, name, value)
		}
	}
	return s.game.Defend(s, q, Deed{Verb: in.Verb, Actor: asked, Args: args})
}

// dropQuestions abandons the attacks by or on a combatant who fell or left. The others go on.
func dropQuestions(s *Step, c *Combatant) {
	party := func(q Question) bool { return q.Attacker == c.ID || q.Defender == c.ID }
	s.State.Questions = without(s.State.Questions, party)
	switch q := s.State.Question; {
	case q == nil:
	case party(*q):
		s.State.Question = nil
		s.Note("With %s out of the fight, the question is dropped.", c)
	case q.Asked == c.ID:
		unanswered := *q
		unanswered.ID = 0 // for obeyOrders to settle, as no defense is left
		s.State.Question = &unanswered
	}
}
