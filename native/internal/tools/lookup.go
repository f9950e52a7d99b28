package tools

import (
	"errors"
	"fmt"

	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// findTab returns the call's tab, and claims it if it is a shared one.
func (x *call) findTab(on verb.OnTab) (*clientTab, error) {
	t, err := x.lookUp(on)
	if errors.As(err, new(session.NoTabError)) {
		offered, _ := x.client.member.Offered(x.ctx) // lookUp has just had them.
		x.reply.tell(x.client.tabs.List(x.client.member, offered)...)
	}
	return t, err
}

// tabOrNew is findTab, but a name whose tab is missing or has ended gets a new one.
// That is in the session of the one before it, unless in gives another.
func (x *call) tabOrNew(on verb.OnTab, in *session.Keeper) (*clientTab, error) {
	name, _ := x.client.tabs.Resolve(on.PageName) // lookUp reports a bad name.
	t, err := x.lookUp(on)
	if err == nil && in != nil && t.Session.Keeper != in {
		return nil, fmt.Errorf("the tab %s is in another session; give in_session with a new page_name", name)
	}
	if !errors.As(err, new(session.NoTabError)) && !errors.As(err, new(tabEndedError)) {
		return t, err
	}
	if in == nil {
		in = x.client.tabs.keeperOf(name, x.client.member)
	}
	// A browser may turn out to be lost only now, so there is a second try, with a new one.
	for try := 1; ; try++ {
		s, err := in.Ready(x.ctx)
		if err != nil {
			return nil, err
		}
		if t, err := x.client.tabs.open(x.ctx, s, name); err == nil || s.Loss() == nil {
			return t, err
		} else if try == 2 {
			return nil, s.Loss()
		}
	}
}

func (x *call) lookUp(on verb.OnTab) (*clientTab, error) {
	tabs := &x.client.tabs
	name, err := tabs.Resolve(on.PageName)
	if err != nil {
		return nil, err
	}
	offered, err := x.client.member.Offered(x.ctx)
	if err != nil {
		return nil, err
	}
	if x.borrowed != nil {
		return tabs.borrow(x.borrowed), nil
	}
	t, err := tabs.find(offered, name)
	if t != nil && err != nil {
		x.reply.concerns(t) // What it logged before its end is still told.
	}
	return t, err
}

// sessionOf returns the session of the call's tab, or the client's own if it has no such tab.
func (x *call) sessionOf(on verb.OnTab) (*session.Session, error) {
	if x.borrowed != nil {
		return x.borrowed.Session, nil
	}
	name, err := x.client.tabs.Resolve(on.PageName)
	if err != nil {
		return nil, err
	}
	if on.PageName != "" && x.client.tabs.Get(name) == nil {
		return nil, session.NoTabError{Name: name}
	}
	return x.client.tabs.keeperOf(name, x.client.member).Ready(x.ctx)
}
