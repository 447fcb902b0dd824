package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/grid"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// The conditions that bear on turns and movement. What each does to a roll is in fifth.yaml.
const (
	blinded       state.Condition = "blinded"
	charmed       state.Condition = "charmed"
	exhausted     state.Condition = "exhaustion"
	frightened    state.Condition = "frightened"
	grappled      state.Condition = "grappled"
	incapacitated state.Condition = "incapacitated"
	invisible     state.Condition = "invisible"
	paralyzed     state.Condition = "paralyzed"
	petrified     state.Condition = "petrified"
	prone         state.Condition = "prone"
	restrained    state.Condition = "restrained"
	stunned       state.Condition = "stunned"
	unconscious   state.Condition = "unconscious"
)

// States that the rules keep track of in the same way.
const (
	surprised     state.Condition = "surprised"
	dodging       state.Condition = "dodging"
	concentrating state.Condition = "concentrating"
)

// marks are the conditions that no effect may impose.
var marks = []state.Condition{state.Dying, dodging, concentrating}

func firstOf(c *state.Combatant, among ...state.Condition) state.Condition {
	if len(c.Conditions)+len(c.Effects) > 0 {
		for _, condition := range among {
			if c.Is(condition) {
				return condition
			}
		}
	}
	return ""
}

// incapacity is the condition that incapacitates a combatant, if any does.
func incapacity(c *state.Combatant) state.Condition {
	if c.LosesTurns() {
		return incapacitated
	}
	return firstOf(c, paralyzed, petrified, stunned, unconscious, incapacitated)
}

// helplessForGood reports whether a combatant can neither act nor move, by a condition that neither time nor a save will end.
func helplessForGood(f *rules.Fight, c *state.Combatant) bool {
	return slices.ContainsFunc(c.Effects, func(e state.Effect) bool {
		helpless := slices.Contains([]state.Condition{paralyzed, petrified, stunned, unconscious}, e.Imposes)
		return helpless && e.Until == 0 && e.Turn.Who == 0 && e.Periodic.Lasts == 0 && new(origin(f, e)).Int(repeatSave) == 0
	})
}

// hindrance is what keeps a combatant from taking actions and reactions, if anything does.
func hindrance(c *state.Combatant) state.Condition {
	if c.Is(surprised) {
		return surprised
	}
	return incapacity(c)
}

// rooted is what leaves a combatant no movement, if anything does.
func rooted(c *state.Combatant) state.Condition {
	return firstOf(c, surprised, paralyzed, petrified, stunned, unconscious, grappled, restrained)
}

// afraid reports whether the source of a combatant's fear stands where it can be seen. A fear that the GM gave always does (H).
func (g *game) afraid(f *rules.Fight, c *state.Combatant) bool {
	return slices.ContainsFunc(c.Effects, func(e state.Effect) bool {
		if e.Imposes != frightened || e.Source == 0 {
			return e.Imposes == frightened
		}
		source := f.Combatant(e.Source)
		return source != nil && !source.Down && g.sees(f, c, source)
	})
}

// checkFear refuses a move that at any point is nearer to the source of a fear.
func checkFear(f *rules.Fight, d rules.Deed, journey rules.Journey) error {
	for _, e := range d.Actor.Effects {
		source := f.Combatant(e.Source)
		if e.Imposes != frightened || source == nil || source.Down || source.Secret {
			continue
		}
		gap := f.Gap(d.Actor, source)
		nearer := func(at grid.Square) bool {
			return gap.Known && f.System.Apart(d.Actor.SpaceAt(at), source.Space()) < gap.Length
		}
		if d.Toward == source || journey.Path != nil && nearer(journey.End()) {
			return rules.Refuse("%s is frightened of %s, and cannot move closer.", d.Actor, source)
		}
		if slices.ContainsFunc(journey.Path, nearer) {
			return rules.Refuse("%s is frightened of %s, and that way leads closer. %v", d.Actor, source, rules.Hint("Go round in shorter moves."))
		}
	}
	return nil
}

// exhaustionOf is a combatant's level of it. An effect with the condition is the first.
func exhaustionOf(f *rules.Fight, c *state.Combatant) int {
	return figure(f, c, exhaustionFigure, findExhaustion)
}

func findExhaustion(f *rules.Fight, c *state.Combatant) int {
	level := f.Int(c, exhaustion)
	if level == 0 && slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.Gives(exhausted) }) {
		level = 1
	}
	if level > 0 && listsWord(c, immune, exhausted) {
		return 0
	}
	return level
}

// reviewExhaustion follows a level that was typed, or came with a sheet.
func (g *game) reviewExhaustion(s *rules.Step, c *state.Combatant) {
	if level := exhaustionOf(s.Fight, c); (level > 0 || c.Is(exhausted)) && level != g.CounterNumber(c.ID, exhaustionFelt) {
		s.Fail(g.Run(s, "review-exhaustion", c))
	}
}

func charmedBy(c, other *state.Combatant) bool {
	return other != nil && slices.ContainsFunc(c.Effects, func(e state.Effect) bool { return e.Imposes == charmed && e.Source == other.ID })
}

// conditionOf is the condition that an entry gives, if any.
func conditionOf(f *rules.Fight, e sheet.Entry) string {
	if effect := e.Word(sheet.Effect); slices.Contains(f.System.Conditions, state.Condition(effect)) {
		return effect
	}
	return e.Word(inflicts)
}
