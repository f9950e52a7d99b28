package tools

import (
	"cmp"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(tabs) }

func tabs(x *call, a *verb.Tabs) error {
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
		x.reply.body = cmp.Or(x.lines(x.client.tabs.List(x.client.member, offered)...), "note: no tabs are open")
	}
	return err
}

func switchTab(x *call, on verb.OnTab) error {
	t, err := x.findTab(on)
	if err == nil {
		x.client.tabs.Current = t.Name
	}
	return err
}

func closeTab(x *call, on verb.OnTab) error {
	t, err := x.findTab(on)
	if err != nil {
		return err
	}
	x.reply.concerns(t) // No later reply could tell its notices.
	if t.Shared() {
		x.reply.tell(event.StaysOpen{Name: t.Name})
	}
	return x.client.tabs.Close(x.ctx, t.Named)
}
