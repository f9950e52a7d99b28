package session

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

// This many named and isolated sessions may be in use at once.
const maxSessions = 256

// A session's name is that of a folder, on systems that ignore case too.
var sessionName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)

// CheckName returns a session's name in lower case, if it is one.
func CheckName(given string) (string, error) {
	name := strings.ToLower(given)
	if !sessionName.MatchString(name) {
		return "", fmt.Errorf("the session name %s must be up to 40 letters, digits, - and _, and start with a letter or a digit", core.Quote(given, 50))
	}
	if disk.Name(runtime.GOOS, name) != name {
		return "", fmt.Errorf("the session name %s is that of a device on Windows; choose another", core.Quote(given, 50))
	}
	return name, nil
}

// Sources say where sessions get their browsers.
type Sources struct {
	// Shared gives the default session its browser. The others are contexts in that one, unless Own is set.
	Shared source.Source
	// Own gives each other session a browser of its own, which uses a proxy if one is given.
	Own func(proxy string) source.Source
}

// Pool has the default session, the named ones and the isolated ones. It is safe for concurrent use.
type Pool struct {
	// Default is the session of clients that ask for none.
	Default *Keeper

	lifetime context.Context
	end      context.CancelFunc
	sources  Sources
	home     string
	// work counts the goroutine that keeps a spare session. End waits for it.
	work sync.WaitGroup

	mu sync.Mutex
	// entries are by their labels: a session's name, or one that no name can be.
	entries      map[string]*entry
	lastIsolated int
	spare        *spare
	keepsSpare   bool
}

// entry is a named or an isolated session, and what its clients share.
type entry struct {
	*Keeper
	label string
	// end stops a start that is under way, and any later one.
	end context.CancelFunc
	// The pool's lock guards these. hosts is the latest limit that one of the clients gave.
	clients int
	hosts   []string
}

// NewPool opens nothing until it is asked to. The caller has the home folder's
// lock, so no isolated session of another pool is open.
func NewPool(lifetime context.Context, sources Sources, home string) *Pool {
	p := &Pool{sources: sources, home: home, entries: map[string]*entry{}}
	p.lifetime, p.end = context.WithCancel(lifetime)
	p.Default = &Keeper{Folder: home, isDefault: true, hasProfile: sources.Own == nil, lifetime: p.lifetime, start: p.start, opening: make(chan struct{}, 1)}
	p.pruneLeftovers()
	p.pruneOutputs()
	return p
}

func (p *Pool) namedFolder() string    { return filepath.Join(p.home, "sessions") }
func (p *Pool) isolatedFolder() string { return filepath.Join(p.home, "isolated") }

// start opens a keeper's session: in a browser of its own, or as a context in the default session's.
func (p *Pool) start(ctx, caller context.Context, k *Keeper) (*Session, error) {
	if k.Name != "" {
		if err := os.MkdirAll(k.Folder, 0o700); err != nil {
			return nil, fmt.Errorf("cannot keep the session %s: %w", k.Name, err)
		}
	}
	from := p.sources.Shared
	switch {
	case k == p.Default:
	case p.sources.Own != nil:
		from = p.sources.Own(k.proxy)
	default:
		shared, err := p.Default.Open(ctx)
		if err != nil {
			return nil, err
		}
		if k.Name == "" {
			defer p.keepSpare()
		}
		return shared.newContext(ctx, k)
	}
	opening, giveUp := context.WithCancel(ctx)
	defer giveUp()
	if p.sources.Own != nil { // Such a source has a queue, in which no caller is held against its will.
		defer context.AfterFunc(caller, giveUp)()
	}
	b, err := from.Open(opening)
	if err != nil {
		return nil, err
	}
	return attach(ctx, b, k)
}

// join counts a client into the session of a name, or with no name into a new isolated one.
func (p *Pool) join(name, proxy string) (*entry, error) {
	p.mu.Lock()
	e := p.entries[name]
	if e == nil || e.clients == 0 {
		if p.inUse() >= maxSessions {
			p.mu.Unlock()
			return nil, fmt.Errorf("%d sessions are in use, which is the limit; see `tabdelta sessions list`, and close some", maxSessions)
		}
	}
	if name == "" && proxy == "" {
		e = p.takeSpare()
	}
	if e == nil {
		e = p.newEntry(name)
	}
	p.entries[e.label] = e
	e.clients++
	p.mu.Unlock()
	if err := p.useProxy(e, proxy); err != nil {
		p.leave(e)
		return nil, err
	}
	return e, nil
}

// useProxy does not wait for another client's start, which may be in a Grid's queue.
func (p *Pool) useProxy(e *entry, proxy string) (err error) {
	p.mu.Lock()
	same, starting := e.proxy == proxy, e.clients > 1 && len(e.opening) > 0
	p.mu.Unlock()
	if proxy == "" || same {
		return nil
	}
	err = fmt.Errorf("the session %s is open with another proxy, or with none; run `tabdelta sessions close %[1]s` first", e.label)
	if starting {
		return err
	}
	e.exclusively(func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if e.Current() == nil {
			e.proxy, err = proxy, nil
		}
	})
	return err
}

// inUse and newEntry run with the lock held.
func (p *Pool) inUse() (count int) {
	for _, e := range p.entries {
		count += min(e.clients, 1)
	}
	return count
}

func (p *Pool) newEntry(name string) *entry {
	e := &entry{label: name, Keeper: &Keeper{Name: name, Folder: filepath.Join(p.namedFolder(), name), start: p.start, opening: make(chan struct{}, 1)}}
	if name == "" {
		p.lastIsolated++
		e.label = fmt.Sprint("isolated.", p.lastIsolated)
		e.Folder = filepath.Join(p.isolatedFolder(), strings.ToLower(rand.Text()[:8]))
	}
	e.lifetime, e.end = context.WithCancel(p.lifetime)
	return e
}

// leave counts a client out. After the last, a named session gives up its
// context, proxy and rules, and keeps its files; an isolated one leaves only its downloads.
func (p *Pool) leave(e *entry) {
	p.mu.Lock()
	e.clients--
	unused := e.clients == 0
	if e.Name == "" {
		delete(p.entries, e.label)
		e.end()
	}
	p.mu.Unlock()
	if !unused {
		return
	}
	e.exclusively(func() {
		p.mu.Lock()
		unused = e.clients == 0
		if unused {
			e.proxy = ""
		}
		p.mu.Unlock()
		if unused {
			e.closeCurrent()
			_ = e.rules.Set(nil) // No limit refuses that.
		}
		if e.Name == "" {
			e.removeIfEmpty()
		}
	})
}

// End closes every session, and the default one last. No other is opened after it.
func (p *Pool) End() {
	p.end()
	p.mu.Lock()
	entries := slices.Collect(maps.Values(p.entries))
	p.mu.Unlock()
	p.work.Wait()
	var closing sync.WaitGroup
	for _, e := range entries {
		closing.Go(func() { e.exclusively(e.closeCurrent) })
	}
	closing.Wait()
	p.Default.exclusively(p.Default.closeCurrent)
}
