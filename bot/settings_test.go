package bot

import (
	"log/slog"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var defaults = Settings{APIURL: "https://discord.com", DatabasePath: "riposte.db", MemberRate: 120, BackupDir: "riposte.db.backups"}

func variables() (names []string) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		names = append(names, field.Tag.Get("envconfig"))
	}
	return names
}

// load reads settings from this .env and these NAME=value pairs alone.
func load(t *testing.T, dotEnv string, environment ...string) (Settings, error) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile(".env", []byte(dotEnv), 0o600))
	for _, name := range variables() {
		t.Setenv(name, "")
	}
	for _, pair := range environment {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
	return LoadSettings()
}

func TestTheExampleListsEverySettingAndGivesTheDefaults(t *testing.T) {
	example, err := os.ReadFile("../config.example.env")
	must(t, err)
	manual, err := os.ReadFile("../docs/deploying.md")
	must(t, err)
	for _, name := range variables() {
		equal(t, name+" is in the example", strings.Contains(string(example), "\n"+name+"=\n"), true)
		equal(t, name+" is in the manual", strings.Contains(string(manual), "| `"+name+"` |"), true)
	}
	got, err := load(t, strings.Replace(string(example), "DISCORD_TOKEN=", "DISCORD_TOKEN=abc", 1))
	must(t, err)
	want := defaults
	want.Token = "abc"
	equal(t, "difference", cmp.Diff(want, got), "")
}

func TestSettingsAsPeopleWriteThem(t *testing.T) {
	got, err := load(t, "\ufeffDISCORD_TOKEN = \"abc\"\r\nexport LOG_LEVEL=Debug\r\nMEMBER_RATE=5\r\nSHARD_IDS=1, 0,1\r\nHTTP_ADDR=off\r\n",
		"MEMBER_RATE= 0 ", "SHARD_COUNT=2", "DATABASE_PATH=  ")
	must(t, err)
	want := defaults
	want.Token, want.LogLevel, want.MemberRate, want.ShardCount, want.ShardIDs = "abc", slog.LevelDebug, 0, 2, shardIDs{0, 1}
	equal(t, "difference", cmp.Diff(want, got), "")
}

func TestBackupsAreBesideABoltFileUnlessTurnedOff(t *testing.T) {
	for dotEnv, want := range map[string]string{
		"DATABASE_PATH=data/fights.db":                "data/fights.db.backups",
		"BACKUP_DIR=Off":                              "",
		"BACKUP_DIR=safe":                             "safe",
		"DATABASE_URL=postgres://db":                  "",
		"DATABASE_URL=postgres://db\nBACKUP_DIR=safe": "safe",
	} {
		got, err := load(t, dotEnv)
		must(t, err)
		equal(t, dotEnv, got.BackupDir, want)
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for dotEnv, want := range map[string]string{
		"DISCORD_GUILD_ID=secret":         "DISCORD_GUILD_ID must be",
		"DISCORD_API_URL=secret":          "DISCORD_API_URL must be",
		"SHARD_COUNT=secret":              "SHARD_COUNT must be",
		"SHARD_COUNT=-1":                  "SHARD_COUNT must be",
		"SHARD_IDS=0-3":                   "SHARD_IDS must be a list",
		"SHARD_COUNT=2\nSHARD_IDS=0,2":    "SHARD_IDS must be from 0 to 1",
		"SHARD_COUNT=2\nSHARD_IDS=1,1":    "needs PostgreSQL",
		"MEMBER_RATE=-1":                  "MEMBER_RATE must be",
		"MEMBER_RATE=secret":              "MEMBER_RATE must be",
		"PRIVACY_URL=secret":              "PRIVACY_URL must be",
		"HTTP_ADDR=9090":                  "HTTP_ADDR must be",
		"LOG_LEVEL=secret":                "LOG_LEVEL must be",
		"secret":                          ".env cannot be read",
		"DISCORD_TOKEN=\"secret":          ".env cannot be read",
		"my notes!\nDISCORD_TOKEN=secret": ".env cannot be read",
	} {
		if _, err := load(t, dotEnv); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q and no value", dotEnv, err, want)
		}
	}
}
