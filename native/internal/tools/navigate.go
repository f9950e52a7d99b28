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
)

type navigateArgs struct {
	URL       string `json:"url,omitempty" arg:"" optional:""`
	History   string `json:"history,omitempty" of:"back,forward,reload"`
	InSession string `json:"in_session,omitempty" help:"Open the tab as another user, in a new session by this name."`
	View
	OnTab
}

func navigate(x *call, a *navigateArgs) error {
	if (a.URL == "") == (a.History == "") {
		return errors.New("navigate takes either a url or history")
	}
	address, err := x.policy.CheckURL(a.URL)
	w, badView := a.view(x, "")
	if err = cmp.Or(err, badView, checkUnmasked(a.URL)); err != nil {
		return err
	}
	t, err := a.tab(x)
	if err != nil {
		return err
	}
	replaceable := !t.Borrowed && !t.Shared()
	err = x.visit(t, navigationLimit, func(ctx context.Context, v *visit) error {
		if !v.tab.Navigator.Responds(ctx) && replaceable {
			return errUnusable
		}
		return a.load(ctx, x, v, address, w)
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
	return x.visit(t, navigationLimit, func(ctx context.Context, v *visit) error { return a.load(ctx, x, v, address, w) })
}

// tab returns the tab to navigate. A further session's is named as the session, unless the call names it.
func (a *navigateArgs) tab(x *call) (*tab, error) {
	switch {
	case a.InSession == "" && a.URL == "":
		return x.tab(a.OnTab)
	case a.InSession == "":
		return x.tabOrNew(a.OnTab, nil)
	case a.URL == "":
		return nil, errors.New("in_session opens a tab, so it needs a url")
	}
	in, err := x.client.member.Further(a.InSession)
	if err != nil {
		return nil, err
	}
	t, err := x.tabOrNew(OnTab{cmp.Or(a.PageName, a.InSession)}, in)
	if err == nil && a.PageName == "" {
		x.reply.tell(event.SessionTab{Name: t.Name})
	}
	return t, err
}

var errUnusable = errors.New("the page is hung or crashed")

// load goes to an address or, with none, through the history, and shows the page.
func (a *navigateArgs) load(ctx context.Context, x *call, v *visit, address string, w view) (err error) {
	v.acted = true
	x.beginAction(v, engine.Going)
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
	w.keep(x, v)
	x.endAction(v)
	return nil
}

// replaceTab closes a tab and opens another under its name.
func replaceTab(x *call, old *tab) (*tab, error) {
	tabs := x.client.tabs
	defer func(current string) { tabs.Current = current }(tabs.Current)
	_ = tabs.Close(x.ctx, old.Named) // It may be gone already.
	return x.tabOrNew(OnTab{old.Name}, old.Session.Keeper)
}

type dialogArgs struct {
	Accept *bool   `json:"accept,omitempty" need:"" negatable:""`
	Text   *string `json:"text,omitempty" arg:"" optional:"" typed:""`
	OnTab
}

func dialog(x *call, a *dialogArgs) error {
	s := unguardedStep(OnSnapshot{OnTab: a.OnTab}, func(ctx context.Context, v *visit) error {
		answer, err := revealAnswer(ctx, v, a.Text)
		if err != nil {
			return err
		}
		if open, isOpen := v.tab.Dialogs.Open(); isOpen && answer != nil && open.Kind == event.LoginDialog {
			_, password, _ := strings.Cut(*answer, ":")
			v.typedInSecretField("password", password)
		} else if isOpen && answer != nil && traffic.IsCredential(open.Message, *answer) {
			v.typedInSecretField(open.Message, *answer)
		}
		return v.tab.Dialogs.Answer(ctx, *a.Accept, answer)
	})
	s.answersDialog, s.settlesItself = true, true
	if a.Text != nil {
		s.entered = []string{*a.Text}
	}
	return s.run(x)
}
