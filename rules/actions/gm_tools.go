package actions

import (
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// SetStats changes combatants' stats in this fight only.
type SetStats struct{ Target, Stats string }

func (a SetStats) Apply(s *rules.Step) error {
	pairs, err := s.System.SheetPairs(a.Stats)
	if err != nil {
		return err
	} else if pairs == nil {
		return rules.Refuse("Say what to set, like this: hp=12/30.")
	}
	s.Private = true
	return rules.ForEachTarget(s, a.Target, "The GM changes stats", func(c *state.Combatant) error {
		edited, _, err := s.System.Revise(sheet.Draft{Sheet: rules.AsSheet(c), ByGM: true, Dice: s}, pairs)
		if err != nil {
			return err
		}
		felled := s.System.Down != nil && s.System.Down(s.Fight, c) && !c.Is(state.Dead)
		was := *c
		c.SetStats(edited.Stats)
		c.SetEntries(s.System.Refit(sheet.Sheet{Stats: c.Stats, Entries: c.Entries}))
		resizePools(s.System, c, &was)
		if c.OwnedByGM() {
			s.NoteForGM("%s: %s", c, changedStats(s, c, pairs))
		} else {
			s.Note("%s: %s", c, changedStats(s, c, pairs))
		}
		if !rules.TakeDeath(c) && was.Is(state.Dead) {
			s.Remove(c, string(state.Dead), false)
		}
		switch {
		case s.CannotStand(c):
			s.KnockOut(c)
		case s.System.Health(c.Stats) > s.System.Health(was.Stats) || felled:
			rules.Revive(s, c)
		}
		if c.Object() && !was.Object() {
			rules.TakeOutOfPlay(s, c, rules.Fell)
		} else if was.Object() && c.Able() {
			s.Game.React(s, rules.Change{Kind: rules.Rose, Who: c})
		}
		return nil
	})
}

// resizePools has each pool that stood at its default size follow the stats that it derives from, keeping what it has lost.
func resizePools(sys *rules.System, c, was *state.Combatant) {
	for _, f := range sys.Pools() {
		size := func(stats sheet.Stats, mods sheet.Modifiers) int {
			return sys.Value(stats.Without(f.Name), mods, f.Name).Max
		}
		pool, given := c.Stats[f.Name]
		if f.Derive == nil || !given || pool != was.Stats[f.Name] {
			continue
		}
		for _, mods := range []sheet.Modifiers{sheet.Sheet{Entries: c.Entries}, c} { // an effect may or may not have been there when it was sized
			if size(was.Stats, mods) == pool.Max {
				most := size(c.Stats, mods)
				c.Set(f.Name, sheet.Value{N: min(max(pool.N+most-pool.Max, 0), most), Max: most})
				break
			}
		}
	}
	sys.FillPools(c)
}

// changedStats says how the fields that some pairs have set now stand, before modifiers.
func changedStats(s *rules.Step, c *state.Combatant, pairs []sheet.Pair) string {
	stats := sheet.Stats{}
	for _, p := range pairs {
		f, _ := sheet.FindField(s.System.Fields, p.Key)
		stats[f.Name] = s.Stat(&state.Combatant{Stats: c.Stats}, f.Name)
	}
	return stats.Text(s.System.Fields)
}

// Reveal reveals secret combatants.
type Reveal struct{ Target string }

func (a Reveal) Apply(s *rules.Step) error {
	targets, _, err := s.Group(a.Target)
	if err == nil && len(s.Public().Among(targets)) == len(targets) {
		return rules.Refuse("The players can see %s already.", state.NameList(targets))
	}
	for _, c := range targets {
		s.Reveal(c)
	}
	return err
}

// Control gives combatants to a member to play.
type Control struct {
	Target string
	User   state.UserID
}

func (a Control) Apply(s *rules.Step) error {
	s.Table.Clock.Stop()
	s.Ping(a.User)
	return rules.ForEachTarget(s, a.Target, "The GM passes control", func(c *state.Combatant) error {
		if c.Secret && a.User != s.Table.GM {
			return rules.Refuse("%s is secret. Use /gm reveal before giving it to a player.", c)
		}
		s.SetPlan(c.ID, state.Plan{})
		orders, wasGMs := state.Orders{Against: s.Table.Orders[c.ID].Against}, s.GMPlays(c) // no longer away
		c.Player = a.User
		if a.User == s.Table.GM {
			c.Player = ""
		}
		if wasGMs && !s.GMPlays(c) { // a condition may name someone secret
			orders = orders.Unconditional()
		}
		s.Table.Orders = lists.WithKey(s.Table.Orders, c.ID, orders)
		s.Note("%s has a new player.", c)
		return nil
	})
}

// Adjust is the GM's damage or healing, which no armor lessens and no check follows.
type Adjust struct {
	Target, Amount, Pool string
	Heal                 bool
	Say                  string
}

func (a Adjust) Apply(s *rules.Step) error {
	pool, err := s.System.FindPool(a.Pool)
	if err != nil {
		return err
	}
	if _, err := sheet.ParseDice("amount", a.Amount); err != nil {
		return err
	}
	s.Say, err = rules.CleanNarration(a.Say)
	if err != nil {
		return err
	}
	headline, label := "The GM deals damage", "Damage"
	if a.Heal {
		headline, label = "The GM heals", "Healing"
	}
	var amount *state.Sum
	return rules.ForEachTarget(s, a.Target, headline, func(c *state.Combatant) error {
		if amount == nil {
			amount = s.Dice(a.Amount)
			if amount.Terms[0].Dice != "" {
				s.Report(nil, state.Roll{Label: label, Sum: amount.NotNegative()})
			}
		}
		if amount.Total < 0 {
			return rules.Refuse("amount cannot be below 0. /gm damage takes away, and /gm heal gives back.")
		} else if !s.Has(c, pool.Name) {
			return rules.Refuse("%s has no %s. /gm set can give it some.", c, pool.Name)
		}
		s.Private = s.Private || !pool.Vital && !s.Public().SeesFigures(c.OwnedByGM()) // the table is not told this amount
		switch {
		case a.Heal:
			if pool.Vital && amount.Total > 0 && c.Is(state.Dead) {
				c.Unmark(state.Dead)
			}
			if a.Pool == "" && s.System.NoHealth {
				s.Restore(c, amount.Total)
			} else {
				s.Heal(c, pool.Name, amount.Total)
			}
		case pool.Vital:
			s.Deal(rules.Hit{Target: c, Pool: pool.Name, Direct: true, Shown: true}, rules.Amount{Sum: state.Base("", amount.Total)})
		default:
			s.Hurt(c, pool.Name, amount.Total)
		}
		return nil
	})
}
