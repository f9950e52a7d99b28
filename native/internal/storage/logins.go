package storage

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	// transferLimit bounds an export, a load and a restoration.
	transferLimit = 2 * time.Minute
	maxNotes      = 5
)

// Logins are those of one session. They outlive its contexts, in memory or in a
// file too. It is safe for concurrent use.
type Logins struct {
	// file is empty if nothing goes to disk.
	file loginsFile
	// turn is a lock over the record, the file and the hidden page. It is held for one save,
	// load or restoration, and never with a tab's turn.
	turn chan struct{}

	// These belong to whoever has the turn.
	record record
	// opened says that the file has been read, and used that the session has held a login at some time.
	opened, used bool
	// seeds are the files that Seed has dealt with.
	seeds map[string]bool
	// readings has what Save knows of each origin of the present context.
	readings map[string]*lastReading

	notes notes
}

// NewLogins returns logins that are kept in a folder, or with "" in memory alone.
func NewLogins(folder string) *Logins {
	l := &Logins{turn: make(chan struct{}, 1), seeds: map[string]bool{}, readings: map[string]*lastReading{}}
	if folder != "" {
		l.file = loginsFile(filepath.Join(folder, fileName))
	}
	return l
}

// begin takes the turn. The context that it returns ends after limit.
func (l *Logins) begin(ctx context.Context, limit time.Duration) (_ context.Context, end func(), err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, cdpconn.ErrNoAnswer)
	select {
	case l.turn <- struct{}{}:
		return ctx, func() { <-l.turn; cancel() }, nil
	case <-ctx.Done():
		cancel()
		return nil, nil, context.Cause(ctx)
	}
}

// Restore fills a new context. If it fails, that context must not be saved.
func (l *Logins) Restore(ctx context.Context, c *Context) error {
	if !c.kept {
		return nil
	}
	ctx, end, err := l.begin(ctx, transferLimit)
	if err != nil {
		return err
	}
	defer end()
	if err := l.open(); err != nil {
		return err
	}
	clear(l.readings)
	if err := l.restore(ctx, c, l.record.state()); err != nil {
		return fmt.Errorf("restoring the session's logins, which are still saved: %w", err)
	}
	return nil
}

func (l *Logins) open() error {
	if l.opened || l.file == "" {
		return nil
	}
	s, found, note, err := l.file.read()
	if err != nil {
		return err
	}
	if note != "" {
		l.notes.add(note)
	}
	l.record.set(s)
	l.opened, l.used, l.record.unwritten = true, found, false
	return nil
}

func (l *Logins) restore(ctx context.Context, c *Context, s State) error {
	refused, dropped, err := c.jar.add(ctx, s.Cookies)
	if err != nil {
		return err
	}
	for _, cookie := range append(refused, dropped...) {
		l.notes.add("the browser did not take back the saved cookie " + cookie.label())
	}
	hidden := c.hiddenPage()
	defer hidden.close()
	for _, o := range s.Origins {
		c.mark(o.Origin, changes{})
		if err := hidden.write(ctx, o); isOriginError(err) {
			l.notes.add("saved storage was not restored to " + err.Error())
		} else if err != nil {
			return err
		}
	}
	return nil
}

// Export reads a context's logins for a client, and words what it had to leave out.
func (l *Logins) Export(ctx context.Context, c *Context, v *Visitor, scope Scope) (s State, omissions []string, err error) {
	ctx, end, err := l.begin(ctx, transferLimit)
	if err != nil {
		return s, nil, err
	}
	defer end()
	return c.export(ctx, v, scope)
}

// Load puts a state in place of a context's logins. A profile keeps those that
// the state does not mention, since other clients rely on them. Unless the error
// is a PartlyLoadedError, a failure has changed nothing.
func (l *Logins) Load(ctx context.Context, c *Context, v *Visitor, s State) (Loaded, error) {
	// A caller that gives up must not leave half of each.
	ctx, end, err := l.begin(context.WithoutCancel(ctx), transferLimit)
	if err != nil {
		return Loaded{}, err
	}
	defer end()
	return l.load(ctx, c, v, s)
}

func (l *Logins) load(ctx context.Context, c *Context, v *Visitor, s State) (Loaded, error) {
	if !c.kept {
		return c.load(ctx, v, s, Add)
	}
	loaded, err := c.load(ctx, v, s, Replace)
	if err != nil {
		return loaded, err
	}
	clear(l.readings)
	l.used = true
	l.omit(l.record.set(s))
	return loaded, nil
}

// Seed loads a file once, and never over logins that may be newer: only into a
// session that has had none, or into the parts of a profile that are empty.
func (l *Logins) Seed(ctx context.Context, c *Context, v *Visitor, path string) error {
	ctx, end, err := l.begin(context.WithoutCancel(ctx), transferLimit)
	if err != nil {
		return err
	}
	defer end()
	if l.seeds[path] {
		return nil
	}
	loadedAll, err := l.seed(ctx, c, v, path)
	if err != nil {
		return err
	}
	l.seeds[path] = true
	if !loadedAll {
		l.notes.add("the session keeps the logins that it already had; the step `storage load` puts those of --storage-state in their place")
	}
	return nil
}

func (l *Logins) seed(ctx context.Context, c *Context, v *Visitor, path string) (loadedAll bool, err error) {
	if c.kept && l.used {
		return false, nil
	}
	s, err := ReadFile(path)
	if err != nil {
		return false, err
	}
	rest := s
	if !c.kept {
		if rest, err = c.missing(ctx, s); err != nil {
			return false, err
		}
		v.adopt(s)
	}
	loaded, err := l.load(ctx, c, v, rest)
	for _, omission := range loaded.Omissions {
		l.notes.add("--storage-state was loaded without " + omission)
	}
	return len(rest.Cookies) == len(s.Cookies) && len(rest.Origins) == len(s.Origins), err
}

// omit tells what a named session will not have after a restart. Any other promises nothing.
func (l *Logins) omit(omissions []string) {
	for _, omission := range omissions {
		if l.file != "" {
			l.notes.add("the saved logins leave out " + omission)
		}
	}
}

// Notes returns what has gone wrong since it was last called.
func (l *Logins) Notes() []string { return l.notes.take() }

// notes wait for a reply. Each is told once.
type notes struct {
	mu      sync.Mutex
	waiting []string
	told    map[string]bool
}

func (n *notes) add(note string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.told == nil || len(n.told) > maxOrigins {
		n.told = map[string]bool{}
	}
	if !n.told[note] && len(n.waiting) < maxNotes {
		n.told[note], n.waiting = true, append(n.waiting, note)
	}
}

func (n *notes) take() (all []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	all, n.waiting = n.waiting, nil
	return all
}
