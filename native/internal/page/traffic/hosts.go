// Package traffic holds a tab's requests as data, and is the only user of the
// Fetch domain. It knows nothing of documents or actions.
package traffic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// Hosts limits what a tab may load: a URL must match a pattern of each list. A
// pattern is a host, with a port or not; "*.example.com" takes the domain and
// all below it.
type Hosts [][]string

// Allow says whether a URL may be loaded. One without a host loads nothing from elsewhere.
func (h Hosts) Allow(address string) bool {
	if len(h) == 0 {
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
	matches := func(pattern string) bool {
		pattern = strings.ToLower(pattern)
		domain, wild := strings.CutPrefix(pattern, "*.")
		return domain == name || pattern == strings.ToLower(u.Host) || wild && strings.HasSuffix(name, "."+domain)
	}
	return !slices.ContainsFunc(h, func(list []string) bool { return !slices.ContainsFunc(list, matches) })
}

// Barred is the error for a URL that Allow refuses.
func Barred(address string) error {
	if u, err := hostOf(address); err == nil {
		address = u.Hostname()
	}
	return fmt.Errorf("the host %s is not allowed; add it with --allow-host", core.Quote(address, 100))
}
