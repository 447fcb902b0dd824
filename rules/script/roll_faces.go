package script

import (
	"strings"

	"riposte/rules/dice"
	"riposte/rules/formula"
)

// facesVariable holds the faces of the latest roll, a rune for each. Only a game that reads them has it.
// In an appraisal it holds several throws, with nextThrow between them.
const (
	facesVariable = "(faces)"
	nextThrow     = "\x00"
)

// ofFaces is a number that follows from the faces. In an appraisal it is the mean over the throws.
func (s scope) ofFaces(n *formula.Node, label string, count func(m *Machine, faces string) int) expr {
	if s.sheet && !s.needsFight(n.Text) || !s.needsRoll(n.Text) {
		return expr{}
	}
	faces := s.declare(facesVariable, Word)
	s.reads.faces = true
	return numberExpr(label, func(m *Machine) float64 {
		sum, throws := 0, 0
		for throw := range strings.SplitSeq(m.get(faces).Word, nextThrow) {
			sum, throws = sum+count(m, throw), throws+1
		}
		return float64(sum) / float64(throws)
	})
}

func compileShowing(s scope, n *formula.Node, _ Type) expr {
	face := s.typed(n.Args[0], Number).number
	return s.ofFaces(n, "", func(m *Machine, faces string) int { return strings.Count(faces, string(rune(whole(face(m))))) })
}

func compileAlike(s scope, n *formula.Node, _ Type) expr {
	return s.ofFaces(n, "alike", func(_ *Machine, faces string) (most int) {
		for _, face := range faces {
			most = max(most, strings.Count(faces, string(face)))
		}
		return most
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
