package admin_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/rules/state"
	"riposte/store"
)

func TestAnUploadedGameIsExportedToItsUploaderAndOutlivesThem(t *testing.T) {
	onBothStores(t, func(t *testing.T, x *commandstest.Table) {
		file := []byte("name: \xc9p\xe9e\r\n")
		upload := store.GameChange{Guild: x.Place.Guild, By: state.UserID(commandstest.UserID("alice")), At: x.Now}
		_, err := x.Store.PutGame(t.Context(), upload, store.GameVersion{Files: []store.GameFile{{Name: "duels", Data: file}}})
		commandstest.Must(t, err)
		x.Do("bob: /privacy export").Says("holds nothing about you")
		x.Do("alice: /privacy export").Says("duels")
		if !strings.Contains(x.Files(), base64.StdEncoding.EncodeToString(file)) {
			t.Errorf("the export lacks the file:\n%s", x.Files())
		}
		x.Erase("alice").Forgot("alice")
		game, err := x.Store.Game(t.Context(), x.Place.Guild, "duels")
		if err != nil || game == nil || game.Damaged {
			t.Errorf("the server's game is now %+v, %v", game, err)
		}
	})
}
