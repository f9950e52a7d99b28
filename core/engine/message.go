package engine

import (
	"errors"

	"github.com/tabdelta/tabdelta/core/internal/wire"
)

// ABI numbers the layout of captures, requests and responses. A host and an
// engine work together only if theirs are equal.
const ABI = 3

// Op is what a request asks for.
type Op int

// The operations.
const (
	// Look replies with a snapshot, a diff or the matches of a search.
	Look Op = iota
	// Check finds the elements of Refs, and refuses any that no longer means
	// what the reader was shown.
	Check
	// Resolve finds the elements of Refs, and leaves out those that are gone.
	// Without Refs it finds all.
	Resolve
	// Forget drops a reader's baselines, or with no Reader the whole tab. It
	// takes no captures.
	Forget
	// Expect finds the line that holds the words of Search, or the one target in
	// Refs, whatever the reader was shown. If the words are Missing but a message
	// has had them since the last Step, Text tells it.
	Expect
	// Messages lists in Notices the page's errors, confirmations and banners that
	// the reader's baseline in the brief view lacks, as plain text.
	Messages
)

// Request is one call of the engine.
type Request struct {
	Op Op
	// Tab names the mirror and its refs; Reader names a set of baselines in it.
	Tab, Reader string
	// Peer is another reader whose replies the same agent may have read, and
	// PeerSeen is its Seen.
	Peer, PeerSeen string
	// Follows says that the reader knows all that its peer was shown, as a
	// script knows what its author saw. The reverse is not so.
	Follows bool
	// ID names the reply to this request. Seen is the ID of the last reply that
	// reached the reader: only that one becomes a baseline, and one that the
	// engine does not know drops them all.
	ID, Seen string
	// Unread says that the reply Seen went to a script that did not pass it on.
	// It is a baseline, but the agent knows its refs as they were before it.
	// PeerUnread says the same of PeerSeen.
	Unread, PeerUnread bool
	// Batch is equal for actions that were all chosen before the first ran. A
	// reply does not count as seen within its own batch. Empty is no batch.
	Batch string
	// Acted says that what changed since the last request is the effect of an
	// action of this batch.
	Acted bool
	// TakeToasts asks for the captures' toasts in the response, in place of a
	// later reply's notices.
	TakeToasts bool
	// NextRef is the lowest ref that was never given out.
	NextRef int

	Interactive, Full, Classic bool
	// Partial says that the reader has not fetched every page of the baseline.
	Partial bool
	// Focus asks where the focus is, if it has moved.
	Focus            bool
	Selector, Search string
	// Refs are the targets of a Check. A Look with one shows only that part, or that fold.
	Refs []string

	// Brief asks for the brief view, in about Budget characters.
	Brief  bool
	Budget int
	// Asked is the address that the agent has just gone to, which the brief view does not repeat.
	Asked string
	// Names lets a target be a name, or "css:" and the Selector. In, Nth and Exact
	// narrow it, and Use prefers what suits a tool: write, choose, fill, upload or show.
	Names, Exact bool
	In, Use      string
	Nth          int
	// Durable asks a Check or an Expect of one target for that target's Durable.
	Durable bool

	// Masks are names and values in turn. The captures, and the texts to find, are read with
	// {{NAME}} in place of each value. After they change, the host must send whole captures.
	Masks []string

	// Step is equal for all requests of one action. The page before it is that of the
	// last one without Acted or, if there is none, of the last request before them.
	Step   string
	Action ActionKind
	// Expects asks what would tell that the action has worked, which has entered the texts in Entered.
	Expects bool
	Entered []string
}

// Kind says what a response holds.
type Kind int

// The kinds of response.
const (
	// Done answers Check, Resolve and Forget.
	Done Kind = iota
	// Snapshot, Diff, Same and Found answer Look.
	Snapshot
	Diff
	Same
	Found
	// Refused says in Text why a ref or selector will not do.
	Refused
	// Failed says in Text why the captures are of no use.
	Failed
	// Stale asks for the same request with whole captures.
	Stale
)

// Response is the engine's answer.
type Response struct {
	Kind Kind
	Text string
	// Missing says that a refused target or text is not on the page, and may yet
	// come. Targets may then hold the row that would show it under the pointer.
	Missing bool
	// Notices are lines that go with Text.
	Notices []string
	// Toasts are messages that came and went, if the request takes them.
	Toasts []string
	// NextRef is the request's, plus the refs that were given out.
	NextRef int
	// PageBytes is the length of the full snapshot that Text stands for.
	PageBytes int
	Targets   []Target
	// Expectations each fail before the request's Step and hold after it.
	Expectations []Expectation
}

// Target is the element behind a ref.
type Target struct {
	Ref, Role, Name, Value string
	// Hint is the element's hint as a snapshot prints it, such as [hint=trash], or empty.
	Hint string
	// Doc and ID are the numbers that the captures gave its document and itself.
	Doc, ID  int
	Disabled bool
	// Inexact says that a name matched only a part of the element's.
	Inexact bool
	// States are those of an Expect's target, as "checked" or "level=2".
	States []string
	// After a Check, Record numbers the row or card that the element acts on, or
	// is zero. Context numbers the other elements whose text says what it acts
	// on, such as its dialog or its heading. All are of its own document.
	Record  int
	Context []int
	Durable Durable
}

func (q *Request) fields(r *wire.Record) {
	r.Int((*int)(&q.Op))
	r.Int(&q.NextRef)
	r.Int(&q.Budget)
	r.Signed(&q.Nth)
	for _, s := range []*string{&q.Tab, &q.Reader, &q.Peer, &q.PeerSeen, &q.ID, &q.Seen, &q.Selector, &q.Search, &q.Batch, &q.In, &q.Use, &q.Asked} {
		r.Text(s)
	}
	for _, b := range []*bool{&q.Interactive, &q.Full, &q.Classic, &q.Partial, &q.Focus, &q.Follows, &q.Unread, &q.PeerUnread, &q.Acted, &q.TakeToasts, &q.Brief, &q.Names, &q.Exact, &q.Durable} {
		r.Bool(b)
	}
	wire.List(r, &q.Refs, (*wire.Record).Text)
	wire.List(r, &q.Masks, (*wire.Record).Text)
	r.Text(&q.Step)
	r.Text((*string)(&q.Action))
	r.Bool(&q.Expects)
	wire.List(r, &q.Entered, (*wire.Record).Text)
}

func (p *Response) fields(r *wire.Record) {
	r.Int((*int)(&p.Kind))
	r.Int(&p.NextRef)
	r.Int(&p.PageBytes)
	r.Text(&p.Text)
	r.Bool(&p.Missing)
	wire.List(r, &p.Expectations, func(r *wire.Record, e *Expectation) {
		for _, s := range []*string{&e.Text, &e.In, &e.Target, &e.State, &e.Value, &e.URL} {
			r.Text(s)
		}
		r.Bool(&e.Exact)
		r.Bool(&e.Gone)
	})
	wire.List(r, &p.Notices, (*wire.Record).Text)
	wire.List(r, &p.Toasts, (*wire.Record).Text)
	wire.List(r, &p.Targets, func(r *wire.Record, t *Target) {
		r.Text(&t.Ref)
		r.Text(&t.Role)
		r.Text(&t.Name)
		r.Text(&t.Value)
		r.Text(&t.Hint)
		r.Int(&t.Doc)
		r.Int(&t.ID)
		r.Bool(&t.Disabled)
		r.Bool(&t.Inexact)
		wire.List(r, &t.States, (*wire.Record).Text)
		r.Int(&t.Record)
		wire.List(r, &t.Context, (*wire.Record).Int)
		t.Durable.fields(r)
	})
}

// MarshalText writes the request as one flat record.
func (q Request) MarshalText() ([]byte, error) { return marshal(q.fields) }

// UnmarshalText reads what MarshalText wrote.
func (q *Request) UnmarshalText(text []byte) error { return unmarshal("request", text, q.fields) }

// MarshalText writes the response as one flat record.
func (p Response) MarshalText() ([]byte, error) { return marshal(p.fields) }

// UnmarshalText reads what MarshalText wrote.
func (p *Response) UnmarshalText(text []byte) error { return unmarshal("response", text, p.fields) }

func marshal(fields func(*wire.Record)) ([]byte, error) {
	var r wire.Record
	fields(&r)
	return []byte(r.Line()), r.Err()
}

func unmarshal(what string, text []byte, fields func(*wire.Record)) error {
	r := wire.Read(string(text))
	if fields(&r); r.Err() != nil {
		return errors.New("bad " + what + ": " + r.Err().Error())
	}
	return nil
}
