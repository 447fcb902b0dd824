package bestiary

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules/games/fifth/typed"
)

const (
	condition = `(blinded|charmed|deafened|frightened|incapacitated|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)`
	save      = `DC (\d+) (Str|Dex|Con|Int|Wis|Cha)\w+(?: or \w+)? saving throw`
	duration  = `for (\d+) (minute|hour)s?`
)

var (
	savePattern      = regexp.MustCompile(save)
	conditionPattern = regexp.MustCompile(`(?:\b(?:be|become|fall|is) (?:magically )?|knocked )` + condition)
	durationPattern  = regexp.MustCompile(duration)
	lastsPattern     = regexp.MustCompile(`effects? lasts? ` + duration)
	grapplePattern   = regexp.MustCompile(`is (?:also )?grappled \(escape DC (\d+)\)`)
	webPattern       = regexp.MustCompile(`is restrained by webbing.*?DC (\d+) Strength check`)
	halfPattern      = regexp.MustCompile(`half (?:as much|the)`)
	repeatPattern    = regexp.MustCompile(`(?:repeat the|make another|can repeat this) saving throw at the end of (?:each of its turns|its next turn)`)
	tickPattern      = regexp.MustCompile(`takes ` + damage + ` at the (?:start|end) of each|each of the target's turns, the target takes ` + damage)
	// surePattern is a rider that asks for no save.
	surePattern  = regexp.MustCompile(`^(?:If the target is a (Tiny|Small|Medium|Large|Huge) or smaller creature, it|[Tt]he target) is (?:(?:knocked )?(prone)|grappled \(escape DC \d+\))\.$`)
	briefPattern = regexp.MustCompile(`^[Tt]he target is ` + condition + ` until the (?:start|end) of [\w' -]+ next turn\.$`)
	// special marks a rider that hangs on something the bot does not know.
	special = regexp.MustCompile(`hit points or fewer, it|swallowed|Instead of`)

	// plainSentence is one that says nothing but what the bot plays.
	plainSentence = regexp.MustCompile(`^(?i:(?:if the target is a creature, )?(?:it|the target|(?:the|a) creature|each creature in that (?:area|line)` +
		`|each creature (?:of the [\w ]+'s choice that is )?within \d+ feet of (?:that point|the [\w ]+ and aware of it))` +
		`|If a creature's saving throw is successful or the effect ends for it, the creature) (?:` +
		`is immune to [\w' ]+ for the next 24 hours|` +
		`is grappled \(escape DC \d+\)` +
		`|must (?:make|succeed on) an? ` + save + `(?:, taking ` + damage + ` on a failed save, or half as much damage on a successful one` +
		`| or take ` + damage + `| or (?:be|become) (?:knocked )?` + condition + `(?: ` + duration + `)?)` +
		`|can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success)\.? ?$`)
)

func plain(text string) bool {
	return text == "" || !slices.ContainsFunc(sentences(text), func(sentence string) bool { return !plainSentence.MatchString(sentence) })
}

// readRider reads what follows a hit's damage, and reports whether the bot plays all of it.
func readRider(s *typed.Stats, rider string) bool {
	opening := strings.Join(sentences(rider)[:min(len(sentences(rider)), 2)], "")
	web := webPattern.FindStringSubmatch(rider)
	if m := surePattern.FindStringSubmatch(rider); m != nil {
		s.Set("largest", strings.ToLower(m[1]))
		s.Set("effect", m[2])
		readGrapple(s, rider)
		return true
	}
	if m := briefPattern.FindStringSubmatch(rider); m != nil {
		s.Set("effect", m[1])
		s.Set("rounds", "1")
		return true
	}
	switch {
	case special.MatchString(sentences(rider)[0]):
	case web != nil:
		s.Set("effect", "restrained")
		s.Set("escape", web[1])
	case grapplePattern.MatchString(opening):
		readGrapple(s, opening)
	case savePattern.MatchString(opening):
		var onSave typed.Stats
		if failure := readSave(&onSave, rider); anyDamage.MatchString(failure) {
			setDamage(&onSave, "save-damage", "save-type", anyDamage.FindStringSubmatch(failure))
		}
		if onSave.Has("save-damage") || onSave.Has("effect") {
			*s = append(*s, onSave...)
		}
	}
	readTick(s, rider)
	return plain(rider)
}

// readGrapple reads a grapple if a text has one, and whether it restrains.
func readGrapple(s *typed.Stats, text string) {
	if m := grapplePattern.FindStringSubmatch(text); m != nil {
		s.Set("effect", "grappled")
		if strings.Contains(text, "restrained") {
			s.Set("effect", "restrained")
		}
		s.Set("escape", m[1])
	}
}

// readSave reads the first save in a text, and the condition that it avoids. It returns the words on what failing it does.
func readSave(s *typed.Stats, text string) (failure string) {
	at := savePattern.FindStringSubmatchIndex(text)
	s.Set("save", strings.ToLower(text[at[4]:at[5]])+"/"+text[at[2]:at[3]])
	after := sentences(text[at[1]:])
	failure = after[0]
	if len(after) > 1 && strings.HasPrefix(after[1], "On a fail") {
		failure += after[1]
	}
	if anyDamage.MatchString(failure) && halfPattern.MatchString(text[at[1]:]) {
		s.Set("half", "1")
	}
	if m := conditionPattern.FindStringSubmatch(failure); m != nil {
		s.Set("effect", m[1])
		readDuration(s, failure, text)
	}
	return failure
}

// readDuration leaves an effect that lasts an hour or more to outlast the fight.
func readDuration(s *typed.Stats, failure, text string) {
	const roundsInMinute = 10
	if m := durationPattern.FindStringSubmatch(failure + lastsPattern.FindString(text)); m != nil && m[2] == "minute" {
		minutes, _ := strconv.Atoi(m[1])
		s.SetInt("rounds", minutes*roundsInMinute)
	} else if strings.Contains(failure, "next turn") {
		s.Set("rounds", "1")
	}
	if repeatPattern.MatchString(text) {
		s.Set("repeat", "1")
	}
}

// readTick adds damage each turn to an effect that can be shaken off, as nothing else would end it.
func readTick(s *typed.Stats, text string) {
	if found := tickPattern.FindString(text); found != "" && (s.Has("escape") || s.Has("repeat")) {
		s.Set("tick", diceOf(anyDamage.FindStringSubmatch(found)))
	}
}
