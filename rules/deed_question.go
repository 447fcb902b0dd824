package rules

import (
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
	ID       ID         `json:"id"` // 0 until standing orders have left it to the defender
	Attacker ID         `json:"attacker"`
	Defender ID         `json:"defender"`
	Kind     AttackKind `json:"kind"`
	Text     string     `json:"text"`
}

// Ask stops an attack that would hit. The game hears the answer in Defend: at once if there is no legal defense or a
// standing order settles it, else whenever the defender answers. text tells the defender what is coming, and names nobody.
func (s *Step) Ask(attacker, defender *Combatant, kind AttackKind, text string) {
	s.State.Question = &Question{Attacker: attacker.ID, Defender: defender.ID, Kind: kind, Text: text}
}

// defenses lists the legal answers to the open question, besides taking the hit.
func (f *Fight) defenses() []Option {
	q := f.State.Question
	if !f.Combatant(q.Defender).Able() {
		return nil
	}
	return f.game.Defenses(f, *q)
}

// obeyOrders settles each new question that a standing order can, and leaves the first that none can to its defender.
func (s *Step) obeyOrders() error {
	for s.State.Question != nil && s.State.Question.ID == 0 {
		q := *s.State.Question
		answer, settled := s.order(s.Combatant(q.Defender), q.Kind).choose(s.defenses())
		if !settled {
			q.ID = s.newID()
			s.State.Question = &q
			return nil
		}
		if err := s.defend(Intent{Verb: answer.Verb, Args: answer.Args}, false); err != nil {
			return err
		}
	}
	return nil
}

// choose picks the answer that an order stands for, unless the defender must be asked.
func (order Defense) choose(legal []Option) (answer Option, settled bool) {
	answer = Option{Verb: TakeHit, Chance: -1}
	for _, o := range legal {
		switch {
		case o.Manual:
		case order == Defense(o.Verb):
			return o, true
		case order != Auto || o.Cost != "" && o.Chance == 0:
		case o.Chance > answer.Chance || o.Chance == answer.Chance && o.Verb == Parry:
			answer = o
		}
	}
	return answer, len(legal) == 0 || order == Auto || order == Take
}

func (s *Step) answer(actors []*Combatant, in Intent) error {
	defender := s.Combatant(s.State.Question.Defender)
	if !slices.Contains(actors, defender) {
		if s.viewer.gm {
			return Refuse("The attack is on %s. To answer for them, add as:%s.", defender, defender)
		}
		return Refuse("This attack is not on you: it is for %s to answer.", s.awaitedNames(s.viewer))
	}
	return s.defend(in, true)
}

// defend closes the question and has the game finish the attack. An answer that was waited for gets its own headline.
func (s *Step) defend(in Intent, awaited bool) error {
	q := *s.State.Question
	attacker, defender := s.Combatant(q.Attacker), s.Combatant(q.Defender)
	s.State.Question, s.resolution.Kind = nil, Play
	s.Spotlight(attacker, defender)
	defer s.Spotlight(nil)
	if s.say = in.Say; awaited && in.Verb == TakeHit {
		s.Headline("%s takes %s's hit", defender, attacker)
	} else if awaited {
		s.Headline("%s tries to %s %s", defender, in.Verb, attacker)
	}
	args := in.Args
	for name, value := range s.Table.Orders[defender.ID].Against[q.Kind].Args {
		if args[name] == "" {
			args = withKey(args, name, value)
		}
	}
	return s.game.Defend(s, q, Deed{Verb: in.Verb, Actor: defender, Args: args})
}

// dropQuestion abandons the open question if a combatant who fell or left is party to it.
func (s *Step) dropQuestion(c *Combatant) {
	if q := s.State.Question; q != nil && (q.Attacker == c.ID || q.Defender == c.ID) {
		s.State.Question = nil
		s.Note("With %s out of the fight, the question is dropped.", c)
	}
}
