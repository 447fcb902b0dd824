package xel

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

const noStance = "none"

// What stances and yielding give.
const (
	defensiveBonus     = 4
	defensivePenalty   = -2 // to attack rolls
	fullDefensiveBonus = 8
	yieldBonus         = 2
)

func (g *game) checkStance(c *state.Combatant) error {
	if !g.fresh(c) {
		return rules.Refuse("%s has spent an action this round, and a stance is changed before the first. %v", c,
			rules.Hint("Use /stance next round."))
	}
	return nil
}

// changeStance is free before one's first action of a round, and the stance is kept until changed (H).
func changeStance(s *rules.Step, d rules.Deed) {
	c := d.Actor
	c.Unmark(defensive)
	c.Unmark(fullDefensive)
	switch state.Condition(d.Args[kindOption]) {
	case defensive:
		c.Mark(defensive)
		s.Headline("%s takes a defensive stance", c)
		s.Note("+%d defense and −%d to attack rolls, until it is changed.", defensiveBonus, -defensivePenalty)
	case fullDefensive:
		c.Mark(fullDefensive)
		s.Headline("%s takes a full defensive stance", c)
		s.Note("+%d defense and no attacks, until it is changed.", fullDefensiveBonus)
	default:
		s.Headline("%s takes no stance", c)
	}
}

// checkYield needs the move to end farther from the nearest enemy that the mover knows of.
func checkYield(f *rules.Fight, d rules.Deed) error {
	c := d.Actor
	journey, err := f.CheckMove(d, rules.Flat(f.Int(c, move)))
	if err != nil || journey.Path == nil {
		return err
	}
	from, enemy := nearestEnemy(f, c, c.At)
	if to, _ := nearestEnemy(f, c, journey.End()); enemy != nil && to <= from {
		return rules.Refuse("Yielding ground must end farther from the nearest enemy than %s is from %s now: %s. %v", c, enemy, f.LengthText(from),
			rules.Hint("/move goes anywhere."))
	}
	return nil
}

func nearestEnemy(f *rules.Fight, c *state.Combatant, from grid.Square) (least grid.Length, nearest *state.Combatant) {
	for _, other := range f.State.Combatants {
		if other.Side == c.Side || !other.Able() || other.At.IsZero() || other.Secret && !c.Secret {
			continue
		}
		if length := f.System.Diagonal.Distance(from, other.At); nearest == nil || length < least {
			least, nearest = length, other
		}
	}
	return least, nearest
}

// yieldGround backs up one move. Its defense does not stack (H).
func (g *game) yieldGround(s *rules.Step, d rules.Deed) error {
	_, err := s.Travel(d, "yields ground", rules.Flat(s.Int(d.Actor, move)))
	g.Yielded[d.Actor.ID] = s.State.Round
	s.Note("+%d defense until %s's first slot of the next round.", yieldBonus, d.Actor)
	return err
}

// stopYielding is called at the place of a combatant's first slot, even if a defense has spent it (H).
func (g *game) stopYielding(s *rules.Step, c *state.Combatant) {
	if round, ok := g.Yielded[c.ID]; ok && round < s.State.Round {
		delete(g.Yielded, c.ID)
		s.Note("%s's defense from yielding ground ends.", c)
	}
}

// guard is the defense from stance and yielding. It goes on top of whichever number an attack has to reach (H).
func (g *game) guard(f *rules.Fight, c *state.Combatant) *state.Sum {
	guard := f.Sum()
	if c.Is(fullDefensive) {
		guard.Add("full defensive stance", fullDefensiveBonus)
	} else if c.Is(defensive) {
		guard.Add("defensive stance", defensiveBonus)
	}
	if _, ok := g.Yielded[c.ID]; ok {
		guard.Add("yielding ground", yieldBonus)
	}
	return guard
}
