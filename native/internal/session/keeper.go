package session

import (
	"context"
	"path/filepath"
	"sync/atomic"

	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/storage"
)

// downloadsName is that of the folder for downloads within a session's folder.
const downloadsName = "downloads"

// Keeper keeps a session, and opens another when that one's browser has gone.
// It is safe for concurrent use.
type Keeper struct {
	// Name is that of a named session, and empty for the default one and for an isolated one.
	Name string
	// Folder holds the session's files. An isolated one has only downloads there.
	Folder string

	// lifetime bounds a start. The browser may be every client's, so one that gives up does not stop it.
	lifetime context.Context
	start    func(lifetime, caller context.Context, k *Keeper) (*Session, error)
	// opening is a lock over which Session the keeper has, held for one start or close. A context's
	// start takes that of the default keeper within its own, and never the other way round.
	opening chan struct{}
	current atomic.Pointer[Session]
	// emulation and rules are unused in the default session, where each client has its own.
	emulation Emulation
	rules     traffic.Rules
	// proxy may change only while both opening and the pool's lock are held.
	proxy string
	// logins outlive each session. They may change only while opening is held.
	logins *storage.Logins
	// hasProfile says that the browser itself keeps the session's logins.
	hasProfile bool
	isDefault  bool
}

// IsDefault says whether the session is the one that unrelated clients share.
func (k *Keeper) IsDefault() bool { return k.isDefault }

// downloadFolder is where the session's downloads go. That of the default session has a folder for each project.
func (k *Keeper) downloadFolder() string { return filepath.Join(k.Folder, downloadsName) }

// Current returns the session if its browser is there, and otherwise nil.
func (k *Keeper) Current() *Session {
	if s := k.current.Load(); s != nil && !s.Ended() {
		return s
	}
	return nil
}

// Open returns the session, and opens one if there is none.
func (k *Keeper) Open(ctx context.Context) (*Session, error) {
	select {
	case k.opening <- struct{}{}:
		defer func() { <-k.opening }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if s := k.Current(); s != nil {
		return s, nil
	}
	if err := context.Cause(k.lifetime); err != nil {
		return nil, err
	}
	k.closeCurrent()
	s, err := k.start(k.lifetime, ctx, k)
	if err != nil {
		return nil, err
	}
	if err := s.Logins.restore(k.lifetime); err != nil {
		s.Close()
		return nil, err
	}
	k.current.Store(s)
	return s, nil
}

// Ready is Open for a session that can take a command now.
func (k *Keeper) Ready(ctx context.Context) (*Session, error) {
	s, err := k.Open(ctx)
	if err != nil {
		return nil, err
	}
	return s, s.Ready(ctx)
}

// exclusively runs change while no session is being opened.
func (k *Keeper) exclusively(change func()) {
	k.opening <- struct{}{}
	defer func() { <-k.opening }()
	change()
}

// closeCurrent ends the session, if one is open. The caller holds opening.
func (k *Keeper) closeCurrent() {
	if s := k.current.Swap(nil); s != nil {
		s.Close()
	}
}
