package rules

import (
	"slices"
	"strings"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// On a map, whoever stands in an area is inside it. With no map, those named are inside until they move.

// AreaRules is a game that hears of those who go into an area or out of it.
type AreaRules interface {
	// Crossed follows a move into the area whose effect this is, or else out of it.
	Crossed(s *Step, c *state.Combatant, e *state.Effect, inward bool)
	// Trod follows each square that someone moves onto within it.
	Trod(s *Step, c *state.Combatant, e *state.Effect)
	// Mobile reports whether someone can go on with a move.
	Mobile(f *Fight, c *state.Combatant) bool
}

// PlaceArea lays an area for some rounds, or with 0 until something ends it. Those named count if they are not on the map.
func (s *Step) PlaceArea(a state.Area, rounds int, named []*state.Combatant) {
	if len(s.State.Areas) >= state.MaxAreas {
		s.Note("A fight holds at most %d areas, so %s does not form.", state.MaxAreas, a.Effect.Name)
		return
	}
	if rounds > 0 {
		a.Effect.Until, a.Effect.Place = s.State.Round+rounds, s.State.Place
	}
	s.State.Areas = lists.With(s.State.Areas, a)
	s.noteLaid(&a)
	s.noteArea(&a, a.Effect.Name+" forms"+s.AreaPlace(&a)+s.forRounds(rounds)+".")
	if bearer := s.Combatant(a.Follows); bearer != nil {
		named = lists.With(named, bearer)
	}
	s.takeIn(&a, named)
	s.SettleAreas(nil)
}

func (s *Step) forRounds(rounds int) string {
	if rounds == 0 {
		return ""
	}
	return " for " + s.System.Rests.Span(rounds)
}

func (s *Step) noteArea(a *state.Area, text string) {
	if !s.Quiet {
		e := state.Event{Kind: state.EventNote, Text: text, Secret: s.AreaIsSecret(a)}
		if s.actor != nil && !s.actor.Secret {
			s.attribute(&e)
		}
		s.Resolution.Events = append(s.Resolution.Events, e)
	}
	s.RedrawArea(a)
}

// AreaPlace says where an area is, to follow its name.
func (f *Fight) AreaPlace(a *state.Area) string {
	if c := f.Combatant(a.Follows); c != nil {
		return " around " + c.Name
	}
	if a.Center.IsZero() {
		return ""
	}
	return " at " + a.Center.String()
}

// AreaIsSecret reports whether an area would give a secret combatant away. It then does nothing to those whom players see.
func (f *Fight) AreaIsSecret(a *state.Area) bool {
	source, bearer := f.Combatant(a.Effect.Source), f.Combatant(a.Follows)
	return source != nil && source.Secret || bearer != nil && bearer.Secret
}

func (f *Fight) aura(a *state.Area) (covers func(grid.Square) bool, within grid.Space) {
	c := f.Combatant(a.Follows)
	if c == nil || c.At.IsZero() || f.State.Map == nil {
		return nil, within
	}
	margin := min(max(a.Radius, 1), max(f.State.Map.Width, f.State.Map.Height))
	within = grid.Space{At: grid.Square{Col: c.At.Col - margin, Row: c.At.Row - margin}, Size: max(c.Span, 1) + 2*margin}
	m := f.Walled(f.State.Map, c.At)
	if a.Heading != (grid.Heading{}) && a.Effect.Origin != nil {
		line := m.LineAlong(c.Space().Nearest(a.Heading.From(c.At)), a.Heading, grid.Squares(a.Radius), f.System.Diagonal)
		return line.Widened(f.System.Squares(a.Effect.Origin.Int(sheet.Width))).Covers, within
	}
	return f.around(m, c.Space(), max(grid.Squares(a.Radius), grid.Length(f.System.Diagonal))), within
}

// AreaSquares lists what an area covers now. The list is only for reading.
func (f *Fight) AreaSquares(a *state.Area) []grid.Square {
	if covers, within := f.aura(a); covers != nil {
		return lists.Only(slices.Collect(within.Squares()), covers)
	}
	if f.State.Map == nil {
		return nil
	}
	return a.Squares
}

// covers says whether someone stands in an area, if the map can tell.
func (f *Fight) covers(a *state.Area, c *state.Combatant) (inside, measured bool) {
	if c.At.IsZero() {
		return false, false
	}
	if covers, _ := f.aura(a); covers != nil {
		return c.Space().Any(covers), true
	}
	if a.Whole && a.Squares != nil {
		return !c.Space().Any(func(square grid.Square) bool { return !slices.Contains(a.Squares, square) }), true
	}
	return slices.ContainsFunc(a.Squares, c.Space().Contains), a.Squares != nil
}

func (f *Fight) mayHold(a *state.Area, c *state.Combatant) bool {
	return a.Takes(c) && (c.Secret || !f.AreaIsSecret(a))
}

// WouldHold lists whom an area would have inside if it formed now, as far as the map tells.
func (f *Fight) WouldHold(a *state.Area) []*state.Combatant {
	return lists.Only(f.State.Combatants, func(c *state.Combatant) bool {
		inside, _ := f.covers(a, c)
		return inside && a.Takes(c)
	})
}

// IsInside reports whether a combatant has an area's effect.
func IsInside(c *state.Combatant, a *state.Area) bool {
	return slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return a.Gives(&e) })
}

// takeIn puts inside an area those of some combatants of whom the map cannot tell.
func (s *Step) takeIn(a *state.Area, named []*state.Combatant) {
	for _, c := range named {
		if _, measured := s.covers(a, c); !measured && s.mayHold(a, c) && !IsInside(c, a) {
			s.comeInside(c, a, false)
		}
	}
}

func (s *Step) comeInside(c *state.Combatant, a *state.Area, moved bool) {
	actor, targets := s.Acting()
	defer s.SetActor(actor, targets...)
	s.SetActor(nil, c)
	e := a.Effect
	e.Inside, e.Until, e.Place, e.Turn, e.While = true, 0, state.Place{}, state.TurnLimit{}, state.EffectKey{}
	if s.admit(c, &e) != nil || len(c.Effects) >= state.MaxEffects {
		return
	}
	switch {
	case a.Quiet:
	case moved:
		s.Note("%s enters %s.", c, e.Name)
	case c.ID != a.Follows:
		if actor != nil && !actor.Secret { // it is told with the deed that laid it
			s.SetActor(actor, c)
		}
		s.Note("%s is inside %s.", c, e.Name)
		s.SetActor(nil, c)
	}
	err := s.addAdmitted(c, &e, Applying{Silent: true})
	if game, ok := s.Game.(AreaRules); ok && moved && err == nil {
		game.Crossed(s, c, &e, true)
	}
}

func (s *Step) goOutside(c *state.Combatant, e state.Effect, moved bool) {
	actor, targets := s.Acting()
	defer s.SetActor(actor, targets...)
	s.SetActor(nil, c)
	if moved && !slices.ContainsFunc(s.State.Areas, func(a state.Area) bool { return a.Quiet && a.Gives(&e) }) {
		s.Note("%s leaves %s.", c, e.Name)
	}
	if game, ok := s.Game.(AreaRules); ok && moved {
		game.Crossed(s, c, &e, false)
	}
	s.RemoveEffects(c, true, func(other state.Effect) bool { return other.Inside && other.KeyOn(c) == e.KeyOn(c) })
}

// SettleAreas gives and takes the effects of areas as everyone now stands. mover, if not nil, is who has just moved.
func (s *Step) SettleAreas(mover *state.Combatant) {
	for _, c := range s.State.Combatants {
		for _, e := range c.Effects {
			if e.Inside && !s.staysInside(c, &e) {
				s.goOutside(c, e, c == mover)
			}
		}
		for i := 0; i < len(s.State.Areas); i++ { //nolint:intrange // what entering sets off may end some
			a := s.State.Areas[i]
			if inside, _ := s.covers(&a, c); inside && s.mayHold(&a, c) && !IsInside(c, &a) {
				s.comeInside(c, &a, c == mover && c.ID != a.Follows)
			}
		}
	}
}

func (f *Fight) staysInside(c *state.Combatant, e *state.Effect) bool {
	return slices.ContainsFunc(f.State.Areas, func(a state.Area) bool {
		if !a.Gives(e) || !f.mayHold(&a, c) {
			return false
		}
		inside, measured := f.covers(&a, c)
		return inside || !measured
	})
}

// leaveAreas takes someone who moves with no map out of every area but those that follow it.
func (s *Step) leaveAreas(c *state.Combatant) {
	for _, e := range c.Effects {
		if e.Inside && !slices.ContainsFunc(s.State.Areas, func(a state.Area) bool { return a.Gives(&e) && a.Follows == c.ID }) {
			s.goOutside(c, e, true)
		}
	}
}

// EndAreas ends the areas that match, and reports whether there were any.
func (s *Step) EndAreas(match func(state.Area) bool) bool {
	ended := lists.Only(s.State.Areas, match)
	if ended == nil {
		return false
	}
	s.State.Areas = lists.Without(s.State.Areas, match)
	for i := range ended {
		s.noteArea(&ended[i], ended[i].Effect.Name+" is gone.")
	}
	s.SettleAreas(nil)
	return true
}

// MoveAreas centers the fixed areas that match on another square. With none, those named are inside and no others.
func (s *Step) MoveAreas(match func(state.Area) bool, to grid.Square, named []*state.Combatant) bool {
	s.State.Areas = slices.Clone(s.State.Areas)
	var moved []state.Area
	for i := range s.State.Areas {
		a := &s.State.Areas[i]
		if !match(*a) || a.Follows != 0 {
			continue
		}
		if !to.IsZero() && !a.Center.IsZero() {
			a.Squares, a.Center = s.shifted(a, to), to
		}
		moved = append(moved, *a)
	}
	for i := range moved {
		a := &moved[i]
		s.noteLaid(a)
		s.noteArea(a, a.Effect.Name+" moves"+strings.Replace(s.AreaPlace(a), " at ", " to ", 1)+".")
		for _, c := range s.State.Combatants {
			if _, measured := s.covers(a, c); !measured && !slices.Contains(named, c) {
				s.RemoveEffects(c, true, func(e state.Effect) bool { return a.Gives(&e) })
			}
		}
		s.takeIn(a, named)
	}
	s.SettleAreas(nil)
	return moved != nil
}

// shifted is what an area covers around another center.
func (f *Fight) shifted(a *state.Area, to grid.Square) []grid.Square {
	if a.Radius > 0 && f.State.Map != nil {
		return f.Spread(f.State.Map, a, to)
	}
	var squares []grid.Square
	for _, square := range a.Squares {
		if at := (grid.Square{Col: square.Col + to.Col - a.Center.Col, Row: square.Row + to.Row - a.Center.Row}); f.State.Map != nil && f.State.Map.Contains(at) {
			squares = append(squares, at)
		}
	}
	return squares
}

// Spread lists what a round area would cover on some map, from a center.
func (f *Fight) Spread(m *grid.Map, a *state.Area, center grid.Square) []grid.Square {
	return f.burstOf(f.Walled(m, center), a.Effect.Origin, center, grid.Squares(a.Radius)).Squares()
}

// AreaCalled finds an area by its name, or nil.
func (f *Fight) AreaCalled(name string) *state.Area {
	for i := range f.State.Areas {
		if strings.EqualFold(f.State.Areas[i].Effect.Name, name) {
			return &f.State.Areas[i]
		}
	}
	return nil
}

// PutInside is the GM's word that someone has gone into an area. It refuses where the map says who is inside.
func (s *Step) PutInside(c *state.Combatant, a *state.Area) error {
	if _, measured := s.covers(a, c); measured {
		return Refuse("%s is an area on the map, so whoever stands in it is inside. /map place moves %s.", a.Effect.Name, c)
	}
	if !s.mayHold(a, c) || IsInside(c, a) {
		return Refuse("%s is inside %s already, or untouched by it.", c, a.Effect.Name)
	}
	s.comeInside(c, a, true)
	return nil
}

// ClearArea ends an area of some name that a combatant has laid, or that the map has it inside.
func (s *Step) ClearArea(c *state.Combatant, name string) bool {
	return s.EndAreas(func(a state.Area) bool {
		inside, _ := s.covers(&a, c)
		return strings.EqualFold(a.Effect.Name, name) && (a.Effect.Source == c.ID || inside)
	})
}

// Covered lists the squares of a power's own shape, as it is aimed. Areas that block moves stop it.
func (f *Fight) Covered(user *state.Combatant, e sheet.Entry, aim grid.Square) []grid.Square {
	from := aim
	if shape, _ := e.Area(); shape != sheet.Burst {
		from = user.Space().Nearest(aim)
	}
	return f.areaOn(f.Walled(f.State.Map, from), user, &e, aim).Squares()
}

// Clearable lists the conditions and effects on some combatants, and the areas that they have laid.
func (f *Fight) Clearable(all ...*state.Combatant) []string {
	marks := state.Marks(all...)
	for _, a := range f.State.Areas {
		theirs := slices.ContainsFunc(all, func(c *state.Combatant) bool { return c.ID == a.Effect.Source })
		if theirs && !slices.Contains(marks, a.Effect.Name) {
			marks = append(marks, a.Effect.Name)
		}
	}
	return marks
}
