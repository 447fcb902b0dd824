package grid

import "encoding/binary"

// mostCached is how many efforts a PathCache holds: 8 MB, or all the routes of a 30 × 30 map.
const mostCached = 1 << 20

// A PathCache remembers the routes of one map. Its zero value is ready, for one goroutine.
type PathCache struct {
	m        *Map
	diagonal Diagonal
	routes   map[string]*Routes // by their start, their limit, and the blocked squares within it
	held     int
}

// From returns m.Routes(from, d, nil).
func (c *PathCache) From(m *Map, from Square, d Diagonal) *Routes {
	return c.Within(m, from, d, nil, noLimit)
}

// Within returns m.RoutesWithin(from, d, blocked, limit). The cache starts afresh when the map or the diagonal
// changes, or when it is full.
func (c *PathCache) Within(m *Map, from Square, d Diagonal, blocked []Square, limit Length) *Routes {
	if !m.Contains(from) || limit < 0 {
		return m.RoutesWithin(from, d, blocked, limit)
	}
	if !c.m.Equal(m) || c.diagonal != d {
		*c = PathCache{diagonal: d, routes: map[string]*Routes{}}
	}
	c.m = m
	key := binary.AppendUvarint(append(make([]byte, 0, 64), byte(from.Col), byte(from.Row)), uint64(limit))
	near := m.around(from, limit)
	for _, a := range blocked {
		if near.contains(a) {
			key = append(key, byte(a.Col), byte(a.Row))
		}
	}
	r := c.routes[string(key)]
	if r == nil {
		r = m.RoutesWithin(from, d, blocked, limit)
		c.held += len(r.best)
		if c.held > mostCached {
			clear(c.routes)
			c.held = len(r.best)
		}
		c.routes[string(key)] = r
	}
	return r
}
