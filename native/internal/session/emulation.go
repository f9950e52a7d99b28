package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/chromedp/cdproto/browser"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
)

// Emulation is what some tabs pass for: all those of a named or an isolated
// session, or one client's in the default session. It is safe for concurrent use.
type Emulation struct {
	mu       sync.Mutex
	settings emulate.Settings
}

// Settings returns those that the tabs are to have.
func (e *Emulation) Settings() emulate.Settings {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.settings
}

func (e *Emulation) store(settings emulate.Settings) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.settings = settings
}

// Set changes the settings, also in the tabs that are open. It does not wait for those.
func (e *Emulation) Set(ctx context.Context, s *Session, to emulate.Settings) error {
	if err := s.prepareFor(ctx, e, to); err != nil {
		return err
	}
	e.store(to)
	for _, t := range s.Tabs() {
		if t.emulation.Load() == e {
			t.Emulator.Set(to)
		}
	}
	return nil
}

// Emulate has an acquired tab follow an emulation, and the tabs that it opens too.
func (t *Tab) Emulate(ctx context.Context, e *Emulation) error {
	t.emulation.Store(e)
	settings := e.Settings()
	if err := t.Session.prepareFor(ctx, e, settings); err != nil {
		return err
	}
	t.Emulator.Renew()
	if err := t.Emulator.Set(settings)(ctx); err != nil {
		return fmt.Errorf("the browser refused an emulation (%w); end it with emulate --reset", err)
	}
	return nil
}

// prepareFor does for some settings what no tab can do by itself.
func (s *Session) prepareFor(ctx context.Context, e *Emulation, settings emulate.Settings) error {
	names := settings.Permissions
	switch {
	case settings.IgnoreHTTPSErrors && !s.Contexts:
		return errors.New("the extension cannot ignore HTTPS errors; leave out --ignore-https-errors, or use --launch alone")
	case len(names) > 0 && !s.GrantsPermissions():
		return errors.New("a permission cannot be granted through the extension, or in a person's own session; use --launch alone, or --isolated")
	case settings.Position.Known && s.GrantsPermissions():
		names = append(slices.Clone(names), "geolocation")
	}
	if !settings.IsZero() {
		if err := s.holdPopups(ctx); err != nil {
			return err
		}
	}
	return s.permissions.set(ctx, s, e, names)
}

// GrantsPermissions says whether sites can be given permissions without a prompt.
func (s *Session) GrantsPermissions() bool { return s.Contexts && s.Private() }

// permissions are those of a browser context: all that any of its emulations asks for.
type permissions struct {
	mu     sync.Mutex
	wanted map[*Emulation][]string
}

func (p *permissions) set(ctx context.Context, s *Session, e *Emulation, names []string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if slices.Equal(p.wanted[e], names) {
		return nil
	}
	var others []string
	for other, its := range p.wanted {
		if other != e {
			others = append(others, its...)
		}
	}
	for _, name := range slices.Concat(names, p.wanted[e]) {
		setting := browser.PermissionSettingPrompt
		if slices.Contains(names, name) || slices.Contains(others, name) {
			setting = browser.PermissionSettingGranted
		}
		params := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: setting, BrowserContextID: s.ContextID}
		if err := cdpconn.Start(s.root, browser.SetPermission, params).Err(ctx); err != nil {
			return fmt.Errorf("cannot set the permission %s: %w", name, err)
		}
	}
	p.wanted[e] = names
	if len(names) == 0 {
		delete(p.wanted, e)
	}
	return nil
}
