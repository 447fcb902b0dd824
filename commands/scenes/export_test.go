package scenes_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/commands/scenefile"
	"riposte/rules"
	"riposte/rules/state"
	"riposte/store"
)

func TestScenesWithPicturesAreExportedInPartsThatAnImportTakes(t *testing.T) {
	t.Parallel()
	const count = 30 // seven to a file
	x := commandstest.Opened(t, "tar").Do("gm: /map create width:4 height:4", "gm: /gm add character:Goblin", "gm: /scene save name:Cave0")
	own := store.Collection{Guild: x.Place.Guild, Owner: state.UserID(commandstest.UserID("gm")), System: "tar"}
	saved, err := x.Store.Scenes(t.Context(), own)
	commandstest.Must(t, err)
	for i := 1; i < count; i++ {
		saved = append(saved, store.SceneRecord{Collection: own, Scene: saved[0].Scene})
		saved[i].Name = fmt.Sprint("Cave", i)
	}
	commandstest.Must(t, x.Store.Commit(t.Context(), store.Change{Scenes: saved}))
	plain := x.Do("gm: /scene export").Last.Reply.Files[0].Data

	hash, err := x.Store.KeepPicture(t.Context(), own, make([]byte, 400_000), x.Now)
	commandstest.Must(t, err)
	saved, err = x.Store.Scenes(t.Context(), own)
	commandstest.Must(t, err)
	for i := range saved {
		saved[i].Picture = hash
	}
	commandstest.Must(t, x.Store.Commit(t.Context(), store.Change{Scenes: saved}))

	files := x.Do("gm: /scene export").Last.Reply.Files
	if want := "\nIt has 5 parts. For more, use the same command with `part:5`."; x.Last.Reply.Content != want {
		t.Errorf("the answer is %q", x.Last.Reply.Content)
	}
	files = append(files, x.Do("gm: /scene export part:5").Last.Reply.Files...)
	pictured := map[string]bool{}
	for _, file := range files {
		var part struct{ Scenes []rules.SceneText }
		commandstest.Must(t, json.Unmarshal(file.Data, &part))
		if len(file.Data) > scenefile.MaxSize {
			t.Errorf("%s has %d bytes", file.Name, len(file.Data))
		}
		for _, scene := range part.Scenes {
			if len(scene.Picture) == 400_000 {
				pictured[scene.Name] = true
			}
		}
	}
	if len(files) != 5 || len(pictured) != count {
		t.Errorf("%d files have %d scenes with their pictures", len(files), len(pictured))
	}

	x.File = plain
	x.Refuse("gm: /scene import file:1", "too large to hand back")
}

func TestASceneOfAGamesEarlierVersionIsExportedSoThatItImports(t *testing.T) {
	t.Parallel()
	x := commandstest.NewTable(t)
	x.File = []byte("name: Ours\nextends: tar\nstats: {luck: 0}\nentries: {charm: {glow: 0}}\nswitches: {gritty: {values: [off, on]}}")
	x.Do("admin: /game import file:1", "admin: /setup system system:ours", "gm: /sheet create name:Imp stats:luck=3",
		"gm: /sheet add character:Imp kind:charm name:Bead stats:glow=2", "gm: /combat open", "gm: /gm add character:Imp", "gm: /scene save name:Den",
		"gm: /combat end wounds:heal", "admin: /setup system system:tar")
	for _, line := range []string{"gm: /scene export name:Den", "gm: /scene export", "gm: /scene delete name:Den"} {
		x.File = x.Do(line).Last.Reply.Files[0].Data
		x.Do("bob: /scene import file:1", "bob: /scene show name:Den").Says("Imp")
	}
	x.Do("admin: /setup system system:ours", "bob: /combat open scene:Den").Want("Imp luck 3")
}
