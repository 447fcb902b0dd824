package discordtest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// audit collects the rules that one request breaks.
type audit struct{ broken []error }

func (a *audit) err() error { return errors.Join(a.broken...) }

func (a *audit) require(holds bool, format string, args ...any) {
	if !holds {
		a.broken = append(a.broken, fmt.Errorf(format, args...))
	}
}

func (a *audit) count(what string, n, least, most int) {
	a.require(least <= n && n <= most, "%s: %d, where Discord takes %d to %d", what, n, least, most)
}

// length checks a text, and returns its length as Discord counts it.
func (a *audit) length(what, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	a.count(fmt.Sprintf("length of %s %.40q", what, text), n, least, most)
	return n
}

// formatted matches emphasis, code, spoilers, mentions, times, links and emoji.
var formatted = regexp.MustCompile(`\*\*[^*]+\*\*|\*[^*]+\*|\x60[^\x60]+\x60|~~.+?~~|__.+?__|\|\|.+?\|\||<[@#t/][^>]+>|https?://\S+|[🌀-🫿☀-➿⏩-⏺▶▫]`)

// drawn asks more than Discord does, which takes any text. Its client stops drawing at the 200th formatted element.
func (a *audit) drawn(what, text string) {
	const most = 199
	if len(text) > 3*most { // none is shorter than three bytes
		a.count(fmt.Sprintf("formatted elements in %s %.40q", what, text), len(formatted.FindAllStringIndex(text, -1)), 0, most)
	}
}

func (a *audit) unique(what, value string, seen map[string]bool) {
	a.require(!seen[value], "%s %q is repeated", what, value)
	seen[value] = true
}

// checkMessage holds a message, as the draft leaves it, to Discord's limits.
func checkMessage(m Message, d draft) error {
	var a audit
	a.length("content", m.Content, 0, 2000)
	a.drawn("content", m.Content)
	a.length("nonce", d.Nonce, 0, 25)
	a.require(strings.TrimSpace(m.Content) != "" || len(m.Embeds)+len(m.Components)+len(m.Files) > 0, "the message is empty")
	a.mentions(d.Mentions)
	a.embeds(m)
	a.rows(m.Components)
	for _, c := range m.Controls() {
		a.require(c.Type == Button || c.Type == Menu, "a message cannot hold a component of type %d", c.Type)
	}
	a.count("files", len(m.Files), 0, 10)
	for _, f := range d.files {
		a.count("bytes in "+f.Name, len(f.Data), 0, 10<<20)
	}
	for _, entry := range d.Attachments {
		known := slices.ContainsFunc(slices.Concat(d.files, m.Files), func(f File) bool { return f.id == entry.ID })
		a.require(known && entry.Filename != "", "attachment %q has no file or no filename", entry.ID)
	}
	return a.err()
}

// mentions asks more than Discord does: no message may leave it to its text whom it pings.
func (a *audit) mentions(m *mentions) {
	if m == nil || m.Parse == nil || len(m.Parse)+len(m.Roles) > 0 {
		a.require(false, "allowed_mentions must be sent, with an empty parse list and no roles")
		return
	}
	a.count("allowed users", len(m.Users), 0, 100)
	seen := map[string]bool{}
	for _, id := range m.Users {
		a.require(id != "" && strings.Trim(id, "0123456789") == "", "allowed user %q is not an id", id)
		a.unique("allowed user", id, seen)
	}
}

func (a *audit) embeds(m Message) {
	a.count("embeds", len(m.Embeds), 0, 10)
	total := 0
	add := func(what, text string, most int) {
		a.drawn(what, text)
		total += a.length(what, strings.TrimSpace(text), 0, most)
	}
	for _, e := range m.Embeds {
		before := total
		add("embed title", e.Title, 256)
		add("embed description", e.Description, 4096)
		add("footer", e.Footer.Text, 2048)
		add("author", e.Author.Name, 256)
		a.count("fields", len(e.Fields), 0, 25)
		for _, f := range e.Fields {
			add("field name", f.Name, 256)
			add("field value", f.Value, 1024)
		}
		a.require(total > before || e.Image.URL+e.Thumbnail.URL != "", "an embed is empty")
		a.length("embed url", e.URL, 0, 2048)
		a.count("color", e.Color, 0, 0xffffff)
		_, err := time.Parse(time.RFC3339, e.Timestamp)
		a.require(e.Timestamp == "" || err == nil, "timestamp %q is not RFC 3339", e.Timestamp)
		for _, picture := range []string{e.Image.URL, e.Thumbnail.URL} {
			if name, attached := strings.CutPrefix(picture, "attachment://"); attached {
				a.require(slices.ContainsFunc(m.Files, func(f File) bool { return f.Name == name }), "%s is not attached", name)
			}
		}
	}
	a.count("characters in all embeds", total, 0, 6000)
}

func (a *audit) rows(rows []Component) {
	a.count("rows", len(rows), 0, 5)
	ids := map[string]bool{}
	for _, row := range rows {
		a.require(row.Type == Row, "a component of type %d is outside a row", row.Type)
		a.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			a.require(c.Type == Button || len(row.Components) == 1, "only buttons can share a row")
			if c.Type == Button && c.Style == 5 {
				a.length("link", c.URL, 1, 512)
				a.require(c.CustomID == "", "a link has a custom_id")
			} else {
				a.length("custom_id", c.CustomID, 1, 100)
				a.unique("custom_id", c.CustomID, ids)
				a.require(c.URL == "", "only a link can have a url")
			}
			a.control(c)
		}
	}
}

func (a *audit) control(c Component) {
	switch c.Type {
	case Button:
		a.count("button style", c.Style, 1, 5)
		a.length("button label", c.Label, 0, 80)
		a.require(c.Label+c.Emoji.Name != "", "a button has no label")
	case Menu:
		a.length("placeholder", c.Placeholder, 0, 150)
		a.count("menu options", len(c.Options), 1, 25)
		a.count("min_values", c.MinValues, 0, max(c.MaxValues, 1))
		a.count("max_values", c.MaxValues, 0, len(c.Options))
		values := map[string]bool{}
		for _, o := range c.Options {
			a.length("option label", o.Label, 1, 100)
			a.length("option value", o.Value, 1, 100)
			a.length("option description", o.Description, 0, 100)
			a.unique("option value", o.Value, values)
		}
	case TextInput:
		a.count("input style", c.Style, 1, 2)
		a.count("max_length", c.MaxLength, 0, 4000)
		a.length("input label", c.Label, 1, 45)
		a.length("placeholder", c.Placeholder, 0, 100)
		a.length("input value", c.Value, 0, c.capacity())
	}
}

func (c Component) capacity() int {
	if c.MaxLength > 0 {
		return c.MaxLength
	}
	return 4000
}

func checkForm(form Message) error {
	var a audit
	a.length("form title", form.Title, 1, 45)
	a.length("custom_id", form.CustomID, 1, 100)
	a.count("labels", len(form.Components), 1, 5)
	for _, c := range form.Components {
		a.require(c.Type == Label && c.Component != nil, "a form's component of type %d is not a Label round an input", c.Type)
		a.require(c.Component == nil || c.Component.Label == "", "an input in a Label has a label of its own")
	}
	ids := map[string]bool{}
	for _, c := range form.Controls() {
		a.require(c.Type == TextInput, "a form cannot hold a component of type %d here", c.Type)
		a.length("custom_id", c.CustomID, 1, 100)
		a.unique("custom_id", c.CustomID, ids)
		a.control(c)
	}
	return a.err()
}

func checkSuggestions(choices []Choice) error {
	var a audit
	a.require(choices != nil, "choices is missing")
	a.choices(choices)
	return a.err()
}

func (a *audit) choices(choices []Choice) (size int) {
	a.count("choices", len(choices), 0, 25)
	for _, c := range choices {
		a.require(c.Value != nil, "choice %q has no value", c.Name)
		size += a.length("choice name", c.Name, 1, 100) + a.length("choice value", fmt.Sprint(c.Value), 0, 100)
	}
	return size
}

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

func checkCommands(commands []Command) error {
	var a audit
	a.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		a.require(c.Type <= 1, "%q is not a slash command, the only kind that can be played here", c.Name)
		a.unique("command", c.Name, names)
		c.Type = 0
		a.count("characters in /"+c.Name, a.option(c.Option), 0, 8000)
	}
	return a.err()
}

// option checks a command (as type 0) or an option, with all beneath it, and returns their size.
func (a *audit) option(o Option) int {
	a.require(commandName.MatchString(o.Name) && o.Name == strings.ToLower(o.Name), "%q is not a valid name", o.Name)
	a.require(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", o.Name)
	a.require(!o.Autocomplete && len(o.Choices) == 0 || slices.Contains([]int{stringOption, integerOption, numberOption}, o.Type),
		"%s is of a type that takes no suggestions", o.Name)
	a.require(o.Type <= groupOption || len(o.Options) == 0, "%s cannot have options", o.Name)
	a.count("max_length of "+o.Name, o.MaxLength, 0, 6000)
	a.count("options of "+o.Name, len(o.Options), 0, 25)
	size := utf8.RuneCountInString(o.Name) + a.length("the description of "+o.Name, o.Description, 1, 100) + a.choices(o.Choices)
	names := map[string]bool{}
	for i, sub := range o.Options {
		a.unique("option", sub.Name, names)
		a.count("type of "+sub.Name, sub.Type, subcommandOption, attachmentOption)
		a.require(i == 0 || !sub.Required || o.Options[i-1].Required, "required %s follows an optional one", sub.Name)
		a.require(sub.nests() == o.Options[0].nests(), "%s mixes subcommands and options", o.Name)
		a.require((o.Type != subcommandOption || !sub.nests()) && (o.Type != groupOption || sub.Type == subcommandOption),
			"%s cannot be nested in %s", sub.Name, o.Name)
		size += a.option(sub)
	}
	return size
}
