package alchemy

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A defense is character dice + a modifier, which must beat 10 + half the attacker's level.
type defense struct {
	verb           state.VerbName
	label, success string
	// modifier gives what is added to the dice, or refuses a defender who may not use this defense.
	modifier func(*rules.Fight, state.Question) (*state.Sum, error)
}

var defenses = []defense{
	{rules.Dodge, "Dodge", "dodged", dodgeModifier},
	{rules.Parry, "Parry", "parried", parryModifier},
}

const otherwise = "Use one of the buttons, or /take-hit."

// dodgeModifier is dex. Dodging is optional, and needs the feat and dex of at least 3.
func dodgeModifier(f *rules.Fight, q state.Question) (*state.Sum, error) {
	switch c := f.Combatant(q.Defender); {
	case !f.On(dodgeRule):
		return nil, rules.Refuse("The rule dodge is off; the GM can turn it on with /combat rule. %s", otherwise)
	case f.Int(c, dodgeFeat) == 0:
		return nil, rules.Refuse("Dodging needs the dodge feat (dodge-feat=1), and %s lacks it. %s", c, otherwise)
	case f.Int(c, dex) < 3:
		return nil, rules.Refuse("Dodging needs dex of 3 or more, and %s has %d. %s", c, f.Int(c, dex), otherwise)
	default:
		return new(state.Sum).Add("dex", f.Int(c, dex)), nil
	}
}

// parryModifier is the skill of the melee weapon in hand. The rulebook makes parrying optional, and the rest is ours (H).
func parryModifier(f *rules.Fight, q state.Question) (*state.Sum, error) {
	c := f.Combatant(q.Defender)
	switch weapon := f.InHand(c); {
	case !f.On(parryRule):
		return nil, rules.Refuse("The rule parry is off; the GM can turn it on with /combat rule. %s", otherwise)
	case q.Kind != state.Melee:
		return nil, rules.Refuse("Only a melee attack can be parried, not a ranged one or alchemy. %s", otherwise)
	case weapon.Unarmed() || weapon.Has(sheet.Range):
		return nil, rules.Refuse("Parrying needs a melee weapon in hand, and %s holds none. %s", c, otherwise)
	default:
		return new(state.Sum).Add("skill", weapon.Int(skill)), nil
	}
}

func numberToBeat(f *rules.Fight, q state.Question) *state.Sum {
	return state.Base("", 10).Add("half the attacker's level", f.Int(f.Combatant(q.Attacker), level)/2)
}

// Defenses answer only a hit by exactly 1, the one hit that is within a point of AC (H).
func (g *game) Defenses(f *rules.Fight, q state.Question) []rules.Option {
	if g.Hit.By != 1 {
		return nil
	}
	var legal []rules.Option
	for _, def := range defenses {
		if modifier, err := def.modifier(f, q); err == nil {
			chance := diceOf(f, f.Combatant(q.Defender)).beats(numberToBeat(f, q).Total - modifier.Total)
			legal = append(legal, rules.Option{Verb: def.verb, Label: def.label, Chance: chance})
		}
	}
	return legal
}

// Defend allows one defense an attack (H). If it succeeds, nothing is dealt.
func (g *game) Defend(s *rules.Step, q state.Question, d rules.Deed) (err error) {
	blow, avoided := g.Hit, false
	for _, def := range defenses {
		if def.verb == d.Verb {
			avoided, err = def.roll(s, q)
		}
	}
	switch g.Hit = (hit{}); {
	case err != nil:
	case g.Landing != nil:
		g.Landing.Answered(avoided)
		g.continueLanding(s)
	case !avoided:
		dealDamage(s, q, blow.Damage)
		weapon, _ := s.Combatant(q.Attacker).Entry(blow.With)
		s.Rider(s.Combatant(q.Defender), weapon)
	}
	return err
}

func (def defense) roll(s *rules.Step, q state.Question) (avoided bool, err error) {
	modifier, err := def.modifier(s.Fight, q)
	if err != nil {
		return false, err
	}
	c := s.Combatant(q.Defender)
	roll, against, verdict := rollCharacterDice(s, c).Join(modifier), numberToBeat(s.Fight, q), "fails"
	if avoided = roll.Total > against.Total; avoided {
		verdict = def.success
	} else if roll.Total == against.Total {
		verdict += " (a tie)"
	}
	s.Report(c, state.Roll{Label: def.label, Sum: roll, Against: against, Verdict: verdict})
	return avoided, nil
}
