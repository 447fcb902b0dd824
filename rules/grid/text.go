package grid

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"riposte/rules/lists"
)

// Text draws the scene in plain monospace text, with a legend.
func (s Drawing) Text() string {
	pieces := s.pieces()
	var b strings.Builder
	s.writeBoard(&b, pieces)
	s.writeKey(&b, pieces)
	for _, t := range s.teams(pieces) {
		fmt.Fprintf(&b, "\n%s\n", t.name)
		for _, p := range t.pieces {
			b.WriteString(p.line() + "\n")
		}
	}
	return b.String()
}

func (s Drawing) writeBoard(b *strings.Builder, pieces []piece) {
	width, marks := 3, map[Square]string{}
	for _, a := range s.Reach {
		marks[a] = " +"
	}
	walked := s.move()
	for _, w := range s.Walks {
		walked = append(walked, w.Path...)
	}
	for _, a := range walked {
		marks[a] = " *"
	}
	for _, a := range s.Area {
		marks[a] = " !"
	}
	for a := range s.Map.squares() {
		if t := s.Map.At(a); t == Rough || t == Start {
			marks[a] = " " + strings.TrimSpace(marks[a]) + string(terrainMarks[t])
		}
	}
	for a, letter := range s.zoneLetters() {
		if mark := marks[a]; mark != "" {
			marks[a] = letter + mark[1:]
		} else if s.Map.At(a) != Wall {
			marks[a] = " " + letter
		}
	}
	for _, p := range pieces {
		if p.covered {
			continue
		}
		size := max(p.Size, 1)
		for i := range size * size {
			marks[Square{p.At.Col + i%size, p.At.Row + i/size}] = " " + p.label
		}
		marks[p.At] = p.marker() + p.label
		width = max(width, utf8.RuneCountInString(marks[p.At]))
	}
	for row := range s.Map.Height + 1 {
		line := fmt.Sprintf("%2.d ", row) // row 0 holds the letters, and prints no number
		for col := 1; col <= s.Map.Width; col++ {
			a := Square{col, row}
			mark, marked := marks[a]
			switch {
			case row == 0:
				mark = " " + columnName(col)
			case marked:
			case s.Map.At(a) == Wall:
				mark = strings.Repeat("#", width)
			default:
				mark = " ."
			}
			line += fmt.Sprintf("%-*s", width, mark)
		}
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

// zoneLetter leaves out x, which marks the fallen.
func zoneLetter(i int) string {
	const letters = "abcdefghijklmnopqrstuvwyz"
	return letters[i%len(letters):][:1]
}

// zoneLetters gives each square that an area covers the letter of the latest.
func (s Drawing) zoneLetters() map[Square]string {
	letters := map[Square]string{}
	for i, zone := range s.Zones {
		for a := range s.Map.region(zone.Squares) {
			letters[a] = zoneLetter(i)
		}
	}
	return letters
}

func (s Drawing) writeKey(b *strings.Builder, pieces []piece) {
	var key []string
	add := func(used bool, meaning string) {
		if used {
			key = append(key, meaning)
		}
	}
	add(s.Map.has(Wall), "# wall")
	add(s.Map.has(Rough), "~ rough")
	add(s.Map.has(Start), "S start")
	add(s.move() != nil, "* last move")
	add(len(s.Walks) > 0, "* walked")
	add(len(s.Reach) > 0, "+ in reach")
	add(len(s.Area) > 0, "! area")
	for i, zone := range s.Zones {
		key = append(key, zoneLetter(i)+" "+oneLine(zone.Name))
	}
	for _, meaning := range []string{"> up", "x down", "? secret"} {
		add(slices.ContainsFunc(pieces, func(p piece) bool { return p.marker() == meaning[:1] }), meaning)
	}
	if len(key) > 0 {
		fmt.Fprintf(b, "\n%s\n", strings.Join(key, "   "))
	}
}

func (p piece) marker() string {
	switch {
	case p.Down:
		return "x"
	case p.Up:
		return ">"
	case p.Secret:
		return "?"
	case p.inArea:
		return "!"
	}
	return " "
}

// line puts the name after the columns, where its width cannot upset them.
func (p piece) line() string {
	const length = 8
	var bar string
	if p.showsHealth() {
		bar = strings.Repeat("█", p.filled(length)) + strings.Repeat("░", length-p.filled(length))
	} else if p.Down {
		bar = "down"
	}
	line := fmt.Sprintf(" %s%-4s %-4v %-*s  %s", p.marker(), p.label, p.At, length, bar, p.Name)
	if p.Secret {
		line += " (secret)"
	}
	if len(p.Marks) > 0 {
		line += " · " + strings.Join(lists.Each(p.Marks, oneLine), ", ")
	}
	return line
}
