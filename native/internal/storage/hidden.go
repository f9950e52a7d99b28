package storage

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// hiddenPage reaches the storage of an origin that no tab shows. It is in no
// window, and its requests are answered before they reach the network or a
// service worker. It opens at its first use.
type hiddenPage struct {
	root      cdpconn.Session
	contextID cdp.BrowserContextID
	// ignore keeps the page's visits from counting as a use of their origins, in a browser too old to hide it.
	ignore  func(target.ID)
	target  target.ID
	session cdpconn.Session
	// plainHTTP says that the origin being visited is an http one.
	plainHTTP atomic.Bool
}

func (p *hiddenPage) open(ctx context.Context) error {
	if p.target != "" {
		return nil
	}
	created, err := p.create(ctx)
	if err != nil {
		return fmt.Errorf("opening a hidden page: %w", err)
	}
	p.target = created.TargetID
	p.ignore(p.target)
	if err := p.attach(ctx); err != nil {
		p.close()
		return err
	}
	return nil
}

func (p *hiddenPage) create(ctx context.Context) (target.CreateTargetResult, error) {
	tab := target.CreateTargetParams{URL: "about:blank", BrowserContextID: p.contextID, Background: new(true)}
	hidden := tab
	hidden.Hidden = new(true)
	created, err := cdpconn.Call(ctx, p.root, target.CreateTarget, hidden)
	if !cdpconn.Refused(err) {
		return created, err
	}
	// The browser hides no page while it has no tab at all, and then a blank one is in nobody's way.
	blank, err := cdpconn.Call(ctx, p.root, target.CreateTarget, tab)
	if err != nil {
		return created, err
	}
	defer cdpconn.Start(p.root, target.CloseTarget, target.CloseTargetParams(blank))
	return cdpconn.Call(ctx, p.root, target.CreateTarget, hidden)
}

func (p *hiddenPage) attach(ctx context.Context) error {
	attached, err := cdpconn.Call(ctx, p.root, target.AttachToTarget, target.AttachToTargetParams{TargetID: p.target, Flatten: new(true)})
	if err != nil {
		return err
	}
	s := p.root.Other(string(attached.SessionID))
	p.session = s
	s.Conn.Handle(s.ID, 0, func(m cdpconn.Message) {
		cdpconn.On(m, fetch.RequestPaused, func(e *fetch.EventRequestPaused) { p.answer(s, e) })
	})
	for _, pending := range []cdpconn.Pending[cdp.Empty]{
		cdpconn.Start(s, network.Enable, network.EnableParams{}), // The bypass needs it.
		cdpconn.Start(s, network.SetBypassServiceWorker, network.SetBypassServiceWorkerParams{Bypass: true}),
		cdpconn.Start(s, fetch.Enable, fetch.EnableParams{Patterns: []*fetch.RequestPattern{{URLPattern: "*"}}}),
	} {
		if err := pending.Err(ctx); err != nil {
			return err
		}
	}
	return nil
}

// answer runs on the connection's goroutine.
func (p *hiddenPage) answer(s cdpconn.Session, e *fetch.EventRequestPaused) {
	if wanted, ok := strings.CutPrefix(e.Request.URL, trialOrigin+"/?to="); ok {
		cdpconn.Start(s, fetch.FulfillRequest, fetch.FulfillRequestParams{
			RequestID: e.RequestID, ResponseCode: http.StatusFound, ResponseHeaders: []*fetch.HeaderEntry{{Name: "Location", Value: wanted}},
		})
		return
	}
	if p.plainHTTP.Load() && strings.HasPrefix(e.Request.URL, "https:") { // The browser tries https first, and falls back if that fails.
		cdpconn.Start(s, fetch.FailRequest, fetch.FailRequestParams{RequestID: e.RequestID, ErrorReason: network.ErrorReasonConnectionRefused})
		return
	}
	cdpconn.Start(s, fetch.FulfillRequest, fetch.FulfillRequestParams{
		RequestID: e.RequestID, ResponseCode: http.StatusOK, Body: []byte("<link rel=icon href=data:,>"),
		ResponseHeaders: []*fetch.HeaderEntry{{Name: "Content-Type", Value: "text/html"}, {Name: "Cache-Control", Value: "no-store"}},
	})
}

func isPlainHTTP(origin string) bool { return strings.HasPrefix(origin, "http:") }

func (p *hiddenPage) visit(ctx context.Context, origin string) (world, error) {
	if err := p.open(ctx); err != nil {
		return world{}, err
	}
	p.plainHTTP.Store(isPlainHTTP(origin))
	// The browser connects ahead to the address with which a navigation starts, but not to a redirect's.
	loaded, err := cdpconn.Call(ctx, p.session, page.Navigate, page.NavigateParams{URL: trialOrigin + "/?to=" + origin + "/"})
	if err != nil {
		return world{}, err
	}
	if loaded.ErrorText != "" {
		return world{}, originError{origin, "the browser does not open this origin (" + loaded.ErrorText + ")"}
	}
	return enter(ctx, p.session, loaded.FrameID)
}

func (p *hiddenPage) read(ctx context.Context, q query) (reading, error) {
	w, err := p.visit(ctx, q.Origin)
	if err != nil {
		return reading{}, err
	}
	return w.read(ctx, q)
}

// write fills an origin whose storage is empty.
func (p *hiddenPage) write(ctx context.Context, o Origin) error {
	w, err := p.visit(ctx, o.Origin)
	if err != nil {
		return err
	}
	return w.write(ctx, o.Origin, o)
}

// clear also closes the databases that a page holds open, which would block a script.
func (p *hiddenPage) clear(ctx context.Context, origin string) error {
	if err := p.open(ctx); err != nil {
		return err
	}
	kinds := string(storage.TypeLocalStorage + "," + storage.TypeIndexeddb + "," + storage.TypeFileSystems)
	return cdpconn.Start(p.session, storage.ClearDataForStorageKey, storage.ClearDataForStorageKeyParams{StorageKey: origin + "/", StorageTypes: kinds}).Err(ctx)
}

func (p *hiddenPage) close() {
	if p.target != "" {
		cdpconn.Start(p.root, target.CloseTarget, target.CloseTargetParams{TargetID: p.target})
		p.target = ""
	}
}
