package downtime

import (
	"time"

	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/play"
	"riposte/rules/state"
)

// Gather puts a party into a fight that is never stored, so that its members can be looked up and read as combatants
// between fights. It refuses a name that no combatant could have.
func Gather(sys *rules.System, members []actions.PartyMember, gms []state.UserID, switches state.Switches) (*rules.Fight, error) {
	s, err := gathering(sys, members, gms, switches)
	if err != nil {
		return nil, err
	}
	return s.Fight, nil
}

func gathering(sys *rules.System, members []actions.PartyMember, gms []state.UserID, switches state.Switches) (*rules.Step, error) {
	f, err := sys.Read(&state.Encounter{SystemID: sys.Family(), Table: state.Table{GM: gms[0], PartyGMs: gms}, State: state.State{Rules: switches}})
	if err != nil {
		return nil, err
	}
	f.BetweenFights = true
	s := &rules.Step{Fight: f, CallerView: f.Public(), Source: dice.Seeded(1)}
	for _, m := range members {
		if err := actions.BringIn(s, m); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Talk resolves a Say, a MakeCheck or an AskCheck where there is no fight. Its resolution has no number.
func Talk(sys *rules.System, by state.UserID, a play.Action, src dice.Source, now time.Time) (*play.Outcome, error) {
	out, err := play.Resolve(sys, &state.Encounter{SystemID: sys.Family(), Table: state.Table{GM: by}}, by, a, src, now)
	if err == nil {
		out.Resolution.Number = 0
	}
	return out, err
}
