package commands

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"riposte/rules"
	"riposte/store"
)

func exportMember(c *call) (resp Response, err error) {
	x := &memberExport{call: c, from: 1, names: map[string][]string{}}
	if typed, given := c.Options["part"]; given {
		if x.from, err = rules.ParseNumber("part", typed, 1, math.MaxInt32); err != nil {
			return resp, err
		}
	}
	defer x.release()
	if err := c.locks.hold(c.patience, serverLock(c.Place.Guild), x.gather); err != nil {
		return resp, err
	} else if len(x.part) == 0 {
		return private("This server holds nothing about you."), nil
	} else if x.endPart(); x.from > x.parts {
		return resp, rules.Refuse("The export has no part %d: its last is part %d.", x.from, x.parts)
	}
	resp = private(x.summary())
	for i, part := range x.kept {
		name := "my-data.json"
		if x.parts > 1 {
			name = fmt.Sprintf("my-data-%d.json", x.from+i)
		}
		resp.Reply.attach(name, part)
	}
	if next := x.from + len(x.kept); next <= x.parts {
		resp.Reply.Content += fmt.Sprintf("\nIt has %d parts. For more, use the same command with `part:%d`.", x.parts, next)
	}
	return resp, nil
}

// A memberExport writes records as they are read, in parts that are each a whole JSON file, and keeps only those asked for.
type memberExport struct {
	*call
	from  int
	part  []byte
	parts int
	kept  [][]byte
	long  bool // it holds longStory

	kinds []string
	names map[string][]string // by kind; enough for the summary
}

func (x *memberExport) gather() error {
	db, guild, user := x.config.Store, x.Place.Guild, x.Member.ID
	if err := db.EachOwned(x.ctx, guild, user, func(o store.Owned) { x.add(o.Kind, o.Name, o) }); err != nil {
		return err
	} else if err := errors.Join(x.addParties(), x.addChecks(), x.addGames(), x.addNotices()); err != nil {
		return err
	}
	fights, err := db.AllFights(x.ctx, guild)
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

	Changes []rules.DeedChange `json:"sheet_changes,omitempty"` // by deeds between fights
}

func (x *memberExport) addParties() error {
	parties, err := x.config.Store.Parties(x.ctx, x.Place.Guild)
	for _, p := range parties {
		own := only(p.Members, func(ref rules.SheetRef) bool { return ref.Owner == x.Member.ID })
		changes := p.Deeds.Personal(x.Member.ID)
		if gm := p.IsGM(x.Member.ID); gm || own != nil || changes != nil {
			x.add("party", p.Name, exportedParty{p.Name, p.Place.Channel.String(), gm, each(own, func(ref rules.SheetRef) string { return ref.Name }), changes})
		}
	}
	return err
}

type exportedCheck struct {
	What  string    `json:"what"`
	Asked time.Time `json:"asked"`
}

func (x *memberExport) addChecks() error {
	checks, err := x.config.Store.AskedChecks(x.ctx, x.Place.Guild)
	for _, check := range checks {
		if slices.ContainsFunc(check.Pending, func(r store.Roller) bool { return r.Player == x.Member.ID || r.Sheet.Owner == x.Member.ID }) {
			x.add("check", check.What, exportedCheck{check.What, check.ID.Time().UTC()})
		}
	}
	return err
}

type exportedGame struct {
	Name     rules.SystemID `json:"name"`
	Uploaded time.Time      `json:"uploaded"`
	File     []byte         `json:"file,omitempty"` // in Base64, as it need not be UTF-8
	Damaged  bool           `json:"damaged,omitempty"`
}

func (x *memberExport) addGames() error {
	games, err := x.config.Store.Games(x.ctx, x.Place.Guild)
	for _, g := range only(games, func(g store.Game) bool { return g.Uploader == x.Member.ID }) {
		game := exportedGame{Name: g.Name, Uploaded: g.Uploaded}
		version, err := x.config.Store.GameVersion(x.ctx, x.Place.Guild, g.Version)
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
	unsent, err := x.config.Store.Unsent(x.ctx, func(u store.Unsent) bool {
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
	ID      rules.FightID `json:"id,string"`
	Damaged bool          `json:"damaged,omitempty"`
	rules.PersonalFight
}

type exportedEntry struct {
	Fight rules.FightID `json:"fight,string"`
	rules.PersonalEntry
}

func (x *memberExport) addFight(ref store.FightRef) error {
	db, user := x.config.Store, x.Member.ID
	attribution, err := db.Attribution(x.ctx, ref, user)
	if attribution == nil || err != nil {
		return err
	}
	fight, viewer := exportedFight{ID: ref.ID}, rules.Bystander(user)
	if f, err := x.storedFight(ref.ID); err == nil {
		fight.PersonalFight, viewer = f.Personal(user), f.Viewer(user)
	} else if fight.Damaged = errors.Is(err, store.ErrDamaged); !fight.Damaged {
		return err
	}
	x.add("fight", fight.Name, fight)
	undone, err := db.Undone(x.ctx, x.Place.Guild, ref.ID)
	if err != nil {
		return err
	}
	_, err = db.EachLogEntry(x.ctx, x.Place.Guild, ref.ID, func(r *rules.Resolution) {
		if entry, found := r.Personal(viewer, attribution, undone); found {
			x.add("log_entry", "", exportedEntry{ref.ID, entry})
		}
	})
	return err
}

const (
	exportEnd  = "\n]}\n"
	namesShown = 8
)

var exportPartSize = maxUpload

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
	if x.part = append(x.part, bytes.TrimSpace(data.Bytes())...); !x.long && len(x.part) > maxUpload/4 {
		x.longStory.Lock()
		x.long = true
	}
	if name != "" && len(x.names[kind]) <= namesShown {
		if x.names[kind] = append(x.names[kind], name); !slices.Contains(x.kinds, kind) {
			x.kinds = append(x.kinds, kind)
		}
	}
}

func (x *memberExport) endPart() {
	if x.parts++; x.parts >= x.from && len(x.kept) < partsAtOnce {
		x.kept = append(x.kept, slices.Concat(x.part, []byte(exportEnd)))
	}
	x.part = x.part[:0]
}

func (x *memberExport) release() {
	if x.long {
		x.longStory.Unlock()
	}
}

func (x *memberExport) summary() string {
	lines := []string{"Attached is all that this server holds about you. /privacy erase deletes it."}
	for _, kind := range x.kinds {
		names := each(x.names[kind], func(name string) string { return rules.Shorten(name, 30) })
		if len(names) > namesShown {
			names[namesShown] = "…"
		}
		lines = append(lines, "• "+kind+": "+strings.Join(names, ", "))
	}
	return strings.Join(lines, "\n")
}
