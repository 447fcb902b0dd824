package commands_test

import (
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestUsersTextStaysText(t *testing.T) {
	const text = "<@1>**x**`y`[z](a)"
	x := commandstest.TarTable(t)
	x.File = []byte("name\n" + text)
	for _, line := range []string{
		`alice: /roll dice:"1d6 ` + text + `"`, "alice: /roll dice:" + text, "alice: /help topic:" + text,
		"alice: /sheet import file:1", "alice: /sheet list", "alice: /sheet create name:" + text, "alice: /sheet set character:< stats:" + text,
		"alice: /sheet add character:< kind:weapon stats:damage=1 name:" + text, "gm: /combat open name:" + text, "alice: /join side:" + text,
		"alice: /join side:" + text + "s",
		"gm: /gm add character:Ogre name:" + text, "gm: /gm effect target:foes name:" + text, "gm: /combat start ambush:<",
		"alice: [Attack]", "alice: /orders", "alice: /attack target:foes say:" + strings.ReplaceAll(text, "*", ""), "alice: /attack target:foes queue:true", "alice: /status",
		"gm: /combat undo", "alice: /combat log", "gm: /combat end wounds:keep", "alice: /sheet delete character:<",
	} {
		shown := commandstest.Messages(x.Handle(x.Request(line)))
		if x.Fight() != nil {
			shown = append(shown, x.Tracker())
		}
		for _, m := range shown {
			markdown := m.Content
			for _, e := range m.Embeds {
				markdown += e.Title + e.Description
			}
			markdown = strings.NewReplacer(`\<`, "", `\*`, "", "\\`", "", `\[`, "").Replace(markdown)
			if strings.Contains(markdown, "<@1>") ||
				strings.Contains(markdown, "*x*") || strings.Contains(markdown, "`y") || strings.Contains(markdown, "[z]") {
				t.Errorf("%s: the text is live in %q", line, markdown)
			}
		}
	}
}
