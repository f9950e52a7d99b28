package client

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// This file keeps a client within the hosts of `serve --allow-host` after that daemon has gone.

// allowedHosts returns the limit of the last daemon that this client used.
func (c *Client) allowedHosts(ctx context.Context, dir home.Dir) ([]string, error) {
	if last := protocol.LastWelcome(ctx, &c.daemon).Load(); last != nil {
		return last.AllowHosts, nil
	}
	if c.options.Name == "" || len(c.options.Name) > protocol.MaxClientName {
		return nil, nil
	}
	return dir.HostLimit(c.options.Name).Load()
}

// adoptHostLimit makes a daemon's limit on hosts the client's own. It refuses a daemon with
// another limit than the client has, unless a person started that daemon.
func (c *Client) adoptHostLimit(ctx context.Context, daemon protocol.Welcome) error {
	dir, err := home.Find(c.options.Home)
	if err != nil {
		return err
	}
	hosts, err := c.allowedHosts(ctx, dir)
	if err != nil {
		return err
	}
	same := slices.Equal(hosts, daemon.AllowHosts)
	mayBeSpawned := daemon.Spawned || daemon.Protocol == 0
	if len(hosts) > 0 && !same && mayBeSpawned {
		return fmt.Errorf("`serve --allow-host` has limited this client to %s, and the daemon that runs now lacks that limit; after `tabdelta stop`, the next call starts one that has it",
			strings.Join(hosts, ", "))
	}
	if c.options.Name != "" && len(daemon.AllowHosts) > 0 {
		return dir.HostLimit(c.options.Name).Store(daemon.AllowHosts)
	}
	return nil
}
