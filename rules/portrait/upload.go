package portrait

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	_ "image/gif" // each registers its format
	_ "image/png"

	_ "golang.org/x/image/webp"
)

const (
	mostPixels  = 25_000_000 // a phone's photo has 12 or 24 million
	longestSide = 10_000
	mostScans   = 100 // a progressive JPEG has about ten, and each is a pass over the whole picture
)

const (
	errNotAPicture refusal = "That file is not a PNG, JPEG, WebP or GIF picture."
	errDamaged     refusal = "That picture is damaged, or saved in a way that the bot cannot read. Save it again as a PNG or JPEG."
)

// An upload is a picture that is small enough to decode.
type upload struct {
	data   []byte
	format string
}

// inspect judges a file by its headers.
func inspect(data []byte) (upload, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && format == "webp" {
		data = firstFrame(data)
		header, _, err = image.DecodeConfig(bytes.NewReader(data))
	}
	switch {
	case errors.Is(err, image.ErrFormat):
		return upload{}, errNotAPicture
	case err != nil:
		return upload{}, errDamaged
	}
	limit, progressive := mostPixels, format == "jpeg" && !baseline(data)
	if model := header.ColorModel; progressive || model == color.RGBA64Model || model == color.NRGBA64Model || model == color.CMYKModel {
		limit /= 2 // these take several times the memory
	}
	if max(header.Width, header.Height) > longestSide || header.Width*header.Height > limit {
		return upload{}, refusef("That picture is too large, at %d × %d pixels. One of its kind may have %g megapixels, and %d pixels on a side.",
			header.Width, header.Height, float64(limit)/1e6, longestSide)
	}
	if progressive && bytes.Count(data, []byte{0xff, 0xda}) > mostScans {
		return upload{}, errDamaged
	}
	return upload{data, format}, nil
}

// baseline reports whether a JPEG's segments lead to the header of a frame that is not progressive.
func baseline(data []byte) bool {
	for at := 2; at+4 <= len(data) && data[at] == 0xff; at += 2 + int(binary.BigEndian.Uint16(data[at+2:])) {
		switch marker := data[at+1]; {
		case marker == 0xc0, marker == 0xc1:
			return true
		case marker != 0xc4 && marker < 0xdb, marker == 0xff: // neither a table nor metadata
			return false
		}
	}
	return false
}
