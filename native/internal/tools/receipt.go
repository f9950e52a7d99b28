package tools

import (
	"sync/atomic"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// Receipt stands for a reply whose delivery the caller is to report. What the
// reply told counts as known only once it was received.
type Receipt struct {
	delivery atomic.Int64
	effects  []func(protocol.Delivery)
}

// Report says what became of the reply. It counts until the client's next call starts.
func (r *Receipt) Report(delivery protocol.Delivery) {
	if r != nil {
		r.delivery.Store(int64(delivery))
	}
}

// settle runs the reply's effects.
func (r *Receipt) settle() {
	if r == nil {
		return
	}
	delivery := protocol.Delivery(r.delivery.Load())
	for _, effect := range r.effects {
		effect(delivery)
	}
}
