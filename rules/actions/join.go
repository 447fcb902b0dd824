package actions

import (
	"cmp"
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// Join brings the caller's character in. After the start it only asks the GM.
type Join struct {
	Sheet sheet.Sheet
	Own   bool // the caller's sheet, rather than a built-in one
	Side  string
}

func (a Join) Apply(s *rules.Step) (err error) {
	asking := s.System.StandIn(a.Sheet, s.By)
	if !a.Own {
		asking.Sheet.Owner = ""
	}
	if names.Tidy(a.Side) != "" {
		asking.Side, err = readSide(s, a.Side)
		if err != nil {
			return err
		}
	}
	c, err := arrival(s, asking)
	if err != nil {
		return err
	} else if !s.State.Started || s.CallerView.IsGM {
		enterHero(s, c)
		return nil
	}
	asking.ID = s.NewID()
	s.Table.JoinRequests = lists.With(lists.Without(s.Table.JoinRequests, asking.SameHero), asking)
	if len(s.Table.JoinRequests) > state.MaxJoinRequests {
		return rules.Refuse("%d are waiting to be admitted already, which is the limit.", state.MaxJoinRequests)
	}
	s.NotAStep(state.Notice)
	s.Resolution.JoinRequest = asking.ID
	s.Ping(s.Table.GM)
	s.Headline("%s asks to join %s", c, string(c.Side))
	s.Note("The fight has started, so the GM decides.")
	return nil
}

// arrival is who would enter now for a request to join: the hero as it left, or else a newcomer.
// It is worked out again on admission, as play and undo go on while a request waits.
func arrival(s *rules.Step, asking *state.Combatant) (*state.Combatant, error) {
	if slices.ContainsFunc(s.State.Combatants, asking.SameHero) {
		return nil, rules.Refuse("%s is in this fight already.", asking)
	}
	c := *asking
	if i := slices.IndexFunc(s.State.Departed, asking.SameHero); i >= 0 {
		c = *s.State.Departed[i]
	} else if err := s.CheckName(c.Name, c.Side); err != nil {
		return nil, rules.Refuse("%v /sheet create with template: copies a character under another name.", err)
	} else {
		c.ID, c.Entered = s.NewID(), rules.WithDeath(&c, s.System.PoolsOf(c.Stats))
	}
	c.Player, c.Side = asking.Player, cmp.Or(asking.Side, c.Side, state.PartySide)
	return &c, cmp.Or(rules.HasRoom(s, 1), s.CheckSide(c.Side))
}

func enterHero(s *rules.Step, c *state.Combatant) {
	rules.ForgetDeparture(s, c)
	if twin := rules.FindExact(s.State.Combatants, c.Name); rules.NameTaken(s, c.Name) && (twin == nil || !twin.Secret) {
		c.Name = rules.UniqueNames(s, c.Name, 1, false)[0]
	}
	if s.State.Map == nil || s.VacantFor(c, c.At, s.State.Combatants) != nil {
		c.At = rules.Nowhere
	}
	s.Headline("%s joins %s", c, string(c.Side))
	rules.TakeStartSquare(s, c)
	rules.EnterFight(s, c)
}

// Admit is the GM's answer to someone who asked to join.
type Admit struct {
	Request state.ID
	Decline bool
}

func (a Admit) Apply(s *rules.Step) error {
	i := slices.IndexFunc(s.Table.JoinRequests, func(c *state.Combatant) bool { return c.ID == a.Request })
	if i < 0 {
		return rules.Refuse("That request has been settled. The player can /join again.")
	}
	asking := s.Table.JoinRequests[i]
	s.Table.JoinRequests = slices.Concat(s.Table.JoinRequests[:i], s.Table.JoinRequests[i+1:])
	s.Ping(asking.Player)
	if a.Decline {
		s.NotAStep(state.Notice)
		s.Headline("%s is not admitted", asking)
		return nil
	}
	back := s.LookAs(asking.Player)
	c, err := arrival(s, asking)
	back()
	if err == nil {
		enterHero(s, c)
	}
	return err
}

// Leave takes the caller's own character out.
type Leave struct{ As string }

func (a Leave) Apply(s *rules.Step) error {
	leaving, _, err := s.Actors(s.By, a.As, false)
	if own := lists.Without(s.Of(s.By, s.State.Combatants), (*state.Combatant).OwnedByGM); a.As == "" && len(own) > 0 {
		if len(own) > 1 {
			return rules.Refuse("You play several: %s. Say which leaves with as:.", state.NameList(own))
		}
		leaving, err = own, nil
	}
	for _, c := range leaving {
		if c.OwnedByGM() {
			return rules.Refuse("/leave is for players' characters. Take %s out with /gm remove.", c)
		}
		s.Headline("%s leaves the fight", c)
		rules.RemoveFromFight(s, c)
	}
	return err
}
