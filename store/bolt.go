package store

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"strings"

	bolt "go.etcd.io/bbolt"
)

var bucket = []byte("records")

type boltBackend struct {
	db     *bolt.DB
	queue  chan *job
	writer chan struct{} // held by whoever is writing
}

// OpenBolt opens a bbolt file, creating it if there is none.
func OpenBolt(path string) (Backend, error) {
	db, err := openFile(path)
	if err != nil {
		return nil, fmt.Errorf("the database %s cannot be opened: %w", path, err)
	}
	return &boltBackend{db: db, queue: make(chan *job, maxGroup), writer: make(chan struct{}, 1)}, nil
}

// surviving turns the panics and memory faults that a damaged file gives bbolt into an error.
func surviving(do func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if r := recover(); r != nil {
			cause, _, _ := strings.Cut(fmt.Sprint(r), "\n")
			err = fmt.Errorf("%w (%s)", ErrDamaged, cause)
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
		return records.ForEach(func(k, v []byte) error { return cmp.Or(ctx.Err(), visit(Row{k, v})) })
	})
}

func (b *boltBackend) Close() error { return b.db.Close() }
