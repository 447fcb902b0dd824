package script

import "slices"

// A Term is one word of the language, for the manual and for editors.
type Term struct {
	Name, Form, Help string
	Keys             []string // that may follow a step
}

// A Reference lists the whole language.
type Reference struct {
	Steps, Names, Functions, Moments []Term
	OfCombatants, OfEntries          []Term // what may follow "is"

	// The keys of a file, and of each kind of thing in it.
	Sections, Stat, Turns, Roll, Action, Feature, Library []string
}

// Describe gives the language as the compiler knows it.
func Describe() (r Reference) {
	for _, kind := range stepKinds() {
		r.Steps = append(r.Steps, Term{kind.name, kind.form, kind.help, kind.keys})
	}
	for _, w := range vocabulary() {
		if w.args == 0 {
			r.Names = append(r.Names, Term{Name: w.name, Form: w.name, Help: w.help})
		} else {
			r.Functions = append(r.Functions, Term{Name: w.name, Form: w.form, Help: w.help})
		}
	}
	for _, kind := range momentKinds {
		r.Moments = append(r.Moments, Term{Name: kind.name, Form: kind.name, Help: kind.help})
	}
	r.OfCombatants, r.OfEntries = terms(combatantQualities), terms(entryQualities)
	r.Sections, r.Stat, r.Turns = slices.Clone(topKeys), slices.Clone(fieldKeys), slices.Clone(turnKeys)
	r.Roll, r.Action, r.Feature = append([]string{"dice"}, rollKeys...), slices.Clone(actionKeys), slices.Clone(featureKeys)
	r.Library = slices.Clone(libraryKeys)
	return r
}

// NativeTerms lists the words and steps that a built-in game adds, which a file that extends it has too.
func (book *Rulebook) NativeTerms() (words, steps []Term) {
	if native := book.program.native; native != nil {
		for _, w := range native.Words {
			words = append(words, Term{Name: w.Name, Form: w.Name, Help: w.Help})
		}
		for _, st := range native.Steps {
			steps = append(steps, Term{Name: st.Name, Form: st.Name, Help: st.Help})
		}
	}
	return words, steps
}

func terms[T any](qualities []quality[T]) (all []Term) {
	for _, q := range qualities {
		all = append(all, Term{Name: q.name, Form: q.name, Help: q.help})
	}
	return all
}
