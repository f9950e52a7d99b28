package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

type navigateArgs struct {
	URL     string `json:"url,omitempty" arg:"" optional:""`
	History string `json:"history,omitempty" of:"back,forward,reload"`
	View
	OnTab
}

func navigate(x *call, a *navigateArgs) error {
	if (a.URL == "") == (a.History == "") {
		return errors.New("navigate takes either a url or history")
	}
	address, err := x.checkURL(a.URL)
	if err = cmp.Or(err, x.checkMaxChars(&a.MaxChars)); err != nil {
		return err
	}
	t, err := x.findTab(a.URL != "")
	if err != nil {
		return err
	}
	replaceable := !t.borrowed && !t.Info().Shared
	load := func(ctx context.Context) error {
		if !x.tab.Responds(ctx) && replaceable {
			return errUnusable
		}
		interactive := a.choose(x, true)
		var err error
		if a.URL != "" {
			err = x.tab.Navigate(ctx, address)
		} else {
			err = x.tab.Go(ctx, map[string]int{"back": -1, "forward": 1}[a.History])
		}
		if err == nil {
			_, err = x.look(ctx, engine.Request{Interactive: interactive, Full: true})
		}
		if errors.Is(err, page.ErrDialog) {
			return nil // the notice says so
		}
		if err != nil {
			x.effects = nil // the view stays as it was
		}
		return err
	}
	err = x.with(t, navigationLimit, load)
	// A new tab is the one sure way out of a page that is hung or may not be debugged.
	if stuck := errors.Is(err, errUnusable) || errors.Is(err, page.ErrCrashed) || err != nil && x.tab == nil && x.ctx.Err() == nil; !stuck || !replaceable {
		return err
	}
	if a.URL == "" && a.History != "reload" {
		return errors.New("the page is hung or crashed, and its history with it; navigate to a url, or reload")
	}
	a.URL, address, a.PageName, replaceable = cmp.Or(a.URL, t.Info().URL), cmp.Or(address, t.Info().URL), t.name, false
	current := x.current
	_ = x.giveUp(x.ctx, t, true) // it may be gone already
	if t, err = x.findTab(true); err != nil {
		return err
	}
	x.current = current
	return x.with(t, navigationLimit, load)
}

var (
	errUnusable = errors.New("the page is hung or crashed")
	hostAndPort = regexp.MustCompile(`^[\w.-]+:\d+(/|\?|#|$)`)
)

// checkURL completes an address as a browser's bar does, and refuses what the client may not load.
func (x *call) checkURL(address string) (string, error) {
	if address = strings.TrimSpace(address); address == "" {
		return "", nil
	}
	scheme, _, found := strings.Cut(address, ":")
	if !found || hostAndPort.MatchString(address) || strings.ContainsAny(scheme, "/?#[") {
		scheme, address = "https", "//"+address
		if u, err := url.Parse(address); err == nil && (u.Port() != "" && u.Port() != "443" || u.Hostname() == "localhost" || net.ParseIP(u.Hostname()) != nil) {
			scheme = "http"
		}
		address = scheme + ":" + address
	}
	files := x.settings.AllowFileURLs || x.host.Settings.AllowFileURLs
	internal := x.settings.AllowInternalURLs || x.host.Settings.AllowInternalURLs
	switch scheme = strings.ToLower(scheme); {
	case scheme == "http" || scheme == "https":
		if u, err := url.Parse(strings.ReplaceAll(address, "%", "%25")); err != nil || u.Hostname() == "" {
			return "", fmt.Errorf("%s is not a URL; give one such as https://example.com", core.Quote(address, 200))
		}
		if !x.hosts().Allow(address) {
			return "", page.Barred(address)
		}
	case scheme == "data", address == "about:blank":
	case scheme == "javascript":
		return "", errors.New("a javascript: URL is not a page; use evaluate")
	case !files && (scheme == "file" || scheme == "view-source" && strings.Contains(strings.ToLower(address), "file:")):
		return "", errors.New("file: URLs are not allowed; allow them with --allow-file-urls")
	case !internal && scheme != "file":
		return "", fmt.Errorf("%s URLs are the browser's own and not allowed; allow them with --allow-internal-urls", core.Quote(scheme+":", 40))
	}
	return address, nil
}
