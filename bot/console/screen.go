package console

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/term"
	"golang.org/x/text/width"

	"riposte/commands/msg"
	"riposte/rules/markdown"
	"riposte/rules/state"
)

// A screen shows messages as text.
type screen struct {
	out      io.Writer
	terminal *os.File // where out leads, if that is one
	color    bool
	members  roster
	now      func() time.Time
}

func newScreen(out io.Writer, members roster, now func() time.Time) *screen {
	s := &screen{out: out, members: members, now: now}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		s.terminal, s.color = file, os.Getenv("NO_COLOR") == ""
	}
	return s
}

// size is 0 by 0 where lines may be of any length.
func (s *screen) size() (columns, rows int) {
	if s.terminal != nil {
		columns, rows, _ = term.GetSize(int(s.terminal.Fd()))
	}
	return columns, rows
}

// print writes styled lines after a margin, wrapped to the terminal.
func (s *screen) print(margin string, lines ...string) {
	var b strings.Builder
	columns, _ := s.size()
	for _, line := range lines {
		for _, part := range wrap(line, columns-visibleWidth(margin)) {
			b.WriteString(strings.TrimRight(margin+part, " ") + "\n")
		}
	}
	_, _ = io.WriteString(s.out, b.String()) // there is nowhere else to say that it failed
}

// say shows the table's own words, which are Markdown.
func (s *screen) say(text string) { s.print("", s.markdown(text)...) }

// gap ends an answer.
func (s *screen) gap() { s.print("", "") }

// message shows a message, marked with its only viewer if it has one.
func (s *screen) message(m *msg.Message, viewer state.UserID) {
	if viewer != "" {
		s.print("", s.paint("(only "+s.members.name(viewer)+" sees this)", dim))
	}
	s.say(m.Content)
	for _, embed := range m.Embeds {
		s.embed(embed)
	}
	for _, file := range m.Files {
		s.file(file)
	}
	var row []string
	for _, control := range controls(m) {
		switch c := control.(type) {
		case discordgo.Button:
			row = append(row, s.button(c.Label, c.Disabled))
		case discordgo.SelectMenu:
			s.print("", s.markdown(markdown.Escape(c.Placeholder))...)
			for _, o := range c.Options {
				s.print("  ", s.button(o.Label, c.Disabled)+" "+s.paint(o.Description, dim))
			}
		}
	}
	if row != nil {
		s.print("", strings.Join(row, " "))
	}
}

func (s *screen) button(label string, disabled bool) string {
	if disabled {
		return s.paint("("+label+")", dim)
	}
	return s.paint("["+label+"]", pressable)
}

func (s *screen) embed(e *discordgo.MessageEmbed) {
	lines := append(s.markdown(e.Title, bold), s.markdown(e.Description)...)
	for _, field := range e.Fields {
		lines = append(append(lines, s.markdown(field.Name, bold)...), s.markdown(field.Value)...)
	}
	if e.Footer != nil {
		lines = append(lines, s.paint(e.Footer.Text, dim))
	}
	// The nearest of the 256 colors, which more terminals have than true color.
	level := func(shift int) int { return max(e.Color>>shift&0xff-35, 0) / 40 }
	s.print(s.paint("┃", style(fmt.Sprint("38;5;", 16+36*level(16)+6*level(8)+level(0))))+" ", lines...)
}

var rendition = regexp.MustCompile("\x1b\\[[0-9;]*m")

// wrap breaks a styled line at spaces. Every rendition begins by resetting, so the last one is all that must carry over.
func wrap(line string, columns int) (parts []string) {
	if columns <= 0 {
		return []string{line}
	}
	part, used := "", 0
	for word := range strings.SplitAfterSeq(line, " ") {
		if used > 0 && used+visibleWidth(strings.TrimSuffix(word, " ")) > columns {
			ended, carried := strings.TrimRight(part, " "), ""
			if all := rendition.FindAllString(part, -1); all != nil {
				ended, carried = ended+reset, all[len(all)-1]
			}
			parts, part, used = append(parts, ended), carried, 0
		}
		part, used = part+word, used+visibleWidth(word)
	}
	return append(parts, part)
}

func visibleWidth(styled string) (columns int) {
	const asEmoji = '\ufe0f' // widens the character before it
	for _, r := range rendition.ReplaceAllString(styled, "") {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns += 2
		} else if r == asEmoji || !unicode.Is(unicode.Mn, r) {
			columns++
		}
	}
	return columns
}
