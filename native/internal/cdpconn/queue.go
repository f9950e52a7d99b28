package cdpconn

import (
	"context"
	"sync"
)

// Queue hands items from any goroutines to one, in order, and counts their
// bytes. Its users decide what a full queue means: they wait, or drop.
type Queue[T any] struct {
	mu      sync.Mutex
	items   []sized[T]
	bytes   int
	arrived chan struct{}
	left    chan struct{}
}

type sized[T any] struct {
	item  T
	bytes int
}

// NewQueue returns an empty queue.
func NewQueue[T any]() *Queue[T] {
	return &Queue[T]{arrived: make(chan struct{}, 1), left: make(chan struct{}, 1)}
}

// Push appends an item, unless the queue already holds over limit bytes.
func (q *Queue[T]) Push(item T, bytes, limit int) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.bytes > limit {
		return false
	}
	q.items, q.bytes = append(q.items, sized[T]{item, bytes}), q.bytes+bytes
	signal(q.arrived)
	return true
}

// TryPop takes the first item if there is one.
func (q *Queue[T]) TryPop() (item T, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.items) == 0 {
		return item, false
	}
	first := q.items[0]
	q.items[0] = sized[T]{}
	q.items, q.bytes = q.items[1:], q.bytes-first.bytes
	signal(q.left)
	return first.item, true
}

// Pop waits for an item. Once the context has ended it still gives those that are left.
func (q *Queue[T]) Pop(ctx context.Context) (item T, ok bool) {
	for {
		if item, ok = q.TryPop(); ok {
			return item, true
		}
		select {
		case <-q.arrived:
		case <-ctx.Done():
			return q.TryPop()
		}
	}
}

// WaitBelow blocks its one caller while the queue holds over limit bytes.
func (q *Queue[T]) WaitBelow(ctx context.Context, limit int) {
	for ctx.Err() == nil {
		q.mu.Lock()
		below := q.bytes <= limit
		q.mu.Unlock()
		if below {
			return
		}
		select {
		case <-q.left:
		case <-ctx.Done():
		}
	}
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
