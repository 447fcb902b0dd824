package grid

import (
	"image"
	"slices"
)

func (b board) floor(reach, area region) {
	b.fill(b.bounds(), ground)
	for a := range b.m.squares() {
		open, rough, start := ground, roughGround, startGround
		switch {
		case area[a]:
			open, rough, start = areaGround, areaRough, areaGround
		case reach[a]:
			open, rough, start = reachGround, reachRough, reachGround
		}
		switch t := b.m.At(a); {
		case t == Rough:
			b.rubble(b.cell(a), rough)
		case t == Start:
			b.start(b.cell(a), start)
		case open != ground:
			b.fill(b.cell(a), open)
		}
	}
}

// start plants a flag on a square, so that it shows without color.
func (c *canvas) start(cell image.Rectangle, beneath ink) {
	c.fill(cell, beneath)
	flag := []point{{-.2, .28}, {-.2, -.28}, {-.12, -.28}, {.26, -.12}, {-.12, .04}, {-.12, .28}}
	c.polygon(flag, center(cell), float64(cell.Dx()), startMark)
}

// rubble speckles a square, so that rough ground shows without color.
func (c *canvas) rubble(cell image.Rectangle, beneath ink) {
	c.fill(cell, beneath)
	size := cell.Dx()
	for _, at := range []image.Point{{3, 3}, {10, 5}, {5, 10}, {12, 12}} {
		c.fill(image.Rect(0, 0, size/10, size/10).Add(cell.Min).Add(at.Mul(size).Div(16)), roughMark)
	}
}

func (b board) rules() {
	area := b.bounds()
	for _, line := range []struct {
		every int
		with  ink
	}{{1, groundLine}, {squaresToTheRule, groundRule}} {
		if line.every > 1 && max(b.m.Width, b.m.Height) <= 2*line.every {
			break
		}
		step := line.every * b.size
		for x := area.Min.X + step; x < area.Max.X; x += step {
			b.fill(image.Rect(x-1, area.Min.Y, x+1, area.Max.Y), line.with)
		}
		for y := area.Min.Y + step; y < area.Max.Y; y += step {
			b.fill(image.Rect(area.Min.X, y-1, area.Max.X, y+1), line.with)
		}
	}
}

func (b board) walls() {
	for a := range b.m.squares() {
		if b.m.At(a) == Wall {
			b.wall(b.cell(a))
		}
	}
}

func (c *canvas) wall(cell image.Rectangle) {
	c.fill(cell, stoneLine)
	c.fill(cell.Inset(1), stone)
}

// outline draws a region's border just inside it.
func (b board) outline(r region, with ink) {
	const width = 3
	for a := range r {
		cell := b.cell(a)
		for _, d := range directions[:4] {
			if !r[Square{a.Col + d.Col, a.Row + d.Row}] {
				b.fill(cell.Intersect(cell.Add(image.Pt(d.Col, d.Row).Mul(b.size-width))), with)
			}
		}
	}
}

// zones outlines each, dots its squares so that it shows without color, and names it clear of tokens and of other names.
func (b board) zones(zones []Zone, pieces []piece) {
	for _, z := range zones {
		r := b.m.region(z.Squares)
		for a := range b.m.squares() {
			if r[a] {
				b.polygon(circle, center(b.cell(a)), float64(b.size)/12, areaEdge)
			}
		}
		b.outline(r, areaEdge)
	}
	var taken []image.Rectangle
	for _, p := range pieces {
		taken = append(taken, b.room(p))
	}
	for _, z := range zones {
		if row := b.widestFreeRow(b.m.region(z.Squares), taken); !row.Empty() {
			taken = append(taken, row)
			name := oneLine(z.Name)
			size := fitted(name, max(b.size/3, 22), float64(max(row.Dx(), 2*b.size)-8))
			b.tag(name, image.Pt(int(center(row).x)+textWidth(name, size)/2+3, int(center(row).y)), size, areaGround)
		}
	}
}

func (b board) widestFreeRow(r region, taken []image.Rectangle) (widest image.Rectangle) {
	var run image.Rectangle
	for a := range b.m.squares() {
		cell := b.cell(a)
		if !r[a] || slices.ContainsFunc(taken, cell.In) {
			continue
		}
		if cell.Min != image.Pt(run.Max.X, run.Min.Y) {
			run = cell
		}
		run = run.Union(cell)
		if run.Dx() > widest.Dx() {
			widest = run
		}
	}
	return widest
}
