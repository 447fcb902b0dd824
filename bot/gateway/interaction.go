package gateway

import (
	"bytes"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"
)

// ReadInteraction decodes an interaction. discordgo fails on a component of a type above 8, such as a form's Label,
// so each of those is replaced by the components that it holds.
func ReadInteraction(raw json.RawMessage) (*discordgo.Interaction, error) {
	in, err := decode(raw)
	if err == nil {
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
	return decode(plain)
}

// decode does what discordgo's UnmarshalJSON does, which is tied to the slower standard library.
func decode(raw []byte) (*discordgo.Interaction, error) {
	type fields discordgo.Interaction
	var event struct {
		fields
		Data json.RawMessage `json:"data"`
	}
	in := (*discordgo.Interaction)(&event.fields)
	err := json.Unmarshal(raw, &event)
	switch {
	case err != nil:
	case in.Type == discordgo.InteractionMessageComponent:
		in.Data, err = decodeData[discordgo.MessageComponentInteractionData](event.Data)
	case in.Type == discordgo.InteractionModalSubmit:
		in.Data, err = decodeData[discordgo.ModalSubmitInteractionData](event.Data)
	case in.Type == discordgo.InteractionApplicationCommand, in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		in.Data, err = decodeData[discordgo.ApplicationCommandInteractionData](event.Data)
	}
	return in, err
}

func decodeData[T discordgo.InteractionData](raw []byte) (discordgo.InteractionData, error) {
	var data T
	if err := json.Unmarshal(raw, &data); err != nil {
		return nil, err
	}
	return data, nil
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
