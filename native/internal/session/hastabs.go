package session

import "slices"

// HasTabs says whether any session has a tab that somebody may come back to: one that a
// client has claimed, or that shows a page. A blank one that was opened ahead is neither.
func (p *Pool) HasTabs() bool {
	keepers := []*Keeper{p.Default}
	p.mu.Lock()
	for _, e := range p.entries {
		keepers = append(keepers, e.Keeper)
	}
	p.mu.Unlock()
	return slices.ContainsFunc(keepers, func(k *Keeper) bool {
		s := k.Current()
		return s != nil && slices.ContainsFunc(s.Tabs(), func(t *Tab) bool {
			info := t.Info()
			return info.Ended == nil && (t.isClaimed() || !isBlank(info.URL))
		})
	})
}
