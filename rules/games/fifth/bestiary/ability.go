package bestiary

import (
	"regexp"
	"strings"

	"riposte/rules/games/fifth/typed"
	"riposte/rules/sheet"
)

var (
	conePattern    = regexp.MustCompile(`(\d+)[ -]+f\w+[ -]cone`)
	linePattern    = regexp.MustCompile(`(\d+)[ -]+f\w+[ -]line|line (?:of \w+ )?(?:that is )?(?:\d+ feet wide and )?(\d+)[ -]feet long`)
	cubePattern    = regexp.MustCompile(`(\d+)[ -]+f\w+[ -]cube(?:[^.]*? within (\d+) feet)?`)
	burstPattern   = regexp.MustCompile(`point .*?within (\d+) feet.*?Each creature within (\d+) feet`)
	radiusPattern  = regexp.MustCompile(`(\d+)[ -]+f\w+[- ]radius[^.]* a point [^.]*?within (\d+) feet`)
	aroundPattern  = regexp.MustCompile(`(?:\b[Ee]ach|Every|All|Creatures|one or more) [^.]*?within (\d+) feet|(\d+)[ -]+f\w+[- ]radius`)
	severalPattern = regexp.MustCompile(`(?:(two|three) \w+[^.]*each of which|[Uu]p to (two|three|four|five|six) (?:creatures|targets))[^.]*within (\d+) feet`)
	onePattern     = regexp.MustCompile(`(?:(?i:one)|targets a) [^.]*?within (\d+) feet`)
	touchPattern   = regexp.MustCompile(`(?i:one|each|\ba) (?:\w+ or smaller )?creature (?:grappled|in the [\w ]+'s space)|a space that contains|slams creatures|kisses`)
	healPattern    = regexp.MustCompile(`touches another creature[^.]*\. The target magically regains \d+ \(([\dd +-]+)\) hit points`)
	immunePattern  = regexp.MustCompile(`is immune to [^.]* for the next 24 hours`)
	roundabout     = regexp.MustCompile(`thrown|attack against each`)
	breathPattern  = regexp.MustCompile(`^The [\w -]+ (?:exhales|spits|hurls) [^.]*\. `)
)

// readAbility reads an action that heals, or that calls for a save. rest is what the bot does not play, if anything.
func readAbility(name, desc string) (s typed.Stats, rest string, ok bool) {
	if m := healPattern.FindStringSubmatch(desc); m != nil {
		s.Set("heal", m[1])
		return s, desc, true
	}
	// A save that comes later is one of several things that may happen, and a swallow's is the monster's own.
	at := savePattern.FindStringIndex(desc)
	if at == nil || len(sentences(desc[:at[0]])) > 3 || special.MatchString(desc[:at[0]]) || roundabout.MatchString(desc[:at[0]]) {
		return nil, "", false
	}
	many, aimed := readAim(&s, desc[:at[0]])
	if !aimed {
		return nil, "", false
	}
	failure := readSave(&s, desc)
	readGrapple(&s, desc[at[1]:])
	if immunePattern.MatchString(desc) {
		s.Set("once", "1")
	}
	if from := anyDamage.FindStringIndex(failure); from != nil {
		readDamage(&s, failure[from[0]:])
	} else if !s.Has("effect") && many { // the saves are still worth rolling, and the effect marks who failed
		s.Set("effect", name)
		s.Set("rounds", "1")
		readDuration(&s, failure, desc)
	} else if !s.Has("effect") {
		return nil, "", false
	}
	readTick(&s, desc)
	if plain(strings.TrimPrefix(desc, breathPattern.FindString(desc))) {
		return s, "", true
	}
	return s, desc, true
}

// readAim reads whom an ability catches, from the words before its save.
func readAim(s *typed.Stats, text string) (many, ok bool) {
	if m := conePattern.FindStringSubmatch(text); m != nil {
		s.Set("cone", m[1])
	} else if m := linePattern.FindStringSubmatch(text); m != nil {
		s.Set("line", m[1]+m[2])
	} else if m := cubePattern.FindStringSubmatch(text); m != nil {
		s.Set(sheet.Cube, m[1])
		s.Set("range", m[2])
	} else if m := burstPattern.FindStringSubmatch(text); m != nil {
		s.Set("range", m[1])
		s.Set("burst", m[2])
	} else if m := radiusPattern.FindStringSubmatch(text); m != nil {
		s.Set("range", m[2])
		s.Set("burst", m[1])
	} else if m := severalPattern.FindStringSubmatch(text); m != nil {
		s.SetInt("targets", numbers[m[1]+m[2]])
		s.Set("range", m[3])
	} else if m := aroundPattern.FindStringSubmatch(text); m != nil {
		s.Set("targets", "100")
		s.Set("range", m[1]+m[2])
	} else if m := onePattern.FindStringSubmatch(text); m != nil {
		s.Set("range", m[1])
		return false, true
	} else if touchPattern.MatchString(text) && strings.Contains(text, "Each ") {
		s.Set("targets", "100")
	} else {
		return false, touchPattern.MatchString(text)
	}
	return true, true
}
