package admin_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
)

func TestWhatUndoKeepsIsExportedAndErased(t *testing.T) {
	onBothStores(t, func(t *testing.T, x *commandstest.Table) {
		x.Do("admin: /setup system system:tar", "admin: /setup rule name:pace value:together", "alice: /sheet create name:Ilsa stats:hp=20/40",
			"gm: /party create name:Lanterns", "alice: /party join character:Ilsa", "gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start",
			"alice: /wait say:"+commandstest.OwnWords("alice"), "gm: /wait", "gm: /combat undo", "gm: /combat end wounds:keep",
			fmt.Sprintf(commandstest.GivePotions, 2), "alice: /use what:Potion", "alice: /party leave")
		if files := x.Do("alice: /privacy export").Files(); !strings.Contains(files, `"entry": "Potion"`) || !strings.Contains(files, commandstest.OwnWords("alice")) {
			t.Errorf("the export lacks a deed or a declaration:\n%s", files)
		}
		x.Erase("alice").Forgot("alice").Refuse("gm: /combat undo", "nothing to undo")
	})
}
