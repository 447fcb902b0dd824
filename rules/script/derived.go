package script

import (
	"riposte/rules/state"
)

// derived is what a Run has worked out from one combatant's Build.
type derived struct {
	hears        uint64         // has the bit of each moment for which it has a handler, and of some others
	handlers     []*heard       // by moment; nil where it has none
	watches      []*moment      // that it hears of when they are another's
	tags         []string       // nil until they are wanted
	features     []borneFeature // that have been asked after
	rangeClasses []reading      // by gap, or 0 until that is met

	side    state.Side // that its owner was last on
	reading reading    // of the Build and that side
}

type borneFeature struct {
	*feature
	borne bool
}

// heard lists the handlers of one moment whose features someone has, by their places.
type heard struct {
	own, others []int // for its own moment, and for another's
}

// derived is nil if the combatant has no Build.
func (p *program) derived(c *state.Combatant) *derived {
	b := c.Build()
	if b == nil {
		return nil
	}
	known, ok := b.Game.(*derived)
	if !ok {
		known = p.derive(c)
		b.Game = known
	}
	return known
}

func (p *program) derive(c *state.Combatant) *derived {
	known := &derived{handlers: make([]*heard, len(p.moments))}
	numbers, limit := new(borne).of(p, c), len(p.handlers)
	for n := numbers.next(0, limit); n < limit; n = numbers.next(n+1, limit) {
		if h := p.handlers[n]; h.borneBy(c) {
			known.add(h, n-h.moment.first)
		}
	}
	return known
}

func (known *derived) add(h *handler, place int) {
	if known.handlers[h.moment.index] == nil {
		known.handlers[h.moment.index] = new(heard)
	}
	known.hears |= h.moment.bit()
	list := known.handlers[h.moment.index]
	if h.of == ofMe {
		list.own = append(list.own, place)
		return
	}
	if list.others == nil {
		known.watches = append(known.watches, h.moment)
	}
	list.others = append(list.others, place)
}

// bears is feature.givenTo, once for a Build.
func (known *derived) bears(f *feature, c *state.Combatant) bool {
	for _, asked := range known.features {
		if asked.feature == f {
			return asked.borne
		}
	}
	known.features = append(known.features, borneFeature{f, f.givenTo(c)})
	return known.features[len(known.features)-1].borne
}
