package cdpconn

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/cdp"
)

// Session sends tabdelta's own commands to one target.
type Session struct {
	Conn *Conn
	ID   string
}

// Pending is a command that was sent.
type Pending[R any] struct {
	method string
	reply  chan Message
}

// Start sends a command without waiting. Commands take effect in the order
// that they were started. Nobody has to wait for one.
func Start[P, R any](s Session, command cdp.Command[P, R], params P) Pending[R] {
	p := Pending[R]{command.Method, make(chan Message, 1)}
	s.Conn.Send(Message{Method: command.Method, SessionID: s.ID, Params: Encode(params)}, 0, func(m Message) { p.reply <- m })
	return p
}

// Wait returns the result, or the cause of the context's end.
func (p Pending[R]) Wait(ctx context.Context) (R, error) {
	var result R
	select {
	case <-ctx.Done():
		return result, context.Cause(ctx)
	case m := <-p.reply:
		err := m.Err()
		if err == nil {
			err = Decode(m.Result, &result)
		} else if ctx.Err() != nil {
			return result, context.Cause(ctx) // it says why the session ended
		}
		if err != nil {
			return result, fmt.Errorf("%s: %w", p.method, err)
		}
		return result, nil
	}
}

// Err is Wait for a result that is not needed.
func (p Pending[R]) Err(ctx context.Context) error {
	_, err := p.Wait(ctx)
	return err
}

// Call sends a command and waits for its result.
func Call[P, R any](ctx context.Context, s Session, command cdp.Command[P, R], params P) (R, error) {
	return Start(s, command, params).Wait(ctx)
}

// On calls handle if m is the event and its parameters decode.
func On[E any](m Message, event cdp.Event[E], handle func(*E)) {
	var params E
	if m.Method == event.Method && Decode(m.Params, &params) == nil {
		handle(&params)
	}
}
