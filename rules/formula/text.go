package formula

import (
	"errors"
	"fmt"
	"strings"
)

// ParseText reads a text with formulas in braces, such as "{me} regains {healing}." Doubled braces stand for themselves.
func ParseText(text string, known Known) (*Node, error) { return parseText(text, known, 0) }

func parseText(text string, known Known, depth int) (*Node, error) {
	template := &Node{Kind: Template, Source: text}
	if len(text) > MaxLength {
		return template, fmt.Errorf("a text has at most %d characters", MaxLength)
	}
	for text != "" {
		plain, rest, opened := strings.Cut(text, "{")
		if strings.HasPrefix(rest, "{") {
			plain, rest, opened = plain+"{", rest[1:], false
		}
		if plain != "" {
			template.Args = append(template.Args, &Node{Kind: Literal, Text: strings.ReplaceAll(plain, "}}", "}")})
		}
		text = rest
		if !opened {
			continue
		}
		length := closingBrace(rest)
		if length < 0 {
			return template, errors.New("{ has no } to close it")
		}
		inner, err := parse(rest[:length], known, depth)
		if err != nil {
			return template, err
		}
		template.Args, text = append(template.Args, inner), rest[length+1:]
	}
	return template, nil
}

// closingBrace finds the brace that closes one just opened, or gives -1.
func closingBrace(text string) int {
	depth := 1
	for i, r := range text {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return -1
}
