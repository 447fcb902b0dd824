package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"riposte/rules/markdown"
	"riposte/store"
)

// play reads and does lines to the end. A script goes on past those it cannot parse, and fails afterwards.
func (t *table) play(ctx context.Context, in input) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	var unparsed []string
	for !t.quit {
		var line string
		var readErr error
		if err := t.await(ctx, in, func() { line, readErr = in.ReadLine() }); err != nil {
			return err
		} else if errors.Is(readErr, io.EOF) {
			break
		} else if readErr != nil {
			return readErr
		}
		line = strings.TrimSpace(line)
		if in.number() > 0 {
			t.echo(ctx, line)
		}
		if err := t.do(ctx, line); err != nil && in.number() > 0 {
			unparsed = append(unparsed, strconv.Itoa(in.number()))
			t.refuse(fmt.Sprintf("Line %d: %v", in.number(), err))
		} else if err != nil {
			t.refuse(err.Error())
		}
		if pause := t.pause; pause > 0 {
			t.pause = 0
			if err := t.await(ctx, in, func() { time.Sleep(pause) }); err != nil {
				return err
			}
		}
	}
	t.leaveForm(ctx)
	if unparsed != nil {
		return fmt.Errorf("could not understand line %s", markdown.List(unparsed))
	}
	return nil
}

// await keeps the fight's deadlines while something blocks. Only here is the table unlocked, for completion.
func (t *table) await(ctx context.Context, in input, block func()) error {
	alarm := t.keepDeadlines(ctx)
	in.prompt(t.prompt(ctx))
	done := make(chan struct{})
	go func() { block(); close(done) }()
	for {
		rang := false
		t.mu.Unlock()
		select {
		case <-ctx.Done():
		case <-done:
		case <-alarm:
			rang = true
		}
		t.mu.Lock()
		if !rang {
			return ctx.Err()
		}
		alarm = t.keepDeadlines(ctx)
		in.prompt(t.prompt(ctx))
	}
}

// keepDeadlines fires those that are due, and returns an alarm for the next, or nil.
func (t *table) keepDeadlines(ctx context.Context) <-chan time.Time {
	for f := t.fight(ctx); f != nil && f.Deadline() != 0 && ctx.Err() == nil; {
		if wait := time.UnixMilli(int64(f.Deadline())).Sub(t.now()); wait > 0 {
			return time.After(wait)
		}
		response, err := t.referee.Tick(ctx, store.Deadline{Place: place, Due: f.Deadline()})
		t.show(ctx, "", response, err)
		before := f.Revision
		f = t.fight(ctx)
		if f != nil && f.Revision == before {
			break // the tick failed; it is tried again after the next line
		}
	}
	return nil
}

func (t *table) prompt(ctx context.Context) string {
	name := "…"
	if t.form == nil {
		name = t.members.name(t.awaited(ctx)) + ">"
	}
	return t.screen.paint(name, mention) + " "
}

// echo shows a line that nobody typed here, with its speaker.
func (t *table) echo(ctx context.Context, line string) {
	switch name, _ := cutSpeaker(line); {
	case strings.HasPrefix(line, "#"):
		t.screen.print("", t.screen.paint(line, dim))
	case name != "" && (t.form == nil || acts(line)):
		t.screen.print("", t.screen.paint("> "+line, bold))
	case line != "" || t.form != nil:
		t.screen.print("", t.prompt(ctx)+t.screen.paint(line, bold))
	}
}
