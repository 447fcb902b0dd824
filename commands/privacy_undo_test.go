package commands_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatUndoKeepsIsExportedAndErased(t *testing.T) {
	onBothStores(t, func(t *testing.T, x *table) {
		x.do("admin: /setup system system:tar", "admin: /setup rule name:pace value:together", "alice: /sheet create name:Ilsa stats:hp=20/40",
			"gm: /party create name:Lanterns", "alice: /party join character:Ilsa", "gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start",
			"alice: /wait say:"+ownWords("alice"), "gm: /wait", "gm: /combat undo", "gm: /combat end wounds:keep",
			fmt.Sprintf(givePotions, 2), "alice: /use what:Potion", "alice: /party leave")
		if files := x.do("alice: /privacy export").files(); !strings.Contains(files, `"entry": "Potion"`) || !strings.Contains(files, ownWords("alice")) {
			t.Errorf("the export lacks a deed or a declaration:\n%s", files)
		}
		x.erase("alice").forgot("alice").refuse("gm: /combat undo", "nothing to undo")
	})
}
