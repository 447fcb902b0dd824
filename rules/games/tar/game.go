package tar

import (
	"maps"
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// game is TAR's state in one fight.
type game struct {
	rules.GameBase
	Sides    []state.Side          `json:"sides,omitempty"` // in the order they entered, and from the start in the order they go
	Turn     int                   `json:"turn,omitempty"`  // which of them is up
	Reached  bool                  `json:"reached,omitempty"`
	MayYield bool                  `json:"may_yield,omitempty"` // the side that won the roll can still go second
	Acted    []state.ID            `json:"acted,omitempty"`
	UsedFree []state.ID            `json:"used_free,omitempty"`
	Casts    []cast                `json:"casts,omitempty"`
	Landing  *rules.Landing        `json:"landing,omitempty"`
	Focus    map[state.ID]state.ID `json:"focus,omitempty"` // who watches whom
}

func (g *game) Clone() rules.Game {
	clone := *g
	clone.Sides, clone.Acted, clone.UsedFree = slices.Clone(g.Sides), slices.Clone(g.Acted), slices.Clone(g.UsedFree)
	clone.Casts, clone.Focus, clone.Landing = slices.Clone(g.Casts), maps.Clone(g.Focus), g.Landing.Clone()
	return &clone
}

func (g *game) Check(f *rules.Fight, d rules.Deed) (err error) {
	switch c := d.Actor; d.Verb {
	case rules.Attack:
		err = g.checkAttack(f, d)
	case rules.Cast, rules.Use:
		if isFree(d) && slices.Contains(g.UsedFree, c.ID) {
			return rules.Refuse("%s has used this turn's one free action.", c)
		}
		err = checkPower(f, d)
	case rules.Move:
		_, err = f.CheckMove(d, rules.Flat(g.Stride(f, c)))
	case rules.Equip:
		err = f.CheckEquip(d)
	case hide:
		err = g.checkHide(f, c)
	case goSecond:
		err = g.checkGoSecond(c)
	case rules.Cancel:
		if g.castBy(c) == nil {
			err = rules.Refuse("%s is not casting.", c)
		}
	}
	return err
}

func (g *game) Do(s *rules.Step, d rules.Deed) (err error) {
	c := d.Actor
	if s.System.Verb(d.Verb).When == rules.OnTurn {
		g.spend(d)
	}
	switch d.Verb {
	case rules.Attack:
		err = g.attack(s, d)
	case rules.Cast, rules.Use:
		err = g.invoke(s, d)
	case rules.Move:
		_, err = s.Travel(d, "moves", rules.Flat(g.Stride(s.Fight, c)))
	case rules.Equip:
		err = s.Equip(d)
	case hide:
		g.hide(s, c)
	case rules.Wait:
		wait(s, c)
	case goSecond:
		g.goSecond(s, c)
	case rules.Cancel:
		s.Headline("%s stops casting", c)
		g.fail(s, c, "it was given up")
	case focus:
		err = g.focus(s, d)
	default:
		s.Headline("%s acts", c)
	}
	return err
}

// spend takes the turn's one action, or its one free action.
func (g *game) spend(d rules.Deed) {
	if g.MayYield = false; isFree(d) {
		g.UsedFree = append(g.UsedFree, d.Actor.ID)
	} else {
		g.Acted = append(g.Acted, d.Actor.ID)
	}
}

func isFree(d rules.Deed) bool {
	if d.Verb != rules.Cast && d.Verb != rules.Use {
		return false
	}
	e, err := d.Power()
	return err == nil && e.Int(free) == 1 && e.Int(castTime) == 0
}

// Cost lets the free action come any time while one's side is up, but a caster has none (H).
func (g *game) Cost(_ *rules.Fight, d rules.Deed) rules.Cost {
	spends := rules.Cost{Name: "action", PerRound: 1}
	if isFree(d) {
		spends.Name, spends.Minor, spends.OffTurn = "free action", true, g.sideIsUp(d.Actor.Side)
	}
	if cast := g.castBy(d.Actor); cast != nil {
		spends.OffTurn = false
		spends.Held = "A caster does nothing else until the cast lands, in round " + strconv.Itoa(cast.Due) + "; /cancel what:casting gives it up."
	}
	return spends
}

func (g *game) Stride(f *rules.Fight, c *state.Combatant) int { return f.Int(c, speed) }

func wait(s *rules.Step, c *state.Combatant) {
	regained := state.Base("", 10).Add("END", s.Int(c, end))
	if s.Int(c, intellect) > s.Int(c, end) {
		regained = state.Base("", 10).Add("INT", s.Int(c, intellect))
	}
	s.Headline("%s waits", c)
	s.Report(nil, state.Roll{Label: "Regains", Sum: regained.NotNegative()})
	for _, pool := range []sheet.Stat{sheet.SP, sheet.Stamina} {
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
			g.Sides = slices.DeleteFunc(g.Sides, func(side state.Side) bool { return s.Members(side) == nil })
		}
		g.failOrphanedCasts(s, c)
		g.Landing.Spare(c)
	case rules.Cleared:
		if change.Condition == casting {
			g.fail(s, c, "it is broken off")
		}
	case rules.Stunned:
		if g.castBy(c) != nil {
			g.fail(s, c, "its caster loses the turns that it takes")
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
				row.Busy = cast.Due > f.State.Round
				row.Note = cast.Entry + " lands in round " + strconv.Itoa(cast.Due) + " (attacked " + strconv.Itoa(cast.Attacks) + "/" + f.Rule(interruptAfter) + ")"
			}
			if watched := f.Combatant(g.Focus[c.ID]); watched != nil {
				row.GMNote = "focused on " + watched.Name
			}
			view.Rows = append(view.Rows, row)
		}
	}
	return view
}
