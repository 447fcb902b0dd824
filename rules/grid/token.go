package grid

import (
	"image"
	"math"
)

// A shape is a token's outline, reaching about 1 from its center, and the share of its width that a label may take.
type shape struct {
	outline []point
	room    float64
}

var circle = func() (outline []point) {
	const corners = 32
	for i := range corners {
		y, x := math.Sincos(2 * math.Pi * float64(i) / corners)
		outline = append(outline, point{x, y})
	}
	return outline
}()

// shapes tell sides apart without color, and differ at the top, which no health bar hides.
// There is one fewer than colors, so 42 sides pass before a pair repeats.
var shapes = [sideCount - 1]shape{
	{circle, 0.86},
	{[]point{{-.94, -.94}, {.94, -.94}, {.94, .94}, {-.94, .94}}, 0.86},
	{[]point{{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}, 0.78},                // diamond
	{[]point{{0, -1.2}, {1, -.4}, {1, .94}, {-1, .94}, {-1, -.4}}, 0.86},     // house
	{[]point{{-.55, -.92}, {.55, -.92}, {1.1, .92}, {-1.1, .92}}, 0.72},      // trapezoid
	{[]point{{-1, -1.1}, {0, -.62}, {1, -1.1}, {.9, .94}, {-.9, .94}}, 0.82}, // crown
}

func sideShape(side int) shape { return shapes[side%len(shapes)] }

func sideInk(side int) ink { return firstSide + ink(side%sideCount) }

// token draws a piece to fill a square. The downed are gray and struck out, and the secret are hollow.
func (c *canvas) token(p piece, cell image.Rectangle) {
	if picture := p.portrait(); picture != nil {
		c.portraitToken(p, picture, cell)
		return
	}
	size := float64(cell.Dx())
	at := center(cell)
	radius := tokenRadius(size)
	form := sideShape(p.Side)
	rim, body, letters := black, sideInk(p.Side), white
	edge := max(size/40, 1)
	switch {
	case p.Down:
		rim, body, letters, edge = body, ash, black, max(size/20, 1.5)
	case p.Secret:
		rim, body, letters, edge = body, white, body, max(size/16, 2)
	}
	c.polygon(form.outline, at, radius, rim)
	c.polygon(form.outline, at, radius-edge, body)
	if p.Secret {
		c.dashes(form.outline, at, radius-edge/2, edge*1.6)
	}
	if p.Down {
		c.cross(at, radius*0.85, size/12)
	}
	if p.showsHealth() {
		at.y -= size * 0.05
		c.healthBar(p.Token, cell)
	}
	c.writeCentered(p.label, at, fitted(p.label, int(radius*1.25), 2*radius*form.room-size/30), letters)
}

func tokenRadius(size float64) float64 {
	if size >= roomySquare {
		return size * 0.45
	}
	return size * 0.49
}

// dashes breaks up a rim with gaps evenly spaced along it.
func (c *canvas) dashes(outline []point, at point, scale, width float64) {
	const period, gap = 0.66, 0.26
	var along float64
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		length := math.Hypot(b.x-a.x, b.y-a.y)
		for ; along < length; along += period {
			middle := a.plus(heading(a, b), along)
			c.line(at.plus(middle.plus(heading(a, b), -gap/2), scale), at.plus(middle.plus(heading(a, b), gap/2), scale), width, white)
		}
		along -= length
	}
}

func (c *canvas) cross(at point, reach, width float64) {
	for _, arm := range []point{{1, 1}, {1, -1}} {
		c.line(at.plus(arm, -reach), at.plus(arm, reach), width, strike)
	}
}

// remains marks a covered piece at a top corner of a square too small to share.
func (c *canvas) remains(p piece, cell image.Rectangle, corner int) {
	size := float64(cell.Dx())
	at := center(cell).plus(point{float64(1 - corner%2*2), -1}, size*0.46)
	outline := sideShape(p.Side).outline
	c.polygon(outline, at, size*0.22, sideInk(p.Side))
	if p.Down {
		c.polygon(outline, at, size*0.22-1.5, ash)
		c.cross(at, size*0.13, size/14)
	}
}

// healthBar returns the room that it took.
func (c *canvas) healthBar(t Token, cell image.Rectangle) image.Rectangle {
	size := cell.Dx()
	box := image.Rect(cell.Min.X+size/12, cell.Max.Y-max(size/6, 7), cell.Max.X-size/12, cell.Max.Y).Sub(image.Pt(0, size/32))
	c.fill(box, black)
	bar := box.Inset(max(size/40, 1))
	bar.Max.X = bar.Min.X + t.filled(bar.Dx())
	switch {
	case t.Health > 0.5:
		c.fill(bar, healthy)
	case t.Health > 0.25:
		c.fill(bar, hurt)
	default:
		c.fill(bar, dying)
	}
	return box
}

// spotlight marks the square of one who is up. It spills over, to show around the token.
func (c *canvas) spotlight(cells ...image.Rectangle) {
	// Every border goes down first, so that neighbors merge into one patch.
	for _, cell := range cells {
		c.fill(cell.Inset(-spill(cell)-2), black)
	}
	for _, cell := range cells {
		c.fill(cell.Inset(-spill(cell)), gold)
	}
}

func spill(cell image.Rectangle) int {
	if cell.Dx() >= roomySquare {
		return 1
	}
	return 4
}
