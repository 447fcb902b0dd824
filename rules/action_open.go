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
}

// Open makes a fight that is open for joining.
func (sys *System) Open(setup Setup, gm UserID, now time.Time) (*Outcome, error) {
	name, err := CleanName(cmp.Or(names.Tidy(setup.Name), "The fight"))
	if err != nil {
		return nil, err
	}
	e := &Encounter{ID: setup.ID, SystemID: sys.ID, Name: name, Table: Table{GM: gm, Timers: setup.Timers}, State: State{Rules: setup.Rules}}
	return sys.Resolve(e, gm, opening{}, nil, now)
}

type opening struct{}

func (opening) apply(s *Step) error {
	s.Headline("%s is open", s.Name)
	s.Note("The game is %s. Players: /join. GM: /gm add, then /combat start.", s.System.Name)
	return nil
}
