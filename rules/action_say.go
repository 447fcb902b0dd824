package rules

import (
	"strings"
	"unicode/utf8"

	"riposte/rules/internal/names"
)

// CleanProse tidies a member's narration, and refuses one that is too long.
func CleanProse(typed string) (string, error) {
	text := names.TidyProse(typed)
	if n := utf8.RuneCountInString(text); n > MaxNarration {
		return "", Refuse("That narration has %d characters; the limit is 4,000.", n)
	}
	return text, nil
}

// Say posts in character. It spends nothing, and is welcome at any moment.
type Say struct {
	Text string
	As   *Combatant // from Personas or StandIn; nil for the narrator
}

// Narrator is what as: takes for the GM's own voice.
const Narrator = "narrator"

func (a Say) apply(s *Step) (err error) {
	if s.say, err = CleanProse(a.Text); err != nil {
		return err
	} else if s.say == "" {
		return Refuse("There is nothing to say. /say with no text: opens a form.")
	}
	if a.As == nil {
		s.notAStep(Talk)
		s.Headline("The narrator")
		return nil
	}
	beginTalk(s, a.As)
	if strings.TrimPrefix(Fold(a.As.Name), "the ") == Narrator {
		s.Headline("A character called %s", a.As) // or a player would pass for the GM
	} else {
		s.Headline("%s", a.As)
	}
	if a.As.Secret {
		s.aside = a.As.Name + " is secret, so only you see this. /gm reveal shows it, and /say without as: narrates."
	}
	return nil
}
