package daemon

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/cdplog"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/launch"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/setup"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

// Memory goes back to the system this long after a message of this size.
// An idle runtime would keep it for minutes.
const (
	largeMessage = 1 << 20
	freeDelay    = 500 * time.Millisecond
)

// completeBrowser fills in what the configuration leaves open about the browser.
func completeBrowser(c *Config) (err error) {
	if c.Browser.Backend() == "" {
		c.Browser.Extension = c.Home.Paired()
		c.Browser.Launch = !c.Browser.Extension
	}
	if c.Proxy != "" {
		if c.Browser.Extension || c.Browser.CDP != "" {
			return errors.New("--proxy cannot change a browser that the extension or --cdp reaches; use --launch, or with --cdp also --isolated or --session")
		}
		if c.Proxy, err = source.CheckProxy(c.Proxy); err != nil {
			return err
		}
	}
	if c.Browser.Launch {
		c.Browser.Path, err = launch.Find(c.Browser.Path)
	}
	return err
}

// launchOptions are those of a browser that is started for this daemon, here or on a Grid.
func (c Config) launchOptions() launch.Options {
	options := launch.ForHome(string(c.Home), c.Browser.Path, c.Browser.Headless)
	options.Extensions = c.Browser.Extension
	if c.Proxy != "" {
		options.Flags = append(options.Flags, source.ProxyFlags(c.Proxy)...)
	}
	return options
}

// whyHeadless is empty unless the daemon launches a browser that has no window.
func (c Config) whyHeadless() string {
	if !c.Browser.Launch {
		return ""
	}
	return c.launchOptions().WhyHeadless
}

// chooseSources returns where sessions get their browsers, and what to call once those are closed.
func (d *daemon) chooseSources(tap cdpconn.Tap) (sources session.Sources, end func(), err error) {
	b := d.Browser
	if b.Grid == "" {
		from := newSource(d.Config, tap)
		d.extension, _ = from.(*source.Extension)
		return session.Sources{Shared: from}, func() {}, nil
	}
	grid, err := source.NewGrid(source.GridOptions{Address: b.Grid, Capabilities: b.GridCapabilities, Wait: b.GridWait, Options: d.launchOptions(), Tap: tap})
	if err != nil {
		return sources, nil, err
	}
	return session.Sources{Shared: grid, Own: grid.Through}, grid.Close, nil
}

// newSource returns the way to the one browser that all sessions share.
func newSource(c Config, tap cdpconn.Tap) source.Source {
	options := c.launchOptions()
	switch {
	case c.Browser.CDP != "":
		return source.Remote{Address: c.Browser.CDP, Headers: c.Browser.CDPHeaders, Tap: tap}
	case !c.Browser.Extension:
		return source.Launched{Options: options, Tap: tap}
	case c.Browser.Launch:
		return &source.Extension{Port: c.Port, Tap: tap, Pair: c.pairLaunched, Launch: &source.Launched{Options: options}}
	}
	markPaired := func() {
		if !c.Home.Paired() {
			_ = c.Home.MarkPaired() // It only chooses the default browser.
		}
	}
	return &source.Extension{Port: c.Port, Tap: tap, Pair: c.pairUsers, OnAdmit: markPaired}
}

// pairUsers tells the user's extension this daemon's port, if its folder was written.
func (c Config) pairUsers(context.Context) (secret, folder string, err error) {
	folder = c.Home.Path("extension")
	secret, err = c.Home.Pairing()
	if _, missing := os.Stat(folder); err == nil && missing == nil {
		err = setup.Pairing{Port: c.Port, Secret: secret}.Write(folder)
	}
	return secret, folder, err
}

// pairLaunched gives a launched browser a copy of the extension with a secret
// of its own, so that the user's cannot take its place.
func (c Config) pairLaunched(ctx context.Context) (secret, folder string, err error) {
	// The profile keeps the worker that it first saw at a path, so each build has its own.
	builds := filepath.Join(launch.Folder(string(c.Home), c.Browser.Path), "launched-extension")
	secret, folder = home.NewSecret(), filepath.Join(builds, setup.Fingerprint())
	if _, err := os.Stat(folder); err != nil {
		_ = os.RemoveAll(builds) // What stays is only unused.
	}
	err = setup.WriteExtension(ctx, folder, setup.Pairing{Port: c.Port, Secret: secret})
	if errors.As(err, new(setup.NoWasmError)) {
		log.Print("warning: ", err)
		err = nil
	}
	return secret, folder, err
}

// newTap logs the browser's traffic, and frees memory after large messages until stop is called.
func newTap(c Config, cdpLog *cdplog.Log) (tap cdpconn.Tap, stop func() bool) {
	free := time.AfterFunc(freeDelay, debug.FreeOSMemory)
	to, from := cdplog.ToBrowser, cdplog.FromBrowser
	if c.Browser.Extension {
		to, from = cdplog.ToExtension, cdplog.FromExtension
	}
	return func(outgoing bool, m cdpconn.Message, method string, client int) {
		if m.Size() > largeMessage {
			free.Reset(freeDelay)
		}
		entry := cdplog.Entry{Direction: from, Message: m, Method: method, Client: client}
		if outgoing {
			entry.Direction = to
		}
		cdpLog.Write(entry)
	}, free.Stop
}
