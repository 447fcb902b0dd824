package forecast

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"sync"

	"github.com/gosimple/unidecode"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"riposte/rules/state"
)

// The chart is about twice a phone's width, so its text shows at half this size. Discord shrinks a tall picture further.
const (
	chartWidth = 720
	textSize   = 30
	rowHeight  = 46
	barHeight  = 30
	padding    = 24
	labelWidth = 250
	barWidth   = 300
	maxBars    = 13
)

var (
	paper = color.RGBA{0x23, 0x26, 0x2d, 0xff}
	track = color.RGBA{0x36, 0x3a, 0x45, 0xff}
	faint = color.RGBA{0x9b, 0xa3, 0xb1, 0xff}

	sideColors = []color.RGBA{{0x4c, 0x9a, 0xff, 0xff}, {0xf0, 0x62, 0x5a, 0xff}, {0x4c, 0xc4, 0x7a, 0xff},
		{0xb5, 0x83, 0xf0, 0xff}, {0xf0, 0xb2, 0x32, 0xff}, {0x3c, 0xc5, 0xd4, 0xff}}
)

// A row is a bar, or a heading if it has no color.
type row struct {
	label  string
	chance float64
	color  color.Color
}

func (f *Forecast) rows() []row {
	wins := f.likeliestWins()
	colorOf := func(side state.Side) color.Color {
		if i := slices.IndexFunc(wins, func(win Win) bool { return win.Side == side }); i >= 0 && i < len(sideColors) {
			return sideColors[i]
		}
		return faint
	}
	rows := []row{{label: "Chance to win"}}
	for _, win := range wins[:min(len(wins), len(sideColors))] {
		rows = append(rows, row{string(win.Side), win.Chance, colorOf(win.Side)})
	}
	for _, other := range []row{{"nobody", f.Draws, faint}, {"undecided", f.Undecided, faint}} {
		if other.chance > 0 {
			rows = append(rows, other)
		}
	}
	falls, heading := f.likeliestFalls(), "Chance to fall"
	if room := maxBars - len(rows); len(falls) > room {
		falls, heading = falls[:room], fmt.Sprintf("Chance to fall (%d of %d)", room, len(falls))
	}
	rows = append(rows, row{label: heading})
	for _, fall := range falls {
		rows = append(rows, row{fall.Who.Name, fall.Chance, colorOf(fall.Who.Side)})
	}
	return rows
}

func (r row) figure() string {
	return strings.NewReplacer("under ", "<", "over ", ">").Replace(percent(r.chance))
}

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// Chart draws each side's chance to win, and each combatant's to fall, as a PNG.
func (f *Forecast) Chart() ([]byte, error) {
	parsed, err := typeface()
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: textSize, DPI: 72})
	if err != nil {
		return nil, err
	}
	rows := f.rows()
	picture := image.NewRGBA(image.Rect(0, 0, chartWidth, len(rows)*rowHeight+3*padding))
	fill := func(r image.Rectangle, with color.Color) {
		draw.Draw(picture, r, image.NewUniform(with), image.Point{}, draw.Src)
	}
	write := func(text string, x, top int, with color.Color) {
		pen := font.Drawer{Dst: picture, Src: image.NewUniform(with), Face: face, Dot: fixed.P(x, top+(rowHeight+textSize*7/10)/2)}
		pen.DrawString(text)
	}
	fill(picture.Rect, paper)
	top := 0
	for _, r := range rows {
		if r.color == nil {
			top += padding
			write(r.label, padding, top, faint)
		} else {
			bar := image.Rect(0, 0, barWidth, barHeight).Add(image.Pt(padding+labelWidth+padding/2, top+(rowHeight-barHeight)/2))
			fill(bar, track)
			bar.Max.X = bar.Min.X + int(r.chance*barWidth+0.5)
			fill(bar, r.color)
			write(fitted(face, r.label), padding, top, color.White)
			write(r.figure(), chartWidth-padding-font.MeasureString(face, r.figure()).Ceil(), top, color.White)
		}
		top += rowHeight
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

// fitted spells a name in letters that the font has, and cuts it in the middle, as its end may be its number.
func fitted(face font.Face, name string) string {
	var spelled strings.Builder
	for _, r := range name {
		if _, drawable := face.GlyphAdvance(r); drawable {
			spelled.WriteRune(r)
		} else {
			spelled.WriteString(unidecode.Unidecode(string(r)))
		}
	}
	const tail = 3
	text := strings.TrimSpace(spelled.String())
	for letters, head := []rune(text), len([]rune(text))-tail-1; head > 0 && font.MeasureString(face, text).Ceil() > labelWidth; head-- {
		text = string(letters[:head]) + "…" + string(letters[len(letters)-tail:])
	}
	return text
}

// ChartText is the chart for a terminal.
func (f *Forecast) ChartText() string {
	const length = 20
	var b strings.Builder
	for _, r := range f.rows() {
		if filled := int(r.chance*length + 0.5); r.color != nil {
			fmt.Fprintf(&b, "  %s%s %4s  ", strings.Repeat("█", filled), strings.Repeat("░", length-filled), r.figure())
		}
		b.WriteString(r.label + "\n")
	}
	return b.String()
}
