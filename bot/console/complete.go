package console

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/rules/names"
	"riposte/rules/state"
)

type choice = discordgo.ApplicationCommandOptionChoice

func valueOf(c *choice) string { return fmt.Sprint(c.Value) }

func valuesOf(choices []*choice) []string {
	values := make([]string, len(choices))
	for i, c := range choices {
		values[i] = valueOf(c)
	}
	return values
}

// A completion is one way to go on: the line as it would then read, and how to list it.
type completion struct{ line, label string }

// complete extends a line as far as all its completions agree. If that is no further, it lists them.
func (t *table) complete(ctx context.Context, line string) (extended string, labels []string) {
	all := t.completions(ctx, line)
	if len(all) == 0 {
		return line, nil
	}
	common := []rune(all[0].line)
	for _, c := range all {
		for !strings.HasPrefix(c.line, string(common)) {
			common = common[:len(common)-1]
		}
		labels = append(labels, c.label)
	}
	if agreed := string(common); len(all) == 1 || len(agreed) > len(line) && begins(agreed, line) {
		return printable(agreed), nil
	}
	return line, labels
}

func begins(text, typed string) bool {
	return strings.HasPrefix(strings.ToLower(text), strings.ToLower(typed))
}

// endings are the ways to replace what was typed at the end of a line with a word that it begins.
func endings(line, typed string, words []string, suffix string) (all []completion) {
	for _, w := range words {
		if begins(w, typed) {
			all = append(all, completion{strings.TrimSuffix(line, typed) + w + suffix, w})
		}
	}
	return all
}

func (t *table) completions(ctx context.Context, line string) []completion {
	if t.form != nil {
		return endings(line, line, t.form.nextLine(), "")
	}
	name, rest := cutSpeaker(line)
	speaker := t.awaited(ctx)
	if name != "" {
		speaker = idOf(names.Fold(name))
	}
	if text, ok := strings.CutPrefix(rest, "/"); ok {
		return t.completeCommand(ctx, speaker, line, text)
	}
	var all []completion
	if name == "" {
		for _, member := range slices.Sorted(maps.Values(t.members)) {
			all = append(all, endings(line, rest, []string{member + ":"}, " ")...)
		}
		all = append(all, endings(line, rest, ownWords, "")...)
		speaker = ""
	}
	all = append(all, endings(line, rest, t.buttons.labels(speaker), "")...)
	return append(all, endings(line, rest, []string{"/"}, "")...)
}

func (t *table) completeCommand(ctx context.Context, speaker state.UserID, line, text string) []completion {
	lastWord := text[len(strings.TrimRightFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })):]
	c, rest := t.syntax.descend(strings.TrimSuffix(text, lastWord))
	if c.subs != nil {
		var names []string
		for _, sub := range c.subs {
			names = append(names, sub.lastWord())
		}
		slices.Sort(names)
		return endings(line, strings.TrimLeftFunc(rest+lastWord, unicode.IsSpace), names, " ")
	}
	text = rest + lastWord
	args := c.split(text)
	last, open := args[len(args)-1], c.unnamed(args)
	if len(args) == 1 && len(last.words) == 0 && len(open) > 0 && open[0].Required {
		return endings(line, "", []string{open[0].Name + ":"}, "")
	}
	var all []completion
	if len(args) == 1 && len(last.words) > 0 && len(open) > 0 {
		last.option = open[0]
	}
	if last.option != nil {
		all = t.completeValue(ctx, t.request(speaker, msg.Suggest, c.name, typedSoFar(text, args)), last, line, text)
	}
	if len(args) > 1 && len(text)-len(lastWord) <= last.start {
		return all // still in the value's first word
	}
	var names []string
	for i, o := range c.options {
		takenBare := len(args[0].words) > 0 && args[0].words[0].end < len(text) && (o.Required || i == 0)
		if !given(args, o) && !takenBare {
			names = append(names, o.Name+":")
		}
	}
	return append(all, endings(line, lastWord, names, "")...)
}

// typedSoFar is what Discord sends with an autocomplete: the other options as they stand.
func typedSoFar(text string, args []argument) msg.Options {
	values := msg.Options{}
	for _, arg := range args[1:] {
		if value, err := checked(arg.option, joined(text, arg.words)); err == nil {
			values[arg.option.Name] = value
		}
	}
	return values
}

func (t *table) completeValue(ctx context.Context, r msg.Request, arg argument, line, text string) (all []completion) {
	o := arg.option
	raw := text[arg.start:]
	typed := joined(text, arg.words)
	switch {
	case len(o.Choices) > 0:
		return endings(line, raw, valuesOf(o.Choices), " ")
	case o.Type == discordgo.ApplicationCommandOptionBoolean:
		return endings(line, raw, []string{"true", "false"}, " ")
	case o.Type == discordgo.ApplicationCommandOptionUser || o.Type == discordgo.ApplicationCommandOptionRole:
		return endings(line, raw, slices.Sorted(maps.Values(t.members)), " ")
	case !o.Autocomplete:
		return nil
	}
	r.Focus, r.Options[o.Name] = o.Name, typed
	response, _ := t.referee.Handle(ctx, r) // a fault only leaves nothing to suggest
	quoted, finished := len(arg.words) > 0 && arg.words[0].quoted, strings.HasSuffix(raw, " ")
	begun := func(c *choice) bool { return begins(valueOf(c), typed) }
	someBegun := slices.ContainsFunc(response.Choices, begun)
	for _, c := range response.Choices {
		value := valueOf(c)
		if someBegun && !begun(c) {
			continue // it only contains what was typed
		} else if quoted || strings.Contains(value, ":") && strings.Contains(value, " ") {
			value = `"` + strings.ReplaceAll(value, `"`, `\"`) + `"`
		}
		if !finished || begins(value, raw) {
			all = append(all, completion{strings.TrimSuffix(line, raw) + value + " ", c.Name})
		}
	}
	return all
}
