package daemon

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// By default Go lets the heap grow by as much again as is live. A large heap
	// gets this much room, or this share of itself if that is more.
	garbageBytes      = 32 << 20
	minGarbagePercent = 25
	defaultGCPercent  = 100
)

// limitGarbage has a large heap collected sooner, until the context ends. A small one keeps
// Go's pace. A fixed memory limit would make the collector run constantly once the live heap passed it.
func limitGarbage(ctx context.Context) {
	if os.Getenv("GOGC") == "" {
		paceNextCollection(ctx, defaultGCPercent)
	}
}

// paceNextCollection sets the collector's percentage after each cycle. It learns of a cycle
// through the cleanup of an unreachable object.
func paceNextCollection(ctx context.Context, percent int) {
	runtime.AddCleanup(new(*byte), func(before int) {
		if ctx.Err() != nil {
			debug.SetGCPercent(defaultGCPercent)
			return
		}
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		now := gcPercent(live[0].Value.Uint64())
		if now != before { // Setting it stops every goroutine for an instant.
			debug.SetGCPercent(now)
		}
		paceNextCollection(ctx, now)
	}, percent)
}

func gcPercent(liveBytes uint64) int {
	return max(minGarbagePercent, int(defaultGCPercent*garbageBytes/max(liveBytes, garbageBytes)))
}
