package session

import (
	"context"
	"sync/atomic"

	"github.com/tabdelta/tabdelta/native/internal/source"
)

// Keeper keeps a session on a source, and opens another when that one's browser
// has gone. It is safe for concurrent use.
type Keeper struct {
	// lifetime bounds a start. The browser is every client's, so one that gives up does not stop it.
	lifetime context.Context
	source   source.Source
	opening  chan struct{}
	current  atomic.Pointer[Session]
}

// NewKeeper opens nothing until it is asked to.
func NewKeeper(lifetime context.Context, from source.Source) *Keeper {
	return &Keeper{lifetime: lifetime, source: from, opening: make(chan struct{}, 1)}
}

// Current returns the session if its browser is there, and otherwise nil.
func (k *Keeper) Current() *Session {
	if s := k.current.Load(); s != nil && !s.Ended() {
		return s
	}
	return nil
}

// Open returns the session, and opens one if there is none.
func (k *Keeper) Open(ctx context.Context) (*Session, error) {
	select {
	case k.opening <- struct{}{}:
		defer func() { <-k.opening }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if s := k.Current(); s != nil {
		return s, nil
	}
	k.closeCurrent()
	b, err := k.source.Open(k.lifetime)
	if err != nil {
		return nil, err
	}
	s, err := Attach(k.lifetime, b)
	k.current.Store(s)
	return s, err
}

// Ready is Open for a session that can take a command now.
func (k *Keeper) Ready(ctx context.Context) (*Session, error) {
	s, err := k.Open(ctx)
	if err != nil {
		return nil, err
	}
	return s, s.Ready(ctx)
}

// Close ends the session. No other is opened after it.
func (k *Keeper) Close() {
	k.opening <- struct{}{}
	k.closeCurrent()
}

func (k *Keeper) closeCurrent() {
	if s := k.current.Swap(nil); s != nil {
		s.Close()
	}
}
