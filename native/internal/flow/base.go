package flow

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// Base moves a flow to another copy of its site. The zero value moves nothing.
type Base struct {
	// From is the host, with its port, of the flow's first address. To takes its place, and may have a path.
	From, To string
}

// NewBase returns the move of a flow that goes to some addresses, from the first that is a site's to another.
func NewBase(addresses []string, to string) (Base, error) {
	if to == "" {
		return Base{}, nil
	}
	u, err := url.Parse(to)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery+u.Fragment != "" {
		return Base{}, fmt.Errorf("--base-url takes an address such as http://localhost:3000, not %s", core.Quote(to, 100))
	}
	b := Base{To: strings.TrimSuffix(to, "/")}
	for _, address := range addresses {
		_, b.From, _ = splitAddress(address)
		if b.From != "" || strings.HasPrefix(address, "/") {
			break
		}
	}
	return b, nil
}

// apply returns where an address of the flow leads now. It completes one that starts with a slash.
func (b Base) apply(address string) string {
	if b.To != "" && strings.HasPrefix(address, "/") {
		return b.with("", address)
	}
	return b.move(address)
}

// move returns an address, or a pattern or the start of one, on the new site. Those of other sites stay.
func (b Base) move(address string) string {
	user, host, rest := splitAddress(address)
	if host == "" || host != b.From {
		return address
	}
	return b.with(user, rest)
}

func (b Base) with(user, rest string) string {
	ownUser, _, path := splitAddress(b.To)
	// An address that has the base's path already does not get it twice.
	if after, has := strings.CutPrefix(rest, path); has && strings.ContainsAny((after + "/")[:1], "/?#") {
		rest = after
	}
	if ownUser != "" {
		user = ""
	}
	return strings.Replace(b.To, "//", "//"+user, 1) + rest
}

var addressParts = regexp.MustCompile(`(?is)^(?:https?://([^/?#]*@)?)?((?:\[[^\]]+\]|[^/?#:@]+)(?::\d+)?)([/?#].*)?$`)

// splitAddress also takes an address with no scheme, as navigate does. One of no site, such as about:blank, has no host.
func splitAddress(address string) (user, host, rest string) {
	m := addressParts.FindStringSubmatch(address)
	if m == nil {
		return "", "", ""
	}
	return m[1], strings.ToLower(m[2]), m[3]
}
