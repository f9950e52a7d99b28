// Package traffic holds a tab's requests as data, and is the only user of the
// Fetch domain. It knows nothing of documents or actions.
package traffic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// Hosts limits what a tab may load: a URL must match a pattern of each list that
// is not empty. A pattern is a host, with a port or not; "*.example.com" takes
// the domain and all below it.
type Hosts struct {
	// Daemon is the list of `serve --allow-host`, which no client can widen.
	Daemon []string
	Client []string
}

// Limited says whether any host is barred.
func (h Hosts) Limited() bool { return len(h.Daemon) > 0 || len(h.Client) > 0 }

// Allow says whether a URL may be loaded. One without a host loads nothing from elsewhere.
func (h Hosts) Allow(address string) bool {
	return listAllows(h.Daemon, address) && listAllows(h.Client, address)
}

func listAllows(patterns []string, address string) bool {
	if len(patterns) == 0 {
		return true
	}
	if scheme, _, _, _ := splitAddress(address); !slices.Contains([]string{"http", "https", "ws", "wss", "ftp"}, scheme) {
		return true
	}
	u, err := hostOf(address)
	if err != nil {
		return false
	}
	name := strings.ToLower(strings.TrimSuffix(u.Hostname(), "."))
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		pattern = strings.ToLower(pattern)
		domain, wild := strings.CutPrefix(pattern, "*.")
		return domain == name || pattern == strings.ToLower(u.Host) || wild && strings.HasSuffix(name, "."+domain)
	})
}

// Barred is the error for a URL that Allow refuses. Its advice depends on whose list bars the URL.
func (h Hosts) Barred(address string) error {
	advice := "add it with --allow-host"
	if !listAllows(h.Daemon, address) {
		advice = "`tabdelta serve --allow-host` has set the limit to " + strings.Join(h.Daemon, ", ") + ", which holds until the user changes it there"
	}
	if u, err := hostOf(address); err == nil {
		address = u.Hostname()
	}
	return fmt.Errorf("the host %s is not allowed; %s", core.Quote(address, 100), advice)
}
