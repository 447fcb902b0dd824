package store

import (
	"context"
	"errors"

	bolt "go.etcd.io/bbolt"
)

// maxGroup bounds both the queue of commits and one transaction.
const maxGroup = 1024

type job struct {
	batch Batch
	err   error
	done  chan struct{}
}

// Commit queues a batch, and then either finds it written or becomes the one writer. So a lone action waits for
// nothing, not even another goroutine, and a crowd shares one sync. Once queued a batch is seen through, whatever
// becomes of ctx: the caller must learn whether it is on disk.
func (b *boltBackend) Commit(ctx context.Context, batch Batch) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	j := &job{batch: batch, done: make(chan struct{})}
	select {
	case b.queue <- j:
	case <-ctx.Done():
		return ctx.Err()
	}
	select {
	case <-j.done:
	case b.writer <- struct{}{}:
		b.write()
		<-b.writer
	}
	return j.err
}

// write commits whatever is queued in one transaction.
func (b *boltBackend) write() {
	group := make([]*job, len(b.queue))
	if len(group) == 0 {
		return
	}
	for i := range group {
		group[i] = <-b.queue
	}
	if err := b.apply(group); errors.Is(err, ErrDamaged) && len(group) > 1 {
		for _, j := range group { // so that one damaged page fails only those who touch it
			_ = b.apply([]*job{j})
		}
	}
	for _, j := range group {
		close(j.done)
	}
}

func (b *boltBackend) apply(group []*job) error {
	err := surviving(func() error {
		return b.db.Update(func(tx *bolt.Tx) error {
			records := tx.Bucket(bucket)
			records.FillPercent = 0.9 // most writes go at the end of a run of keys
			for _, j := range group {
				if err := j.apply(records); err != nil {
					return err
				}
			}
			return nil
		})
	})
	if err != nil {
		for _, j := range group {
			j.err = err
		}
	}
	return err
}

// apply checks every guard before the first write, as bbolt has no savepoints.
func (j *job) apply(records *bolt.Bucket) (err error) {
	j.err = nil
	for _, g := range j.batch.Guards {
		if Revision(records.Get(g.Key)) != g.Revision {
			j.err = ErrConflict
			return nil
		}
	}
	for _, row := range j.batch.Writes {
		if row.Value == nil {
			err = records.Delete(row.Key)
		} else {
			err = records.Put(row.Key, row.Value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
