package session

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Tab is a tab and its place among the session's clients.
type Tab struct {
	*page.Tab
	Session *Session
	// serial numbers tabs in the order that they came.
	serial int
	shared atomic.Bool
	// owner is the client that has claimed the tab, or nil.
	owner atomic.Pointer[Roster]
	// opener is the claimed tab that opened this one, or nil.
	opener atomic.Pointer[Tab]
	// emulation is the one that the tab follows, or nil.
	emulation atomic.Pointer[Emulation]

	mu sync.Mutex
	// popups are the tabs that this one has opened and its client has not yet named.
	popups []*Tab
}

// Page returns the tab as the package page knows it.
func (t *Tab) Page() *page.Tab { return t.Tab }

// Shared says whether the user gave the tab.
func (t *Tab) Shared() bool { return t.shared.Load() }

// IsPopup says whether a page opened the tab, and so may close it.
func (t *Tab) IsPopup() bool { return t.opener.Load() != nil }

// isClaimed says whether a client has the tab.
func (t *Tab) isClaimed() bool { return t.owner.Load() != nil }

func (t *Tab) claim(owner *Roster) bool { return t.owner.CompareAndSwap(nil, owner) }

func (t *Tab) sharedName() string { return fmt.Sprint("shared", t.serial) }

// Restrict limits the hosts of an acquired tab, its frames and the tabs that it opens.
func (t *Tab) Restrict(ctx context.Context, hosts traffic.Hosts) error {
	if hosts.Limited() {
		if err := t.Session.pauseEverything(ctx); err != nil {
			return err
		}
	}
	return t.Tab.Restrict(ctx, hosts)
}

func (t *Tab) addPopup(popup *Tab) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.popups = append(t.popups, popup)
}

func (t *Tab) takePopups() (popups []*Tab) {
	t.mu.Lock()
	defer t.mu.Unlock()
	popups, t.popups = t.popups, nil
	return popups
}
