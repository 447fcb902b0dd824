package gamefile

import (
	"cmp"
	"slices"
	"strings"
)

// tabWidths are how editors show a tab. YAML has no tabs in indentation, so a file that does is read at each width.
var tabWidths = []int{2, 4, 8}

// parseWithTabs is parse for lines that may be indented with tabs. All the widths that make sense must agree.
func parseWithTabs(file string, lines source) (root *Node, faults Faults) {
	if !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(indentation(line), "\t") }) {
		return parse(file, lines)
	}
	for _, width := range tabWidths {
		reading, found := parse(file, expandTabs(lines, width))
		switch {
		case found != nil:
			// The width that gets furthest is the likeliest to be the writer's.
			if faults == nil || found[0].Line > faults[0].Line {
				faults = found
			}
		case root == nil:
			root = reading
		default:
			if line := firstDifference(root, reading); line > 0 {
				return nil, Faults{{file, line, "What this belongs under depends on how wide a tab is. Indent with spaces in place of tabs."}}
			}
		}
	}
	if root == nil {
		return nil, faults
	}
	return root, nil
}

// indentation includes the dashes of lists.
func indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t-"))] }

func expandTabs(lines source, width int) source {
	expanded := make(source, len(lines))
	for i, line := range lines {
		indent := indentation(line)
		var spaced []byte
		for _, c := range []byte(indent) {
			if c == '\t' {
				spaced = append(spaced, strings.Repeat(" ", width-len(spaced)%width)...)
			} else {
				spaced = append(spaced, c)
			}
		}
		expanded[i] = string(spaced) + line[len(indent):]
	}
	return expanded
}

// firstDifference returns the line at which two readings of a file part, or 0. The spaces in a text may differ.
func firstDifference(a, b *Node) int {
	if a.Kind != b.Kind || !slices.Equal(strings.Fields(a.Text), strings.Fields(b.Text)) {
		return max(a.Line, b.Line)
	}
	short, long := a.children(), b.children()
	if len(short) > len(long) {
		short, long = long, short
	}
	line := 0
	for i := range short {
		line = cmp.Or(line, firstDifference(short[i], long[i]))
	}
	if len(long) > len(short) {
		return cmp.Or(line, long[len(short)].Line)
	}
	return line
}

func (n *Node) children() []*Node {
	children := slices.Clone(n.Items)
	for _, pair := range n.Pairs {
		children = append(children, pair.Key, pair.Value)
	}
	return children
}
