package tar

import (
	"cmp"
	"slices"
	"strconv"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/play"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// A cast is an entry that was paid for, and has rounds to wait.
type cast struct {
	Caster  state.ID    `json:"caster"`
	Entry   string      `json:"entry"`
	Targets []state.ID  `json:"targets"`
	Aim     grid.Square `json:"aim,omitzero"` // of an area, which catches whoever is there when it lands (H)
	Hostile bool        `json:"hostile,omitempty"`
	Due     int         `json:"due"` // the round in which it lands
	Attacks int         `json:"attacks,omitempty"`

	Agreed *state.Catchment `json:"agreed,omitempty"` // of an area that was planned, which catches no other friend
}

func (g *game) castBy(c *state.Combatant) *cast {
	for i := range g.Casts {
		if g.Casts[i].Caster == c.ID {
			return &g.Casts[i]
		}
	}
	return nil
}

func (g *game) beginCast(s *rules.Step, p rules.Power, adverb state.InputMode) {
	c, due := p.User, s.State.Round+p.Int(castTime)
	begun := cast{Caster: c.ID, Entry: p.Name, Targets: state.IDs(p.Targets), Aim: p.Aim, Hostile: p.Hostile(), Due: due}
	if adverb == state.Planned && !p.Aim.IsZero() {
		begun.Agreed = s.Catchment(p)
	}
	g.Casts = append(g.Casts, begun)
	slices.SortFunc(g.Casts, func(a, b cast) int { return cmp.Compare(a.Caster, b.Caster) })
	c.Mark(casting)
	s.Note("It lands in round %d, unless %s is attacked %s times first.", due, c, s.Rule(interruptAfter))
}

// endCast takes a combatant's cast off the list, and returns it with its entry.
func (g *game) endCast(c *state.Combatant) (cast, sheet.Entry) {
	ended := *g.castBy(c)
	g.Casts = slices.DeleteFunc(g.Casts, func(other cast) bool { return other.Caster == c.ID })
	c.Unmark(casting)
	e, _ := c.Entry(ended.Entry)
	return ended, e
}

// landDueCasts lands the casts of the side that is up, in the order their casters entered (H), until one asks a question.
func (g *game) landDueCasts(s *rules.Step) {
	for s.State.Question == nil {
		i := slices.IndexFunc(g.Casts, func(cast cast) bool { return cast.Due <= s.State.Round && g.sideIsUp(s.Combatant(cast.Caster).Side) })
		if i < 0 {
			return
		}
		c := s.Combatant(g.Casts[i].Caster)
		cast, e := g.endCast(c)
		p := rules.Power{Entry: e, User: c, Targets: s.Present(cast.Targets)}
		if s.SetActor(c, p.Targets...); !cast.Aim.IsZero() && !c.At.IsZero() {
			p.Aim = cast.Aim
			p.Targets = s.Caught(p)
			s.SetActor(c)
		}
		if err := spareFriends(s, &p, cast.Agreed); err != nil {
			hold(s, p, err)
			continue
		}
		if cast.Hostile {
			s.Reveal(c)
		}
		s.Announce(p, "finishes casting")
		if cast.Hostile {
			unhide(s, c)
		}
		g.land(s, s.StillReached(p))
		s.SetActor(nil)
	}
}

// spareFriends shifts a planned area off the friends who have come into it since its cast began.
func spareFriends(s *rules.Step, p *rules.Power, agreed *state.Catchment) (err error) {
	if agreed == nil || p.Aim.IsZero() {
		return nil
	}
	p.Aim, err = play.SpareFriends(s, *p, agreed, func(grid.Square) bool { return true })
	p.Targets = s.Caught(*p)
	return err
}

// hold gives back all that a cast has cost.
func hold(s *rules.Step, p rules.Power, why error) {
	play.HoldPower(s, p, why)
	if p.Int(cost) > 0 {
		s.Heal(p.User, staminaPool(s.Fight, p.User), p.Int(cost))
	}
	s.SetActor(nil)
}

// disturb counts an attack on someone who may be casting. Hits, misses and hostile entries all count (H).
func (g *game) disturb(s *rules.Step, target *state.Combatant) {
	cast := g.castBy(target)
	if cast == nil {
		return
	}
	limit, _ := strconv.Atoi(s.Rule(interruptAfter))
	if cast.Attacks++; cast.Attacks >= limit {
		g.fail(s, target, "one attack too many")
	} else {
		s.Note("%s goes on casting, after attack %d of %d.", target, cast.Attacks, limit)
	}
}

var errCastingImposed = rules.Refuse("Only a spell or ability with a time makes someone casting. Use /cast with as:, or give the effect another name.")

// Impose refuses casting, which is nothing without a spell.
func (g *game) Impose(_ *rules.Step, _ *state.Combatant, condition state.Condition) error {
	if condition == casting {
		return errCastingImposed
	}
	return nil
}

// failOrphanedCasts fails the cast of someone who fell or left, and those that this leaves without a target (H).
func (g *game) failOrphanedCasts(s *rules.Step, lost *state.Combatant) {
	if g.castBy(lost) != nil {
		g.fail(s, lost, "its caster is out of the fight")
	}
	for _, cast := range slices.Clone(g.Casts) {
		if cast.Aim.IsZero() && len(cast.Targets) > 0 && !slices.ContainsFunc(s.Present(cast.Targets), func(target *state.Combatant) bool { return !cast.Hostile || !target.Down }) {
			g.fail(s, s.Combatant(cast.Caster), "it has no target left")
		}
	}
}

// fail ends a cast. Its stamina is lost, unless the table has answered the author's open question the other way.
func (g *game) fail(s *rules.Step, c *state.Combatant, why string) {
	_, e := g.endCast(c)
	s.Note("%s's %s fails: %s.", c, e.Name, why)
	if s.Rule(failedCast) == "refund" && e.Int(cost) > 0 {
		s.Heal(c, staminaPool(s.Fight, c), e.Int(cost))
	}
}
