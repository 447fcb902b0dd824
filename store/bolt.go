package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrInUse says that another process has the bbolt file open.
var ErrInUse = errors.New("it is in use by another process")

var bucket = []byte("records")

type boltBackend struct {
	db      *bolt.DB
	closing sync.RWMutex // held to read while queueing, so that the queue is never closed under a sender
	closed  bool
	queue   chan *job
	stopped chan struct{}
}

// OpenBolt opens a bbolt file, creating it if there is none.
func OpenBolt(path string) (Backend, error) {
	b := &boltBackend{queue: make(chan *job, maxGroup), stopped: make(chan struct{})}
	if err := surviving(func() error { return b.open(path) }); err != nil {
		if b.db != nil {
			_ = b.db.Close()
		}
		return nil, fmt.Errorf("the database %s cannot be opened: %w", path, err)
	}
	go b.write()
	return b, nil
}

func (b *boltBackend) open(path string) (err error) {
	const restore = "restore a backup, or move it away to start afresh"
	var size int64
	if info, err := os.Stat(path); err == nil {
		if size = info.Size(); size == 0 { // bbolt would take it for a new one
			return errors.New("the file is empty, as if cut short; " + restore)
		}
	}
	// A mapping with room to spare is not remade as the file grows, which would wait for any backup to end.
	b.db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: time.Second, InitialMmapSize: int(min(2*size+1<<30, math.MaxInt/2))})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrInUse
	} else if pathErr := (*os.PathError)(nil); errors.As(err, &pathErr) {
		return pathErr.Err
	} else if err != nil {
		return fmt.Errorf("%w; %s", err, restore)
	}
	fresh := false
	err = b.db.View(func(tx *bolt.Tx) error {
		if size > 0 && tx.Size() > size {
			return errors.New("the file has been cut short; " + restore)
		}
		fresh = tx.Bucket(bucket) == nil
		return nil
	})
	if err != nil || !fresh {
		return err
	}
	return b.db.Update(func(tx *bolt.Tx) error { _, err := tx.CreateBucket(bucket); return err })
}

// surviving turns the panics and memory faults that a damaged file gives bbolt into an error.
func surviving(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%w: %v", ErrDamaged, r)
		}
	}()
	return do()
}

func (b *boltBackend) view(read func(*bolt.Bucket) error) error {
	return surviving(func() error { return b.db.View(func(tx *bolt.Tx) error { return read(tx.Bucket(bucket)) }) })
}

func (b *boltBackend) Get(_ context.Context, key []byte) (value []byte, err error) {
	err = b.view(func(records *bolt.Bucket) error { value = bytes.Clone(records.Get(key)); return nil })
	return value, err
}

func (b *boltBackend) Scan(_ context.Context, from, to []byte, limit int) (rows []Row, err error) {
	err = b.view(func(records *bolt.Bucket) error {
		c := records.Cursor()
		for k, v := c.Seek(from); k != nil && bytes.Compare(k, to) < 0 && len(rows) < limit; k, v = c.Next() {
			rows = append(rows, Row{bytes.Clone(k), bytes.Clone(v)})
		}
		return nil
	})
	return rows, err
}

func (b *boltBackend) Snapshot(ctx context.Context, visit func(Row) error) error {
	return b.view(func(records *bolt.Bucket) error {
		return records.ForEach(func(k, v []byte) error { return errors.Join(ctx.Err(), visit(Row{k, v})) })
	})
}

func (b *boltBackend) Close() error {
	b.closing.Lock()
	if !b.closed {
		b.closed = true
		close(b.queue)
	}
	b.closing.Unlock()
	<-b.stopped
	return b.db.Close()
}
