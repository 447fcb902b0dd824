// Package portrait turns an uploaded picture into the copy that a sheet or a map keeps.
// Its errors are plain-text sentences for players.
package portrait

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"sync"

	"golang.org/x/image/draw"
)

// MaxSize is the most bytes that an upload may have.
const MaxSize = 10 << 20

// Filename is a name to attach a copy under. Every copy is a JPEG.
const Filename = "portrait.jpg"

const (
	side    = 128 // of a copy, in pixels
	quality = 88
	samples = 4 // across each pixel of a copy
)

// backdrop shows through a transparent picture. Both dark and light drawings stand out from it.
var backdrop = image.NewUniform(color.RGBA{0xc9, 0xce, 0xd8, 0xff})

// decoding holds the process to one full-size picture at a time.
var decoding sync.Mutex

// Shrink returns a small square copy of a PNG, JPEG, WebP or GIF: upright, without its metadata,
// and of the first frame if it moves. Other files, and pictures too large, are refused undecoded.
func Shrink(data []byte) ([]byte, error) {
	decoding.Lock()
	defer decoding.Unlock()
	picture, o, err := decode(data)
	if err != nil {
		return nil, err
	}
	// Sampling first keeps the smooth scaling's time and memory the same for any size of picture.
	sampled := image.NewRGBA(image.Rect(0, 0, samples*side, samples*side))
	draw.Draw(sampled, sampled.Rect, backdrop, image.Point{}, draw.Src)
	draw.ApproxBiLinear.Transform(sampled, framing(picture.Bounds(), o, samples*side), picture, picture.Bounds(), draw.Over, nil)
	small := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.CatmullRom.Scale(small, small.Rect, sampled, sampled.Rect, draw.Src, nil)

	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, small, &jpeg.Options{Quality: quality}) // fails only for a huge image or a failing writer
	return encoded.Bytes(), nil
}

// decode needs decoding to be held.
func decode(data []byte) (image.Image, orientation, error) {
	if len(data) > MaxSize {
		return nil, orientation{}, refusef("That file is too large: a picture may have at most %d MiB.", MaxSize>>20)
	}
	file, err := inspect(data)
	if err != nil {
		return nil, orientation{}, err
	}
	picture, _, err := image.Decode(bytes.NewReader(file.data))
	if err != nil || picture.Bounds().Empty() {
		return nil, orientation{}, errDamaged
	}
	return picture, file.orientation(), nil
}

// A refusal is a plain-text sentence for a player.
type refusal string

func (r refusal) Error() string { return string(r) }

func refusef(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }
