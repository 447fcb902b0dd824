package actions

import (
	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A PartyMember is a sheet that its owner has brought into a party.
type PartyMember struct {
	Owner state.UserID
	Sheet sheet.Sheet
}

// BringIn has a party's member enter a fight, as though its owner had joined with it.
func BringIn(s *rules.Step, m PartyMember) error {
	c, err := arrival(s, s.System.StandIn(m.Sheet, m.Owner))
	if err == nil {
		enterHero(s, c)
	}
	return err
}

// BringInParty leaves out, with the reason, whoever cannot enter.
func BringInParty(s *rules.Step, members []PartyMember) {
	for _, m := range members {
		if err := BringIn(s, m); err != nil {
			s.Note("%s is left out. %v", m.Sheet.Name, err)
		}
	}
}
