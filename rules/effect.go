package rules

import (
	"slices"
	"strings"

	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// ErrImmune refuses an effect that its bearer's features keep off.
var ErrImmune = Refuse("It is immune.")

// AddEffect gives a combatant an effect, in place of any of the same name and source. The modifiers of a concealed one are
// told to the GM alone.
func (s *Step) AddEffect(c *state.Combatant, e state.Effect, rounds int, concealed bool) error {
	if err := s.admit(c, &e); err != nil {
		return err
	}
	early := e.Source == 0 && s.Declaring() && s.State.Place == state.Place{}
	return s.addAdmitted(c, &e, Applying{Rounds: rounds, early: early, concealed: concealed})
}

// admit gives an effect its source, and lets the game complete or refuse it.
func (s *Step) admit(c *state.Combatant, e *state.Effect) error {
	if e.Source == 0 && s.actor != nil {
		e.Source = s.actor.ID
	}
	if game, ok := s.Game.(EffectRules); ok {
		return game.Admit(s, c, e)
	}
	return nil
}

func (s *Step) addAdmitted(c *state.Combatant, e *state.Effect, how Applying) error {
	renewed := func(other state.Effect) bool {
		twoCauses := string(e.Imposes) == e.Name && other.Entry != e.Entry // of one condition, each with its own time and save
		return other.Source == e.Source && (other.Name == e.Name || names.Same(other.Name, e.Name)) && !twoCauses
	}
	if i := slices.IndexFunc(c.Effects, renewed); i >= 0 {
		s.endLinked(c.Effects[i].KeyOn(c))
	} else if len(c.Effects) >= state.MaxEffects {
		return errNoRoom(c)
	}
	if e.Imposes != "" && !c.Is(e.Imposes) {
		if err := s.Game.Impose(s, c, e.Imposes); err != nil {
			return err
		}
	}
	setLength(s, c, e, how)
	c.SetEffects(append(lists.Without(c.Effects, renewed), *e))
	s.System.FillPools(c)
	if !how.Silent && !s.Quiet {
		noteStart(s, c, e, how)
		s.noteEffectLeftOut(e)
	}
	if e.Periodic.Skip {
		s.Game.React(s, Change{Kind: Stunned, Who: c})
	}
	if game, ok := s.Game.(EffectRules); ok {
		game.EffectStarted(s, c, e)
	}
	return nil
}

func setLength(s *Step, c *state.Combatant, e *state.Effect, how Applying) {
	if e.Periodic != (state.Periodic{}) {
		e.Periodic.Lasts = how.Rounds
	} else if how.Rounds > 0 {
		e.Until, e.Place = s.State.Round+how.Rounds, s.State.Place
		if how.early {
			e.Until--
		}
		if e.Source != 0 && (e.Source != c.ID || !e.Place.Holds(c)) { // one's own is owed a turn only if it is a reaction
			e.Grace = graceUnfelt
		}
	}
}

// isOrHas is what stands between a bearer and an effect's name.
func (sys *System) isOrHas(e *state.Effect) string {
	switch {
	case string(e.Imposes) != e.Name:
		return "has"
	case slices.Contains(sys.Adjectives, e.Imposes):
		return "is"
	}
	return "has the condition"
}

func noteStart(s *Step, c *state.Combatant, e *state.Effect, how Applying) {
	has, rest := s.System.isOrHas(e), ""
	if how.Rounds > 0 {
		rest = " for " + s.System.Rests.Span(how.Rounds)
	}
	if limit := s.EffectLimit(s.Public(), c, e); limit != "" {
		rest += " " + limit
	}
	if others := lists.Without(e.Conditions(), func(condition state.Condition) bool { return string(condition) == e.Name }); others != nil {
		rest += ": " + markdown.List(others)
	}
	if how.concealed {
		s.noteFelt(c, "%s %s %s%s.", c, has, e.Name, rest)
		s.NoteForGM("%s: %s", c, e.Details())
	} else {
		s.noteFelt(c, "%s %s %s%s.", c, has, e.Text(), rest)
	}
}

// EffectLimit says until when an effect lasts, if that is no number of rounds.
func (f *Fight) EffectLimit(v Viewer, c *state.Combatant, e *state.Effect) string {
	var limits []string
	if e.Once {
		limits = append(limits, "it is used")
	}
	if who := f.Combatant(e.Turn.Who); who != nil && (who == c || v.Sees(who)) {
		limits = append(limits, who.Name+"'s next turn "+map[bool]string{false: "starts", true: "ends"}[e.Turn.AtEnd])
	}
	if limits == nil {
		return ""
	}
	return "until " + strings.Join(limits, " or ")
}

func errNoRoom(c *state.Combatant) error {
	return Refuse("%s has %d effects, which is the limit. The GM can take one off with /gm clear.", c, state.MaxEffects)
}

// RoomFor refuses an entry whose effect would be one too many.
func RoomFor(c *state.Combatant, e sheet.Entry) error {
	renews := func(other state.Effect) bool { return names.Same(other.Name, e.EffectName()) }
	if len(c.Effects) >= state.MaxEffects && e.LeavesEffect() && !slices.ContainsFunc(c.Effects, renews) {
		return errNoRoom(c)
	}
	return nil
}

// ApplyEffect gives a combatant the effect that an entry leaves, if any.
func (s *Step) ApplyEffect(c *state.Combatant, e sheet.Entry) {
	if e.LeavesEffect() {
		s.Bestow(c, s.System.EffectOf(e), e.Int(sheet.Rounds))
	}
}

// Bestow is AddEffect where it is too late to refuse one that cannot hold.
func (s *Step) Bestow(c *state.Combatant, e state.Effect, rounds int) {
	err := s.AddEffect(c, e, rounds, false)
	switch {
	case err == nil:
	case len(c.Effects) >= state.MaxEffects:
		s.Note("%s has too many effects for %s to take hold.", c, e.Name)
	default:
		s.NoteNotDone(c, " is untouched by "+e.Name+".", err)
	}
}

// EndEffects takes off a combatant the effects that match, and tells the game of each condition that ends with them.
func (s *Step) EndEffects(c *state.Combatant, match func(state.Effect) bool) {
	s.RemoveEffects(c, false, match)
}

// RemoveEffects is EndEffects, and reports whether there were any. If silent, no sentence tells of it.
func (s *Step) RemoveEffects(c *state.Combatant, silent bool, match func(state.Effect) bool) (had bool) {
	ended := lists.Among(c.Effects, match)
	if ended == nil {
		return false
	}
	c.SetEffects(lists.Without(c.Effects, match))
	for i := range ended {
		e := &ended[i]
		if !silent {
			noteEnd(s, c, e.Name, e.Imposes)
		}
		s.afterEffect(c, e, "")
	}
	return true
}

// noteEnd tells of an effect or a condition that has been taken off.
func noteEnd(s *Step, c *state.Combatant, name string, condition state.Condition) {
	switch {
	case s.Quiet:
	case s.HasEffect(c, name):
		s.noteFelt(c, "One %s ends on %s, and another still holds.", name, c)
	case names.Fold(name) != string(condition):
		s.noteFelt(c, "%s ends on %s.", name, c)
	case slices.Contains(s.System.Adjectives, condition):
		s.noteFelt(c, "%s is no longer %s.", c, name)
	default:
		s.noteFelt(c, "The condition %s ends on %s.", name, c)
	}
}

// NoteEnd tells of an effect or a condition that was removed in silence.
func (s *Step) NoteEnd(c *state.Combatant, name string) {
	condition, known := s.System.Condition(name)
	if !known {
		condition = ""
	}
	noteEnd(s, c, name, condition)
}

// Condition finds the game's condition that a name means, if any.
func (sys *System) Condition(name string) (state.Condition, bool) {
	if slices.Contains(sys.Conditions, state.Condition(name)) {
		return state.Condition(name), true
	}
	condition := state.Condition(strings.ReplaceAll(names.Fold(name), " ", "-"))
	return condition, slices.Contains(sys.Conditions, condition)
}

// HasEffect reports whether a combatant has an effect or a condition of a name.
func (f *Fight) HasEffect(c *state.Combatant, name string) bool {
	if len(c.Effects)+len(c.Conditions) == 0 {
		return false
	}
	condition, _ := f.System.Condition(name)
	return c.Is(condition) || slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return names.Same(e.Name, name) })
}
