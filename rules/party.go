package rules

import (
	"riposte/rules/dice"
)

// A PartyMember is a sheet that its owner has brought into a party.
type PartyMember struct {
	Owner UserID
	Sheet Sheet
}

// bringIn has a party's member enter a fight, as though its owner had joined with it.
func bringIn(s *Step, m PartyMember) error {
	asking := s.System.newCombatant(m.Sheet)
	asking.Hero, asking.Player, asking.Sheet = true, m.Owner, SheetRef{Owner: m.Owner, Name: m.Sheet.Name}
	c, err := arrival(s, asking)
	if err == nil {
		welcome(s, c)
	}
	return err
}

// bringInParty leaves out, with the reason, whoever cannot enter.
func bringInParty(s *Step, members []PartyMember) {
	for _, m := range members {
		if err := bringIn(s, m); err != nil {
			s.Note("%s is left out. %v", m.Sheet.Name, err)
		}
	}
}

// Gather puts a party into a fight that is never stored, so that its members can be looked up and read as combatants
// between fights. It refuses a name that no combatant could have.
func (sys *System) Gather(members []PartyMember, gms []UserID, switches Switches) (*Fight, error) {
	s, err := sys.gathering(members, gms, switches)
	if err != nil {
		return nil, err
	}
	return s.Fight, nil
}

func (sys *System) gathering(members []PartyMember, gms []UserID, switches Switches) (*Step, error) {
	f, err := sys.Read(&Encounter{SystemID: sys.ID, Table: Table{GM: gms[0], PartyGMs: gms}, State: State{Rules: switches}})
	if err != nil {
		return nil, err
	}
	s := &Step{Fight: f, viewer: f.Public(), dice: dice.Seeded(1)}
	for _, m := range members {
		if err := bringIn(s, m); err != nil {
			return nil, err
		}
	}
	return s, nil
}
