package markdown

import "strings"

const (
	// MaxEmbedded is how many characters of titles and descriptions one message's embeds may have.
	// Discord takes 6,000, with footers and authors.
	MaxEmbedded = 5800
	maxEmbeds   = 10
)

// A Block is whole lines that belong together.
type Block struct {
	text string
	size Size
}

// NewBlock measures some lines.
func NewBlock(text string) Block {
	text = strings.TrimRight(text, "\n") + "\n"
	return Block{text, Measure(text)}
}

// Pack lays blocks out in order, as the descriptions of each message's embeds. The first message also holds a title.
// A block is split between embeds only if no embed could hold it, and between messages only if no message could.
func Pack(title string, blocks []Block) [][]string {
	p := packer{messages: [][]string{nil}, used: Measure(title).Characters}
	for _, b := range blocks {
		if p.used+b.size.Characters > MaxEmbedded && b.size.Characters <= MaxEmbedded {
			p.endMessage()
		}
		if b.size.Within(MaxDescription) {
			p.add(b)
			continue
		}
		for line := range strings.Lines(b.text) {
			p.addLine(line)
		}
	}
	p.endEmbed()
	if len(p.messages) > 1 && p.messages[len(p.messages)-1] == nil { // it ended in blank lines
		return p.messages[:len(p.messages)-1]
	}
	return p.messages
}

type packer struct {
	messages [][]string
	used     int // characters in the last message
	embed    strings.Builder
	size     Size
}

// addLine breaks a line that no embed could hold, at a space if it has one.
func (p *packer) addLine(line string) {
	for !Drawn(line, MaxDescription) {
		head := Clip(strings.TrimSuffix(line, "\n"), MaxDescription-1, "")
		if i := strings.LastIndexByte(head, ' '); i > len(head)/2 {
			head = head[:i+1]
		}
		p.add(NewBlock(head))
		line = line[len(head):]
	}
	p.add(NewBlock(line))
}

func (p *packer) add(b Block) {
	if !p.size.Plus(b.size).Within(MaxDescription) {
		p.endEmbed()
	}
	if p.used+b.size.Characters > MaxEmbedded || len(p.messages[len(p.messages)-1]) == maxEmbeds {
		p.endMessage()
	}
	p.embed.WriteString(b.text)
	p.size, p.used = p.size.Plus(b.size), p.used+b.size.Characters
}

func (p *packer) endEmbed() {
	if text, last := strings.Trim(p.embed.String(), "\n"), len(p.messages)-1; strings.TrimSpace(text) != "" {
		p.messages[last] = append(p.messages[last], text)
	}
	p.embed, p.size = strings.Builder{}, Size{}
}

func (p *packer) endMessage() {
	p.endEmbed()
	if p.messages[len(p.messages)-1] != nil {
		p.messages, p.used = append(p.messages, nil), 0
	}
}
