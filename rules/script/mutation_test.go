package script_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/gamefile"
	"riposte/rules/play"
	"riposte/rules/refusal"
	"riposte/rules/rulestest"
	"riposte/rules/script"
	"riposte/rules/state"
	"riposte/rules/view"
)

var generated = flag.Int("games", 60, "how many games to generate")

func sampleFiles(t testing.TB) (files []string) {
	t.Helper()
	builtIn, _ := filepath.Glob("../games/*.yaml")
	examples, _ := filepath.Glob("../../docs/examples/*.yaml")
	for _, path := range append(builtIn, examples...) {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, string(data))
	}
	return files
}

var word = regexp.MustCompile(`[\w-]+`)

// mutate makes another game of a file: a few of its lines go, or get a word or a value from elsewhere in it.
func mutate(random *rand.Rand, file string) string {
	lines := strings.Split(file, "\n")
	rules := max(slices.Index(lines, "heroes:"), 1)
	for range 1 + random.IntN(2) {
		i, other := random.IntN(rules), lines[random.IntN(rules)]
		own, theirs := word.FindAllString(lines[i], -1), word.FindAllString(other, -1)
		key, _, _ := strings.Cut(lines[i], ": ")
		switch _, value, valued := strings.Cut(other, ": "); {
		case random.IntN(4) == 0:
			lines[i] = ""
		case random.IntN(3) == 0 && valued:
			lines[i] = key + ": " + value
		case own != nil && theirs != nil:
			lines[i] = strings.Replace(lines[i], own[len(own)-1-random.IntN(len(own))/2], theirs[random.IntN(len(theirs))], 1)
		}
	}
	return strings.Join(lines, "\n")
}

func TestGeneratedGamesAreRefusedOrPlayAsTheirReloadedTwins(t *testing.T) {
	files, played := sampleFiles(t), 0
	for seed := range uint64(*generated) {
		random := rand.New(rand.NewPCG(seed, 0))
		if tryGame(t, mutate(random, files[random.IntN(len(files))]), seed) {
			played++
		}
	}
	if played < *generated/10 {
		t.Errorf("only %d of %d games could be played", played, *generated)
	}
}

func FuzzLoad(f *testing.F) {
	for _, file := range append(sampleFiles(f), duel, "name: X\nextends: duel\n"+ownActions) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) { tryGame(t, file, 1) })
}

// tryGame holds a file to being refused with faults, or else to being told and played with nothing but refusals.
func tryGame(t *testing.T, file string, seed uint64) (played bool) {
	t.Helper()
	book, err := tryLoad(file)
	if _, faulty := errors.AsType[gamefile.Faults](err); faulty {
		return false
	} else if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	for _, name := range book.Topics() {
		_, _, _ = book.Tell(name) // it must only not panic
	}
	playAgainstTwin(t, book, seed)
	return true
}

// A twins is one fight kept in memory, and the same fight read again from its JSON after every action.
type twins struct {
	*testing.T
	book       *script.Rulebook
	seed       uint64
	kept, twin *rulestest.Table
}

func (w *twins) apply(a play.Action) {
	w.Helper()
	w.seed++
	var texts [2]string
	for i, table := range []*rulestest.Table{w.kept, w.twin} {
		e := table.Encounter
		if table == w.twin {
			e = rulestest.Reload(w, e)
		}
		out, err := play.Resolve(table.System, e, rulestest.GM, a, dice.Seeded(w.seed), time.Time{})
		if _, refused := errors.AsType[*refusal.Refusal](err); refused {
			texts[i] = err.Error()
			continue
		} else if err != nil {
			w.Fatalf("%+v: %v\n%s", a, err, w.book.Source.Data)
		}
		table.Fight = out.Fight
		texts[i] = rulestest.Save(w, out.Encounter) + rulestest.Plain(view.Tracker(out.Fight))
	}
	if texts[0] != texts[1] {
		w.Fatalf("%+v parts the twins:\n%s\n%s\n%s", a, texts[0], texts[1], w.book.Source.Data)
	}
}

func playAgainstTwin(t *testing.T, book *script.Rulebook, seed uint64) {
	t.Helper()
	again := mustLoad(t, string(book.Source.Data)) // which remembers none of the first's states
	w := &twins{T: t, book: book, seed: seed, kept: rulestest.New(t, book.System), twin: rulestest.New(t, again.System)}
	random, all := rand.New(rand.NewPCG(seed, 1)), book.System.BuiltIns()
	for i := 0; i < 4 && len(all) > 0; i++ {
		w.apply(actions.Add{Sheet: all[random.IntN(len(all))], Side: []string{"party", "foes"}[i%2]})
	}
	w.apply(actions.SetOrders{As: "*", Defense: state.AskFirst})
	w.apply(play.Start{})
	for range 25 {
		awaited := w.kept.Awaited()
		if len(awaited) == 0 {
			return
		}
		if legal := w.kept.Legal(awaited[0]); len(legal) > 0 {
			w.apply(play.AsTyped(w.kept.Fight, awaited[0], legal[random.IntN(len(legal))]))
		}
	}
}
