package scene

import (
	"cmp"
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/names"
	"riposte/rules/play"
	"riposte/rules/state"
)

// Setup is what a fight starts with.
type Setup struct {
	ID     state.FightID
	Name   string
	Rules  state.Switches
	Timers state.Timers
	Scene  *Scene // what it is laid out from, if anything

	Unposted []state.Narration // narration that the channel's last fight never posted, and its writers have yet to get back

	Party   state.PartyLink       // of the party whose fight it is, if any
	Members []actions.PartyMember // who are in it from the start
	Remark  string                // what the table should know of that
}

// Open makes a fight that is open for joining.
func Open(sys *rules.System, setup Setup, gm state.UserID, now time.Time) (*play.Outcome, error) {
	name := names.Tidy(setup.Name)
	if name == "" && setup.Scene != nil && !setup.Scene.nameRevealsSecret() {
		name = setup.Scene.Name
	}
	name, err := names.Clean(cmp.Or(name, "The fight"))
	if err != nil {
		return nil, err
	}
	e := &state.Encounter{ID: setup.ID, SystemID: sys.Family(), GameVersion: sys.Upload.Hash, Name: name, Table: state.Table{GM: gm, Timers: setup.Timers, Party: setup.Party, Unposted: setup.Unposted}, State: state.State{Rules: setup.Rules}}
	return play.Resolve(sys, e, gm, opening{setup}, nil, now)
}

type opening struct{ Setup }

func (a opening) Apply(s *rules.Step) error {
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
	actions.BringInParty(s, a.Members)
	return nil
}
