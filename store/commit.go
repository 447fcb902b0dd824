package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"riposte/rules/state"
)

// A Change is everything that one interaction or deadline writes.
type Change struct {
	Interaction ID // applied once; 0 for a deadline
	Place       Place

	Before, After *state.Encounter // Before is nil when a fight opens
	Resolution    *state.Resolution
	Post          ID     // names the public message that is still to be sent, if there is one
	Marks         []Mark // of an undo or a redo

	Sheets   []SheetRecord
	Scenes   []SceneRecord
	Settings *Settings
	Portrait *PortraitChange
	Check    *AskedCheck

	Parties   []Party
	Consulted []Party // not written, but they must still be as they were read
	Notices   []Unsent
}

// Commit writes a change whole. It gives ErrConflict, and writes nothing, if anything that the change was made from
// has been written since, or if the interaction has been applied before.
func (s *Store) Commit(ctx context.Context, c Change) error {
	if len(c.Marks) > 0 {
		_ = s.flush() // the ids of the messages to mark must outlive a crash too; a failed flush keeps its rows
	}
	batch, err := s.batch(ctx, c)
	if err == nil {
		err = s.backend.Commit(ctx, batch)
	}
	s.portraits.forget(batch)
	if c.After != nil {
		s.fights.committed(c.Place, c.After, err == nil)
	}
	for _, p := range c.Parties { // threads share one, so commits may end out of order: it is read afresh
		s.parties.committed(p.Place, nil, false)
	}
	return err
}

func (s *Store) batch(ctx context.Context, c Change) (batch Batch, err error) {
	batch = Batch{Guards: make([]Guard, 0, 2), Writes: make([]Row, 0, 6)}
	if c.Interaction != 0 {
		batch.put(marker(key(seenKeys, c.Interaction)), 0)
	}
	if c.After != nil {
		err = s.addFight(ctx, &batch, c)
	}
	for _, mark := range c.Marks {
		mark.place = Place{c.Place.Guild, cmp.Or(mark.Channel, c.Place.Channel)}
		mark.revision = uint64(c.Interaction)
		if c.After != nil {
			mark.revision = c.After.Revision
		}
		batch.write(mark.row())
	}
	for _, sheet := range c.Sheets {
		batch.put(sheet.row(), sheet.revision)
	}
	for _, scene := range c.Scenes {
		batch.put(scene.row(), scene.revision)
	}
	for _, p := range c.Parties {
		batch.put(p.row(), p.revision)
	}
	for _, p := range c.Consulted {
		batch.Guards = append(batch.Guards, Guard{partyKey(p.Place), p.revision})
	}
	for _, u := range c.Notices {
		batch.write(encode(key(unsentKeys, u.Post), 1, u))
	}
	batch.addPortraits(c)
	if c.Check != nil {
		batch.put(c.Check.row(c.Place.Guild), c.Check.revision)
	}
	if c.Settings != nil {
		batch.put(c.Settings.row(), c.Settings.revision)
	}
	return batch, err
}

// put adds a write that replaces the revision that was read.
func (b *Batch) put(row Row, read uint64) {
	b.Guards, b.Writes = append(b.Guards, Guard{row.Key, read}), append(b.Writes, row)
}

func (b *Batch) write(rows ...Row) { b.Writes = append(b.Writes, rows...) }

func (s *Store) addFight(ctx context.Context, batch *Batch, c Change) error {
	guild, after, before := c.Place.Guild, c.After, c.Before
	if before == nil {
		before = new(state.Encounter)
		if err := s.claim(ctx, batch, c.Place, after.ID); err != nil {
			return err
		}
	} else if after.Ended {
		batch.write(Row{Key: key(openKeys, guild, c.Place.Channel)})
	}
	batch.put(encode(headKey(guild, after.ID), after.Revision, after), before.Revision)
	if r := c.Resolution; r != nil {
		batch.write(encode(fightKey(guild, after.ID, uint32(r.Number), logPart), 1, LogEntry{r, c.Post}))
		if r.Kind == state.Play {
			batch.write(encode(fightKey(guild, after.ID, uint32(r.Number), statePart), 1, &after.State))
		}
		if c.Post != 0 {
			batch.write(encode(key(unsentKeys, c.Post), 1, Unsent{Place: c.Place, Fight: after.ID, Number: r.Number}))
		}
	}
	kept := after.Table.History.Kept()
	for _, step := range before.Table.History.Kept() {
		if !slices.Contains(kept, step) {
			batch.write(Row{Key: fightKey(guild, after.ID, uint32(step), statePart)})
		}
	}
	if old, due := before.Deadline(), after.Deadline(); old != due {
		if old != 0 {
			batch.write(Row{Key: Deadline{c.Place, old}.key()})
		}
		if due != 0 {
			batch.write(marker(Deadline{c.Place, due}.key()))
		}
	}
	return nil
}

// claim points a channel at a new fight. It may replace one that has ended or is damaged, and no other.
func (s *Store) claim(ctx context.Context, batch *Batch, place Place, id state.FightID) error {
	channel := key(channelKeys, place.Guild, place.Channel)
	pointer, err := s.backend.Get(ctx, channel)
	if err != nil {
		return err
	}
	if pointer != nil {
		if last, err := s.latest(ctx, place); err != nil && !errors.Is(err, ErrDamaged) {
			return err
		} else if last != nil && !last.Ended {
			return ErrConflict
		} else if last != nil {
			batch.write(pastRow(place, ID(last.ID)))
		}
	}
	batch.put(seal(channel, uint64(id), nil), Revision(pointer))
	batch.write(seal(key(openKeys, place.Guild, place.Channel), uint64(id), nil))
	return nil
}

// Applied reports whether an interaction has been committed.
func (s *Store) Applied(ctx context.Context, interaction ID) (bool, error) {
	value, err := s.backend.Get(ctx, key(seenKeys, interaction))
	return value != nil, err
}
