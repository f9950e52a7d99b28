package session

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
)

const geolocation = "geolocation"

// GrantsPermissions says whether sites can be given permissions without a prompt.
func (s *Session) GrantsPermissions() bool { return s.Contexts && s.Private() }

// grant is what one emulation asks of its browser context.
type grant struct {
	names []string
	// realPosition says that it asks for geolocation and emulates no position, which only a person can allow.
	realPosition bool
}

func grantOf(settings emulate.Settings) grant {
	if settings.Position.Known {
		return grant{names: append(slices.Clone(settings.Permissions), geolocation)}
	}
	return grant{names: settings.Permissions, realPosition: slices.Contains(settings.Permissions, geolocation)}
}

// permissions are those of a browser context: all that any of its emulations asks for.
// They hold for every tab there, while an emulated position holds only for some. So the
// real position is hidden from all tabs before geolocation is granted for an emulated one.
type permissions struct {
	// hidesPosition says that each new tab must have the real position hidden before it starts.
	hidesPosition atomic.Bool

	// mu is held for one change, over its round trips.
	mu     sync.Mutex
	wanted map[*Emulation]grant
	// attacher is the CDP session through which open tabs are reached, or nil until that is needed.
	attacher *cdpconn.Session
}

func (p *permissions) set(ctx context.Context, s *Session, e *Emulation, to grant) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	from := p.wanted[e]
	if slices.Equal(from.names, to.names) && from.realPosition == to.realPosition {
		return nil
	}
	all := p.withOthers(e, to)
	hides := slices.Contains(all.names, geolocation) && !all.realPosition
	if hides {
		p.hidesPosition.Store(true)
	}
	// A page may go on watching its position once the permission has ended, so that alone uncovers no open tab.
	if hides || all.realPosition {
		if err := p.hidePosition(ctx, s, hides); err != nil {
			return fmt.Errorf("cannot set the position of the session's other tabs: %w", err)
		}
	}
	for _, name := range slices.Concat(to.names, from.names) {
		setting := browser.PermissionSettingPrompt
		if slices.Contains(all.names, name) {
			setting = browser.PermissionSettingGranted
		}
		params := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: setting, BrowserContextID: s.ContextID}
		if err := cdpconn.Start(s.root, browser.SetPermission, params).Err(ctx); err != nil {
			return fmt.Errorf("cannot set the permission %s: %w", name, err)
		}
	}
	p.hidesPosition.Store(hides)
	p.wanted[e] = to
	if len(to.names) == 0 {
		delete(p.wanted, e)
	}
	return nil
}

// withOthers adds to an emulation's grant those of all the others.
func (p *permissions) withOthers(e *Emulation, own grant) grant {
	all := grant{names: slices.Clone(own.names), realPosition: own.realPosition}
	for other, its := range p.wanted {
		if other != e {
			all.names = append(all.names, its.names...)
			all.realPosition = all.realPosition || its.realPosition
		}
	}
	return all
}

// hidePosition hides or uncovers the real position in each open tab. It attaches to the tabs
// by itself, since a person or a CDP client may have opened some that no client has used.
func (p *permissions) hidePosition(ctx context.Context, s *Session, hide bool) error {
	if p.attacher == nil {
		attached, err := cdpconn.Call(ctx, s.root, target.AttachToBrowserTarget, cdp.Empty{})
		if err != nil {
			return err
		}
		p.attacher = new(s.root.Other(string(attached.SessionID)))
	}
	for _, t := range s.Tabs() {
		if t.Emulator.HidesPosition() == hide {
			continue
		}
		attached, err := cdpconn.Call(ctx, *p.attacher, target.AttachToTarget, target.AttachToTargetParams{TargetID: t.ID, Flatten: new(true)})
		if err != nil && s.Tab(string(t.ID)) == nil {
			continue // It has closed meanwhile.
		}
		if err != nil {
			return err
		}
		t.Emulator.HidePosition(s.root.Other(string(attached.SessionID)), hide)
	}
	return nil
}
