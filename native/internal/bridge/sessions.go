package bridge

import (
	"crypto/rand"
	"slices"
	"strconv"

	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// grant is a tab that the worker lets agents use.
type grant struct {
	Tab      int       `json:"tab"`
	TargetID target.ID `json:"targetId"`
	URL      string    `json:"url"`
	Title    string    `json:"title"`
	Shared   bool      `json:"shared"`
	Opener   int       `json:"opener"`
}

func (g grant) link() string { return "tab:" + strconv.Itoa(g.Tab) }

// debuggee is a real session: a tab's, or that of a frame or worker below one.
type debuggee struct {
	link     string
	tab      int // zero below a tab
	info     target.Info
	parent   *debuggee
	children []*debuggee
	sessions []*session
	shared
}

type kind int

const (
	browserKind kind = iota
	// Puppeteer expects a target of type tab above each page.
	tabKind
	pageKind
)

// session is one that the bridge gave out.
type session struct {
	id     string
	kind   kind
	parent *session
	on     *debuggee
	// discover and autoAttach are filters, or nil while switched off.
	discover, autoAttach *target.Filter
	holdsNew             bool
	downloads            downloadWish
	wishes
}

// infoAs describes a tab as the target of a kind.
func (d *debuggee) infoAs(k kind) *target.Info {
	info := d.info
	info.Attached = len(d.sessions) > 0
	if k == tabKind {
		info.TargetID, info.Type, info.OpenerID = "TAB"+info.TargetID, "tab", ""
	}
	return &info
}

func (d *debuggee) kinds() []kind {
	if d.tab == 0 {
		return []kind{pageKind}
	}
	return []kind{tabKind, pageKind}
}

// passes applies a filter as the browser does: the first entry that fits decides.
func passes(filter *target.Filter, info *target.Info) bool {
	if filter == nil {
		return false
	}
	if len(*filter) == 0 {
		return info.Type != "tab"
	}
	for _, entry := range *filter {
		if entry.Type == "" || entry.Type == info.Type {
			return !entry.Exclude
		}
	}
	return false
}

// discovered sends an event about a debuggee to the sessions that discover its kind.
func (b *Bridge) discovered(d *debuggee, method string) {
	for _, k := range d.kinds() {
		info := d.infoAs(k)
		params := map[string]any{"targetInfo": info}
		if method == "Target.targetDestroyed" {
			params = map[string]any{"targetId": info.TargetID}
		}
		for _, s := range b.sessions {
			if passes(s.discover, info) {
				b.event(s, method, params)
			}
		}
	}
}

func (b *Bridge) onGrant(g grant) {
	d, method := b.byLink[g.link()], "Target.targetInfoChanged"
	if d == nil {
		d, method = &debuggee{link: g.link(), tab: g.Tab}, "Target.targetCreated"
		b.byLink[d.link], b.tabs = d, append(b.tabs, d)
	}
	d.info = target.Info{
		TargetID: g.TargetID, Type: "page", URL: g.URL, Title: g.Title, BrowserContextID: contextID,
		EmbedderData: cdpconn.Encode(map[string]bool{"shared": g.Shared}),
	}
	if opener := b.byLink[grant{Tab: g.Opener}.link()]; opener != nil {
		d.info.OpenerID = opener.info.TargetID
	}
	if b.discovered(d, method); method == "Target.targetCreated" {
		b.offer(d)
	}
}

// offer attaches every session that asked for such a debuggee and has none on it.
func (b *Bridge) offer(d *debuggee) {
	var parents []*session
	for _, s := range b.sessions {
		if s.autoAttach != nil {
			parents = append(parents, s)
		}
	}
	for _, s := range parents {
		b.offerTo(s, d)
	}
}

func (b *Bridge) offerTo(s *session, d *debuggee) {
	below := s.kind == browserKind && d.tab != 0 || s.kind == tabKind && s.on == d || s.kind == pageKind && s.on == d.parent
	if !below || slices.ContainsFunc(d.sessions, func(other *session) bool { return other.parent == s }) {
		return
	}
	for _, k := range d.kinds() {
		if (k != tabKind || s.kind == browserKind) && passes(s.autoAttach, d.infoAs(k)) {
			b.open(s, d, k, d.waiting && s.holdsNew)
			return
		}
	}
}

// open gives out a session and announces it.
func (b *Bridge) open(parent *session, d *debuggee, k kind, holds bool) *session {
	s := &session{id: rand.Text(), kind: k, parent: parent, on: d, wishes: wishes{holds: holds}}
	b.sessions[s.id] = s
	info := browserInfo
	if d != nil {
		b.attach(d, nil)
		d.sessions = append(d.sessions, s)
		info = d.infoAs(k)
	}
	b.event(parent, "Target.attachedToTarget", target.EventAttachedToTarget{SessionID: target.SessionID(s.id), TargetInfo: info, WaitingForDebugger: holds})
	return s
}

// attach has the worker attach to a tab. Commands may follow at once.
func (b *Bridge) attach(d *debuggee, then func(cdpconn.Message)) {
	if d.tab != 0 && b.link != nil {
		b.link.Handle(d.link, 0, b.onLinkMessage)
	}
	if d.tab == 0 && then != nil {
		then(cdpconn.Message{})
	} else if d.tab != 0 && (len(d.sessions) == 0 || then != nil) {
		b.ask(cdpconn.Message{Method: "Link.attach", Params: cdpconn.Encode(map[string]int{"tab": d.tab})}, then)
	}
}

// end ends a session and those below it, and undoes what they did to their targets.
func (b *Bridge) end(s *session) {
	if b.sessions[s.id] == nil {
		return
	}
	delete(b.sessions, s.id)
	for _, child := range b.sessions {
		if child.parent == s {
			b.end(child)
		}
	}
	params := map[string]any{"sessionId": s.id}
	if d := s.on; d != nil {
		params["targetId"] = d.infoAs(s.kind).TargetID
		d.sessions = slices.DeleteFunc(d.sessions, func(other *session) bool { return other == s })
		if d.tab != 0 && len(d.sessions) == 0 {
			b.release(d)
		} else if !d.gone {
			b.undo(s)
		}
	}
	b.event(s.parent, "Target.detachedFromTarget", params)
}

// release detaches the debugger from a tab that nobody uses, which also takes
// the browser's bar about it away.
func (b *Bridge) release(d *debuggee) {
	b.dropChildren(d)
	d.shared = shared{gone: d.gone}
	b.tell("", "Link.detach", map[string]int{"tab": d.tab})
}

// lose ends all sessions on a debuggee whose real one has ended.
func (b *Bridge) lose(d *debuggee) {
	d.gone = true
	b.dropChildren(d)
	for len(d.sessions) > 0 {
		b.end(d.sessions[0])
	}
	d.shared = shared{}
}

func (b *Bridge) dropChildren(d *debuggee) {
	for len(d.children) > 0 {
		b.remove(d.children[0])
	}
}

func (b *Bridge) remove(d *debuggee) {
	siblings := &b.tabs
	if d.parent != nil {
		siblings = &d.parent.children
	}
	*siblings = slices.DeleteFunc(*siblings, func(other *debuggee) bool { return other == d })
	b.lose(d)
	delete(b.byLink, d.link)
	b.discovered(d, "Target.targetDestroyed")
}

// onChild takes the attachment of a frame in another process, or of a worker.
func (b *Bridge) onChild(parent *debuggee, e *target.EventAttachedToTarget) {
	d := &debuggee{link: string(e.SessionID), info: *e.TargetInfo, parent: parent, shared: shared{waiting: e.WaitingForDebugger}}
	d.info.BrowserContextID = contextID
	b.byLink[d.link], parent.children = d, append(parent.children, d)
	b.discovered(d, "Target.targetCreated")
	b.offer(d)
	b.resumeIfFree(d)
}
