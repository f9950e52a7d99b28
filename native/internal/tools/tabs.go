package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	mainTab = "main"
	// How long a call may keep a tab before the page counts as hung. A call that
	// navigates has longer, through the page package's own limits.
	callLimit       = 30 * time.Second
	navigationLimit = 40 * time.Second
)

var tabName = regexp.MustCompile(`^[\w-]{1,64}$`)

// tab is a client's name for a tab, and what the client knows of it.
type tab struct {
	*page.Tab
	browser *page.Browser
	name    string
	// borrowed says that the tab is not the client's, so its notices are not either.
	borrowed bool
	// The tools and the client's scripts read apart.
	tools, scripts reader
	used           time.Time
}

func (c *Client) add(b *page.Browser, t *page.Tab, name string) *tab {
	added := &tab{
		Tab: t, browser: b, name: name,
		tools:   reader{name: c.id + "/tools", interactive: true, maxChars: defaultMaxChars},
		scripts: reader{name: c.id + "/scripts", interactive: true, maxChars: largestMaxChars},
	}
	c.tabs = append(c.tabs, added)
	return added
}

func (c *Client) named(name string) *tab {
	if i := slices.IndexFunc(c.tabs, func(t *tab) bool { return t.name == name }); i >= 0 {
		return c.tabs[i]
	}
	return nil
}

func (c *Client) drop(t *tab) {
	c.tabs = slices.DeleteFunc(c.tabs, func(other *tab) bool { return other == t })
	if c.current == t.name {
		c.current = mainTab
	}
}

// giveUp ends the client's use of a tab. A tab that the user shared is never closed.
func (c *Client) giveUp(ctx context.Context, t *tab, closeIt bool) error {
	c.drop(t)
	switch info := t.Info(); {
	case t.borrowed && info.Claimed:
		t.Forget(t.tools.name)
		t.Forget(t.scripts.name)
	case t.borrowed, info.Shared, !closeIt && !t.browser.Own:
		t.Release()
	default:
		return t.Close(ctx)
	}
	return nil
}

// adoptPopups names the tabs that a tab has opened, and returns a notice for each.
func (c *Client) adoptPopups(opener *tab) (notices []string) {
	if opener.borrowed {
		return nil
	}
	for _, popup := range opener.TakePopups() {
		info := popup.Info()
		if info.Ended != nil {
			continue
		}
		var name string
		for name == "" || c.named(name) != nil {
			c.popups++
			name = fmt.Sprint("tab", c.popups)
		}
		c.add(opener.browser, popup, name)
		notices = append(notices, strings.TrimSpace("new tab: page_name="+name+" "+core.Escape(strings.TrimPrefix(info.URL, "about:blank"), 200)))
	}
	return notices
}

func sharedName(t *page.Tab) string { return fmt.Sprint("shared", t.Serial) }

func (x *call) wantedTab() (string, error) {
	name := cmp.Or(x.args.(interface{ tabName() string }).tabName(), x.current)
	if !tabName.MatchString(name) {
		return "", fmt.Errorf("page_name %s must be up to 64 letters, digits, - and _", core.Quote(name, 70))
	}
	return name, nil
}

// findTab returns the call's tab, claiming a shared one. With open, a name
// that has no tab gets one.
func (x *call) findTab(open bool) (*tab, error) {
	name, err := x.wantedTab()
	if err != nil {
		return nil, err
	}
	b, err := x.host.Browser(x.ctx)
	if err != nil {
		return nil, err
	}
	if x.borrowed != nil {
		return x.borrow(b), nil
	}
	if t := x.named(name); t != nil {
		ended := t.Info().Ended
		if ended == nil {
			return t, nil
		}
		if x.drop(t); !open {
			return nil, fmt.Errorf("%s: %w", name, ended)
		}
	}
	for _, t := range b.Tabs() {
		if t.Info().Shared && sharedName(t) == name {
			if !t.Claim() {
				return nil, fmt.Errorf("another client is using %s; it is free once that one leaves", name)
			}
			return x.add(b, t, name), nil
		}
	}
	if !open {
		x.notices = append(x.notices, x.listTabs(b)...)
		return nil, fmt.Errorf("there is no tab named %s; navigate to open it", name)
	}
	t, err := b.Open(x.ctx)
	if err != nil {
		return nil, err
	}
	t.Claim()
	return x.add(b, t, name), nil
}

func (x *call) borrow(b *page.Browser) *tab {
	name := fmt.Sprint("borrowed", x.borrowed.Serial)
	if t := x.named(name); t != nil {
		return t
	}
	t := x.add(b, x.borrowed, name)
	t.borrowed = true
	return t
}

// onTab runs use with the call's tab acquired, and then adds its notices.
func (x *call) onTab(limit time.Duration, use func(context.Context) error) error {
	t, err := x.findTab(false)
	if err != nil {
		return err
	}
	return x.with(t, limit, use)
}

func (x *call) with(t *tab, limit time.Duration, use func(context.Context) error) error {
	ctx, release, err := t.Acquire(x.ctx, limit)
	if err != nil {
		return err
	}
	defer release()
	x.tab = t
	if !t.borrowed {
		t.Restrict(x.hosts())
	}
	err = use(ctx)
	if t.used = time.Now(); !t.borrowed || !t.Info().Claimed {
		x.notices = slices.Concat(x.notices, x.adoptPopups(t), t.TakeNotices())
	}
	return err
}

type tabsArgs struct {
	Action string `json:"action,omitempty" arg:"" optional:"" of:"list,switch,close"`
	OnTab
}

func tabs(x *call, a *tabsArgs) error {
	b, err := x.host.Browser(x.ctx)
	if err != nil {
		return err
	}
	if a.Action == "switch" && a.PageName == "" {
		return errors.New("switch needs the page_name of a tab")
	}
	if a.Action == "switch" || a.Action == "close" {
		t, err := x.findTab(false)
		if err != nil {
			return err
		}
		if a.Action == "switch" {
			x.current = t.name
		} else if err := x.giveUp(x.ctx, t, true); err != nil {
			return err
		} else if t.Info().Shared {
			x.notices = append(x.notices, "note: "+t.name+" is the user's, so it stays open")
		}
	}
	if x.body = strings.Join(x.listTabs(b), "\n"); x.body == "" {
		x.body = "note: no tabs are open"
	}
	return nil
}

func (c *Client) listTabs(b *page.Browser) (lines []string) {
	line := func(name string, info page.Info, remark string) {
		lines = append(lines, "tab: page_name="+name+" "+core.Quote(info.Title, 80)+" "+core.Escape(info.URL, 200)+remark)
	}
	for _, t := range slices.Clone(c.tabs) {
		c.adoptPopups(t)
	}
	for _, t := range c.tabs {
		if info := t.Info(); info.Ended == nil && t.name == c.current {
			line(t.name, info, " (current)")
		} else if info.Ended == nil {
			line(t.name, info, "")
		}
	}
	for _, t := range b.Tabs() {
		switch info := t.Info(); {
		case !info.Shared, slices.ContainsFunc(c.tabs, func(own *tab) bool { return own.Tab == t }):
		case info.Claimed:
			line(sharedName(t), info, " (shared by the user; another client is using it)")
		default:
			line(sharedName(t), info, " (shared by the user)")
		}
	}
	return lines
}
