// Package gamefile reads a game's YAML into a tree that remembers its lines.
package gamefile

import "strings"

// A Kind is the shape of a Node.
type Kind int

// The kinds of node. Empty is a value that is left out, ~ or null.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// A Node is one value in a file. What an alias or a merge key repeats has the line where it was written out.
type Node struct {
	Kind  Kind
	Text  string  // of a Scalar, as written: 1.0, yes and 0x10 are not converted
	Items []*Node // of a List
	Pairs []Pair  // of a Map, in the file's order
	File  string
	Line  int
}

// A Pair is one entry of a Map. Its Key is a Scalar, and no other of the map's differs from it only in case.
type Pair struct{ Key, Value *Node }

// Get returns the value of a key in any case, or nil if n is nil or has no such key.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for _, pair := range n.Pairs {
		if strings.EqualFold(pair.Key.Text, key) {
			return pair.Value
		}
	}
	return nil
}
