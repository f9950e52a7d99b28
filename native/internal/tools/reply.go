package tools

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

const defaultMaxChars = 16_000

// reply gathers what a call has to tell. Its text is the failure, the notices,
// the status and the body, cut to maxChars.
type reply struct {
	err             error
	notices, status []event.Event
	body            string
	maxChars        int
	// turned, if not nil, is a later page of an earlier reply, and all of this one.
	turned *replyPage
	// exact, if not nil, is all of the text. It is for a program, and was masked already.
	exact []byte
	// long is this reply once it was cut into pages.
	long *longReply

	image      []byte
	snapshotID string
	// kind says what the body is, if that came from a look of the engine.
	kind engine.Kind
	// pageBytes is the length of the whole page that the body stands for.
	pageBytes int
	// value is what evaluate found, as JSON.
	value string
	// inBody are logged events that the body tells.
	inBody []event.Event
	// tabs are those whose unread notices the reply tells, the latest last.
	tabs []*clientTab
	// toldAlready says that the body holds those notices.
	toldAlready bool
	// effects run once it is known what became of the reply.
	effects []func(protocol.Delivery)
}

func (r *reply) tell(events ...event.Event) { r.notices = append(r.notices, events...) }

func (r *reply) concerns(t *clientTab) {
	r.tabs = append(slices.DeleteFunc(r.tabs, func(other *clientTab) bool { return other == t }), t)
}

func (r *reply) lastTab() *clientTab {
	if len(r.tabs) == 0 {
		return nil
	}
	return r.tabs[len(r.tabs)-1]
}

// whenReceived runs an effect of the reply once that has reached the agent.
func (r *reply) whenReceived(effect func()) {
	r.effects = append(r.effects, func(delivery protocol.Delivery) {
		if delivery == protocol.Received {
			effect()
		}
	})
}

// tellUnread adds the notices that a reader has not had of a tab.
func (r *reply) tellUnread(t *clientTab, to *reader) {
	if r.turned != nil {
		return
	}
	events, end := t.Notices.Since(to.notices)
	r.tell(event.Summarize(slices.DeleteFunc(events, func(e event.Event) bool { return slices.Contains(r.inBody, e) }))...)
	r.whenReceived(func() { to.notices = end })
}

// compose masks the text before it is cut into pages.
func (x *call) compose() protocol.Result {
	r := x.reply
	var page replyPage
	if r.turned != nil {
		page = *r.turned
	} else if r.exact != nil {
		page.text = string(r.exact)
	} else {
		page, r.long = x.client.pager.first(x.mask(r.text(x.classic, x.lines)), r.maxChars)
	}
	return protocol.Result{
		Text: page.text, Truncated: page.nextCursor != "", NextCursor: page.nextCursor,
		IsError: r.err != nil, Image: r.image, SnapshotID: r.snapshotID,
	}
}

func (r *reply) text(classic bool, lines func(...event.Event) string) string {
	events := slices.Concat(r.notices, r.status)
	if r.err != nil {
		events = slices.Insert(events, 0, event.Event(event.Failure{Err: r.err}))
	}
	notices := lines(events...)
	switch {
	case notices == "" || r.body == "":
		return notices + r.body
	// A classic reply starts with its header, unless a cut would then hide the notices.
	case classic && r.err == nil && len(notices)+len(r.body) < r.maxChars:
		return r.body + "\n" + notices
	}
	return notices + "\n" + r.body
}
