package rules

import (
	"slices"

	"riposte/rules/sheet"
)

// Hurt takes from a pool. At 0 in a vital one the combatant goes down.
func (s *Step) Hurt(c *Combatant, pool Stat, n int) {
	s.movePool(c, pool, -max(n, 0))
	if s.System.spent(c) {
		s.KnockOut(c)
	}
}

// Heal adds to a pool. Any healing of a vital one gets the combatant up, unless another is still empty.
func (s *Step) Heal(c *Combatant, pool Stat, n int) {
	s.movePool(c, pool, max(n, 0))
	if n > 0 && s.System.Field(pool).Vital {
		s.revive(c)
	}
}

// Pay spends from a pool, or refuses. hint says how to get more.
func (s *Step) Pay(c *Combatant, pool Stat, cost int, hint string) error {
	label, have := s.System.Field(pool).Title(), c.Stats[pool].N
	switch {
	case have < cost && !s.Public().counts(c.GMs()): // a dropped plan's refusal is read by all
		return Refuse("That costs %d %s, and %s has too little. %s", cost, label, c, hint)
	case have < cost:
		return Refuse("That costs %d %s, and %s has %d. %s", cost, label, c, have, hint)
	case cost > 0:
		s.movePool(c, pool, -cost)
	}
	return nil
}

func (s *Step) movePool(c *Combatant, pool Stat, by int) {
	s.System.fillPools(c)
	f, v := s.System.Field(pool), c.Stats[pool]
	change := PoolChange{Who: c.Name, Pool: f.Title(), Amount: by, From: v.N, Max: v.Max, Vital: f.Vital, Veiled: c.GMs()}
	change.To = min(max(v.N+by, 0), v.Max)
	if s.actor != nil && f.Vital {
		change.By = s.actor.Name
	}
	if change.To != v.N {
		c.Set(pool, Value{N: change.To, Max: v.Max})
	}
	s.emit(Event{Kind: eventPool, Pool: &change, Secret: c.Secret})
}

// KnockOut puts a combatant down, whatever its pools hold, until it is healed.
func (s *Step) KnockOut(c *Combatant) {
	if c.Down {
		return
	}
	c.Down = true
	s.emit(Event{Kind: eventDown, Text: c.Name + " is down.", Secret: c.Secret})
	s.withdraw(c, Fell)
}

// withdraw ends whatever hung on a combatant who fell or left.
func (s *Step) withdraw(c *Combatant, how ChangeKind) {
	if how == Fell && len(s.Table.Plans[c.ID].Queue) > 0 {
		s.pingOwner(c)
		s.Note("What %s had queued is dropped.", c)
	}
	s.setPlan(c.ID, Plan{})
	s.stopRepeats(func(in Intent) bool { return slices.Contains(in.Targets, c.ID) })
	s.game.React(s, Change{Kind: how, Who: c})
	s.dropQuestion(c)
	counted := s.State.Started && !c.Secret && !c.Object() && (how == Fell || !c.Down)
	if left := s.sidesStanding(); counted && len(left) == 1 && left[0] != c.Side {
		text := "Only one side is left standing: " + string(left[0]) + ". Turns go on until the GM uses /combat end."
		s.resolution.Events = append(s.resolution.Events, Event{Kind: eventNote, Text: text}) // public, whoever struck the blow
	}
}

func (s *Step) revive(c *Combatant) {
	if c.Down && !s.System.spent(c) {
		c.Down = false
		s.Note("%s gets up.", c)
		s.game.React(s, Change{Kind: Rose, Who: c})
	}
}

// Adjust is the GM's damage or healing, which no armor lessens and no check follows.
type Adjust struct {
	Target, Amount, Pool string
	Heal                 bool
}

func (a Adjust) apply(s *Step) error {
	pool, err := s.System.FindPool(a.Pool)
	if err != nil {
		return err
	}
	if _, err := sheet.ParseDice("amount", a.Amount); err != nil {
		return err
	}
	headline, label, move := "The GM deals damage", "Damage", s.Hurt
	if a.Heal {
		headline, label, move = "The GM heals", "Healing", s.Heal
	}
	var amount *Sum
	return s.forEach(a.Target, headline, func(c *Combatant) error {
		if amount == nil {
			if amount = s.Dice(a.Amount); amount.Terms[0].Dice != "" {
				s.Report(nil, Roll{Label: label, Sum: amount.NotNegative()})
			}
		}
		if amount.Total < 0 {
			return Refuse("amount cannot be below 0. /gm damage takes away, and /gm heal gives back.")
		} else if !s.Has(c, pool.Name) {
			return Refuse("%s has no %s. /gm set can give it some.", c, pool.Name)
		}
		s.discreet = s.discreet || !pool.Vital && !s.Public().counts(c.GMs()) // the table is not told this amount
		move(c, pool.Name, amount.Total)
		return nil
	})
}
