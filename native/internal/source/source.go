// Package source opens a browser in one of several ways, and says what that
// browser can do. Nothing above it asks which way it was.
package source

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A browser has this long to start or to be reached.
const startLimit = 20 * time.Second

// Source is a way to a browser.
type Source interface {
	// Open starts or reaches a browser. It is called again once that one has gone.
	Open(ctx context.Context) (*Browser, error)
}

// Traits are what differs between browsers.
type Traits struct {
	// Launched says that tabdelta started the browser, so nobody else has tabs or logins in it.
	Launched bool
	// Unseen says that the browser runs here with no window, so a tab that is opened ahead troubles nobody.
	Unseen bool
	// Windowed says that the browser has a window at which a person may be.
	Windowed bool
	// ForeignTabs says that the connection also shows tabs that were not given to tabdelta.
	ForeignTabs bool
	// LocalFiles says that the browser runs on this machine.
	LocalFiles bool
	// PausesNewTabs says that requests can be paused across the browser, before a tab is attached.
	PausesNewTabs bool
	// Contexts says that the browser can make contexts with cookies of their own, and hold a new tab back.
	Contexts bool
	// EngineCall says that the far end can run the engine and type a text, and shows replies to a person.
	EngineCall bool
	// Downloads is the folder to save them in, or empty to leave that to the browser.
	Downloads string
	// OS is the browser's system, named as runtime.GOOS does.
	OS string
}

// Browser is an open connection and all that has to end with it.
type Browser struct {
	Traits
	Conn *cdpconn.Conn
	// PID is the process of a launched browser, or zero.
	PID int
	// Remote, if not nil, fetches the downloads that the browser saves on another machine.
	Remote *RemoteFiles

	// system takes the place of OS for an extension, which may come later, and through a tunnel.
	system  atomic.Pointer[string]
	loss    func() error
	ready   func(context.Context) error
	cleanUp func()
}

// System returns the browser's OS, as far as that is known yet.
func (b *Browser) System() string { return *cmp.Or(b.system.Load(), &b.OS) }

// Ready returns once the browser can take a command.
func (b *Browser) Ready(ctx context.Context) error {
	if b.ready == nil {
		return nil
	}
	return b.ready(ctx)
}

// Ended says whether the connection has gone.
func (b *Browser) Ended() bool {
	select {
	case <-b.Conn.Done():
		return true
	default:
		return b.Loss() != nil
	}
}

// Loss says why a browser that is reached over a network has gone, or is nil.
// It does so before any command fails of it.
func (b *Browser) Loss() error {
	if b.loss == nil || b.loss() == nil {
		return nil
	}
	return fmt.Errorf("the browser was lost with its tabs, as %w; navigate to go on", b.loss())
}

// Close ends the connection, and a browser that was launched.
func (b *Browser) Close() {
	b.Conn.Close()
	if b.cleanUp != nil {
		b.cleanUp()
	}
}
