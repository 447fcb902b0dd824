package store

import (
	"context"
	"slices"
	"sync"
	"time"
)

// later gathers writes that nobody waits for, so that they cost no action a commit of its own.
type later struct {
	flushing sync.Mutex // held through a commit, so that whoever flushes sees earlier flushes done
	failed   []Row      // tried again with the next flush

	mu   sync.Mutex
	rows []Row
}

const (
	laterDelay = 25 * time.Millisecond
	maxLater   = 20_000 // kept while the disk refuses them; losing one only repeats a post
)

func (s *Store) writeLater(rows ...Row) {
	s.later.mu.Lock()
	defer s.later.mu.Unlock()
	if len(s.later.rows) == 0 {
		time.AfterFunc(laterDelay, func() { _ = s.flush() }) // a failed flush keeps its rows
	}
	if len(s.later.rows) < maxLater {
		s.later.rows = append(s.later.rows, rows...)
	}
}

func (s *Store) flush() error {
	s.later.flushing.Lock()
	defer s.later.flushing.Unlock()
	s.later.mu.Lock()
	rows := slices.Concat(s.later.failed, s.later.rows)
	s.later.rows, s.later.failed = nil, nil
	s.later.mu.Unlock()
	if len(rows) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	err := s.backend.Commit(ctx, Batch{Writes: rows})
	if err != nil {
		s.later.failed = rows[:min(len(rows), maxLater)]
	}
	return err
}
