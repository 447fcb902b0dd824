package admin

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"riposte/commands/msg"
	"riposte/commands/pipeline"
	"riposte/rules"
	"riposte/rules/lists"
	"riposte/rules/markdown"
	"riposte/rules/sheet"
	"riposte/rules/state"
	"riposte/rules/view"
	"riposte/store"
)

func exportMember(c *pipeline.Call) (resp msg.Response, err error) {
	x := &memberExport{Call: c, from: 1, names: map[string][]string{}}
	if typed, given := c.Options["part"]; given {
		x.from, err = sheet.ParseNumber("part", typed, 1, math.MaxInt32)
		if err != nil {
			return resp, err
		}
	}
	defer x.release()
	if err := c.Locks.Hold(c.WaitCtx, pipeline.ServerLock(c.Place.Guild), x.gather); err != nil {
		return resp, err
	} else if len(x.part) == 0 {
		return msg.Private("This server holds nothing about you."), nil
	}
	x.endPart()
	if x.from > x.parts {
		return resp, rules.Refuse("The export has no part %d: its last is part %d.", x.from, x.parts)
	}
	resp = msg.Private(x.summary())
	for i, part := range x.kept {
		name := "my-data.json"
		if x.parts > 1 {
			name = fmt.Sprintf("my-data-%d.json", x.from+i)
		}
		resp.Reply.Attach(name, part)
	}
	if next := x.from + len(x.kept); next <= x.parts {
		resp.Reply.Content += fmt.Sprintf("\nIt has %d parts. For more, use the same command with `part:%d`.", x.parts, next)
	}
	return resp, nil
}

// A memberExport writes records as they are read, in parts that are each a whole JSON file, and keeps only those asked for.
type memberExport struct {
	*pipeline.Call
	from  int
	part  []byte
	parts int
	kept  [][]byte
	long  bool // it holds LongStory

	kinds []string
	names map[string][]string // by kind; enough for the summary
}

func (x *memberExport) gather() error {
	db, guild, user := x.Config.Store, x.Place.Guild, x.Member.ID
	if err := db.EachOwned(x.Ctx, guild, user, func(o store.Owned) { x.add(o.Kind, o.Name, o) }); err != nil {
		return err
	} else if err := errors.Join(x.addParties(), x.addChecks(), x.addGames(), x.addNotices()); err != nil {
		return err
	}
	fights, err := db.AllFights(x.Ctx, guild)
	for _, ref := range fights {
		if err == nil {
			err = x.addFight(ref)
		}
	}
	return err
}

type exportedParty struct {
	Name       string   `json:"name"`
	Channel    string   `json:"channel"`
	GM         bool     `json:"you_are_gm,omitempty"`
	Characters []string `json:"characters,omitempty"`

	Changes []state.DeedChange `json:"sheet_changes,omitempty"` // by deeds between fights
}

func (x *memberExport) addParties() error {
	parties, err := x.Config.Store.Parties(x.Ctx, x.Place.Guild)
	for _, p := range parties {
		own := lists.Only(p.Members, func(ref state.SheetRef) bool { return ref.Owner == x.Member.ID })
		changes := p.Deeds.Personal(x.Member.ID)
		if gm := p.IsGM(x.Member.ID); gm || own != nil || changes != nil {
			x.add("party", p.Name, exportedParty{p.Name, p.Place.Channel.String(), gm, lists.Each(own, func(ref state.SheetRef) string { return ref.Name }), changes})
		}
	}
	return err
}

type exportedCheck struct {
	What  string    `json:"what"`
	Asked time.Time `json:"asked"`
}

func (x *memberExport) addChecks() error {
	checks, err := x.Config.Store.AskedChecks(x.Ctx, x.Place.Guild)
	for _, check := range checks {
		if slices.ContainsFunc(check.Pending, func(r store.Roller) bool { return r.Player == x.Member.ID || r.Sheet.Owner == x.Member.ID }) {
			x.add("check", check.What, exportedCheck{check.What, check.ID.Time().UTC()})
		}
	}
	return err
}

type exportedGame struct {
	Name     state.SystemID `json:"name"`
	Uploaded time.Time      `json:"uploaded"`
	File     []byte         `json:"file,omitempty"` // in Base64, as it need not be UTF-8
	Damaged  bool           `json:"damaged,omitempty"`
}

func (x *memberExport) addGames() error {
	games, err := x.Config.Store.Games(x.Ctx, x.Place.Guild)
	for _, g := range lists.Only(games, func(g store.Game) bool { return g.Uploader == x.Member.ID }) {
		game := exportedGame{Name: g.Name, Uploaded: g.Uploaded}
		version, err := x.Config.Store.GameVersion(x.Ctx, x.Place.Guild, g.Version)
		switch {
		case errors.Is(err, store.ErrDamaged):
			game.Damaged = true
		case err != nil:
			return err
		default:
			game.File = version.Files[0].Data
		}
		x.add("uploaded_game", string(g.Name), game)
	}
	return err
}

// addNotices gives those that the member wrote. Of those that name them it gives the titles, as a body may be for another channel's eyes.
func (x *memberExport) addNotices() error {
	unsent, err := x.Config.Store.Unsent(x.Ctx, func(u store.Unsent) bool {
		return u.Place.Guild == x.Place.Guild && (u.Notice.Writer == x.Member.ID || strings.Contains(u.Notice.Body, x.Member.ID.Mention()))
	})
	for _, u := range unsent {
		if u.Notice.Writer != x.Member.ID {
			u.Notice = store.Notice{Title: u.Notice.Title}
		}
		x.add("unsent_notice", "", u.Notice)
	}
	return err
}

type exportedFight struct {
	ID      state.FightID `json:"id,string"`
	Damaged bool          `json:"damaged,omitempty"`
	view.PersonalFight
}

type exportedEntry struct {
	Fight state.FightID `json:"fight,string"`
	view.PersonalEntry
}

func (x *memberExport) addFight(ref store.FightRef) error {
	db, user := x.Config.Store, x.Member.ID
	attribution, err := db.Attribution(x.Ctx, ref, user)
	if attribution == nil || err != nil {
		return err
	}
	fight, viewer := exportedFight{ID: ref.ID}, rules.Bystander(user)
	if f, err := x.StoredFight(ref.ID); err == nil {
		fight.PersonalFight, viewer = view.PersonalFightOf(f, user), f.Viewer(user)
	} else {
		fight.Damaged = errors.Is(err, store.ErrDamaged)
		if !fight.Damaged {
			return err
		}
	}
	x.add("fight", fight.Name, fight)
	undone, err := db.Undone(x.Ctx, x.Place.Guild, ref.ID)
	if err != nil {
		return err
	}
	_, err = db.EachLogEntry(x.Ctx, x.Place.Guild, ref.ID, func(r *state.Resolution) {
		if entry, found := view.PersonalEntryOf(r, viewer, attribution, undone); found {
			x.add("log_entry", "", exportedEntry{ref.ID, entry})
		}
	})
	return err
}

const (
	exportEnd  = "\n]}\n"
	namesShown = 8
)

var exportPartSize = msg.MaxUpload

// add writes a record as an object whose one key is its kind. Its name, if any, goes into the summary.
func (x *memberExport) add(kind, name string, record any) {
	var data bytes.Buffer
	w := json.NewEncoder(&data)
	w.SetEscapeHTML(false)
	w.SetIndent("", "  ")
	_ = w.Encode(map[string]any{kind: record}) // it was read from JSON
	if len(x.part) > 0 && len(x.part)+data.Len()+len(exportEnd) >= exportPartSize {
		x.endPart()
	}
	if len(x.part) == 0 {
		x.part = fmt.Appendf(x.part, `{"server": "%s", "member": "%s", "records": [`+"\n", x.Place.Guild, x.Member.ID)
	} else {
		x.part = append(x.part, ",\n"...)
	}
	x.part = append(x.part, bytes.TrimSpace(data.Bytes())...)
	if !x.long && len(x.part) > msg.MaxUpload/4 {
		x.LongStory.Lock()
		x.long = true
	}
	if name != "" && len(x.names[kind]) <= namesShown {
		x.names[kind] = append(x.names[kind], name)
		if !slices.Contains(x.kinds, kind) {
			x.kinds = append(x.kinds, kind)
		}
	}
}

func (x *memberExport) endPart() {
	x.parts++
	if x.parts >= x.from && len(x.kept) < pipeline.PartsAtOnce {
		x.kept = append(x.kept, slices.Concat(x.part, []byte(exportEnd)))
	}
	x.part = x.part[:0]
}

func (x *memberExport) release() {
	if x.long {
		x.LongStory.Unlock()
	}
}

func (x *memberExport) summary() string {
	lines := []string{"Attached is all that this server holds about you. /privacy erase deletes it."}
	for _, kind := range x.kinds {
		names := lists.Each(x.names[kind], func(name string) string { return markdown.Shorten(name, 30) })
		if len(names) > namesShown {
			names[namesShown] = "…"
		}
		lines = append(lines, "• "+kind+": "+strings.Join(names, ", "))
	}
	return strings.Join(lines, "\n")
}
