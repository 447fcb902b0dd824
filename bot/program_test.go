package bot

import (
	"bytes"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"riposte/bot/discordtest"
	"riposte/store/postgres/postgrestest"
)

var buildDir string

func TestMain(m *testing.M) {
	var err error
	buildDir, err = os.MkdirTemp("", "riposte-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	_ = flag.Set("test.parallel", "16") // these tests mostly wait; the command line still overrides it
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(buildDir, "riposte")
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", path, "riposte").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return path, nil
})

// A program is the real binary, in a folder of its own, which knows no Discord but the loopback one.
type program struct {
	t         testing.TB
	discord   *discordtest.Discord
	path, dir string
	env       []string
}

func newProgram(t testing.TB, d *discordtest.Discord) program {
	path, err := build()
	must(t, err)
	return program{t, d, path, t.TempDir(), []string{"DISCORD_API_URL=" + d.URL, "DISCORD_TOKEN=" + discordtest.Token}}
}

func (p program) with(env ...string) program {
	p.env = slices.Concat(p.env, env)
	return p
}

func (p program) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), p.path, args...)
	cmd.Dir, cmd.Env = p.dir, p.env
	return cmd
}

func (p program) succeeds(want string, args ...string) {
	p.t.Helper()
	if out, err := p.command(args...).CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
		p.t.Errorf("riposte %v: got %v and %q, want %q", args, err, out, want)
	}
}

func (p program) fails(want string, args ...string) {
	p.t.Helper()
	out, err := p.command(args...).CombinedOutput()
	if err == nil || bytes.Count(out, []byte("\n")) != 1 || !strings.Contains(string(out), want) || bytes.Contains(out, []byte(".token")) {
		p.t.Errorf("riposte %v: got %v and %q, want a failure with one line that says %q", args, err, out, want)
	}
}

// serve runs the bot until it is connected. The function that it returns sends a signal, and waits.
func (p program) serve() func(os.Signal) error {
	p.t.Helper()
	cmd, log := p.command(), new(transcript)
	cmd.Stderr = log
	must(p.t, cmd.Start())
	wait := sync.OnceValue(cmd.Wait)
	p.t.Cleanup(func() {
		_ = wait()
		if p.t.Failed() {
			p.t.Log(log)
		}
	})
	p.discord.Await("the bot to connect", func() bool { return strings.Contains(log.String(), "connected to Discord") })
	return func(signal os.Signal) error {
		must(p.t, cmd.Process.Signal(signal))
		return wait()
	}
}

func TestTheProgramsVerbs(t *testing.T) {
	t.Parallel()
	p := newProgram(t, discordtest.New(t, discordtest.Options{})).with("DISCORD_TOKEN=", "LOG_LEVEL=nonsense")
	p.succeeds("riposte ", "version")
	p.succeeds("riposte backup FILE", "--help")
	p.succeeds("riposte backup FILE", "backup", "--help")
	p.succeeds("--system", "play", "--help")
	p.fails("--help", "dance")
	p.fails("usage: riposte restore FILE", "restore")
	must(t, os.WriteFile(filepath.Join(p.dir, "script"), []byte("alice: /roll dice:7d1+100\n"), 0o600))
	p.succeeds("107", "play", "script")
}

func TestAFailureToStartIsOneClearLine(t *testing.T) {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{Shards: 2})
	p := newProgram(t, d)
	p.with("DISCORD_TOKEN=").fails("riposte play")
	p.with("DISCORD_TOKEN=").fails("discord.com/developers")
	p.fails("no database riposte.db", "backup", "copy")
	files, _ := os.ReadDir(p.dir)
	equal(t, "files made so far", len(files), 0)

	must(t, os.WriteFile(filepath.Join(p.dir, "file"), bytes.Repeat([]byte("not a database"), 4000), 0o600))
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for setting, want := range map[string]string{
		"DISCORD_TOKEN=wrong.token":          "DISCORD_TOKEN was refused",
		"DISCORD_TOKEN=two words.token":      "DISCORD_TOKEN cannot be used",
		"DATABASE_PATH=file/riposte.db":      "file/riposte.db cannot be opened",
		"DATABASE_PATH=file":                 "restore a backup",
		"DATABASE_URL=nonsense":              "postgres://",
		"HTTP_ADDR=" + taken.Addr().String(): "HTTP_ADDR cannot be listened on",
		"MEMBER_RATE=lots":                   "MEMBER_RATE must be",
		"SHARD_IDS=0":                        "needs PostgreSQL",
	} {
		p.with(setting).fails(want)
	}
	d.Fail(discordtest.RegisterGuild, 1, discordtest.NoAccess)
	p.with("DISCORD_GUILD_ID=42").fails("invite it with https://")
}

func TestABackupCarriesAFightToAnotherDatabase(t *testing.T) {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{})
	p, tb := newProgram(t, d), seat(t, d.Guild().Channel())
	stop := p.serve()
	tb.begin()
	tb.do(tb.gm, wound)
	p.fails("in use by another process")
	p.fails("BACKUP_DIR", "backup", "copy")
	must(t, stop(syscall.SIGTERM))

	p.succeeds("Backed up", "backup", "copy")
	p.fails("not empty", "restore", "copy")
	moved := p.with("DATABASE_PATH=moved.db")
	moved.succeeds("Restored", "restore", "copy")
	moved.serve()
	tb.wantHP("47")
}

func TestBackupsAreOnByDefault(t *testing.T) {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{})
	p := newProgram(t, d)
	p.serve()
	d.Await("a backup", func() bool {
		made, _ := filepath.Glob(filepath.Join(p.dir, "riposte.db.backups", "*.backup"))
		return len(made) == 1
	})
}

func TestABackupThatCannotBeWrittenStopsNothing(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	r := newRig(t, func(c *Config) { c.Settings.BackupDir = filepath.Join(file, "backups") })
	r.awaitLog("the daily backup failed")
	r.begin()
}

func TestHelpGivesTheOperatorsPolicyAndContact(t *testing.T) {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{})
	newProgram(t, d).with("PRIVACY_URL=https://example.com/our_policy", "OPERATOR_CONTACT=the support channel").serve()
	alice := d.Guild().Channel().Member("alice")
	for _, line := range []string{"/help", "/help topic:privacy"} {
		says(t, alice.Type(line), "<https://example.com/our_policy>", "the support channel")
	}
}

func TestARevokedTokenEndsTheProgram(t *testing.T) {
	t.Parallel()
	d := discordtest.New(t, discordtest.Options{})
	cmd := newProgram(t, d).command()
	var log bytes.Buffer
	cmd.Stderr = &log
	must(t, cmd.Start())
	d.AwaitReady()
	d.Interrupt(discordtest.Close(4004))
	equal(t, "it fails", cmd.Wait() != nil, true)
	equal(t, "it says why", strings.Contains(log.String(), "riposte: DISCORD_TOKEN was refused"), true)
}

func TestTwoProcessesShareOnePostgreSQL(t *testing.T) {
	t.Parallel()
	url := postgrestest.URL(t)
	d := discordtest.New(t, discordtest.Options{Shards: 2, Concurrency: 2})
	p := newProgram(t, d).with("DATABASE_URL="+url, "SHARD_COUNT=2")
	p.with("SHARD_IDS=0").serve()
	stop := p.with("SHARD_IDS=1").serve()
	first, second, orphan := seat(t, d.GuildOnShard(0).Channel()), seat(t, d.GuildOnShard(1).Channel()), seat(t, d.GuildOnShard(1).Channel())
	for _, tb := range []table{first, second, orphan} {
		tb.begin()
	}
	first.do(first.gm, "/combat timers turn:2s")
	second.do(second.gm, "/combat timers turn:2s")
	first.post(timedOut)
	second.post(timedOut)

	orphan.do(orphan.gm, wound)
	orphan.do(orphan.gm, "/combat timers turn:2s")
	_ = stop(os.Kill)
	survivor := seat(t, first.Guild.Channel())
	survivor.begin()
	survivor.do(survivor.gm, "/combat timers turn:2s")
	survivor.post(timedOut)
	equal(t, "deadlines fired for another shard", len(orphan.posts(timedOut)), 0)

	p.with("SHARD_IDS=1").serve()
	orphan.post(timedOut)
	orphan.wantHP("47")
	orphan.do(orphan.gm, wound)
	orphan.tracker("46/48")
	for _, tb := range []table{first, second, orphan, survivor} {
		equal(t, "timeouts", len(tb.posts(timedOut)), 1)
	}
	for _, tb := range []table{first, second, survivor} {
		equal(t, "reminders", len(tb.posts(reminded)), 1)
	}
}
