package sheet

import "slices"

// The kinds of entry that every game has.
const (
	Goods EntryKind = "goods"
	Skill EntryKind = "skill"
)

// Their fields.
const (
	Count      Stat = "count"
	SkillBonus Stat = "bonus"
)

var commonEntries = []EntrySpec{
	{Kind: Goods, Fields: []Field{{Name: Count, Max: MaxNumber, Default: 1, Help: "how many there are"}}},
	{Kind: Skill, Fields: []Field{{Name: SkillBonus, Help: "what it adds to a check"}}},
}

// WithCommonEntries adds to a game's kinds of entry those that every game has.
func WithCommonEntries(specs []EntrySpec) []EntrySpec {
	specs = slices.Clone(specs)
	for _, spec := range commonEntries {
		if !slices.ContainsFunc(specs, func(own EntrySpec) bool { return own.Kind == spec.Kind }) {
			specs = append(specs, spec)
		}
	}
	return specs
}
