package actions

import (
	"strings"

	"riposte/rules"
	"riposte/rules/names"
	"riposte/rules/state"
)

// Say posts in character. It spends nothing, and is welcome at any moment.
type Say struct {
	Text string
	As   *state.Combatant // from Speakers or StandIn; nil for the narrator
}

// Narrator is what as: takes for the GM's own voice.
const Narrator = "narrator"

func (a Say) Apply(s *rules.Step) (err error) {
	s.Say, err = rules.CleanNarration(a.Text)
	if err != nil {
		return err
	} else if s.Say == "" {
		return rules.Refuse("There is nothing to say. /say with no text: opens a form.")
	}
	if a.As == nil {
		s.NotAStep(state.Talk)
		s.Headline("The narrator")
		return nil
	}
	beginTalk(s, a.As)
	if strings.TrimPrefix(names.Fold(a.As.Name), "the ") == Narrator {
		s.Headline("A character called %s", a.As) // or a player would pass for the GM
	} else {
		s.Headline("%s", a.As)
	}
	if a.As.Secret {
		s.Reply = a.As.Name + " is secret, so only you see this. /gm reveal shows it, and /say without as: narrates."
	}
	return nil
}

// beginTalk opens a resolution of some characters' speech or checks. The portrait is shown if there is only one.
func beginTalk(s *rules.Step, who ...*state.Combatant) {
	s.NotAStep(state.Talk)
	s.Mentioned = append(s.Mentioned, state.IDs(who)...)
	s.Resolution.About = state.IDs(s.Public().Among(who))
	s.SetActor(nil, who...)
	if len(who) == 1 {
		s.SetActor(who[0])
	}
}
