package postgres

import (
	"errors"
	"net"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"riposte/store"
	"riposte/store/postgres/postgrestest"
)

// What both backends must do is tested in package store. These tests are of what only a server can do wrong.

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// says checks that an error is one line, with these words in it.
func says(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got %q, want one line that says %q", err, want)
	}
}

func TestProcessesThatStartTogetherMigrateOnceAndShareTheirGuards(t *testing.T) {
	url := postgrestest.URL(t)
	errs := make([]error, 6)
	var group errgroup.Group
	for i := range errs {
		group.Go(func() error {
			b, err := Open(t.Context(), url)
			if err != nil {
				return err
			}
			s, err := store.New(t.Context(), b)
			if err != nil {
				return err
			}
			errs[i] = s.Commit(t.Context(), store.Change{Interaction: 1})
			return s.Close()
		})
	}
	must(t, group.Wait())
	applied := 0
	for _, err := range errs {
		if !errors.Is(err, store.ErrConflict) {
			must(t, err)
			applied++
		}
	}
	if applied != 1 {
		t.Fatalf("one interaction was applied %d times", applied)
	}
}

func TestANewerSchemaIsRefused(t *testing.T) {
	url := postgrestest.URL(t)
	b, err := Open(t.Context(), url)
	must(t, err)
	must(t, b.Close())
	postgrestest.Exec(t, url, "INSERT INTO riposte_migrations (version) VALUES (999)")
	_, err = Open(t.Context(), url)
	says(t, err, "schema 999")
	if !errors.Is(err, store.ErrNewer) {
		t.Fatalf("%v is not ErrNewer", err)
	}
}

func TestNoErrorQuotesThePassword(t *testing.T) {
	check := func(err error, want string) {
		t.Helper()
		says(t, err, want)
		if strings.Contains(err.Error(), "sesame") {
			t.Fatalf("%q quotes the password", err)
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	closed := listener.Addr().String()
	must(t, listener.Close())
	_, err = Open(t.Context(), "postgres://gm:sesame@"+closed+"/riposte") // tried with TLS and without
	check(err, closed)

	for _, url := range []string{
		"", "sesame", "mysql://gm:sesame@HOST/riposte", "host=HOST password=open sesame",
		"postgres://gm:open@sesame@HOST/riposte", "postgres://gm:1/sesame@HOST/riposte", "postgres://gm:1?sesame=@HOST/riposte",
		"postgres://gm:1#sesame@HOST/riposte", "postgres://gm:sesame%zz@HOST/riposte", "postgres://gm:sesame/riposte",
		"postgres://HOST/riposte?password=sesame&sslmode=sometimes",
	} {
		_, err := parse(strings.ReplaceAll(url, "HOST", closed))
		check(err, "postgres://user:password@host")
	}
	_, err = parse("postgres://gm:sesame@" + closed + "/riposte?sslmode=verify-full&sslrootcert=missing.pem")
	check(err, "missing.pem")

	config, err := parse("postgresql://gm:open%40sesame@" + closed + "/riposte?pool_max_conns=3")
	must(t, err)
	if config.ConnConfig.Password != "open@sesame" || config.MaxConns != 3 {
		t.Fatalf("read the password %q and %d connections", config.ConnConfig.Password, config.MaxConns)
	}
}
