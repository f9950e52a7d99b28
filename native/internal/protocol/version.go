package protocol

import (
	"context"
	"fmt"
	"sync/atomic"
)

// Version is the release. It has no part in whether a client and a daemon can talk.
const Version = "0.1.0"

// Current is the number of this protocol. Its messages only gain fields, so every
// later daemon serves every earlier client. The number rises when a daemon that
// does not know a new field would do harm by ignoring it; Hello.CheckServable names those.
const Current = 2

// FirstVersion is the Version in every Hello, whatever the release, since daemons of protocol 1 refuse any other.
const FirstVersion = "0.1.0"

// Welcome answers a Hello. A daemon of protocol 1 gives only Refusal.
type Welcome struct {
	Refusal  string
	Protocol int
	// AllowHosts is the daemon's limit on hosts, which binds every client.
	AllowHosts []string
	// Spawned says that a client started the daemon, and so no person chose that limit.
	Spawned bool
}

type lastWelcomeKey struct{}

// WithLastWelcome makes the clients that are called with a context share the last
// Welcome that any of them had, so that a new one has the others' limit on hosts.
func WithLastWelcome(ctx context.Context, shared *atomic.Pointer[Welcome]) context.Context {
	return context.WithValue(ctx, lastWelcomeKey{}, shared)
}

// LastWelcome returns what WithLastWelcome has set, or else own.
func LastWelcome(ctx context.Context, own *atomic.Pointer[Welcome]) *atomic.Pointer[Welcome] {
	if shared, ok := ctx.Value(lastWelcomeKey{}).(*atomic.Pointer[Welcome]); ok {
		return shared
	}
	return own
}

// CheckServable refuses a daemon whose protocol lacks something that the client asks for.
func (h Hello) CheckServable(daemon Welcome) error {
	for _, choice := range []struct {
		flag  string
		given bool
		since int
	}{
		{"--session", h.Session != "", 2},
		{"--isolated", h.Isolated, 2},
		{"--proxy", h.Proxy != "", 2},
		{"--grid", h.Browser.Grid != "", 2},
		{"--secrets", h.Settings.Secrets != "", 2},
		{"--storage-state", h.Settings.StorageState != "", 2},
		{"--ignore-https-errors", h.Settings.IgnoreHTTPSErrors, 2},
	} {
		if choice.given && daemon.Protocol < choice.since {
			return fmt.Errorf("the daemon is of an older release, which has no %s; upgrade tabdelta, run `tabdelta stop` and try again", choice.flag)
		}
	}
	return nil
}
