package store

import (
	"context"
	"time"
)

// How long housekeeping records are kept.
const (
	keepInteractions = 24 * time.Hour
	keepChecks       = 90 * 24 * time.Hour // so long, a Roll button works
	keepPictures     = 24 * time.Hour      // once nothing uses them
	keepUnsent       = 7 * 24 * time.Hour
	keepMessages     = 90 * 24 * time.Hour // so long, an undone resolution's message can be marked
)

// Prune deletes the housekeeping records that have had their time, and unused versions of games and pictures of maps.
// Fights, logs, sheets and settings stay.
func (s *Store) Prune(ctx context.Context, now time.Time) error {
	for kind, keep := range map[byte]time.Duration{seenKeys: keepInteractions, unsentKeys: keepUnsent, messageKeys: keepMessages} {
		for {
			rows, err := s.backend.Scan(ctx, key(kind), key(kind, firstID(now.Add(-keep))), 1000)
			if err != nil {
				return err
			} else if len(rows) == 0 {
				break
			}
			if err := s.backend.Commit(ctx, deleting(rows)); err != nil {
				return err
			}
		}
	}
	if err := s.pruneChecks(ctx, firstID(now.Add(-keepChecks))); err != nil {
		return err
	}
	if err := s.pruneVersions(ctx, now.Add(-keepRetired)); err != nil {
		return err
	}
	if err := s.prunePictures(ctx, now.Add(-keepPictures)); err != nil {
		return err
	}
	if err := s.prunePosts(ctx, noticeKeys, firstID(now.Add(-keepMessages))); err != nil {
		return err
	}
	return s.prunePosts(ctx, markKeys, firstID(now.Add(-keepMessages)))
}

func deleting(rows []Row) (batch Batch) {
	for _, row := range rows {
		batch.write(Row{Key: row.Key})
	}
	return batch
}
