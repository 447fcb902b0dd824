package script

import (
	"slices"
	"strconv"
	"strings"

	"riposte/rules/formula"
	"riposte/rules/gamefile"
)

// A table gives a number, dice or a word for one or more keys.
type table struct {
	name  string
	root  row
	keys  []Type // of each level
	typ   Type
	cells []cell

	columnOf []string          // the last key of each cell
	columns  map[string]*table // each with a type of its own, in a table that holds words
}

type cell struct {
	number float64
	word   string
	dice   *DiceRoll
}

var emptyCell = cell{dice: noDice}

// A row is one level of a table. A number finds the last key that it reaches, and a word its own.
type row struct {
	numbers []float64
	words   []string
	rows    []row
	cell    int
}

func (c *compiler) readTables(n *gamefile.Node) {
	for _, p := range c.pairs(n) {
		t := &table{name: c.checkName(p.Key)}
		c.tables[t.name], c.known[t.name] = t, true
		var cells []*gamefile.Node
		t.root = c.readRow(t, p.Value, c.texts(p.Value.Get("columns")), 0, &cells)
		if len(t.keys) == 0 || len(cells) == 0 {
			c.fault(p.Key, "a table has a line for each key, as in “1: d6”.")
			continue
		}
		c.compileCells(t, cells)
		if t.typ == Word && len(t.keys) > 1 && t.keys[len(t.keys)-1] == Word {
			c.compileColumns(t, cells)
		}
	}
}

// compileColumns lets a table have names in one column and figures in another.
func (c *compiler) compileColumns(t *table, cells []*gamefile.Node) {
	const mostColumns = 20
	t.columns = map[string]*table{}
	for _, name := range t.columnOf {
		if t.columns[name] != nil || len(t.columns) == mostColumns {
			continue
		}
		own := slices.Repeat([]*gamefile.Node{scalar("0", cells[0])}, len(cells))
		for i, column := range t.columnOf {
			if column == name {
				own[i] = cells[i]
			}
		}
		t.columns[name] = &table{name: name, root: t.root, keys: t.keys}
		c.compileCells(t.columns[name], own)
	}
}

func (c *compiler) readRow(t *table, n *gamefile.Node, columns []string, level int, cells *[]*gamefile.Node) (r row) {
	pairs := slices.DeleteFunc(slices.Clone(n.Pairs), func(p gamefile.Pair) bool { return level == 0 && keyOf(p.Key.Text) == "columns" })
	for i, p := range pairs {
		if found := band.FindStringSubmatch(p.Key.Text); found != nil { // the first row takes all that is below it too
			pairs[i].Key = scalar(found[1], p.Key)
		}
	}
	for i, item := range n.Items {
		key := strconv.Itoa(i + 1)
		if i < len(columns) {
			key = columns[i]
		}
		pairs = append(pairs, gamefile.Pair{Key: scalar(key, item), Value: item})
	}
	if len(pairs) == 0 {
		if level != len(t.keys) {
			c.fault(n, "every line of the table %s needs the same number of keys.", t.name)
		}
		*cells = append(*cells, n)
		return row{cell: len(*cells) - 1}
	}
	if level == len(t.keys) && len(*cells) == 0 {
		t.keys = append(t.keys, keyType(pairs[0].Key.Text))
	}
	for _, p := range pairs {
		number, _ := parseInteger(p.Key.Text)
		switch {
		case level >= len(t.keys) || keyType(p.Key.Text) != t.keys[level]:
			c.fault(p.Key, "the keys of the table %s must be all numbers or all words, to the same depth.", t.name)
			return r
		case t.keys[level] == Word:
			c.addWord(p.Key.Text)
		case len(r.numbers) > 0 && float64(number) <= r.numbers[len(r.numbers)-1]:
			c.fault(p.Key, "the keys of the table %s must go up.", t.name)
		}
		r.numbers, r.words = append(r.numbers, float64(number)), append(r.words, c.shared(p.Key.Text))
		r.rows = append(r.rows, c.readRow(t, p.Value, columns, level+1, cells))
		if len(t.columnOf) < len(*cells) {
			t.columnOf = append(t.columnOf, lower(p.Key.Text))
		}
	}
	return r
}

func keyType(key string) Type {
	if _, isNumber := parseInteger(key); isNumber {
		return Number
	}
	return Word
}

// compileCells gives a table the one type that suits all its cells. A cell may name a formula that is a plain number.
func (c *compiler) compileCells(t *table, cells []*gamefile.Node) {
	texts := make([]string, len(cells))
	t.typ = Number
	for i, cell := range cells {
		texts[i] = c.text(cell)
		if f := c.formulas[lower(texts[i])]; f != nil && f.params == nil && keyType(f.body.Text) == Number {
			texts[i] = f.body.Text
		}
		switch {
		case keyType(texts[i]) == Number:
		case isDiceNotation(texts[i]) && t.typ != Word:
			t.typ = Dice
		default:
			t.typ = Word
		}
	}
	for i, text := range texts {
		n, _ := parseInteger(text)
		filled := cell{number: float64(n)}
		switch t.typ {
		case Dice:
			filled.dice, _ = literalDice(text) // each is dice, or a number
		case Word:
			c.addWord(cells[i].Text)
			filled.word = c.shared(cells[i].Text)
		default:
		}
		t.cells = append(t.cells, filled)
	}
}

func (s scope) lookUp(t *table, n *formula.Node) expr {
	if len(n.Args) != len(t.keys) {
		return s.wrong("the table %s takes %d keys, and has %d here. A column is named last, as in %[1]s(row, column).", t.name, len(t.keys), len(n.Args))
	}
	if t.cells == nil {
		return expr{}
	}
	if slices.Contains(t.keys, Word) { // which are gone through one by one
		const wordsInPart = 16
		s.weight += len(t.cells) / wordsInPart
	}
	args := make([]expr, len(n.Args))
	for i, arg := range n.Args {
		args[i] = s.typed(arg, t.keys[i])
	}
	if last := args[len(args)-1]; last.fixed && last.typ == Word && t.columns[lower(last.word(nil))] != nil {
		t = t.columns[lower(last.word(nil))]
	}
	cell := func(m *Machine) int {
		r := &t.root
		for i := range args {
			at := r.find(m, &args[i])
			if at < 0 {
				return -1
			}
			r = &r.rows[at]
		}
		return r.cell
	}
	switch t.typ {
	case Number:
		return numberExpr(strings.ReplaceAll(t.name, "-", " "), func(m *Machine) float64 { return t.at(cell(m)).number })
	case Word:
		return wordExpr(func(m *Machine) string { return t.at(cell(m)).word })
	default:
		return diceExpr(func(m *Machine) *DiceRoll { return t.at(cell(m)).dice })
	}
}

// at gives an empty cell for -1.
func (t *table) at(i int) *cell {
	if i < 0 {
		return &emptyCell
	}
	return &t.cells[i]
}

func (r *row) find(m *Machine, key *expr) int {
	if key.typ == Word {
		word := key.word(m)
		for i, own := range r.words {
			if sameWords(own, word) {
				return i
			}
		}
		return -1
	}
	at, found := slices.BinarySearch(r.numbers, key.number(m))
	if found {
		return at
	}
	return min(max(at-1, 0), len(r.rows)-1)
}
