package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// reader is what the tools, or a client's scripts, were last told of a tab.
type reader struct {
	name string
	// seen is the id of the last reply that arrived, and snapshot that of the
	// last one which showed a change.
	seen, snapshot string
	// unread says that the reply seen went to a script that did not pass it on.
	unread bool
	// view is that of action replies, once a look has chosen one.
	view view
	// lastView is that of the last reply about the whole page, for a snapshot that names none.
	lastView string
	// arrived says that the reader has asked for a page that it has not been shown yet.
	arrived bool
	// cutSnapshot is the last full snapshot, if it was cut into pages.
	cutSnapshot *longReply
	texts       []textBaseline
	// The reader's places in the tab's two logs.
	notices, console event.Place
}

// clientTab is a client's tab, and what the client knows of it.
type clientTab struct {
	*session.Named
	// The tools and the client's scripts read apart.
	tools, scripts reader
	lastUsed       time.Time
	// lastAction is the place in the tab's notices at which its latest action began.
	lastAction event.Place
	// withdrawalTold says that a reply has told the client that the person took the tab away.
	withdrawalTold bool
}

// reader returns the tools' reader or the scripts'. A script is not told what its author has read.
func (t *clientTab) reader(script bool) *reader {
	if !script {
		return &t.tools
	}
	t.scripts.notices, t.scripts.console = max(t.scripts.notices, t.tools.notices), max(t.scripts.console, t.tools.console)
	return &t.scripts
}

// tabSet adds readers to the tabs of a roster.
type tabSet struct {
	*session.Roster
	known map[*session.Named]*clientTab
	// lost gives the session of each name whose tab has ended by itself.
	lost map[string]*session.Keeper
}

func newTabSet() tabSet {
	return tabSet{new(session.Roster), map[*session.Named]*clientTab{}, map[string]*session.Keeper{}}
}

// keeperOf returns the session that a name's tab is or was in, or else the client's own.
func (s tabSet) keeperOf(name string, client *session.Member) *session.Keeper {
	if t := s.Get(name); t != nil {
		return t.Session.Keeper
	}
	return cmp.Or(s.lost[name], client.Keeper())
}

// within makes a call's tab the current one, if it names one, until restore is called.
func (s tabSet) within(on verb.OnTab) (restore func(), err error) {
	current := s.Current
	if _, err := s.Resolve(on.PageName); err != nil || on.PageName == "" {
		return func() {}, err
	}
	s.Current = on.PageName
	return func() { s.Current = current }, nil
}

// tabEndedError says that a client's tab has gone.
type tabEndedError struct {
	name  string
	cause error
}

func (e tabEndedError) Error() string { return e.name + ": " + e.cause.Error() }
func (e tabEndedError) Unwrap() error { return e.cause }

// find returns the tab of a name, claiming a shared one. One that has ended is
// returned once more, with a tabEndedError. One that the person took away keeps
// its name and its error, until the client has been told and opens another.
func (s tabSet) find(offered []*session.Tab, name string) (*clientTab, error) {
	named := s.Get(name)
	if named == nil {
		claimed, err := s.Claim(offered, name)
		if err != nil {
			return nil, err
		}
		return s.joinLate(claimed), nil
	}
	if how, withdrawn := named.Withdrawal(); withdrawn {
		t := s.withReaders(named)
		if !t.withdrawalTold {
			return t, fmt.Errorf("%s: %w", name, how)
		}
		return t, tabEndedError{name, how}
	}
	if cause := named.Info().Ended; cause != nil {
		s.Drop(named)
		s.lost[name] = named.Session.Keeper
		return s.withReaders(named), tabEndedError{name, cause}
	}
	return s.withReaders(named), nil
}

func (s tabSet) open(ctx context.Context, in *session.Session, name string) (*clientTab, error) {
	if withdrawn := s.Get(name); withdrawn != nil {
		defer func(current string) { s.Current = current }(s.Current)
		s.Drop(withdrawn)
	}
	named, err := s.Open(ctx, in, name)
	if err != nil {
		return nil, err
	}
	delete(s.lost, name)
	return s.withReaders(named), nil
}

func (s tabSet) borrow(t *session.Tab) *clientTab { return s.joinLate(s.Borrow(t)) }

// joinLate is withReaders for a tab whose logs may hold what another client caused.
func (s tabSet) joinLate(named *session.Named) *clientTab {
	if t := s.known[named]; t != nil {
		return t
	}
	t := s.withReaders(named)
	t.tools.notices, t.tools.console = t.Notices.End(), t.Console.End()
	return t
}

func (s tabSet) withReaders(named *session.Named) *clientTab {
	if s.known[named] == nil {
		id := rand.Text()
		s.known[named] = &clientTab{
			Named:   named,
			tools:   reader{name: id + "/tools"},
			scripts: reader{name: id + "/scripts"},
		}
	}
	return s.known[named]
}

// departed returns the tabs that have left the roster with notices that no reply is known to have told.
func (s tabSet) departed() (tabs []*clientTab) {
	for named, t := range s.known {
		if !s.Has(named) && t.hasUntold() {
			tabs = append(tabs, t)
		}
	}
	return tabs
}

// hasUntold is false for a tab that stays open, whose later notices are another client's.
func (t *clientTab) hasUntold() bool {
	return !t.Borrowed && !t.Shared() && t.tools.notices < t.Notices.End()
}

// prune forgets the readers of tabs that have left the roster and have no more to tell.
func (s tabSet) prune() {
	for named, t := range s.known {
		if s.Has(named) || t.hasUntold() {
			continue
		}
		delete(s.known, named)
		if named.Borrowed { // The engine keeps the tab for its other clients.
			t.Engine.Forget(t.tools.name)
			t.Engine.Forget(t.scripts.name)
		}
	}
}
