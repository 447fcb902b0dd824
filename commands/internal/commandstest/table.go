package commandstest

import (
	"context"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"riposte/commands"
	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/dice"
	"riposte/rules/games"
	_ "riposte/rules/rulestest" // which tunes the collector before Systems are compiled
	"riposte/rules/state"
	"riposte/store"
)

// Systems are the built-in games.
var Systems = games.All()

// A Table is one channel, with members who type lines such as `alice: /attack target:Orc` or `alice: [Dodge]`,
// choose `alice: <Orc>` from the latest menus, or fill the form just opened with `alice: {text}`. Every answer is held to Discord's limits.
type Table struct {
	T       testing.TB
	Backend store.Backend
	Store   *store.Store
	Referee *commands.Referee
	Dice    dice.Source
	Now     time.Time
	Place   store.Place
	parent  store.ID
	Roles   map[string][]string
	File    []byte

	textOnly bool

	LastID  store.ID
	Last    msg.Response
	Buttons []discordgo.Button           // all ever shown, the newest last
	Menus   []discordgo.SelectMenu       // of the latest message that had any
	Public  []discordgo.MessageComponent // of the newest post that has any
}

// NewTable is a table on a new bbolt file.
func NewTable(t testing.TB) *Table {
	t.Helper()
	return NewTableAt(t, filepath.Join(t.TempDir(), "riposte.db"))
}

// NewTableAt is a table on the bbolt file at a path.
func NewTableAt(t testing.TB, path string) *Table {
	t.Helper()
	backend, err := store.OpenBolt(path)
	Must(t, err)
	x := NewTableOn(t, backend, 1)
	t.Cleanup(func() { Must(t, x.Store.Close()) })
	return x
}

// Opened is a table whose GM has opened a fight in a game.
func Opened(t testing.TB, game state.SystemID) *Table {
	t.Helper()
	return NewTable(t).Do("admin: /setup system system:"+string(game), "gm: /combat open")
}

// Skirmish is a TAR fight in which alice's Fighter and bob's Mage are up, against two Goblins.
func Skirmish(t testing.TB) *Table {
	t.Helper()
	return Opened(t, "tar").Do("alice: /join character:Fighter", "bob: /join character:Mage",
		"gm: /gm add character:Goblin count:2", "gm: /combat start ambush:party")
}

// Duel is a Xel fight in which the GM's Orc has hit alice's Duelist, who must answer.
func Duel(t testing.TB) *Table {
	t.Helper()
	return Opened(t, "xel").Do("alice: /join character:Duelist", "gm: /gm add character:Orc",
		`gm: /gm dice faces:"1 10 18"`, "gm: /combat start", "gm: /attack target:Duelist").Want("asking Duelist")
}

// NewTableOn is a table on any store, with seeded dice.
func NewTableOn(t testing.TB, backend store.Backend, seed uint64) *Table {
	monday := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	x := &Table{T: t, Backend: backend, Dice: dice.Seeded(seed), Now: monday, Place: store.Place{Guild: 1, Channel: 2}, LastID: 1 << 60}
	x.Restart()
	return x
}

// Restart forgets all that is not in the backend.
func (x *Table) Restart() {
	var err error
	x.Store, err = store.New(context.Background(), x.Backend)
	Must(x.T, err)
	var systems []*rules.System
	for _, sys := range Systems {
		systems = append(systems, sys.Copy())
	}
	x.Referee = commands.New(pipeline.Config{Store: x.Store, Systems: systems, Dice: x.Dice, Now: func() time.Time { return x.Now }, TextMaps: true, TextOnly: x.textOnly})
}

// WithoutPictures spares a long test the drawing of maps, but for their text.
func (x *Table) WithoutPictures() *Table {
	x.textOnly = true
	x.Restart()
	return x
}

// SkipIfShort spares the race detector a long test that has one goroutine.
func SkipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is long")
	}
}

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// UserID is the Discord id that a member's name stands for.
func UserID(name string) string { return fmt.Sprint(uint64(crc32.ChecksumIEEE([]byte(name))) + 1e17) }

// Option matches name:value in a typed command.
var Option = regexp.MustCompile(`([\w-]+):(?:"([^"]*)"|(\S*))`)

// Request reads a line. One that starts with ? asks for suggestions for its last option.
func (x *Table) Request(line string) msg.Request {
	x.T.Helper()
	line, suggest := strings.CutPrefix(line, "? ")
	who, typed, _ := strings.Cut(line, ": ")
	x.LastID++
	req := msg.Request{ID: x.LastID, Place: x.Place, Options: msg.Options{},
		Member: msg.Member{ID: state.UserID(UserID(who)), Admin: who == "admin", Roles: x.Roles[who]},
		Parent: func(context.Context) (store.ID, error) { return x.parent, nil },
		File:   func(context.Context, int64) ([]byte, error) { return x.File, nil }}
	if label, ok := strings.CutPrefix(typed, "["); ok {
		for _, b := range x.Buttons {
			if strings.HasPrefix(b.Label, strings.TrimSuffix(label, "]")) {
				req.Kind, req.Name = msg.Press, b.CustomID
			}
		}
		if req.Name == "" {
			x.T.Fatalf("%s: there is no such button", line)
		}
		return req
	}
	if label, ok := strings.CutPrefix(typed, "<"); ok {
		for _, menu := range x.Menus {
			if i := slices.IndexFunc(menu.Options, func(o discordgo.SelectMenuOption) bool { return o.Label+">" == label }); i >= 0 {
				req.Kind, req.Name, req.Options[msg.Picked] = msg.Press, menu.CustomID, menu.Options[i].Value
				return req
			}
		}
		x.T.Fatalf("%s: no menu has that choice, after:\n%s", line, x.Text())
	}
	if text, ok := strings.CutPrefix(typed, "{"); ok {
		req.Kind, req.Name, req.Options[x.Last.Form.Inputs[0].CustomID] = msg.Submit, x.Last.Form.ID, strings.TrimSuffix(text, "}")
		return req
	}
	req.Name = strings.TrimSpace(Option.ReplaceAllString(typed[1:], ""))
	for _, m := range Option.FindAllStringSubmatch(typed, -1) {
		req.Options[m[1]] = m[2] + m[3]
		if m[1] == "user" {
			req.Options[m[1]] = UserID(m[3])
		}
		if suggest {
			req.Kind, req.Focus = msg.Suggest, m[1]
		}
	}
	return req
}

// Handle gives the referee a request, and fails the test on an error.
func (x *Table) Handle(req msg.Request) msg.Response {
	x.T.Helper()
	resp, err := x.Referee.Handle(context.Background(), req)
	if err != nil {
		x.T.Fatalf("%s %v: %v", req.Name, req.Options, err)
	}
	return x.Received(resp)
}

// Received notes a response as the last one.
func (x *Table) Received(resp msg.Response) msg.Response {
	x.T.Helper()
	x.Last = resp
	if resp.Post != nil && resp.Post.Components != nil {
		x.Public = resp.Post.Components
	}
	if resp.Form != nil {
		checkID(x.T, resp.Form.ID)
	}
	for _, m := range Messages(resp) {
		checkLimits(x.T, m)
		var shown []discordgo.Button
		for i, row := range m.Components {
			for _, component := range row.(discordgo.ActionsRow).Components {
				if b, ok := component.(discordgo.Button); ok {
					shown = append(shown, b)
				} else if i == 0 {
					x.Menus = []discordgo.SelectMenu{component.(discordgo.SelectMenu)}
				} else {
					x.Menus = append(x.Menus, component.(discordgo.SelectMenu))
				}
			}
		}
		slices.Reverse(shown) // so that a message's first match wins
		x.Buttons = append(x.Buttons, shown...)
	}
	return resp
}

// Do sends lines that must be carried out.
func (x *Table) Do(lines ...string) *Table {
	x.T.Helper()
	for _, line := range lines {
		if resp := x.Handle(x.Request(line)); resp.Refused {
			x.T.Fatalf("%s: %s", line, resp.Reply.Content)
		}
	}
	return x
}

// Refuse sends a line that must be refused privately, in words that contain want, and must change nothing.
func (x *Table) Refuse(line, want string) *Table {
	x.T.Helper()
	before := x.Saved()
	resp := x.Handle(x.Request(line))
	if !resp.Refused || resp.Reply.Public || resp.Post != nil || !strings.HasPrefix(resp.Reply.Content, "🚫") || !strings.Contains(x.Text(), want) {
		x.T.Fatalf("%s: want a private refusal that says %q, got:\n%s", line, want, x.Text())
	} else if x.Saved() != before {
		x.T.Fatalf("%s: the refusal changed the fight", line)
	}
	return x
}

// Wait lets time pass, and fires the deadlines that are then due.
func (x *Table) Wait(span time.Duration) (fired []msg.Response) {
	x.T.Helper()
	x.Now, x.Last = x.Now.Add(span), msg.Response{}
	for x.Tick() {
		fired = append(fired, x.Last)
		if len(fired) > 5000 {
			x.T.Fatal("the fight plays itself for ever")
		}
	}
	return fired
}

// Tick fires one deadline, if any is due.
func (x *Table) Tick() bool {
	x.T.Helper()
	due, err := x.Store.Deadlines(context.Background(), state.InstantOf(x.Now), 1, func(store.Deadline) bool { return true })
	Must(x.T, err)
	if len(due) == 0 {
		return false
	}
	resp, err := x.Referee.Tick(context.Background(), due[0])
	Must(x.T, err)
	x.Received(resp)
	return true
}

// Fight is the channel's fight, or nil.
func (x *Table) Fight() *rules.Fight {
	x.T.Helper()
	e, err := x.Store.Fight(context.Background(), x.Place)
	Must(x.T, err)
	if e == nil {
		return nil
	}
	sys, err := x.Referee.NewCall(context.Background(), msg.Request{Place: x.Place}).SystemOf(e)
	Must(x.T, err)
	f, err := sys.Read(e)
	Must(x.T, err)
	return f
}

// Saved is the stored fight as JSON, to compare before and after.
func (x *Table) Saved() string {
	if f := x.Fight(); f != nil {
		return AsJSON(f.Encounter) + AsJSON(f.State)
	}
	return ""
}

// AsJSON is a value as JSON.
func AsJSON(v any) string {
	raw, _ := json.Marshal(v)
	return string(raw)
}

// Tracker draws the fight's tracker, and checks it against Discord's limits.
func (x *Table) Tracker() *msg.Message {
	x.T.Helper()
	tracker, err := x.Referee.Tracker(context.Background(), store.FightRef{Place: x.Place, ID: x.Fight().ID})
	Must(x.T, err)
	checkLimits(x.T, &tracker.Message)
	return &tracker.Message
}

// Text is all that the last response shows.
func (x *Table) Text() string {
	var parts []string
	for _, m := range Messages(x.Last) {
		parts = append(parts, Visible(m))
	}
	for _, choice := range x.Last.Choices {
		parts = append(parts, choice.Name)
	}
	return strings.Join(parts, "\n")
}
