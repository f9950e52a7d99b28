package source

import (
	"context"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Remote is a browser that runs already, perhaps on another machine.
type Remote struct {
	Address string
	// Headers are "Name: value" lines.
	Headers []string
	Tap     cdpconn.Tap
}

// Open connects to the browser.
func (r Remote) Open(ctx context.Context) (*Browser, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	socket, err := cdpconn.Dial(ctx, r.Address, r.Headers)
	if err != nil {
		return nil, err
	}
	transport := watch(socket)
	conn := cdpconn.New(transport, r.Tap)
	userAgent, err := greet(ctx, conn)
	if err != nil {
		return nil, err
	}
	return &Browser{Conn: conn, Traits: Traits{ForeignTabs: true, Contexts: true, OS: systemOf(userAgent)}, loss: transport.loss}, nil
}

// greet returns a browser's user agent, or closes the connection to one that does not answer.
func greet(ctx context.Context, conn *cdpconn.Conn) (string, error) {
	version, err := cdpconn.Call(ctx, cdpconn.Session{Conn: conn}, browser.GetVersion, cdp.Empty{})
	if err != nil {
		conn.Close()
		return "", fmt.Errorf("the browser did not answer: %w", err)
	}
	return version.UserAgent, nil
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
