package names

import "strings"

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n\n")

// TidyProse is Tidy for narration. It keeps line breaks, with at most one blank line between paragraphs.
func TidyProse(text string) string {
	if text == "" {
		return ""
	}
	var lines []string
	for line := range strings.Lines(lineBreaks.Replace(text)) {
		line = Tidy(line)
		if line != "" || len(lines) > 0 && lines[len(lines)-1] != "" {
			lines = append(lines, line)
		}
	}
	return strings.TrimSuffix(strings.Join(lines, "\n"), "\n")
}
