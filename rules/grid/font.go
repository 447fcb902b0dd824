package grid

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(gobold.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return f
})

// capHeight is the height of the font's capitals, as a share of its size.
const capHeight = 0.72

func drawable(r rune) bool {
	index, err := typeface().GlyphIndex(nil, r)
	return err == nil && index != 0
}

// legible returns what the font can draw of a name. A letter it lacks loses its accents, or is left out.
func legible(name string) string {
	var b strings.Builder
	for _, r := range norm.NFC.String(name) {
		if drawable(r) {
			b.WriteRune(r)
			continue
		}
		for _, part := range norm.NFKD.String(string(r)) {
			if drawable(part) {
				b.WriteRune(part)
			}
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

type glyphKey struct {
	char rune
	size int
}

type glyph struct {
	mask    *image.Alpha // placed relative to the pen on the baseline
	advance int
}

// glyphs holds the glyphs that were lately drawn.
var glyphs, _ = lru.New[glyphKey, glyph](4096) // it fails only for a size of 0

func glyphFor(char rune, size int) glyph {
	if g, ok := glyphs.Get(glyphKey{char, size}); ok {
		return g
	}
	g := glyph{mask: &image.Alpha{}}
	if face, err := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingNone}); err == nil {
		if bounds, mask, from, advance, ok := face.Glyph(fixed.Point26_6{}, char); ok {
			g = glyph{image.NewAlpha(bounds), advance.Round()}
			draw.Draw(g.mask, bounds, mask, from, draw.Src)
		}
	}
	glyphs.Add(glyphKey{char, size}, g)
	return g
}

func textWidth(text string, size int) (width int) {
	for _, char := range text {
		width += glyphFor(char, size).advance
	}
	return width
}

// fitted returns the largest size, up to the one given, at which text is no wider than room.
func fitted(text string, size int, room float64) int {
	for size > 6 && float64(textWidth(text, size)) > room {
		size--
	}
	return size
}

// write draws text rightward from at, which is level with the middle of its capitals.
func (c *canvas) write(text string, at point, size int, with ink) {
	pen := image.Pt(int(math.Round(at.x)), int(math.Round(at.y+capHeight*float64(size)/2)))
	for _, char := range text {
		g := glyphFor(char, size)
		c.stamp(g.mask, pen, with)
		pen.X += g.advance
	}
}

func (c *canvas) writeCentered(text string, at point, size int, with ink) {
	c.write(text, point{at.x - float64(textWidth(text, size))/2, at.y}, size, with)
}
