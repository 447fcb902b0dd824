package rules

import (
	"slices"

	"riposte/rules/lists"
	"riposte/rules/state"
)

// A Landing is a power that waits while its targets answer one by one. A game keeps it in its state.
type Landing struct {
	Caster   state.ID   `json:"caster"`
	Entry    string     `json:"entry"`
	Roll     int        `json:"roll"` // the user's one roll
	Targets  []state.ID `json:"targets"`
	Next     int        `json:"next,omitempty"` // the target being asked
	Resisted []state.ID `json:"resisted,omitempty"`
}

// Landing begins a power's wait.
func (p Power) Landing() *Landing {
	return &Landing{Caster: p.User.ID, Entry: p.Name, Targets: state.IDs(p.Targets)}
}

// Clone shares nothing with the landing, which may be nil.
func (l *Landing) Clone() *Landing {
	if l == nil {
		return nil
	}
	clone := *l
	clone.Targets, clone.Resisted = slices.Clone(l.Targets), slices.Clone(l.Resisted)
	return &clone
}

// Answered moves on from the target that was asked.
func (l *Landing) Answered(avoided bool) {
	if avoided {
		l.Resisted = append(l.Resisted, l.Targets[l.Next])
	}
	l.Next++
}

// Spare passes over a target that falls before it has answered, even if it is up again when the power lands.
func (l *Landing) Spare(c *state.Combatant) {
	if l != nil && slices.Contains(l.Targets[l.Next:], c.ID) {
		l.Targets = slices.DeleteFunc(l.Targets, func(id state.ID) bool { return id == c.ID })
	}
}

// Power is the landing as things stand. It is not ok if the user has fallen or left.
func (l *Landing) Power(f *Fight) (p Power, ok bool) {
	c := f.Combatant(l.Caster)
	if c == nil || !c.Able() {
		return p, false
	}
	e, _ := c.Entry(l.Entry)
	return Power{Entry: e, User: c, Targets: f.Present(l.Targets), Missed: l.Resisted}, true
}

// Present looks up those of some combatants that are still in the fight.
func (f *Fight) Present(ids []state.ID) (all []*state.Combatant) {
	for _, id := range ids {
		if c := f.Combatant(id); c != nil {
			all = append(all, c)
		}
	}
	return all
}

// StillReached leaves out of a power's targets those who have gone down since it was aimed, unless it heals.
func (s *Step) StillReached(p Power) Power {
	p.Targets = lists.Without(p.Targets, func(c *state.Combatant) bool {
		if !Reaches(p.Entry, c) {
			s.Note("%s is down, so %s does nothing to it.", c, p.Name)
		}
		return !Reaches(p.Entry, c)
	})
	return p
}
