package source

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/launch"
)

// A browser exits at once if the one before it still holds the profile, so a start is tried again.
const (
	launchTries = 3
	launchPause = 300 * time.Millisecond
)

// Launched is a browser that tabdelta starts, and drives over a pipe.
type Launched struct {
	launch.Options
	Tap cdpconn.Tap
}

// Open starts the browser.
func (l Launched) Open(ctx context.Context) (*Browser, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	for try := 1; ; try++ {
		b, err := l.start(ctx)
		if err == nil || try == launchTries || ctx.Err() != nil {
			return b, err
		}
		time.Sleep(launchPause)
	}
}

func (l Launched) start(ctx context.Context) (*Browser, error) {
	process, err := launch.Start(l.Options)
	if err != nil {
		return nil, err
	}
	conn := cdpconn.New(process, l.Tap)
	version, err := greet(ctx, conn)
	if err != nil {
		process.Stop()
		return nil, process.Failure(err)
	}
	if err := checkVersion(version.Product); err != nil {
		conn.Close()
		process.Stop()
		return nil, err
	}
	traits := Traits{Launched: true, Unseen: l.Headless, LocalFiles: true, PausesNewTabs: true, Contexts: true, Downloads: l.Downloads, OS: runtime.GOOS}
	traits.Windowed = !l.Headless
	b := &Browser{Traits: traits, Conn: conn, PID: process.PID(), cleanUp: process.Stop}
	if l.Confined {
		// The browser cannot write to a session's folder, so its downloads are fetched as a remote one's are.
		incoming := filepath.Join(l.Downloads, "incoming")
		b.Remote = &RemoteFiles{Folder: incoming, root: cdpconn.Session{Conn: conn}}
		b.cleanUp = func() {
			process.Stop()
			_ = os.RemoveAll(incoming) // What stays is removed after the next browser.
		}
	}
	return b, nil
}
