package commands_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"riposte/rules"
	"riposte/store"
)

func TestAnUploadedGameIsExportedToItsUploaderAndOutlivesThem(t *testing.T) {
	onBothStores(t, func(t *testing.T, x *table) {
		file := []byte("name: \xc9p\xe9e\r\n")
		upload := store.GameChange{Guild: x.place.Guild, By: rules.UserID(userID("alice")), At: x.now}
		_, err := x.store.PutGame(t.Context(), upload, store.GameVersion{Files: []store.GameFile{{Name: "duels", Data: file}}})
		must(t, err)
		x.do("bob: /privacy export").says("holds nothing about you")
		x.do("alice: /privacy export").says("duels")
		if !strings.Contains(x.files(), base64.StdEncoding.EncodeToString(file)) {
			t.Errorf("the export lacks the file:\n%s", x.files())
		}
		x.erase("alice").forgot("alice")
		game, err := x.store.Game(t.Context(), x.place.Guild, "duels")
		if err != nil || game == nil || game.Damaged {
			t.Errorf("the server's game is now %+v, %v", game, err)
		}
	})
}
