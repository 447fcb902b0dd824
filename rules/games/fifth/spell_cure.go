package fifth

import (
	"slices"

	"riposte/rules"
	"riposte/rules/script"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// liftOne ends the latest of the effects that have a tag or give a condition.
func liftOne(a asked, s *rules.Step) {
	c, ill := a.me, a.args[0].Word
	for _, e := range slices.Backward(c.Effects) {
		if !e.Inside && (slices.Contains(e.Tags, ill) || e.Gives(state.Condition(ill))) {
			s.EndEffects(c, func(other state.Effect) bool { return other.KeyOn(c) == e.KeyOn(c) })
			return
		}
	}
	if !s.Remove(c, ill, false) {
		s.Note("%s has nothing of the kind.", c)
	}
}

func liftMagic(a asked, s *rules.Step) {
	s.EndEffects(a.me, func(e state.Effect) bool {
		cause := castingOf(s.Fight, &e).spell
		return !e.Inside && e.Gives(state.Condition(a.args[0].Word)) && (cause.Kind == sheet.Spell || cause.Int("magic") == 1)
	})
}

func cureSteps() []script.NativeStep {
	return []script.NativeStep{
		playing("lift-one", "ends one of my effects that has some tag or condition, the latest", script.Word, liftOne),
		playing("lift-magic", "ends all that give me some condition by magic", script.Word, liftMagic),
	}
}
