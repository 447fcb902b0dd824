package discordtest

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"time"
)

// The routes that read the registered commands back.
const (
	ListCommands      Route = "GET /applications/{app}/commands"
	ListGuildCommands Route = "GET /applications/{app}/guilds/{guild}/commands"
)

// LimitRegistration answers every registration with 429 for a while, which on Discord can be minutes.
// The commands already registered keep working, and can be listed.
func (d *Discord) LimitRegistration(wait time.Duration) {
	defer d.lock()()
	for _, route := range []Route{Register, RegisterGuild} {
		d.route(route).limitEnds = time.Now().Add(wait)
	}
}

// DeleteCommand takes a command from a server or, for an empty id, from the global ones.
func (d *Discord) DeleteCommand(guildID, name string) {
	defer d.lock()()
	d.commands[guildID] = slices.DeleteFunc(slices.Clone(d.commands[guildID]), func(c Command) bool { return c.Name == name })
}

// listCommands does not echo what was registered: Discord adds fields, leaves out defaults and promises no order.
func (d *Discord) listCommands(r *call) (any, error) {
	list := []object{}
	for _, c := range slices.Backward(d.commands[r.PathValue("guild")]) {
		wire := c.listed()
		maps.Copy(wire, object{
			"id": ID(c.Name), "application_id": AppID, "version": "1", "type": cmp.Or(c.Type, 1), "nsfw": false,
			"dm_permission": true, "contexts": c.Contexts, "integration_types": []int{0}, "default_member_permissions": nil,
		})
		if c.Permissions != nil {
			wire["default_member_permissions"] = strconv.FormatInt(*c.Permissions, 10)
		}
		list = append(list, wire)
	}
	return list, nil
}

func (o Option) listed() object {
	var choices, options []object
	for _, c := range o.Choices {
		choices = append(choices, object{"name": c.Name, "value": c.Value})
	}
	for _, inner := range o.Options {
		options = append(options, inner.listed())
	}
	wire := object{
		"type": o.Type, "name": o.Name, "description": o.Description, "required": o.Required, "autocomplete": o.Autocomplete,
		"min_length": o.MinLength, "max_length": o.MaxLength, "min_value": o.MinValue, "max_value": o.MaxValue,
		"choices": choices, "options": options,
	}
	maps.DeleteFunc(wire, func(_ string, value any) bool { return reflect.ValueOf(value).IsZero() })
	return wire
}
