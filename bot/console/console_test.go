package console

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/games/fifth"
	"riposte/rules/games/xel"
	"riposte/rules/rulestest"
	"riposte/rules/state"
	"riposte/store"
)

var systems = []*rules.System{games.TAR().System, xel.Rulebook().System, games.Alchemy().System, games.Xceptional().System, fifth.Rulebook().System}

func config(in io.Reader, out io.Writer, args ...string) Config {
	noon := time.Date(2027, time.March, 3, 12, 0, 0, 0, time.UTC)
	return Config{Systems: systems, Args: args, In: in, Out: out, Dice: dice.Seeded(1), Now: func() time.Time { return noon }}
}

// play pipes lines to a table, and returns what it shows.
func play(t *testing.T, lines string, args ...string) string {
	t.Helper()
	t.Chdir(t.TempDir()) // for the files that are saved
	var out strings.Builder
	if err := Run(t.Context(), config(strings.NewReader(lines), &out, args...)); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	return out.String()
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func playScript(t *testing.T, lines string, args ...string) string {
	t.Helper()
	return play(t, "", append(args, write(t, t.TempDir(), "script.txt", lines))...)
}

// shows checks that some texts appear, in order.
func shows(t *testing.T, shown string, texts ...string) {
	t.Helper()
	rest, found := shown, false
	for _, text := range texts {
		_, rest, found = strings.Cut(rest, text)
		if !found {
			t.Fatalf("%q is missing from:\n%s", text, shown)
		}
	}
}

func sampleTable(t *testing.T) *table {
	t.Helper()
	return sampleOf(t, games.TAR().System, io.Discard)
}

func sampleOf(t *testing.T, sys *rules.System, out io.Writer) *table {
	t.Helper()
	t.Chdir(t.TempDir())
	backend, err := store.OpenBolt(filepath.Join(t.TempDir(), "db"))
	if err != nil {
		t.Fatal(err)
	}
	db, err := store.New(t.Context(), backend)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	table := newTable(config(nil, out), db, "")
	if err := table.open(t.Context(), arguments{system: sys.ID}); err != nil {
		t.Fatal(err)
	}
	return table
}

func TestTranscripts(t *testing.T) {
	for _, sys := range systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			path, err := filepath.Abs(filepath.Join("testdata", string(sys.ID)))
			if err != nil {
				t.Fatal(err)
			}
			shown := play(t, "", "--system", string(sys.ID), path+".txt")
			rulestest.Golden(t, path+".golden", shown)
			shows(t, shown, "💀", "/combat end", " · over")
		})
	}
}

func TestTheSampleIsPlayedToItsEndWithButtons(t *testing.T) {
	for _, sys := range systems {
		t.Run(string(sys.ID), func(t *testing.T) {
			var out strings.Builder
			table, ctx := sampleOf(t, sys, &out), t.Context()
			for presses := 0; !decided(table.fight(ctx)); presses++ {
				if presses == 80 {
					t.Fatalf("the sample is too long:\n%s", &out)
				}
				// The first foe that a menu offers, or else the first button.
				newest, foes := table.buttons[len(table.buttons)-1], table.fight(ctx).Members(state.Foes)
				i := slices.IndexFunc(newest, func(b button) bool {
					return slices.ContainsFunc(foes, func(c *state.Combatant) bool { return c.Name == b.label })
				})
				table.press(ctx, "", newest[max(i, 0)].label)
			}
			for _, line := range []string{"/combat end", "[Heal]"} {
				if err := table.do(ctx, line); err != nil {
					t.Fatal(err)
				}
			}
			shows(t, out.String(), "A sample fight of "+sys.Name, "Type /combat end", "sample plays again")
			if strings.Contains(out.String(), "🚫") {
				t.Errorf("something was refused:\n%s", &out)
			}
		})
	}
}

func TestAScriptReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "# A start.\ngm: /combat open\n\nalice: /sheet create name:\"Zoë Grey\" template:Fighter\nalice: /join Zoë\n"
	want := playScript(t, clean)
	shows(t, want, "# A start.", "> gm: /combat open", "(only alice sees this)", "Zoë Grey joins")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{"\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"), utf16, strings.TrimSpace(clean)} {
		if got := playScript(t, saved); got != want {
			t.Errorf("%q shows:\n%s", saved, got)
		}
	}
}

func TestAScriptNamesTheLinesItCannotParse(t *testing.T) {
	var out strings.Builder
	path := write(t, t.TempDir(), "script.txt", "# one\n\n/atack\nhello\n/roll 2+2\n")
	err := Run(t.Context(), config(nil, &out, path))
	if err == nil || !strings.HasSuffix(err.Error(), "3, 4") {
		t.Errorf("got %v", err)
	}
	shows(t, out.String(), "🚫 Line 3: There is no command", "🚫 Line 4: “hello”", "gm> /roll 2+2", "4")
}

func TestBadArgumentsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--system chess":  "Choose from: tar, xel",
		"--sistem tar":    "usage: riposte play",
		"one two":         "only one script",
		"missing.txt":     "missing.txt",
		"--db no/such/db": "no/such/db cannot be opened",
	} {
		if err := Run(t.Context(), config(nil, io.Discard, strings.Fields(args)...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}

func TestASavedFightCarriesOn(t *testing.T) {
	db := filepath.Join(t.TempDir(), "table.db")
	playScript(t, "/combat open The ford\ncarol: /join Duelist", "--db", db, "--system", "xel")
	shown := play(t, "/gm add Goblin\n/combat start ambush:party\nsample", "--db", db)
	shows(t, shown, "The ford", "carries on", "@carol", "A fight is going on")
	shows(t, play(t, "[Wait]\ngm: /combat end heal", "--db", db), "[Attack]", "carol> [Wait]", "Duelist waits")
	shows(t, play(t, "sample", "--db", db), "The ford · over", "> sample", "A sample fight of "+xel.Rulebook().System.Name)
}

func TestNothingIsLeftBehind(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	if shown := play(t, "quit\n/status"); strings.Contains(shown, "> /status") {
		t.Errorf("a line after quit was played:\n%s", shown)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestAFormIsFilledLineByLine(t *testing.T) {
	shown := playScript(t, "alice: /sheet create Aria\nstr=7\nhp=41\n\nweapon Axe: damage=1d8\n\nalice: /sheet show Aria\n"+
		"alice: /sheet create Bram\nalice: /sheet list\nalice: /sheet set Aria\n\n-\nalice: /sheet show Aria\n")
	shows(t, shown, "📝", "/sheet show", "41", "Axe", "📝", "nothing was saved", "Aria", "📝", "/sheet show", "41")
	if last := shown[strings.LastIndex(shown, "/sheet show"):]; strings.Contains(last, "Axe") {
		t.Errorf("the box was not cleared:\n%s", last)
	}
}

func TestTabBringsBackAFormsText(t *testing.T) {
	table := sampleTable(t)
	if err := table.do(t.Context(), "/sheet create Aria"); err != nil {
		t.Fatal(err)
	}
	if got, _ := table.complete(t.Context(), ""); got == "" || got != table.form.boxes[0].Value {
		t.Errorf("got %q, want %q", got, table.form.boxes[0].Value)
	}
}

func TestAFileIsFoundBesideItsScript(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "my party.csv", "name,str\nAria,7\n")
	write(t, dir, "huge.csv", strings.Repeat("x", 4<<20+1))
	script := write(t, dir, "script.txt", "/sheet import my party.csv\n/sheet list\n/sheet import gone.csv\n/sheet import huge.csv")
	shows(t, play(t, "", script), "/sheet list", "Aria", "gone.csv cannot be read", "limit of 4 MiB")
}

func TestDeadlinesFireWhileNobodyTypes(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		in, keys := io.Pipe()
		defer keys.Close()
		ctx, leave := context.WithCancel(t.Context())
		cfg := config(in, &out)
		cfg.Now = func() time.Time { return time.Now().AddDate(28, 0, 0) } // Discord's ids begin in 2015
		go func() {
			_, _ = io.WriteString(keys, "gm: /combat end heal\n/combat open\nalice: /join Fighter\n/gm add Goblin\n"+
				"/combat timers turn:2h\n/combat start party\nsleep 61m\ntracker\n")
			time.Sleep(3 * time.Hour)
			leave()
		}()
		if err := Run(ctx, cfg); err != nil {
			t.Fatal(err)
		}
		shows(t, out.String(), "in 2 hours", "sleep 61m", "Still waiting for Fighter", "> tracker", "in 59 minutes", "Fighter ran out of time")
	})
}
