package session

import "slices"

// OpenTabs returns the sorted addresses of the tabs that somebody may come back to, in all sessions:
// those that a client has claimed, or that show a page. A blank one that was opened ahead is neither.
func (p *Pool) OpenTabs() (addresses []string) {
	keepers := []*Keeper{p.Default}
	p.mu.Lock()
	for _, e := range p.entries {
		keepers = append(keepers, e.Keeper)
	}
	p.mu.Unlock()
	for _, k := range keepers {
		s := k.Current()
		if s == nil {
			continue
		}
		for _, t := range s.Tabs() {
			if info := t.Info(); info.Ended == nil && (t.isClaimed() || !isBlank(info.URL)) {
				addresses = append(addresses, info.URL)
			}
		}
	}
	slices.Sort(addresses)
	return addresses
}
