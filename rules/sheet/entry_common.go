package sheet

import "slices"

// The kinds of entry that every game has.
const (
	Goods EntryKind = "goods"
	Skill EntryKind = "skill"
	Trait EntryKind = "trait"
)

// Their fields.
const (
	Count      Stat = "count"
	SkillBonus Stat = "bonus"
)

var commonEntries = []EntrySpec{
	{Kind: Goods, Fields: []Field{{Name: Count, Max: MaxNumber, Default: 1, Help: "how many there are"}}},
	{Kind: Skill, Fields: []Field{{Name: SkillBonus, Help: "what it adds to a check"}}},
	{Kind: Trait, Mods: true, Passive: true},
}

var itemCount = Field{Name: Count, Max: MaxNumber, Optional: true, Help: "a stock: each use takes one for good, and uses has no default"}

// WithCommonEntries adds to a game's kinds of entry those that every game has, and a count to its items.
func WithCommonEntries(specs []EntrySpec) []EntrySpec {
	specs = slices.Clone(specs)
	for i, spec := range specs {
		if spec.Kind == Item && fieldCalled(spec.Fields, string(Count)) == nil {
			specs[i].Fields = append(slices.Clip(spec.Fields), itemCount)
		}
	}
	for _, spec := range commonEntries {
		if !slices.ContainsFunc(specs, func(own EntrySpec) bool { return own.Kind == spec.Kind }) {
			specs = append(specs, spec)
		}
	}
	return specs
}
