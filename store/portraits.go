package store

import (
	"context"
	"errors"
	"sync"

	"github.com/hashicorp/golang-lru/v2"

	"riposte/rules/names"
)

// A PortraitChange gives a sheet a picture, or with none takes it off. It holds only if the sheet is as it was read.
type PortraitChange struct {
	Sheet SheetRecord
	JPEG  []byte
}

// portraitKey is its sheet's key under another letter.
func (collection Collection) portraitKey(name string) []byte {
	k := append(collection.prefix(), names.Fold(name)...)
	k[0] = portraitKeys
	return k
}

// portraitRows lists what a change does to portraits. A sheet that is deleted takes its own along.
func (c Change) portraitRows() (rows []Row) {
	for _, sheet := range c.Sheets {
		if sheet.Delete {
			rows = append(rows, Row{Key: sheet.portraitKey(sheet.Name)})
		}
	}
	if p := c.Portrait; p != nil && p.JPEG == nil {
		rows = append(rows, Row{Key: p.Sheet.portraitKey(p.Sheet.Name)})
	} else if p != nil {
		rows = append(rows, encode(p.Sheet.portraitKey(p.Sheet.Name), 1, p.JPEG))
	}
	return rows
}

func (b *Batch) addPortraits(c Change) {
	if p := c.Portrait; p != nil {
		b.Guards = append(b.Guards, Guard{p.Sheet.row().Key, p.Sheet.revision})
	}
	b.write(c.portraitRows()...)
}

// Portrait returns a sheet's picture, or nil if it has none or a damaged one. It is shared, and must not be changed.
func (s *Store) Portrait(ctx context.Context, collection Collection, name string) ([]byte, error) {
	k := collection.portraitKey(name)
	return s.portraits.get(string(k), func() (jpeg []byte, err error) {
		_, err = s.get(ctx, k, &jpeg)
		if errors.Is(err, ErrDamaged) {
			return nil, nil
		}
		return jpeg, err
	})
}

const cachedPortraits = 2048 // of about 5 KB each

// portraitCache also remembers which sheets have none, so that their actions cost no read.
type portraitCache struct {
	known *lru.Cache[string, []byte]

	mu      sync.Mutex
	changes uint64 // so that a slow read cannot put back what a commit has replaced
}

func newPortraitCache() *portraitCache {
	known, _ := lru.New[string, []byte](cachedPortraits) // fails only for a size below 1
	return &portraitCache{known: known}
}

func (c *portraitCache) get(key string, load func() ([]byte, error)) ([]byte, error) {
	if jpeg, ok := c.known.Get(key); ok {
		return jpeg, nil
	}
	c.mu.Lock()
	before := c.changes
	c.mu.Unlock()
	jpeg, err := load()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil && c.changes == before {
		c.known.Add(key, jpeg)
	}
	return jpeg, err
}

// forget is told of every batch that may have been written.
func (c *portraitCache) forget(batch Batch) {
	for _, row := range batch.Writes {
		if row.Key[0] == portraitKeys {
			c.mu.Lock()
			c.changes++
			c.known.Remove(string(row.Key))
			c.mu.Unlock()
		}
	}
}
