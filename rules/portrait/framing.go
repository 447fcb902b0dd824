package portrait

import (
	"bytes"
	"image"
	"math"

	"github.com/bep/imagemeta"
	"golang.org/x/image/math/f64"
)

// An orientation is the matrix that turns a picture upright: x' = xx·x + xy·y, and y' = yx·x + yy·y.
type orientation struct{ xx, xy, yx, yy float64 }

// orientations is indexed by EXIF's number for each.
var orientations = [...]orientation{
	1: {1, 0, 0, 1}, 2: {-1, 0, 0, 1}, 3: {-1, 0, 0, -1}, 4: {1, 0, 0, -1},
	5: {0, 1, 1, 0}, 6: {0, -1, 1, 0}, 7: {0, -1, -1, 0}, 8: {0, 1, -1, 0},
}

// orientation reads how the camera was held. A photo whose metadata cannot be read is taken as upright.
func (u upload) orientation() orientation {
	found := orientations[1]
	if u.format != "jpeg" {
		return found
	}
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(u.data), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if n, ok := tag.Value.(uint16); ok && n >= 1 && int(n) < len(orientations) {
				found = orientations[n]
			}
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

// framing turns a picture upright and makes it fill a square. A wide one keeps its middle, and a
// tall one keeps a part near the top, where the face is.
func framing(bounds image.Rectangle, o orientation, square float64) f64.Aff3 {
	const cutFromTheTop = 0.2 // of all that is cut
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	scale, uprightHeight := square/min(width, height), math.Abs(o.yx*width+o.yy*height)
	middleX, middleY := float64(bounds.Min.X)+width/2, float64(bounds.Min.Y)+height/2
	toX, toY := square/2, square/2+(uprightHeight*scale-square)*(0.5-cutFromTheTop)
	return f64.Aff3{
		scale * o.xx, scale * o.xy, toX - scale*(o.xx*middleX+o.xy*middleY),
		scale * o.yx, scale * o.yy, toY - scale*(o.yx*middleX+o.yy*middleY),
	}
}
