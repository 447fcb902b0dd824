package rules

import (
	"cmp"
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// ChangeSide has a combatant go over to a side.
func (s *Step) ChangeSide(c *state.Combatant, side state.Side) {
	if s.State.Pacing.Running[c.ID].Steps != nil && side != c.Side { // it was all chosen for the side that it leaves
		s.State.Pacing.Running = lists.WithKey(s.State.Pacing.Running, c.ID, state.Declaration{Complete: true})
		defer s.note(state.RoleSwerve, "What %s had declared is dropped.", []any{c})
	}
	for _, other := range s.State.Combatants {
		if other.Side == side {
			dropPlansAgainst(s, c, other)
			dropPlansAgainst(s, other, c)
		}
	}
	from := c.Side
	c.Side, c.OwnSide = side, ""
	s.Note("%s goes over to %s.", c, string(side))
	s.Game.React(s, Change{Kind: Joined, Who: c, From: from})
}

// LendToSide has a combatant fight for another side, or with none for its own again. The fight is not decided by that.
func (s *Step) LendToSide(c *state.Combatant, side state.Side) {
	own := c.TrueSide()
	side = cmp.Or(side, own)
	if side != c.Side {
		s.ChangeSide(c, side)
	}
	if side != own {
		c.OwnSide = own
	}
}

// SetLoose has a summons turn on its summoner, for the GM to play. It stays for the rest of its rounds.
func (s *Step) SetLoose(c *state.Combatant) {
	if c.Summoned.By == 0 {
		return
	}
	c.Player, c.Summoned.Entry, c.Summoned.While = "", "", state.EffectKey{}
	if c.Side == state.PartySide {
		s.ChangeSide(c, state.Foes)
	} else {
		s.ChangeSide(c, "loose")
	}
}

// SendAway takes a combatant out of the fight, as a rule says.
func (s *Step) SendAway(c *state.Combatant) {
	if s.Combatant(c.ID) != nil {
		s.Note("%s is gone.", c)
		s.Redraw(c)
		RemoveFromFight(s, c)
	}
}

// dropPlansAgainst drops what one combatant meant to do to another, who is about to be its ally.
func dropPlansAgainst(s *Step, c, ally *state.Combatant) {
	if c.Attacker == ally.ID {
		c.Attacker = 0
	}
	aimed := func(in state.StoredDeed) bool { return slices.Contains(in.Targets, ally.ID) }
	plan := s.Table.Plans[c.ID]
	if slices.ContainsFunc(slices.Concat(plan.Queue, plan.Declared), aimed) || plan.Repeat != nil && aimed(*plan.Repeat) {
		s.SetPlan(c.ID, state.Plan{})
		s.PingOwner(c)
		s.Note("What %s had planned against %s is dropped.", c, ally)
	}
	if d := s.State.Pacing.Running[c.ID]; slices.ContainsFunc(d.Steps, aimed) || d.Standing != nil && aimed(*d.Standing) {
		s.State.Pacing.Running = lists.WithKey(s.State.Pacing.Running, c.ID, state.Declaration{Steps: lists.Without(d.Steps, aimed), Complete: true})
	}
}
