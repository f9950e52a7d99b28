package session

import (
	"context"
	"errors"
	"fmt"
	"sync"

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
	switch {
	case settings.IgnoreHTTPSErrors && !s.Contexts:
		return errors.New("the extension cannot ignore HTTPS errors; leave out --ignore-https-errors, or use --launch alone")
	case len(settings.Permissions) > 0 && !s.GrantsPermissions():
		return errors.New("a permission cannot be granted through the extension, or in a person's own session; use --launch alone, or --isolated")
	}
	if !settings.IsZero() {
		if err := s.holdPopups(ctx); err != nil {
			return err
		}
	}
	if !s.GrantsPermissions() {
		return nil
	}
	return s.permissions.set(ctx, s, e, grantOf(settings))
}
