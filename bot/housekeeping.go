package bot

import (
	"context"
	"time"
)

// keepHouse prunes the store and backs it up, at the start and then hourly.
func (b *bot) keepHouse(ctx context.Context) {
	for hourly := time.Tick(time.Hour); ; {
		b.tidy(ctx, time.Now())
		select {
		case <-hourly:
		case <-ctx.Done():
			return
		}
	}
}

func (b *bot) tidy(ctx context.Context, now time.Time) {
	defer b.recoverPanic("housekeeping")
	if err := b.Store.Prune(ctx, now); err != nil && ctx.Err() == nil {
		b.Logger.Error("cannot prune the database", "error", err)
	}
	if b.Settings.BackupDir == "" {
		return
	}
	if made, err := b.Store.DailyBackup(ctx, b.Settings.BackupDir, now); err != nil && ctx.Err() == nil {
		b.metrics.backupFailures.Inc()
		b.Logger.Error("the daily backup failed", "error", err)
	} else if made {
		b.Logger.Info("made the daily backup", "dir", b.Settings.BackupDir)
	}
}
