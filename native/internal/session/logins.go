package session

import (
	"context"
	"errors"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/storage"
)

// Pages also sign in, out and renew their tokens between calls.
const idleSaveEvery = 5 * time.Second

var (
	errExtensionLogins = errors.New("the extension cannot save or load logins (storage, --storage-state), since they are the person's own; " +
		"run `tabdelta stop` and use --launch")
	errForeignLogins = errors.New("the logins of a browser that tabdelta did not start are the person's own, and are neither saved nor replaced; " +
		"add --session NAME or --isolated")
)

// Logins ties the storage of a live session to what its keeper remembers. It is safe for concurrent use.
type Logins struct {
	session *Session
	kept    *storage.Logins
	live    *storage.Context
	// called says that a reply has come since the last idle save.
	called atomic.Bool
	// stop ends the idle saves. It is nil until the logins are restored, before which nothing may be saved.
	stop context.CancelFunc
	// saving counts the goroutine that saves between calls. The session's Close waits for it.
	saving sync.WaitGroup
}

func newLogins(s *Session) *Logins {
	k := s.Keeper
	if k.logins == nil && k.Name != "" {
		k.logins = storage.NewLogins(k.Folder)
	} else if k.logins == nil {
		k.logins = storage.NewLogins("")
	}
	if k.hasProfile {
		return &Logins{session: s, kept: k.logins, live: storage.NewProfile(s.root)}
	}
	return &Logins{session: s, kept: k.logins, live: storage.NewContext(s.root, s.ContextID)}
}

// restore gives a new session the logins of the one before it, and starts saving them.
func (l *Logins) restore(ctx context.Context) error {
	if l.session.Keeper.hasProfile {
		return nil
	}
	if err := l.kept.Restore(ctx, l.live); err != nil {
		return err
	}
	ctx, l.stop = context.WithCancel(ctx)
	l.saving.Go(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-l.session.Conn.Done():
				return
			case <-time.After(idleSaveEvery):
			}
			if l.called.Swap(false) || l.kept.OnDisk() {
				_ = l.kept.Save(ctx, l.live, storage.Idle) // The next reply tries again, and tells of a failure.
			}
		}
	})
	return nil
}

// close saves for the last time.
func (l *Logins) close() {
	if l.stop == nil {
		return
	}
	l.stop()
	l.saving.Wait()
	if err := l.kept.Save(context.Background(), l.live, storage.AtEnd); err != nil && !l.session.Browser.Ended() {
		log.Printf("warning: the latest logins of the session %s were not saved: %v", l.session.Keeper.Name, err)
	}
}

// follow returns the handler for the events of a tab, which may not exist until the first of them.
func (l *Logins) follow(tab func() *Tab) func(cdpconn.Message) {
	return l.live.Follow(func() storage.Tab {
		t := tab()
		info := t.Info()
		followed := storage.Tab{ID: string(t.ID), URL: info.URL, Blocked: info.Dialog || info.Broken != nil, Ended: info.Ended != nil}
		if owner := t.owner.Load(); owner != nil {
			followed.Visitor = &owner.visitor
		}
		return followed
	})
}

// PrepareLogins lets an acquired tab take the sessionStorage that its client has loaded.
func (t *Tab) PrepareLogins(ctx context.Context) error {
	owner, info := t.owner.Load(), t.Info()
	if owner == nil || info.Dialog || info.Broken != nil {
		return nil
	}
	return t.Session.Logins.live.PrepareTab(ctx, &owner.visitor, t.Tab.Session())
}

// Save keeps what a call has changed, so that it outlives a crash straight after
// the reply. Only a named session promises that, so only such a one fails.
func (l *Logins) Save(ctx context.Context) (notes []string, err error) {
	l.called.Store(true)
	if !l.session.Ended() {
		err = l.kept.Save(context.WithoutCancel(ctx), l.live, storage.BeforeReply)
	}
	if !l.kept.OnDisk() || l.session.Ended() {
		err = nil
	}
	return l.kept.Notes(), err
}

// checkOwn refuses the logins of a person.
func (l *Logins) checkOwn() error {
	switch s := l.session; {
	case !s.Keeper.hasProfile:
	case !s.Contexts:
		return errExtensionLogins
	case !s.Launched:
		return errForeignLogins
	}
	return nil
}

// Export reads the session's logins, and words what it had to leave out. Of the default
// session, which unrelated clients share, it reads only the sites of the client's tabs.
func (l *Logins) Export(ctx context.Context, m *Member, r *Roster) (storage.State, []string, error) {
	if err := l.checkOwn(); err != nil {
		return storage.State{}, nil, err
	}
	scope := storage.AllSites
	if l.session.Keeper == m.pool.Default {
		scope = storage.OwnSites
	}
	return l.kept.Export(ctx, l.live, &r.visitor, scope)
}

// Load is storage.Logins.Load for this session.
func (l *Logins) Load(ctx context.Context, r *Roster, state storage.State) (storage.Loaded, error) {
	if err := l.checkOwn(); err != nil {
		return storage.Loaded{}, err
	}
	return l.kept.Load(ctx, l.live, &r.visitor, state)
}

// Seed is storage.Logins.Seed for this session.
func (l *Logins) Seed(ctx context.Context, r *Roster, path string) error {
	if err := l.checkOwn(); err != nil {
		return err
	}
	return l.kept.Seed(ctx, l.live, &r.visitor, path)
}
