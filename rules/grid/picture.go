package grid

import (
	"bytes"
	"cmp"
	"image"
	"image/jpeg"
	"slices"
	"strconv"
)

// The picture is about twice as wide as a phone shows it, unless its squares would be too small to label.
const (
	pictureWidth     = 800
	margin           = 36 // holds the letters and numbers
	smallestSquare   = 32
	roomySquare      = 48 // from here up, tokens need not fill their squares
	largestSquare    = 96
	coordinateSize   = 26
	squaresToTheRule = 5 // every fifth line is darker, to count by
)

// PNG draws the scene and its legend. It is safe to call concurrently.
func (s Drawing) PNG() []byte { return encodePNG(s.draw(s.backdrop())) }

// Encode is PNG, or a JPEG where there is a backdrop, which makes a PNG some ten times as large.
func (s Drawing) Encode() (data []byte, extension string) {
	backdrop := s.backdrop()
	if backdrop == nil {
		return encodePNG(s.draw(nil)), "png"
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, s.draw(backdrop), &jpeg.Options{Quality: 88}) // fails only for a huge image or a failing writer
	return file.Bytes(), "jpg"
}

func (s Drawing) draw(backdrop image.Image) image.Image {
	m, pieces := s.Map, s.pieces()
	size := min(max((pictureWidth-2*margin)/max(m.Width, m.Height), smallestSquare), largestSquare)
	width, height := max(m.Width*size+2*margin, pictureWidth), m.Height*size+2*margin
	legend := s.legend(pieces, width)
	b := board{newCanvas(width, height+legend.height()), m, image.Pt((width-m.Width*size)/2, margin), size}

	reach, area := m.region(s.Reach), m.region(s.Area)
	b.floor(reach, area)
	b.rules()
	b.walls()
	if backdrop != nil {
		b.hatchWalls()
	}
	b.zones(s.Zones, pieces)
	b.outline(reach, reachEdge)
	b.outline(area, areaEdge)
	b.coordinates(pieces)
	b.spotlights(pieces)
	b.move(s.move(), pieces)
	b.walks(s.Walks)
	shots := b.shots(s.Strikes, pieces)
	b.shafts(shots)
	b.tokens(pieces)
	b.heads(shots)
	b.marks(pieces)
	b.changes(pieces)
	legend.draw(b.canvas, height)
	if backdrop != nil {
		return b.over(backdrop)
	}
	return b.withFaces()
}

// A board is a map's place on a canvas.
type board struct {
	*canvas
	m      *Map
	origin image.Point
	size   int // of a square
}

func (b board) cell(a Square) image.Rectangle {
	return image.Rect(0, 0, b.size, b.size).Add(image.Pt(a.Col-1, a.Row-1).Mul(b.size)).Add(b.origin)
}

func (b board) bounds() image.Rectangle {
	return b.cell(Square{1, 1}).Union(b.cell(Square{b.m.Width, b.m.Height}))
}

// coordinates runs letters and numbers along all four edges, in gold for whoever is up.
func (b board) coordinates(pieces []piece) {
	upCols, upRows := map[int]bool{}, map[int]bool{}
	for _, p := range pieces {
		if p.Up {
			upCols[p.At.Col], upRows[p.At.Row] = true, true
		}
	}
	area := b.bounds()
	write := func(text string, up bool, room int, places ...point) {
		with := frameText
		if up {
			with = gold
		}
		for _, at := range places {
			b.writeCentered(text, at, fitted(text, min(coordinateSize, b.size*3/4), float64(room)), with)
		}
	}
	for col := 1; col <= b.m.Width; col++ {
		x := center(b.cell(Square{col, 1})).x
		write(columnName(col), upCols[col], b.size-4, point{x, float64(area.Min.Y - margin/2)}, point{x, float64(area.Max.Y + margin/2)})
	}
	for row := 1; row <= b.m.Height; row++ {
		y := center(b.cell(Square{1, row})).y
		write(strconv.Itoa(row), upRows[row], margin-6, point{float64(area.Min.X - margin/2), y}, point{float64(area.Max.X + margin/2), y})
	}
}

func (b board) spotlights(pieces []piece) {
	var cells []image.Rectangle
	for _, p := range pieces {
		if p.Up {
			cells = append(cells, b.room(p))
		}
	}
	b.spotlight(cells...)
}

func (b board) move(path []Square, pieces []piece) {
	if path == nil {
		return
	}
	points := make([]point, len(path))
	for i, a := range path {
		points[i] = center(b.cell(a))
	}
	// The arrow stops short of the mover, who would hide its head.
	last := len(path) - 1
	for _, p := range pieces {
		if p.At == path[last] && !p.covered {
			points[last] = points[last].plus(heading(points[last], points[last-1]), float64(b.size)*0.46)
		}
	}
	b.arrow(points, float64(b.size))
}

// arrow runs from a dot through the points, in proportion to a square's size.
func (c *canvas) arrow(points []point, size float64) {
	last, width := len(points)-1, max(size/9, 5)
	tip, along := points[last], heading(points[last-1], points[last])
	neck, side := tip.plus(along, -width*2.6), point{-along.y, along.x}
	points[last] = neck.plus(along, 1)
	for i, at := range points[:last] {
		c.line(at, points[i+1], width, trail)
		c.polygon(circle, at, width/2, trail)
	}
	c.polygon(circle, points[0], width*1.3, trail)
	c.polygon([]point{tip, neck.plus(side, width*1.7), neck.plus(side, -width*1.7)}, point{}, 1, trail)
}

// tokens draws the covered behind whoever covers them, where the square has room for both.
func (b board) tokens(pieces []piece) {
	covered := map[Square][]piece{}
	for _, p := range pieces {
		if p.covered {
			covered[p.At] = append(covered[p.At], p)
		}
	}
	// From the bottom left, as a portrait's tag may hang over the squares below and to its left.
	order := func(p piece) int { return p.At.Col - p.At.Row*maxSize }
	for _, p := range slices.SortedFunc(slices.Values(pieces), func(p, q piece) int { return cmp.Or(p.layer()-q.layer(), order(p)-order(q)) }) {
		if p.covered {
			continue
		}
		cell, others := b.room(p), covered[p.At]
		if len(others) > 0 && b.size >= roomySquare && p.Size < 2 {
			back, front := b.size*11/20, b.size*7/10
			b.token(others[0], image.Rect(cell.Max.X-back, cell.Min.Y, cell.Max.X, cell.Min.Y+back))
			cell, others = image.Rect(cell.Min.X, cell.Max.Y-front, cell.Min.X+front, cell.Max.Y), nil
		}
		b.token(p, cell)
		for corner, other := range others {
			b.remains(other, cell, corner)
		}
	}
}
