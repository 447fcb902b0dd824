package tar

import (
	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/state"
)

// checkHide needs the hider to be outside the range of detection of every enemy that is focused on it.
// A secret one cannot be the reason for a refusal: it keeps the hider in sight instead.
func (g *game) checkHide(f *rules.Fight, c *state.Combatant) error {
	for _, enemy := range f.State.Combatants {
		if g.Focus[enemy.ID] != c.ID || enemy.Side == c.Side || enemy.Down || enemy.Secret {
			continue
		}
		gap, reach := f.Gap(c, enemy), f.Int(enemy, detection)
		switch {
		case gap.Length > grid.Squares(reach):
		case !gap.Known:
			return rules.Refuse("%s cannot hide while %s is focused on them. The GM changes that with /gm focus.", c, enemy)
		default:
			return rules.Refuse("%s is focused on %s, %s away, and detects within %d. /move out of that range first.", enemy, c, f.LengthText(gap.Length), reach)
		}
	}
	return nil
}

func (g *game) hide(s *rules.Step, c *state.Combatant) {
	c.Mark(hidden)
	s.Headline("%s hides", c)
	for _, enemy := range s.State.Combatants {
		if g.watchesUnseen(s.Fight, enemy, c) {
			s.Note("%s is focused on %s, and can still target them while it is secret.", enemy, c)
		}
	}
}

// watchesUnseen reports whether an enemy would have kept someone from hiding, were it not secret.
func (g *game) watchesUnseen(f *rules.Fight, enemy, c *state.Combatant) bool {
	return enemy.Secret && !enemy.Down && enemy.Side != c.Side && g.Focus[enemy.ID] == c.ID &&
		f.Gap(c, enemy).Length <= grid.Squares(f.Int(enemy, detection))
}

func unhide(s *rules.Step, c *state.Combatant) {
	if c.Is(hidden) {
		c.Unmark(hidden)
		s.Note("%s is no longer hidden.", c)
	}
}

// checkVisible refuses a hidden target, except to its allies (H) and to a secret enemy that saw it hide.
func (g *game) checkVisible(f *rules.Fight, c, target *state.Combatant) error {
	if target.Is(hidden) && target.Side != c.Side && !g.watchesUnseen(f, c, target) {
		return rules.Refuse("%s is hidden, and cannot be targeted until they attack or cast.", target)
	}
	return nil
}

// focus is the GM's word on whom some creatures watch. It replaces what they watched before.
func (g *game) focus(s *rules.Step, d rules.Deed) (err error) {
	var watched *state.Combatant
	if on := d.Args[onParam]; on != "" {
		if watched, err = s.Find(on); err != nil {
			return err
		}
	}
	if g.Focus == nil {
		g.Focus = map[state.ID]state.ID{}
	}
	if watched == nil {
		s.Headline("The GM clears a focus")
	} else {
		s.Headline("The GM says who is focused on %s", watched)
	}
	for _, c := range d.Targets {
		if watched == nil {
			delete(g.Focus, c.ID)
			s.Note("%s is focused on nobody.", c)
		} else {
			g.Focus[c.ID] = watched.ID
			s.Note("%s is focused on %s.", c, watched)
		}
	}
	return nil
}
