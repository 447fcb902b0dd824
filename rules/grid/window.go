package grid

// A window is a rectangle of a map. Its indexes take in a border one square wide, so that every
// square's neighbors have one too.
type window struct{ first, last Square }

// around returns the window of all that may lie within a length of a square.
func (m *Map) around(a Square, within Length) window {
	n := int(min(within/Squares(1), maxSize))
	return window{Square{max(a.Col-n, 1), max(a.Row-n, 1)}, Square{min(a.Col+n, m.Width), min(a.Row+n, m.Height)}}
}

func (w window) contains(a Square) bool {
	return w.first.Col <= a.Col && a.Col <= w.last.Col && w.first.Row <= a.Row && a.Row <= w.last.Row
}

func (w window) stride() int { return w.last.Col - w.first.Col + 3 }

func (w window) size() int { return w.stride() * (w.last.Row - w.first.Row + 3) }

func (w window) index(a Square) int {
	return (a.Row-w.first.Row+1)*w.stride() + a.Col - w.first.Col + 1
}
