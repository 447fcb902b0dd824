package console

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An input gives lines, and io.EOF after the last.
type input interface {
	ReadLine() (string, error)
	// prompt says who speaks next, even while a line is being read.
	prompt(text string)
	// number is that of the last line, or 0 if it was typed, and so is on the screen already.
	number() int
}

// attach chooses how lines are read. The caller must call restore.
func (t *table) attach(ctx context.Context, in io.Reader) (_ input, restore func(), _ error) {
	file, ok := in.(*os.File)
	if !ok || t.screen.terminal == nil || !term.IsTerminal(int(file.Fd())) {
		return &script{lines: bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))}, func() {}, nil
	}
	state, err := term.MakeRaw(int(file.Fd()))
	if err != nil {
		return nil, nil, err
	}
	k := keyboard{screen: t.screen, Terminal: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{file, t.screen.terminal}, "")}
	t.screen.out = k
	k.AutoCompleteCallback = func(line string, at int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		extended, labels := t.complete(ctx, line[:at])
		if labels != nil {
			t.screen.print("", t.screen.paint(strings.Join(labels, "   "), dim))
		}
		return extended + line[at:], len(extended), true
	}
	return k, func() {
		_ = term.Restore(int(file.Fd()), state)
		fmt.Fprintln(t.screen.terminal)
	}, nil
}

// A keyboard is a terminal with line editing, history and completion.
type keyboard struct {
	*term.Terminal
	screen *screen
}

func (k keyboard) prompt(text string) {
	if columns, rows := k.screen.size(); columns > 0 {
		_ = k.SetSize(columns, rows)
	}
	k.SetPrompt(text)
	_, _ = k.Write(nil) // redraws a line that is being typed
}

func (keyboard) number() int { return 0 }

// A script is a file or a pipe.
type script struct {
	lines *bufio.Scanner
	count int
}

func (s *script) ReadLine() (string, error) {
	s.count++
	if s.lines.Scan() {
		return s.lines.Text(), nil
	} else if err := s.lines.Err(); err != nil {
		return "", fmt.Errorf("line %d cannot be read: %w", s.count, err)
	}
	return "", io.EOF
}

func (*script) prompt(string) {}

func (s *script) number() int { return s.count }
