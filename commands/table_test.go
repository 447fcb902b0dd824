package commands_test

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"riposte/commands"
	"riposte/rules"
	"riposte/rules/alchemy"
	"riposte/rules/dice"
	"riposte/rules/fifth"
	"riposte/rules/tar"
	"riposte/rules/xceptional"
	"riposte/rules/xel"
	"riposte/store"
)

var systems = []*rules.System{tar.System(), xel.System(), alchemy.System(), xceptional.System(), fifth.System()}

// A table is one channel, with members who type lines such as `alice: /attack target:Orc` or `alice: [Dodge]`,
// choose `alice: <Orc>` from the latest menus, or fill the form just opened with `alice: {text}`. Every answer is held to Discord's limits.
type table struct {
	t       testing.TB
	backend store.Backend
	store   *store.Store
	referee *commands.Referee
	dice    dice.Source
	now     time.Time
	place   store.Place
	parent  store.ID
	roles   map[string][]string
	file    []byte

	lastID  store.ID
	last    commands.Response
	buttons []discordgo.Button           // all ever shown, the newest last
	menus   []discordgo.SelectMenu       // of the latest message that had any
	public  []discordgo.MessageComponent // of the newest post that has any
}

func newTable(t testing.TB) *table {
	t.Helper()
	return newTableAt(t, filepath.Join(t.TempDir(), "riposte.db"))
}

func newTableAt(t testing.TB, path string) *table {
	t.Helper()
	backend, err := store.OpenBolt(path)
	must(t, err)
	x := newTableOn(t, backend, 1)
	t.Cleanup(func() { must(t, x.store.Close()) })
	return x
}

// opened is a table whose GM has opened a fight in a game.
func opened(t testing.TB, game rules.SystemID) *table {
	t.Helper()
	return newTable(t).do("admin: /setup system system:"+string(game), "gm: /combat open")
}

// skirmish is a TAR fight in which alice's Fighter and bob's Mage are up, against two Goblins.
func skirmish(t testing.TB) *table {
	t.Helper()
	return opened(t, "tar").do("alice: /join character:Fighter", "bob: /join character:Mage",
		"gm: /gm add character:Goblin count:2", "gm: /combat start ambush:party")
}

// duel is a Xel fight in which the GM's Orc has hit alice's Duelist, who must answer.
func duel(t testing.TB) *table {
	t.Helper()
	return opened(t, "xel").do("alice: /join character:Duelist", "gm: /gm add character:Orc",
		`gm: /gm dice faces:"1 10 18"`, "gm: /combat start", "gm: /attack target:Duelist").want("asking Duelist")
}

func newTableOn(t testing.TB, backend store.Backend, seed uint64) *table {
	monday := time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)
	x := &table{t: t, backend: backend, dice: dice.Seeded(seed), now: monday, place: store.Place{Guild: 1, Channel: 2}, lastID: 1 << 60}
	x.restart()
	return x
}

// restart forgets all that is not in the backend.
func (x *table) restart() {
	var err error
	x.store, err = store.New(context.Background(), x.backend)
	must(x.t, err)
	x.referee = commands.New(commands.Config{Store: x.store, Systems: systems, Dice: x.dice, Now: func() time.Time { return x.now }, TextMaps: true})
}

// skipIfShort spares the race detector a long test that has one goroutine.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is long")
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func userID(name string) string { return fmt.Sprint(uint64(crc32.ChecksumIEEE([]byte(name))) + 1e17) }

var option = regexp.MustCompile(`([\w-]+):(?:"([^"]*)"|(\S*))`)

// request reads a line. One that starts with ? asks for suggestions for its last option.
func (x *table) request(line string) commands.Request {
	x.t.Helper()
	line, suggest := strings.CutPrefix(line, "? ")
	who, typed, _ := strings.Cut(line, ": ")
	x.lastID++
	req := commands.Request{ID: x.lastID, Place: x.place, Options: commands.Options{},
		Member: commands.Member{ID: rules.UserID(userID(who)), Admin: who == "admin", Roles: x.roles[who]},
		Parent: func(context.Context) (store.ID, error) { return x.parent, nil },
		File:   func(context.Context, int64) ([]byte, error) { return x.file, nil }}
	if label, ok := strings.CutPrefix(typed, "["); ok {
		for _, b := range x.buttons {
			if strings.HasPrefix(b.Label, strings.TrimSuffix(label, "]")) {
				req.Kind, req.Name = commands.Press, b.CustomID
			}
		}
		if req.Name == "" {
			x.t.Fatalf("%s: there is no such button", line)
		}
		return req
	}
	if label, ok := strings.CutPrefix(typed, "<"); ok {
		for _, menu := range x.menus {
			if i := slices.IndexFunc(menu.Options, func(o discordgo.SelectMenuOption) bool { return o.Label+">" == label }); i >= 0 {
				req.Kind, req.Name, req.Options[commands.Picked] = commands.Press, menu.CustomID, menu.Options[i].Value
				return req
			}
		}
		x.t.Fatalf("%s: no menu has that choice, after:\n%s", line, x.text())
	}
	if text, ok := strings.CutPrefix(typed, "{"); ok {
		req.Kind, req.Name, req.Options[x.last.Form.Inputs[0].CustomID] = commands.Submit, x.last.Form.ID, strings.TrimSuffix(text, "}")
		return req
	}
	req.Name = strings.TrimSpace(option.ReplaceAllString(typed[1:], ""))
	for _, m := range option.FindAllStringSubmatch(typed, -1) {
		if req.Options[m[1]] = m[2] + m[3]; m[1] == "user" {
			req.Options[m[1]] = userID(m[3])
		}
		if suggest {
			req.Kind, req.Focus = commands.Suggest, m[1]
		}
	}
	return req
}

func (x *table) handle(req commands.Request) commands.Response {
	x.t.Helper()
	resp, err := x.referee.Handle(context.Background(), req)
	if err != nil {
		x.t.Fatalf("%s %v: %v", req.Name, req.Options, err)
	}
	return x.received(resp)
}

func (x *table) received(resp commands.Response) commands.Response {
	x.t.Helper()
	x.last = resp
	if resp.Post != nil && resp.Post.Components != nil {
		x.public = resp.Post.Components
	}
	if resp.Form != nil {
		checkID(x.t, resp.Form.ID)
	}
	for _, m := range messages(resp) {
		checkLimits(x.t, m)
		var shown []discordgo.Button
		for i, row := range m.Components {
			for _, component := range row.(discordgo.ActionsRow).Components {
				if b, ok := component.(discordgo.Button); ok {
					shown = append(shown, b)
				} else if i == 0 {
					x.menus = []discordgo.SelectMenu{component.(discordgo.SelectMenu)}
				} else {
					x.menus = append(x.menus, component.(discordgo.SelectMenu))
				}
			}
		}
		slices.Reverse(shown) // so that a message's first match wins
		x.buttons = append(x.buttons, shown...)
	}
	return resp
}

// do sends lines that must be carried out.
func (x *table) do(lines ...string) *table {
	x.t.Helper()
	for _, line := range lines {
		if resp := x.handle(x.request(line)); resp.Refused {
			x.t.Fatalf("%s: %s", line, resp.Reply.Content)
		}
	}
	return x
}

// refuse sends a line that must be refused privately, in words that contain want, and must change nothing.
func (x *table) refuse(line, want string) *table {
	x.t.Helper()
	before := x.saved()
	resp := x.handle(x.request(line))
	if !resp.Refused || resp.Reply.Public || resp.Post != nil || !strings.HasPrefix(resp.Reply.Content, "🚫") || !strings.Contains(x.text(), want) {
		x.t.Fatalf("%s: want a private refusal that says %q, got:\n%s", line, want, x.text())
	} else if x.saved() != before {
		x.t.Fatalf("%s: the refusal changed the fight", line)
	}
	return x
}

// wait lets time pass, and fires the deadlines that are then due.
func (x *table) wait(span time.Duration) (fired []commands.Response) {
	x.t.Helper()
	x.now, x.last = x.now.Add(span), commands.Response{}
	for x.tick() {
		if fired = append(fired, x.last); len(fired) > 5000 {
			x.t.Fatal("the fight plays itself for ever")
		}
	}
	return fired
}

// tick fires one deadline, if any is due.
func (x *table) tick() bool {
	x.t.Helper()
	due, err := x.store.Deadlines(context.Background(), rules.InstantOf(x.now), 1, func(store.Deadline) bool { return true })
	if must(x.t, err); len(due) == 0 {
		return false
	}
	resp, err := x.referee.Tick(context.Background(), due[0])
	must(x.t, err)
	x.received(resp)
	return true
}

// fight is the channel's fight, or nil.
func (x *table) fight() *rules.Fight {
	x.t.Helper()
	e, err := x.store.Fight(context.Background(), x.place)
	if must(x.t, err); e == nil {
		return nil
	}
	f, err := systems[slices.IndexFunc(systems, func(sys *rules.System) bool { return sys.ID == e.SystemID })].Read(e)
	must(x.t, err)
	return f
}

func (x *table) saved() string {
	if f := x.fight(); f != nil {
		return asJSON(f.Encounter) + asJSON(f.State)
	}
	return ""
}

func asJSON(v any) string {
	raw, _ := json.Marshal(v)
	return string(raw)
}

func (x *table) tracker() *commands.Message {
	x.t.Helper()
	tracker, err := x.referee.Tracker(context.Background(), store.FightRef{Place: x.place, ID: x.fight().ID})
	must(x.t, err)
	checkLimits(x.t, &tracker.Message)
	return &tracker.Message
}

// text is all that the last response shows.
func (x *table) text() string {
	var parts []string
	for _, m := range messages(x.last) {
		parts = append(parts, visible(m))
	}
	for _, choice := range x.last.Choices {
		parts = append(parts, choice.Name)
	}
	return strings.Join(parts, "\n")
}
