package rules

import (
	"cmp"
	"time"

	"riposte/rules/internal/names"
)

// Setup is what a fight starts with.
type Setup struct {
	ID     FightID
	Name   string
	Rules  Switches
	Timers Timers
	Scene  *Scene // what it is laid out from, if anything

	Unsaid []Prose // narration that the channel's last fight never posted, and its writers have yet to get back

	Party   PartyLink     // of the party whose fight it is, if any
	Members []PartyMember // who are in it from the start
	Remark  string        // what the table should know of that
}

// Open makes a fight that is open for joining.
func (sys *System) Open(setup Setup, gm UserID, now time.Time) (*Outcome, error) {
	name := names.Tidy(setup.Name)
	if name == "" && setup.Scene != nil && !setup.Scene.nameTells() {
		name = setup.Scene.Name
	}
	name, err := CleanName(cmp.Or(name, "The fight"))
	if err != nil {
		return nil, err
	}
	e := &Encounter{ID: setup.ID, SystemID: sys.ID, Name: name, Table: Table{GM: gm, Timers: setup.Timers, Party: setup.Party, Unsaid: setup.Unsaid}, State: State{Rules: setup.Rules}}
	return sys.Resolve(e, gm, opening{setup}, nil, now)
}

type opening struct{ Setup }

func (a opening) apply(s *Step) error {
	s.Headline("%s is open", s.Name)
	switch {
	case a.Members != nil && a.Scene == nil:
		s.Note("The game is %s, and the party is in. GM: /gm add, then /combat start.", s.System.Name)
	case a.Scene == nil:
		s.Note("The game is %s. Players: /join. GM: /gm add, then /combat start.", s.System.Name)
	case a.Members != nil:
		s.Note("The game is %s, and the party is in. The GM starts the fight.", s.System.Name)
		a.Scene.layOut(s)
	default:
		s.Note("The game is %s. Players join, and then the GM starts the fight.", s.System.Name)
		a.Scene.layOut(s)
	}
	if a.Remark != "" {
		s.Note("%s", names.Tidy(a.Remark))
	}
	bringInParty(s, a.Members)
	return nil
}
