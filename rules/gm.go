package rules

import (
	"strconv"
	"strings"
	"unicode"
)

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
	pairs, err := splitPairs(a.Stats)
	if err != nil {
		return err
	} else if pairs == nil {
		return Refuse("Say what to set, like this: hp=12/30.")
	}
	s.discreet = true
	return s.forEach(a.Target, "The GM changes stats", func(c *Combatant) error {
		sheet, _, err := s.System.edit(Draft{Sheet: Sheet{Name: c.Name, Stats: c.Stats}, ByGM: true, Dice: s}, pairs)
		if err != nil {
			return err
		}
		was := *c
		c.Stats = sheet.Stats
		s.System.fillPools(c)
		if c.GMs() {
			s.Whisper("%s: %s", c, s.changed(c, pairs))
		} else {
			s.Note("%s: %s", c, s.changed(c, pairs))
		}
		switch {
		case s.System.spent(c):
			s.KnockOut(c)
		case s.System.health(c) > s.System.health(&was):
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
	return stats.text(s.System.Fields)
}

// Unveil reveals secret combatants.
type Unveil struct{ Target string }

func (a Unveil) apply(s *Step) error {
	targets, _, err := s.group(a.Target)
	if err == nil && len(s.Public().Among(targets)) == len(targets) {
		return Refuse("The players can see %s already.", names(targets))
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

// Handover makes another member the GM.
type Handover struct{ User UserID }

func (a Handover) apply(s *Step) error {
	if a.User == s.Table.GM {
		return Refuse("They are this fight's GM already.")
	}
	s.quietly(Recall)
	s.restartClock()
	s.ping(s.Table.GM)
	s.ping(a.User)
	if s.viewer.gm {
		s.Headline("The GM hands the fight over")
	} else {
		s.Headline("The fight is taken over")
	}
	s.Note("The new GM plays the GM's combatants and sees the fight's secrets.")
	s.Table.GM = a.User
	return nil
}

// LoadDice enters the next dice, in place of any still unused.
type LoadDice struct{ Faces string }

func (a LoadDice) apply(s *Step) error {
	s.quietly(Notice)
	s.Table.Dice = nil
	words := strings.FieldsFunc(a.Faces, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if len(words) == 0 || Fold(a.Faces) == "none" {
		s.Headline("The GM clears the entered dice")
		return nil
	} else if len(words) > maxLoadedDice {
		return Refuse("At most %d dice can be entered at once.", maxLoadedDice)
	}
	for i, word := range words {
		face, err := ParseNumber("A face", word, 1, MaxNumber)
		if err != nil {
			return err
		}
		s.Table.Dice, words[i] = append(s.Table.Dice, face), strconv.Itoa(face)
	}
	s.Headline("The GM enters the next dice")
	s.Note("In order: %s.", strings.Join(words, ", "))
	return nil
}

// End closes the fight for good.
type End struct{ KeepWounds bool }

func (a End) apply(s *Step) error {
	s.quietly(Ending)
	s.Ended, s.Table.Plans, s.Table.Knocks = true, nil, nil
	s.Table.History = History{Done: []int{s.Table.History.Current()}}
	s.Headline("%s is over", s.Name)
	if !a.KeepWounds {
		s.Note("Its wounds are not carried to the players' sheets.")
		return nil
	}
	s.Note("Players' sheets keep their wounds; /sheet rest refills them.")
	for _, c := range with(s.State.Combatants, s.State.Departed...) {
		for _, f := range s.System.Pools() {
			if v, ok := c.Stats[f.Name]; ok && c.Hero && c.Sheet.Owner != "" {
				s.resolution.Sheets = append(s.resolution.Sheets, SheetChange{Sheet: c.Sheet, Stat: f.Name, N: v.N})
			}
		}
	}
	return nil
}
