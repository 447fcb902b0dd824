package console

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"github.com/bwmarrin/discordgo"

	"riposte/commands/msg"
	"riposte/rules"
	"riposte/rules/markdown"
	"riposte/rules/names"
)

type option = discordgo.ApplicationCommandOption

// A command is a slash command, which has either subcommands or options.
type command struct {
	name    string // in full, as in "combat start"
	subs    []*command
	options []*option
}

// newSyntax returns a nameless command, whose subcommands are all that can be typed.
func newSyntax(definitions []*discordgo.ApplicationCommand) *command {
	root := new(command)
	for _, d := range definitions {
		root.subs = append(root.subs, newCommand(d.Name, d.Options))
	}
	return root
}

func newCommand(name string, options []*option) *command {
	c := &command{name: name}
	for _, o := range options {
		if o.Type == discordgo.ApplicationCommandOptionSubCommand || o.Type == discordgo.ApplicationCommandOptionSubCommandGroup {
			c.subs = append(c.subs, newCommand(name+" "+o.Name, o.Options))
		} else {
			c.options = append(c.options, o)
		}
	}
	return c
}

func (c *command) lastWord() string { return c.name[strings.LastIndexByte(c.name, ' ')+1:] }

func (c *command) option(name string) *option {
	if i := slices.IndexFunc(c.options, func(o *option) bool { return strings.EqualFold(o.Name, name) }); i >= 0 {
		return c.options[i]
	}
	return nil
}

// descend follows the names at the start of text as far as they lead, and returns the rest.
func (c *command) descend(text string) (*command, string) {
	w := wordAt(text, skipSpace(text, 0))
	for _, sub := range c.subs {
		if strings.EqualFold(sub.lastWord(), w.text) {
			return sub.descend(text[w.end:])
		}
	}
	return c, text
}

// A call is a command with its options' values, checked as Discord's client would. Users, roles and files are as typed.
type call struct {
	*command
	values msg.Options
}

// strayOption is a word that was surely meant as an option. It is not C2:C7, a link, or prose with a colon.
var strayOption = regexp.MustCompile(`^([a-z]{2,}):[^/]`)

// parse reads what follows the slash.
func (c *command) parse(text string) (call, error) {
	c, text = c.descend(text)
	if c.subs != nil {
		return call{}, c.unknown(wordAt(text, skipSpace(text, 0)).text)
	}
	args, k := c.split(text), call{c, msg.Options{}}
	for _, arg := range args {
		for _, w := range arg.words {
			if w.unclosed {
				return k, rules.Refuse("The quotes before %s are never closed.", markdown.Quote(w.text))
			} else if m := strayOption.FindStringSubmatch(w.text); m != nil && !w.quoted && (arg.option == nil || w.start > arg.start) {
				return k, rules.Refuse("/%s has no option %s. If that is part of a value, put the value in quotes. Usage: %s", c.name, markdown.Quote(m[1]), c.usage())
			}
		}
	}
	open := c.unnamed(args)
	shares, ok := share(args[0].words, len(open))
	if !ok {
		return k, rules.Refuse("It is not clear which option takes %s. Name the options, or put each value in quotes. Usage: %s", markdown.Quote(joined(text, args[0].words)), c.usage())
	}
	for i, words := range shares {
		args = append(args, argument{option: open[i], words: words})
	}
	for _, arg := range args[1:] {
		if err := k.set(arg.option, strings.TrimSpace(joined(text, arg.words))); err != nil {
			return k, err
		}
	}
	for _, o := range c.options {
		if o.Required && k.values[o.Name] == "" {
			return k, rules.Refuse("/%s needs %s. Usage: %s", c.name, o.Name, c.usage())
		}
	}
	return k, nil
}

// unnamed lists the options that bare words go to: the required ones not given by name, or else the command's first.
func (c *command) unnamed(args []argument) (open []*option) {
	for i, o := range c.options {
		if (o.Required || i == 0) && !given(args, o) {
			open = append(open, o)
		}
	}
	return open
}

func given(args []argument, o *option) bool {
	return slices.ContainsFunc(args, func(arg argument) bool { return arg.option == o })
}

func (c *command) unknown(typed string) error {
	var names []string
	for _, sub := range c.subs {
		names = append(names, sub.lastWord())
	}
	if c.name != "" {
		return rules.Refuse("/%s needs one of these after it: %s.", c.name, strings.Join(names, ", "))
	}
	distance := func(name string) int {
		return levenshtein.ComputeDistance(name, markdown.Shorten(strings.ToLower(typed), 32))
	}
	if nearest := slices.MinFunc(names, func(a, b string) int { return distance(a) - distance(b) }); distance(nearest) <= min(len(typed)/2, 2) {
		return rules.Refuse("There is no command %s. Did you mean /%s?", markdown.Quote("/"+typed), nearest)
	}
	return rules.Refuse("There is no command %s. /help lists them.", markdown.Quote("/"+typed))
}

func (c *command) usage() string {
	usage := "/" + c.name
	for _, o := range c.options {
		if o.Required {
			usage += " " + o.Name + ":…"
		} else {
			usage += " [" + o.Name + ":]"
		}
	}
	return usage
}

func (k call) set(o *option, typed string) (err error) {
	if _, twice := k.values[o.Name]; twice {
		return rules.Refuse("The option %s is given twice. If one is part of a value, put the value in quotes.", o.Name)
	}
	k.values[o.Name], err = checked(o, typed)
	return err
}

var truths = map[string]string{"true": "true", "yes": "true", "on": "true", "false": "false", "no": "false", "off": "false"}

// checked returns a value in the form in which Discord would send it.
func checked(o *option, typed string) (string, error) {
	switch length := utf8.RuneCountInString(typed); {
	case length == 0:
		return "", rules.Refuse("The option %s has no value.", o.Name)
	case len(o.Choices) > 0:
		return chosen(o, typed)
	case o.Type == discordgo.ApplicationCommandOptionInteger:
		return wholeNumber(o, typed)
	case o.Type == discordgo.ApplicationCommandOptionBoolean:
		if truth, ok := truths[strings.ToLower(typed)]; ok {
			return truth, nil
		}
		return "", rules.Refuse("The option %s is true or false, not %s.", o.Name, markdown.Quote(typed))
	case o.MaxLength > 0 && length > o.MaxLength:
		return "", rules.Refuse("The option %s has %d characters, and may have %d.", o.Name, length, o.MaxLength)
	}
	return typed, nil
}

func chosen(o *option, typed string) (string, error) {
	if i := slices.IndexFunc(o.Choices, func(c *choice) bool { return strings.EqualFold(c.Name, typed) }); i >= 0 {
		return valueOf(o.Choices[i]), nil
	}
	return names.PickWord(o.Name, typed, valuesOf(o.Choices)...)
}

func wholeNumber(o *option, typed string) (string, error) {
	switch n, err := strconv.Atoi(typed); {
	case err != nil:
		return "", rules.Refuse("The option %s is a whole number, not %s.", o.Name, markdown.Quote(typed))
	case o.MinValue != nil && float64(n) < *o.MinValue:
		return "", rules.Refuse("The option %s is at least %.0f.", o.Name, *o.MinValue)
	case o.MaxValue != 0 && float64(n) > o.MaxValue:
		return "", rules.Refuse("The option %s is at most %.0f.", o.Name, o.MaxValue)
	default:
		return strconv.Itoa(n), nil
	}
}
