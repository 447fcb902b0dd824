package script

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/gamefile"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The moments of a feature's own area, which no other feature hears of.
const (
	ownEnter = "enter"
	ownTread = "tread"
	ownExit  = "exit"
)

func areaSteps() []stepKind {
	return []stepKind{
		{name: "place", form: "place: name", compile: compilePlace,
			keys: []string{"at", "around", "radius", "cube", "wall", "ring", "depth", "affects", "whole", "rough", "thick", "headwind", "blocks", "stops", "fence", "quiet", "rounds", "until", "while", "keep", "strength"},
			help: "lays an area, and whoever is inside has the feature of its name. It has the power's shape, or a `radius`, `cube`, `wall` or `ring`, or the `depth` behind a wall or a ring; lies `at` " +
				"a square or moves `around` someone; `affects` all, others, allies or enemies, or only those `whole` inside; may be `rough`, `thick` and twice as slow, " +
				"or a `headwind` that is rough toward me; `blocks` moves or sight, or `stops` only a group, as a `fence` at its edge alone; and lasts as for apply. " +
				"If `quiet`, as a light is, the post does not say who is inside. With no map, those named are inside until they move"},
		{name: "shift", form: "shift: name", keys: []string{"at"}, compile: compileShift,
			help: "moves my area of that name to where the power is aimed; with no map, onto those named"},
		{name: "push", form: "push: distance", keys: []string{"to", "from"}, compile: shoving(1),
			help: "moves the target straight away `from` me, someone or a square, until something is in the way"},
		{name: "pull", form: "pull: distance", keys: []string{"to", "from"}, compile: shoving(-1), help: "and toward"},
		{name: "teleport", form: "teleport: who", keys: []string{"at"}, compile: compileTeleport,
			help: "puts someone where the power is aimed, or `at` a square or beside someone"},
		{name: "summon", form: "summon: name or entry", keys: []string{"count", "at", "with", "rounds", "while"}, compile: compileSummon,
			help: "calls in a `count` of a built-in character, or whom an entry's field `summon` names; each shares the initiative of whoever is then `with`"},
	}
}

func areaWords() []word {
	return []word{
		{name: "square", help: "where I stand, if I am on the map", personal: true, compile: aboutMe(Square, func(_ *Machine, me *state.Combatant) Value {
			return Value{Square: me.At}
		})},
		{name: "within", form: "within(distance) or within(distance, who or square)", args: 1, most: 2, compile: inFight(compileWithin),
			help: "all others who can be targeted and are that near, with no wall between; with no map, the `targets`"},
		{name: "inside", form: "inside(name)", args: 1, help: "all who are in my area of that name", compile: inFight(func(s scope, n *formula.Node) expr {
			me, name := s.self(), s.typed(n.Args[0], Word).word
			return groupExpr(func(m *Machine) []*state.Combatant {
				mine := areaOf(me(m), name(m))
				return lists.Only(m.Fight.State.Combatants, func(c *state.Combatant) bool {
					return slices.ContainsFunc(m.Fight.State.Areas, func(a state.Area) bool { return mine(a) && rules.IsInside(c, &a) })
				})
			})
		})},
	}
}

func areaOf(source *state.Combatant, name string) func(state.Area) bool {
	return func(a state.Area) bool {
		return source != nil && a.Effect.Source == source.ID && strings.EqualFold(a.Effect.Name, name)
	}
}

// located gives a formula that is a square or a combatant as both. Either may be missing.
func (s scope) located(e expr, source string) func(*Machine) (grid.Square, *state.Combatant) {
	if e.typ == Square {
		return func(m *Machine) (grid.Square, *state.Combatant) { return e.square(m), nil }
	}
	who := s.as(e, Combatant, source).combatant
	return func(m *Machine) (grid.Square, *state.Combatant) {
		if c := who(m); c != nil {
			return c.At, c
		}
		return grid.Square{}, nil
	}
}

// where compiles a square, or someone for theirs. Without one it is where the power is aimed, or else the target's.
func (s scope) where(n *gamefile.Node) func(*Machine) grid.Square {
	if absent(n) {
		return func(m *Machine) grid.Square {
			if target := m.Target(); target != nil {
				return cmp.Or(m.get(m.std.aim).Square, target.At)
			}
			return m.get(m.std.aim).Square
		}
	}
	place := s.in(n).located(s.formula(n, faulty), n.Text)
	return func(m *Machine) grid.Square {
		square, _ := place(m)
		return square
	}
}

func compileWithin(s scope, n *formula.Node) expr {
	reach, place := s.typed(n.Args[0], Number).number, s.located(combatantExpr(s.self()), "")
	if len(n.Args) == 2 {
		place = s.located(s.compile(n.Args[1], faulty), n.Args[1].Source)
	}
	return groupExpr(func(m *Machine) []*state.Combatant {
		f := m.Fight
		center, who := place(m)
		if center.IsZero() || f.State.Map == nil {
			return lists.Only(m.get(m.std.targets).Group, func(c *state.Combatant) bool { return !same(c, who) && c.Targetable() })
		}
		length := max(grid.Squares(f.System.Squares(whole(reach(m)))), grid.Length(f.System.Diagonal))
		from := grid.Space{At: center}
		if who != nil {
			from = who.Space()
		}
		covers := f.Around(from, length)
		near := lists.Only(f.State.Combatants, func(c *state.Combatant) bool { return !same(c, who) && c.Targetable() && c.Space().Any(covers) })
		m.sweptNear(near)
		return near
	})
}

// shape compiles what an area covers around its center.
func (s scope) shape(k keys) func(m *Machine, a *state.Area, from grid.Square) {
	radius, cube, wall := s.optional(k["radius"], Number, "0").number, s.optional(k["cube"], Number, "0").number, s.optional(k["wall"], Number, "0").number
	ring, depth := s.optional(k["ring"], Number, "0").number, s.optional(k["depth"], Number, "0").number
	return func(m *Machine, a *state.Area, from grid.Square) {
		f, p := m.Fight, m.power()
		squares := func(length func(*Machine) float64) int { return f.System.Squares(whole(length(m))) }
		a.Radius = cmp.Or(squares(radius), f.System.Squares(p.Int(sheet.Burst)))
		switch ground := f.State.Map; {
		case a.Follows != 0 && a.Radius == 0 && p.Has(sheet.Line) && !a.Center.IsZero():
			a.Radius, a.Heading, a.Center = f.System.Squares(p.Int(sheet.Line)), grid.HeadingOf(from, a.Center), grid.Square{}
		case a.Follows != 0 || a.Center.IsZero() || ground == nil:
			a.Center = grid.Square{}
		case k["ring"] != nil:
			a.Radius, a.Squares = 0, ground.Ring(a.Center, squares(ring)+min(squares(depth), 1), squares(ring)+squares(depth))
		case k["depth"] != nil:
			deep := f.System.Squares(whole(math.Abs(depth(m))))
			a.Radius, a.Squares = 0, ground.Behind(f.Covered(p.User, p.Entry, a.Center), a.Center, from, int(math.Copysign(float64(deep), depth(m))))
		case k["cube"] != nil:
			a.Radius, a.Squares = 0, f.Walled(ground, a.Center).Block(a.Center, from, squares(cube))
		case k["wall"] != nil:
			a.Radius, a.Squares = 0, f.Walled(ground, a.Center).Across(a.Center, from, squares(wall))
		case a.Radius == 0 && p.IsArea():
			a.Squares = f.Covered(p.User, p.Entry, a.Center)
		default:
			a.Squares = f.Spread(ground, a, a.Center)
		}
	}
}

func compilePlace(s scope, c *clause) step {
	k := c.keys
	name, center, shape, follows := s.effectName(c.value, "place"), s.where(k["at"]), s.shape(k), s.optional(k["around"], Combatant, "nobody").combatant
	lasts, kept, strength := s.duration(k), s.keeping(k["keep"]), s.optional(k["strength"], Number, "0").number
	usual := state.Area{Rough: s.flag(k["rough"]), Thick: s.flag(k["thick"]), Headwind: s.flag(k["headwind"]), Whole: s.flag(k["whole"]), Fence: s.flag(k["fence"]), Quiet: s.flag(k["quiet"])}
	stops := s.optional(k["stops"], Group, "nobody").group
	if affects := s.choice(k["affects"], "value of affects", "all", "others", "allies", "enemies"); affects != "all" {
		usual.Affects = state.Affected(affects)
	}
	for _, word := range s.texts(k["blocks"]) {
		moves := s.choice(scalar(word, k["blocks"]), "thing to block", "moves", "sight") == "moves"
		usual.BlocksMoves, usual.BlocksSight = usual.BlocksMoves || moves, usual.BlocksSight || !moves
	}
	r := survey{compiler: s.compiler, seen: map[string]bool{}}
	r.area(s.text(c.value))
	usual.Harmful = r.nature&sheet.Harms != 0
	if f := s.features[keyOf(s.text(c.value))]; f != nil && !usual.Harmful {
		usual.Harmful = slices.ContainsFunc(f.parts, func(part *gamefile.Node) bool { return s.leadsTo(part, map[string]bool{}, "deal-rolled") })
	}
	layOut := func(m *Machine, source *state.Combatant, e state.Effect) state.Area {
		a := usual
		a.Effect, a.Side, a.Center = e, source.Side, center(m)
		if stopped := stops(m); stopped != nil {
			a.Stops = state.IDs(stopped)
		}
		if bearer := follows(m); bearer != nil {
			a.Follows = bearer.ID
		}
		shape(m, &a, source.At)
		return a
	}
	sourceOf := s.sourceOf(nil)
	return plainly(func(m *Machine) {
		switch source := sourceOf(m); {
		case source == nil:
		case m.playing():
			if link, holds := lasts.link(m, source); holds {
				e := state.Effect{Name: name(m, source), Source: source.ID, Origin: m.origin(), Kept: kept(m), Strength: whole(strength(m)), While: link, Turn: lasts.limit(m, source, source)}
				m.Step.PlaceArea(layOut(m, source, e), max(whole(lasts.rounds(m)), 0), m.get(m.std.targets).Group)
			}
		case m.sweeping() && usual.Harmful:
			m.sweptBy(layOut(m, source, state.Effect{Source: source.ID}))
		}
	})
}

func compileShift(s scope, c *clause) step {
	name, to := s.effectName(c.value, "shift"), s.where(c.keys["at"])
	return acting(s.sourceOf(nil), func(m *Machine, source *state.Combatant) {
		if !m.Step.MoveAreas(areaOf(source, name(m, source)), to(m), m.get(m.std.targets).Group) {
			m.Step.Note("%s has no %s to move.", source, name(m, source))
		}
	})
}

func shoving(sign int) func(scope, *clause) step {
	return func(s scope, c *clause) step {
		length, from := s.formula(c.value, Number).number, s.where(cmp.Or(c.keys["from"], scalar("me", c.at)))
		s.toMe = false
		return acting(s.recipient(c.keys["to"]), func(m *Machine, who *state.Combatant) {
			if n := whole(length(m)); n > 0 {
				square := from(m)
				if me := m.Me(); me != nil && square == me.At { // a large creature pushes from its nearest square
					square = me.Space().Nearest(who.At)
				}
				m.Step.Shove(who, square, sign*n)
			}
		})
	}
}

func compileTeleport(s scope, c *clause) step {
	to := s.where(c.keys["at"])
	s.toMe = true
	return acting(s.recipient(c.value), func(m *Machine, who *state.Combatant) { m.Step.Teleport(who, to(m)) })
}

// summoned compiles whom a step calls in, as an entry that says so.
func (s scope) summoned(c *clause) func(*Machine) *sheet.Entry {
	written := s.text(c.value)
	isEntry := slices.ContainsFunc(s.variables[lower(written)], func(v *variable) bool { return v.typ == Entry })
	if isEntry {
		return s.formula(c.value, Entry).entry
	}
	name := s.message(c.value)
	if name.blanks == nil {
		s.checkCharacter(c.value, written)
	}
	return func(m *Machine) *sheet.Entry {
		called := name.value(m)
		return &sheet.Entry{Name: cmp.Or(nameOf(m.origin()), called), Stats: sheet.Stats{sheet.Summon: {Word: called}}}
	}
}

func (s scope) checkCharacter(at *gamefile.Node, name string) {
	var known []string
	for _, p := range slices.Concat(s.named(s.file.Get("heroes")), s.named(s.file.Get("foes"))) {
		if strings.EqualFold(p.Key.Text, name) {
			return
		}
		known = append(known, p.Key.Text)
	}
	if s.native == nil || s.native.Declare == nil { // or Go may add more
		s.unknown(cmp.Or(at, s.at), "built-in character", name, known)
	}
}

func compileSummon(s scope, c *clause) step {
	entry, count, lasts := s.summoned(c), s.optional(c.keys["count"], Number, "1").number, s.duration(c.keys)
	with := s.optional(c.keys["with"], Combatant, "nobody").combatant
	at := func(*Machine) grid.Square { return grid.Square{} }
	if c.keys["at"] != nil {
		at = s.where(c.keys["at"])
	}
	return acting((*Machine).Me, func(m *Machine, me *state.Combatant) {
		e := entry(m)
		if e == nil || !e.Has(sheet.Summon) {
			return
		}
		link, holds := lasts.link(m, me)
		call := rules.Call{Rounds: cmp.Or(max(whole(lasts.rounds(m)), 0), e.Int(sheet.Rounds)), While: link, Near: at(m)}
		for n := whole(count(m)); n > 0 && holds; n-- {
			if leader := with(m); leader != nil {
				call.With = leader.ID
			}
			holds = m.Step.CallIn(me, *e, call)
		}
	})
}

// Crossed tells an area's feature that someone has moved into it, or is moving out.
func (g *Game) Crossed(s *rules.Step, c *state.Combatant, e *state.Effect, inward bool) {
	g.tellOwn(s, c, e, map[bool]string{true: ownEnter, false: ownExit}[inward])
}

// Trod tells it of each square.
func (g *Game) Trod(s *rules.Step, c *state.Combatant, e *state.Effect) { g.tellOwn(s, c, e, ownTread) }

// Mobile reports whether someone still has any stride.
func (g *Game) Mobile(f *rules.Fight, c *state.Combatant) bool {
	return g.number(f, c, g.program.turns.stride) > 0
}
