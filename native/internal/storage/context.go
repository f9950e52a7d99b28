package storage

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	// A document has this long to say what it stores. One that does not is then left alone for stallTime.
	documentLimit = 2 * time.Second
	stallTime     = 30 * time.Second
	// maxExportedDatabases is the room for one origin's databases in an export.
	maxExportedDatabases = 24 << 20
	// trialOrigin takes a file's content on trial. No site can have this name, and the browser connects to no such port.
	trialOrigin = "https://tabdelta.invalid:1"
)

// Context is the storage of one live browser context. Apart from its Usage, it
// is used through Logins.
type Context struct {
	*Usage
	jar jar
	// kept says that the context forgets everything when it ends, so that Logins must keep it.
	kept bool
}

// NewContext returns the storage of a context that starts empty and keeps
// nothing by itself. An empty id is the browser's default context.
func NewContext(root cdpconn.Session, id cdp.BrowserContextID) *Context {
	c := NewProfile(root)
	c.jar.id, c.kept, c.watchesDatabases = id, true, true
	return c
}

// NewProfile returns the storage of a default context whose profile keeps its own logins.
func NewProfile(root cdpconn.Session) *Context {
	return &Context{Usage: &Usage{root: root, origins: map[string]*originUse{}}, jar: jar{root: root}}
}

// hiddenPage returns a page that the caller must close.
func (c *Context) hiddenPage() *hiddenPage {
	return &hiddenPage{root: c.root, contextID: c.jar.id, ignore: func(id target.ID) { c.hidden.Store(id) }}
}

// readShown asks a document, which is far quicker than a hidden page. It says whether that answered.
func (c *Context) readShown(ctx context.Context, d *document, q query) (reading, bool) {
	if d == nil {
		return reading{}, false
	}
	limited, cancel := context.WithTimeout(ctx, documentLimit)
	defer cancel()
	var r reading
	var err error
	if d.world.id == 0 {
		d.world, err = enter(limited, d.session, d.frame)
	}
	if err == nil {
		r, err = d.world.read(limited, q)
	}
	if err != nil && limited.Err() == nil {
		c.drop(func(other *document) bool { return other == d })
	} else if err != nil {
		d.stalledUntil = time.Now().Add(stallTime)
	}
	return r, err == nil
}

func (c *Context) readWhole(ctx context.Context, hidden *hiddenPage, origin string) (reading, error) {
	changed, shown := c.take(origin)
	c.mark(origin, changed) // They are still news to Save.
	q := query{Origin: origin, Databases: true, MaxBytes: maxExportedDatabases}
	if r, answered := c.readShown(ctx, shown, q); answered {
		return r, nil
	}
	return hidden.read(ctx, q)
}

// export reads a client's logins, and words what it had to leave out.
func (c *Context) export(ctx context.Context, v *Visitor, scope Scope) (s State, omissions []string, err error) {
	hidden := c.hiddenPage()
	defer hidden.close()
	visited := v.visited()
	for _, origin := range c.used() {
		if scope == OwnSites && !slices.Contains(visited, origin) {
			continue
		}
		r, err := c.readWhole(ctx, hidden, origin)
		if isOriginError(err) {
			omissions = append(omissions, err.Error())
		} else if err != nil {
			return s, nil, err
		}
		omissions = append(omissions, r.omissions()...)
		if r.SessionStorage, err = c.readTabItems(ctx, v, origin); err != nil {
			omissions = append(omissions, err.Error())
		}
		if r.LocalStorage == nil { // Playwright needs the list.
			r.LocalStorage = []item{}
		}
		if !r.empty() || len(r.SessionStorage) > 0 {
			s.Origins = append(s.Origins, r.Origin)
		}
	}
	s.Cookies, err = c.jar.read(ctx)
	if scope == OwnSites {
		var others int
		if s.Cookies, others = v.ownCookies(s.Cookies); others > 0 {
			omissions = append(omissions, fmt.Sprintf("the cookies of other sites (%d), which this client has not opened in the shared session; use --session NAME to save all of a login", others))
		}
	}
	return s, omissions, err
}

// Scope says which logins an export has.
type Scope int

// OwnSites is for a session whose clients have nothing to do with each other.
const (
	AllSites Scope = iota
	OwnSites
)

// Mode says what becomes of the logins that a loaded state does not mention.
type Mode int

// They go with Replace, and stay with Add.
const (
	Replace Mode = iota
	Add
)

// PartlyLoadedError says that a load failed after it had changed the context.
type PartlyLoadedError struct{ error }

func (e PartlyLoadedError) Unwrap() error { return e.error }

// Loaded is the outcome of a load.
type Loaded struct {
	Mode Mode
	// Cookies counts those that were set.
	Cookies int
	// Omissions word what the browser did not take.
	Omissions []string
}

// load changes nothing if the browser finds a part of the state malformed.
func (c *Context) load(ctx context.Context, v *Visitor, s State, mode Mode) (Loaded, error) {
	hidden := c.hiddenPage()
	defer hidden.close()
	if err := tryOut(ctx, hidden, s.Origins); err != nil {
		return Loaded{}, err
	}
	dropped, err := c.jar.load(ctx, s.Cookies, mode)
	if err != nil {
		return Loaded{}, err
	}
	var cleared []string
	if mode == Replace {
		cleared = c.used()
	}
	for _, o := range s.Origins {
		cleared = append(cleared, o.Origin)
	}
	for _, origin := range slices.Compact(slices.Sorted(slices.Values(cleared))) {
		if err == nil {
			err = hidden.clear(ctx, origin)
		}
	}
	for _, o := range s.Origins {
		c.mark(o.Origin, changes{})
		if err == nil && !o.empty() {
			err = hidden.write(ctx, o)
		}
	}
	if err != nil {
		for _, origin := range cleared {
			c.mark(origin, everything)
		}
		return Loaded{}, PartlyLoadedError{err}
	}
	c.loadTabItems(s, v, cleared)
	v.adopt(s)
	loaded := Loaded{Mode: mode, Cookies: len(slices.DeleteFunc(slices.Clone(s.Cookies), Cookie.Expired)) - len(dropped)}
	for _, cookie := range dropped {
		loaded.Omissions = append(loaded.Omissions, "the cookie "+cookie.label()+", which the browser does not keep")
	}
	if len(s.Passkeys) > 0 {
		loaded.Omissions = append(loaded.Omissions, `the passkeys in "credentials", which need Playwright's virtual authenticator`)
	}
	return loaded, nil
}

// tryOut has the browser judge each origin's content where that can do no harm,
// since what is cleared cannot always be put back.
func tryOut(ctx context.Context, hidden *hiddenPage, origins []Origin) error {
	origins = slices.DeleteFunc(slices.Clone(origins), Origin.empty)
	if len(origins) == 0 {
		return nil
	}
	trial, err := hidden.visit(ctx, trialOrigin)
	for _, o := range origins {
		if err == nil {
			err = errors.Join(trial.write(ctx, trialOrigin, o), hidden.clear(ctx, trialOrigin))
		}
	}
	for _, o := range origins {
		if err == nil && isPlainHTTP(o.Origin) { // The browser may insist on https for its host.
			err = hidden.write(ctx, Origin{Origin: o.Origin})
		}
	}
	return err
}

// missing returns the part of a state that is for hosts with no cookies and for origins with no storage.
func (c *Context) missing(ctx context.Context, s State) (rest State, err error) {
	held, err := c.jar.read(ctx)
	if err != nil {
		return rest, err
	}
	rest.Passkeys = s.Passkeys
	rest.Cookies = slices.DeleteFunc(slices.Clone(s.Cookies), func(given Cookie) bool {
		return slices.ContainsFunc(held, func(own Cookie) bool { return own.host() == given.host() })
	})
	hidden := c.hiddenPage()
	defer hidden.close()
	for _, o := range s.Origins {
		r, err := c.readWhole(ctx, hidden, o.Origin)
		if err != nil {
			return rest, err
		}
		if r.empty() && len(r.LeftOut) == 0 {
			rest.Origins = append(rest.Origins, o)
		}
	}
	return rest, nil
}
