package postgres

import (
	"context"
	"embed"
	"fmt"

	"github.com/jackc/pgx/v5"

	"riposte/store"
)

// The schema's version is the number of these that have run. A released one is never edited.
//
//go:embed migrations/*.sql
var migrations embed.FS

// migrate runs in one transaction, under a lock that makes processes which start together take turns.
func migrate(ctx context.Context, tx pgx.Tx) error {
	files, err := migrations.ReadDir("migrations")
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `
		SELECT pg_advisory_xact_lock(hashtext('riposte'), hashtext(current_schema()));
		CREATE TABLE IF NOT EXISTS riposte_migrations (version int PRIMARY KEY, at timestamptz NOT NULL DEFAULT now())`); err != nil {
		return err
	}
	var version int
	if err := tx.QueryRow(ctx, `SELECT coalesce(max(version), 0) FROM riposte_migrations`).Scan(&version); err != nil {
		return err
	} else if version > len(files) {
		return fmt.Errorf("%w (schema %d; this one reads up to %d)", store.ErrNewer, version, len(files))
	}
	for ; version < len(files); version++ {
		script, err := migrations.ReadFile("migrations/" + files[version].Name())
		if err != nil {
			return err
		}
		if _, err := tx.Exec(ctx, string(script)); err != nil {
			return fmt.Errorf("migration %d: %w", version+1, err)
		}
		if _, err := tx.Exec(ctx, `INSERT INTO riposte_migrations (version) VALUES ($1)`, version+1); err != nil {
			return err
		}
	}
	return nil
}
