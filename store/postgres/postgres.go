// Package postgres keeps the store's records in PostgreSQL, where several processes can share them.
package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"riposte/store"
)

const (
	defaultConnections = 16
	answerWithin       = 10 * time.Second // a connection, a read or one sending of a batch
)

type backend struct {
	pool     *pgxpool.Pool
	writers  chan *writer // the idle ones
	patience time.Duration
}

// Open connects to a postgres:// URL, and brings the tables there up to date.
func Open(ctx context.Context, url string) (store.Backend, error) {
	config, err := parse(url)
	if err != nil {
		return nil, err
	}
	b, err := connect(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("the database cannot be opened: %w", err)
	}
	return b, nil
}

// wellFormed leaves no doubt where the password ends. Part of it could otherwise be taken for a host, and be quoted.
var wellFormed = regexp.MustCompile(`^postgres(ql)?://([^@/?#]*@)?[^@]*$`)

// parse gives errors of its own, as pgx's quote the URL.
func parse(url string) (*pgxpool.Config, error) {
	errForm := errors.New("the database URL cannot be read: write it as postgres://user:password@host:5432/name?option=value, " +
		"with any @ / ? # % or space in the password percent-encoded")
	if !wellFormed.MatchString(url) {
		return nil, errForm
	}
	config, err := pgxpool.ParseConfig(url)
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("the database URL names a file that cannot be read: %w", file)
	} else if err != nil {
		return nil, errForm
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = answerWithin
	}
	return config, nil
}

func connect(ctx context.Context, config *pgxpool.Config) (*backend, error) {
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, failure(err)
	}
	err = pgx.BeginTxFunc(ctx, pool, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if err := migrate(ctx, tx); err != nil {
			return err
		}
		_, err := tx.Exec(ctx, `DELETE FROM riposte_writers WHERE at < now() - interval '7 days'`)
		return err
	})
	if err != nil {
		pool.Close()
		return nil, failure(err)
	}
	// A quarter of the connections are left for reading.
	b := &backend{pool: pool, writers: make(chan *writer, max(1, config.MaxConns*3/4)), patience: 3 * answerWithin}
	for range cap(b.writers) {
		b.writers <- &writer{id: rand.Text()}
	}
	return b, nil
}

func (b *backend) Get(ctx context.Context, key []byte) (value []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	err = b.pool.QueryRow(ctx, `SELECT value FROM riposte_records WHERE key = $1`, key).Scan(&value)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, nil
	}
	return value, failure(err)
}

func (b *backend) Scan(ctx context.Context, from, to []byte, limit int) ([]store.Row, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	rows, _ := b.pool.Query(ctx, // its error comes with the rows
		`SELECT key, value FROM riposte_records WHERE key >= coalesce($1, ''::bytea) AND key < $2 ORDER BY key LIMIT $3`, from, to, limit)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByPos[store.Row])
	return found, failure(err)
}

// Snapshot is a single statement, which sees one moment and is streamed.
func (b *backend) Snapshot(ctx context.Context, visit func(store.Row) error) error {
	var row store.Row
	rows, _ := b.pool.Query(ctx, `SELECT key, value FROM riposte_records ORDER BY key`)
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(&row.Key, &row.Value); err != nil {
			return failure(err)
		} else if err := visit(row); err != nil {
			return err
		}
	}
	return failure(rows.Err())
}

func (b *backend) Close() error {
	b.pool.Close()
	return nil
}

// failure puts an error on one line: pgx gives a line to each address that it tried.
func failure(err error) error {
	if err == nil {
		return nil
	}
	return oneLine{err}
}

type oneLine struct{ error }

func (e oneLine) Error() string {
	return "PostgreSQL: " + strings.NewReplacer(":\n\t", ": ", "\n\t", "; ", "\n", "; ").Replace(e.error.Error())
}

func (e oneLine) Unwrap() error { return e.error }
