package gamefile

import (
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// The limits hold once aliases are expanded, so they bound the work of whatever walks the tree.
const (
	maxDepth = 40
	maxNodes = 200_000
	maxText  = 4 * MaxSize
)

var (
	tooDeep  = fmt.Sprintf("This is nested more than the limit of %d levels deep.", maxDepth)
	tooLarge = fmt.Sprintf("The game is too large by here, counting all that each *name repeats. The limits are %d,000 values and %d MiB of text.", maxNodes/1000, maxText>>20)

	commentAsValue = regexp.MustCompile(`^[^#]*[:-] +#[^\s#]`)
	colonInKey     = regexp.MustCompile(`^\pL[\pL ]*:\S`)
)

// A builder makes Nodes of the library's.
type builder struct {
	file        string
	lines       source
	faults      Faults
	nodes, text int
	aliasLine   int  // of the outermost alias that is being expanded
	stopped     bool // by a limit
	lastLine    int  // searched for a comment, so that a long one is searched once
}

func (b *builder) fault(line int, text string) {
	if !b.stopped {
		b.faults = append(b.faults, Fault{b.file, line, text})
	}
}

func (b *builder) stop(line int, text string) {
	b.fault(max(line, b.aliasLine), text)
	b.stopped = true
}

func (b *builder) build(y *yaml.Node, depth int) *Node {
	if y.Kind == yaml.AliasNode {
		outer := b.aliasLine
		b.aliasLine = max(outer, y.Line)
		n := b.build(y.Alias, depth)
		b.aliasLine = outer
		return n
	}
	n := &Node{File: b.file, Line: y.Line}
	b.nodes++
	b.text += len(y.Value)
	if depth > maxDepth {
		b.stop(y.Line, tooDeep)
	} else if b.nodes > maxNodes || b.text > maxText {
		b.stop(y.Line, tooLarge)
	}
	if b.stopped {
		return n
	}
	b.checkLostText(y)
	switch {
	case y.Kind == yaml.MappingNode:
		n.Kind, n.Pairs = Map, b.pairs(y, depth)
	case y.Kind == yaml.SequenceNode:
		n.Kind = List
		for _, item := range y.Content {
			n.Items = append(n.Items, b.build(item, depth+1))
		}
	case !isEmpty(y):
		n.Kind, n.Text = Scalar, y.Value
	}
	return n
}

func isEmpty(y *yaml.Node) bool { return y.Kind == yaml.ScalarNode && y.ShortTag() == "!!null" }

// checkLostText refuses good YAML that drops what a GM meant as a value, such as !prone, >5 or #ff0000.
func (b *builder) checkLostText(y *yaml.Node) {
	switch {
	case y.Style&yaml.TaggedStyle != 0 || y.Tag == "!":
		b.fault(y.Line, needsQuotes("!"))
	case y.Style&yaml.FoldedStyle != 0 && y.Value == "":
		b.fault(y.Line, needsQuotes(">"))
	case y.Style&yaml.LiteralStyle != 0 && y.Value == "":
		b.fault(y.Line, needsQuotes("|"))
	case isEmpty(y) && y.Value == "" && y.Line > b.lastLine:
		b.lastLine = y.Line
		if commentAsValue.MatchString(b.lines.line(y.Line)) {
			b.fault(y.Line, "A # starts a comment, so this has no value. If it is the value, put it in \"quotes\".")
		}
	}
}

// pairs gives a map's own pairs, and in place of each merge key the pairs that it brings and the map lacks.
func (b *builder) pairs(y *yaml.Node, depth int) []Pair {
	var pairs []Pair
	own := map[string]*Node{}
	for i := 0; i+1 < len(y.Content) && !b.stopped; i += 2 {
		key, value := y.Content[i], b.build(y.Content[i+1], depth+1)
		if key.ShortTag() == "!!merge" {
			pairs = append(pairs, b.merged(key.Line, value)...)
			continue
		}
		pair := Pair{b.key(key, value, depth+1), value}
		name := foldCase(pair.Key.Text)
		if first := own[name]; first == nil {
			own[name] = pair.Key
		} else if name != "" {
			b.fault(key.Line, fmt.Sprintf("%s is given twice, here and on line %d. Keep one, or use a list to give several.", excerpt(pair.Key.Text), first.Line))
		}
		pairs = append(pairs, pair)
	}
	kept := pairs[:0]
	for _, pair := range pairs {
		name := foldCase(pair.Key.Text)
		if own[name] == nil {
			own[name] = pair.Key
		}
		if own[name] == pair.Key {
			kept = append(kept, pair)
		}
	}
	return kept
}

func foldCase(key string) string { return strings.ToLower(strings.ToUpper(key)) }

func (b *builder) key(y *yaml.Node, value *Node, depth int) *Node {
	key := b.build(y, depth)
	if key.Kind == Empty {
		key.Kind, key.Text = Scalar, y.Value // null is a fair name
	}
	switch {
	case key.Kind != Scalar:
		b.fault(y.Line, "Text that starts with { or [ needs \"quotes\" round all of it.")
	case key.Text == "":
		b.fault(y.Line, "A name must come before the colon.")
	case y.Style == 0 && value.Kind == Empty && colonInKey.MatchString(key.Text):
		b.fault(y.Line, needsSpace(key.Text))
	}
	return key
}

func (b *builder) merged(line int, value *Node) (pairs []Pair) {
	maps := []*Node{value}
	if value.Kind == List {
		maps = value.Items
	}
	for _, m := range maps {
		if m.Kind != Map {
			b.fault(line, "<< copies the lines under an earlier &name, as in “<<: *name”.")
		}
		pairs = append(pairs, m.Pairs...)
	}
	return pairs
}
