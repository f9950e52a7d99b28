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
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const defaultBaselineTTL = 30 * time.Second

// View are the arguments that set the view of a tab's action replies.
type View struct {
	InteractiveOnly *bool `json:"interactive_only,omitempty" help:"Default true; false shows all text"`
	MaxChars        int   `json:"max_chars,omitempty"`
}

// choose makes the view the reply's and, with keep, the tab's.
func (v View) choose(x *call, keep bool) (interactive bool) {
	interactive, x.maxChars = v.InteractiveOnly == nil || *v.InteractiveOnly, v.MaxChars
	if r := x.reader(); keep {
		x.whenReceived(func() { r.interactive, r.maxChars = interactive, v.MaxChars })
	}
	return interactive
}

// standardMaxChars gives a script whole texts to work on. Its own reply is cut like any other.
func (x *call) standardMaxChars() int {
	if x.script {
		return largestMaxChars
	}
	return defaultMaxChars
}

func (x *call) checkMaxChars(limit *int) error {
	return within("max_chars", limit, x.standardMaxChars(), core.MinPageChars, largestMaxChars)
}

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

// Paged are the arguments of a look that may be narrowed, repeated in full or continued.
type Paged struct {
	FullSnapshot bool   `json:"full_snapshot,omitempty" help:"Everything, not a diff"`
	Selector     string `json:"selector,omitempty" help:"CSS"`
	Search       string `json:"search,omitempty"`
	Cursor       string `json:"cursor,omitempty" help:"A reply's nextCursor"`
}

type snapshotArgs struct {
	View
	Mode string `json:"mode,omitempty" of:"actionables,outline"`
	Paged
	OnTab
}

func snapshot(x *call, a *snapshotArgs) error {
	if a.Cursor != "" {
		return x.turnPage(a.Cursor, a.MaxChars)
	}
	if err := x.checkMaxChars(&a.MaxChars); err != nil {
		return err
	}
	if interactive := a.Mode == "actionables"; a.Mode != "" {
		if a.InteractiveOnly != nil && *a.InteractiveOnly != interactive {
			return errors.New("mode and interactive_only are the same switch and disagree; give one")
		}
		a.InteractiveOnly = &interactive
	}
	ttl := *cmp.Or(x.settings.BaselineTTL, x.host.Settings.BaselineTTL, new(defaultBaselineTTL))
	return x.onTab(callLimit, func(ctx context.Context) error {
		kind, err := x.look(ctx, engine.Request{
			Interactive: a.choose(x, a.Selector == "" && a.Search == ""), Selector: a.Selector, Search: a.Search,
			Full: a.FullSnapshot || ttl > 0 && time.Since(x.tab.used) > ttl,
		})
		if kind == engine.Same && x.script && !x.classic() {
			x.body = x.noChanges()
		}
		if err != nil {
			x.effects = nil // the view stays as it was
		}
		return err
	})
}

type waitArgs struct {
	Text      string `json:"text,omitempty" arg:"" optional:""`
	TextGone  string `json:"text_gone,omitempty"`
	TimeoutMs int    `json:"timeout_ms,omitempty"`
	OnTab
}

const (
	defaultWaitMs = 10_000
	longestWaitMs = 120_000
)

func wait(x *call, a *waitArgs) error {
	if a.Text+a.TextGone == "" && a.TimeoutMs == 0 {
		return errors.New("wait takes text, text_gone or timeout_ms")
	}
	if err := within("timeout_ms", &a.TimeoutMs, defaultWaitMs, 1, longestWaitMs); err != nil {
		return err
	}
	timeout := time.Duration(a.TimeoutMs) * time.Millisecond
	return x.act(callLimit+timeout, nil, func(ctx context.Context, _ []page.Element) error {
		expired := time.After(timeout)
		for {
			unmet, err := a.unmet(ctx, x.tab)
			if a.Text+a.TextGone != "" && unmet == "" && err == nil || errors.Is(err, page.ErrDialog) {
				return err
			}
			select {
			case <-ctx.Done():
				return context.Cause(ctx)
			case <-time.After(100 * time.Millisecond):
			case <-expired:
				if unmet != "" {
					err = &page.Refusal{Cause: fmt.Sprintf("after %v the text %s; wait again if it is on its way", timeout, unmet)}
				}
				return err
			}
		}
	})
}

func (a *waitArgs) unmet(ctx context.Context, t *tab) (string, error) {
	if a.Text != "" {
		if shown, err := t.ShowsText(ctx, a.Text); err != nil || !shown {
			return core.Quote(a.Text, 80) + " has not appeared", err
		}
	}
	if a.TextGone != "" {
		if shown, err := t.ShowsText(ctx, a.TextGone); err != nil || shown {
			return core.Quote(a.TextGone, 80) + " is still there", err
		}
	}
	return "", nil
}
