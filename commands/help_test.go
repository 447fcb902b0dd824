package commands_test

import (
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestEveryTopicOfHelpFitsAMessage(t *testing.T) {
	commandstest.SkipIfShort(t)
	topics := []string{"", "start", "players", "gm", "admin", "map", "posting", "dice", "sheet", "actions", "rules", "characters", "combat"}
	for _, sys := range commandstest.Systems {
		topics = append(topics, string(sys.ID))
	}
	for _, cmd := range commandstest.Runnable() {
		topics = append(topics, cmd.Name)
	}
	for _, sys := range commandstest.Systems {
		x := commandstest.NewTable(t).Do("admin: /setup system system:" + string(sys.ID))
		for _, topic := range topics {
			if m := x.Do(fmt.Sprintf("alice: /help topic:%q", topic)).Private().Last.Reply; m.Files != nil || m.Embeds[0].Description == "" {
				t.Errorf("%s: the topic %q is empty or cut", sys.ID, topic)
			}
		}
		x.Do("alice: /help topic:"+string(sys.ID)).Says("(H) marks", sys.Credit)
	}
}

func TestHelpWithoutAGame(t *testing.T) {
	x := commandstest.NewTable(t).Do("alice: /help").Says("scene:Patrol", "xel").Omits("actions")
	x.Do("alice: /help topic:XEL").Says("Dodge and parry").Refuse("alice: /help topic:actions", "/setup system")
	x.Refuse("alice: /help topic:cooking", "posting").Suggests("alice: /help topic:at", "attack")
}

func TestHelpTellsPagesFromCommands(t *testing.T) {
	x := commandstest.TarTable(t).Do("alice: /help topic:sheet").Says("TAR: sheet", "(H) marks").Do("alice: /help topic:/sheet").Says("/sheet create name")
	x.Do("alice: /help topic:act").Says("/act").Do("alice: /help topic:acti").Says("TAR: actions")
	x.Do("admin: /setup system system:xceptional").Do("alice: /help topic:entries").Says("goods").Omits("weapon")
}

func TestHelpFindsASubcommandOrAnOption(t *testing.T) {
	commandstest.NewTable(t).Do("alice: /help topic:undo").Says("/combat undo").Do("alice: /help topic:queue").Says("Act ahead")
}
