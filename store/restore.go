package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
)

// One of a restore's commits ends at either of these.
const (
	restoreRows  = 2000
	restoreBytes = 4 << 20
)

const maxKey = 2000 // far above any key, and within what both backends take

var (
	errNotEmpty   = errors.New("the database is not empty; restore into a new one")
	errUnfinished = errors.New("a restore into it has not finished; if none is running, restore again into a new database")
)

// RestoreFile fills an empty store from a backup, having checked all of it. A restore that fails takes back what
// it wrote. If it cannot, or the process dies, New refuses the database from then on.
func (s *Store) RestoreFile(ctx context.Context, path string) error {
	if err := s.restore(ctx, path); err != nil {
		return fmt.Errorf("the backup %s cannot be restored: %w", path, pathless(err))
	}
	return nil
}

func (s *Store) restore(ctx context.Context, path string) error {
	file, size, err := openBackup(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := s.checkEmpty(ctx); err != nil {
		return err
	}
	if err := readArchive(file, size, func(row Row) error {
		if err := row.decode(nil); errors.Is(err, ErrNewer) {
			return err
		}
		return ctx.Err()
	}); err != nil {
		return err
	}

	var begin Batch
	begin.put(marker(restoringKey), 0)
	if err := s.backend.Commit(ctx, begin); errors.Is(err, ErrConflict) {
		return errUnfinished
	} else if err != nil {
		return err
	}
	// Another process may have written while the file was being checked.
	err = s.checkEmpty(ctx)
	if err == nil {
		err = s.fill(ctx, func(visit func(Row) error) error { return readArchive(file, size, visit) })
		if err != nil {
			if s.empty(context.WithoutCancel(ctx)) != nil {
				return fmt.Errorf("%w; the database holds part of it, so restore again into a new one", err)
			}
		}
	}
	finished := s.backend.Commit(context.WithoutCancel(ctx), Batch{Writes: []Row{{Key: restoringKey}}})
	if err != nil {
		return err
	}
	return finished
}

func (s *Store) fill(ctx context.Context, rows func(visit func(Row) error) error) error {
	var batch Batch
	size := 0
	err := rows(func(row Row) error {
		if isOwn(row) || len(row.Key) == 0 || len(row.Key) > maxKey || len(row.Value) == 0 { // only damage makes such rows
			return nil
		}
		batch.write(row)
		size += len(row.Value)
		if size < restoreBytes && len(batch.Writes) < restoreRows {
			return ctx.Err()
		}
		full := batch
		batch, size = Batch{}, 0
		return s.backend.Commit(ctx, full)
	})
	if err != nil {
		return err
	}
	return s.backend.Commit(ctx, batch)
}

// isOwn tells the rows that describe a database from those that it holds.
func isOwn(row Row) bool {
	return bytes.Equal(row.Key, formatKey) || bytes.Equal(row.Key, restoringKey)
}

// held returns some of the rows that the database holds.
func (s *Store) held(ctx context.Context) ([]Row, error) {
	rows, err := s.backend.Scan(ctx, nil, []byte{0xff}, 500)
	return slices.DeleteFunc(rows, isOwn), err
}

func (s *Store) checkEmpty(ctx context.Context) error {
	rows, err := s.held(ctx)
	if err == nil && len(rows) > 0 {
		return errNotEmpty
	}
	return err
}

func (s *Store) empty(ctx context.Context) error {
	for {
		rows, err := s.held(ctx)
		if err != nil || len(rows) == 0 {
			return err
		} else if err := s.backend.Commit(ctx, deleting(rows)); err != nil {
			return err
		}
	}
}
