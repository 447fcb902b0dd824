package store

import (
	"context"
	"slices"
	"sync"
	"time"
)

// writeBuffer gathers writes that nobody waits for, so that they cost no action a commit of its own.
type writeBuffer struct {
	flushing sync.Mutex // held through a commit, so that whoever flushes sees earlier flushes done
	failed   []Row      // tried again with the next flush

	mu   sync.Mutex
	rows []Row
}

const (
	flushDelay  = 25 * time.Millisecond
	maxBuffered = 20_000 // kept while the disk refuses them; losing one only repeats a post
)

func (s *Store) bufferWrite(rows ...Row) {
	s.buffer.mu.Lock()
	defer s.buffer.mu.Unlock()
	if len(s.buffer.rows) == 0 {
		time.AfterFunc(flushDelay, func() { _ = s.flush() }) // a failed flush keeps its rows
	}
	if len(s.buffer.rows) < maxBuffered {
		s.buffer.rows = append(s.buffer.rows, rows...)
	}
}

func (s *Store) flush() error {
	s.buffer.flushing.Lock()
	defer s.buffer.flushing.Unlock()
	s.buffer.mu.Lock()
	rows := slices.Concat(s.buffer.failed, s.buffer.rows)
	s.buffer.rows, s.buffer.failed = nil, nil
	s.buffer.mu.Unlock()
	if len(rows) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	err := s.backend.Commit(ctx, Batch{Writes: rows})
	if err != nil {
		s.buffer.failed = rows[:min(len(rows), maxBuffered)]
	}
	return err
}
