package admin_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/store"
	"riposte/store/postgres"
	"riposte/store/postgres/postgrestest"
)

func onBothStores(t *testing.T, test func(*testing.T, *commandstest.Table)) {
	t.Run("bbolt", func(t *testing.T) { test(t, commandstest.NewTable(t)) })
	t.Run("postgres", func(t *testing.T) {
		backend, err := postgres.Open(t.Context(), postgrestest.URL(t))
		commandstest.Must(t, err)
		x := commandstest.NewTableOn(t, backend, 1)
		t.Cleanup(func() { commandstest.Must(t, x.Store.Close()) })
		test(t, x)
	})
}

// A dying backend refuses every commit after some number, as a process that has crashed makes none.
type dying struct {
	store.Backend
	left atomic.Int64
}

func (b *dying) Commit(ctx context.Context, batch store.Batch) error {
	if b.left.Add(-1) < 0 {
		return errors.New("the disk is gone")
	}
	return b.Backend.Commit(ctx, batch)
}

func threadOf(parent store.ID) func(context.Context) (store.ID, error) {
	return func(context.Context) (store.ID, error) { return parent, nil }
}
