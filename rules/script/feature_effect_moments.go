package script

import (
	"slices"
	"strings"

	"riposte/rules"
	"riposte/rules/gamefile"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// This file tells the features of what the engine does with effects.

// Regardless tags an effect whose other parts do not hang on its first condition.
const Regardless = "regardless"

// Admit gives an effect what its feature says, and lets the bearer's features refuse it, or any condition after its first.
func (g *Game) Admit(s *rules.Step, c *state.Combatant, e *state.Effect) error {
	conditions := slices.Clone(e.Also)
	if e.Imposes != "" {
		conditions = e.Conditions()
	}
	if f := g.program.featureCalled(e.Name); f != nil && !f.yields() && !f.isNamesake(e) {
		e.Name, e.Stacks, e.Tags = f.name, e.Stacks || f.stacks, lists.With(e.Tags, f.tags...)
		conditions = append(conditions, f.imposes...)
	}
	if !g.admits(s, c, e, e.Name) {
		return rules.ErrImmune
	}
	e.Imposes, e.Also = "", nil
	for i := 0; i < len(conditions); i++ { // it grows by those that they bring in turn
		switch condition := conditions[i]; {
		case slices.Contains(conditions[:i], condition):
		case string(condition) != e.Name && !g.admits(s, c, e, string(condition)):
			if i == 0 && !slices.Contains(e.Tags, Regardless) {
				return rules.ErrImmune
			}
		case e.Imposes == "":
			e.Imposes, conditions = condition, append(conditions, g.program.features[string(condition)].imposes...)
		default:
			e.Also, conditions = append(e.Also, condition), append(conditions, g.program.features[string(condition)].imposes...)
		}
	}
	return nil
}

// aboutEffect begins a task in which features hear of an effect, or of one of its conditions.
func (g *Game) aboutEffect(s *rules.Step, bearer *state.Combatant, e *state.Effect, name string) call {
	c := g.begin(s.Fight, s)
	c.unbind(c.task)
	c.letCombatant(c.std.subject, bearer)
	c.letCombatant(c.std.actor, s.Combatant(e.Source))
	c.letGroup(c.std.about, bearer.AsList())
	c.letWord(c.std.effect, name)
	c.letWord(c.std.tags, strings.Join(e.Tags, " "))
	if power := givenBy(s.Fight, e); power != nil && power.Kind != sheet.Weapon {
		c.letEntry(c.std.power, power)
	}
	if source := c.get(c.std.actor); source.Combatant != nil && source.Combatant.Secret { // or all that follows would be secret
		source.Combatant = nil
	}
	return c
}

// givenBy is the entry that gave an effect, if any. One that was typed is still on its source's sheet.
func givenBy(f *rules.Fight, e *state.Effect) *sheet.Entry {
	source := f.Combatant(e.Source)
	if e.Origin != nil || source == nil {
		return e.Origin
	}
	if i := slices.IndexFunc(source.Entries, func(own sheet.Entry) bool { return own.Name == e.Entry }); i >= 0 {
		return &source.Entries[i]
	}
	return nil
}

func (g *Game) admits(s *rules.Step, bearer *state.Combatant, e *state.Effect, name string) bool {
	mo := g.program.hooks.takeEffect
	if len(mo.handlers) == 0 {
		return true
	}
	c := g.aboutEffect(s, bearer, e, name)
	c.hurried = true
	sig := c.run(&mo.routine)
	s.Fail(c.end())
	return sig != cancelled
}

// EffectStarted tells the effect's own feature, and then all.
func (g *Game) EffectStarted(s *rules.Step, c *state.Combatant, e *state.Effect) {
	g.tellOfEffect(s, c, e, ownStart, g.program.hooks.effectStart)
}

// EffectEnded is EffectStarted for its end.
func (g *Game) EffectEnded(s *rules.Step, c *state.Combatant, e *state.Effect) {
	g.tellOfEffect(s, c, e, ownEnd, g.program.hooks.effectEnd)
}

func (g *Game) tellOfEffect(s *rules.Step, bearer *state.Combatant, e *state.Effect, own string, mo *moment) {
	g.tellOwn(s, bearer, e, own)
	if len(mo.handlers) > 0 {
		c := g.aboutEffect(s, bearer, e, e.Name)
		c.play(&mo.routine)
	}
}

func (g *Game) tellOwn(s *rules.Step, bearer *state.Combatant, e *state.Effect, own string) {
	f := g.program.featuresByName[e.Name]
	if f == nil || f.isNamesake(e) {
		return
	}
	for _, r := range f.own[own] {
		c := g.aboutEffect(s, bearer, e, e.Name)
		c.letCombatant(c.std.me, bearer)
		c.bindEffect(bearer, e)
		c.play(r)
	}
}

// Restore takes healing that the engine has rolled through the same steps as heal.
func (g *Game) Restore(s *rules.Step, who *state.Combatant, healing int) {
	c := g.begin(s.Fight, s)
	c.letCombatant(c.std.me, who)
	c.letCombatant(c.std.target, who)
	c.letNumber(c.std.healing, float64(healing))
	c.play(g.program.restore)
}

func (c *compiler) linkRestore() {
	at := c.file
	heal := []gamefile.Pair{{Key: scalar("heal", at), Value: scalar("restored", at)}, {Key: scalar("shown", at), Value: scalar("yes", at)}}
	s := c.scope(at)
	s.args = map[string]expr{"restored": s.variable(c.std.healing, "")}
	c.restore = &routine{name: "restore", body: sequence(s.stepsOf(heal)...)}
	c.routines[c.restore.name] = c.restore
}
