package uploads_test

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"riposte/commands/internal/commandstest"
	"riposte/commands/uploads"
	"riposte/rules/markdown"
	"riposte/rules/script"
	"riposte/store"
)

//go:embed testdata/duel.yaml
var duel string

func upload(x *commandstest.Table, file, options string) *commandstest.Table {
	x.T.Helper()
	x.File = []byte(file)
	return x.Do("admin: /game import " + options)
}

func refuse(x *commandstest.Table, file, options, why string) {
	x.T.Helper()
	x.File = []byte(file)
	x.Refuse("admin: /game import "+options, why)
}

func newTable(t *testing.T) *commandstest.Table {
	return commandstest.NewTableOn(t, &commandstest.Memory{Values: map[string][]byte{}}, 1)
}

func playing(t *testing.T, file string) *commandstest.Table {
	return upload(newTable(t), file, "name:ours").Do("admin: /setup system system:ours")
}

// fighting has alice's Knight up, against a Rat.
func fighting(t *testing.T, file string) *commandstest.Table {
	return playing(t, file).Do("gm: /combat open", "alice: /join character:Knight", "gm: /gm add character:Rat", `gm: /gm dice faces:"20 1"`, "gm: /combat start")
}

func attached(x *commandstest.Table) string { return string(x.Last.Reply.Files[0].Data) }

func TestAGameBelongsToItsServerAndItsManagers(t *testing.T) {
	x := newTable(t)
	x.File, x.Roles = []byte(duel), map[string][]string{"gm": {"77"}}
	for _, line := range []string{"import", "list", "export name:tar", "delete name:duel"} {
		x.Refuse("gm: /game "+line, "for admins")
	}
	x.Do("admin: /setup gm role:77", "gm: /game import").Private().Says("Duel is imported", "12 trial fights", "Typed with /do: taunt")
	x.Do("gm: /game list").Says("duel", "1 of 25").Do("? admin: /setup system system:").Says("duel", "tar")
	if attached(x.Do("gm: /game export name:duel")) != duel {
		t.Error("the export is not the file")
	}
	x.Place.Guild++
	x.Refuse("admin: /setup system system:duel", "duel")
}

func TestEveryBuiltInFileImportsUnderAnotherName(t *testing.T) {
	commandstest.SkipIfShort(t)
	for _, sys := range commandstest.Systems {
		if script.RulebookOf(sys) == nil {
			continue
		}
		x := newTable(t)
		file := attached(x.Do("admin: /game export name:" + string(sys.ID)))
		refuse(x, file, "", "built-in game's name")
		upload(x, file, "name:ours").Says("It was played in")
		if byDo := sys.ActionsByDo(); byDo == nil {
			x.Omits("/do")
		} else {
			x.Says("Typed with /do: " + markdown.List(byDo) + ".")
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	commandstest.SkipIfShort(t)
	x := newTable(t)
	refuse(x, strings.NewReplacer("2d6 + might", "2d6 + migth", "heal: 1", "hael: 1").Replace(duel), "", "Line 10")
	x.Says("might", "Line 21")
	refuse(x, "name: A\nextends: tra", "", "Did you mean tar?")
	refuse(x, "name: A\nextends: dnd", "", "to extend. The games are")
	refuse(x, duel, "name:?!", "a letter or a digit")
	upload(x, strings.ReplaceAll(strings.Replace(duel, "6 + target.grace", "99", 1), "1 + option.barbs", "0"), "").Says("Nobody can win")
	for i := 1; i < store.MaxGames; i++ {
		upload(x, "name: A\nextends: duel\nheroes: none\nfoes: none", fmt.Sprint("name:g", i))
	}
	refuse(x, duel, "name:more", "25 games")
}

func TestASlowImportIsNotRefusedAsBusy(t *testing.T) {
	x := newTable(t)
	wait, runOut := context.WithCancel(t.Context())
	defer runOut()
	req := x.Request("admin: /game import file:1")
	req.File = func(context.Context, int64) ([]byte, error) { runOut(); return []byte(duel), nil }
	resp, err := x.Referee.Handle(wait, req)
	commandstest.Must(t, err)
	if got := commandstest.Visible(resp.Reply); !strings.Contains(got, "is imported") {
		t.Errorf("got %s", got)
	}
}

func TestASlowCompileAfterARestartIsNotRefusedAsBusy(t *testing.T) {
	x := playing(t, duel)
	x.Restart()
	wait, runOut := context.WithCancel(t.Context())
	c := x.Referee.NewCall(wait, x.Request("admin: /setup system system:ours"))
	_, err := c.System("ours")
	commandstest.Must(t, err)
	runOut()
	commandstest.Must(t, c.Locked(func() error { return nil }))
}

func TestDo(t *testing.T) {
	x := fighting(t, duel)
	x.Do("? alice: /do action:").Says("taunt").Omits("smite")
	x.Do("? alice: /do action:taunt target:").Says("Rat").Do("? alice: /do action:taunt what:").Says("sly", "loud")
	x.Do("? alice: /do action:taunt options:").Says("tone:sly", "barbs:")
	x.Refuse("alice: /do action:taunt", "/do action:taunt needs").Refuse("alice: /do action:smite target:Rat", "GM")
	x.Refuse(`alice: /do action:taunt target:Rat options:"tone=sly" what:loud`, "twice")
	x.Do(`alice: /do action:taunt target:Rat what:sly options:"barbs=2" say:Boo`).Says("Boo").Want("Rat health 9")
	x.Do("alice: /do action:taunt target:Rat queue:true").Says("/do action:taunt")
	x.Do("gm: /wait").Want("Rat health 8").Do("gm: /do action:smite target:Rat").Want("Rat health 5")
	x.Do("gm: /do action:wait", "alice: [More]", "alice: <Überaus langes durchatmen am ort>").Want("up Rat")
}

func TestAGMsActionIsTheGMsUnderAnyName(t *testing.T) {
	fighting(t, strings.Replace(duel, "smite:", "hide:", 1)).Refuse("alice: /hide target:Rat", "GM")
}

func TestAFightKeepsItsVersion(t *testing.T) {
	x := fighting(t, duel).Do("gm: /combat timers turn:1h")
	if attached(upload(x, strings.Replace(duel, "1 + option", "5 + option", 1), "name:ours")) != duel {
		t.Error("the old file was not handed back")
	}
	x.Do("admin: /game delete name:ours").Says("Open fights play on").Restart()
	x.Do("alice: /do action:taunt target:Rat").Want("Rat health 11").Do("gm: /combat undo").Want("Rat health 12").Restart()
	if x.Wait(2*time.Hour) == nil {
		t.Error("the clock did not run")
	}
	x.Do("alice: /waiting", "gm: /combat end wounds:keep", "alice: /combat log").Refuse("gm: /combat open", "has been deleted")
	x.Do("alice: /help", "admin: /setup show")
}

func TestAVersionLosesNothingFromASheet(t *testing.T) {
	first := strings.Replace(duel, "grace: 0}", "grace: 0, luck: 0, mood: 1}", 1)
	second := strings.Replace(duel, "12 + might}", "12 + might, mood: 4}", 1) + "entries: {gear: none}\n"
	x := playing(t, first).Do(`alice: /sheet create name:Ann template:Knight stats:"luck=7 mood=9"`,
		"alice: /sheet add character:Ann kind:gear name:Charm stats:luck=1", "alice: /sheet add character:Ann kind:spell name:Hex stats:\"damage=1d4 save=luck/9\"")
	upload(x, second, "name:ours").Do("alice: /sheet show character:Ann").Says("Charm, Hex's save, luck, mood")
	x.Do("alice: /sheet set character:Ann", "alice: {might=3 mood=2}", "gm: /combat open", "alice: /join", "gm: /combat end wounds:keep")
	upload(x, first, "name:ours").Do("alice: /sheet show character:Ann").Says("luck 8", "mood 9", "might 3", "gear Charm")
}

func TestAHouseRuleStrandsNobody(t *testing.T) {
	x := newTable(t).Do("admin: /setup system system:tar", "admin: /setup rule name:foe-health value:exact", "gm: /party create name:Moths",
		"alice: /sheet create name:Ann template:Fighter", "alice: /party join character:Ann",
		"gm: /combat open", "gm: /gm add character:Goblin", "gm: /scene save name:Den", "gm: /combat end wounds:heal")
	upload(x, "name: Ours\nextends: tar\nstats: {luck: 2}", "").Do("admin: /setup system system:ours", "gm: /party set target:Ann stats:luck=5")
	x.Do("gm: /combat open scene:Den").Want("Ann luck 5").Do("alice: /status").Says("foe-health exact", "Goblin")
	x.Do("gm: /combat end wounds:keep", "admin: /setup system system:tar", "gm: /combat open").Says("Ann")
}

func TestChains(t *testing.T) {
	x := upload(upload(newTable(t), duel, ""), "name: B\nextends: duel", "")
	upload(x, "name: C\nextends: b\nactions: {flex: {heal: grace}}", "").Do("admin: /setup system system:c")
	refuse(x, "name: Duel\nextends: c", "", "extend itself")
	upload(x, strings.Replace(duel, "might: 1", "might: 1, wit: 4", 1), "").Says("follow the new version: b, c")
	x.Do("alice: /sheet show character:Knight").Says("wit 4")
	upload(x, strings.ReplaceAll(duel, "grace", "poise"), "").Says("c keeps the old version")
	x.Do("admin: /game delete name:duel").Says("keep their copy").Restart()
	upload(x, "name: B2\nextends: duel", "").Do("gm: /combat open")
}

// An overtaken backend lets something else happen just before one of its commits.
type overtaken struct {
	store.Backend
	commits   int // until that one
	meanwhile func()
}

func (b *overtaken) Commit(ctx context.Context, batch store.Batch) error {
	if b.commits--; b.commits == 0 {
		b.meanwhile()
	}
	return b.Backend.Commit(ctx, batch)
}

func TestAGameThatFollowsItsBaseUndoesNoErasureOrDeletion(t *testing.T) {
	backend := &overtaken{Backend: &commandstest.Memory{Values: map[string][]byte{}}}
	x := upload(upload(commandstest.NewTableOn(t, backend, 1), duel, ""), "name: Heir\nextends: duel", "")
	heir := func() *store.Game {
		g, err := x.Store.Game(t.Context(), x.Place.Guild, "heir")
		commandstest.Must(t, err)
		return g
	}
	renew := func(stat string, meanwhile func() error) {
		backend.commits, backend.meanwhile = 2, func() { commandstest.Must(t, meanwhile()) } // the base is committed first
		upload(x, strings.Replace(duel, "might: 1", "might: 1, "+stat+": 4", 1), "")
	}
	was := heir()
	renew("wit", func() error { return nil })
	if now := heir(); now.Uploader != was.Uploader || now.Version == was.Version {
		t.Errorf("%+v became %+v", was, now)
	}
	renew("luck", func() error { return x.Store.EraseOwned(t.Context(), x.Place.Guild, was.Uploader) })
	if x.Says("follow the new version: heir"); heir().Uploader != "" {
		t.Error("the erased uploader is back")
	}
	renew("mood", func() error {
		_, err := x.Store.DeleteGame(t.Context(), store.GameChange{Guild: x.Place.Guild, At: x.Now}, "heir")
		return err
	})
	if x.Omits("heir"); heir() != nil {
		t.Error("the deleted game is back")
	}
}

func TestAPartyOutlivesItsGame(t *testing.T) {
	x := playing(t, duel).Do("gm: /party create name:Moths", "alice: /party join character:Knight", "admin: /game delete name:ours")
	x.Refuse("gm: /party show", "deleted").Do("admin: /setup system system:tar", "gm: /combat open")
	upload(x, duel, "name:ours").Do("gm: /party show").Says("Knight")
}

func TestAFilesTextStaysText(t *testing.T) {
	const hostile = `[a](http://b) <@&5> @everyone`
	quoted := `"` + hostile + `"`
	file := strings.NewReplacer("name: Duel", "name: "+quoted+"\ncredit: "+quoted, "whether wounds last", quoted,
		"help: Sting someone with words", "help: "+quoted+"\n    label: \""+hostile+strings.Repeat("x", 200)+"\"\n    note: "+quoted+"\n    button: yes",
		"{might: 1,", "{might: {default: 1, help: "+quoted+", label: "+quoted+"},", "health: 12 + might", "health: {default: 12, label: "+quoted+"}").Replace(duel)
	for _, guide := range []string{"", "guide: " + quoted} {
		x := fighting(t, file+guide)
		for _, line := range []string{"/help topic:ours", "/help topic:actions", "/help topic:sheet", "/help topic:rules", "/lookup name:taunt", "/status", "[More]",
			"/setup show", "/setup system system:ours", "/game list", "/check what:might as:Knight", "/do action:taunt target:Rat as:Knight"} {
			who := "admin: "
			if strings.Contains(line, "Knight") || line == "[More]" {
				who = "alice: "
			}
			for _, m := range append(commandstest.Messages(x.Do(who+line).Last), x.Tracker()) {
				raw := m.Content
				for _, embed := range m.Embeds {
					raw += embed.Title + embed.Description
				}
				if plain := strings.NewReplacer(`\[`, "", `\<`, "").Replace(raw); strings.Contains(plain, "[a]") || strings.Contains(plain, "<@&") {
					t.Errorf("%s lets Markdown through:\n%s", line, raw)
				}
			}
		}
	}
}

func TestHelpAndLookup(t *testing.T) {
	x := playing(t, duel).Do("alice: /help topic:ours").Says("/do action:taunt", "Sting someone")
	x.Do("alice: /help topic:sheet").Says("might · default: 1")
	x.Do("? alice: /lookup name:tau").Says("taunt").Do("alice: /lookup name:attack").Private().Says("2d6")
	x.Do("? alice: /lookup name:ra").Says("Rat").Do("alice: /lookup name:rat").Private().Says("health")
	x.Do("gm: /sheet create name:Boss stats:might=4", "gm: /lookup name:Boss").Says("might").Refuse("alice: /lookup name:Boss", "nothing called")
	x.Do("gm: /combat open", "gm: /gm add character:Rat name:Lurker secret:true").Refuse("alice: /lookup name:Lurker", "nothing called")
}

func TestRollReadsTheSheet(t *testing.T) {
	x := fighting(t, duel).Do("gm: /gm set target:Knight stats:grace=-1")
	x.Do(`alice: /roll dice:"1d1+might-1 vs 2"`).Says("2 for Knight", "Success").Do(`alice: /roll dice:"1d1 + grace vs 2"`).Says("0 for Knight", "Failure")
	x.Do("alice: /roll dice:(might+grace+3)d1").Says("4 for Knight").Do("alice: /roll dice:(might)d1").Says("2 for Knight")
	x.Refuse("alice: /roll dice:2d6+grace+migt", "no stat or skill “migt” to add. Did you mean might?")
	x.Do(`bob: /roll dice:"1d1 for +might"`).Says("not counted").Refuse("bob: /roll dice:1d1+might", "no character")
	x.Refuse("alice: /roll dice:1d1+health as:Rat", "Rat").Do("gm: /roll dice:1d1+health as:Rat").Private()
	x.Do("gm: /gm add character:Rat name:Lurker secret:true", "gm: /roll dice:1d1+might as:Lurker").Private()
}

func TestCommandLine(t *testing.T) {
	var out bytes.Buffer
	run := func(args ...string) error {
		out.Reset()
		return uploads.Run(t.Context(), commandstest.Systems, args, &out)
	}
	path := filepath.Join(t.TempDir(), "game.yaml")
	commandstest.Must(t, errors.Join(run("export", "tar"), os.WriteFile(path, out.Bytes(), 0o600), run("check", path)))
	commandstest.Must(t, os.WriteFile(path, []byte("name: A\nextends: duel\nstat: 1"), 0o600))
	if err := run("check", "testdata/duel.yaml", path); !errors.Is(err, uploads.ErrMistakes) || !strings.Contains(out.String(), "Line 3") {
		t.Errorf("%v\n%s", err, &out)
	}
}

func TestAGameThatRunsAwayIsRefused(t *testing.T) {
	const loop = "rules: {loop: {if: health > 0, do: loop}}"
	for _, step := range []string{"deal: weapon.damage", "heal: 1"} {
		refuse(newTable(t), strings.Replace(duel, step, "do: loop", 1)+loop, "", "set each other off")
	}
}

func TestAFightOfAnUploadOutlivesErasure(t *testing.T) {
	x := fighting(t, duel).Do("admin: /game delete name:ours")
	x.Restart()
	x.Do("alice: /privacy export").Says("Knight").Do("alice: /privacy erase", "alice: [Erase]")
	x.Do("gm: /do action:taunt target:Rat as:Knight").Want("Rat health 11")
}
