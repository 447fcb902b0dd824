package grid

import (
	"image"
	"slices"
	"strconv"
	"strings"
)

// A badge stands on a token for a condition or an effect, and the legend spells it out.
type badge struct{ letters, name string }

// badges gives each mark its initial, or else that and a later letter, or else a number.
func badges(pieces []piece) (all []badge) {
	for _, p := range pieces {
		for _, name := range p.Marks {
			if !slices.ContainsFunc(all, func(b badge) bool { return b.name == name }) {
				all = append(all, badge{freeLetters(name, all), name})
			}
		}
	}
	return all
}

func freeLetters(name string, taken []badge) string {
	runes := []rune(strings.ReplaceAll(legible(name), " ", ""))
	for i, r := range runes {
		letters := strings.ToUpper(string(runes[0]))
		if i > 0 {
			letters += string(r)
		}
		if !slices.ContainsFunc(taken, func(b badge) bool { return b.letters == letters }) {
			return letters
		}
	}
	return strconv.Itoa(len(taken) + 1)
}

// marks run down a token's left edge. Where they are too many, the last is a plus.
func (b board) marks(pieces []piece) {
	known, radius := badges(pieces), max(float64(b.size)*0.16, 8)
	for _, p := range pieces {
		if p.hidden {
			continue
		}
		room := b.room(p)
		most := max(int(float64(room.Dy())*0.8/(2*radius)), 2)
		for i, name := range p.Marks[:min(len(p.Marks), most)] {
			letters := known[slices.IndexFunc(known, func(b badge) bool { return b.name == name })].letters
			if i == most-1 && len(p.Marks) > most {
				letters = "+"
			}
			b.badge(letters, point{float64(room.Min.X) + radius*0.45, float64(room.Min.Y) + radius*(0.6+1.9*float64(i))}, radius)
		}
	}
}

func (c *canvas) badge(letters string, at point, radius float64) {
	c.polygon(circle, at, radius, black)
	c.polygon(circle, at, radius-1.2, markPlate)
	c.writeCentered(letters, at, fitted(letters, int(radius*1.6), radius*1.7), black)
}

func marksKey(pieces []piece) (entries []entry) {
	const most = 24 // the tracker has them all
	for _, b := range badges(pieces) {
		entries = append(entries, entry{text: legible(oneLine(b.name)), icon: func(c *canvas, box image.Rectangle) {
			c.badge(b.letters, center(box), float64(box.Dx())*0.6)
		}})
	}
	return entries[:min(len(entries), most)]
}

// room is the squares that a piece takes, as far as they are on the map.
func (b board) room(p piece) image.Rectangle {
	more := max(min(p.Size-1, b.m.Width-p.At.Col, b.m.Height-p.At.Row), 0)
	return b.cell(p.At).Union(b.cell(Square{p.At.Col + more, p.At.Row + more}))
}
