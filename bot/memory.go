package bot

import (
	"context"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"time"
)

// LimitMemory keeps the process's soft limit, so that what a huge result holds for a moment is not tripled.
// The limit follows what stays in use, or the collector would never rest.
func LimitMemory(ctx context.Context) {
	live := []runtimemetrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var before uint64
	for tick := time.Tick(15 * time.Second); ; {
		runtimemetrics.Read(live)
		now := live[0].Value.Uint64()
		debug.SetMemoryLimit(memoryLimit(before, now))
		before = now
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}

// memoryLimit goes by the lesser of two readings of the live heap.
func memoryLimit(before, now uint64) int64 {
	const least, besidesHeap = 148 << 20, 48 << 20
	return max(least, int64(min(before, now))*3/2+besidesHeap)
}
