package script

import (
	"strings"

	"riposte/rules/dice"
	"riposte/rules/formula"
)

// facesVariable holds the faces of the latest roll, a rune for each. Only a game that reads them has it.
const facesVariable = "(faces)"

func compileShowing(s scope, n *formula.Node) expr {
	faces, face := s.declare(facesVariable, Word), s.typed(n.Args[0], Number).number
	return numberExpr("", func(m *Machine) float64 {
		return float64(strings.Count(m.get(faces).Word, string(rune(whole(face(m))))))
	})
}

func compileAlike(s scope, _ *formula.Node) expr {
	faces := s.declare(facesVariable, Word)
	return numberExpr("alike", func(m *Machine) float64 {
		all, most := m.get(faces).Word, 0
		for _, face := range all {
			most = max(most, strings.Count(all, string(face)))
		}
		return float64(most)
	})
}

// A witness notes the faces that a source gives.
type witness struct {
	dice.Source
	faces []rune
}

func (w *witness) Roll(sides int) dice.Die {
	die := w.Source.Roll(sides)
	w.faces = append(w.faces, rune(die.Face))
	return die
}

// workWitnessed works out a roll's formula, and gives the faces of its dice as well.
func (m *Machine) workWitnessed(e *expr) (result, faces Value) {
	s := m.Step
	if s == nil {
		return m.work(e), none
	}
	entered, w := s.Table.Dice, &witness{Source: s.Source}
	s.Source = w
	result = m.work(e)
	s.Source = w.Source
	var first []rune // the GM's dice are used before any that are rolled
	for _, face := range entered[:len(entered)-len(s.Table.Dice)] {
		first = append(first, rune(face))
	}
	return result, Value{Word: string(append(first, w.faces...))}
}
