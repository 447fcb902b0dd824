package sheetfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"riposte/rules/markdown"
	"riposte/rules/names"
	"riposte/rules/sheet"
)

const speedField sheet.Stat = "speed"

var (
	gait = regexp.MustCompile(`(?i)\b(walk|fly|swim|climb|burrow)(?:m?ing)?(?: speed)?\b:?`)
	// oneSpeed runs to a comma, a semicolon or a slash that is not in brackets.
	oneSpeed = regexp.MustCompile(`(?:\([^()]*\)|[^,;/\n])+`)
)

// listsSpeeds reports whether a cell names a way of moving. One that does so only in a remark is a single figure.
func listsSpeeds(col column, cell string) bool {
	return col.role == sheetField && col.field.Name == speedField && gait.MatchString(cell) && !isFigure(cell)
}

func isFigure(text string) bool {
	m := remarked.FindStringSubmatch(names.Tidy(text))
	return m != nil && !gait.MatchString(m[2])
}

// appendSpeeds reads a stat block's list, such as "30 ft., fly 60 ft. (hover)". A speed that the game lacks is passed over with a note.
func (b *batch) appendSpeeds(pairs []sheet.Pair, who string, col column, cell string) (_ []sheet.Pair, err error) {
	for _, part := range oneSpeed.FindAllString(cell, -1) {
		part = names.Tidy(part)
		way, figure := "walk", part
		if m := gait.FindStringSubmatch(part); m != nil && !isFigure(part) {
			way, figure = strings.ToLower(m[1]), strings.Replace(part, m[0], "", 1)
		}
		field := col.field
		if i := slices.IndexFunc(b.sys.Fields, func(f sheet.Field) bool { return string(f.Name) == way }); i >= 0 {
			field = &b.sys.Fields[i]
		} else if way != "walk" {
			b.notes = append(b.notes, fmt.Sprintf("%s: %s has no such speed as %s, so it was passed over.", who, b.sys.Name, markdown.Quote(part)))
			continue
		}
		pairs, err = b.appendCell(pairs, column{role: sheetField, field: field}, figure)
		if err != nil {
			return nil, err
		}
	}
	return pairs, nil
}
