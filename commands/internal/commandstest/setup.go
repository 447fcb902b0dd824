package commandstest

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/klauspost/compress/s2"

	"riposte/commands"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/actions"
	"riposte/rules/play"
	"riposte/rules/scene"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/store"
)

// WaitsForGMBy wants the fight waiting for the GM, in that round or an earlier one.
func (x *Table) WaitsForGMBy(round int) *Table {
	x.T.Helper()
	if f := x.Fight(); !play.WaitsForGM(f) || f.Table.Paused || f.State.Round > round {
		x.T.Fatalf("round %d does not wait for the GM, or is later than %d:\n%s", f.State.Round, round, Visible(x.Tracker()))
	}
	return x
}

// Definition is an option as Discord has it.
type Definition = discordgo.ApplicationCommandOption

// Definitions gives the top-level commands in the shape of subcommands.
func Definitions() (all []*Definition) {
	for _, d := range commands.New(pipeline.Config{Systems: Systems}).Definitions() {
		all = append(all, &Definition{Name: d.Name, Description: d.Description, Options: d.Options})
	}
	return all
}

func isParent(d *Definition) bool {
	return len(d.Options) > 0 && d.Options[0].Type == discordgo.ApplicationCommandOptionSubCommand
}

// Runnable lists the commands that can be sent, each under its whole name.
func Runnable() (all []*Definition) {
	for _, d := range Definitions() {
		if !isParent(d) {
			all = append(all, d)
			continue
		}
		for _, sub := range d.Options {
			sub.Name = d.Name + " " + sub.Name
			all = append(all, sub)
		}
	}
	return all
}

// Players are the members who play heroes.
var Players = []string{"alice", "bob", "cara"}

// Shown sends a line, and gives all that players can read after it.
func (x *Table) Shown(line string) string {
	resp := x.Handle(x.Request(line))
	resp.Whisper = nil
	if resp.Reply != nil && !resp.Reply.Public && strings.HasPrefix(line, "gm:") {
		resp.Reply = nil
	}
	var parts []string
	for _, m := range Messages(resp) {
		parts = append(parts, Visible(m), fmt.Sprint(m.Pings))
	}
	for _, choice := range resp.Choices {
		parts = append(parts, choice.Name)
	}
	if x.Fight() != nil {
		parts = append(parts, Visible(x.Tracker()))
	}
	return strings.Join(parts, "\n")
}

// Whispers wants a text in what the last answer told the GM alone.
func (x *Table) Whispers(text string) *Table {
	x.T.Helper()
	if m := x.Last.Whisper; m == nil || m.Public || !strings.Contains(Visible(m), text) {
		x.T.Fatalf("want %q for the GM alone, in:\n%s", text, x.Text())
	}
	return x
}

// A battle is a game's four heroes, played by alice, bob, cara and dan, against four foes that play themselves.
type battle struct {
	foes   []string
	Rounds [3][4]string
}

// Battles has a scripted fight for each game.
var Battles = map[state.SystemID]battle{
	"tar": {[]string{"Ogre", "Bandit", "Wolf count:2"}, [3][4]string{
		{`alice: /attack target:Ogre say:"Leave the big one to me."`, "bob: /attack target:nearest", "cara: /cast spell:Spark target:Bandit", "dan: /cast spell:Bless target:Fighter"},
		{"dan: /attack target:nearest", "cara: /cast spell:Spark target:weakest", "alice: [Same again]", "bob: /attack target:Bandit"},
		{"bob: /attack target:weakest", "alice: /attack target:nearest", `dan: /cast spell:Mend target:weakest say:"Hold still."`, "cara: [Wait]"},
	}},
	"xel": {[]string{"Troll", "Bandit", "Goblin count:2"}, [3][4]string{
		{`alice: /attack target:"Goblin 1" say:"First blood is mine."`, "bob: /attack target:nearest", "cara: /attack target:Bandit", "dan: /move to:C5"},
		{"dan: /attack target:nearest", "cara: /attack target:weakest", "alice: [Same again]", "bob: /attack target:Troll mode:full"},
		{"bob: /attack target:weakest", "alice: /attack target:nearest", `dan: /use what:Poultice target:weakest say:"Hold still."`, "cara: [Same again]"},
	}},
	"alchemy": {[]string{"Golem", "Guard", "Thug count:2"}, [3][4]string{
		{`alice: /cast spell:"Stone Spikes" target:Guard say:"The floor is on our side."`, "bob: /attack target:nearest", `cara: /attack target:"Thug 1"`, "dan: /attack target:Guard"},
		{"dan: /attack target:weakest", "cara: [Same again]", "alice: /attack target:nearest", "bob: /attack target:Golem"},
		{"bob: /attack target:weakest", `alice: /use what:Tonic say:"To my health."`, "dan: [Same again]", "cara: /attack target:nearest"},
	}},
	"xceptional": {[]string{"Enforcer", "Henchman count:3"}, [3][4]string{
		{`alice: /attack target:"Henchman 1" say:"You picked the wrong street."`, "bob: /attack target:Enforcer", `cara: /wait say:"Let them come."`, "dan: /attack target:nearest"},
		{"dan: /attack target:nearest", "cara: /attack target:weakest", "alice: [Same again]", "bob: /attack target:strongest"},
		{"bob: /attack target:weakest", `alice: /attack target:nearest say:"Stay down."`, "dan: [Same again]", "cara: [Wait]"},
	}},
	"5e": {[]string{"Owlbear stats:size=medium", "Goblin", "Orc count:2"}, [3][4]string{
		{`alice: /attack target:"Orc 1" say:"Shields up!"`, `bob: /cast spell:"Fire Bolt" target:Goblin`, `cara: /cast spell:"Guiding Bolt" target:Owlbear`, "dan: /attack target:Owlbear with:Shortbow"},
		{"dan: /attack target:nearest", `cara: /cast spell:"Sacred Flame" target:weakest`, "alice: [Same again]", `bob: /cast spell:"Magic Missile" target:Owlbear`},
		{`bob: /cast spell:"Fire Bolt" target:weakest`, "alice: /attack target:nearest", "dan: [Same again]", `cara: /cast spell:"Cure Wounds" target:weakest say:"Hold still."`},
	}},
}

// BattlePlayers are the members who play in Battles.
var BattlePlayers = []string{"alice", "bob", "cara", "dan"}

func (b battle) Open(t *testing.T, sys *rules.System) *Table { return b.Seat(Opened(t, sys.ID), sys) }

func (b battle) Seat(x *Table, sys *rules.System) *Table {
	x.Do("gm: /combat rule name:pace value:together", "gm: /map create width:12 height:7", "gm: /map paint cells:F1:F3 terrain:wall")
	for i, player := range BattlePlayers {
		x.Do(player + ": /join character:" + sys.Heroes[i].Name)
	}
	for _, foe := range b.foes {
		x.Do("gm: /gm add at:J3:J6 character:" + foe)
	}
	return x.Do("gm: /map place target:party at:B3:B6", "gm: /tactics auto:true as:foes")
}

// CheckWhole fails if this version, reading a released record and writing it again, would drop or change any of it.
// The database must hold each kind of record that its format has.
func (x *Table) CheckWhole(letters string) {
	const header = 13
	kinds := map[string]reflect.Type{
		"fh": reflect.TypeFor[state.Encounter](), "fs": reflect.TypeFor[state.State](), "fl": reflect.TypeFor[store.LogEntry](),
		"g": reflect.TypeFor[store.Settings](), "j": reflect.TypeFor[store.Unsent](), "s": reflect.TypeFor[sheet.Sheet](), "t": reflect.TypeFor[store.Tracker](),
		"k": reflect.TypeFor[store.AskedCheck](), "p": reflect.TypeFor[store.Party](), "u": reflect.TypeFor[store.Mark](), "z": reflect.TypeFor[scene.Scene](),
		"a": reflect.TypeFor[store.Game](), "b": reflect.TypeFor[store.GameVersion](), "h": reflect.TypeFor[[]byte](),
	}
	seen := map[string]bool{}
	var open []store.ID
	Must(x.T, x.Backend.Snapshot(x.T.Context(), func(row store.Row) error {
		kind := string(row.Key[:1])
		switch kind {
		case "f":
			kind += string(row.Key[len(row.Key)-1:])
		case "n":
			open = append(open, store.ID(binary.BigEndian.Uint64(row.Key[9:])))
		}
		if kind == "v" && row.Value[0] != 3 {
			x.T.Errorf("once opened, the database still says format %d, and an older Riposte would take it", row.Value[0])
		}
		seen[kind] = true
		if kinds[kind] == nil || len(row.Value) == header {
			return nil
		}
		stored, err := s2.Decode(nil, row.Value[header:])
		Must(x.T, err)
		record := reflect.New(kinds[kind]).Interface()
		Must(x.T, json.Unmarshal(stored, record))
		x.checkKept(string(stored), AsJSON(record))
		return nil
	}))
	for _, kind := range strings.Fields(letters) {
		if !seen[kind] {
			x.T.Errorf("the database has no record of kind %q", kind)
		}
	}
	// A game reads and writes its own state only when something is resolved.
	for _, channel := range open {
		f := x.In(channel, 0).Fight()
		out, err := play.Resolve(f.System, f.Encounter, f.Table.GM, actions.LoadDice{}, nil, x.Now)
		Must(x.T, err)
		stored := f.State
		if stored.GameVersion < f.System.Version { // its own state has been upgraded, which package games tests
			stored.GameVersion, stored.Game = out.State.GameVersion, out.State.Game
		}
		x.checkKept(AsJSON(stored), AsJSON(out.State))
	}
}

func (x *Table) checkKept(stored, rewritten string) {
	x.T.Helper()
	var before, after any
	Must(x.T, json.Unmarshal([]byte(stored), &before))
	Must(x.T, json.Unmarshal([]byte(rewritten), &after))
	if !includes(after, before) {
		x.T.Fatalf("something is lost between\n%s\nand\n%s", stored, rewritten)
	}
}

// includes compares JSON values, and lets objects gain keys.
func includes(whole, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		whole, ok := whole.(map[string]any)
		for key, value := range part {
			ok = ok && includes(whole[key], value)
		}
		return ok
	case []any:
		whole, ok := whole.([]any)
		ok = ok && len(whole) == len(part)
		for i, value := range part {
			ok = ok && includes(whole[i], value)
		}
		return ok
	}
	return whole == part
}
