package cdpconn

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
)

// A command whose context has no deadline waits this long for its reply.
const answerLimit = 15 * time.Second

// ErrNoAnswer ends the wait for a command whose context has no deadline.
var ErrNoAnswer = errors.New("the browser does not respond; if it stays so, run `tabdelta stop`")

// Session sends tabdelta's own commands to one target.
type Session struct {
	Conn *Conn
	ID   string
}

// Other returns another session of the same connection.
func (s Session) Other(id string) Session { return Session{s.Conn, id} }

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

// Then sends a command and calls done with its error, or with nil. done runs on
// the connection's goroutine and must not block.
func Then[P, R any](s Session, command cdp.Command[P, R], params P, done func(error)) {
	s.Conn.Send(Message{Method: command.Method, SessionID: s.ID, Params: Encode(params)}, 0, func(m Message) {
		err := m.Err()
		if err != nil {
			err = fmt.Errorf("%s: %w", command.Method, err)
		}
		done(err)
	})
}

// SessionEnded says whether a command failed because its session or its connection has gone.
func SessionEnded(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.Code == CodeSession
}

// Refused says whether the browser answered a command with an error.
func Refused(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}

// Wait returns the result, or the cause of the context's end. It never waits
// without a deadline.
func (p Pending[R]) Wait(ctx context.Context) (R, error) {
	if _, limited := ctx.Deadline(); !limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, answerLimit, ErrNoAnswer)
		defer cancel()
	}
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
