package grid

import (
	"image"
	"image/jpeg"
	"strings"

	"golang.org/x/image/draw"
)

// veils says how much of each ink, in eighths, is left over a backdrop. Any other hides it.
var veils = map[ink]int{
	ground: 0, groundLine: 3, groundRule: 5, roughGround: 3, startGround: 4, stone: 5,
	reachGround: 4, reachRough: 5, areaGround: 4, areaRough: 5,
}

// backdrop decodes the GM's picture, or returns nil if there is no JPEG of a size that portrait.Fit makes.
func (s Drawing) backdrop() image.Image {
	const longestSide = 2048
	if header, err := jpeg.DecodeConfig(strings.NewReader(s.Backdrop)); err != nil || max(header.Width, header.Height) > longestSide {
		return nil
	}
	picture, _ := jpeg.Decode(strings.NewReader(s.Backdrop))
	return picture
}

// hatchWalls sets walls off from whatever picture lies beneath: light stripes on a dark veil, in a light outline.
func (b board) hatchWalls() {
	walls := region{}
	for a := range b.m.squares() {
		if b.m.At(a) != Wall {
			continue
		}
		walls[a] = true
		cell, period := b.cell(a), max(b.size/4, 10)
		for y := cell.Min.Y; y < cell.Max.Y; y++ {
			for x := cell.Min.X; x < cell.Max.X; x++ {
				if (x+y)%period < 2 {
					b.SetColorIndex(x, y, uint8(frameText))
				}
			}
		}
	}
	b.outline(walls, white)
}

// over returns the finished picture with a backdrop stretched under the whole board.
func (b board) over(backdrop image.Image) image.Image {
	full, area := b.fullColor(), b.bounds()
	beneath := image.NewRGBA(area)
	draw.ApproxBiLinear.Scale(beneath, area, backdrop, backdrop.Bounds(), draw.Src, nil)
	var showing [256]int
	for with, left := range veils {
		showing[with] = 8 - left
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		indexes, over, under := b.Pix[b.PixOffset(area.Min.X, y):], full.Pix[full.PixOffset(area.Min.X, y):], beneath.Pix[beneath.PixOffset(area.Min.X, y):]
		for x, index := range indexes[:area.Dx()] {
			shows := showing[index]
			for i := 4 * x; i < 4*x+3; i++ {
				over[i] = uint8((int(under[i])*shows + int(over[i])*(8-shows)) / 8)
			}
		}
	}
	return full
}
