package tools

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() {
	register(navigate)
	register(dialog)
}

func navigate(x *call, a *verb.Navigate) error {
	address, err := x.policy.CheckURL(a.URL)
	if err != nil {
		return err
	}
	if redact.HasMaskedCredential(a.URL) { // It was copied from a reply.
		return errors.New("the address has " + redact.Stars + " in place of a credential; click its link or go through history, or give the real value")
	}
	t, err := tabToNavigate(x, a)
	if err != nil {
		return err
	}
	replaceable := !t.Borrowed && !t.Shared()
	err = x.visit(t, navigationLimit, func(ctx context.Context, v *visit) error {
		if !v.tab.Navigator.Responds(ctx) && replaceable {
			return errUnusable
		}
		return load(ctx, v, a, address)
	})
	stuck := errors.Is(err, errUnusable) || errors.Is(err, page.ErrCrashed) || errors.As(err, new(unattachedError)) && x.ctx.Err() == nil
	if !stuck || !replaceable {
		return err
	}
	if a.URL == "" && a.History != "reload" {
		return errors.New("the page is hung or crashed, and its history with it; navigate to a url, or reload")
	}
	// A new tab is the one sure way out of a page that is hung or may not be debugged.
	address = cmp.Or(address, t.Info().URL)
	if t, err = replaceTab(x, t); err != nil {
		return err
	}
	return x.visit(t, navigationLimit, func(ctx context.Context, v *visit) error { return load(ctx, v, a, address) })
}

// tabToNavigate returns the tab to navigate. A further session's is named as the session, unless the call names it.
func tabToNavigate(x *call, a *verb.Navigate) (*clientTab, error) {
	if a.URL == "" {
		return x.findTab(a.OnTab)
	}
	if a.InSession == "" {
		return x.tabOrNew(a.OnTab, nil)
	}
	in, err := x.client.member.Further(a.InSession)
	if err != nil {
		return nil, err
	}
	t, err := x.tabOrNew(verb.OnTab{PageName: cmp.Or(a.PageName, a.InSession)}, in)
	if err == nil && a.PageName == "" {
		x.reply.tell(event.SessionTab{Name: t.Name})
	}
	return t, err
}

var errUnusable = errors.New("the page is hung or crashed")

// load goes to an address or, with none, through the history, and shows the page.
func load(ctx context.Context, v *visit, a *verb.Navigate, address string) (err error) {
	w := view{cmp.Or(a.ImpliedMode(), v.defaultMode()), a.MaxChars}
	v.reader.arrived = v.reader.arrived || a.History != "reload" || v.hasForgotten(v.reply.lastTab(), w)
	v.acted = true
	v.beginAction(engine.Going)
	if address != "" {
		err = v.tab.Navigator.Load(ctx, address)
	} else {
		err = v.tab.Navigator.Go(ctx, map[string]int{"back": -1, "forward": 1}[a.History])
	}
	v.action.over = true
	if err == nil && v.owesChange {
		err = v.tellMessages(ctx)
	} else if err == nil {
		q := w.request(v.reply)
		q.Full = q.View != engine.Brief // The brief view folds what the page before has shown.
		q.Asked, _ = traffic.CutLogin(address)
		_, err = v.snapshot(ctx, q)
	}
	if err = v.noteIfTooLarge(err); err != nil && !errors.Is(err, page.ErrDialog) { // The status tells of a dialog.
		return err
	}
	w.keep(v)
	v.endAction()
	return nil
}

// replaceTab closes a tab and opens another under its name.
func replaceTab(x *call, old *clientTab) (*clientTab, error) {
	tabs := x.client.tabs
	defer func(current string) { tabs.Current = current }(tabs.Current)
	_ = tabs.Close(x.ctx, old.Named) // It may be gone already.
	return x.tabOrNew(verb.OnTab{PageName: old.Name}, old.Session.Keeper)
}

func dialog(x *call, a *verb.Dialog) error {
	act := unguardedAction(func(ctx context.Context, v *visit) error {
		answer, err := revealAnswer(ctx, v, a.Text)
		if err != nil {
			return err
		}
		if open, isOpen := v.tab.Dialogs.Open(); isOpen && answer != nil && open.Kind == event.LoginDialog {
			_, password, _ := strings.Cut(*answer, ":")
			v.typedInSecretField("password", password)
		} else if isOpen && answer != nil && redact.IsCredential(open.Message, *answer) {
			v.typedInSecretField(open.Message, *answer)
		}
		return v.tab.Dialogs.Answer(ctx, *a.Accept, answer)
	})
	act.answersDialog, act.settlesItself = true, true
	if a.Text != nil {
		act.entered = []string{*a.Text}
	}
	return act.run(x)
}
