package mcp

import (
	"context"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

const (
	// gapLimit is how long a request waits for one with a lower number.
	gapLimit = 250 * time.Millisecond
	// After this many gaps in a row that nothing filled, a client is taken not to count its requests.
	maxGaps = 3
)

// sequence restores the order of requests that a client sent together over several
// connections, where one may overtake another. Clients count their requests, so
// one whose number skips has overtaken. The zero value works.
type sequence struct {
	mu sync.Mutex
	// last is the highest number admitted, if counting is set.
	last     int64
	counting bool
	gaps     int
	// advanced, if not nil, is closed when last rises.
	advanced chan struct{}
}

// admit calls enter once the requests before this one have entered, or have been awaited in vain.
func (s *sequence) admit(ctx context.Context, id jsonrpc.ID, enter func()) {
	ctx, cancel := context.WithTimeout(ctx, gapLimit)
	defer cancel()
	number, isNumber := id.Raw().(int64)
	s.mu.Lock()
	defer s.mu.Unlock()
	skips := func() bool { return isNumber && s.counting && number > s.last && number-1 != s.last }
	for skips() && s.gaps < maxGaps && ctx.Err() == nil {
		s.awaitAdvance(ctx)
	}
	if skips() {
		s.gaps++
	} else {
		s.gaps = 0
	}
	enter()
	if isNumber && (!s.counting || number > s.last) {
		s.last, s.counting = number, true
		if s.advanced != nil {
			close(s.advanced)
			s.advanced = nil
		}
	}
}

// awaitAdvance gives up the lock while it waits.
func (s *sequence) awaitAdvance(ctx context.Context) {
	if s.advanced == nil {
		s.advanced = make(chan struct{})
	}
	advanced := s.advanced
	s.mu.Unlock()
	defer s.mu.Lock()
	select {
	case <-advanced:
	case <-ctx.Done():
	}
}
