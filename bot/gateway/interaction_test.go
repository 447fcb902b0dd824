package gateway_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"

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
