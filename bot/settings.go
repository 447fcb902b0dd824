package bot

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/url"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/joho/godotenv"
	"github.com/kelseyhightower/envconfig"
)

// Settings are the program's environment variables. A want tag finishes the sentence "It must be".
type Settings struct {
	Token        string     `envconfig:"DISCORD_TOKEN"`
	GuildID      string     `envconfig:"DISCORD_GUILD_ID" want:"a server's id, which is all digits"`
	APIURL       string     `envconfig:"DISCORD_API_URL" default:"https://discord.com" want:"an address such as https://discord.com"`
	DatabasePath string     `envconfig:"DATABASE_PATH" default:"riposte.db"`
	DatabaseURL  string     `envconfig:"DATABASE_URL"`
	ShardCount   int        `envconfig:"SHARD_COUNT" want:"a whole number from 1 to 65536"`
	ShardIDs     shardIDs   `envconfig:"SHARD_IDS" want:"a list of shard numbers such as 0,1"`
	MemberRate   int        `envconfig:"MEMBER_RATE" default:"120" want:"a whole number of commands a minute, or 0 for no limit"`
	BackupDir    string     `envconfig:"BACKUP_DIR"`
	HTTPAddr     string     `envconfig:"HTTP_ADDR" want:"an address such as 127.0.0.1:9090 or :9090, or off"`
	LogLevel     slog.Level `envconfig:"LOG_LEVEL" default:"info" want:"debug, info, warn or error"`

	PrivacyURL     string `envconfig:"PRIVACY_URL" want:"the address of a web page, of up to 300 characters"`
	Contact        string `envconfig:"OPERATOR_CONTACT" want:"at most 300 characters"`
	EraseAfterDays int    `envconfig:"ERASE_AFTER_DAYS" want:"a whole number of days from 1 to 3650, or 0 for never"`
}

const whereTokensAre = "get a token from your application's Bot page at https://discord.com/developers/applications"

// ErrNoToken says how to get a token, and how to do without.
var ErrNoToken = errors.New("DISCORD_TOKEN is not set: " + whereTokensAre +
	" and put it in .env, or run `riposte play` to try a fight in the terminal")

// LoadSettings reads the environment and, for what that leaves unset or blank, the file .env.
func LoadSettings() (s Settings, err error) {
	file, err := readDotEnv()
	if err != nil {
		return s, err
	}
	for field := range reflect.TypeFor[Settings]().Fields() {
		name := field.Tag.Get("envconfig")
		if value := strings.TrimSpace(os.Getenv(name)); value != "" {
			file[name] = value
		}
		if value := strings.TrimSpace(file[name]); value == "" {
			err = errors.Join(err, os.Unsetenv(name)) // envconfig would take a blank for a value
		} else {
			err = errors.Join(err, os.Setenv(name, value))
		}
	}
	if err != nil {
		return s, err
	}
	err = envconfig.Process("", &s)
	if unparsed, ok := errors.AsType[*envconfig.ParseError](err); ok {
		return s, invalid(unparsed.FieldName)
	} else if err != nil {
		return s, err
	}
	if strings.EqualFold(s.HTTPAddr, "off") {
		s.HTTPAddr = ""
	}
	switch {
	case strings.EqualFold(s.BackupDir, "off"):
		s.BackupDir = ""
	case s.BackupDir == "" && s.DatabaseURL == "": // named after the file, as two databases may share a folder
		s.BackupDir = s.DatabasePath + ".backups"
	}
	return s, s.check()
}

func readDotEnv() (map[string]string, error) {
	text, err := os.ReadFile(".env")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	values, err := godotenv.UnmarshalBytes(bytes.TrimPrefix(text, []byte("\ufeff")))
	if _, nameless := values[""]; err != nil || nameless { // its error quotes the file, token and all
		return nil, errors.New(".env cannot be read: it must be UTF-8 text, each line NAME=value or a # comment")
	}
	return values, nil
}

func (s Settings) check() error {
	_, badGuild := strconv.ParseUint(s.GuildID, 10, 64)
	_, _, badAddr := net.SplitHostPort(s.HTTPAddr)
	switch {
	case s.GuildID != "" && badGuild != nil:
		return invalid("GuildID")
	case !isWebAddress(s.APIURL):
		return invalid("APIURL")
	case s.PrivacyURL != "" && (!isWebAddress(s.PrivacyURL) || len(s.PrivacyURL) > maxHelpSetting):
		return invalid("PrivacyURL")
	case utf8.RuneCountInString(s.Contact) > maxHelpSetting:
		return invalid("Contact")
	case s.ShardCount < 0 || s.ShardCount > 1<<16:
		return invalid("ShardCount")
	case s.EraseAfterDays < 0 || s.EraseAfterDays > 3650:
		return invalid("EraseAfterDays")
	case s.MemberRate < 0:
		return invalid("MemberRate")
	case s.HTTPAddr != "" && badAddr != nil:
		return invalid("HTTPAddr")
	case s.ShardCount > 0:
		return s.checkShards(s.ShardCount)
	}
	return nil
}

const maxHelpSetting = 300

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https") && !strings.ContainsAny(text, " <>")
}

// invalid leaves the value out, in case a secret was pasted on the wrong line.
func invalid(fieldName string) error {
	field, _ := reflect.TypeFor[Settings]().FieldByName(fieldName)
	return fmt.Errorf("%s must be %s", field.Tag.Get("envconfig"), field.Tag.Get("want"))
}

// checkShards is given SHARD_COUNT or, without it, Discord's advice.
func (s Settings) checkShards(count int) error {
	switch {
	case len(s.ShardIDs) == 0:
	case slices.Max(s.ShardIDs) >= count:
		return fmt.Errorf("SHARD_IDS must be from 0 to %d, as SHARD_COUNT is %d", count-1, count)
	case len(s.ShardIDs) < count && s.DatabaseURL == "":
		return fmt.Errorf("SHARD_IDS names only some of the %d shards, which needs PostgreSQL: set DATABASE_URL", count)
	}
	return nil
}

// shardIDs are ascending, and each is there once.
type shardIDs []int

func (ids *shardIDs) Decode(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		id, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
		if err != nil {
			return err
		}
		*ids = append(*ids, int(id))
	}
	slices.Sort(*ids)
	*ids = slices.Compact(*ids)
	return nil
}
