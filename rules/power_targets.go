package rules

import (
	"slices"
	"strings"

	"riposte/rules/sheet"
	"riposte/rules/state"
)

// PowerRules is a game in which what a power allows depends on how it is used.
type PowerRules interface {
	// TargetLimit says how many targets a power with no area may have, and whether one may be named twice.
	TargetLimit(f *Fight, d Deed, e sheet.Entry) (most int, mayRepeat bool)
	// SpendsNoUse reports whether a deed only carries on what a use has begun.
	SpendsNoUse(f *Fight, d Deed, e sheet.Entry) bool
}

// A Preparer is a game in which features may change a power for one use.
type Preparer interface {
	Prepare(f *Fight, d Deed, e sheet.Entry) (sheet.Entry, error)
}

// PreparedPower is PowerOf with such changes.
func (f *Fight) PreparedPower(d Deed) (sheet.Entry, error) {
	e, err := f.PowerOf(d)
	if game, ok := f.Game.(Preparer); ok && err == nil {
		return game.Prepare(f, d, e)
	}
	return e, err
}

// EntryAsUsed is the entry of a choice, as its options would change it.
func (f *Fight) EntryAsUsed(c *state.Combatant, choice Choice) (sheet.Entry, bool) {
	if len(choice.Args) > 0 && f.System.UsesPower(choice.Verb) {
		if e, err := f.PreparedPower(f.SilentDeed(c, &choice, 0)); err == nil {
			return e, true
		}
	}
	return c.Entry(choice.Entry)
}

// TargetLimit says how many targets a choice may have, and whether one may be named twice.
func (f *Fight) TargetLimit(c *state.Combatant, choice Choice) (most int, mayRepeat bool) {
	verb := f.System.Verb(choice.Verb)
	if e, ok := f.EntryAsUsed(c, choice); ok && verb.AimsAreas() {
		return f.targetLimit(f.DeedOf(c, choice), e)
	} else if target := FindParam(verb.Params, Target); target != nil && target.Many {
		return state.MaxCombatants, false
	}
	return 1, false
}

func (f *Fight) targetLimit(d Deed, e sheet.Entry) (most int, mayRepeat bool) {
	if game, ok := f.Game.(PowerRules); ok && !e.IsArea() {
		return game.TargetLimit(f, d, e)
	}
	return mostTargets(e), false
}

// SpendsUse reports whether a deed counts against its power's uses and cooldown.
func (f *Fight) SpendsUse(d Deed, e sheet.Entry) bool {
	game, ok := f.Game.(PowerRules)
	return !ok || !game.SpendsNoUse(f, d, e)
}

// WithRepeats gives the members of a typed list as often as each is named. A power that does not allow that counts each once.
func (s *Step) WithRepeats(typed string, members []*state.Combatant) (repeated []*state.Combatant) {
	if _, ok := s.Game.(PowerRules); !ok {
		return members
	}
	for part := range strings.SplitSeq(typed, ",") {
		repeated = append(repeated, s.Named(s.CallerView, part)...)
	}
	if !slices.Equal(distinct(repeated), members) || len(repeated) > state.MaxCombatants { // a comma is part of a name
		return members
	}
	return repeated
}

func distinct(all []*state.Combatant) (each []*state.Combatant) {
	for i, c := range all {
		switch {
		case slices.Contains(each, c):
		case len(each) == i:
			each = all[: i+1 : i+1]
		default:
			each = append(each, c)
		}
	}
	return each
}
