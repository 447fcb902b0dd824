package tactics

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/names"
	"riposte/rules/state"
)

func (t *turn) holds(l *line) bool {
	list := make([]*state.Combatant, 0, usual)
	for _, c := range l.conditions {
		if c.test == round && t.State.Round != c.n || c.test != round && len(t.found(l, c.who, list)) == 0 {
			return false
		}
	}
	return true
}

// found lists those whom a word or a name means, and who meet all that a line asks of them.
func (t *turn) found(l *line, w who, list []*state.Combatant) []*state.Combatant {
	return slices.DeleteFunc(t.members(w, list), func(c *state.Combatant) bool {
		counts := !c.Down
		asked := false
		for i := range l.conditions {
			if cond := &l.conditions[i]; cond.who == w {
				asked = true
				if !t.meets(c, cond) {
					return true
				}
				counts = counts || cond.test == is && ofTheFallen(cond.mark) || cond.test == below && c.Side == t.me.Side
			}
		}
		return !counts && (asked || c.Side != t.me.Side) // an ally who is down can still be healed
	})
}

func ofTheFallen(mark string) bool {
	return mark == down || mark == string(state.Dead) || mark == string(state.Dying)
}

func (t *turn) meets(c *state.Combatant, cond *condition) bool {
	switch cond.test {
	case below:
		return t.Below(t.me, c, cond.n)
	case within:
		gap := t.Gap(t.me, c)
		return gap.Known && (gap.Adjacent || gap.Length <= grid.Squares(t.System.Squares(cond.n)))
	case is, isNot:
		return (cond.mark == down && c.Down || has(c, cond.mark)) == (cond.test == is)
	case round:
	}
	return true
}

// members lists whom a word or a name means to the combatant's player, standing or not.
func (t *turn) members(w who, list []*state.Combatant) []*state.Combatant {
	switch {
	case w.role == me:
		return append(list, t.me)
	case w.name != "":
		return t.named(w.name, list)
	case w.selector != "":
		c := t.bearer(w.selector)
		if c == nil {
			c = t.Select(t.me, w.selector, t.pool(w, list), t.src)
		}
		if c != nil {
			list = append(list, c)
		}
	case w.role != "":
		return t.others(w.role, list)
	}
	return list
}

func (t *turn) others(r role, list []*state.Combatant) []*state.Combatant {
	for _, c := range t.State.Combatants {
		if (c.Side == t.me.Side) == (r == ally) && c != t.me && t.Knows(t.me, c) && !c.Object() && !t.spares(c) {
			list = append(list, c)
		}
	}
	return list
}

// pool lists those among whom a selector picks: enemies, unless it was told allies.
func (t *turn) pool(w who, list []*state.Combatant) []*state.Combatant {
	if w.role == ally {
		return t.others(ally, list)
	}
	return t.enemies(list)
}

// named finds who bears a name. Those on a sheet could not be written out when they were set, so they mean all whom they begin.
func (t *turn) named(name string, list []*state.Combatant) []*state.Combatant {
	known := t.Known(t.me)
	for _, c := range known {
		if c.Name == name {
			return append(list, c)
		}
	}
	for _, c := range known {
		if slices.ContainsFunc(c.Formerly, func(former string) bool { return names.Alike(former, name) }) { // the GM has renamed it since
			return append(list, c)
		}
	}
	if stem, starred := strings.CutSuffix(name, "*"); starred {
		for _, c := range known {
			if begins(c.Name, stem) {
				list = append(list, c)
			}
		}
		return list
	}
	whole := t.Table.Orders[t.me.ID].Tactics != "" || strings.TrimRight(name, "0123456789") != name // Orc 12 is not Orc 1
	for _, c := range names.Matches(name, known, func(c *state.Combatant) string { return c.Name }) {
		if !whole || names.Alike(c.Name, name) {
			list = append(list, c)
		}
	}
	return list
}

func goesBy(c *state.Combatant, name string) bool {
	return begins(c.Name, strings.TrimSuffix(name, "*"))
}

// bearer is someone whose name is a selector's word, and so takes its place.
func (t *turn) bearer(selector rules.Selector) *state.Combatant {
	for _, c := range t.State.Combatants {
		if len(c.Name) == len(selector) && strings.EqualFold(c.Name, string(selector)) && t.Knows(t.me, c) {
			return c
		}
	}
	return nil
}
