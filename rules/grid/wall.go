package grid

// Barrier covers a row or a column of some squares around a center, whichever lies more across a viewer's way to it.
func (m *Map) Barrier(center, viewer Square, length int) Area {
	if m.At(center) == Wall || length < 1 {
		return Area{}
	}
	length = min(length, 2*maxSize)
	ahead := facing(center, viewer)
	return Area{m: m, form: barrier, origin: center, aim: Square{abs(ahead.Row), abs(ahead.Col)}, length: Squares(length), steps: length}
}

// facing is the straight step that leads most nearly from a viewer toward a center.
func facing(center, viewer Square) Square {
	way := center.minus(viewer)
	switch {
	case abs(way.Col) < abs(way.Row):
		return Square{Row: sign(way.Row)}
	case way.Col < 0:
		return Square{Col: -1}
	}
	return Square{Col: 1}
}

// inBarrier takes the area's aim for one step along it.
func (a Area) inBarrier(offset Square) bool {
	along := offset.Col*a.aim.Col + offset.Row*a.aim.Row
	return offset == a.aim.times(along) && along >= -(a.steps-1)/2 && along <= a.steps/2
}

// Behind lists the squares up to some depth beyond a Barrier's, or for a negative depth on the viewer's side.
func (m *Map) Behind(wall []Square, center, viewer Square, depth int) (squares []Square) {
	back := facing(center, viewer).times(-sign(depth))
	for _, a := range wall {
		for n := 1; n <= min(abs(depth), maxSize) && m.At(a.minus(back.times(n))) != Wall; n++ {
			squares = append(squares, a.minus(back.times(n)))
		}
	}
	return squares
}

// Ring lists the squares that are from nearest to farthest steps from a center, and that it sees.
func (m *Map) Ring(center Square, nearest, farthest int) (squares []Square) {
	for _, a := range m.Block(center, center, 2*min(farthest, maxSize)+1) {
		if a.minus(center).steps() >= nearest {
			squares = append(squares, a)
		}
	}
	return squares
}

// Cleared is a copy with no rough ground.
func (m *Map) Cleared() *Map {
	terrain := []byte(m.terrain)
	for i, t := range terrain {
		if Terrain(t) == Rough || Terrain(t) == Thick {
			terrain[i] = byte(Open)
		}
	}
	return &Map{Width: m.Width, Height: m.Height, terrain: string(terrain)}
}
