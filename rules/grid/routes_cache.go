package grid

// mostCached is how many efforts a PathCache holds: 8 MB, or all the routes of a 30 × 30 map.
const mostCached = 1 << 20

// A PathCache remembers the routes of one map. Its zero value is ready, for one goroutine.
type PathCache struct {
	m        *Map
	diagonal Diagonal
	routes   []*Routes // by the map's index of their start
	held     int
}

// From returns m.Routes(from, d, nil). The cache starts afresh when the map or the diagonal
// changes, or when it is full.
func (c *PathCache) From(m *Map, from Square, d Diagonal) *Routes {
	if !m.Contains(from) {
		return m.Routes(from, d, nil)
	}
	if !c.m.Equal(m) || c.diagonal != d {
		*c = PathCache{diagonal: d, routes: make([]*Routes, len(m.terrain))}
	}
	c.m = m
	known := &c.routes[m.index(from)]
	if *known == nil {
		r := m.Routes(from, d, nil)
		if c.held += len(r.best); c.held > mostCached {
			clear(c.routes)
			c.held = len(r.best)
		}
		*known = r
	}
	return *known
}
