package flow

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// Base moves a flow to another copy of its site. The zero value moves nothing.
type Base struct {
	// From is the host, with its port, of the flow's first address. To takes its place, and may have a path.
	From, To string
}

// NewBase returns the move of a flow that first goes to one address, to another.
func NewBase(first, to string) (Base, error) {
	if to == "" {
		return Base{}, nil
	}
	u, err := url.Parse(to)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery+u.Fragment != "" {
		return Base{}, fmt.Errorf("--base-url takes an address such as http://localhost:3000, not %s", core.Quote(to, 100))
	}
	host, _ := splitHost(first)
	return Base{From: host, To: strings.TrimSuffix(to, "/")}, nil
}

// Apply returns where an address of the flow leads now. Those of other sites stay.
func (b Base) Apply(address string) string {
	host, rest := splitHost(address)
	if b.To == "" || address == "" || host != b.From && !strings.HasPrefix(address, "/") {
		return address
	}
	// An address that has the base's path already does not get it twice.
	if _, path := splitHost(b.To); path != "" && strings.HasPrefix(rest+"/", path+"/") {
		rest = rest[len(path):]
	}
	return b.To + rest
}

// splitHost also takes an address with no scheme, as navigate does.
func splitHost(address string) (host, rest string) {
	address = strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://")
	end := strings.IndexAny(address+"/", "/?#")
	return strings.ToLower(address[:end]), address[end:]
}
