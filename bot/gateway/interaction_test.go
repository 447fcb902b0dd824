package gateway_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/google/go-cmp/cmp"

	"riposte/bot/gateway"
)

func TestComponentsOfNewerTypesAreTaken(t *testing.T) {
	in, err := gateway.ReadInteraction([]byte(`{"id":"1","token":"itoken","type":5,"app_permissions":"8",
		"message":{"id":"2","flags":64,"components":[{"type":17,"components":[
			{"type":9,"components":[{"type":10,"content":"Hello"}],"accessory":{"type":2,"custom_id":"b"}},
			{"type":1,"components":[{"type":99}]}]}]},
		"data":{"custom_id":"form","components":[{"type":10},{"type":18,"component":{"type":23,"value":true}},
			{"type":18,"component":{"type":4,"custom_id":"say","value":"Hello"}}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	inputs := in.ModalSubmitData().Components
	if len(inputs) != 1 || inputs[0].(*discordgo.TextInput).Value != "Hello" || in.Message.Flags != 64 || len(in.Message.Components) != 2 {
		t.Errorf("got %+v with the inputs %+v", in.Message, inputs)
	}
}

func TestInteractionsAreReadAsDiscordgoWould(t *testing.T) {
	const text = `"\"a\" \u00e9\n\ud83c\udfb2 \ud83c ` + "🎲\xff" + `"`
	for _, rest := range []string{
		`"type":1`,
		`"type":2,"data":{"name":"gm","options":[{"name":"add","type":1,"options":[{"name":"n","type":4,"value":-3},{"name":"say","type":3,"value":` + text + `}]}],
			"resolved":{"users":{"4":{"id":"4","bot":true}},"attachments":{"5":{"id":"5","size":9}}}}`,
		`"data":{"name":"attack","options":[{"name":"target","type":3,"value":"","focused":true}]},"type":4`,
		`"type":3,"data":{"custom_id":"x","component_type":3,"values":["a"]},"message":{"id":"7","flags":64,"components":[{"type":1,"components":[{"type":2,"label":"b"}]}]}`,
		`"type":5,"data":{"custom_id":"x","components":[{"type":1,"components":[{"type":4,"custom_id":"y","value":` + text + `}]}]}`,
	} {
		raw := []byte(`{"id":"1","token":"t","app_permissions":"8","guild_locale":null,"unknown":[{"id":"2"}],
			"member":{"user":{"id":"4"},"roles":["5"],"permissions":"32","joined_at":"2020-01-01T00:00:00+00:00"},` + rest + `}`)
		want := new(discordgo.Interaction)
		if err := want.UnmarshalJSON(raw); err != nil {
			t.Fatal(err)
		}
		got, err := gateway.ReadInteraction(raw)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", rest, err, diff)
		}
	}
}
