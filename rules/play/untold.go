package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// maxUntold bounds what is kept for a GM who stays away. The log has the rest.
const maxUntold = 50

// keepUntold notes a step's secrets for the GMs, unless one of them asked for it and is answered with them.
func keepUntold(s *rules.Step, discreet bool) {
	r, untold := &s.Resolution, s.Table.Untold
	if r.Undoes != nil {
		untold = lists.Without(untold, func(u state.Untold) bool { return slices.Contains(r.Undoes, u.Number) })
	}
	if r.Kind == state.Play && rules.HasSecretsFor(r, rules.Viewer{IsGM: true}) && (!discreet || !s.Table.IsGM(s.By)) && UnseenEvents(r, rules.Viewer{IsGM: true}) != nil {
		untold = lists.With(untold[max(0, len(untold)+1-maxUntold):], state.Untold{Number: r.Number})
	}
	s.Table.Untold = untold
}

// UnseenEvents picks out the secret events, each under the headline of its deed. Rolls for initiative are no news.
func UnseenEvents(r *state.Resolution, v rules.Viewer) (events []state.Event) {
	var headline []state.Event
	for _, e := range v.Events(r) {
		switch {
		case e.Kind == state.EventRound:
			headline = nil
		case e.Kind == state.EventHeadline && !e.Secret:
			headline = []state.Event{e}
		case !e.Secret || e.Roll != nil && e.Roll.Label == "initiative":
		case e.Kind == state.EventHeadline:
			events, headline = append(events, e), nil
		default:
			events, headline = append(append(events, headline...), e), nil
		}
	}
	return events
}
