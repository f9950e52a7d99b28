package page

import "sync"

// RefCounter is the one count of the refs that a client has been given, in all
// its tabs. The zero value starts at the first ref. It is safe for concurrent use.
type RefCounter struct {
	// Save, if not nil, hears each new count.
	Save func(next int)

	mu   sync.Mutex
	next int
}

// Next is the lowest ref that was never given out.
func (c *RefCounter) Next() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.next
}

// Raise moves the count up to next, and never down.
func (c *RefCounter) Raise(next int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if next <= c.next {
		return
	}
	c.next = next
	if c.Save != nil {
		c.Save(next)
	}
}
