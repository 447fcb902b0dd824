package rules

import (
	"slices"

	"riposte/rules/grid"
)

// This file keeps a planned area off the friends whom it did not catch when it was planned.

// A Catchment is whom a harmful area caught when its player chose it: the foes to keep, and the friends who may be hurt.
type Catchment struct {
	Caught []ID `json:"caught,omitempty"`
}

// catchmentOf is whom a deed's area would catch now, were range no matter. It is nil for a deed that is no such area.
func (f *Fight) catchmentOf(in Intent, d Deed) *Catchment {
	if in.Area != nil || d.Verb != Cast && d.Verb != Use { // a repeat keeps the one that it began with
		return in.Area
	}
	e, err := d.Power()
	if err != nil || !e.IsArea() || Helps(e) {
		return nil
	} else if in.selector() != "" { // whom that means is not known yet
		return &Catchment{}
	}
	p := Power{Entry: e, User: d.Actor, Targets: d.Targets}
	p.Aim, _ = grid.ParseSquare(in.Args[At])
	if len(d.Targets) == 1 {
		p.Aim = d.Targets[0].At
	}
	if !p.Aim.IsZero() && !d.Actor.At.IsZero() {
		p.Targets = with(p.Targets, without(f.Caught(p), func(c *Combatant) bool { return slices.Contains(d.Targets, c) })...)
	}
	return f.Catchment(p)
}

// Catchment is whom a power's targets are, of those that its user's player knows of.
func (f *Fight) Catchment(p Power) *Catchment {
	return &Catchment{IDs(without(p.Targets, func(c *Combatant) bool { return !f.knows(p.User, c) }))}
}

// doPlanned is do for an intent whose moment has come, with its area aimed again if it must be.
func doPlanned(s *Step, d Deed, in Intent) error {
	if d.Verb != Cast && d.Verb != Use {
		return s.do(d, in.Say)
	}
	p, err := s.CheckPower(d)
	if err != nil || p.Aim.IsZero() || s.check(d) != nil {
		return s.do(d, in.Say)
	}
	aimedAt := func(square grid.Square) Deed {
		shifted := d
		shifted.Targets, shifted.Square = nil, square
		shifted.Args = withKey(withoutKey(d.Args, Target), At, square.String())
		return shifted
	}
	aim, err := s.SpareFriends(p, in.Area, func(square grid.Square) bool { return s.sift(aimedAt(square)) })
	if err != nil {
		return err
	} else if aim != p.Aim {
		d = aimedAt(aim)
	}
	return s.do(d, in.Say)
}

// SpareFriends gives the aim at which an area catches no friend or bystander but those that were agreed to: its own, or else
// the allowed one that keeps the most of its foes. If none keeps any, it refuses. A nil catchment has agreed to nobody.
func (s *Step) SpareFriends(p Power, agreed *Catchment, allowed func(grid.Square) bool) (grid.Square, error) {
	if Helps(p.Entry) {
		return p.Aim, nil
	}
	var chosen []*Combatant
	if agreed != nil {
		chosen = s.Present(agreed.Caught)
	}
	spared := s.sparedBy(p.User, chosen)
	isSpared := func(c *Combatant) bool { return slices.Contains(spared, c) }
	endangered := without(p.Targets, func(c *Combatant) bool { return !isSpared(c) })
	if endangered == nil {
		return p.Aim, nil
	}
	foes := func(among []*Combatant) []*Combatant {
		return without(among, func(c *Combatant) bool { return c.Side == p.User.Side || isSpared(c) })
	}
	for _, aim := range s.aimsKeeping(p, foes(chosen), foes(p.Targets)) {
		if !slices.ContainsFunc(aim.Caught, isSpared) && allowed(aim.Square) {
			s.remarkShift(p, aim.Square, endangered)
			return aim.Square, nil
		}
	}
	return p.Aim, Refuse("%s is held, and nothing is spent: it would now catch %s, and no other aim will do.", p.Name, endangered)
}

// sparedBy lists whom a combatant's area must not catch, given whom it was chosen to.
func (f *Fight) sparedBy(c *Combatant, chosen []*Combatant) []*Combatant {
	sides := without(f.Sides(), func(side Side) bool {
		return side != c.Side && (c.GMs() || slices.Contains(sidesOf(chosen), side) || !f.standsBy(c, side))
	})
	return without(f.Known(c), func(other *Combatant) bool {
		return !slices.Contains(sides, other.Side) || slices.Contains(chosen, other)
	})
}

// aimsKeeping lists the aims that catch any of two lists of foes: by how many of the first, then by how few friends, then
// by how many of the second.
func (f *Fight) aimsKeeping(p Power, first, second []*Combatant) []Aim {
	kept := func(aim Aim, foes []*Combatant) int {
		return len(without(aim.Caught, func(c *Combatant) bool { return !slices.Contains(foes, c) }))
	}
	const place = maxCombatants + 1
	rank := map[grid.Square]int{}
	aims := without(bestFirst(f.aimBySquare(p.User, Choice{}, p.Entry, false), false), func(aim Aim) bool {
		ofFirst, ofSecond := kept(aim, first), kept(aim, second)
		rank[aim.Square] = (ofFirst*place-aim.Friends)*place + ofSecond
		return ofFirst+ofSecond == 0
	})
	slices.SortStableFunc(aims, func(a, b Aim) int { return rank[b.Square] - rank[a.Square] })
	return aims
}

// remarkShift tells of a new aim. If it spares only the secret, it is for the GM alone.
func (s *Step) remarkShift(p Power, aim grid.Square, spared []*Combatant) {
	seen := s.Public().Among(spared)
	if len(seen) > 0 {
		spared = seen
	}
	text := "The aim is shifted from " + p.Aim.String() + " to " + aim.String() + ", to spare " + nameList(spared) + "."
	s.remarks = append(s.remarks, Event{Kind: eventNote, Text: text, Secret: len(seen) == 0})
}

// HoldPower says why a power that was begun does not land, and takes back what SpendPower spent.
func (s *Step) HoldPower(p Power, why error) {
	c, e := p.User, p.Entry
	s.noteNotDone(c, " stops casting.", why)
	c.Cooldowns = withoutKey(c.Cooldowns, e.Name)
	if e.Has(Uses) {
		e.Stats = e.Stats.With(Uses, Value{N: e.Int(Uses) + 1})
	}
	if e.Counted() {
		e.Stats = e.Stats.With(Count, Value{N: e.Int(Count) + 1})
	}
	if e.Counted() && c.Hero && c.Sheet.Owner != "" && !s.quiet {
		s.resolution.Sheets = with(s.resolution.Sheets, SheetChange{Sheet: c.Sheet, Entry: e.Name, N: 1})
	}
	c.replaceEntry(e)
}
