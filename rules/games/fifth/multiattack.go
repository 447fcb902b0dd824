package fifth

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/state"
)

const (
	maxAttacks  = 12 // in one action
	maxRoutines = 12
)

// A routine is one way to spend a Multiattack.
type routine []stroke

// A stroke is so many attacks of a routine, each with any of some entries.
type stroke struct {
	count int
	with  []string
}

var (
	orPattern     = regexp.MustCompile(`(?i) or `)
	andPattern    = regexp.MustCompile(`[+,]`)
	strokePattern = regexp.MustCompile(`^(?:(\d{1,3}) *(?:\*|x )? *)?(\pL.*?)(?: *(?:\*| x) *(\d{1,3}))?$`)
)

// parseMultiattack reads "Bite + 2 Claw/Tail or 2 Longbow".
func parseMultiattack(typed string) (routines []routine, err error) {
	for _, text := range orPattern.Split(straightQuotes.Replace(typed), -1) {
		var r routine
		total := 0
		for _, part := range andPattern.Split(text, -1) {
			m := strokePattern.FindStringSubmatch(strings.TrimSpace(part))
			if m == nil {
				return nil, rules.Refuse(`multiattack names attacks with their counts, like this: multiattack="Bite + 2 Claw or 2 Longbow"; not %s.`, markdown.Quote(typed))
			}
			count, _ := strconv.Atoi(cmp.Or(m[1], m[3], "1")) // of three digits
			with := strings.Split(m[2], "/")
			for i := range with {
				with[i], err = names.Clean(with[i])
				if err != nil {
					return nil, err
				}
			}
			r, total = append(r, stroke{count, with}), total+count
			if count == 0 || total > maxAttacks {
				return nil, rules.Refuse("A multiattack has from 1 to %d attacks.", maxAttacks)
			}
		}
		routines = append(routines, r)
		if len(routines) > maxRoutines {
			return nil, rules.Refuse("A multiattack has at most %d alternatives.", maxRoutines)
		}
	}
	return routines, nil
}

func checkMultiattack(typed string) (string, error) {
	routines, err := parseMultiattack(typed)
	texts := make([]string, len(routines))
	for i, r := range routines {
		texts[i] = r.String()
	}
	return strings.Join(texts, " or "), err
}

func (r routine) String() string {
	parts := make([]string, len(r))
	for i, s := range r {
		parts[i] = strings.Join(s.with, "/")
		if s.count > 1 {
			parts[i] = strconv.Itoa(s.count) + " " + parts[i]
		}
	}
	return strings.Join(parts, " + ")
}

// parsedRoutines spares a forecast reading the same field for each attack.
var parsedRoutines, _ = lru.New[string, []routine](1024) // it fails only for a size of 0

func routinesOf(c *state.Combatant) []routine {
	text := c.Stats[multiattack].Word
	if text == "" {
		return nil
	}
	routines, known := parsedRoutines.Peek(text)
	if !known {
		routines, _ = parseMultiattack(text) // checked when it was typed
		parsedRoutines.Add(text, routines)
	}
	return routines
}

// holds reports whether the routine has room for attacks with all of these entries, in any order.
func (r routine) holds(used []string) bool {
	var taken [maxAttacks]int
	return r.place(used, &taken)
}

func (r routine) place(used []string, taken *[maxAttacks]int) bool {
	if len(used) == 0 {
		return true
	}
	for i, s := range r {
		if taken[i] == s.count || !slices.ContainsFunc(s.with, func(name string) bool { return strings.EqualFold(name, used[0]) }) {
			continue
		}
		taken[i]++
		if r.place(used[1:], taken) {
			return true
		}
		taken[i]--
	}
	return false
}
