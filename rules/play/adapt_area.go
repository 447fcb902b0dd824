package play

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file keeps a planned area off the friends whom it did not catch when it was planned.

// doPlanned is do for a stored deed whose moment has come, with its area aimed again if it must be.
func doPlanned(s *rules.Step, d rules.Deed, in state.StoredDeed) error {
	var p rules.Power
	var aim grid.Square
	var err error
	allowed := func(square grid.Square) bool { return s.Check(aimedAt(d, square)) == nil }
	switch {
	case s.System.Verb(d.Verb).Sweeps && s.Check(d) == nil:
		p = s.Sweep(d)
		aim, err = spareByAims(s, p, d.Args, in.Area, func() []rules.Aim { return sweepsAround(s.Fight, d, p.Aim) }, allowed)
	case s.System.UsesPower(d.Verb):
		p, err = s.CheckPower(d)
		if err != nil || p.Aim.IsZero() || s.Check(d) != nil {
			return s.Do(d, in.Say)
		}
		aim, err = SpareFriends(s, p, d.Args, in.Area, allowed)
	}
	if err != nil {
		return err
	} else if aim != p.Aim {
		d = aimedAt(d, aim)
	}
	return s.Do(d, in.Say)
}

// isDeserted reports whether an area that caught enemies when it was planned now catches none that its user knows of.
func isDeserted(f *rules.Fight, d rules.Deed, in state.StoredDeed) bool {
	enemies := func(area *state.Catchment) []*state.Combatant {
		return lists.Only(f.Present(area.Caught), func(c *state.Combatant) bool { return c.Side != d.Actor.Side && f.Knows(d.Actor, c) })
	}
	if in.Area == nil || enemies(in.Area) == nil {
		return false
	}
	in.Area = nil // or it is kept
	now := f.TermsOf(in, d).Area
	return now != nil && !slices.ContainsFunc(enemies(now), (*state.Combatant).Targetable)
}

func aimedAt(d rules.Deed, square grid.Square) rules.Deed {
	d.Targets, d.Square = nil, square
	d.Args = lists.WithKey(lists.WithoutKey(d.Args, rules.Target), rules.At, square.String())
	return d
}

// sweepsAround tries a game's own area at the squares near its aim, if it has one.
func sweepsAround(f *rules.Fight, d rules.Deed, aim grid.Square) (aims []rules.Aim) {
	const near = 3 // squares
	if aim.IsZero() {
		return nil
	}
	for square := range (grid.Space{At: grid.Square{Col: aim.Col - near, Row: aim.Row - near}, Size: 2*near + 1}).Squares() {
		if f.State.Map.Contains(square) {
			caught := f.Present(f.Catchment(f.Sweep(aimedAt(d, square))).Caught)
			aims = append(aims, rules.NewAim(d.Actor, rules.Choice{Square: square}, caught))
		}
	}
	return aims
}

// A Sculptor is a game in which an area can leave unharmed some whom it covers.
type Sculptor interface {
	PassesOver(f *rules.Fight, p rules.Power, typed state.Args) []*state.Combatant
}

// passesOver reports whether a stored deed's area would leave unharmed someone whom it covers.
func passesOver(f *rules.Fight, c *state.Combatant, in state.StoredDeed, covered *state.Combatant) bool {
	game, ok := f.Game.(Sculptor)
	if !ok || !f.System.UsesPower(in.Verb) {
		return false
	}
	e, err := f.PowerOf(rules.Deed{Verb: in.Verb, Actor: c, Args: in.Args})
	return err == nil && slices.Contains(game.PassesOver(f, rules.Power{Entry: e, User: c, Targets: f.Present(in.Area.Caught)}, in.Args), covered)
}

// SpareFriends gives the aim at which an area catches no friend or bystander but those that were agreed to: its own, or else
// the allowed one that keeps the most of its foes. If none keeps any, it refuses. A nil catchment has agreed to nobody.
func SpareFriends(s *rules.Step, p rules.Power, typed state.Args, agreed *state.Catchment, allowed func(grid.Square) bool) (grid.Square, error) {
	if rules.Helps(p.Entry) {
		return p.Aim, nil
	}
	return spareByAims(s, p, typed, agreed, func() []rules.Aim { return s.AimBySquare(p.User, rules.Choice{}, p.Entry, false) }, allowed)
}

// spareByAims is SpareFriends among some aims, which are listed only if the area must move.
func spareByAims(s *rules.Step, p rules.Power, typed state.Args, agreed *state.Catchment, aims func() []rules.Aim, allowed func(grid.Square) bool) (grid.Square, error) {
	var chosen []*state.Combatant
	if agreed != nil {
		chosen = s.Present(agreed.Caught)
	}
	spared := sparedBy(s.Fight, p.User, chosen)
	isSpared := func(c *state.Combatant) bool { return slices.Contains(spared, c) }
	endangered := lists.Without(p.Targets, func(c *state.Combatant) bool { return !isSpared(c) })
	if game, ok := s.Game.(Sculptor); ok && endangered != nil {
		safe := game.PassesOver(s.Fight, p, typed)
		endangered = lists.Without(endangered, func(c *state.Combatant) bool { return slices.Contains(safe, c) })
	}
	if len(endangered) == 0 {
		return p.Aim, nil
	}
	foes := func(among []*state.Combatant) []*state.Combatant {
		return lists.Without(among, func(c *state.Combatant) bool { return c.Side == p.User.Side || isSpared(c) })
	}
	for _, aim := range aimsKeeping(aims(), foes(chosen), foes(p.Targets)) {
		if !slices.ContainsFunc(aim.Caught, isSpared) && allowed(aim.Square) {
			remarkShift(s, p, aim.Square, endangered)
			return aim.Square, nil
		}
	}
	return p.Aim, rules.Refuse("%s is held, and nothing is spent: it would now catch %s, and no other aim will do.", p.Name, endangered)
}

// sparedBy lists whom a combatant's area must not catch, given whom it was chosen to.
func sparedBy(f *rules.Fight, c *state.Combatant, chosen []*state.Combatant) []*state.Combatant {
	sides := lists.Without(f.Sides(), func(side state.Side) bool {
		return side != c.Side && (c.OwnedByGM() || slices.Contains(state.SidesOf(chosen), side) || !f.StandsBy(c, side))
	})
	return lists.Without(f.Known(c), func(other *state.Combatant) bool {
		return !slices.Contains(sides, other.Side) || slices.Contains(chosen, other)
	})
}

// aimsKeeping lists the aims that catch any of two lists of foes: by how many of the first, then by how few friends, then
// by how many of the second.
func aimsKeeping(all []rules.Aim, first, second []*state.Combatant) []rules.Aim {
	kept := func(aim rules.Aim, foes []*state.Combatant) int {
		return len(lists.Without(aim.Caught, func(c *state.Combatant) bool { return !slices.Contains(foes, c) }))
	}
	const place = state.MaxCombatants + 1
	rank := map[grid.Square]int{}
	aims := lists.Without(rules.BestFirst(all, false), func(aim rules.Aim) bool {
		ofFirst, ofSecond := kept(aim, first), kept(aim, second)
		rank[aim.Square] = (ofFirst*place-aim.Friends)*place + ofSecond
		return ofFirst+ofSecond == 0
	})
	slices.SortStableFunc(aims, func(a, b rules.Aim) int { return rank[b.Square] - rank[a.Square] })
	return aims
}

// remarkShift tells of a new aim. If it spares only the secret, it is for the GM alone.
func remarkShift(s *rules.Step, p rules.Power, aim grid.Square, spared []*state.Combatant) {
	seen := s.Public().Among(spared)
	if len(seen) > 0 {
		spared = seen
	}
	text := "The aim is shifted from " + p.Aim.String() + " to " + aim.String() + ", to spare " + state.NameList(spared) + "."
	s.Remarks = append(s.Remarks, state.Event{Kind: state.EventNote, Text: text, Secret: len(seen) == 0, Facts: state.Facts{Role: state.RoleSwerve}})
}

// HoldPower says why a power that was begun does not land, and takes back what SpendPower spent.
func HoldPower(s *rules.Step, p rules.Power, why error) {
	c, e := p.User, p.Entry
	s.NoteNotDone(c, " stops casting.", why)
	c.Cooldowns = lists.WithoutKey(c.Cooldowns, e.Name)
	if e.Has(sheet.Uses) {
		e.Stats = e.Stats.With(sheet.Uses, sheet.Value{N: e.Int(sheet.Uses) + 1})
	}
	if e.Counted() {
		e.Stats = e.Stats.With(sheet.Count, sheet.Value{N: e.Int(sheet.Count) + 1})
	}
	if e.Counted() && c.Hero && c.Sheet.Owner != "" && !s.Quiet {
		s.Resolution.Sheets = lists.With(s.Resolution.Sheets, state.SheetChange{Sheet: c.Sheet, Entry: e.Name, N: 1})
	}
	c.ReplaceEntry(e)
}
