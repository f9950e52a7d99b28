// Package cdptest is a scripted browser behind a cdpconn.Transport, for tests
// of connections, deadlines and settling. It works within a synctest bubble.
package cdptest

import (
	"io"
	"slices"
	"sync"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Handler returns the result of a command: a value to encode, an error, or Silence.
type Handler func(command cdpconn.Message) any

type silence struct{}

// Silence is the result of a command that gets no reply.
var Silence = silence{}

// Browser answers each command by its method's handler, or with an empty result.
type Browser struct {
	out    chan cdpconn.Message
	closed chan struct{}
	close  func()

	mu       sync.Mutex
	handlers map[string]Handler
	commands []cdpconn.Message
	frozen   bool
}

// New returns a browser with no handlers.
func New() *Browser {
	b := &Browser{out: make(chan cdpconn.Message, 1000), closed: make(chan struct{}), handlers: map[string]Handler{}}
	b.close = sync.OnceFunc(func() { close(b.closed) })
	return b
}

// Handle sets the handler of a method.
func (b *Browser) Handle(method string, handler Handler) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.handlers[method] = handler
}

// Answer gives every command of a method the same result.
func (b *Browser) Answer(method string, result any) {
	b.Handle(method, func(cdpconn.Message) any { return result })
}

// Emit sends an event. Its parameters are JSON.
func (b *Browser) Emit(session, method, params string) {
	b.out <- cdpconn.Message{SessionID: session, Method: method, Params: []byte(params)}
}

// Freeze makes the browser stop reading, as a stopped process does.
func (b *Browser) Freeze() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.frozen = true
}

// Commands returns those of a method that have arrived, in order.
func (b *Browser) Commands(method string) []cdpconn.Message {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(b.commands), func(m cdpconn.Message) bool { return m.Method != method })
}

// Read returns the next reply or event.
func (b *Browser) Read() (cdpconn.Message, error) {
	select {
	case m := <-b.out:
		return m, nil
	case <-b.closed:
		return cdpconn.Message{}, io.EOF
	}
}

// Write takes a command and answers it.
func (b *Browser) Write(m cdpconn.Message) error {
	b.mu.Lock()
	frozen, handler := b.frozen, b.handlers[m.Method]
	b.commands = append(b.commands, m)
	b.mu.Unlock()
	if frozen {
		<-b.closed
		return io.ErrClosedPipe
	}
	var result any
	if handler != nil {
		result = handler(m)
	}
	switch result := result.(type) {
	case silence:
	case error:
		b.out <- m.Failure(cdpconn.CodeServer, result.Error())
	default:
		b.out <- m.Success(result)
	}
	return nil
}

// Close ends the connection.
func (b *Browser) Close() error {
	b.close()
	return nil
}
