package statblock

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"riposte/rules"
	"riposte/rules/games/fifth/bestiary"
	"riposte/rules/markdown"
)

// scoreName allows for a PDF, which parts a capital from its small capitals.
const scoreName = `s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?`

var scoreToken = regexp.MustCompile(`\b(` + scoreName + `)|([(+-][ +-]*)?(\d+)`)

// readScores reads the table of scores, in whatever order its cells were copied. Each score may have a modifier, and then a save.
func readScores(b *bestiary.Block, text string) error {
	order, cells := scoreCells(strings.ToLower(text))
	if len(order) != len(b.Scores) || len(cells) != len(order) || len(slices.Compact(slices.Sorted(slices.Values(order)))) != len(order) {
		if text == "" {
			return rules.Refuse("%s has no ability scores. They follow its speed, under STR DEX CON INT WIS CHA.", b.Name)
		}
		return rules.Refuse("%s should have six ability scores, each with its name, and has %s.", b.Name, markdown.Quote(text))
	}
	for i, ability := range order {
		cell, name := cells[i], bestiary.Abilities[ability]
		if len(cell) > 3 {
			return rules.Refuse("%s has more numbers for its %s than a score, a modifier and a save.", b.Name, name)
		} else if len(cell) > 1 && cell[1] != bestiary.Modifier(cell[0]) {
			b.Doubts = append(b.Doubts, fmt.Sprintf("Its %s of %d does not give the %+d beside it. The score was taken.", name, cell[0], cell[1]))
		}
		b.Scores[ability] = cell[0]
		if len(cell) == 3 {
			b.Saves = fmt.Sprintf("%s %+d, %s", name, cell[2], b.Saves)
		}
	}
	return nil
}

// scoreCells gives the abilities in the order that they are named, and the numbers of each.
func scoreCells(text string) (order []int, cells [][]int) {
	const mostTokens = 60
	inRow := 0 // scores that have come with no modifier between them
	filled := 0
	for _, m := range scoreToken.FindAllStringSubmatch(text, mostTokens) {
		if m[1] != "" {
			short := strings.ReplaceAll(m[1], " ", "")
			order = append(order, slices.IndexFunc(bestiary.Abilities[:], func(name string) bool { return strings.HasPrefix(name, short) }))
			inRow, filled = 0, 0
			continue
		}
		n, _ := strconv.Atoi(m[3]) // too large a number is refused as a score
		if strings.Contains(m[2], "-") {
			n = -n
		}
		switch isScore := m[2] == "" && n != 0 && len(cells) < len(order); {
		case isScore && filled > 0:
			cells, inRow, filled = append(cells, []int{n}), 1, 0
		case isScore:
			cells, inRow = append(cells, []int{n}), inRow+1
		case inRow == 0 || m[2] == "" && n > 10: // a number too many
			return order, nil
		default:
			at := len(cells) - inRow + filled%inRow
			if m[2] == "" && n == -bestiary.Modifier(cells[at][0]) { // its minus sign was lost
				n = -n
			}
			cells[at], filled = append(cells[at], n), filled+1
		}
	}
	return order, cells
}
