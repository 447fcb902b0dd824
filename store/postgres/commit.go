package postgres

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"riposte/store"
)

// A writer sends one batch at a time, and numbers them. The server keeps the outcome of its latest.
type writer struct {
	id    string
	batch int64
}

// columns are a batch as riposte_commit takes it.
type columns struct {
	keys   [][]byte
	guards []*int64
	values [][]byte
}

// Commit takes one round trip. Once sent, a batch is seen through whatever becomes of ctx: if its answer is lost
// it is sent again, and the server applies it once.
func (b *backend) Commit(ctx context.Context, batch store.Batch) error {
	cols, err := byKey(batch)
	if err != nil {
		return err
	} else if err := ctx.Err(); err != nil {
		return err
	}
	var w *writer
	select {
	case w = <-b.writers:
		defer func() { b.writers <- w }()
	case <-ctx.Done():
		return ctx.Err()
	}
	w.batch++
	err = b.send(ctx, w, cols)
	if !errors.Is(err, store.ErrUnconfirmed) {
		return err
	}
	ctx, giveUp := context.WithoutCancel(ctx), time.Now().Add(b.patience)
	for pause := 10 * time.Millisecond; time.Now().Before(giveUp); pause = min(2*pause, time.Second) {
		time.Sleep(pause)
		// Another failure says nothing of the first sending.
		if again := b.send(ctx, w, cols); again == nil || errors.Is(again, store.ErrConflict) {
			return again
		}
	}
	return err
}

// send gives ErrUnconfirmed if the batch may have been applied. With any other error, this sending did not apply it.
func (b *backend) send(ctx context.Context, w *writer, cols columns) error {
	waiting, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	conn, err := b.pool.Acquire(waiting)
	if err != nil {
		return failure(err)
	}
	defer conn.Release()
	sending, cancel := context.WithTimeout(context.WithoutCancel(ctx), answerWithin)
	defer cancel()
	var applied bool
	err = conn.QueryRow(sending, `SELECT riposte_commit($1, $2, $3, $4, $5)`, w.id, w.batch, cols.keys, cols.guards, cols.values).Scan(&applied)
	switch refusal, refused := errors.AsType[*pgconn.PgError](err); {
	case err == nil && applied:
		return nil
	case err == nil:
		return store.ErrConflict
	case refused && refusal.SeverityUnlocalized == "ERROR": // rolled back, whereas FATAL can follow a commit
		return failure(err)
	}
	return fmt.Errorf("%w: %w", store.ErrUnconfirmed, failure(err))
}

// byKey gives each key one place, in order. As in bbolt, guards look at what was there before, and the last write wins.
func byKey(batch store.Batch) (cols columns, err error) {
	guards, values := map[string]*int64{}, map[string][]byte{}
	for _, g := range batch.Guards {
		revision := int64(g.Revision)
		if other := guards[string(g.Key)]; other != nil && *other != revision {
			return cols, store.ErrConflict
		}
		guards[string(g.Key)], values[string(g.Key)] = &revision, nil
	}
	for _, row := range batch.Writes {
		if row.Value == nil {
			row.Value = []byte{}
		}
		values[string(row.Key)] = row.Value
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		cols.keys = append(cols.keys, []byte(key))
		cols.guards = append(cols.guards, guards[key])
		cols.values = append(cols.values, values[key])
	}
	return cols, nil
}
