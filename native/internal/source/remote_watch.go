package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/browser"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A silent browser is asked for a sign of life after askAfter seconds, and is
// lost after lostAfter. That is before a call would blame the page as hung.
const (
	askAfter  = 2
	lostAfter = 10
	// The question has the last id that a connection would give to a command.
	questionID = math.MaxInt32
)

var (
	errSilent  = fmt.Errorf("it answered nothing for %d s", lostAfter)
	errDropped = errors.New("its connection closed")
)

// watchedSocket is a transport that closes itself when its browser falls silent.
// The socket alone shows nothing: a Grid keeps it open, and answers its pings,
// after the node has died. The question goes to the browser's own process, so a
// busy page does not delay the answer.
type watchedSocket struct {
	cdpconn.Socket
	// silence is the number of seconds since a byte came. Counting them, where a
	// clock would be read, leaves out any time that the daemon itself stood still.
	silence atomic.Int32
	// ctx ends with the socket. Its cause is context.Canceled only after Close.
	ctx context.Context
	end context.CancelCauseFunc
	// watcher counts the goroutines that count the silence and ask. They end with ctx.
	watcher sync.WaitGroup
}

func watch(socket cdpconn.Socket) *watchedSocket {
	w := &watchedSocket{Socket: socket}
	w.ctx, w.end = context.WithCancelCause(context.Background())
	w.watcher.Go(w.count)
	return w
}

func (w *watchedSocket) count() {
	for {
		select {
		case <-w.ctx.Done():
			return
		case <-time.After(time.Second):
		}
		switch w.silence.Add(1) {
		case askAfter:
			// A write may stall. One that fails shows as silence.
			w.watcher.Go(func() { _ = w.Write(cdpconn.Message{ID: questionID, HasID: true, Method: browser.GetVersion.Method}) })
		case lostAfter:
			w.end(errSilent)
		}
	}
}

// Read returns the next message that is not the answer to the question.
func (w *watchedSocket) Read() (cdpconn.Message, error) {
	for {
		m, err := w.next()
		if err != nil {
			w.end(errDropped)
		}
		if err != nil || !m.HasID || m.ID != questionID {
			return m, err
		}
	}
}

func (w *watchedSocket) next() (cdpconn.Message, error) {
	_, message, err := w.Reader(w.ctx)
	if err != nil {
		return cdpconn.Message{}, err
	}
	data, err := io.ReadAll(heardReader{message, &w.silence})
	if err != nil {
		return cdpconn.Message{}, err
	}
	return cdpconn.Parse(data)
}

// heardReader ends the silence at each part of a message, since a large one may take long to come.
type heardReader struct {
	io.Reader
	silence *atomic.Int32
}

func (r heardReader) Read(p []byte) (int, error) {
	defer r.silence.Store(0)
	return r.Reader.Read(p)
}

// Close drops the connection.
func (w *watchedSocket) Close() error {
	w.end(nil)
	defer w.watcher.Wait()
	return w.Socket.Close()
}

// loss says why the socket ended by itself, or is nil.
func (w *watchedSocket) loss() error {
	if cause := context.Cause(w.ctx); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return nil
}
