package grid

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

var pictures = flag.String("pictures", "", "a folder to save the sample pictures in")

func painted(t testing.TB, width, height int, walls, rough string) *Map {
	t.Helper()
	m, err := New(width, height)
	if err != nil {
		t.Fatal(err)
	}
	for terrain, list := range [...]string{Rough: rough, Wall: walls} {
		if list != "" {
			squares, err := ParseSquares(list)
			if err != nil {
				t.Fatal(err)
			}
			m = m.Paint(squares, Terrain(terrain))
		}
	}
	return m
}

func skirmish(t testing.TB) Drawing {
	m := painted(t, 8, 8, "D2:D4", "F6:G7")
	return Drawing{
		Map:   m,
		Sides: []string{"Party", "Foes"},
		Tokens: []Token{
			{At: Square{5, 5}, Name: "Aria", Health: 0.8, Up: true},
			{At: Square{2, 6}, Name: "Borin", Health: 0.2},
			{At: Square{6, 4}, Name: "Goblin 1", Side: 1, Health: 0.5},
			{At: Square{6, 4}, Name: "Goblin 2", Side: 1, Down: true},
			{At: Square{7, 2}, Name: "Goblin 3", Side: 1, Down: true},
			{At: Square{8, 7}, Name: "Orc Chief", Side: 1, Health: -1, Secret: true},
		},
		Path: m.Routes(Square{2, 2}, OneAndAHalf, nil).Path(Square{5, 5}),
	}
}

// battle scatters tokens over a ruin.
func battle(t testing.TB, width, height, tokens, sides int) Drawing {
	m := painted(t, width, height, "H3:H9,H3:N3,N3:N6,N9:N12,H12:N12,C16:F16,R15:S18,V5:V11,AD20:AP21", "B9:E12,P5:S8,J15:M18,U20:Y23")
	s := Drawing{Map: m, Sides: []string{"Party", "Warband", "Wolves", "Town watch"}}
	heroes := []string{"Aria", "Borin", "Élodie", "Wim", "Мирон"}
	mobs := []string{"Goblin", "Wolf", "Guard", "Cultist", "Rat"}
	open := slices.DeleteFunc(slices.Collect(m.squares()), func(a Square) bool { return m.At(a) == Wall })
	for i := range tokens {
		k := Token{At: open[(i*i*7+i*53+len(open)/3)%len(open)], Health: float64(10-i*3%10) / 10, Up: i == 0, Down: i%7 == 6, Secret: i%11 == 10}
		if n := i - len(heroes); n < 0 {
			k.Name = heroes[i]
		} else {
			k.Side = 1 + n%(sides-1)
			k.Name = fmt.Sprint(mobs[(k.Side-1)%len(mobs)], " ", 1+n/(sides-1))
		}
		s.Tokens = append(s.Tokens, k)
	}
	routes := m.Routes(s.Tokens[0].At, OneAndAHalf, nil)
	s.Reach = routes.Within(Squares(5))
	s.Path = routes.Path(s.Reach[len(s.Reach)-1])
	slices.Reverse(s.Path)
	return s
}

func decode(t interface{ Fatal(...any) }, file []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestPicturesOfEverySizeAreSmallFiles(t *testing.T) {
	for name, c := range map[string]struct {
		scene Drawing
		most  int
	}{
		"1x1":   {Drawing{Map: painted(t, 1, 1, "", ""), Tokens: []Token{{At: Square{1, 1}, Name: "勇者", Health: 1}}}, 10},
		"8x8":   {skirmish(t), 50},
		"14x10": {battle(t, 14, 10, 12, 6), 50},
		"20x20": {battle(t, 20, 20, 12, 2), 50},
		"26x26": {battle(t, 26, 26, 30, 4), 80},
		"3x52":  {battle(t, 3, 52, 8, 2), 80},
		"brawl": {battle(t, 18, 6, 30, 14), 80},
		"52x52": {battle(t, 52, 52, 100, 6), 250},
	} {
		file := c.scene.PNG()
		decode(t, file)
		if len(file) > c.most*1000 {
			t.Errorf("%s takes %d bytes, want at most %d KB", name, len(file), c.most)
		}
		if *pictures != "" {
			if err := os.WriteFile(filepath.Join(*pictures, name+".png"), file, 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEveryPartOfASceneShowsOnItsSquare(t *testing.T) {
	plain := func() Drawing {
		return Drawing{Map: painted(t, 8, 8, "", ""), Tokens: []Token{{At: Square{2, 2}, Name: "Aria", Health: 1}}}
	}
	b := board{origin: image.Pt(margin, margin), size: (pictureWidth - 2*margin) / 8}
	before := decode(t, plain().PNG())
	changed := func(after image.Image, a Square) bool {
		for cell, i := b.cell(a), 0; i < b.size*b.size; i++ {
			if x, y := cell.Min.X+i%b.size, cell.Min.Y+i/b.size; before.At(x, y) != after.At(x, y) {
				return true
			}
		}
		return false
	}
	for name, c := range map[string]struct {
		change func(*Drawing)
		at     Square
	}{
		"name":    {func(s *Drawing) { s.Tokens[0].Name = "Borin" }, Square{2, 2}},
		"side":    {func(s *Drawing) { s.Tokens[0].Side = 1 }, Square{2, 2}},
		"scratch": {func(s *Drawing) { s.Tokens[0].Health = 0.999 }, Square{2, 2}},
		"up":      {func(s *Drawing) { s.Tokens[0].Up = true }, Square{2, 2}},
		"down":    {func(s *Drawing) { s.Tokens[0].Down = true }, Square{2, 2}},
		"secret":  {func(s *Drawing) { s.Tokens[0].Secret = true }, Square{2, 2}},
		"beneath": {func(s *Drawing) { s.Tokens = append(s.Tokens, Token{At: Square{2, 2}, Down: true}) }, Square{2, 2}},
		"wall":    {func(s *Drawing) { s.Map = painted(t, 8, 8, "E3", "") }, Square{5, 3}},
		"rough":   {func(s *Drawing) { s.Map = painted(t, 8, 8, "", "E3") }, Square{5, 3}},
		"reach":   {func(s *Drawing) { s.Reach = []Square{{5, 3}} }, Square{5, 3}},
		"area":    {func(s *Drawing) { s.Area = []Square{{5, 3}} }, Square{5, 3}},
		"start":   {func(s *Drawing) { s.Map = s.Map.Paint([]Square{{5, 3}}, Start) }, Square{5, 3}},
		"path":    {func(s *Drawing) { s.Path = []Square{{3, 3}, {2, 2}} }, Square{3, 3}},
	} {
		s := plain()
		c.change(&s)
		if after := decode(t, s.PNG()); !changed(after, c.at) || changed(after, Square{7, 7}) {
			t.Errorf("%s should change %v and leave G7 alone", name, c.at)
		}
	}
}

func TestConcurrentPicturesAreTheSame(t *testing.T) {
	s := battle(t, 11, 9, 9, 3)
	files := make([][]byte, 6)
	var group sync.WaitGroup
	for i := range files {
		group.Go(func() { files[i] = s.PNG() })
	}
	group.Wait()
	if len(slices.CompactFunc(files, bytes.Equal)) != 1 {
		t.Error("one scene gave different pictures")
	}
}

func TestAnySceneCanBeDrawn(t *testing.T) {
	square := rapid.Custom(func(t *rapid.T) Square {
		return Square{rapid.IntRange(0, 6).Draw(t, "col"), rapid.IntRange(0, 6).Draw(t, "row")}
	})
	token := rapid.Custom(func(t *rapid.T) Token {
		return Token{
			At: square.Draw(t, "at"), Name: rapid.String().Draw(t, "name"), Side: rapid.IntRange(-1, 100).Draw(t, "side"),
			Health: rapid.SampledFrom([]float64{-1, 0, 0.3, 1, 7, math.NaN(), math.Inf(1)}).Draw(t, "health"),
			Up:     rapid.Bool().Draw(t, "up"), Down: rapid.Bool().Draw(t, "down"), Secret: rapid.Bool().Draw(t, "secret"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		s := Drawing{
			Map: randomMap(t), Tokens: rapid.SliceOf(token).Draw(t, "tokens"), Sides: rapid.SliceOf(rapid.String()).Draw(t, "sides"),
			Path: rapid.SliceOf(square).Draw(t, "path"), Reach: rapid.SliceOf(square).Draw(t, "reach"), Area: rapid.SliceOf(square).Draw(t, "area"),
		}
		decode(t, s.PNG())
		if text := s.Text(); bytes.ContainsAny([]byte(text), "\x1b\r\x00") {
			t.Fatalf("control characters in %q", text)
		}
	})
}

func BenchmarkPNG(b *testing.B) {
	for _, c := range []struct{ size, tokens int }{{20, 12}, {26, 30}, {52, 100}} {
		b.Run(fmt.Sprintf("%dx%d with %d tokens", c.size, c.size, c.tokens), func(b *testing.B) {
			s := battle(b, c.size, c.size, c.tokens, 3)
			b.ReportAllocs()
			for b.Loop() {
				s.PNG()
			}
			b.ReportMetric(float64(len(s.PNG()))/1000, "KB/picture")
		})
	}
}
