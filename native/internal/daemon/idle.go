package daemon

import (
	"context"
	"log"
	"net/http"
	"slices"
	"sync"
	"time"
)

// checksPerLimit is how often a daemon looks for tabs within its idle limit. maxIdleCheck is the longest time between two looks.
const (
	checksPerLimit = 10
	maxIdleCheck   = time.Second
)

// A daemon that a client started ends after this long without use, unless it was given another limit. Its tabs last over a night.
const abandonedAfter = 24 * time.Hour

func (d *daemon) stopWhenIdle() {
	limit, inUse := d.idleRule(d.sessions.OpenTabs)
	if limit > 0 && d.usage.awaitIdle(d.ctx, limit, inUse) {
		log.Printf("ending after %v without use", limit)
		d.stop()
	}
}

// idleRule returns how long the daemon may be idle, or no time above zero if that is for ever, and what counts as use besides a client.
func (c Config) idleRule(openTabs func() []string) (limit time.Duration, inUse func() bool) {
	if c.IdleExit != 0 || !c.Spawned {
		return c.IdleExit, func() bool { return len(openTabs()) > 0 }
	}
	// The command line nearly always leaves a tab, so only a change counts. It may be a person's, at the window.
	var last []string
	return abandonedAfter, func() bool {
		before := last
		last = openTabs()
		return !slices.Equal(before, last)
	}
}

// usage tells when a daemon has had no client and no other use for a time. The zero value works.
type usage struct {
	mu sync.Mutex
	// open counts the connections of clients, and last is when a client or other use was last seen.
	open int
	last time.Time
	// over says that the daemon is about to end.
	over bool
}

// counting counts each request as a client for as long as it runs.
func (u *usage) counting(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !u.add(1) { // The client tries again, and starts the next daemon.
			http.Error(w, "the daemon is ending", http.StatusServiceUnavailable)
			return
		}
		defer u.add(-1)
		next(w, r)
	}
}

func (u *usage) add(connections int) (admitted bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.open += connections
	u.last = time.Now()
	return !u.over
}

// awaitIdle returns true once there has been neither a client nor other use for limit, and false if the context ends first.
func (u *usage) awaitIdle(ctx context.Context, limit time.Duration, inUse func() bool) bool {
	u.add(0) // The idle time counts from now.
	for {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(max(limit/checksPerLimit, time.Millisecond), maxIdleCheck)):
		}
		if u.endIfIdle(limit, inUse) {
			return true
		}
	}
}

func (u *usage) endIfIdle(limit time.Duration, inUse func() bool) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.open > 0 || inUse() {
		u.last = time.Now()
	}
	u.over = time.Since(u.last) >= limit && u.open == 0
	return u.over
}
