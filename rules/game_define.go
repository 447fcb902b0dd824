package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"riposte/rules/grid"
	"riposte/rules/lists"
	"riposte/rules/sheet"
	"riposte/rules/state"
)

// New completes a game's declaration with what every game has, or names why the engine could not play it.
func New(sys System) (*System, error) {
	sys.Fields, sys.Entries = sheet.WithCommonFields(withDeath(sys.Fields, sys.Conditions)), sheet.WithCommonEntries(sys.Entries)
	sys.Schema = sheet.NewSchema(sys.Name, sys.Fields, sys.Entries, sys.Vet).WithLibrary(sys.Library).WithOutfitter(sys.Outfitter)
	sys.decoded = newDecodedGames()
	for _, v := range []Verb{takeHitVerb, CancelVerb()} {
		if sys.Verb(v.Name) == nil {
			sys.Verbs = lists.With(sys.Verbs, v)
		}
	}
	if sys.Attacks == nil {
		sys.Attacks = state.AttackKinds
	}
	sys.PlayerOrder, sys.FoeOrder = cmp.Or(sys.PlayerOrder, state.Auto), cmp.Or(sys.FoeOrder, state.Auto)
	sys.Diagonal, sys.Unit = cmp.Or(sys.Diagonal, grid.Even), cmp.Or(sys.Unit, "squares")
	sys.SquareSize = cmp.Or(sys.SquareSize, 1)
	armed := slices.ContainsFunc(sys.Entries, func(spec sheet.EntrySpec) bool { return spec.Kind == sheet.Weapon })
	sys.Rules = slices.Concat(sys.Rules, lists.Without(commonRules, func(r Rule) bool {
		return r.Name == ruleUnarmed && !armed || slices.ContainsFunc(sys.Rules, func(own Rule) bool { return own.Name == r.Name })
	}))
	if err := cmp.Or(sys.validate(), sys.buildCharacters()); err != nil {
		return nil, err
	}
	sys.Tactician = sys.NewTactician(&sys)
	return &sys, nil
}

// Copy returns the same game, remembering none of the fights that this one has saved.
func (sys *System) Copy() *System {
	c := *sys
	c.decoded = newDecodedGames()
	return &c
}

func newDecodedGames() *decodedGames {
	cache, _ := lru.New[string, Game](maxDecodedGames) // it fails only for a size of 0
	return cache
}

func (sys *System) validate() error {
	if sys.ID == "" || sys.Name == "" || sys.NewGame == nil || sys.NewTactician == nil {
		return errors.New("it needs an ID, a Name, NewGame and NewTactician")
	}
	for i, f := range sys.Fields {
		switch {
		case sys.Field(f.Name) != &sys.Fields[i]:
			return fmt.Errorf("the field %s stands twice", f.Name)
		case f.Vital && (!f.IsPool() || f.Optional):
			return fmt.Errorf("the Vital field %s must be a pool that every sheet has", f.Name)
		case f.Vital && sys.vital == "":
			sys.vital = f.Name
		}
	}
	if sys.vital == "" {
		return errors.New("it needs a Vital pool, or nobody could fall")
	}
	for _, name := range []state.VerbName{Attack, Wait} {
		if v := sys.Verb(name); v == nil || v.When&OnTurn == 0 {
			return fmt.Errorf("it needs the verb %s, with When: OnTurn", name)
		}
	}
	for _, v := range sys.Verbs {
		if v.When == 0 {
			return fmt.Errorf("the verb %s has no When", v.Name)
		}
	}
	for _, r := range sys.Rules {
		if len(r.Values) == 0 {
			return fmt.Errorf("the rule %s has no Values", r.Name)
		}
	}
	return nil
}

func (sys *System) buildCharacters() error {
	for _, c := range slices.Concat(sys.Heroes, sys.Foes) {
		built, _, err := sys.Build(c, nil)
		if err != nil {
			return fmt.Errorf("the built-in %s: %w", c.Name, err)
		}
		sys.builtIns = append(sys.builtIns, built)
	}
	return nil
}

// BuiltIns returns the ready-made characters, heroes first.
func (sys *System) BuiltIns() []sheet.Sheet { return slices.Clone(sys.builtIns) }
