package tools

import (
	"cmp"
	"errors"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

type tabsArgs struct {
	Action string `json:"action,omitempty" arg:"" optional:"" of:"list,switch,close"`
	OnTab
}

func tabs(x *call, a *tabsArgs) error {
	offered, err := x.client.member.Offered(x.ctx)
	if err != nil {
		return err
	}
	switch a.Action {
	case "switch":
		err = switchTab(x, a.OnTab)
	case "close":
		err = closeTab(x, a.OnTab)
	}
	if err == nil {
		x.client.tabs.RefreshTitles(x.ctx)
		x.reply.body = cmp.Or(strings.Join(event.Lines(x.client.tabs.List(x.client.member, offered)), "\n"), "note: no tabs are open")
	}
	return err
}

func switchTab(x *call, on OnTab) error {
	if on.PageName == "" {
		return errors.New("switch needs the page_name of a tab")
	}
	t, err := x.tab(on)
	if err == nil {
		x.client.tabs.Current = t.Name
	}
	return err
}

func closeTab(x *call, on OnTab) error {
	t, err := x.tab(on)
	if err != nil {
		return err
	}
	x.reply.concerns(t) // No later reply could tell its notices.
	if t.Shared() {
		x.reply.tell(event.StaysOpen{Name: t.Name})
	}
	return x.client.tabs.Close(x.ctx, t.Named)
}
