package gateway

import (
	"bytes"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

// ReadInteraction decodes an interaction. discordgo fails on a component of a type above 8, such as a form's Label,
// so each of those is replaced by the components that it holds.
func ReadInteraction(raw json.RawMessage) (*discordgo.Interaction, error) {
	in := new(discordgo.Interaction)
	if in.UnmarshalJSON(raw) == nil {
		return in, nil
	}
	var event any
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if err := decoder.Decode(&event); err != nil {
		return in, err
	}
	unwrapAll(event)
	plain, err := json.Marshal(event)
	if err != nil {
		return in, err
	}
	return in, in.UnmarshalJSON(plain)
}

// unwrapAll rewrites every list of components in some JSON.
func unwrapAll(value any) {
	object, _ := value.(map[string]any)
	for key, field := range object {
		if key == "components" {
			object[key] = unwrap(field)
		} else {
			unwrapAll(field)
		}
	}
}

// unwrap gives the components that discordgo knows, from a component or a list of them.
func unwrap(value any) (known []any) {
	switch v := value.(type) {
	case []any:
		for _, component := range v {
			known = append(known, unwrap(component)...)
		}
	case map[string]any:
		number, _ := v["type"].(json.Number)
		kind, _ := number.Int64()
		if kind < 1 || kind > int64(discordgo.ChannelSelectMenuComponent) {
			return unwrap([]any{v["component"], v["components"], v["accessory"]})
		}
		unwrapAll(v)
		return []any{v}
	}
	return known
}
