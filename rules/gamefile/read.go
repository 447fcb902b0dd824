package gamefile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"riposte/rules/textfile"
)

// MaxSize is the largest file that Read takes, in bytes.
const MaxSize = 1 << 20

// Read returns a file's top Map, or Faults. The file's name is only for messages.
func Read(file string, data []byte) (*Node, error) {
	if len(data) > MaxSize {
		return nil, Faults{{file, 0, fmt.Sprintf("That file is too large: a game may have %d MiB.", MaxSize>>20)}}
	}
	text, _, ok := textfile.Decode(data)
	if !ok {
		return nil, Faults{{file, 0, "That file is not plain text. Save it from a text editor such as Notepad, as UTF-8."}}
	}
	lines := tidy(text)
	faults := controlCharacters(file, lines)
	if faults != nil {
		return nil, faults
	}
	root, faults := parseWithTabs(file, lines)
	if faults != nil {
		return nil, faults
	}
	return root, nil
}

// A source is a file's lines as the YAML library is given them.
type source []string

// line returns the line of that number, or "".
func (s source) line(number int) string {
	if number < 1 || number > len(s) {
		return ""
	}
	return s[number-1]
}

func parse(file string, lines source) (*Node, Faults) {
	documents, err := load(strings.Join(lines, "\n"))
	if err != nil {
		line, text := explain(err, lines)
		return nil, Faults{{file, min(line, len(lines)), text}}
	}
	switch {
	case len(documents) == 0:
		return nil, Faults{{file, 0, "That file is empty. A game begins with a line such as “name: My Game”."}}
	case len(documents) > 1:
		return nil, Faults{{file, documents[1].Line, "A line of --- starts a second game, and a file holds one. Take the line out."}}
	}
	top := documents[0].Content[0]
	if top.Kind != yaml.MappingNode {
		return nil, Faults{{file, top.Line, "A game is made of lines such as “name: My Game”: a word, a colon, a space and a value."}}
	}
	b := builder{file: file, lines: lines}
	root := b.build(top, 1)
	return root, b.faults
}

// load returns the first two documents that have anything in them.
func load(text string) (documents []*yaml.Node, _ error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for len(documents) < 2 {
		document := new(yaml.Node)
		err := decoder.Decode(document)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isEmpty(document.Content[0]) {
			documents = append(documents, document)
		}
	}
	return documents, nil
}
