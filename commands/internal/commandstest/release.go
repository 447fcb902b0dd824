package commandstest

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/rules/state"
	"riposte/store"
)

// Each testdata/format-N holds a database as a release wrote it, by playing before.txt. It is never made again.
// Every later version must open it, lose nothing of it, and play after.txt on it.
const (
	FrozenBolt   = "riposte.db.gz"
	FrozenBackup = "riposte.backup"
)

// Thawed is a table on a copy of a released database.
func Thawed(t *testing.T, folder string) *Table {
	packed, err := gzip.NewReader(bytes.NewReader(Read(t, filepath.Join(folder, FrozenBolt))))
	Must(t, err)
	data, err := io.ReadAll(packed)
	Must(t, err)
	path := filepath.Join(t.TempDir(), "riposte.db")
	Must(t, os.WriteFile(path, data, 0o600))
	return NewTableAt(t, path)
}

// Read reads a file, or fails the test.
func Read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	Must(t, err)
	return data
}

// Run plays a script: members' lines, and the few words below. It returns the ids of the buttons that the script shows.
func (x *Table) Run(path string) (shown []string) {
	x.T.Helper()
	for line := range strings.Lines(string(Read(x.T, path))) {
		line = strings.TrimSpace(line)
		switch word, rest, _ := strings.Cut(line, " "); word {
		case "", "#":
		case "in":
			x.In(store.ParseID(rest), 0)
		case "wait":
			span, err := time.ParseDuration(rest)
			Must(x.T, err)
			x.Wait(span)
		case "repeat": // a count, then a line
			count, typed, _ := strings.Cut(rest, " ")
			n, err := strconv.Atoi(count)
			Must(x.T, err)
			for range n {
				x.Do(typed)
			}
		case "sent": // as the bot notes a post and the tracker
			x.Store.Sent(x.Last.Post.ID, store.ParseID(rest))
			ref := store.FightRef{Place: x.Place, ID: x.Fight().ID}
			Must(x.T, x.Store.SetTracker(x.T.Context(), ref, store.Tracker{Message: store.ParseID(rest) + 1, Pinned: true, Revision: x.Fight().Revision, Digest: 1}))
		case "noticed": // as the bot notes a party's notice
			x.Store.SentNotice(x.Place, x.Last.Post.ID, store.ParseID(rest))
		case "prune": // as the bot will after so long
			span, err := time.ParseDuration(rest)
			Must(x.T, err)
			Must(x.T, x.Store.Prune(x.T.Context(), x.Now.Add(span)))
		case "attach": // a file beside the script, for the commands that follow
			x.File = Read(x.T, filepath.Join(filepath.Dir(path), rest))
		case "picture":
			x.AttachPicture()
		case "portrait": // a member, then their sheet
			member, sheet, _ := strings.Cut(rest, " ")
			x.GivePortrait(member, sheet)
		case "troubles": // what the bot notes of a closed channel, a removal and an erasure that a crash cut short
			x.Store.SetClosed(store.Place{Guild: x.Place.Guild, Channel: 99}, true)
			Must(x.T, x.Store.SetRemoval(x.T.Context(), x.Place.Guild+1, x.Now))
			Must(x.T, x.Store.BeginErasure(x.T.Context(), store.Erasure{Guild: x.Place.Guild, Member: state.UserID(UserID(rest))}, x.LastID+1<<20))
		case "show": // a button, for after.txt to press
			for _, b := range slices.Backward(x.Buttons) {
				if strings.HasPrefix(b.Label, rest) {
					shown = append(shown, b.CustomID)
					break
				}
			}
		case "button": // a label, then the custom id that the release sent
			label, id, _ := strings.Cut(rest, " ")
			x.Buttons = append(x.Buttons, discordgo.Button{CustomID: id, Label: label})
		case "=":
			x.Want(rest)
		case "~":
			x.Says(rest)
		case "!~":
			x.Omits(rest)
		case "!":
			x.Refuse(rest, "")
		default:
			x.Do(line)
		}
	}
	return shown
}
