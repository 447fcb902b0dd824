package store

import (
	"bytes"
	"context"

	"riposte/rules"
)

// EachLogEntry visits a fight's resolutions in order, and holds few at a time. It passes over the damaged, and counts them.
func (s *Store) EachLogEntry(ctx context.Context, guild ID, id rules.FightID, visit func(*rules.Resolution)) (damaged int, err error) {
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
func (s *Store) Undone(ctx context.Context, guild ID, id rules.FightID) (rules.Undone, error) {
	undone := rules.Undone{}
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

// eachLogRow reads in short pages, as one entry may hold a thousand attacks.
func (s *Store) eachLogRow(ctx context.Context, guild ID, id rules.FightID, visit func(Row)) error {
	const page, releaseAfter = 64, 8 << 20
	for from, read := fightKey(guild, id, 0, 0), 0; ; {
		rows, err := s.backend.Scan(ctx, from, headKey(guild, id), page)
		for _, row := range rows {
			if read += len(row.Value); row.Key[len(row.Key)-1] == logPart {
				visit(row)
			}
		}
		if err != nil || len(rows) < page {
			return err
		}
		if file, ok := s.backend.(*boltBackend); ok && read > releaseAfter {
			file.releasePages()
			read = 0
		}
		from = append(bytes.Clone(rows[page-1].Key), 0)
	}
}
