package session

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"sync/atomic"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/storage"
)

// MainTab is the name of a client's first tab.
const MainTab = "main"

var (
	tabName       = regexp.MustCompile(`^[\w-]{1,64}$`)
	sharedTabName = regexp.MustCompile(`^shared\d+$`)
)

// Named is a tab under a client's name for it.
type Named struct {
	*Tab
	Name string
	// Borrowed says that the client uses the tab without having claimed it.
	Borrowed bool
	// Popup counts the client's popups up to this one. It is zero for any other tab.
	Popup int
}

// Roster is one client's tabs. The zero value has none. It is not safe for concurrent use.
type Roster struct {
	// Current names the tab of a call that names none. Empty is the main tab.
	Current    string
	tabs       []*Named
	popupCount int
	// popupsNamed is behind popupCount, which passes over names that are taken.
	popupsNamed int
	// visitor knows the sites that the tabs have shown.
	visitor storage.Visitor
	// project is the id of the one that gets the tabs' downloads in the default session. Event handlers read it.
	project atomic.Pointer[string]
}

// NoTabError says that a name has no tab.
type NoTabError struct{ Name string }

func (e NoTabError) Error() string {
	if sharedTabName.MatchString(e.Name) {
		return "there is no tab named " + e.Name + "; the person has closed or unshared it, or never shared it. Ask them if you need it"
	}
	return "there is no tab named " + e.Name + "; navigate to open it"
}

// Resolve checks the name that a call gives, and returns the one that it means.
func (r *Roster) Resolve(name string) (string, error) {
	if name = cmp.Or(name, r.Current, MainTab); !tabName.MatchString(name) {
		return "", fmt.Errorf("page_name %s must be up to 64 letters, digits, - and _", core.Quote(name, 70))
	}
	return name, nil
}

// Get returns the client's tab of a name, which may have ended, or nil.
func (r *Roster) Get(name string) *Named {
	if i := slices.IndexFunc(r.tabs, func(t *Named) bool { return t.Name == name }); i >= 0 {
		return r.tabs[i]
	}
	return nil
}

// NameOf returns the name of the client's open tab with a target id, or nothing.
func (r *Roster) NameOf(id string) string {
	if i := slices.IndexFunc(r.tabs, func(t *Named) bool { return string(t.ID) == id && t.Info().Ended == nil }); i >= 0 {
		return r.tabs[i].Name
	}
	return ""
}

// Has says whether a tab is still among the client's.
func (r *Roster) Has(t *Named) bool { return slices.Contains(r.tabs, t) }

func (r *Roster) add(t *Tab, name string) *Named {
	named := &Named{Tab: t, Name: name}
	r.tabs = append(r.tabs, named)
	return named
}

// Claim takes the shared tab of a name.
func (r *Roster) Claim(offered []*Tab, name string) (*Named, error) {
	for _, t := range offered {
		if t.sharedName() != name {
			continue
		}
		if !t.claim(r) {
			return nil, fmt.Errorf("another client is using %s; it is free once that one leaves", name)
		}
		return r.add(t, name), nil
	}
	return nil, NoTabError{name}
}

// Open opens a blank tab under a name that has none.
func (r *Roster) Open(ctx context.Context, s *Session, name string) (*Named, error) {
	t, err := s.open(ctx)
	if err != nil {
		return nil, err
	}
	t.claim(r)
	return r.add(t, name), nil
}

// Borrow lists a tab without claiming it.
func (r *Roster) Borrow(t *Tab) *Named {
	name := fmt.Sprint("borrowed", t.serial)
	named := r.Get(name)
	if named == nil {
		named = r.add(t, name)
		named.Borrowed = true
	}
	return named
}

// Drop forgets a tab.
func (r *Roster) Drop(t *Named) {
	r.tabs = slices.DeleteFunc(r.tabs, func(other *Named) bool { return other == t })
	if r.Current == t.Name {
		r.Current = ""
	}
}

// Close ends the client's use of a tab, and closes it unless it is the user's or another client's.
func (r *Roster) Close(ctx context.Context, t *Named) error {
	if t.Borrowed || t.Shared() {
		r.release(t)
		return nil
	}
	r.Drop(t)
	return t.Close(ctx)
}

func (r *Roster) release(t *Named) {
	r.Drop(t)
	if t.Borrowed && t.isClaimed() {
		return
	}
	t.emulation.Store(nil)
	t.Release()
	t.owner.CompareAndSwap(r, nil)
}

// Leave ends the client's use of all its tabs. They stay open in a person's
// session, and close in any other.
func (r *Roster) Leave(ctx context.Context) {
	for len(r.tabs) > 0 {
		t := r.tabs[0]
		r.NamePopups(t)
		if t.Session.Private() {
			_ = r.Close(ctx, t) // There is nobody left to tell.
		} else {
			r.release(t)
		}
	}
}

// NamePopups names the tabs that a tab has opened, and logs a notice for each.
func (r *Roster) NamePopups(opener *Named) {
	if opener.Borrowed {
		return
	}
	for popups := opener.takePopups(); len(popups) > 0; popups = popups[1:] {
		popup, info := popups[0], popups[0].Info()
		if info.Ended != nil { // Its opener inherits what it opened and logged.
			popups = append(popups, popup.takePopups()...)
			logged, _ := popup.Notices.Since(0)
			for _, e := range logged {
				opener.Notices.Add(e)
			}
			continue
		}
		var name string
		for name == "" || r.Get(name) != nil {
			r.popupCount++
			name = fmt.Sprint("tab", r.popupCount)
		}
		r.popupsNamed++
		r.add(popup, name).Popup = r.popupsNamed
		opener.Notices.Add(event.NewTab{Name: name, URL: info.URL})
	}
}

// CountPopups names the popups that have no name yet, and returns how many the client has had.
func (r *Roster) CountPopups() int {
	for _, t := range slices.Clone(r.tabs) {
		r.NamePopups(t)
	}
	return r.popupsNamed
}

// Names returns those of the client's tabs.
func (r *Roster) Names() (names []string) {
	for _, t := range r.tabs {
		names = append(names, t.Name)
	}
	return names
}

// LatestDownload returns the latest file that fits, of the sessions that the client has tabs in.
// Only in a named session do the downloads of other clients count.
func (r *Roster) LatestDownload(fits func(SavedFile) bool) (latest SavedFile, found bool) {
	for _, t := range r.tabs {
		for _, f := range t.Session.Downloads.Saved() {
			if (f.owner == r || t.Session.Keeper.Name != "") && f.Time.After(latest.Time) && fits(f) {
				latest, found = f, true
			}
		}
	}
	return latest, found
}

// List describes the client's tabs, and those that the user shares.
func (r *Roster) List(m *Member, offered []*Tab) (lines []event.Event) {
	for _, t := range slices.Clone(r.tabs) {
		r.NamePopups(t)
	}
	for _, t := range r.tabs {
		if info := t.Info(); info.Ended == nil {
			lines = append(lines, event.Tab{
				Name: t.Name, Title: info.Title, URL: info.URL, Session: m.FurtherName(t.Session.Keeper), Current: t.Name == cmp.Or(r.Current, MainTab),
			})
		}
	}
	for _, t := range offered {
		if !slices.ContainsFunc(r.tabs, func(own *Named) bool { return own.Tab == t }) {
			info := t.Info()
			lines = append(lines, event.Tab{Name: t.sharedName(), Title: info.Title, URL: info.URL, Shared: true, InUse: t.isClaimed()})
		}
	}
	return lines
}
