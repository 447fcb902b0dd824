package grid

import (
	"image"
	"slices"
	"strconv"
	"strings"
)

// An entry is one item of the legend: an icon or a label, then what it stands for.
type entry struct {
	icon        func(c *canvas, box image.Rectangle)
	label, text string
	at          image.Point
}

// A legend flows entries into lines, like words.
type legend struct {
	entries []entry
	width   int
	size    int // of the type, and the unit of all spacing
	pen     image.Point
}

func (s Drawing) legend(pieces []piece, width int) *legend {
	l := &legend{width: width, size: min(width/35, 36)}
	const mostParagraphs = 8 // a free-for-all's sides run on instead
	var entries []entry
	teams := s.teams(pieces)
	for _, t := range teams {
		entries = append(append(entries, t.heading()), roster(t.pieces)...)
		if len(teams) <= mostParagraphs {
			l.paragraph(entries)
			entries = nil
		}
	}
	l.paragraph(entries)
	l.paragraph(marksKey(pieces))
	l.paragraph(append(s.roundKey(), s.key(pieces)...))
	return l
}

func (t team) heading() entry {
	return entry{label: legible(t.name), icon: func(c *canvas, box image.Rectangle) {
		outline, radius := sideShape(t.side).outline, float64(box.Dx())/2
		c.polygon(outline, center(box), radius, white)
		c.polygon(outline, center(box), radius-2, sideInk(t.side))
	}}
}

// roster explains the labels. A numbered run shares one entry, "G1–8 Goblin".
// A piece that is hard to find by its label is given its square.
func roster(pieces []piece) []entry {
	var entries []entry
	for len(pieces) > 0 {
		first, n := pieces[0], 1
		for n < len(pieces) && pieces[n].follows(pieces[n-1]) && !pieces[n].covered && !first.covered {
			n++
		}
		e := entry{label: first.label, text: legible(first.Name)}
		if stem, _ := splitNumber(first.Name); n > 1 {
			_, last := splitNumber(pieces[n-1].label)
			e.label, e.text = e.label+"–"+last, legible(stem)
		} else if len(plainWords(first.Name)) == 0 {
			e.text = "at " + first.At.String()
		} else if first.covered {
			e.text += " (at " + first.At.String() + ")"
		}
		entries, pieces = append(entries, e), pieces[n:]
	}
	return entries
}

// follows reports whether p is the next of a numbered group, in both name and label.
func (p piece) follows(previous piece) bool {
	next := func(a, b string) bool {
		_, number := splitNumber(a)
		n, err := strconv.Atoi(number)
		return err == nil && b == strings.TrimSuffix(a, number)+strconv.Itoa(n+1)
	}
	return next(previous.Name, p.Name) && next(previous.label, p.label)
}

// key explains the marks that the scene uses.
func (s Drawing) key(pieces []piece) []entry {
	var entries []entry
	add := func(used bool, text string, icon func(*canvas, image.Rectangle)) {
		if used {
			entries = append(entries, entry{icon: icon, text: text})
		}
	}
	some := func(is func(piece) bool) bool { return slices.ContainsFunc(pieces, is) }
	sample := func(t Token) func(*canvas, image.Rectangle) {
		return func(c *canvas, box image.Rectangle) {
			c.fill(box.Inset(-1), ground)
			c.token(piece{Token: t}, box)
		}
	}
	shaded := func(edge, inside ink) func(*canvas, image.Rectangle) {
		return func(c *canvas, box image.Rectangle) {
			c.fill(box, edge)
			c.fill(box.Inset(3), inside)
		}
	}
	add(some(func(p piece) bool { return p.Up }), "up", func(c *canvas, box image.Rectangle) { c.fill(box, gold) })
	add(some(func(p piece) bool { return p.Down }), "down", sample(Token{Down: true}))
	add(some(func(p piece) bool { return p.Secret }), "secret", sample(Token{Secret: true, Health: -1}))
	add(s.move() != nil, "last move", func(c *canvas, box image.Rectangle) {
		half := point{float64(box.Dx()) / 2, 0}
		c.arrow([]point{center(box).plus(half, -0.7), center(box).plus(half, 1.2)}, float64(box.Dx()))
	})
	add(len(s.Reach) > 0, "in reach", shaded(reachEdge, reachGround))
	add(len(s.Area) > 0, "area", shaded(areaEdge, areaGround))
	var zones []string
	for _, z := range s.Zones {
		name := legible(oneLine(z.Name))
		add(!slices.Contains(zones, name), name, func(c *canvas, box image.Rectangle) {
			shaded(areaEdge, ground)(c, box)
			c.polygon(circle, center(box), float64(box.Dx())/7, areaEdge)
		})
		zones = append(zones, name)
	}
	add(s.Map.has(Start), "start", func(c *canvas, box image.Rectangle) { c.start(box, startGround) })
	add(s.Map.has(Rough), "rough", func(c *canvas, box image.Rectangle) { c.rubble(box, roughGround) })
	add(s.Map.has(Wall), "wall", (*canvas).wall)
	return entries
}

func (l *legend) paragraph(entries []entry) {
	if len(entries) == 0 {
		return
	}
	left := l.size * 2 / 3
	l.pen.X = left
	for _, e := range entries {
		_, _, width := l.measure(e)
		if l.pen.X > left && l.pen.X+width > l.width-left {
			l.pen = image.Pt(left, l.pen.Y+l.leading())
			if e.icon == nil {
				l.pen.X += l.leading()
			}
		}
		e.at = l.pen
		l.entries = append(l.entries, e)
		l.pen.X += width + l.size*2/3
	}
	l.pen.Y += l.leading() + l.size/6
}

// measure returns where an entry's label and text begin, and where it ends.
func (l *legend) measure(e entry) (label, text, end int) {
	if e.icon != nil {
		label = l.leading()
	}
	text = label + textWidth(e.label, l.size)
	if e.label != "" && e.text != "" {
		text += l.size / 4
	}
	return label, text, text + textWidth(e.text, l.size)
}

func (l *legend) leading() int { return l.size * 11 / 8 }

func (l *legend) height() int {
	if len(l.entries) == 0 {
		return 0
	}
	return l.pen.Y + l.size
}

func (l *legend) draw(c *canvas, top int) {
	c.fill(image.Rect(0, top, l.width, top+l.height()), black)
	for _, e := range l.entries {
		box := image.Rect(0, 0, l.size, l.size).Add(e.at).Add(image.Pt(0, top+l.size*3/4))
		if e.icon != nil {
			e.icon(c, box)
		}
		label, text, _ := l.measure(e)
		c.write(e.label, point{float64(box.Min.X + label), center(box).y}, l.size, white)
		c.write(e.text, point{float64(box.Min.X + text), center(box).y}, l.size, legendText)
	}
}
