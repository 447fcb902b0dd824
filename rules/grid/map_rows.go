package grid

// Rows draws the board as ParseMap reads it.
func (m *Map) Rows() []string {
	rows := make([]string, m.Height)
	for a := range m.squares() {
		rows[a.Row-1] += string(terrainMarks[m.At(a)])
	}
	return rows
}
