package bridge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// An extension sees one browser context, and is not told its id.
const contextID = "default"

var browserInfo = &target.Info{TargetID: "browser", Type: "browser", Attached: true}

// targetParams holds the parameters of every Target command that is imitated.
type targetParams struct {
	TargetID               target.ID     `json:"targetId"`
	SessionID              string        `json:"sessionId"`
	URL                    string        `json:"url"`
	BrowserContextID       string        `json:"browserContextId"`
	Background             bool          `json:"background"`
	Flatten                bool          `json:"flatten"`
	Discover               bool          `json:"discover"`
	AutoAttach             bool          `json:"autoAttach"`
	WaitForDebuggerOnStart bool          `json:"waitForDebuggerOnStart"`
	Filter                 target.Filter `json:"filter"`
}

// onTargetCommand says whether the command was of the Target domain.
func (b *Bridge) onTargetCommand(s *session, m cdpconn.Message) bool {
	name, ok := strings.CutPrefix(m.Method, "Target.")
	if !ok {
		return false
	}
	var p targetParams
	if err := cdpconn.Decode(m.Params, &p); err != nil {
		b.refuse(m, "Invalid parameters")
		return true
	}
	switch name {
	case "attachToBrowserTarget":
		b.emit(m.Success(map[string]string{"sessionId": b.open(s, nil, browserKind, false).id}))
	case "getBrowserContexts":
		b.emit(m.Success(map[string]any{"browserContextIds": []string{}, "defaultBrowserContextId": contextID}))
	case "getTargets":
		b.emit(m.Success(map[string]any{"targetInfos": b.infos(&p.Filter)}))
	case "setDiscoverTargets":
		b.setDiscover(s, m, p)
	case "setAutoAttach":
		b.setAutoAttach(s, m, p)
	case "createTarget":
		if p.BrowserContextID != "" && p.BrowserContextID != contextID {
			b.refuse(m, "Failed to find browser context with id "+p.BrowserContextID)
		} else {
			b.pass(m, "", "Link.open", cdpconn.Encode(map[string]any{"url": cmp.Or(p.URL, "about:blank"), "active": !p.Background}))
		}
	case "detachFromTarget":
		if child := b.sessions[p.SessionID]; child == nil || child.parent != s {
			b.refuse(m, "No session with given id")
		} else {
			b.end(child)
			b.emit(m.Success(nil))
		}
	case "getTargetInfo", "attachToTarget", "closeTarget", "activateTarget":
		b.onOneTarget(s, m, name, p)
	case "createBrowserContext":
		b.refuse(m, "an extension cannot create a browser context; use the default one, or tabdelta --launch")
	default:
		b.emit(m.Failure(cdpconn.CodeNotFound, "'"+m.Method+"' wasn't found, or cannot be done through an extension"))
	}
	return true
}

// all lists the tabs and all below them, parents first.
func (b *Bridge) all() []*debuggee {
	list := slices.Clone(b.tabs)
	for i := 0; i < len(list); i++ {
		list = append(list, list[i].children...)
	}
	return list
}

func (b *Bridge) infos(filter *target.Filter) []*target.Info {
	infos := []*target.Info{}
	for _, d := range b.all() {
		for _, k := range d.kinds() {
			if info := d.infoAs(k); passes(filter, info) {
				infos = append(infos, info)
			}
		}
	}
	return infos
}

func (b *Bridge) setDiscover(s *session, m cdpconn.Message, p targetParams) {
	was := s.discover
	if s.discover = nil; p.Discover {
		s.discover = &p.Filter
	}
	for _, info := range b.infos(s.discover) {
		if !passes(was, info) {
			b.event(s, "Target.targetCreated", map[string]any{"targetInfo": info})
		}
	}
	b.emit(m.Success(nil))
}

func (b *Bridge) setAutoAttach(s *session, m cdpconn.Message, p targetParams) {
	if p.AutoAttach && !p.Flatten {
		b.refuse(m, "only flat sessions are supported; set flatten")
		return
	}
	if s.autoAttach, s.holdsNew = nil, p.WaitForDebuggerOnStart; p.AutoAttach {
		s.autoAttach = &p.Filter
		for _, d := range b.all() {
			b.offerTo(s, d)
		}
	}
	if s.kind != pageKind || !p.AutoAttach || s.on.attachesChildren {
		b.emit(m.Success(nil))
		return
	}
	// The real session takes every child and holds it, and the bridge decides for whom.
	s.on.attachesChildren = true
	b.pass(m, s.on.link, m.Method, []byte(`{"autoAttach":true,"waitForDebuggerOnStart":true,"flatten":true}`))
}

func (b *Bridge) find(id target.ID) (*debuggee, kind) {
	for _, d := range b.all() {
		for _, k := range d.kinds() {
			if d.infoAs(k).TargetID == id {
				return d, k
			}
		}
	}
	return nil, browserKind
}

func (b *Bridge) onOneTarget(s *session, m cdpconn.Message, name string, p targetParams) {
	d, k := s.on, s.kind
	if p.TargetID != "" {
		d, k = b.find(p.TargetID)
	}
	switch {
	case name == "getTargetInfo" && d == nil && (p.TargetID == "" || p.TargetID == browserInfo.TargetID):
		b.emit(m.Success(map[string]any{"targetInfo": browserInfo}))
	case d == nil:
		b.refuse(m, "No target with given id found")
	case name == "getTargetInfo":
		b.emit(m.Success(map[string]any{"targetInfo": d.infoAs(k)}))
	case name == "attachToTarget" && !p.Flatten:
		b.refuse(m, "only flat sessions are supported; set flatten")
	case name == "attachToTarget":
		b.attachFor(s, m, d, k)
	case d.tab == 0:
		b.refuse(m, "only a tab can be closed or activated")
	default:
		b.pass(m, "", "Link."+strings.TrimSuffix(name, "Target"), cdpconn.Encode(map[string]int{"tab": d.tab}))
	}
}

// attachFor waits for the worker, so that a page which may not be debugged is refused here.
func (b *Bridge) attachFor(s *session, m cdpconn.Message, d *debuggee, k kind) {
	b.attach(d, func(reply cdpconn.Message) {
		if reply.Error == nil && b.byLink[d.link] == d && b.sessions[s.id] != nil {
			b.emit(m.Success(map[string]string{"sessionId": b.open(s, d, k, false).id}))
			return
		}
		if len(d.sessions) == 0 && d.tab != 0 {
			b.release(d)
		}
		if reply.Error == nil {
			reply = m.Failure(cdpconn.CodeServer, "No target with given id found")
		}
		b.answer(m, reply)
	})
}
