package discordtest

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Command is a registered slash command.
type Command struct {
	Option
	Contexts    []int
	Permissions *int64 `json:"default_member_permissions,string"`
}

// Option is a command's definition, or a part of it.
type Option struct {
	Type                   int
	Name, Description      string
	Required, Autocomplete bool
	MinLength              int      `json:"min_length"`
	MaxLength              int      `json:"max_length"`
	MinValue               *float64 `json:"min_value"`
	MaxValue               *float64 `json:"max_value"`
	Choices                []Choice
	Options                []Option
}

// Choice is one of an option's fixed values, or a suggestion.
type Choice struct {
	Name  string
	Value any
}

const (
	subcommandOption = iota + 1
	groupOption
	stringOption
	integerOption
	booleanOption
	userOption
	_ // channel
	roleOption
	_ // mentionable
	numberOption
	attachmentOption
)

func (o Option) nests() bool { return o.Type == subcommandOption || o.Type == groupOption }

// Commands lists those registered in a server or, for an empty id, globally.
func (d *Discord) Commands(guildID string) []Command {
	defer d.lock()()
	return d.commands[guildID]
}

// A word is name:"text", in which \" is a quote; or name:text; or the name of a command.
var word = regexp.MustCompile(`([^\s:]+)(?:(:)(?:"((?:\\"|[^"])*)"|(\S*)))?`)

// compose turns a typed line into an interaction's data, refusing what Discord's
// client would. While the line is unfinished, its last option has the focus.
func (m Member) compose(line string, unfinished bool) (object, error) {
	d := m.channel.d
	words := word.FindAllStringSubmatch(line, -1)
	commands := slices.Concat(d.commands[m.channel.Guild.ID], d.commands[""])
	i := slices.IndexFunc(commands, func(c Command) bool { return len(words) > 0 && words[0][0] == "/"+c.Name })
	if i < 0 {
		return nil, fmt.Errorf("no such command among the %d registered", len(commands))
	}
	level, resolved := commands[i].Option, map[string]object{}
	data := object{"id": ID(level.Name), "name": level.Name, "type": 1}
	node, given := data, []string{}
	for n, w := range words[1:] {
		name := w[1]
		hasValue := w[2] != ""
		text := strings.ReplaceAll(w[3], `\"`, `"`) + w[4]
		i := slices.IndexFunc(level.Options, func(o Option) bool { return o.Name == name && o.nests() != hasValue })
		if i < 0 || slices.Contains(given, name) {
			return nil, fmt.Errorf("%s does not take %q here", level.Name, w[0])
		}
		o := level.Options[i]
		entry := object{"name": name, "type": o.Type}
		siblings, _ := node["options"].([]object)
		node["options"] = append(siblings, entry)
		switch {
		case o.nests():
			level, node = o, entry
			continue
		case unfinished && n == len(words)-2:
			if !o.Autocomplete {
				return nil, fmt.Errorf("%s does not autocomplete", name)
			}
			entry["value"], entry["focused"] = text, true // a string, whatever the option's type
		default:
			var err error
			entry["value"], err = m.value(o, text, resolved)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		given = append(given, name)
	}
	for _, o := range level.Options {
		if o.nests() || o.Required && !unfinished && !slices.Contains(given, o.Name) {
			return nil, fmt.Errorf("%s is incomplete without, say, %s", level.Name, o.Name)
		}
	}
	if len(resolved) > 0 {
		data["resolved"] = resolved
	}
	return data, nil
}

// value reads an option, and adds to resolved whatever it refers to.
func (m Member) value(o Option, text string, resolved map[string]object) (any, error) {
	d := m.channel.d
	resolve := func(kind, id string, what any) string {
		if resolved[kind] == nil {
			resolved[kind] = object{}
		}
		resolved[kind][id] = what
		return id
	}
	if len(o.Choices) > 0 {
		for _, c := range o.Choices {
			if strings.EqualFold(text, c.Name) || text == fmt.Sprint(c.Value) {
				return c.Value, nil
			}
		}
		return nil, fmt.Errorf("%q is not one of the choices", text)
	}
	switch o.Type {
	case stringOption:
		if n := utf8.RuneCountInString(text); n < o.MinLength || n > 6000 || o.MaxLength > 0 && n > o.MaxLength {
			return nil, fmt.Errorf("a length of %d is out of bounds", n)
		}
		return text, nil
	case integerOption, numberOption:
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || o.Type == integerOption && n != float64(int64(n)) || o.MinValue != nil && n < *o.MinValue || o.MaxValue != nil && n > *o.MaxValue {
			return nil, fmt.Errorf("%q is not a number that fits", text)
		}
		return n, nil
	case booleanOption:
		return strconv.ParseBool(text)
	case userOption:
		d.names[ID(text)] = text
		member := Member{Name: text}.wire()
		resolve("users", ID(text), member["user"])
		delete(member, "user")
		return resolve("members", ID(text), member), nil
	case roleOption:
		return resolve("roles", ID(text), object{"id": ID(text), "name": text, "permissions": "0"}), nil
	case attachmentOption:
		if m.file.Name != text {
			return nil, fmt.Errorf("%q was not attached", text)
		}
		id := d.snowflake(time.Now())
		d.uploads[id] = m.file.Data
		address := d.URL + "/attachments/" + id + "?" + signature
		return resolve("attachments", id, object{"id": id, "filename": text, "size": len(m.file.Data), "url": address, "proxy_url": address}), nil
	}
	return nil, fmt.Errorf("options of type %d cannot be played here", o.Type)
}
