package grid

import (
	"image"
	"image/jpeg"
	"strings"

	"golang.org/x/image/draw"
)

// A face is a portrait that waits to be laid into the finished canvas, which has too few colors for it.
// Until then its place is held by faceHolder, so that what is drawn over it stays on top.
type face struct {
	picture image.Image
	mask    *image.Alpha
	at      image.Point // of the mask
	down    bool
}

// portrait decodes the token's portrait, or returns nil if it has no small JPEG.
func (t Token) portrait() image.Image {
	const longestSide = 512
	if t.Portrait == "" {
		return nil
	}
	if header, err := jpeg.DecodeConfig(strings.NewReader(t.Portrait)); err != nil || max(header.Width, header.Height) > longestSide {
		return nil
	}
	picture, _ := jpeg.Decode(strings.NewReader(t.Portrait))
	return picture
}

// portraitToken frames a face in its side's shape and color, and moves the label to a tag below.
func (c *canvas) portraitToken(p piece, picture image.Image, cell image.Rectangle) {
	size := float64(cell.Dx())
	at := center(cell)
	radius := tokenRadius(size)
	outline := sideShape(p.Side).outline
	edge, band := max(size/40, 1), max(size/14, 2)
	c.polygon(outline, at, radius, black)
	c.polygon(outline, at, radius-edge, sideInk(p.Side))
	if p.Secret {
		c.dashes(outline, at, radius-(edge+band)/2, (edge+band)*1.2)
	}
	mask, offset := c.mask(outline, at, radius-edge-band)
	c.stamp(mask, offset, faceHolder)
	c.faces = append(c.faces, face{picture, mask, offset, p.Down})

	left := cell.Min.X + cell.Dx()/12
	if size < roomySquare {
		// The tag and the bar cannot shrink with the square, so they hang over its edge to clear the face.
		cell, left = cell.Add(image.Pt(0, cell.Dy()/7)), cell.Min.X-cell.Dx()/12
	}
	bottom := cell.Max.Y - cell.Dy()/32
	plate := sideInk(p.Side)
	letters := white
	if p.Down {
		c.cross(at, radius*0.85, size/12)
		plate, letters = ash, black
	} else if p.Secret {
		plate, letters = white, plate
	}
	if p.showsHealth() {
		bottom = c.healthBar(p.Token, cell).Min.Y + 1
	}
	// The tag keeps to a corner, where it hides least of the face.
	points := fitted(p.label, max(cell.Dx()/4, 14), size*0.8)
	tag := image.Rect(left, bottom-int(capHeight*float64(points))-5, left+textWidth(p.label, points)+4, bottom)
	c.fill(tag, black)
	c.fill(tag.Inset(1), plate)
	c.writeCentered(p.label, center(tag), points, letters)
}

// withFaces returns the finished picture, in full color only if it needs that.
func (c *canvas) withFaces() image.Image {
	if len(c.faces) == 0 {
		return c.Paletted
	}
	return c.fullColor()
}

func (c *canvas) fullColor() *image.RGBA {
	full := image.NewRGBA(c.Rect)
	var colors [256][4]uint8
	for i, color := range c.Palette {
		r, g, b, _ := color.RGBA()
		colors[i] = [4]uint8{uint8(r), uint8(g), uint8(b), 0xff}
	}
	for i, index := range c.Pix {
		*(*[4]uint8)(full.Pix[4*i:]) = colors[index]
	}
	for _, f := range c.faces {
		var scaled draw.Image = image.NewRGBA(f.mask.Rect)
		if f.down {
			scaled = image.NewGray(f.mask.Rect)
		}
		draw.BiLinear.Scale(scaled, f.mask.Rect, f.picture, f.picture.Bounds(), draw.Src, nil)
		for i, alpha := range f.mask.Pix {
			x, y := i%f.mask.Stride, i/f.mask.Stride
			if alpha > 0 && ink(c.ColorIndexAt(f.at.X+x, f.at.Y+y)) == faceHolder {
				full.Set(f.at.X+x, f.at.Y+y, scaled.At(x, y))
			}
		}
	}
	return full
}
