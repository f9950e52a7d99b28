package storage

import (
	"maps"
	"slices"
	"sync"
)

// Visitor is one client of a context that others may share. It knows which
// origins the client has shown or loaded. The zero value knows none, and it is
// safe for concurrent use.
type Visitor struct {
	mu      sync.Mutex
	origins map[string]bool
	// sites also has those of which only cookies were loaded.
	sites map[string]bool
}

func (v *Visitor) visit(origin string) {
	if v == nil {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.origins == nil {
		v.origins, v.sites = map[string]bool{}, map[string]bool{}
	}
	if len(v.origins) < maxCookies {
		v.origins[origin], v.sites[siteOf(origin)] = true, true
	}
}

// adopt counts a loaded state as the client's, so that saving it again loses none of it.
func (v *Visitor) adopt(s State) {
	for _, c := range s.Cookies {
		v.visit(c.owner())
	}
	for _, o := range s.Origins {
		v.visit(o.Origin)
	}
}

func (v *Visitor) visited() []string {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Sorted(maps.Keys(v.origins))
}

// ownCookies returns the cookies of the client's sites, and counts the other sites.
func (v *Visitor) ownCookies(all []Cookie) (own []Cookie, otherSites int) {
	v.mu.Lock()
	defer v.mu.Unlock()
	others := map[string]bool{}
	for _, c := range all {
		if site := siteOf(c.owner()); v.sites[site] {
			own = append(own, c)
		} else {
			others[site] = true
		}
	}
	return own, len(others)
}
