package portrait

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

const (
	fittedSide = 1600      // about as large as a map is ever drawn
	fittedSize = 400 << 10 // in bytes, so that a file of several scenes can still be imported
)

// Fit returns a JPEG copy of a whole picture, for a map to be drawn on. It checks and cleans it as Shrink does.
func Fit(data []byte) ([]byte, error) {
	decoding.Lock()
	defer decoding.Unlock()
	picture, o, err := decode(data)
	if err != nil {
		return nil, err
	}
	for side := fittedSide; ; side = side * 3 / 4 {
		var encoded bytes.Buffer
		_ = jpeg.Encode(&encoded, upright(picture, o, side), &jpeg.Options{Quality: 80}) // fails only for a huge image or a failing writer
		if encoded.Len() <= fittedSize {
			return encoded.Bytes(), nil
		}
	}
}

// upright turns a picture, and shrinks it until neither side is longer than side.
func upright(picture image.Image, o orientation, side int) image.Image {
	bounds := picture.Bounds()
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	scale := min(float64(side)/max(width, height), 1)
	toWidth, toHeight := math.Abs(o.xx*width+o.xy*height)*scale, math.Abs(o.yx*width+o.yy*height)*scale
	middleX, middleY := float64(bounds.Min.X)+width/2, float64(bounds.Min.Y)+height/2
	turned := image.NewRGBA(image.Rect(0, 0, max(int(toWidth), 1), max(int(toHeight), 1)))
	draw.Draw(turned, turned.Rect, backdrop, image.Point{}, draw.Src)
	draw.ApproxBiLinear.Transform(turned, f64.Aff3{
		scale * o.xx, scale * o.xy, toWidth/2 - scale*(o.xx*middleX+o.xy*middleY),
		scale * o.yx, scale * o.yy, toHeight/2 - scale*(o.yx*middleX+o.yy*middleY),
	}, picture, bounds, draw.Over, nil)
	return turned
}
