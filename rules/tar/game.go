package tar

import (
	"slices"
	"strconv"

	"riposte/rules"
)

// game is TAR's state in one fight.
type game struct {
	Sides    []rules.Side          `json:"sides,omitempty"` // in the order they entered, and from the start in the order they go
	Turn     int                   `json:"turn,omitempty"`  // which of them is up
	Reached  bool                  `json:"reached,omitempty"`
	MayYield bool                  `json:"may_yield,omitempty"` // the side that won the roll can still go second
	Acted    []rules.ID            `json:"acted,omitempty"`
	UsedFree []rules.ID            `json:"used_free,omitempty"`
	Casts    []cast                `json:"casts,omitempty"`
	Landing  *landing              `json:"landing,omitempty"`
	Focus    map[rules.ID]rules.ID `json:"focus,omitempty"` // who watches whom
}

func (g *game) Do(s *rules.Step, d rules.Deed) error {
	switch d.Verb {
	case goSecond:
		return g.goSecond(s, d.Actor)
	case rules.Cancel:
		return g.cancel(s, d.Actor)
	case focus:
		return g.focus(s, d)
	}
	if err := g.spend(d); err != nil {
		return err
	}
	switch d.Verb {
	case rules.Attack:
		return g.attack(s, d)
	case rules.Cast, rules.Use:
		return g.invoke(s, d)
	case rules.Move:
		_, err := s.Move(d, "moves", rules.Flat(g.Stride(s.Fight, d.Actor)))
		return err
	case rules.Equip:
		return s.Equip(d)
	case hide:
		return g.hide(s, d.Actor)
	case rules.Wait:
		wait(s, d.Actor)
	default:
		s.Headline("%s acts", d.Actor)
	}
	return nil
}

// spend takes the turn's one action, or its one free action.
func (g *game) spend(d rules.Deed) error {
	c := d.Actor
	g.MayYield = false
	switch {
	case !isFree(d):
		g.Acted = append(g.Acted, c.ID)
	case slices.Contains(g.UsedFree, c.ID):
		return rules.Refuse("%s has used this turn's one free action.", c)
	default:
		g.UsedFree = append(g.UsedFree, c.ID)
	}
	return nil
}

func isFree(d rules.Deed) bool {
	if d.Verb != rules.Cast && d.Verb != rules.Use {
		return false
	}
	e, err := power(d)
	return err == nil && e.Int(free) == 1 && e.Int(castTime) == 0
}

// Cost lets the free action come any time while one's side is up, but a caster has none (H).
func (g *game) Cost(_ *rules.Fight, d rules.Deed) rules.Cost {
	spends := rules.Cost{Name: "action", PerRound: 1}
	if isFree(d) {
		spends.Name, spends.OffTurn = "free action", g.sideIsUp(d.Actor.Side)
	}
	if cast := g.castBy(d.Actor); cast != nil {
		spends.OffTurn = false
		spends.Held = "A caster does nothing else until the cast lands, in round " + strconv.Itoa(cast.Due) + "; /cancel what:casting gives it up."
	}
	return spends
}

func (g *game) Stride(f *rules.Fight, c *rules.Combatant) int { return f.Int(c, speed) }

func wait(s *rules.Step, c *rules.Combatant) {
	regained := rules.Base("", 10).Add("END", s.Int(c, end))
	if s.Int(c, intellect) > s.Int(c, end) {
		regained = rules.Base("", 10).Add("INT", s.Int(c, intellect))
	}
	s.Headline("%s waits", c)
	s.Report(nil, rules.Roll{Label: "Regains", Sum: regained.NotNegative()})
	for _, pool := range []rules.Stat{rules.SP, rules.Stamina} {
		if s.Has(c, pool) {
			s.Heal(c, pool, regained.Total)
		}
	}
}

func (g *game) React(s *rules.Step, change rules.Change) {
	switch c := change.Who; change.Kind {
	case rules.Joined:
		if !slices.Contains(g.Sides, c.Side) {
			g.Sides = append(g.Sides, c.Side)
		}
	case rules.Fell, rules.Removed:
		if !s.State.Started {
			g.Sides = slices.DeleteFunc(g.Sides, func(side rules.Side) bool { return s.Members(side) == nil })
		}
		g.failOrphanedCasts(s, c)
		g.spare(c)
	case rules.Cleared:
		if change.Condition == casting {
			g.fail(s, c, "the GM ends it")
		}
	case rules.Rose:
	}
}

func (g *game) Offers(*rules.Fight) []rules.Option {
	if g.MayYield {
		return []rules.Option{{Verb: goSecond, Label: "Go second"}}
	}
	return nil
}

func (g *game) View(f *rules.Fight) rules.View {
	var view rules.View
	for i, side := range g.Sides {
		for _, c := range f.Members(side) {
			row := rules.Row{Who: c, BySide: true, Done: i < g.Turn || slices.Contains(g.Acted, c.ID)}
			if cast := g.castBy(c); cast != nil {
				row.Note = cast.Entry + " lands in round " + strconv.Itoa(cast.Due) + " (attacked " + strconv.Itoa(cast.Attacks) + "/" + f.Rule(interruptAfter) + ")"
			}
			if watched := f.Combatant(g.Focus[c.ID]); watched != nil {
				row.Aside = "focused on " + watched.Name
			}
			view.Rows = append(view.Rows, row)
		}
	}
	return view
}
