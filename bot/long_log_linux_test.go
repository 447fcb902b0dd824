package bot

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"riposte/bot/discordtest"
	"riposte/rules/actions"
	"riposte/rules/dice"
	"riposte/rules/games"
	"riposte/rules/play"
	"riposte/rules/state"
	"riposte/store"
)

// BenchmarkLongLog reports the most memory that the real binary holds while it tells, ends, exports and erases a very long fight.
func BenchmarkLongLog(b *testing.B) {
	d := discordtest.New(b, discordtest.Options{Patience: time.Minute})
	path, tb := filepath.Join(b.TempDir(), "riposte.db"), seat(b, d.Guild().Channel())
	p := newProgram(b, d).with("DATABASE_PATH=" + path)
	stop := p.serve()
	for _, line := range []string{"/setup system system:tar", "/combat open", "/gm add character:Ogre"} {
		tb.do(tb.gm, line)
	}
	must(b, stop(syscall.SIGTERM))
	lengthen(b, path, 30_000)

	cmd, log := p.command(), new(transcript)
	cmd.Stderr = log
	must(b, cmd.Start())
	d.Await("the bot to connect", func() bool { return strings.Contains(log.String(), "connected to Discord") })
	for b.Loop() {
		for _, line := range []string{"/combat log", "/combat log format:json", "/combat log part:3"} {
			if m := tb.do(tb.gm, line); len(m.Files) != 2 {
				b.Fatalf("%s: %s", line, m.Content)
			}
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(3*b.N), "s/log")
	tb.do(tb.gm, "/combat end wounds:heal")
	tb.post("It never began")
	began := time.Now()
	says(b, tb.do(tb.gm, "/privacy export"), "part:3")
	b.ReportMetric(time.Since(began).Seconds(), "s/export")
	tb.do(tb.gm, "/privacy erase")
	began = time.Now()
	says(b, tb.gm.Press("Erase"), "Erased.")
	b.ReportMetric(time.Since(began).Seconds(), "s/erasure")
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	must(b, err)
	peak, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(b, err)
	b.ReportMetric(peak*1024/1e6, "peak-MB")
	must(b, cmd.Process.Signal(syscall.SIGTERM))
	must(b, cmd.Wait())
}

// lengthen gives a database's one fight more entries, each with 4,000 characters of narration that do not compress.
func lengthen(b *testing.B, path string, entries int) {
	file, err := store.OpenBolt(path)
	must(b, err)
	backend := &gathering{Backend: file}
	s, err := store.New(b.Context(), backend)
	must(b, err)
	rows, err := file.Scan(b.Context(), []byte("n"), []byte("o"), 1)
	must(b, err)
	place := store.Place{Guild: store.ID(binary.BigEndian.Uint64(rows[0].Key[1:])), Channel: store.ID(binary.BigEndian.Uint64(rows[0].Key[9:]))}
	e, err := s.Fight(b.Context(), place)
	must(b, err)
	sys := games.TAR().System
	for i := range entries {
		out, err := play.Resolve(sys, e, e.Table.GM, actions.Adjust{Target: "Ogre", Amount: "1"}, dice.Fair(), time.Now())
		must(b, err)
		var words strings.Builder
		for words.Len() < 3970 {
			words.WriteString(rand.Text() + " ")
		}
		out.Resolution.Events = append(out.Resolution.Events, state.Event{Kind: "say", Text: words.String()})
		must(b, s.Commit(b.Context(), store.Change{Place: place, Before: e, After: out.Encounter, Resolution: out.Resolution}))
		e = out.Encounter
		if i%500 == 0 || i == entries-1 {
			must(b, file.Commit(b.Context(), store.Batch{Writes: backend.rows}))
			backend.rows = nil
		}
	}
	must(b, s.Close())
}

// gathering keeps what is committed, so that many actions can share a sync.
type gathering struct {
	store.Backend
	rows []store.Row
}

func (g *gathering) Commit(_ context.Context, batch store.Batch) error {
	g.rows = append(g.rows, batch.Writes...)
	return nil
}
