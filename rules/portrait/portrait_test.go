package portrait

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var colors = map[rune]color.Color{
	'r': color.RGBA{0xff, 0, 0, 0xff}, 'g': color.RGBA{0, 0xff, 0, 0xff}, 'b': color.RGBA{0, 0, 0xff, 0xff}, 'k': color.Black, '.': color.Transparent,
}

// patches draws a block of color for each letter of some rows.
func patches(rows string, size int) image.Image {
	lines := strings.Fields(rows)
	picture := image.NewRGBA(image.Rect(0, 0, len(lines[0])*size, len(lines)*size))
	for y, line := range lines {
		for x, letter := range line {
			draw.Draw(picture, image.Rect(x*size, y*size, (x+1)*size, (y+1)*size), image.NewUniform(colors[letter]), image.Point{}, draw.Src)
		}
	}
	return picture
}

func saved(t testing.TB, format string, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	var err error
	switch format {
	case "png":
		err = png.Encode(&file, picture)
	case "jpeg":
		err = jpeg.Encode(&file, picture, nil)
	case "gif":
		err = gif.Encode(&file, picture, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// corners shrinks a file, and names the color near each corner of the copy. The backdrop is a dot.
func corners(t *testing.T, file []byte) string {
	t.Helper()
	small, err := Shrink(file)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := jpeg.Decode(bytes.NewReader(small))
	if err != nil || picture.Bounds() != image.Rect(0, 0, side, side) || bytes.Contains(small, []byte("Exif")) {
		t.Fatalf("the copy is not a bare square JPEG: %v", err)
	}
	name := func(x, y int) string {
		return string("rgbk."[color.Palette{colors['r'], colors['g'], colors['b'], colors['k'], backdrop.C}.Index(picture.At(x, y))])
	}
	return name(0, 0) + name(side-1, 0) + " " + name(0, side-1) + name(side-1, side-1)
}

// redWebP is the chunk of a lossless red picture of 1 × 1: a header, then a code of one symbol for each channel.
func redWebP() []byte {
	var bits, used uint64
	put := func(value, width uint64) { bits, used = bits|value<<used, used+width }
	put(0, 3) // no transform, color cache or groups of codes
	for _, symbol := range []uint64{0, 0xff, 0, 0xff, 0} {
		put(0b101, 3)
		put(symbol, 8)
	}
	return chunk("VP8L", binary.LittleEndian.AppendUint64([]byte{0x2f, 0, 0, 0, 0}, bits))
}

func TestEveryFormatGivesASmallSquare(t *testing.T) {
	animation := chunk("RIFF", []byte("WEBP"), chunk("VP8X", []byte{2, 0, 0, 0}, make([]byte, 6)),
		chunk("ANIM", make([]byte, 6)), chunk("ANMF", make([]byte, 16), redWebP()))
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"PNG":                           {saved(t, "png", patches("rg bk", 100)), "rg bk"},
		"JPEG":                          {saved(t, "jpeg", patches("rg bk", 100)), "rg bk"},
		"GIF":                           {saved(t, "gif", patches("rg bk", 16)), "rg bk"},
		"WebP":                          {chunk("RIFF", []byte("WEBP"), redWebP()), "rr rr"},
		"animated WebP":                 {animation, "rr rr"},
		"what is clear is not black":    {saved(t, "png", patches(".k k.", 16)), ".k k."},
		"a wide one keeps its middle":   {saved(t, "png", patches("krgk", 64)), "rg rg"},
		"a tall one keeps near its top": {saved(t, "png", patches("k r k k k k", 64)), "rr rr"},
	} {
		if got := corners(t, c.file); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	photo := saved(t, "jpeg", patches("rrrggg rrrggg bbbkkk bbbkkk bbbkkk", 16))
	for n, want := range []string{"rg bk", "rg bk", "gr kb", "kb gr", "bk rg", "rb gk", "br kg", "kg br", "gk rb", "rg bk"} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(n)) + "\x00\x00\x00\x00\x00\x00"
		if got := corners(t, slices.Concat(photo[:2], []byte(exif), photo[2:])); got != want {
			t.Errorf("orientation %d: %s, want %s", n, got, want)
		}
	}
}

func TestEvenNoiseIsSmall(t *testing.T) {
	noise := image.NewRGBA(image.Rect(0, 0, side, side))
	random := rand.New(rand.NewPCG(1, 2))
	for i := range side * side {
		noise.Set(i%side, i/side, color.RGBA{uint8(random.Int()), uint8(random.Int()), uint8(random.Int()), 0xff})
	}
	if small, err := Shrink(saved(t, "png", noise)); err != nil || len(small) > 30_000 {
		t.Errorf("%d bytes, %v", len(small), err)
	}
}

// The pictures that are too large have no pixels to match their headers, so decoding would call them damaged.
func TestRefusalsNameTheirCause(t *testing.T) {
	gifOf := func(width, height uint16) []byte {
		return append(binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16([]byte("GIF89a"), width), height), 0, 0, 0)
	}
	jpegOf := func(marker byte, width, height uint16) []byte {
		file := saved(t, "jpeg", patches("r", 8))
		before, _, _ := bytes.Cut(file, []byte{0xff, 0xc0})
		frame := file[len(before):]
		frame[1] = marker
		binary.BigEndian.PutUint16(frame[5:], height)
		binary.BigEndian.PutUint16(frame[7:], width)
		return file
	}
	whole := saved(t, "png", patches("rg bk", 16))
	for cause, files := range map[string][][]byte{
		"not a PNG, JPEG, WebP or GIF": {nil, []byte("name,hp\nIlsa,40\n"), []byte("<svg/>"), []byte("BM\x00\x00"), []byte("RIFF\x04\x00\x00\x00WAVE")},
		"damaged":                      {whole[:12], whole[:len(whole)/2], gifOf(0, 0)},
		"10 MiB":                       {append(whole, make([]byte, MaxSize)...)},
		"25 megapixels":                {gifOf(6000, 6000), jpegOf(0xc0, 6000, 6000)},
		"12.5 megapixels":              {jpegOf(0xc2, 4000, 4000)},
		"10001 × 1 pixels":             {gifOf(10_001, 1)},
	} {
		for i, file := range files {
			if small, err := Shrink(file); small != nil || err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("file %d: %v, want %q", i, err, cause)
			}
		}
	}
	if _, err := inspect(append(jpegOf(0xc2, 8, 8), bytes.Repeat([]byte{0xff, 0xda}, mostScans)...)); err == nil {
		t.Error("a JPEG of too many scans would be decoded")
	}
}

func BenchmarkShrinkAPhoto(b *testing.B) {
	photo := saved(b, "jpeg", patches("rgbk gbkr bkrg", 1000))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Shrink(photo); err != nil {
			b.Fatal(err)
		}
	}
}
