package fifth

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

const (
	maxAttacks  = 12 // in one action
	maxRoutines = 12
)

// A routine is one way to spend a Multiattack.
type routine struct {
	strokes []stroke
	barred  manner // for the weapons that can be both held and thrown
}

// A manner is how attacks are made. Those of one action may have both.
type manner uint8

const (
	inMelee manner = 1 << iota
	atRange
)

// limits end the text of a routine, and bar the other manner.
var limits = map[manner]string{atRange: " in melee", inMelee: " at range"}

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

// parseMultiattack reads "Bite + 2 Claw/Tail or 2 Longbow", or "3 Spear in melee or 2 Spear at range".
func parseMultiattack(typed string) (routines []routine, err error) {
	for _, text := range orPattern.Split(straightQuotes.Replace(typed), -1) {
		var r routine
		text = strings.TrimSpace(text)
		for barred, limit := range limits {
			if end := len(text) - len(limit); end > 0 && r.barred == 0 && strings.EqualFold(text[end:], limit) {
				text, r.barred = text[:end], barred
			}
		}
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
			r.strokes, total = append(r.strokes, stroke{count, with}), total+count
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
	parts := make([]string, len(r.strokes))
	for i, s := range r.strokes {
		parts[i] = strings.Join(s.with, "/")
		if s.count > 1 {
			parts[i] = strconv.Itoa(s.count) + " " + parts[i]
		}
	}
	return strings.Join(parts, " + ") + limits[r.barred]
}

// parsedRoutines spares a forecast reading the same field for each attack.
var parsedRoutines, _ = lru.New[string, []routine](1024) // it fails only for a size of 0

func routinesOf(c *state.Combatant) []routine {
	if figure(nil, c, routinesFigure, func(_ *rules.Fight, c *state.Combatant) int { return len(c.Stats[multiattack].Word) }) == 0 {
		return nil
	}
	text := c.Stats[multiattack].Word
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
	for i, s := range r.strokes {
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

// mannerOf is that of an attack, or none while its attacker is still to close in.
func mannerOf(f *rules.Fight, d rules.Deed, e sheet.Entry) manner {
	if len(d.Targets) == 0 || d.IgnoresRange() {
		return 0
	}
	gap, _ := f.Measure(d, d.Targets[0]) // checkAim refuses what this would
	if aimAt(gap, e).ranged {
		return atRange
	}
	return inMelee
}

// keepsManner reports whether some routine allows the action's attacks so far, and the next in some manner.
func (g *game) keepsManner(f *rules.Fight, c *state.Combatant, e sheet.Entry, next manner) bool {
	t, routines := g.turnOf(c), routinesOf(c)
	if t.Attacks == nil || routines == nil || partOf(e) != action || len(t.Attacks) < attacksOf(f, c) {
		return true
	}
	return slices.ContainsFunc(routines, func(r routine) bool { return r.barred&(t.Manner|next) == 0 && r.holds(lists.With(t.Attacks, e.Name)) })
}

func (g *game) checkManner(f *rules.Fight, d rules.Deed, e sheet.Entry) error {
	if g.turnOf(d.Actor).Attacks != nil && !g.keepsManner(f, d.Actor, e, mannerOf(f, d, e)) {
		return rules.Refuse("That is no part of %s's Multiattack, which is %s.", d.Actor, d.Actor.Stats[multiattack].Word)
	}
	return nil
}

// hasPowerLeft reports whether a Multiattack could still go on with an ability or a spell. One that opens a routine comes first or not at all.
func (g *game) hasPowerLeft(f *rules.Fight, c *state.Combatant) bool {
	for _, r := range routinesOf(c) {
		for _, s := range r.strokes[1:] {
			if slices.ContainsFunc(s.with, func(name string) bool { return g.canUseNext(f, c, name) }) {
				return true
			}
		}
	}
	return false
}

func (g *game) canUseNext(f *rules.Fight, c *state.Combatant, name string) bool {
	e, known := c.Entry(name)
	return known && e.Kind != sheet.Weapon && g.canGoOnWith(f, c, e) && slices.ContainsFunc(f.Known(c), func(target *state.Combatant) bool {
		return (target == c || target.Side != c.Side) && f.PassesCheck(c, rules.Choice{Verb: verbFor(e), Entry: name, Target: target.ID})
	})
}
