package script

import (
	"slices"

	"riposte/rules/state"
)

// Tagged reports whether someone has an effect with a tag, or an entry whose feature has it.
func (g *Game) Tagged(c *state.Combatant, tag string) bool {
	return c != nil && (c.Built == nil || !c.Built.Untagged) && g.hasTag(c, tag)
}

func (g *Game) hasTag(c *state.Combatant, tag string) bool {
	if b := c.Build(); b != nil && b.Kept {
		tags := g.program.allTags(c, g.program.derived(c))
		b.Untagged = len(tags) == 0
		return slices.Contains(tags, tag)
	}
	return c.Tagged(tag) || slices.ContainsFunc(g.program.tagged[tag], func(f *feature) bool { return f.borneBy(c) })
}

// allTags lists all that Tagged finds, once for a Build.
func (p *program) allTags(c *state.Combatant, known *derived) []string {
	if known.tags != nil {
		return known.tags
	}
	known.tags = []string{}
	for i := range c.Effects {
		known.tags = append(known.tags, c.Effects[i].Tags...)
	}
	for tag, features := range p.tagged {
		if slices.ContainsFunc(features, func(f *feature) bool { return f.givenTo(c) }) {
			known.tags = append(known.tags, tag)
		}
	}
	return known.tags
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
