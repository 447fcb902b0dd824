package bot

import (
	"context"
	"runtime/debug"
	"time"

	"riposte/commands/catalog"
)

// LimitMemory keeps the process's soft limit, so that what a huge result holds for a moment is not tripled.
// Uploaded games come on top of it, or the collector would never rest.
func LimitMemory(ctx context.Context, games *catalog.Catalog) {
	const usual = 154 << 20
	for tick := time.Tick(time.Second); ; {
		debug.SetMemoryLimit(usual + 2*int64(games.Size()))
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}
