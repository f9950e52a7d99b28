package tools

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

const (
	defaultMaxChars = 16_000
	largestMaxChars = 5_000_000
	// A client can page through its latest replies that were cut.
	keptLongReplies = 8
)

// reader is what the tools, or a client's scripts, were last told of a tab.
type reader struct {
	name string
	// seen is the id of the last reply that arrived, and snapshot that of the
	// last one which showed a change.
	seen, snapshot string
	// The view of action replies.
	interactive bool
	maxChars    int
	// unread is the last full snapshot, if it was cut.
	unread *longReply
	texts  []textBaseline
}

func (x *call) reader() *reader {
	if x.script {
		return &x.tab.scripts
	}
	return &x.tab.tools
}

func (x *call) classic() bool { return cmp.Or(x.settings.Format, x.host.Settings.Format) == "classic" }

// ask fills in who asks, and keeps the client's count of refs.
func (x *call) ask(ctx context.Context, q engine.Request) (engine.Response, error) {
	own, peer := &x.tab.tools, &x.tab.scripts
	if q.Follows = x.script; x.script {
		own, peer = peer, own
	}
	q.Reader, q.Seen, q.Peer, q.PeerSeen, q.NextRef = own.name, own.seen, peer.name, peer.seen, x.host.NextRef
	p, err := x.tab.Ask(ctx, q)
	if p.NextRef > x.host.NextRef {
		if x.host.NextRef = p.NextRef; x.host.SaveNextRef != nil {
			x.host.SaveNextRef(p.NextRef)
		}
	}
	if err == nil && p.Kind == engine.Refused {
		err = &page.Refusal{Cause: p.Text}
	}
	return p, err
}

// look makes a snapshot or a diff the reply's body.
func (x *call) look(ctx context.Context, q engine.Request) (engine.Kind, error) {
	r := x.reader()
	q.ID, q.Classic, q.Partial = uuid.NewString(), x.classic(), r.unread != nil && !r.unread.finished
	p, err := x.ask(ctx, q)
	if err != nil {
		return p.Kind, err
	}
	x.body, x.notices, x.pageBytes = p.Text, append(x.notices, p.Notices...), p.PageBytes
	if x.result.SnapshotID = q.ID; (p.Kind == engine.Same || p.Kind == engine.Found) && r.snapshot != "" {
		x.result.SnapshotID = r.snapshot
	}
	var long *longReply
	x.cut = func(reply *longReply) { long = reply }
	x.effects = append(x.effects, func(fate protocol.Fate) {
		switch fate {
		case protocol.Received:
			r.seen, r.snapshot = q.ID, x.result.SnapshotID
			if p.Kind == engine.Snapshot && q.Selector == "" {
				r.unread = long
			}
		case protocol.Unknown:
			r.seen = "unknown " + q.ID
		case protocol.Lost:
		}
	})
	return p.Kind, nil
}

// effect replies with what changed, in the tab's view.
func (x *call) effect(ctx context.Context, focus bool) (engine.Kind, error) {
	x.maxChars = x.reader().maxChars
	return x.look(ctx, engine.Request{Interactive: x.reader().interactive, Focus: focus})
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*page.Refusal](err)
	return ok
}

// longReply is a reply that was cut into pages.
type longReply struct {
	id    string
	limit int
	// rests holds the text from each page on that a cursor was given for.
	rests    map[string]string
	finished bool
}

func (x *call) compose() {
	if x.result.Text != "" {
		return
	}
	parts := append(slices.Clone(x.notices), x.body)
	// A classic reply starts with its header, unless a cut would then hide the notices.
	if x.classic() && !x.result.IsError && len(strings.Join(parts, "\n")) <= x.maxChars {
		parts = slices.Insert(x.notices, 0, x.body)
	}
	text := strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "\n")
	long := &longReply{id: strings.ToLower(rand.Text()[:6]), limit: x.maxChars, rests: map[string]string{}}
	if x.page(long, text, 1); x.result.Truncated {
		x.cursors = append(x.cursors[max(0, len(x.cursors)+1-keptLongReplies):], long)
		if x.cut != nil {
			x.cut(long)
		}
	}
}

func (x *call) page(long *longReply, text string, number int) {
	var rest string
	x.result.Text, rest, x.result.NextCursor = core.Page(text, long.id, number, long.limit)
	if x.result.Truncated = rest != ""; rest != "" {
		long.rests[x.result.NextCursor] = rest
	} else {
		long.finished = true
	}
}

// turnPage replies with the page at a cursor. A limit of zero keeps the reply's own.
func (x *call) turnPage(cursor string, limit int) error {
	cursor = strings.TrimPrefix(strings.TrimSpace(cursor), "nextCursor=")
	for _, long := range x.cursors {
		if rest, ok := long.rests[cursor]; ok {
			if err := within("max_chars", &limit, long.limit, core.MinPageChars, largestMaxChars); err != nil {
				return err
			}
			number, _ := strconv.Atoi(cursor[len(long.id)+1:])
			long.limit = limit
			x.page(long, rest, number)
			x.tab, _ = x.findTab(false) // for entries; the pages outlive their tab
			return nil
		}
	}
	return fmt.Errorf("the cursor %s is unknown or too old; ask for the full text again", core.Quote(cursor, 40))
}

var printedRef = regexp.MustCompile(`\[ref=(e\d+)\]`)

func (x *call) addEntries() {
	var refs []string
	for _, match := range printedRef.FindAllStringSubmatch(x.result.Text, -1) {
		refs = append(refs, match[1])
	}
	if len(refs) == 0 {
		return
	}
	// The reply is not confirmed yet, so it is asked as nobody.
	ctx, release, err := x.tab.Acquire(x.ctx, callLimit)
	if err != nil {
		return
	}
	defer release()
	x.result.Refs, _ = x.resolve(ctx, refs) // the text stands without them
}

// resolve returns the entries of those refs that still have an element.
func (x *call) resolve(ctx context.Context, refs []string) ([]protocol.Entry, error) {
	p, err := x.tab.Ask(ctx, engine.Request{Op: engine.Resolve, Refs: refs, NextRef: x.host.NextRef})
	if err != nil {
		return nil, err
	}
	x.host.NextRef = max(x.host.NextRef, p.NextRef)
	return x.tab.Entries(ctx, p.Targets)
}

// Resolve returns the entry of a ref in a borrowed tab.
func (c *Client) Resolve(ctx context.Context, t *page.Tab, ref string) (protocol.Entry, error) {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	x := &call{Client: c, ctx: ctx, borrowed: t, args: &OnTab{}}
	var entries []protocol.Entry
	err := x.onTab(callLimit, func(ctx context.Context) (err error) {
		entries, err = x.resolve(ctx, []string{ref})
		return err
	})
	if err != nil || len(entries) == 0 {
		return protocol.Entry{}, cmp.Or(err, fmt.Errorf("%s is unknown or gone; take a snapshot", core.Quote(ref, 40)))
	}
	return entries[0], nil
}
