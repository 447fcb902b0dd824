package rules

import "riposte/rules/sheet"

// forEachTarget is the frame of the GM's tools: one headline, then something done to each of a group.
func forEachTarget(s *Step, target, headline string, do func(*Combatant) error) error {
	targets, _, err := s.group(target)
	if err != nil {
		return err
	}
	s.SetActor(nil, targets...)
	defer s.SetActor(nil)
	if seen := s.Public().Among(targets); len(seen) == 1 {
		headline += ": " + seen[0].Name
	} else if len(targets) == 1 {
		headline += ": " + targets[0].Name
	}
	s.Headline("%s", headline)
	for _, c := range targets {
		if err := do(c); err != nil {
			return err
		}
	}
	return nil
}

// SetStats changes combatants' stats in this fight only.
type SetStats struct{ Target, Stats string }

func (a SetStats) apply(s *Step) error {
	pairs, err := sheet.SplitPairs(a.Stats)
	if err != nil {
		return err
	} else if pairs == nil {
		return Refuse("Say what to set, like this: hp=12/30.")
	}
	s.private = true
	return forEachTarget(s, a.Target, "The GM changes stats", func(c *Combatant) error {
		edited, _, err := s.System.Revise(Draft{Sheet: c.asSheet(), ByGM: true, Dice: s}, pairs)
		if err != nil {
			return err
		}
		was := *c
		c.Stats = edited.Stats
		resizePools(s.System, c, &was)
		if c.GMs() {
			s.noteForGM("%s: %s", c, changedStats(s, c, pairs))
		} else {
			s.Note("%s: %s", c, changedStats(s, c, pairs))
		}
		if !c.takeDeath() && was.Is(Dead) {
			clearMark(s, c, string(Dead))
		}
		switch {
		case s.System.spent(c):
			s.KnockOut(c)
		case s.System.Health(c.Stats) > s.System.Health(was.Stats):
			revive(s, c)
		}
		if c.Object() && !was.Object() {
			takeOutOfPlay(s, c, Fell)
		} else if was.Object() && c.Able() {
			s.game.React(s, Change{Kind: Rose, Who: c})
		}
		return nil
	})
}

// resizePools has each pool that stood at its default size follow the stats that it derives from, keeping what it has lost.
func resizePools(sys *System, c, was *Combatant) {
	for _, f := range sys.Pools() {
		size := func(stats Stats, mods sheet.Modifiers) int { return sys.Value(stats.Without(f.Name), mods, f.Name).Max }
		pool, given := c.Stats[f.Name]
		if f.Derive == nil || !given || pool != was.Stats[f.Name] {
			continue
		}
		for _, mods := range []sheet.Modifiers{Sheet{Entries: c.Entries}, c} { // an effect may or may not have been there when it was sized
			if size(was.Stats, mods) == pool.Max {
				most := size(c.Stats, mods)
				c.Set(f.Name, Value{N: min(max(pool.N+most-pool.Max, 0), most), Max: most})
				break
			}
		}
	}
	sys.fillPools(c)
}

// changedStats says how the fields that some pairs have set now stand, before modifiers.
func changedStats(s *Step, c *Combatant, pairs []Pair) string {
	stats := Stats{}
	for _, p := range pairs {
		f, _ := FindField(s.System.Fields, p.Key)
		stats[f.Name] = s.Stat(&Combatant{Stats: c.Stats}, f.Name)
	}
	return stats.Text(s.System.Fields)
}

// Unveil reveals secret combatants.
type Unveil struct{ Target string }

func (a Unveil) apply(s *Step) error {
	targets, _, err := s.group(a.Target)
	if err == nil && len(s.Public().Among(targets)) == len(targets) {
		return Refuse("The players can see %s already.", nameList(targets))
	}
	for _, c := range targets {
		s.Reveal(c)
	}
	return err
}

// Control gives combatants to a member to play.
type Control struct {
	Target string
	User   UserID
}

func (a Control) apply(s *Step) error {
	restartClock(s)
	s.ping(a.User)
	return forEachTarget(s, a.Target, "The GM passes control", func(c *Combatant) error {
		if c.Secret && a.User != s.Table.GM {
			return Refuse("%s is secret. Use /gm reveal before giving it to a player.", c)
		}
		s.setPlan(c.ID, Plan{})
		s.Table.Orders = withKey(s.Table.Orders, c.ID, Orders{Against: s.Table.Orders[c.ID].Against}) // no longer away
		if c.Player = a.User; a.User == s.Table.GM {
			c.Player = ""
		}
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

func (a Adjust) apply(s *Step) error {
	pool, err := s.System.FindPool(a.Pool)
	if err != nil {
		return err
	}
	if _, err := sheet.ParseDice("amount", a.Amount); err != nil {
		return err
	}
	if s.say, err = CleanProse(a.Say); err != nil {
		return err
	}
	headline, label := "The GM deals damage", "Damage"
	if a.Heal {
		headline, label = "The GM heals", "Healing"
	}
	var amount *Sum
	return forEachTarget(s, a.Target, headline, func(c *Combatant) error {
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
		s.private = s.private || !pool.Vital && !s.Public().counts(c.GMs()) // the table is not told this amount
		switch {
		case a.Heal:
			if pool.Vital && amount.Total > 0 && c.Is(Dead) {
				c.Unmark(Dead)
			}
			s.Heal(c, pool.Name, amount.Total)
		case pool.Vital:
			s.Deal(Hit{Target: c, Pool: pool.Name, Direct: true, Shown: true}, Amount{Sum: Base("", amount.Total)})
		default:
			s.Hurt(c, pool.Name, amount.Total)
		}
		return nil
	})
}
