package grid

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"testing"
)

func plainPortrait(t testing.TB, c color.Color, side int) string {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, nil); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAPortraitIsTheFaceAndHidesNothingElse(t *testing.T) {
	m, magenta := painted(t, 8, 8, "", ""), plainPortrait(t, color.RGBA{0xff, 0, 0xff, 0xff}, 128)
	cell := board{origin: image.Pt(margin, margin), size: (pictureWidth - 2*margin) / 8}.cell(Square{2, 2})
	drawnWith := func(change func(*Token)) *image.RGBA {
		k := Token{At: Square{2, 2}, Name: "Aria", Health: 1, Portrait: magenta}
		change(&k)
		square := image.NewRGBA(cell)
		draw.Draw(square, cell, decode(t, Drawing{Map: m, Tokens: []Token{k}}.PNG()), cell.Min, draw.Src)
		return square
	}
	brow, plain := cell.Min.Add(image.Pt(cell.Dx()/2, cell.Dy()/4)), drawnWith(func(*Token) {})
	if c := plain.RGBAAt(brow.X, brow.Y); c.R < 0xf0 || c.G > 0x10 || c.B < 0xf0 {
		t.Errorf("the face is %v", c)
	}
	if c := drawnWith(func(k *Token) { k.Down = true }).RGBAAt(brow.X, brow.Y); c.R != c.G || c.G != c.B {
		t.Errorf("the face of the downed is %v, not gray", c)
	}
	for name, change := range map[string]func(*Token){
		"name":    func(k *Token) { k.Name = "Borin" },
		"side":    func(k *Token) { k.Side = len(shapes) },
		"scratch": func(k *Token) { k.Health = 0.999 },
		"up":      func(k *Token) { k.Up = true },
		"secret":  func(k *Token) { k.Secret = true },
	} {
		if bytes.Equal(drawnWith(change).Pix, plain.Pix) {
			t.Errorf("the portrait hides the %s", name)
		}
	}
	without := drawnWith(func(k *Token) { k.Portrait = "" })
	for _, bad := range []string{"hp=40", magenta[:len(magenta)-40], plainPortrait(t, color.Black, 513)} {
		if !bytes.Equal(drawnWith(func(k *Token) { k.Portrait = bad }).Pix, without.Pix) {
			t.Errorf("a bad portrait of %d bytes does not give the plain token", len(bad))
		}
	}
}

func BenchmarkPNGWithFivePortraits(b *testing.B) {
	s := battle(b, 20, 20, 12, 3)
	for i := range 5 {
		s.Tokens[i].Portrait = plainPortrait(b, color.White, 128)
	}
	b.ReportAllocs()
	for b.Loop() {
		s.PNG()
	}
}
