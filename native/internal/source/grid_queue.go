package source

import (
	"context"
	"log"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/webdriver"
)

const (
	// A request stays open this long past its wait. A Grid's own queue gives up after five minutes.
	abandonedLimit = 10 * time.Minute
	// When the daemon ends, the server has this long for what is still to be deleted.
	closeLimit = 5 * time.Second
	// The shortest idle time after which servers end a session is a minute.
	touchEvery = 20 * time.Second
)

// gridSessions asks a server for sessions, and sees to it that each is deleted.
type gridSessions struct {
	server *webdriver.Server
	// ctx ends every request. work counts the goroutines that make them, and those that keep a
	// session until its connection ends. Closing waits closeLimit for them, and then ends ctx.
	ctx    context.Context
	hangUp context.CancelFunc
	work   sync.WaitGroup

	mu sync.Mutex
	// abandoned are the open requests that nobody waits for, oldest first. Not every server
	// notices a client that hangs up, so they stay open to learn which session to delete.
	abandoned []*gridRequest
}

// gridRequest has its session or its error once done is closed.
type gridRequest struct {
	capabilities map[string]any
	done         chan struct{}
	session      *webdriver.Session
	err          error
}

// await returns a new session, or the cause of the context's end.
func (g *gridSessions) await(ctx context.Context, capabilities map[string]any, limit time.Duration) (*webdriver.Session, error) {
	r := g.request(capabilities, limit+abandonedLimit)
	select {
	case <-r.done:
	case <-ctx.Done():
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	select {
	case <-r.done:
		return r.session, r.err
	default:
		g.abandoned = append(g.abandoned, r)
		return nil, context.Cause(ctx)
	}
}

// request takes over an abandoned request for the same, if there is one. So a second try
// keeps its place in the queue, and tries do not pile up there.
func (g *gridSessions) request(capabilities map[string]any, limit time.Duration) *gridRequest {
	g.mu.Lock()
	defer g.mu.Unlock()
	for at, r := range g.abandoned {
		if reflect.DeepEqual(r.capabilities, capabilities) {
			g.abandoned = slices.Delete(g.abandoned, at, at+1)
			return r
		}
	}
	r := &gridRequest{capabilities: capabilities, done: make(chan struct{})}
	g.work.Go(func() {
		ctx, cancel := context.WithTimeout(g.ctx, limit)
		defer cancel()
		r.session, r.err = g.server.NewSession(ctx, capabilities)
		if wanted := g.finish(r); !wanted && r.err == nil {
			g.delete(r.session)
		}
	})
	return r
}

func (g *gridSessions) finish(r *gridRequest) (wanted bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	close(r.done)
	at := slices.Index(g.abandoned, r)
	if at >= 0 {
		g.abandoned = slices.Delete(g.abandoned, at, at+1)
	}
	return at < 0
}

// keep holds a session until ended closes, and then deletes it. It returns at once.
func (g *gridSessions) keep(s *webdriver.Session, ended <-chan struct{}) {
	ctx, stopTouching := context.WithCancel(g.ctx)
	g.work.Go(func() {
		select {
		case <-ended:
		case <-ctx.Done():
		}
		stopTouching()
		g.delete(s)
	})
	g.work.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(touchEvery):
			}
			touch, cancel := context.WithTimeout(ctx, touchEvery)
			_ = s.Touch(touch) // The connection's watch decides whether the browser is lost.
			cancel()
		}
	})
}

// discard deletes a session, and returns at once.
func (g *gridSessions) discard(s *webdriver.Session) { g.work.Go(func() { g.delete(s) }) }

func (g *gridSessions) delete(s *webdriver.Session) {
	ctx, cancel := context.WithTimeout(g.ctx, startLimit)
	defer cancel()
	if err := s.Delete(ctx); err != nil {
		log.Print("warning: a session is left to the Grid's own time-out, since it could not be deleted: ", err)
	}
}

func (g *gridSessions) close() {
	defer g.hangUp()
	defer time.AfterFunc(closeLimit, g.hangUp).Stop()
	g.work.Wait()
}
