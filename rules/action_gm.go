package rules

import "riposte/rules/sheet"

// forEach is the frame of the GM's tools: one headline, then something done to each of a group.
func (s *Step) forEach(target, headline string, do func(*Combatant) error) error {
	targets, _, err := s.group(target)
	if err != nil {
		return err
	}
	s.Spotlight(nil, targets...)
	defer s.Spotlight(nil)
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
	s.discreet = true
	return s.forEach(a.Target, "The GM changes stats", func(c *Combatant) error {
		edited, _, err := s.System.Revise(Draft{Sheet: Sheet{Name: c.Name, Stats: c.Stats}, ByGM: true, Dice: s}, pairs)
		if err != nil {
			return err
		}
		was := *c
		c.Stats = edited.Stats
		s.System.fillPools(c)
		if c.GMs() {
			s.whisper("%s: %s", c, s.changed(c, pairs))
		} else {
			s.Note("%s: %s", c, s.changed(c, pairs))
		}
		switch {
		case s.System.spent(c):
			s.KnockOut(c)
		case s.System.Health(c.Stats) > s.System.Health(was.Stats):
			s.revive(c)
		}
		if c.Object() && !was.Object() {
			s.withdraw(c, Fell)
		} else if was.Object() && c.Able() {
			s.game.React(s, Change{Kind: Rose, Who: c})
		}
		return nil
	})
}

// changed says how the fields that some pairs have set now stand, before modifiers.
func (s *Step) changed(c *Combatant, pairs []Pair) string {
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
	s.restartClock()
	s.ping(a.User)
	return s.forEach(a.Target, "The GM passes control", func(c *Combatant) error {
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
