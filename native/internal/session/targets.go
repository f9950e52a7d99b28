package session

import (
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"
)

// Targets knows which of a browser's targets belong to the default session,
// and may be shown to CDP clients. Where the browser has foreign tabs, they are
// those that tabdelta or its clients opened, and what those opened in turn. It
// is safe for concurrent use.
type Targets struct {
	// all says that the browser has no foreign tabs.
	all bool

	mu       sync.Mutex
	ours     map[target.ID]bool
	creating int
	// hidden are the contexts of named and isolated sessions.
	hidden map[cdp.BrowserContextID]bool
}

func newTargets(all bool) *Targets {
	return &Targets{all: all, ours: map[target.ID]bool{}, hidden: map[cdp.BrowserContextID]bool{}}
}

func (t *Targets) hide(context cdp.BrowserContextID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.hidden[context] = true
}

func (t *Targets) unhide(context cdp.BrowserContextID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.hidden, context)
}

// Creating says that targets which appear until done is called are ours.
func (t *Targets) Creating() (done func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.creating++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.creating--
	}
}

func (t *Targets) isCreating() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.creating > 0
}

// Owns says whether a target may be shown.
func (t *Targets) Owns(info *target.Info) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if hidden := t.hidden[info.BrowserContextID]; hidden || t.all {
		return !hidden
	}
	inherited := t.ours[info.OpenerID] || t.ours[info.ParentID] || t.ours[target.ID(info.ParentFrameID)]
	if info.Type != "page" && info.Type != "tab" {
		return inherited
	}
	if _, known := t.ours[info.TargetID]; !known {
		t.ours[info.TargetID] = inherited || t.creating > 0 && (isBlank(info.URL) || !info.Attached)
	}
	return t.ours[info.TargetID]
}

// Foreign says whether a target is a tab that Owns has turned down.
func (t *Targets) Foreign(id string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	ours, known := t.ours[target.ID(id)]
	return known && !ours
}

func (t *Targets) forget(id target.ID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.ours, id)
}

func isBlank(url string) bool { return url == "" || url == "about:blank" }
