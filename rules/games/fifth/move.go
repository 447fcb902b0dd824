package fifth

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// speedOf is a combatant's speed in feet, as its conditions leave it.
func speedOf(f *rules.Fight, c *state.Combatant) int { return figure(f, c, speedFigure, findSpeed) }

func findSpeed(f *rules.Fight, c *state.Combatant) int {
	tired := exhaustionOf(f, c)
	if rooted(c) != "" || tired >= 5 {
		return 0
	}
	feet := max(f.Int(c, speed), f.Int(c, fly))
	if c.Tagged(unslowed) && !c.Tagged(confined) {
		feet = max(feet, f.System.Base(sheet.Sheet{Stats: c.Stats}, speed).N, c.Stats[fly].N)
	}
	inWater := submerged(f, c)
	if inWater && !c.Tagged(unslowed) {
		feet /= 2
	}
	if inWater || feet == 0 {
		feet = max(feet, f.Int(c, swim))
	}
	if tired >= 2 {
		return feet / 2
	}
	return feet
}

func (t *turn) feetLeft(f *rules.Fight, c *state.Combatant) int {
	return max(speedOf(f, c)*(1+t.Dashes)-t.Moved, 0)
}

// canStand reports whether someone prone has half its speed left to spend.
func (t *turn) canStand(f *rules.Fight, c *state.Combatant) bool {
	return c.Is(prone) && !floored(c) && speedOf(f, c) > 0 && t.feetLeft(f, c) >= speedOf(f, c)/2
}

// stride is the squares that are left. Someone prone stands first if it can (H), and otherwise crawls at double the cost.
func (t *turn) stride(f *rules.Fight, c *state.Combatant) int {
	feet := t.feetLeft(f, c)
	if feet == 0 {
		return 0
	}
	if t.canStand(f, c) {
		feet -= speedOf(f, c) / 2
	} else if c.Is(prone) {
		feet /= 2
	}
	if isBurdened(f, c) {
		feet /= 2
	}
	return feet / feetInSquare
}

// allowance is stride, with more for a crawl over rough ground: that adds 5 feet to a square, and does not double it.
func (t *turn) allowance(f *rules.Fight, c *state.Combatant) rules.Allowance {
	allowance := rules.Flat(t.stride(f, c))
	if c.Is(prone) && !t.canStand(f, c) && !isBurdened(f, c) {
		allowance.Rough = max(allowance.Easy, t.feetLeft(f, c)*2/(3*feetInSquare))
	}
	return allowance
}

// feetFor is what a journey takes of a turn's movement.
func feetFor(f *rules.Fight, c *state.Combatant, journey rules.Journey, crawling bool) int {
	feet := feetOf(journey.Length)
	switch {
	case crawling && journey.Path != nil:
		feet += (len(journey.Path) - 1) * feetInSquare
	case crawling:
		feet *= 2
	}
	if isBurdened(f, c) {
		feet *= 2
	}
	return feet
}

func (g *game) Stride(f *rules.Fight, c *state.Combatant) int { return g.turnOf(c).stride(f, c) }

func saysWhere(d rules.Deed) bool {
	return d.Toward != nil || !d.Square.IsZero() || d.Args[rules.Distance] != ""
}

func (g *game) checkMove(f *rules.Fight, d rules.Deed, t *turn) error {
	c := d.Actor
	switch why := rooted(c); {
	case why != "":
		return rules.Refuse("%s is %s, and cannot move.", c, why)
	case t.March != 0:
		return rules.Refuse("%s is compelled, and moves as its turn ends. %v", c, rules.Hint("/wait ends the turn."))
	case !saysWhere(d) && t.canStand(f, c):
		return nil
	case t.stride(f, c) == 0 && t.canStand(f, c):
		return rules.Refuse("Standing up takes all the movement that %s has left. %v", c, rules.Hint("/move alone stands up."))
	case t.stride(f, c) == 0:
		return rules.Refuse("%s has no movement left this turn.", c)
	}
	journey, err := f.CheckMove(d, t.allowance(f, c))
	if err != nil {
		return err
	}
	if feet := feetFor(f, c, journey, true); journey.Rough && c.Is(prone) && !t.canStand(f, c) && feet > t.feetLeft(f, c) {
		return rules.Refuse("That crawl takes %d feet; %s has %d.", feet, c, t.feetLeft(f, c))
	}
	return checkFear(f, d, journey)
}

// checkManeuver is for Dash or Disengage, and the move that goes with it if the deed says where.
func (g *game) checkManeuver(f *rules.Fight, d rules.Deed) error {
	if err := g.checkPart(f, d.Actor, part(g.Spends(f, d))); err != nil || !saysWhere(d) {
		return err
	}
	after := *g.turnOf(d.Actor)
	if d.Verb == dash {
		after.Dashes++
	}
	return g.checkMove(f, d, &after)
}

// goAsSaid is move, but only the headline for an action that may leave out where to.
func (g *game) goAsSaid(s *rules.Step, d rules.Deed, doing string) error {
	if d.Verb == rules.Move || saysWhere(d) {
		g.Turn.Offered = nil
		return g.move(s, d, doing)
	}
	s.Headline("%s %s", d.Actor, doing)
	return nil
}

// move stands up, and goes as far as the first opportunity attack or readied action. Advance carries on from there.
func (g *game) move(s *rules.Step, d rules.Deed, doing string) error {
	c := d.Actor
	if g.Turn.canStand(s.Fight, c) {
		g.stand(s, c)
		if !saysWhere(d) {
			s.Headline("%s stands up", c)
			return nil
		}
		doing = "stands up and " + doing
	} else if c.Is(prone) {
		doing = "crawls"
	}
	allowance := g.Turn.allowance(s.Fight, c)
	journey, err := s.CheckMove(d, allowance)
	if err != nil {
		return err
	}
	stretch := g.untilAwaited(s.Fight, c, journey.Path)
	chance, provokes := g.firstOpportunity(s.Fight, c, stretch)
	if !provokes && len(stretch) < len(journey.Path) {
		d.Square, d.Toward = stretch[len(stretch)-1], nil
		err := g.travel(s, d, doing, allowance)
		if c.At == d.Square {
			g.Turn.Goal = journey.End()
		}
		return err
	}
	if !provokes {
		return g.travel(s, d, doing, allowance)
	}
	d.Square, d.Toward = chance.at, nil
	if chance.at != c.At {
		if err := g.travel(s, d, doing, allowance); err != nil || c.At != chance.at { // it ran into someone unseen
			return err
		}
	} else if g.Turn.Offered == nil {
		s.Headline("%s %s toward %s", c, doing, journey.End())
	}
	g.Turn.Goal = journey.End()
	g.opportunityAttack(s, chance, c)
	return nil
}

func (g *game) travel(s *rules.Step, d rules.Deed, doing string, allowance rules.Allowance) error {
	had := 0
	if !s.Quiet && (d.Actor.Is(prone) || isBurdened(s.Fight, d.Actor)) {
		allowance.Untold, had = true, g.Turn.feetLeft(s.Fight, d.Actor)
	}
	journey, err := s.Travel(d, doing, allowance)
	feet := feetFor(s.Fight, d.Actor, journey, d.Actor.Is(prone))
	g.Turn.Moved += feet
	if allowance.Untold && journey.Path != nil {
		s.Explain("From %s, it takes %d feet of %d.", journey.Path[0], feet, had)
	}
	if err == nil {
		drag(s, d.Actor, journey.Path)
		if journey.Path == nil && feetOf(journey.Length) > feetInSquare {
			g.leaveMelee(s, d.Actor, d.Toward)
		}
		g.Trigger(s, "moved", d.Actor)
		g.tellEntered(s, d, journey)
	}
	return err
}

func feetOf(length grid.Length) int { return int(length) * feetInSquare / int(grid.Squares(1)) }

// continueMove goes on after an opportunity attack, unless that has left the mover unable to get there.
func (g *game) continueMove(s *rules.Step, c *state.Combatant) {
	d := rules.Deed{Verb: rules.Move, Actor: c, Square: g.Turn.Goal}
	g.Turn.Goal = grid.Square{}
	s.SetActor(c)
	doing := "goes on"
	if g.Turn.Moved == 0 && g.Turn.Offered == nil { // it never set out: a spell sends it
		doing = "is driven"
	}
	if g.checkMove(s.Fight, d, &g.Turn) != nil || g.move(s, d, doing) != nil {
		s.Note("%s gets no farther.", c)
	}
}

// Mobile counts flying and swimming, which are all the speed that some have.
func (g *game) Mobile(f *rules.Fight, c *state.Combatant) bool { return speedOf(f, c) > 0 }

func (g *game) stand(s *rules.Step, c *state.Combatant) {
	g.Turn.Moved += speedOf(s.Fight, c) / 2
	c.Unmark(prone)
}

func (g *game) standIfAble(s *rules.Step, c *state.Combatant) {
	if g.Turn.canStand(s.Fight, c) {
		g.stand(s, c)
		s.Explain("%s stands up, for half the turn's movement.", c)
	}
}
