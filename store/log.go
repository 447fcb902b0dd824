package store

import (
	"bytes"
	"context"

	"riposte/rules/state"
)

// EachLogEntry visits a fight's resolutions in order, and holds few at a time. It passes over the damaged, and counts them.
func (s *Store) EachLogEntry(ctx context.Context, guild ID, id state.FightID, visit func(*state.Resolution)) (damaged int, err error) {
	err = s.eachLogRow(ctx, guild, id, func(row Row) {
		if entry := new(LogEntry); row.decode(entry) != nil {
			damaged++
		} else {
			visit(entry.Resolution)
		}
	})
	return damaged, err
}

// Undone finds which of a fight's resolutions do not stand.
func (s *Store) Undone(ctx context.Context, guild ID, id state.FightID) (state.Undone, error) {
	undone := state.Undone{}
	return undone, s.eachLogRow(ctx, guild, id, func(row Row) {
		var entry struct {
			Undoes []int `json:"undoes"`
			Redoes []int `json:"redoes"`
		}
		if row.decode(&entry) == nil {
			undone.Note(entry.Undoes, entry.Redoes)
		}
	})
}

func (s *Store) eachLogRow(ctx context.Context, guild ID, id state.FightID, visit func(Row)) error {
	return s.stream(ctx, fightKey(guild, id, 0, 0), headKey(guild, id), func(row Row) error {
		if row.isPart(logPart) {
			visit(row)
		}
		return nil
	})
}

// stream is each for large records. It reads in short pages, as one log entry may hold a thousand attacks.
func (s *Store) stream(ctx context.Context, from, to []byte, visit func(Row) error) error {
	const releaseAfter = 8 << 20
	page := 64
	if from[0] == pictureKeys || from[0] == versionKeys { // each is a whole file
		page = 4
	}
	for read := 0; ; {
		rows, err := s.backend.Scan(ctx, from, to, page)
		if err != nil {
			return err
		}
		for _, row := range rows {
			read += len(row.Value)
			if err := visit(row); err != nil {
				return err
			}
		}
		if len(rows) < page {
			return nil
		}
		if file, ok := s.backend.(*boltBackend); ok && read > releaseAfter {
			file.releasePages()
			read = 0
		}
		from = append(bytes.Clone(rows[page-1].Key), 0)
	}
}
