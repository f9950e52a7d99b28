package client

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// allowedHosts returns the limit of `serve --allow-host` on the last daemon that
// this client used. The client stays within it after that daemon has gone.
func (c *Client) allowedHosts(dir home.Dir) ([]string, error) {
	if last := c.hostLimit.Load(); last != nil {
		return *last, nil
	}
	if c.options.Name == "" || len(c.options.Name) > protocol.MaxClientName {
		return nil, nil
	}
	return dir.HostLimit(c.options.Name).Load()
}

// adoptHostLimit makes a daemon's limit on hosts the client's own. It refuses a daemon with
// another limit than the client has, unless a person started that daemon.
func (c *Client) adoptHostLimit(daemon protocol.Welcome) error {
	dir, err := home.Find(c.options.Home)
	if err != nil {
		return err
	}
	hosts, err := c.allowedHosts(dir)
	if err != nil {
		return err
	}
	if daemon.Spawned && len(hosts) > 0 && !slices.Equal(hosts, daemon.AllowHosts) {
		return fmt.Errorf("`serve --allow-host` has limited this client to %s, and the daemon that runs now lacks that limit; after `tabdelta stop`, the next call starts one that has it",
			strings.Join(hosts, ", "))
	}
	if c.options.Name != "" && len(daemon.AllowHosts) > 0 {
		if err := dir.HostLimit(c.options.Name).Store(daemon.AllowHosts); err != nil {
			return err
		}
	}
	c.hostLimit.Store(&daemon.AllowHosts)
	return nil
}
