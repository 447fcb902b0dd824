package grid

// A SightCache remembers what the walls of one map hide. Its zero value is ready, for one goroutine. A nil one remembers nothing.
type SightCache struct {
	m     *Map
	lines [1 << 12]sightLine // by a hash; a later one takes the place of an earlier
}

type sightLine struct {
	key uint32 // the two spaces

	seesKnown, sees bool
	cornersKnown    bool
	corners         uint8
}

func (c *SightCache) line(m *Map, a, b Space) *sightLine {
	if c.m != m {
		*c = SightCache{m: m}
	}
	key := a.packed()<<16 | b.packed()
	l := &c.lines[key*0x9E3779B1>>20]
	if l.key != key {
		*l = sightLine{key: key}
	}
	return l
}

// mostPackedSize is the largest space that has a key of its own.
const mostPackedSize = 15

// packed tells apart the spaces of a map, in 16 bits.
func (s Space) packed() uint32 {
	const side = maxSize + 1
	return uint32((s.At.Col*side+s.At.Row)*(mostPackedSize+1) + s.Size)
}

const _ uint16 = (maxSize + 1) * (maxSize + 1) * (mostPackedSize + 1) // a larger map would need longer keys

// Sees returns m.Sees(a, b).
func (c *SightCache) Sees(m *Map, a, b Square) bool {
	if c == nil || !m.Contains(a) || !m.Contains(b) {
		return m.Sees(a, b)
	}
	l := c.line(m, Space{At: a}, Space{At: b})
	if !l.seesKnown {
		l.seesKnown, l.sees = true, m.Sees(a, b)
	}
	return l.sees
}

// HiddenCorners returns m.HiddenCorners(of, from).
func (c *SightCache) HiddenCorners(m *Map, of, from Space) int {
	if c == nil || !m.Contains(of.At) || !m.Contains(from.At) || max(of.Size, from.Size) > mostPackedSize {
		return m.HiddenCorners(of, from)
	}
	l := c.line(m, of, from)
	if !l.cornersKnown {
		l.cornersKnown, l.corners = true, uint8(m.HiddenCorners(of, from))
	}
	return int(l.corners)
}
