package fifth

import (
	"slices"

	"riposte/rules/state"
)

const witchSightFeet = 30

// piercesDisguise reports whether Witch Sight shows one whom a spell of illusion or transmutation has made invisible.
func (l look) piercesDisguise() bool {
	conceals := func(e state.Effect) bool {
		return e.Origin != nil && slices.Contains(e.Conditions(), invisible) && slices.Contains([]string{"illusion", "transmutation"}, e.Origin.Word(school))
	}
	return l.feet <= witchSightFeet && l.Tagged(l.who, "witch-sight") && slices.ContainsFunc(l.at.Effects, conceals)
}
