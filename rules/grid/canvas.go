package grid

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"sync"

	"golang.org/x/image/vector"
)

// An ink is a color's place in the palette.
type ink uint8

const (
	frame ink = iota
	frameText
	legendText
	white
	black
	ground
	groundLine
	groundRule
	roughGround
	roughMark
	stone
	stoneLine
	reachGround
	reachRough
	reachEdge
	areaGround
	areaRough
	areaEdge
	startGround
	startMark
	trail
	gold
	ash
	strike
	healthy
	hurt
	dying
	markPlate
	faceHolder // the same color as black, which comes first, so that no blend picks it
	firstSide  // and the rest of sideCount
	sideCount  = 7
	inkCount   = firstSide + sideCount
)

var inks = [inkCount]uint32{
	frame: 0x23262d, frameText: 0xc9ced8, legendText: 0x9ba3b1, white: 0xffffff, black: 0x14161a,
	ground: 0xf3eee1, groundLine: 0xd3cbb6, groundRule: 0xa69d86,
	roughGround: 0xd9c9a0, roughMark: 0x8f7b4a, stone: 0x565c68, stoneLine: 0x484d58,
	reachGround: 0xc3e3f5, reachRough: 0xa9cbd6, reachEdge: 0x3b93c9,
	areaGround: 0xfbb9a3, areaRough: 0xe8a585, areaEdge: 0xd92f1a, startGround: 0xd3ebc4, startMark: 0x3f9142,
	trail: 0xe8710a, gold: 0xffd21f, ash: 0xd6d3cc, strike: 0xe0776e,
	healthy: 0x3fd662, hurt: 0xffb020, dying: 0xff6b61, markPlate: 0xe6ccff, faceHolder: 0x14161a,
	firstSide: 0x1a5fc8, 0xbb2424, 0x15773a, 0x7d35b5, 0x94520c, 0x0b7280, 0xb81f78,
}

// shades is how many steps an edge takes from one color to another.
const shades = 4

// A canvas is a paletted image, which encodes several times faster and smaller than full color.
// Smooth edges add their in-between colors to the palette as they need them.
type canvas struct {
	*image.Paletted
	blends [inkCount][256][shades]uint8 // by ink, color beneath and shade; 0 until mixed
	raster vector.Rasterizer
	faces  []face
}

func newCanvas(width, height int) *canvas {
	palette := make(color.Palette, inkCount, 256)
	for i, rgb := range inks {
		palette[i] = color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
	}
	return &canvas{Paletted: image.NewPaletted(image.Rect(0, 0, width, height), palette)}
}

func (c *canvas) fill(r image.Rectangle, with ink) {
	r = r.Intersect(c.Rect)
	if r.Empty() {
		return
	}
	first := c.Pix[c.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	for x := range first {
		first[x] = uint8(with)
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.Pix[c.PixOffset(r.Min.X, y):], first)
	}
}

// stamp presses ink through a mask moved by offset.
func (c *canvas) stamp(mask *image.Alpha, offset image.Point, with ink) {
	r := mask.Rect.Add(offset).Intersect(c.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.Pix[c.PixOffset(r.Min.X, y):]
		for x, alpha := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:r.Dx()] {
			if shade := (int(alpha)*shades + 127) / 255; shade == shades {
				row[x] = uint8(with)
			} else if shade > 0 {
				row[x] = c.blend(with, row[x], shade)
			}
		}
	}
}

func (c *canvas) blend(with ink, beneath uint8, shade int) uint8 {
	known := &c.blends[with][beneath][shade]
	if *known != 0 {
		return *known
	}
	a, b := c.Palette[with].(color.RGBA), c.Palette[beneath].(color.RGBA)
	mix := func(a, b uint8) uint8 { return uint8((int(a)*shade + int(b)*(shades-shade)) / shades) }
	mixed := color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
	*known = uint8(c.Palette.Index(mixed))
	// Reusing a color that is close enough leaves room for those that matter.
	const closeEnough = 24
	near := c.Palette[*known].(color.RGBA)
	if off := abs(int(near.R)-int(mixed.R)) + abs(int(near.G)-int(mixed.G)) + abs(int(near.B)-int(mixed.B)); off > closeEnough && len(c.Palette) < 256 {
		*known = uint8(len(c.Palette))
		c.Palette = append(c.Palette, mixed)
	}
	return *known
}

// A point is a place in pixels, or in a shape's own units.
type point struct{ x, y float64 }

func (p point) plus(q point, times float64) point { return point{p.x + q.x*times, p.y + q.y*times} }

func center(r image.Rectangle) point {
	return point{float64(r.Min.X+r.Max.X) / 2, float64(r.Min.Y+r.Max.Y) / 2}
}

// polygon fills an outline, scaled and then moved to at.
func (c *canvas) polygon(outline []point, at point, scale float64, with ink) {
	mask, offset := c.mask(outline, at, scale)
	c.stamp(mask, offset, with)
}

// mask returns what polygon would fill, and where that lies.
func (c *canvas) mask(outline []point, at point, scale float64) (*image.Alpha, image.Point) {
	var bounds image.Rectangle
	for _, p := range outline {
		p = at.plus(p, scale)
		x, y := int(math.Floor(p.x)), int(math.Floor(p.y))
		bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
	}
	c.raster.Reset(bounds.Dx(), bounds.Dy())
	c.raster.DrawOp = draw.Src
	to := c.raster.MoveTo
	for _, p := range outline {
		p = at.plus(p, scale)
		to(float32(p.x)-float32(bounds.Min.X), float32(p.y)-float32(bounds.Min.Y))
		to = c.raster.LineTo
	}
	c.raster.ClosePath()
	mask := image.NewAlpha(c.raster.Bounds())
	c.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask, bounds.Min
}

// line joins two different points.
func (c *canvas) line(a, b point, width float64, with ink) {
	along := heading(a, b)
	side := point{-along.y, along.x}
	c.polygon([]point{a.plus(side, width/2), b.plus(side, width/2), b.plus(side, -width/2), a.plus(side, -width/2)}, point{}, 1, with)
}

// heading returns the unit vector from a toward b.
func heading(a, b point) point {
	length := math.Hypot(b.x-a.x, b.y-a.y)
	return point{(b.x - a.x) / length, (b.y - a.y) / length}
}

// encoderPool keeps the compressor's tables, about a megabyte, between pictures.
type encoderPool struct{ pool sync.Pool }

func (p *encoderPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *encoderPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

var encoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderPool{}}

func encodePNG(picture image.Image) []byte {
	var file bytes.Buffer
	_ = encoder.Encode(&file, picture) // fails only for an empty image or a failing writer
	return file.Bytes()
}
