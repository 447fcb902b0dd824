package commandstest

import (
	"context"
	"errors"
	"slices"

	"riposte/store"
)

// Memory is a backend that never waits for a disk, so that random play can make many thousand commits.
type Memory struct {
	keys   []string
	Values map[string][]byte
}

func (m *Memory) Get(_ context.Context, key []byte) ([]byte, error) {
	return m.Values[string(key)], nil
}

func (m *Memory) Scan(_ context.Context, from, to []byte, limit int) (rows []store.Row, _ error) {
	i, _ := slices.BinarySearch(m.keys, string(from))
	for ; i < len(m.keys) && m.keys[i] < string(to) && len(rows) < limit; i++ {
		rows = append(rows, store.Row{Key: []byte(m.keys[i]), Value: m.Values[m.keys[i]]})
	}
	return rows, nil
}

func (m *Memory) Commit(_ context.Context, batch store.Batch) error {
	for _, g := range batch.Guards {
		if store.Revision(m.Values[string(g.Key)]) != g.Revision {
			return store.ErrConflict
		}
	}
	for _, row := range batch.Writes {
		i, found := slices.BinarySearch(m.keys, string(row.Key))
		m.Values[string(row.Key)] = row.Value
		if found && row.Value == nil {
			m.keys = slices.Delete(m.keys, i, i+1)
		} else if !found && row.Value != nil {
			m.keys = slices.Insert(m.keys, i, string(row.Key))
		}
	}
	return nil
}

func (m *Memory) Snapshot(context.Context, func(store.Row) error) error { return errors.ErrUnsupported }
func (m *Memory) Close() error                                          { return nil }
