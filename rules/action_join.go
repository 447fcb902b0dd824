package rules

import (
	"cmp"
	"slices"

	"riposte/rules/internal/names"
)

// Join brings the caller's character in. After the start it only asks the GM.
type Join struct {
	Sheet Sheet
	Own   bool // the caller's sheet, rather than a built-in one
	Side  string
}

func (a Join) apply(s *Step) (err error) {
	asking := s.System.newCombatant(a.Sheet)
	asking.Hero, asking.Player, asking.Sheet = true, s.by, SheetRef{Name: a.Sheet.Name}
	if a.Own {
		asking.Sheet.Owner = s.by
	}
	if names.Tidy(a.Side) != "" {
		if asking.Side, err = readSide(s, a.Side); err != nil {
			return err
		}
	}
	c, err := arrival(s, asking)
	if err != nil {
		return err
	} else if !s.State.Started || s.viewer.gm {
		welcome(s, c)
		return nil
	}
	asking.ID = s.newID()
	if s.Table.Knocks = with(without(s.Table.Knocks, asking.sameHero), asking); len(s.Table.Knocks) > maxJoinRequests {
		return Refuse("%d are waiting to be admitted already, which is the limit.", maxJoinRequests)
	}
	s.notAStep(Notice)
	s.resolution.Knock = asking.ID
	s.ping(s.Table.GM)
	s.Headline("%s asks to join %s", c, string(c.Side))
	s.Note("The fight has started, so the GM decides.")
	return nil
}

// sameHero reports whether another is this character. Each player may have their own copy of a built-in one.
func (c *Combatant) sameHero(other *Combatant) bool {
	return other.Hero && other.Sheet.Owner == c.Sheet.Owner && Fold(other.Sheet.Name) == Fold(c.Sheet.Name) &&
		(c.Sheet.Owner != "" || other.Player == c.Player)
}

// arrival is who would enter now for a request to join: the hero as it left, or else a newcomer.
// It is worked out again on admission, as play and undo go on while a request waits.
func arrival(s *Step, asking *Combatant) (*Combatant, error) {
	if slices.ContainsFunc(s.State.Combatants, asking.sameHero) {
		return nil, Refuse("%s is in this fight already.", asking)
	}
	c := *asking
	if i := slices.IndexFunc(s.State.Departed, asking.sameHero); i >= 0 {
		c = *s.State.Departed[i]
	} else if err := s.checkName(c.Name, c.Side); err != nil {
		return nil, Refuse("%v /sheet create with template: copies a character under another name.", err)
	} else {
		c.ID, c.Entered = s.newID(), c.withDeath(s.System.poolsOf(c.Stats))
	}
	c.Player, c.Side = asking.Player, cmp.Or(asking.Side, c.Side, Party)
	return &c, cmp.Or(hasRoom(s, 1), s.checkSide(c.Side))
}

func welcome(s *Step, c *Combatant) {
	forgetDeparture(s, c)
	if twin := exactly(s.State.Combatants, c.Name); nameTaken(s, c.Name) && (twin == nil || !twin.Secret) {
		c.Name = uniqueNames(s, c.Name, 1, false)[0]
	}
	if s.State.Map == nil || s.vacant(c.At, s.State.Combatants) != nil {
		c.At = nowhere
	}
	s.Headline("%s joins %s", c, string(c.Side))
	takeStartSquare(s, c)
	enterFight(s, c)
}

// Admit is the GM's answer to someone who asked to join.
type Admit struct {
	Knock   ID
	Decline bool
}

func (a Admit) apply(s *Step) error {
	i := slices.IndexFunc(s.Table.Knocks, func(c *Combatant) bool { return c.ID == a.Knock })
	if i < 0 {
		return Refuse("That request has been settled. The player can /join again.")
	}
	asking := s.Table.Knocks[i]
	s.Table.Knocks = slices.Concat(s.Table.Knocks[:i], s.Table.Knocks[i+1:])
	s.ping(asking.Player)
	if a.Decline {
		s.notAStep(Notice)
		s.Headline("%s is not admitted", asking)
		return nil
	}
	c, err := arrival(s, asking)
	if err == nil {
		welcome(s, c)
	}
	return err
}

// Leave takes the caller's own character out.
type Leave struct{ As string }

func (a Leave) apply(s *Step) error {
	leaving, _, err := s.actors(s.by, a.As, false)
	if own := without(s.Of(s.by, s.State.Combatants), (*Combatant).GMs); a.As == "" && len(own) > 0 {
		if leaving, err = own, nil; len(own) > 1 {
			err = Refuse("You play several: %s. Say which leaves with as:.", nameList(own))
		}
	}
	for _, c := range leaving {
		if c.GMs() {
			return Refuse("/leave is for players' characters. Take %s out with /gm remove.", c)
		}
		s.Headline("%s leaves the fight", c)
		removeFromFight(s, c)
	}
	return err
}
