package session

import (
	"context"
	"time"
)

const (
	// The next session is prepared this long after one was taken, so that it does not slow that one's first page.
	spareDelay = 500 * time.Millisecond
	// One that nobody takes gives its memory back after this long.
	spareLife = 5 * time.Minute
)

// spare is an isolated session that is ready before anybody asks for it. Most of
// a new session's time goes to its first window and that one's process.
type spare struct {
	*entry
	taken chan struct{}
}

// keepSpare has the pool keep one, until it goes unused. A browser with windows would show it, so it gets none.
func (p *Pool) keepSpare() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if s := p.Default.Current(); p.keepsSpare || s == nil || !s.Unseen || p.lifetime.Err() != nil {
		return
	}
	p.keepsSpare = true
	p.work.Go(func() {
		for p.offerSpare() {
		}
		p.mu.Lock()
		defer p.mu.Unlock()
		p.keepsSpare = false
	})
}

// offerSpare prepares one, and says whether it was taken in time.
func (p *Pool) offerSpare() bool {
	select {
	case <-time.After(spareDelay):
	case <-p.lifetime.Done():
		return false
	}
	if p.Default.Current() == nil {
		return false
	}
	p.mu.Lock()
	offer := &spare{p.newEntry(""), make(chan struct{})}
	p.mu.Unlock()
	if s, err := offer.Open(offer.lifetime); err == nil && s.openBlank(offer.lifetime) == nil {
		p.mu.Lock()
		p.spare = offer
		p.mu.Unlock()
		select {
		case <-offer.taken:
		case <-time.After(spareLife):
		case <-p.lifetime.Done():
		}
	}
	p.mu.Lock()
	p.spare = nil
	p.mu.Unlock()
	select {
	case <-offer.taken:
		return true
	default:
		offer.end()
		offer.exclusively(offer.closeCurrent)
		return false
	}
}

// takeSpare returns the spare session, or nil. The caller holds the pool's lock.
func (p *Pool) takeSpare() *entry {
	offer := p.spare
	if offer == nil {
		return nil
	}
	p.spare = nil
	close(offer.taken)
	return offer.entry
}

// openBlank opens and attaches the tab that the session's first client will get.
func (s *Session) openBlank(ctx context.Context) error {
	t, err := s.open(ctx)
	s.blank.Store(t)
	return err
}
