package grid

import (
	"image"
	"math"
	"slices"
	"strconv"
)

// This file draws what a round did: the ways walked, the blows struck, and the health lost and gained.

// A Walk is the way that one token took.
type Walk struct {
	Side int
	Path []Square
}

// A Strike goes from one token to another, each named by its square.
type Strike struct {
	Side     int
	From, To Square
	Landed   bool
}

// walks are dotted, from a ring where each began, so that they are not taken for strikes.
func (b board) walks(walks []Walk) {
	size := float64(b.size)
	dot := max(size/18, 2.6)
	for _, w := range walks {
		path := slices.Compact(slices.Clone(w.Path))
		if len(path) < 2 || slices.ContainsFunc(path, func(a Square) bool { return !b.m.Contains(a) }) {
			continue
		}
		for i, a := range path[1:] {
			from, to := center(b.cell(path[i])), center(b.cell(a))
			for step := range 4 {
				at := from.plus(to.plus(from, -1), float64(step+1)/4)
				b.polygon(circle, at, dot+1.2, white)
				b.polygon(circle, at, dot, sideInk(w.Side))
			}
		}
	}
	for _, w := range walks {
		if len(w.Path) > 1 && b.m.Contains(w.Path[0]) {
			b.ring(center(b.cell(w.Path[0])), dot*2.6, sideInk(w.Side))
		}
	}
}

func (c *canvas) ring(at point, radius float64, with ink) {
	c.polygon(circle, at, radius, with)
	c.polygon(circle, at, radius*0.55, white)
}

// A shot is a strike in pixels, from one token's rim to just inside the other's.
type shot struct {
	Strike
	tail, tip, along point
	width            float64
}

func (b board) shots(strikes []Strike, pieces []piece) (shots []shot) {
	room := func(a Square) image.Rectangle {
		if i := slices.IndexFunc(pieces, func(p piece) bool { return p.At == a && !p.covered }); i >= 0 {
			return b.room(pieces[i])
		}
		return b.cell(a)
	}
	size := float64(b.size)
	for _, s := range strikes {
		from, to := room(s.From), room(s.To)
		if center(from) == center(to) || !b.m.Contains(s.From) || !b.m.Contains(s.To) {
			continue
		}
		along := heading(center(from), center(to))
		aside := point{-along.y, along.x} // each keeps to its right, so that two who trade blows both show
		rim := 1 / max(math.Abs(along.x), math.Abs(along.y))
		shots = append(shots, shot{Strike: s, along: along, width: max(size/14, 2.8),
			tail: center(from).plus(aside, size*0.16),
			tip:  center(to).plus(along, size*0.11-float64(to.Dx())*0.45*rim).plus(aside, size*0.16)})
	}
	// What landed goes on top.
	slices.SortStableFunc(shots, func(a, b shot) int { return weight(a) - weight(b) })
	return shots
}

func weight(s shot) int {
	if s.Landed {
		return 1
	}
	return 0
}

// shafts go under the tokens.
func (c *canvas) shafts(shots []shot) {
	for _, s := range shots {
		neck := s.tip.plus(s.along, -s.width*2)
		if s.Landed {
			c.line(s.tail, neck, s.width+3, white)
			c.line(s.tail, neck, s.width, sideInk(s.Side))
		} else {
			c.line(s.tail, neck, s.width/2.2, sideInk(s.Side))
		}
	}
}

// heads go over the tokens, as between neighbors there is room for nothing else. One that did no harm is hollow.
func (c *canvas) heads(shots []shot) {
	for _, s := range shots {
		aside := point{-s.along.y, s.along.x}
		head := []point{s.along, aside.plus(s.along, -0.7), point{}.plus(aside, -1).plus(s.along, -0.7)}
		head[0] = head[0].plus(s.along, 0.3)
		middle, scale := s.tip.plus(s.along, -s.width*2.4), s.width*1.9
		rim, body := white, sideInk(s.Side)
		if !s.Landed {
			rim, body = body, rim
		}
		c.polygon(head, middle, scale+2.5, rim)
		c.polygon(head, middle, scale-1, body)
	}
}

// changes hang over each token's top right corner. On small squares they hide a neighbor's label, so the fallen go without.
func (b board) changes(pieces []piece) {
	for _, p := range pieces {
		if p.Change == 0 || p.hidden || p.Down && b.size < roomySquare {
			continue
		}
		text, plate := "−"+strconv.Itoa(-p.Change), dying
		if p.Change > 0 {
			text, plate = "+"+strconv.Itoa(p.Change), healthy
		}
		room := b.room(p)
		size := max(b.size*3/8, 17)
		b.tag(text, image.Pt(room.Max.X+b.size/16, room.Min.Y+b.size*3/8-size), size, plate) // clear of the label
	}
}

// tag writes on a plate whose right edge has its middle at a place.
func (c *canvas) tag(text string, right image.Point, size int, plate ink) {
	half := int(capHeight*float64(size))/2 + 4
	box := image.Rect(right.X-textWidth(text, size)-7, right.Y-half, right.X, right.Y+half)
	c.fill(box, black)
	c.fill(box.Inset(1), plate)
	c.writeCentered(text, center(box), size, black)
}

// roundKey explains those of the marks that a picture uses.
func (s Drawing) roundKey() (entries []entry) {
	if len(s.Walks) > 0 {
		entries = append(entries, entry{text: "moved from", icon: func(c *canvas, box image.Rectangle) {
			c.ring(center(box), float64(box.Dx())*0.4, legendText)
		}})
	}
	for _, kind := range []struct {
		landed bool
		text   string
	}{{true, "hurt"}, {false, "did no harm"}} {
		if !slices.ContainsFunc(s.Strikes, func(strike Strike) bool { return strike.Landed == kind.landed }) {
			continue
		}
		entries = append(entries, entry{text: kind.text, icon: func(c *canvas, box image.Rectangle) {
			c.fill(box.Inset(-1), ground)
			width := float64(box.Dx()) / 6
			c.heads([]shot{{Strike: Strike{Landed: kind.landed}, tip: center(box).plus(point{1, 0}, width*2.2), along: point{1, 0}, width: width}})
		}})
	}
	return entries
}
