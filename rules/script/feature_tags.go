package script

import (
	"slices"

	"riposte/rules/state"
)

// Tagged reports whether someone has an effect with a tag, or an entry whose feature has it.
func (g *Game) Tagged(c *state.Combatant, tag string) bool {
	if c == nil {
		return false
	}
	for i := range c.Effects {
		if slices.Contains(c.Effects[i].Tags, tag) {
			return true
		}
	}
	return slices.ContainsFunc(g.program.tagged[tag], func(f *feature) bool { return f.borneBy(c) })
}

// AreaTagged reports whether an area gives those inside it a tag.
func (g *Game) AreaTagged(a *state.Area, tag string) bool {
	f := g.program.featureCalled(a.Effect.Name)
	return f != nil && slices.Contains(f.tags, tag) || slices.Contains(a.Effect.Tags, tag)
}

// indexTags lists the features that one can have with no effect, by their tags.
func (c *compiler) indexTags() {
	c.tagged = map[string][]*feature{}
	for _, f := range c.features {
		for _, tag := range f.tags {
			if !f.byEffect {
				c.tagged[tag] = append(c.tagged[tag], f)
			}
		}
	}
}
