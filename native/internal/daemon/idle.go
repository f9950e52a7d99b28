package daemon

import (
	"context"
	"net/http"
	"sync"
	"time"
)

// checksPerLimit is how often a daemon looks for tabs within its idle limit. maxIdleCheck is the longest time between two looks.
const (
	checksPerLimit = 10
	maxIdleCheck   = time.Second
)

// usage tells when a daemon has had no client and no tab for a time. The zero value works.
type usage struct {
	mu sync.Mutex
	// open counts the connections of clients, and last is when a client or a tab was last seen.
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

// awaitIdle returns true once there has been neither a client nor a tab for limit, and false if the context ends first.
func (u *usage) awaitIdle(ctx context.Context, limit time.Duration, hasTabs func() bool) bool {
	u.add(0) // The idle time counts from now.
	for {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(min(max(limit/checksPerLimit, time.Millisecond), maxIdleCheck)):
		}
		if u.endIfIdle(limit, hasTabs) {
			return true
		}
	}
}

func (u *usage) endIfIdle(limit time.Duration, hasTabs func() bool) bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.open > 0 || hasTabs() {
		u.last = time.Now()
	}
	u.over = time.Since(u.last) >= limit && u.open == 0
	return u.over
}
