package commands_test

import (
	"fmt"
	"testing"
)

func TestEveryTopicOfHelpFitsAMessage(t *testing.T) {
	skipIfShort(t)
	topics := []string{"", "start", "players", "gm", "admin", "map", "posting", "dice", "sheet", "actions", "rules", "characters", "combat"}
	for _, sys := range systems {
		topics = append(topics, string(sys.ID))
	}
	for _, cmd := range runnable() {
		topics = append(topics, cmd.Name)
	}
	for _, sys := range systems {
		x := newTable(t).do("admin: /setup system system:" + string(sys.ID))
		for _, topic := range topics {
			if m := x.do(fmt.Sprintf("alice: /help topic:%q", topic)).private().last.Reply; m.Files != nil || m.Embeds[0].Description == "" {
				t.Errorf("%s: the topic %q is empty or cut", sys.ID, topic)
			}
		}
		x.do("alice: /help topic:"+string(sys.ID)).says("(H) marks", sys.Credit)
	}
}

func TestHelpWithoutAGame(t *testing.T) {
	x := newTable(t).do("alice: /help").says("scene:Skirmish", "xel").omits("actions")
	x.do("alice: /help topic:XEL").says("Dodge and parry").refuse("alice: /help topic:actions", "/setup system")
	x.refuse("alice: /help topic:cooking", "posting").suggests("alice: /help topic:at", "attack")
}

func TestHelpTellsPagesFromCommands(t *testing.T) {
	x := tarTable(t).do("alice: /help topic:sheet").says("TAR: sheet", "(H) marks").do("alice: /help topic:/sheet").says("/sheet create name")
	x.do("alice: /help topic:act").says("/act").do("alice: /help topic:acti").says("TAR: actions")
	x.do("admin: /setup system system:xceptional").do("alice: /help topic:entries").says("goods").omits("weapon")
}

func TestHelpFindsASubcommandOrAnOption(t *testing.T) {
	newTable(t).do("alice: /help topic:undo").says("/combat undo").do("alice: /help topic:queue").says("Act ahead")
}
