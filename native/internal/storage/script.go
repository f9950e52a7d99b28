package storage

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"golang.org/x/net/publicsuffix"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

var (
	//go:embed js/read.js
	readScript string
	//go:embed js/write.js
	writeScript string
)

const worldName = "tabdelta-storage"

// world is where the scripts run in a document, out of the page's reach.
type world struct {
	session cdpconn.Session
	id      runtime.ExecutionContextID
}

func enter(ctx context.Context, s cdpconn.Session, frame cdp.FrameID) (world, error) {
	made, err := cdpconn.Call(ctx, s, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: frame, WorldName: worldName})
	return world{s, made.ExecutionContextID}, err
}

// originError says that one origin cannot be read or written, although the browser works.
type originError struct{ origin, cause string }

func (e originError) Error() string { return e.origin + ": " + e.cause }

func isOriginError(err error) bool { return errors.As(err, new(originError)) }

// call keeps to Runtime.callFunctionOn, whose arguments and result the CDP log leaves out.
func (w world) call(ctx context.Context, script, origin string, request any) (answer string, err error) {
	result, err := cdpconn.Call(ctx, w.session, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		FunctionDeclaration: script, ExecutionContextID: w.id, Arguments: []*runtime.CallArgument{{Value: cdpconn.Encode(request)}},
		AwaitPromise: new(true), ReturnByValue: new(true),
	})
	if err != nil {
		return "", err
	}
	if result.ExceptionDetails != nil || result.Result == nil {
		return "", originError{origin, "the browser denies access to its storage"}
	}
	return answer, cdpconn.Decode(result.Result.Value, &answer)
}

// query says what to read of an origin.
type query struct {
	Origin string `json:"origin"`
	Site   string `json:"site"`
	// Digest is that of an earlier reading. If it still holds, localStorage and the files are left out.
	Digest    string `json:"digest"`
	Databases bool   `json:"databases"`
	// Tab asks for sessionStorage, and nothing else.
	Tab bool `json:"tab"`
	// MaxBytes is the room for the databases. The files have half as much again.
	MaxBytes int `json:"maxBytes"`
}

// reading answers a query.
type reading struct {
	Origin
	Digest    string
	Elsewhere bool
	// Chars is how much the script had to go through.
	Chars   int
	LeftOut []leftOut
}

// leftOut is a part of an origin that a reading lacks. Cause is one of the script's words, or the kind of a value.
type leftOut struct{ Database, Store, File, Cause string }

func (l leftOut) describe(origin string) string {
	database := fmt.Sprintf("the IndexedDB database %s of %s", core.Quote(l.Database, 60), origin)
	switch {
	case l.Cause == "too many files":
		return "some opfs files of " + origin + ", which has too many"
	case l.Cause == "unreadable files":
		return "the opfs files of " + origin + ", which cannot be read"
	case l.File != "":
		return fmt.Sprintf("the opfs file %s of %s, which is %s", core.Quote(l.File, 100), origin, l.Cause)
	case l.Cause == "unreadable database":
		return database + ", which cannot be read"
	case l.Cause == "too large":
		return fmt.Sprintf("some records of %s, whose store %s is too large", database, core.Quote(l.Store, 60))
	}
	return fmt.Sprintf("the records that hold a %s in %s", l.Cause, database)
}

func (w world) read(ctx context.Context, q query) (reading, error) {
	q.Site = siteOf(q.Origin)
	r := reading{Origin: Origin{Origin: q.Origin}}
	answer, err := w.call(ctx, readScript, q.Origin, q)
	if err == nil {
		err = json.Unmarshal([]byte(answer), &r)
	}
	if r.Elsewhere {
		err = originError{q.Origin, "the browser does not open this origin"}
	}
	return r, err
}

// omissions words what the reading lacks.
func (r reading) omissions() (all []string) {
	for _, part := range r.LeftOut {
		all = append(all, part.describe(r.Origin.Origin))
	}
	return slices.Compact(all)
}

// write fills the empty storage of the world's origin, at, with what o holds.
func (w world) write(ctx context.Context, at string, o Origin) error {
	data, err := json.Marshal(o)
	if err != nil {
		return err
	}
	cause, err := w.call(ctx, writeScript, o.Origin, map[string]string{"origin": at, "json": string(data)})
	if cause != "" {
		return originError{o.Origin, cause}
	}
	return err
}

// siteOf returns the domain that an origin shares with the others of its site.
func siteOf(origin string) string {
	u, err := url.Parse(origin)
	if err != nil {
		return ""
	}
	if site, err := publicsuffix.EffectiveTLDPlusOne(u.Hostname()); err == nil {
		return site
	}
	return u.Hostname()
}
