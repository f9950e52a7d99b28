package tools

import (
	"cmp"
	"context"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(changeEmulation) }

// changeEmulation changes what a session's tabs pass for. With a tab open it is an action, since the page may change.
func changeEmulation(x *call, a *verb.Emulate) error {
	s, err := x.sessionOf(a.OnTab)
	if err != nil {
		return err
	}
	emulation := x.client.member.Emulation(s.Keeper)
	before := emulation.Settings()
	change := emulate.Change(a.Emulation)
	t, noTab := x.lookUp(a.OnTab)
	if noTab == nil && len(change.Header) > 0 {
		change.HeaderHost = cmp.Or(change.HeaderHost, traffic.HostName(t.Info().URL))
	}
	after, err := change.Of(before)
	if err != nil {
		return err
	}
	checkPermissions := x.policy.CheckPermissions
	if s.Keeper.IsDefault() {
		checkPermissions = x.policy.CheckSharedPermissions
	}
	if s.GrantsPermissions() { // Elsewhere no flag would help, and the session says so.
		if err := checkPermissions(a.Permission, after.Position.Known); err != nil {
			return err
		}
	}
	notice := event.Emulating{Parts: after.Describe(), AsksForPosition: after.Position.Known && !s.GrantsPermissions()}
	if noTab != nil {
		if err = emulation.Set(x.ctx, s, after); err == nil {
			x.reply.tell(notice)
		}
		return err
	}
	notice.NeedsReload = after.NeedsReload(before) && t.Info().URL != "about:blank"
	return unguardedAction(func(ctx context.Context, _ *visit) error {
		if err := setEmulation(ctx, t.Tab, emulation, after); err != nil {
			t.Emulator.Set(before)
			return err
		}
		x.reply.tell(notice)
		return nil
	}).run(x)
}

// setEmulation changes the other tabs once the browser has taken the settings in this one.
func setEmulation(ctx context.Context, t *session.Tab, emulation *session.Emulation, to emulate.Settings) error {
	if err := t.Emulator.Set(to)(ctx); err != nil {
		return event.Refuse("the browser refused that (%v), so nothing was changed", err)
	}
	if err := emulation.Set(ctx, t.Session, to); err != nil {
		return err
	}
	return t.Emulate(ctx, emulation)
}

// applyEmulation gives an acquired tab the settings of its session.
func (x *call) applyEmulation(ctx context.Context, t *clientTab) error {
	emulation := x.client.member.Emulation(t.Session.Keeper)
	if settings := emulation.Settings(); x.ignoreHTTPSErrors && !settings.IgnoreHTTPSErrors {
		settings.IgnoreHTTPSErrors = true
		if err := emulation.Set(ctx, t.Session, settings); err != nil {
			return err
		}
	}
	return t.Emulate(ctx, emulation)
}
