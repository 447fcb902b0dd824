package postgres

import (
	"context"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"riposte/store"
	"riposte/store/postgres/postgrestest"
)

// A network loses a connection on request: before its next message goes out, or once the answer has come.
type network struct {
	loseRequest, loseAnswer, staysDown, down atomic.Bool
}

type link struct {
	net.Conn
	*network
}

func (l link) fail() (int, error) {
	l.down.Store(l.staysDown.Load())
	_ = l.Close()
	return 0, io.ErrUnexpectedEOF
}

func (l link) Write(p []byte) (int, error) {
	if l.loseRequest.Swap(false) {
		return l.fail()
	}
	return l.Conn.Write(p)
}

func (l link) Read(p []byte) (int, error) {
	n, err := l.Conn.Read(p)
	if l.loseAnswer.Swap(false) {
		return l.fail()
	}
	return n, err
}

// overNetwork opens a store on one connection, whose next exchange will be a commit's.
func overNetwork(t *testing.T, url string) (*store.Store, *backend, *network) {
	config, err := parse(url + "&pool_max_conns=1")
	must(t, err)
	n, dial := new(network), config.ConnConfig.DialFunc
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	config.ConnConfig.DialFunc = func(ctx context.Context, kind, address string) (net.Conn, error) {
		if n.down.Load() {
			return nil, errors.New("the network is down")
		}
		conn, err := dial(ctx, kind, address)
		return link{conn, n}, err
	}
	b, err := connect(t.Context(), config)
	must(t, err)
	s, err := store.New(t.Context(), b) // which prepares the commit's statement
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s, b, n
}

func commit(t *testing.T, s *store.Store, interaction store.ID, want error) {
	t.Helper()
	if err := s.Commit(t.Context(), store.Change{Interaction: interaction}); !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestACommitWhoseConnectionIsLostIsAppliedOnceAndSaysSo(t *testing.T) {
	s, _, n := overNetwork(t, postgrestest.URL(t))
	for i, lose := range []*atomic.Bool{&n.loseRequest, &n.loseAnswer} {
		for _, want := range []error{nil, store.ErrConflict} {
			lose.Store(true)
			commit(t, s, store.ID(i+1), want)
			if lose.Load() {
				t.Fatal("nothing was lost")
			}
		}
	}
}

func TestACommitOutlivesTheServersEndingItsSession(t *testing.T) {
	url := postgrestest.URL(t)
	s, b, _ := overNetwork(t, url)
	var pid string
	must(t, b.pool.QueryRow(t.Context(), "SELECT pg_backend_pid()::text").Scan(&pid))
	postgrestest.Exec(t, url, "SELECT pg_terminate_backend("+pid+")")
	commit(t, s, 1, nil)
	commit(t, s, 1, store.ErrConflict)
}

func TestOnlyACommitThatMayHaveBeenAppliedIsUnconfirmed(t *testing.T) {
	s, b, n := overNetwork(t, postgrestest.URL(t))
	b.patience = 50 * time.Millisecond
	n.staysDown.Store(true)
	n.loseAnswer.Store(true)
	commit(t, s, 1, store.ErrUnconfirmed)

	err := s.Commit(t.Context(), store.Change{Interaction: 2})
	says(t, err, "the network is down")
	if errors.Is(err, store.ErrUnconfirmed) {
		t.Fatalf("a commit that was never sent gave %v", err)
	}
	n.down.Store(false)
	commit(t, s, 1, store.ErrConflict)
	commit(t, s, 2, nil)
}

func TestACommitThatTheServerRefusesWritesNothing(t *testing.T) {
	url := postgrestest.URL(t)
	_, b, _ := overNetwork(t, url)
	postgrestest.Exec(t, url, "ALTER TABLE riposte_records ADD CONSTRAINT no_room CHECK (key <> 'b')")
	err := b.Commit(t.Context(), store.Batch{Writes: []store.Row{{Key: []byte("a"), Value: []byte{1}}, {Key: []byte("b"), Value: []byte{1}}}})
	says(t, err, "no_room")
	if errors.Is(err, store.ErrUnconfirmed) {
		t.Fatalf("a refusal gave %v", err)
	}
	if value, err := b.Get(t.Context(), []byte("a")); value != nil || err != nil {
		t.Fatalf("got %v, %v for the batch's other key", value, err)
	}
}
