package script

import (
	"slices"

	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/state"
)

// handedOn is the order in which whoever has acted names who goes next, and the last of a round who begins the next.
// Its slots stand as the combatants entered, and the one who is named is moved up.
type handedOn struct {
	initiative
	ask routine
}

const nextTopic state.VerbName = "next"

func readHandedOn(c *compiler, k keys) order {
	o := new(handedOn)
	o.ask.name = "hand on"
	c.routines[o.ask.name] = &o.ask
	c.later(func() {
		s := c.scope(c.file)
		o.compile(s, k)
		o.fixed = constant(0).number
		q := &question{who: (*Machine).Me, text: literal(rules.WhoIsNext), avoided: nothing, otherwise: nothing}
		s.readNamed(q, keys{"name": scalar(string(nextTopic), c.file), "among": scalar("targets", c.file), "default": scalar("first", c.file)})
		o.ask.body = sequence(q.run, acting(func(m *Machine) *state.Combatant { return m.get(q.picked).Combatant }, func(m *Machine, c *state.Combatant) {
			m.game.putNext(c)
		}))
	})
	return o
}

// start has the players begin, or the side that was aware first.
func (o *handedOn) start(g *Game, s *rules.Step, ambush rules.Ambush) error {
	if ambush.Both {
		return rules.Refuse("%s has no ambush:both. Name the side that goes first, or leave ambush out.", s.System.Name)
	}
	s.BeginRound(1)
	g.Begin(s, seating{&o.initiative, g}, true)
	for _, c := range s.State.Combatants {
		if c.Able() && (c.Side == ambush.Side || ambush.Side == "" && c.Hero) {
			g.putNext(c)
			break
		}
	}
	return nil
}

func (o *handedOn) advance(g *Game, s *rules.Step) bool {
	if slot := g.Current(); slot != nil && slot.Reached && slot.Spent {
		slot.Passed, slot.Count = true, 1 // above any newcomer's, who so has not missed the round
		o.handOn(g, s, s.Combatant(slot.Who))
	}
	return len(g.Tasks) > 0 || o.initiative.advance(g, s)
}

// handOn waits only for a player who is at the table, or has ordered it. Auto names a friend.
func (o *handedOn) handOn(g *Game, s *rules.Step, from *state.Combatant) {
	if from == nil || from.Secret || s.Decided() {
		return
	}
	seen := lists.Only(s.Public().Among(s.State.Combatants), (*state.Combatant).Able)
	waiting := lists.Only(seen, func(c *state.Combatant) bool { return g.slotToCome(c) >= 0 })
	if waiting == nil {
		waiting = append(lists.Without(seen, func(c *state.Combatant) bool { return c == from }), lists.Only(seen, func(c *state.Combatant) bool { return c == from })...)
	}
	if len(waiting) < 2 {
		for _, c := range waiting {
			g.putNext(c)
		}
		return
	}
	c := g.begin(s.Fight, s)
	c.hurried = !from.Able() || s.By != s.Controller(from) && s.NamedOrder(from, nextTopic) != state.AskFirst
	c.telling = c.telling && !c.hurried
	c.letCombatant(c.std.me, from)
	c.letCombatant(c.std.actor, from)
	c.let(c.std.targets, Value{Group: lists.First(waiting, func(c *state.Combatant) bool { return c.Side == from.Side && c != from })})
	c.play(&o.ask)
}

func (g *Game) slotToCome(c *state.Combatant) int {
	return slices.IndexFunc(g.Slots, func(slot rules.Slot) bool { return slot.Who == c.ID && !slot.Reached && !slot.Spent })
}

// putNext gives someone the next turn of this round, or if they have had theirs the first of the next.
func (g *Game) putNext(c *state.Combatant) {
	i := g.slotToCome(c)
	if i < 0 {
		g.Counts.set(0, g.program.lead, &Value{Combatant: c})
		return
	}
	slot := g.Slots[i]
	slot.Count = 1
	g.Slots = slices.Delete(g.Slots, i, i+1)
	at := slices.IndexFunc(g.Slots, func(other rules.Slot) bool { return !other.Passed && !other.Reached })
	if at < 0 {
		at = len(g.Slots)
	}
	g.Slots = slices.Insert(g.Slots, at, slot)
}

func (o *handedOn) newRound(g *Game, s *rules.Step, _ bool) error {
	g.Begin(s, seating{&o.initiative, g}, false)
	lead := g.Counts.find(0, g.program.lead).combatant(s.Fight)
	g.Counts.set(0, g.program.lead, &none)
	if lead != nil {
		g.putNext(lead)
	}
	return nil
}

// setInitiative is the GM's way to say who is next, in place of whoever is up and has done nothing.
func (o *handedOn) setInitiative(g *Game, s *rules.Step, c *state.Combatant, _ int) error {
	if now := g.Current(); now != nil && now.Who != c.ID && g.slotToCome(c) >= 0 && !now.Spent {
		now.Reached, now.Count = false, 0
	}
	g.putNext(c)
	return nil
}
