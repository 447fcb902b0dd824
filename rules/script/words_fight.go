package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/formula"
	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

func fightWords() []word {
	return []word{
		{name: "me", help: "whoever acts, answers, or has the feature", reserved: true, compile: inFight(func(s scope, _ *formula.Node) expr {
			e := combatantExpr(s.self())
			e.held = s.selfVariable()
			return e
		})},
		{name: "attacker", help: "the same as `actor`", compile: inFight(func(s scope, n *formula.Node) expr { return s.variable(s.std.actor, n.Text) })},
		{name: "weapon", help: "the weapon of the attack; after a dot or outside an attack, the one in hand", personal: true, reserved: true, compile: inFight(compileWeapon)},
		{name: "round", help: "the round's number", compile: inFight(func(scope, *formula.Node) expr {
			return numberExpr("round", func(m *Machine) float64 { return float64(m.Fight.State.Round) })
		})},
		{name: "side", help: "the name of my side", personal: true, compile: inFight(compileSide)},
		{name: "initiative", help: "my initiative total", personal: true, compile: inFight(compileInitiative)},
		{name: "summoner", help: "who called me in, if anyone", personal: true, compile: aboutMe(Combatant, func(m *Machine, me *state.Combatant) Value {
			return Value{Combatant: m.Fight.Combatant(me.Summoned.By)}
		})},
		{name: "hostile", help: "whether the power is an attack on another side", compile: inFight(func(scope, *formula.Node) expr {
			return truthExpr(func(m *Machine) bool { return m.has(m.std.power) && m.power().Hostile() })
		})},
		{name: "contested", form: "contested(who)", args: 1, help: "whether the power has no save, and that target has reason to mind it",
			compile: inFight(func(s scope, n *formula.Node) expr {
				who := s.typed(n.Args[0], Combatant).combatant
				return truthExpr(func(m *Machine) bool {
					c := who(m)
					return c != nil && m.power().Contested(c)
				})
			})},
		{name: "reaches", form: "reaches(who)", args: 1, help: "whether the power can do anything to someone: to the fallen, only one that heals",
			compile: inFight(func(s scope, n *formula.Node) expr {
				who := s.typed(n.Args[0], Combatant).combatant
				return truthExpr(func(m *Machine) bool {
					e, c := m.get(m.std.power).Entry, who(m)
					return e != nil && c != nil && rules.Reaches(*e, c)
				})
			})},
		{name: "side-is-up", help: "where sides take turns, whether it is my side's", personal: true, compile: aboutMe(Truth, func(m *Machine, me *state.Combatant) Value {
			return Yes(m.game.sideIsUp(me.Side))
		})},
		{name: "may-go-last", help: "whether the sides have just rolled, and nobody has acted", compile: inFight(func(scope, *formula.Node) expr {
			return truthExpr(func(m *Machine) bool { return m.game.MayYield })
		})},
		{name: betweenFightsKey, help: "whether a party is acting with no fight open", compile: inFight(func(scope, *formula.Node) expr {
			return truthExpr(func(m *Machine) bool { return m.Fight.BetweenFights })
		})},
		{name: "any-range", help: "whether range does not count, as the GM has forced the action or I am still to close in", compile: inFight(func(scope, *formula.Node) expr {
			return truthExpr(func(m *Machine) bool {
				m.readDeed = m.deed != nil
				return m.deed == nil || m.deed.IgnoresRange()
			})
		})},
		{name: "how-far", form: "how-far(who)", args: 1, most: 2, help: "the distance as a text, with its unit", compile: inFight(func(s scope, n *formula.Node) expr {
			gap := s.gap(n, readLength)
			return wordExpr(func(m *Machine) string { return m.Fight.LengthText(gap(m).Length) })
		})},
		{name: "distance", form: "distance(who) or distance(who, other)", args: 1, most: 2, compile: inFight(compileDistance),
			help: "from me, or between two, in the game's unit; 0 if it is not known"},
		{name: "measured", form: "measured(who)", args: 1, most: 2, help: "whether the distance is known: on a map, or typed as `distance:`",
			compile: gapTruth(func(gap rules.Gap) bool { return gap.Known })},
		{name: "adjacent", form: "adjacent(who)", args: 1, most: 2, help: "whether it is known to be in a neighboring square",
			compile: gapTruth(func(gap rules.Gap) bool { return gap.Adjacent })},
		{name: "stat", form: "stat(word) or stat(word, who)", args: 1, most: 2, help: "the stat that a word names", compile: inFight(compileStat)},
		{name: "lowest", form: "lowest(who, stat, stat, …)", args: 3, most: anyNumber, compile: extremeStat(-1),
			help: "the name of the lowest of someone's stats, before modifiers; the first of equals"},
		{name: "highest", form: "highest(who, stat, stat, …)", args: 3, most: anyNumber, compile: extremeStat(1), help: "and of the highest"},
		{name: "save-stat", form: "save-stat(entry, who)", args: 2, help: "the stat that an entry's `save` has someone roll", compile: inFight(compileSaveStat)},
		{name: "save-difficulty", form: "save-difficulty(entry)", args: 1, help: "and the number that they need", compile: inFight(func(s scope, n *formula.Node) expr {
			entry := s.typed(n.Args[0], Entry).entry
			return numberExpr("", func(m *Machine) float64 {
				_, against := saveOf(entry(m))
				return float64(against)
			})
		})},
		{name: "left", form: "left(kind)", args: 1, help: "how many of a kind of action my turn still has", compile: inFight(compileLeft)},
	}
}

func compileSide(s scope, _ *formula.Node) expr {
	me, held := s.self(), s.selfVariable()
	return wordExpr(func(m *Machine) string {
		if c := m.combatantIn(held, me); c != nil {
			return string(c.Side)
		}
		return ""
	})
}

func compileInitiative(s scope, _ *formula.Node) expr {
	me := s.self()
	total := func(m *Machine) (n int, rolled bool) {
		if c := me(m); c != nil {
			n, rolled = m.game.Totals[c.ID]
		}
		return n, rolled
	}
	e := numberExpr("initiative", func(m *Machine) float64 {
		n, _ := total(m)
		return float64(n)
	})
	e.given = func(m *Machine) bool {
		_, rolled := total(m)
		return rolled
	}
	return e
}

func compileWeapon(s scope, _ *formula.Node) expr {
	me, inUse := s.self(), s.me == nil
	e := entryExpr(func(m *Machine) *sheet.Entry {
		if inUse && m.has(m.std.weapon) {
			return m.get(m.std.weapon).Entry
		}
		if c := me(m); c != nil {
			return m.entryOf(c, c.Holding)
		}
		return nil
	})
	if inUse {
		e.held = s.std.weapon
	}
	e.assign = func(m *Machine, to Value) { m.set(m.std.weapon, to) }
	return e
}

// entryOf finds an entry by its exact name, or else gives the fists.
func (m *Machine) entryOf(c *state.Combatant, name string) *sheet.Entry {
	for i := range c.Entries {
		if lists.Same(c.Entries[i].Name, name) {
			return &c.Entries[i]
		}
	}
	if armory, ok := m.game.host.(Armory); ok {
		return new(armory.Unarmed(m.Fight, c))
	}
	return m.Fight.Fists()
}

// power is the one being used, as the engine takes it.
func (m *Machine) power() rules.Power {
	p := rules.Power{User: m.get(m.std.actor).Combatant, Targets: m.get(m.std.targets).Group, Aim: m.get(m.std.aim).Square}
	if e := m.get(m.std.power).Entry; e != nil {
		p.Entry = *e
	}
	if p.User == nil {
		p.User = new(state.Combatant)
	}
	return p
}

// gap compiles the measuring between two. read is all that a formula goes on to take from it.
func (s scope) gap(n *formula.Node, read func(rules.Gap) reading) func(*Machine) rules.Gap {
	from, to := s.self(), s.typed(n.Args[len(n.Args)-1], Combatant).combatant
	if len(n.Args) == 2 {
		from = s.typed(n.Args[0], Combatant).combatant
	}
	word := lower(n.Text)
	return func(m *Machine) rules.Gap {
		a, b := from(m), to(m)
		if a == nil || b == nil {
			return rules.Gap{}
		}
		if m.noting() {
			m.notePair(pairQuestion{word, b.ID, 0}, a, b, func(m *Machine, a *state.Combatant) reading { return read(m.Fight.Gap(a, b)) })
		}
		if m.has(m.std.distance) {
			return m.typedGap(a, b)
		}
		return m.Fight.Gap(a, b)
	}
}

// typedGap has what was typed as distance: hold between an actor and its targets, both ways, until the action is over.
func (m *Machine) typedGap(a, b *state.Combatant) rules.Gap {
	typed := m.get(m.std.distance)
	if b == typed.Combatant {
		a, b = b, a
	}
	if a != typed.Combatant || !slices.Contains(m.get(m.std.distant).Group, b) {
		return m.Fight.Gap(a, b)
	}
	gap, err := m.Fight.Measure(rules.Deed{Actor: a, Args: state.Args{rules.Distance: typed.Word}}, b)
	m.Fail(err)
	return gap
}

func readLength(gap rules.Gap) reading { return reading(gap.Length) }

func compileDistance(s scope, n *formula.Node) expr {
	gap := s.gap(n, readLength)
	return numberExpr("distance", func(m *Machine) float64 {
		return float64(gap(m).Length) * float64(m.Fight.System.SquareSize) / float64(grid.Squares(1))
	})
}

func gapTruth(holds func(rules.Gap) bool) func(scope, *formula.Node, Type) expr {
	return inFight(func(s scope, n *formula.Node) expr {
		gap := s.gap(n, func(gap rules.Gap) reading { return readTruth(holds(gap)) })
		return truthExpr(func(m *Machine) bool { return holds(gap(m)) })
	})
}

func compileStat(s scope, n *formula.Node) expr {
	who := s.self()
	if len(n.Args) == 2 {
		who = s.typed(n.Args[1], Combatant).combatant
	}
	return statCalled(s.typed(n.Args[0], Word).word, who)
}

func saveOf(e *sheet.Entry) (sheet.Stat, int) {
	if e == nil {
		return "", 0
	}
	return e.Save()
}

func compileSaveStat(s scope, n *formula.Node) expr {
	entry := s.typed(n.Args[0], Entry).entry
	return statCalled(func(m *Machine) string {
		field, _ := saveOf(entry(m))
		return string(field)
	}, s.typed(n.Args[1], Combatant).combatant)
}

func statCalled(name func(*Machine) string, who func(*Machine) *state.Combatant) expr {
	number := func(m *Machine) float64 {
		if f := m.fieldCalled(name(m)); f != nil {
			return m.numberOf(who(m), f)
		}
		return 0
	}
	return expr{typ: Number, number: number, working: func(m *Machine) *state.Sum { return state.Base(name(m), whole(number(m))) },
		named: func(m *Machine) string {
			if f := m.fieldCalled(name(m)); f != nil {
				return m.statOf(who(m), f).Word
			}
			return ""
		}}
}

func extremeStat(sign int) func(scope, *formula.Node, Type) expr {
	return inFight(func(s scope, n *formula.Node) expr {
		who := s.typed(n.Args[0], Combatant).combatant
		var fields []*sheet.Field
		for _, arg := range n.Args[1:] {
			f := s.fields[keyOf(arg.Text)]
			if f == nil {
				s.unknown(s.at, "stat", arg.Source, s.ownNames())
				return expr{}
			}
			fields = append(fields, f)
		}
		return wordExpr(func(m *Machine) string {
			c, best := who(m), fields[0]
			if c == nil {
				return string(best.Name)
			}
			most := sign * m.baseOf(c, best)
			for _, f := range fields[1:] {
				if n := sign * m.baseOf(c, f); n > most {
					best, most = f, n
				}
			}
			return string(best.Name)
		})
	})
}

// baseOf is a stat without effects and gear.
func (m *Machine) baseOf(c *state.Combatant, f *sheet.Field) int {
	if f.IsPool() {
		if pool := c.Pool(f.Name); pool.Max > 0 {
			return pool.N
		}
	}
	if v, given := c.Stats[f.Name]; given {
		return v.N
	}
	return m.Fight.System.Value(c.Stats, nil, f.Name).N
}
