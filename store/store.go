// Package store keeps fights, their logs, sheets, parties and settings. It turns them into checksummed records under ordered
// keys, and a Backend keeps those: bbolt here, or PostgreSQL in the package beside it. Both hold the same bytes.
package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"riposte/rules/state"
)

// Errors that callers tell apart.
var (
	ErrConflict = errors.New("the record has changed since it was read")
	ErrDamaged  = errors.New("a stored record is damaged")
	ErrNewer    = errors.New("the data was written by a newer Riposte")

	// ErrUnconfirmed is the one error after which a commit may have been applied: the database went away
	// before answering, and stayed away.
	ErrUnconfirmed = errors.New("the database did not say whether it saved the change")
)

// A Backend is an ordered table of bytes.
type Backend interface {
	// Get returns nil for a key that is absent.
	Get(ctx context.Context, key []byte) ([]byte, error)
	// Scan returns up to limit rows in order, from one key up to but not including another.
	Scan(ctx context.Context, from, to []byte, limit int) ([]Row, error)
	// Commit makes the whole batch durable, or none of it. A guard that does not hold gives ErrConflict.
	Commit(ctx context.Context, batch Batch) error
	// Snapshot visits every row in order as they stood at one moment, without holding commits up.
	// A row's bytes last only for its visit.
	Snapshot(ctx context.Context, visit func(Row) error) error
	Close() error
}

// A Row is a key and its record. In a batch, a nil Value deletes the key.
type Row struct{ Key, Value []byte }

// A Batch is written only if each of its guards holds.
type Batch struct {
	Guards []Guard
	Writes []Row
}

// A Guard holds if the key's record has this Revision, which is 0 for none.
type Guard struct {
	Key      []byte
	Revision uint64
}

// Store is safe for concurrent use, but the changes to one channel must be made one at a time.
type Store struct {
	backend   Backend
	fights    *cache[state.Encounter]
	parties   *cache[Party]
	portraits *portraitCache
	buffer    writeBuffer
}

// New checks that a backend's data can be read by this version. The Store closes the backend, even if it fails to open.
func New(ctx context.Context, backend Backend) (*Store, error) {
	s := &Store{backend: backend, portraits: newPortraitCache(), fights: newCache(light), parties: newCache(func(*Party) bool { return true })}
	if err := s.prepare(ctx); err != nil {
		_ = backend.Close()
		return nil, fmt.Errorf("the database cannot be used: %w", err)
	}
	return s, nil
}

func (s *Store) prepare(ctx context.Context) error {
	if restoring, err := s.backend.Get(ctx, restoringKey); err != nil {
		return err
	} else if restoring != nil {
		return errUnfinished
	}
	stored, err := s.backend.Get(ctx, formatKey)
	if err == nil && stored != nil {
		err = Row{formatKey, stored}.decode(nil)
	}
	if err != nil || stored != nil && stored[0] == format {
		return err
	}
	// From now on an older Riposte, which would drop what it does not know, refuses the database.
	return s.backend.Commit(ctx, Batch{Writes: []Row{marker(formatKey)}})
}

// Check reports whether the backend answers.
func (s *Store) Check(ctx context.Context) error {
	_, err := s.get(ctx, formatKey, nil)
	return err
}

// Close writes what is buffered, and closes the backend.
func (s *Store) Close() error { return cmp.Or(s.flush(), s.backend.Close()) }

// get decodes a record into v, unless that is nil, and returns its revision: 0 if there is none.
func (s *Store) get(ctx context.Context, key []byte, v any) (uint64, error) {
	value, err := s.backend.Get(ctx, key)
	if err != nil || value == nil {
		return 0, err
	}
	return Revision(value), Row{key, value}.decode(v)
}

// each visits the rows from one key up to another, a page at a time.
func (s *Store) each(ctx context.Context, from, to []byte, visit func(Row) error) error {
	const page = 500
	for {
		rows, err := s.backend.Scan(ctx, from, to, page)
		if err != nil {
			return err
		}
		for _, row := range rows {
			if err := visit(row); err != nil {
				return err
			}
		}
		if len(rows) < page {
			return nil
		}
		from = append(bytes.Clone(rows[page-1].Key), 0)
	}
}
