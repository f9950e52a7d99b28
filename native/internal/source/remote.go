package source

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Remote is a browser that runs already, perhaps on another machine.
type Remote struct {
	// Address is a URL, or the word chrome for the person's own browser on this machine.
	Address string
	// Headers are "Name: value" lines.
	Headers []string
	Tap     cdpconn.Tap
}

// Open connects to the browser.
func (r Remote) Open(ctx context.Context) (*Browser, error) {
	socket, err := r.dial(ctx)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	transport := watch(socket)
	conn := cdpconn.New(transport, r.Tap)
	version, err := greet(ctx, conn)
	if err != nil {
		return nil, err
	}
	if err := checkVersion(version.Product); err != nil {
		conn.Close()
		return nil, err
	}
	traits := Traits{Windowed: !strings.Contains(version.UserAgent, "Headless"), ForeignTabs: true, Contexts: true, OS: systemOf(version.UserAgent)}
	return &Browser{Conn: conn, Traits: traits, loss: transport.loss}, nil
}

func (r Remote) dial(ctx context.Context) (cdpconn.Socket, error) {
	if r.Address == runningChrome {
		return dialRunningChrome(ctx, userDataFolders(runtime.GOOS, os.Getenv))
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	return cdpconn.Dial(ctx, r.Address, r.Headers)
}

// greet returns a browser's version, or closes the connection to one that does not answer.
func greet(ctx context.Context, conn *cdpconn.Conn) (browser.GetVersionResult, error) {
	version, err := cdpconn.Call(ctx, cdpconn.Session{Conn: conn}, browser.GetVersion, cdp.Empty{})
	if err != nil {
		conn.Close()
		return version, fmt.Errorf("the browser did not answer: %w", err)
	}
	return version, nil
}

func systemOf(userAgent string) string {
	switch {
	case strings.Contains(userAgent, "Macintosh"):
		return "darwin"
	case strings.Contains(userAgent, "Windows"):
		return "windows"
	}
	return "linux"
}
